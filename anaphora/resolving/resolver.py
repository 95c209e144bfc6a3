"""Resolving the pronouns of ordinary English."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from anaphora.engine import prolog
from anaphora.engine.terms import Value
from anaphora.errors import InputError
from anaphora.neural.installation import encoder_folder
from anaphora.neural.weights import has_networks
from anaphora.reading import parsing
from anaphora.resolving.assembly import assemble, compacted
from anaphora.resolving.documents import Document
from anaphora.resolving.session import Scorer, Session, one_text_at_a_time, stretches
from anaphora.resources import PROLOG

if TYPE_CHECKING:
    from spacy.tokens import Doc

WEIGHTS = PROLOG / "resolution" / "weights"


def resolver_names() -> list[str]:
    """The built-in resolvers."""
    return list(prolog.call("resolution/resolvers", "resolver_names"))


def resolve(
    source: "str | Doc",
    resolver: str | Path = "memory",
    *,
    sentences: Iterable[parsing.Sentence] | None = None,
    weights: Path | None = None,
    scorer: Scorer | None = None,
    modules: Sequence[Path] = (),
    options: Mapping[str, Value] | None = None,
    progress: Callable[[int], None] | None = None,
) -> Document:
    """Resolve the pronouns of a text, or of a spaCy Doc that has been parsed.

    `resolver` is one of `resolver_names()` or a Prolog file, and `weights` a file that
    `anaphora fit` wrote. `sentences` saves parsing the text again. `modules` are Prolog files
    that define hooks, and `options` go to them and to the resolver. `progress` is told how many
    more characters have been read. The text stays in event memory until the next one is read.
    """
    if not (isinstance(source, str) or hasattr(source, "has_annotation")):
        raise InputError(f"expected a text or a spaCy Doc, not a {type(source).__name__}")
    text = source if isinstance(source, str) else source.text
    resolver = str(resolver)
    if sentences is None:
        sentences = (
            parsing.parse(source) if isinstance(source, str) else parsing.sentences_of(source)
        )
    weights = weights or WEIGHTS / ("neural.tsv" if resolver == "neural" else "memory.tsv")
    if not weights.is_file():
        raise InputError(f"{weights}: no such weights file")
    scorer = scorer or _scorer(text, resolver, weights)
    settings = {"resolver": resolver, "weights": str(weights), "modules": list(map(str, modules))}
    outcomes, spans, done = [], [], 0
    with one_text_at_a_time:
        session = Session(text, {**(options or {}), **settings}, scorer)
        for stretch in stretches(sentences):
            outcomes += compacted(session.follow(session.read_ahead(stretch)))
            spans += [(sentence.starts[0], sentence.ends[-1]) for sentence in stretch]
            if progress:
                progress(spans[-1][1] - done)
                done = spans[-1][1]
        entity_rows = prolog.call("text_reader", "end_text")
    if progress:
        progress(len(text) - done)
    pronouns, entities = assemble(session.mentions, outcomes, entity_rows)
    return Document(text, resolver, pronouns, entities, tuple(spans))


def _scorer(text: str, resolver: str, weights: Path) -> Scorer | None:
    if resolver == "memory" and has_networks(weights):
        raise InputError(f"{weights}: these weights were fitted for --resolver neural")
    if resolver != "neural":
        return None
    folder = encoder_folder()
    from anaphora.neural.scoring import scorer_for

    return scorer_for(text, folder, weights)
