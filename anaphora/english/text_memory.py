"""A memory that reads any English text and answers questions."""

from bisect import bisect_right
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from anaphora.engine import prolog
from anaphora.engine.solutions import MAX_INFERENCES, MAX_SOLUTIONS, Solutions, new_name
from anaphora.english.documents import Document, Pronoun
from anaphora.english.formats.sources import read_prose
from anaphora.english.parsing import parser
from anaphora.english.reader import one_text_at_a_time
from anaphora.english.resolver import Resolution
from anaphora.english.weights import Setup
from anaphora.errors import InputError
from anaphora.gold.tales import TAG
from anaphora.support.files import FileName, read_text
from anaphora.support.resources import BUNDLED, CORPORA
from anaphora.support.rows import Rows

UNDO_DEPTH = 20


class Answer(NamedTuple):
    """A pronoun with its number and that of its sentence, both counted from 1."""

    number: int
    sentence: int
    pronoun: Pronoun


class _Part(NamedTuple):
    """What one `read` added, and the totals so far."""

    earlier: "_Part | None"
    text: str
    sentences: list[parser.Sentence]
    characters: int
    paragraphs: int
    sentence_count: int
    pronoun_count: int


_NOTHING = _Part(None, "", [], 0, 0, 0, 0)


class TextMemory:
    """Event memory over ordinary English. Each `read` adds a paragraph to one growing text."""

    def __init__(
        self,
        resolver: FileName | None = None,
        *,
        weights: FileName | None = None,
        encoding: str = "utf-8",
        **parameters: Any,
    ) -> None:
        self._setup, self._parameters = Setup.of(resolver, weights), parameters
        self._encoding = encoding
        self._module = f"memory_{new_name()}"
        self._latest = _NOTHING
        self._earlier: deque[_Part] = deque(maxlen=UNDO_DEPTH)
        self._document: Document | None = None
        with one_text_at_a_time:
            self._resolution: Resolution | None = self._begin()

    @property
    def document(self) -> Document:
        """All that has been read, resolved."""
        with one_text_at_a_time:
            self._document = self._document or self._in_memory().document()
            return self._document

    def read(self, text: str, until: int | None = None) -> list[Answer]:
        """Read `text`, or its first `until` sentences, and give the answers for its pronouns."""
        latest = self._latest
        gap = "\n\n" if latest.characters else ""
        offset = latest.characters + len(gap)
        added = [
            replace(
                sentence,
                paragraph=sentence.paragraph + latest.paragraphs,
                starts=[start + offset for start in sentence.starts],
                ends=[end + offset for end in sentence.ends],
            )
            for sentence in islice(parser.parse(text), until)
        ]
        if until is not None and len(added) < until:
            raise InputError(f"the text has {len(added):,} sentences, so none is number {until}")
        if not added:
            self._advance(latest, self._resolution)
            return []
        end = added[-1].ends[-1]
        more = gap + text[: end - offset]
        with one_text_at_a_time:
            resolution, self._resolution = (
                self._in_memory(),
                None,
            )  # spoilt if interrupted
            pronouns = resolution.extend(more, added)
        counts = latest.sentence_count + len(added), latest.pronoun_count + len(pronouns)
        self._advance(_Part(latest, more, added, end, added[-1].paragraph + 1, *counts), resolution)
        return _numbered(pronouns, [sentence.starts[0] for sentence in added], latest)

    def read_corpus(self, corpus: FileName, until: int | None = None) -> list[Answer]:
        """Read the prose of a file in any format, or a bundled tale."""
        if corpus in BUNDLED:
            return self.read(TAG.sub(r"\1", read_text(CORPORA / f"{corpus}.txt")), until)
        return self.read(read_prose(corpus, self._encoding).text, until)

    def explain(self) -> list[Answer]:
        """Each pronoun read so far, with its cues and runners-up."""
        starts = [start for start, _ in self.document.sentences]
        return _numbered(self.document.pronouns, starts, _NOTHING)

    def query(
        self, goal: str, limit: int = MAX_SOLUTIONS, inferences: int = MAX_INFERENCES
    ) -> Solutions:
        """Up to `limit` solutions of a goal on the predicates of prolog/english.pl."""
        with one_text_at_a_time:
            request = self._in_memory().reader.name, self._module, goal, [limit, inferences]
            result = prolog.call("text_queries", "query_text", *request)
        return Solutions.from_result(result)

    @property
    def working_memory(self) -> Rows[dict[str, Any]]:
        """The entities above the threshold, the most active first."""
        goal = (
            "wm_workingMemory(_All), member(E, _All), instance_name(E, N), nn_semNode(E, _, A, _)"
        )
        rows = self.query(goal)
        return Rows({"entity": row["E"], "name": row["N"], "activation": row["A"]} for row in rows)

    def reset(self) -> None:
        """Forget the text."""
        self._advance(_NOTHING, None)

    def undo(self) -> None:
        """Take back the last reading or reset."""
        if not self._earlier:
            raise InputError("there is nothing to undo")
        self._latest, self._resolution, self._document = self._earlier.pop(), None, None

    def completions(self) -> dict[str, list[str]]:
        """The `predicates` and `concepts` that this memory knows."""
        concepts = [row["E"] for row in self.query("instance_name(E, _)")]
        return {"predicates": prolog.call("text_queries", "predicates"), "concepts": concepts}

    def _begin(self) -> Resolution:
        return Resolution(self._setup, self._parameters, is_kept=True)

    def _in_memory(self) -> Resolution:
        """After an undo or an interruption, the text is read again."""
        if self._resolution is None or self._resolution.reader.is_displaced:
            parts = [self._latest]
            while parts[-1].earlier:
                parts.append(parts[-1].earlier)
            resolution = self._begin()
            for part in reversed(parts):
                resolution.extend(part.text, part.sentences)
            self._resolution = resolution
        return self._resolution

    def _advance(self, part: _Part, resolution: Resolution | None) -> None:
        self._earlier.append(self._latest)
        self._latest, self._resolution, self._document = part, resolution, None


def _numbered(pronouns: Sequence[Pronoun], starts: Sequence[int], before: _Part) -> list[Answer]:
    return [
        Answer(number, before.sentence_count + bisect_right(starts, pronoun.start), pronoun)
        for number, pronoun in enumerate(pronouns, before.pronoun_count + 1)
    ]
