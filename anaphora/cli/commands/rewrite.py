import sys
from pathlib import Path

import click

from anaphora.cli import options


@click.command()
@click.argument("file", default="-")
@options.resolver
@click.option(
    "--confidence",
    type=click.FloatRange(0, 1),
    default=0.0,
    help="Keep any pronoun whose answer is less sure than this.",
)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file.")
@options.encoding
def command(
    file: str,
    resolver: str,
    weights: Path | None,
    confidence: float,
    out: Path | None,
    encoding: str,
) -> None:
    """Replace third-person pronouns by their referents, and leave every other byte alone.

    Without FILE, standard input is read.
    """
    from anaphora.cli.progress import counting
    from anaphora.cli.streams import read_document
    from anaphora.english.resolver import resolve
    from anaphora.english.rewriting import rewrite
    from anaphora.support.files import exact_encoding, refuse_overwriting, write_bytes

    if out:
        refuse_overwriting(out, [Path(file), *map(Path, filter(None, [resolver, weights]))])
    data, text = read_document(file, encoding)
    with counting(len(text), "Reading") as advance:
        document = resolve(text, resolver, weights=weights, progress=advance)
    mark, exact = exact_encoding(data, encoding)
    rewritten = mark + rewrite(document, confidence).encode(exact)
    if out:
        write_bytes(out, rewritten)
    else:
        sys.stdout.buffer.write(rewritten)
