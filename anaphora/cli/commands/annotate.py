from pathlib import Path

import click

from anaphora.cli import options


@click.command()
@click.argument("file", default="-")
@options.resolver
@options.encoding
def command(file: str, resolver: str | None, weights: Path | None, encoding: str) -> None:
    """Print a text's parse and the linker's links as Prolog terms.

    This is how prolog/english.pl reads a text in plain swipl.
    """
    from anaphora.engine.terms import Term, write
    from anaphora.english.annotations import annotated
    from anaphora.english.formats.sources import read_prose
    from anaphora.english.parsing.parser import parse
    from anaphora.english.segments import columns, segmented
    from anaphora.english.weights import Setup

    setup = Setup.of(resolver, weights)
    text = read_prose(file, encoding).text
    sentences = list(parse(text))
    annotations = annotated(text, sentences, setup.new_proposer())
    terms = [Term("setup", setup.rules, str(setup.weights))]
    for segment, (heads, links) in zip(segmented(sentences), annotations, strict=True):
        terms.append(Term("segment", columns(segment), heads, links))
    for term in terms:
        click.echo(f"{write(term)}.")
