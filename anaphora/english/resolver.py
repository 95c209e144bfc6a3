"""Resolving the pronouns of ordinary English."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import count
from typing import TYPE_CHECKING, Any

from anaphora.engine import prolog
from anaphora.engine.terms import Value
from anaphora.english.assembly import ROWS_AT_ONCE, Assembly, Row, compacted
from anaphora.english.characters.cast_files import Cast, cast_rows
from anaphora.english.documents import Document, Pronoun
from anaphora.english.parsing import parser
from anaphora.english.reader import PASSING_TEXT, Reader, one_text_at_a_time
from anaphora.english.weights import Setup
from anaphora.errors import InputError
from anaphora.support import process
from anaphora.support.files import FileName

if TYPE_CHECKING:
    from spacy.tokens import Doc

_READING_AHEAD = 0.75  # of the time
BOOK = 1_000_000  # characters, from which memory is worth more than a second


def resolver_names() -> list[str]:
    """The built-in resolvers."""
    return list(prolog.call("english", "resolver_names"))


def resolver_parameters(resolver: FileName | None = None) -> list[dict[str, Any]]:
    """Each `parameter` of a resolver, with its default `value` and its `meaning`."""
    return list(prolog.call("english", "described_parameters", Setup.of(resolver, None).resolver))


def resolve(
    source: "str | Doc",
    resolver: FileName | None = None,
    *,
    sentences: Iterable[parser.Sentence] | None = None,
    weights: FileName | None = None,
    options: Mapping[str, Value] | None = None,
    cast: "Cast | None" = None,
    progress: Callable[[int], None] | None = None,
) -> Document:
    """Resolve the pronouns of a text, or of a spaCy Doc that has been parsed.

    `resolver` is one of `resolver_names()` or a Prolog file, and `weights` a file that
    `anaphora fit` wrote, which picks its own resolver. `options` set the resolver's parameters.
    `cast` is your own `aliases` table, as a file or as rows.
    `sentences` saves parsing the text again. `progress` is told how many more characters are
    done. The text stays in event memory until the next one is read.
    """
    if cast is not None:
        options = {**(options or {}), "cast": cast_rows(cast)}
    if not (isinstance(source, str) or hasattr(source, "has_annotation")):
        raise InputError(f"expected a text or a spaCy Doc, not a {type(source).__name__}")
    text = source if isinstance(source, str) else source.text
    if sentences is None:
        sentences = parser.parse(source) if isinstance(source, str) else parser.sentences_of(source)
    with one_text_at_a_time:
        resolution = Resolution(Setup.of(resolver, weights), options)
        resolution.extend(text, sentences, progress)
        return resolution.document()


class Resolution:
    """A text that is being resolved, and can go on. See Reader for `is_kept`."""

    def __init__(
        self, setup: Setup, options: Mapping[str, Value] | None = None, is_kept: bool = False
    ) -> None:
        self.reader = Reader(setup, options, is_kept=is_kept)
        self._resolver, self._is_kept = setup.resolver, is_kept
        self._assembly = Assembly(self.reader.mentions)

    def extend(
        self,
        more: str,
        sentences: Iterable[parser.Sentence],
        progress: Callable[[int], None] | None = None,
    ) -> list[Pronoun]:
        """Add `more` to the text, and give its pronouns. Offsets count from the text's start."""
        start, done = len(self.reader.text), 0

        def report(characters: float) -> None:
            nonlocal done
            if progress:
                progress(int(characters) - done)
                done = int(characters)

        def resolved(end: int) -> None:
            report(_READING_AHEAD * len(more) + (1 - _READING_AHEAD) * (end - start))

        self.reader.read_ahead(more, sentences, lambda end: report(_READING_AHEAD * (end - start)))
        is_book = len(more) > BOOK and process.is_ours() and not self._is_kept
        if is_book:
            self.reader.drop_proposer()
            _unload_networks()
        outcomes: list[Row] = []
        for rows in self.reader.outcomes(resolved):
            outcomes += map(compacted, rows)
            if is_book:
                process.give_back_memory()
        report(len(more))
        return self._assembly.add(outcomes)

    def document(self) -> Document:
        """All that has been read."""
        reader = self.reader
        entities = self._assembly.entities(
            lambda ids: prolog.call("english", "text_entities", reader.name, ids)
        )
        quotes = self._assembly.quotes(self._quote_rows(), reader.starts, reader.ends)
        pronouns, sentences = tuple(self._assembly.pronouns), tuple(reader.sentences)
        return Document(reader.text, self._resolver, pronouns, entities, sentences, quotes)

    def _quote_rows(self) -> Iterator[Row]:
        for skipped in count(0, ROWS_AT_ONCE):
            rows = prolog.call("english", "text_quotes", self.reader.name, skipped, ROWS_AT_ONCE)
            yield from rows
            if len(rows) < ROWS_AT_ONCE:
                break


def forget_book(text: str) -> None:
    """Free event memory for the output of a long text, when nothing more will be asked of it."""
    if len(text) > BOOK:
        with one_text_at_a_time:
            prolog.call("english", "forget_texts", [PASSING_TEXT])
        process.give_back_memory()


def _unload_networks() -> None:
    """They are idle while a book is resolved, and loading them again costs 1% of its time."""
    from anaphora.english.linker.network import load_linker

    load_linker.cache_clear()
    parser.unload()
    process.give_back_memory()
