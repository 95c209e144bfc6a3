"""Resolving the pronouns of ordinary English."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from anaphora.engine import prolog
from anaphora.engine.terms import Value
from anaphora.english.assembly import Assembly, compacted
from anaphora.english.documents import Document, Pronoun
from anaphora.english.encoder.installation import encoder_folder
from anaphora.english.encoder.links import Scorer
from anaphora.english.encoder.weights import has_networks
from anaphora.english.parsing import parser
from anaphora.english.reader import Session, one_text_at_a_time, stretches
from anaphora.errors import InputError
from anaphora.support.resources import PROLOG

if TYPE_CHECKING:
    from spacy.tokens import Doc

WEIGHTS = PROLOG / "english" / "resolution" / "weights"


def resolver_names() -> list[str]:
    """The built-in resolvers."""
    return list(prolog.call("english", "resolver_names"))


def resolve(
    source: "str | Doc",
    resolver: str | Path = "memory",
    *,
    sentences: Iterable[parser.Sentence] | None = None,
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
    if sentences is None:
        sentences = parser.parse(source) if isinstance(source, str) else parser.sentences_of(source)
    with one_text_at_a_time:
        reading = Reading(str(resolver), weights, scorer, modules, options)
        reading.extend(text, sentences, progress)
        return reading.document()


class Reading:
    """A text that is being resolved, and can go on for as long as event memory holds it."""

    def __init__(
        self,
        resolver: str,
        weights: Path | None,
        scorer: Scorer | None = None,
        modules: Sequence[Path] = (),
        options: Mapping[str, Value] | None = None,
    ) -> None:
        weights = weights or WEIGHTS / ("neural.tsv" if resolver == "neural" else "memory.tsv")
        if not weights.is_file():
            raise InputError(f"{weights}: no such weights file")
        scorer = scorer or _scorer(resolver, weights)
        own = {"resolver": resolver, "weights": str(weights), "modules": list(map(str, modules))}
        self.session = Session("", {**(options or {}), **own}, scorer)
        self._resolver = resolver
        self._assembly = Assembly(self.session.mentions)
        self._spans: list[tuple[int, int]] = []

    def extend(
        self,
        more: str,
        sentences: Iterable[parser.Sentence],
        progress: Callable[[int], None] | None = None,
    ) -> list[Pronoun]:
        """Add `more` to the text, and give its pronouns. Offsets count from the text's start."""
        session, outcomes, done = self.session, [], len(self.session.text)
        session.text += more
        for stretch in stretches(sentences):
            outcomes += compacted(session.follow(session.read_ahead(stretch)))
            self._spans += [(sentence.starts[0], sentence.ends[-1]) for sentence in stretch]
            if progress:
                progress(self._spans[-1][1] - done)
                done = self._spans[-1][1]
        if progress:
            progress(len(session.text) - done)
        return self._assembly.add(outcomes)

    def document(self) -> Document:
        """All that has been read."""
        entities = self._assembly.entities(prolog.call("english", "end_text"))
        pronouns = tuple(self._assembly.pronouns)
        return Document(self.session.text, self._resolver, pronouns, entities, tuple(self._spans))


def _scorer(resolver: str, weights: Path) -> Scorer | None:
    if resolver == "memory" and has_networks(weights):
        raise InputError(f"{weights}: these weights were fitted for --resolver neural")
    if resolver != "neural":
        return None
    folder = encoder_folder()
    from anaphora.english.encoder.scoring import new_scorer

    return new_scorer(folder, weights)
