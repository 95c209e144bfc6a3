from pathlib import Path

import click

from anaphora.cli import options
from anaphora.cli.notes import tell


@click.command()
@click.argument("corpus")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The page to write.  [default: NAME.trace.html, after the corpus]",
)
@options.parameters
@options.words
@options.encoding
def command(
    corpus: str,
    out: Path | None,
    choices: dict[str, str | float],
    words: tuple[str, ...],
    encoding: str,
) -> None:
    """Write a page that steps through CORPUS and shows the memory at work."""
    from anaphora.report.pages.trace import trace_page
    from anaphora.support.files import refuse_overwriting, write_atomically
    from anaphora.thesis.corpus import load_corpus
    from anaphora.thesis.traces import trace_corpus

    loaded = load_corpus(corpus, words, encoding)
    page = out or Path(f"{Path(corpus).stem}.trace.html")
    inputs = [corpus, *words, str(choices.get("model", ""))]
    refuse_overwriting(page, map(Path, inputs))
    trace = trace_corpus(loaded, choices)
    write_atomically(page, trace_page(trace))
    tell(trace.notes)
    click.echo(f"Wrote {page}; open it in a browser.", err=True)
