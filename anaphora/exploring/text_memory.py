"""A memory that reads any English text and answers questions."""

from bisect import bisect_right
from collections import deque
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from anaphora.engine import prolog
from anaphora.errors import InputError
from anaphora.exploring.solutions import MAX_INFERENCES, MAX_SOLUTIONS, Solutions, new_name
from anaphora.files import MAX_TEXT_BYTES, read_text
from anaphora.reading import parsing
from anaphora.reading.corpus import BUNDLED, FileName, load_corpus
from anaphora.reading.gold import read_gold
from anaphora.reading.gold.tales import TAG
from anaphora.resolving import Document, Pronoun, resolve
from anaphora.resolving.session import one_text_at_a_time
from anaphora.resources import PROLOG
from anaphora.rows import Rows

UNDO_DEPTH = 20


class Answer(NamedTuple):
    """A pronoun with its number and that of its sentence, both counted from 1."""

    number: int
    sentence: int
    pronoun: Pronoun


class _State(NamedTuple):
    name: int
    document: Document
    sentences: list[parsing.Sentence]


class TextMemory:
    """Event memory over ordinary English. Each `read` adds a paragraph to one growing text."""

    def __init__(
        self, resolver: str = "memory", *, weights: FileName | None = None, encoding: str = "utf-8"
    ) -> None:
        self._resolver = resolver
        self._weights = None if weights is None else Path(weights)
        self._encoding = encoding
        self._module = f"memory_{new_name()}"
        self._state = self._resolved("", [])
        self._earlier: deque[_State] = deque(maxlen=UNDO_DEPTH)

    @property
    def document(self) -> Document:
        """All that has been read, resolved."""
        return self._state.document

    def read(self, text: str, until: int | None = None) -> list[Answer]:
        """Read `text`, or its first `until` sentences, and give the answers for its pronouns."""
        read = self._state.sentences
        before = f"{self.document.text}\n\n" if read else ""
        paragraphs = read[-1].paragraph + 1 if read else 0
        added = [
            replace(
                sentence,
                paragraph=sentence.paragraph + paragraphs,
                starts=[start + len(before) for start in sentence.starts],
                ends=[end + len(before) for end in sentence.ends],
            )
            for sentence in islice(parsing.parse(text), until)
        ]
        if until is not None and len(added) < until:
            raise InputError(f"the text has {len(added):,} sentences, so none is number {until}")
        end = added[-1].ends[-1] if added else len(before)
        self._advance(self._resolved((before + text)[:end], read + added))
        return [answer for answer in self.explain() if answer.sentence > len(read)]

    def read_corpus(self, corpus: FileName, until: int | None = None) -> list[Answer]:
        """Read a text file, the text of a `.conll` or `.conllu` file, or a bundled tale."""
        if Path(corpus).suffix.lower() in (".conll", ".conllu"):
            documents = read_gold(Path(corpus), self._encoding)
            if len(documents) > 1:
                raise InputError(f"{corpus}: holds {len(documents):,} documents; give just one")
            return self.read(documents[0].text, until)
        if corpus in BUNDLED:
            return self.read(TAG.sub(r"\1", load_corpus(corpus).text), until)
        return self.read(read_text(Path(corpus), self._encoding, MAX_TEXT_BYTES), until)

    def explain(self) -> list[Answer]:
        """Each pronoun read so far, with its cues and runners-up."""
        starts = [start for start, _ in self.document.sentences]
        return [
            Answer(number, bisect_right(starts, pronoun.start), pronoun)
            for number, pronoun in enumerate(self.document.pronouns, 1)
        ]

    def query(
        self, goal: str, limit: int = MAX_SOLUTIONS, inferences: int = MAX_INFERENCES
    ) -> Solutions:
        """Up to `limit` solutions of a goal on the predicates of prolog/english.pl."""
        with one_text_at_a_time:
            if prolog.call("english_session", "text_in_memory") != self._state.name:
                self._state = self._resolved(self.document.text, self._state.sentences)
            limits = [limit, inferences]
            result = prolog.call("english_session", "query_text", self._module, goal, limits)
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
        self._advance(self._resolved("", []))

    def undo(self) -> None:
        """Take back the last reading or reset."""
        if not self._earlier:
            raise InputError("there is nothing to undo")
        self._state = self._earlier.pop()

    def completions(self) -> dict[str, list[str]]:
        """The `predicates` and `concepts` that this memory knows."""
        concepts = [row["E"] for row in self.query("instance_name(E, _)")]
        return {"predicates": prolog.call("english_session", "predicates"), "concepts": concepts}

    def _resolved(self, text: str, sentences: list[parsing.Sentence]) -> _State:
        name = new_name()
        document = resolve(
            text,
            self._resolver,
            sentences=sentences,
            weights=self._weights,
            modules=[PROLOG / "english_session.pl"],
            options={"text_name": name},
        )
        return _State(name, document, sentences)

    def _advance(self, state: _State) -> None:
        self._earlier.append(self._state)
        self._state = state
