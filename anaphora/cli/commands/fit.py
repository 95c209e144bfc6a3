import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from anaphora.cli import options
from anaphora.cli.network_options import NetworkTraining, network_options

if TYPE_CHECKING:
    from anaphora.english.weights import Setup
    from anaphora.gold import GoldDocument

_HEADER_OF_SUFFIX = {".onnx": "network", ".safetensors": "adapters"}


@click.command()
@click.argument("gold", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--out",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The weights file to write. A network that is trained goes beside it.",
)
@click.option(
    "--without", multiple=True, metavar="GROUP", help="Leave out a group of cues, such as `role`."
)
@click.option(
    "--resolver",
    type=click.Choice(["memory", "linker", "neural"]),
    help="By default memory, or linker if its network is trained.",
)
@click.option(
    "--cache",
    type=click.Path(file_okay=False, path_type=Path),
    help="A folder that keeps the networks' links for the next fit.",
)
@network_options
@click.option(
    "--held-out",
    multiple=True,
    type=click.Path(path_type=Path),
    help="With --tune or --teacher: other gold data, on which the cues are then fitted. "
    "Without it, the shipped weights of the cues are kept.",
)
@click.option("--speech", is_flag=True, help="Fit the cues to who speaks instead.")
@options.encoding
def command(
    gold: tuple[Path, ...],
    out: Path,
    without: tuple[str, ...],
    resolver: str | None,
    cache: Path | None,
    held_out: tuple[Path, ...],
    speech: bool,
    encoding: str,
    **training_options: Any,
) -> None:
    """Fit a resolver's weights on GOLD files or folders, and perhaps train its network.

    Give the result to `resolve` or `evaluate` with --weights. The cues of linker and neural
    must be fitted on texts that their networks were not trained on.
    """
    from anaphora.english.weights import Setup, weights_text
    from anaphora.fitting.cues import check_groups
    from anaphora.support import files

    training = NetworkTraining(**training_options)
    if speech:
        from anaphora.cli.speech_fitting import write_speech_weights

        if training.is_wanted or without or cache or held_out:
            raise click.UsageError("--speech takes only --out, --resolver and --encoding")
        return write_speech_weights(gold, out, resolver, encoding)
    resolver = resolver or ("linker" if training.is_wanted else "memory")
    if training.is_wanted and resolver == "memory":
        raise click.UsageError("memory has no network to train")
    if held_out and not training.is_wanted:
        raise click.UsageError("--held-out needs --tune or --teacher")
    if without and training.is_wanted and not held_out:
        raise click.UsageError("--without needs --held-out, on which the cues are fitted")
    inputs = [file for path in (*gold, *held_out) for file in (path, *path.rglob("*"))]
    beside = {suffix: out.with_name(out.name + suffix) for suffix in _HEADER_OF_SUFFIX}
    for path in (out, *beside.values()):
        files.refuse_overwriting(path, inputs)
    check_groups(without)
    documents = _documents(held_out if training.is_wanted else gold, encoding)

    trained = training.files(gold, encoding, with_large=resolver == "neural")
    names = {_HEADER_OF_SUFFIX[suffix]: beside[suffix].name for suffix in trained}
    shipped = Setup.of(resolver, None).weights
    with tempfile.TemporaryDirectory() as folder:
        for suffix, data in trained.items():
            Path(folder, beside[suffix].name).write_bytes(data)
        drafts = (Path(folder, beside[s].name) if s in trained else None for s in beside)
        setup = Setup(resolver, shipped, next(drafts), next(drafts))
        if documents:
            lines = _fitted(documents, setup, without, cache)
        else:
            lines = [line for line in files.read_text(shipped).splitlines() if line[0] != "#"]
    text = weights_text(resolver, lines, names)
    files.write_together({out: text} | {beside[suffix]: data for suffix, data in trained.items()})


def _documents(paths: tuple[Path, ...], encoding: str) -> list["GoldDocument"]:
    from anaphora.gold import read_gold

    return [document for path in paths for document in read_gold(path, encoding)]


def _fitted(
    documents: list["GoldDocument"], setup: "Setup", without: tuple[str, ...], cache: Path | None
) -> list[str]:
    from anaphora.cli.progress import stepping
    from anaphora.evaluation.referent_accuracy import GoldIndex
    from anaphora.fitting.cues import ROUNDS, fit
    from anaphora.fitting.examples import prepared

    with stepping(len(documents) * (1 + ROUNDS), "Fitting") as advance:
        examples = []
        for example in prepared(documents, setup, cache):
            examples.append(example)
            advance(1)
        lines = fit(examples, setup.resolver, without, advance)
    pronouns = sum(len(GoldIndex(document).scored) for document in documents)
    click.echo(f"Fitted on {pronouns:,} pronouns in {len(documents):,} documents.", err=True)
    return lines
