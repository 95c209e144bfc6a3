from pathlib import Path

import click

from anaphora.cli import options


@click.command()
@click.argument("gold", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--out",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The weights file to write.",
)
@click.option(
    "--without", multiple=True, metavar="GROUP", help="Leave out a group of cues, such as `role`."
)
@click.option(
    "--resolver", type=click.Choice(["memory", "neural"]), default="memory", show_default=True
)
@click.option(
    "--cache",
    type=click.Path(file_okay=False, path_type=Path),
    help="For neural: a folder that keeps the encoder's work for the next fit.",
)
@options.encoding
def command(
    gold: tuple[Path, ...],
    out: Path,
    without: tuple[str, ...],
    resolver: str,
    cache: Path | None,
    encoding: str,
) -> None:
    """Fit the resolver's weights on GOLD files or folders, in CoNLL-2012 or CoNLL-U.

    Give the result to `resolve` or `evaluate` with --weights.
    """
    from anaphora.cli.progress import stepping
    from anaphora.english.encoder.installation import encoder_folder
    from anaphora.english.parsing.parser import parse
    from anaphora.evaluation.referent_accuracy import GoldIndex
    from anaphora.fitting import cues as fitting
    from anaphora.gold import read_gold
    from anaphora.support import files

    files.refuse_overwriting(out, [file for path in gold for file in (path, *path.rglob("*"))])
    fitting.check_groups(without)
    encoder = encoder_folder() if resolver == "neural" else None
    documents = [document for path in gold for document in read_gold(path, encoding)]
    steps = len(documents) * (1 + bool(encoder) + fitting.ROUNDS)
    with stepping(steps, "Fitting") as advance:
        examples = []
        for document in documents:
            examples.append(fitting.Example(document, list(parse(document.text))))
            advance(1)
        networks = ""
        if encoder:
            from anaphora.fitting.pair_networks import fit_networks

            networks, examples = fit_networks(examples, encoder, cache, advance)
        weights = fitting.fit(examples, "memory", without, progress=advance)
    files.write_atomically(out, networks + weights)
    pronouns = sum(len(GoldIndex(document).scored) for document in documents)
    click.echo(f"Fitted on {pronouns:,} pronouns in {len(documents):,} documents.", err=True)
