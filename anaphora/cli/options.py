"""Options that several commands share."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from anaphora.errors import InputError
from anaphora.support.tables import FORMATS
from anaphora.support.workers import Workers

Command = Callable[..., None]

table_format = click.option(
    "--format", "format", type=click.Choice(FORMATS), default="table", show_default=True
)
encoding = click.option(
    "--encoding", default="utf-8", show_default=True, help="The encoding of the input files."
)
words = click.option(
    "--words", metavar="FILE", multiple=True, help="A file of your own words; may be repeated."
)

weights = click.option(
    "--weights", type=click.Path(path_type=Path), help="A file that `anaphora fit` wrote."
)

_RESOLVERS = (
    "linker, neural, memory, cue-based, recency, thompson, act-r, hobbs, brown, mitkov, carter, "
    "lappin-leass"
)
_NAMED_PARAMETERS = {
    "model": "thompson (the default), act-r, or a Prolog file.",
    "decay": "By default 0.999999 for thompson and 0.1 for act-r.",
    "threshold": "The activation that working memory needs.",
    "learning_rate": "How fast links strengthen.",
    "feature_factor": "The weight of agreement.",
    "transfer": "hardlim, satlins, logsig or tansig.",
}


def workers(command: Command) -> Command:
    """Give `command` the argument `workers`."""

    @functools.wraps(command)
    def gathered(jobs: int, scheduler: str | None, **options: Any) -> None:
        command(workers=Workers(jobs, scheduler), **options)

    jobs = click.option(
        "--jobs", type=click.IntRange(1, 256), default=1, show_default=True, help="Local processes."
    )
    scheduler = click.option("--scheduler", metavar="ADDRESS", help="Work on this Dask cluster.")
    return jobs(scheduler(gathered))


def parameter_texts(command: Command) -> Command:
    """Give `command` the argument `texts`: each parameter that the user set, as typed."""

    @functools.wraps(command)
    def gathered(assignments: tuple[str, ...], **options: Any) -> None:
        named = {name: options.pop(name) for name in _NAMED_PARAMETERS}
        texts = {name: text for name, text in named.items() if text is not None}
        command(texts=texts | _assigned(assignments), **options)

    decorated = _set_option("`anaphora parameters`")(gathered)
    for name, meaning in reversed(_NAMED_PARAMETERS.items()):
        decorated = click.option(f"--{name.replace('_', '-')}", help=meaning)(decorated)
    return decorated


def parameters(command: Command) -> Command:
    """Give `command` the argument `choices`: the value of each parameter that the user set."""

    @functools.wraps(command)
    def parsed(texts: dict[str, str], **options: Any) -> None:
        from anaphora.thesis.runs import settings
        from anaphora.thesis.studies.schedules import parse_value

        choices = {name: parse_value(text) for name, text in texts.items()}
        if not (options.get("resolver") or options.get("weights")):
            settings(choices)  # so that no other keyword can pass for a parameter
        command(choices=choices, **options)

    return parameter_texts(parsed)


def resolver(command: Command) -> Command:
    """Give `command` the arguments `resolver` and `weights`."""
    meaning = f"{_RESOLVERS}, or a Prolog file."
    return click.option("--resolver", help=meaning)(weights(command))


def resolver_options(command: Command) -> Command:
    """Give `command` the argument `settings`: the resolver's parameters that the user set."""

    @functools.wraps(command)
    def gathered(assignments: tuple[str, ...], **options: Any) -> None:
        from anaphora.thesis.studies.schedules import parse_value

        texts = _assigned(assignments)
        command(settings={name: parse_value(text) for name, text in texts.items()}, **options)

    return _set_option("`anaphora parameters --resolver NAME`")(gathered)


def _set_option(listing: str) -> Callable[[Command], Command]:
    meaning = f"Any parameter that {listing} lists."
    return click.option("--set", "assignments", metavar="NAME=VALUE", multiple=True, help=meaning)


def _assigned(assignments: tuple[str, ...]) -> dict[str, str]:
    texts = {}
    for assignment in assignments:
        name, equals, text = assignment.partition("=")
        if not equals:
            raise InputError(f"--set {assignment}: write it as NAME=VALUE")
        texts[name.strip().replace("-", "_")] = text
    return texts


def reader(command: Command) -> Command:
    """Give `command` the argument `memory`: the thesis's, or with --resolver one for any text."""
    meaning = f"Read ordinary English, with one of {_RESOLVERS}."
    return click.option("--resolver", help=meaning)(weights(_new_memory(command)))


def context(command: Command) -> Command:
    """Give `command` the thesis's `memory`, which has read the corpus that the user named."""
    return _new_memory(_after_corpus(command))


def any_context(command: Command) -> Command:
    """The same, or with --resolver a `memory` for any text."""
    return reader(_after_corpus(command))


def _new_memory(command: Command) -> Command:
    @functools.wraps(command)
    def with_memory(
        choices: dict[str, str | float],
        words: tuple[str, ...],
        encoding: str,
        resolver: str | None = None,
        weights: Path | None = None,
        **options: Any,
    ) -> None:
        if resolver is None and weights is None:
            from anaphora.thesis.memory import Memory

            command(memory=Memory(words=words, encoding=encoding, **choices), **options)
        elif words:
            raise InputError("--words is for the thesis's model, not for --resolver")
        else:
            from anaphora.english.text_memory import TextMemory

            memory = TextMemory(resolver, weights=weights, encoding=encoding, **choices)
            command(memory=memory, **options)

    return parameters(words(encoding(with_memory)))


def read_corpus(memory: Any, corpus: str, until: int | None = None) -> None:
    """Let `memory` read `corpus`, and point to the other reader if the grammar cannot."""
    try:
        memory.read_corpus(corpus, until)
    except InputError as error:
        if "resolver" in click.get_current_context().params and "unknown word" in str(error):
            raise InputError(f"{error}. For ordinary English, add --resolver memory") from error
        raise


def _after_corpus(command: Command) -> Command:
    @functools.wraps(command)
    def having_read(memory: Any, corpus: str | None, until: int | None, **options: Any) -> None:
        if corpus is not None:
            read_corpus(memory, corpus, until)
        elif until is not None:
            raise InputError("--until needs --corpus")
        command(memory=memory, **options)

    corpus = click.option("--corpus", help="A bundled tale or a file, to read first.")
    until = click.option(
        "--until", type=click.IntRange(0), metavar="SENTENCE", help="Stop after this sentence."
    )
    return corpus(until(having_read))
