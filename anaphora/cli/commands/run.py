import click

from anaphora.cli import options
from anaphora.cli.notes import tell


@click.command()
@click.argument("corpus")
@options.parameters
@options.words
@options.encoding
@options.table_format
def command(
    corpus: str, choices: dict[str, str | float], words: tuple[str, ...], encoding: str, format: str
) -> None:
    """Let the thesis's model read one corpus, and show its answers.

    CORPUS is three-brothers, rumpelstiltskin, or a file in the same markup.
    """
    from dataclasses import asdict, fields

    from anaphora.support.tables import as_json, render, render_sections
    from anaphora.thesis.corpus import load_corpus
    from anaphora.thesis.runs import Answer, run_corpus

    run = run_corpus(load_corpus(corpus, words, encoding), choices)
    tell(run.notes)
    answers = [asdict(answer) for answer in run.pronouns]
    totals = run.totals._asdict()
    if format == "json":
        text = as_json({**vars(run), "pronouns": answers, "totals": totals})
    elif format == "csv":
        text = render(answers, format, [field.name for field in fields(Answer)])
    else:
        sections = {"pronouns": answers, "totals": [{"ticks": run.ticks, **totals}]}
        text = render_sections(sections, format)
    click.echo(text, nl=False)
