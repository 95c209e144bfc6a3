"""A memory that reads sentences and answers questions."""

import itertools
from collections import deque
from dataclasses import dataclass, replace
from typing import Any

from anaphora.engine import prolog, terms
from anaphora.engine.solutions import MAX_INFERENCES, MAX_SOLUTIONS, Solutions, new_name
from anaphora.engine.terms import Term
from anaphora.errors import InputError
from anaphora.support.files import FileName, FileNames
from anaphora.support.rows import Rows
from anaphora.thesis.corpus import (
    Corpus,
    load_corpus,
    load_words,
    text_corpus,
    word_terms,
)
from anaphora.thesis.explanations import Explanation, explain_sentences
from anaphora.thesis.runs import Setting, choices_of
from anaphora.thesis.sentences import Sentence, as_text

UNDO_DEPTH = 200

_abandoned: list[int] = []


class _Session:
    """The name of a memory that Prolog keeps for as long as Python refers to it."""

    def __init__(self) -> None:
        self.name = new_name()
        if gone := [_abandoned.pop() for _ in range(len(_abandoned))]:
            prolog.call("memories", "close_sessions", gone)

    def __del__(self) -> None:
        _abandoned.append(self.name)  # a finaliser can run in the middle of a Prolog call


@dataclass(frozen=True)
class _State:
    session: _Session
    choices: dict[str, Setting]
    sentences: tuple[Sentence, ...] = ()


class Memory:
    """The thesis's memory. Each keyword sets a parameter, as in `Memory(decay=0.999)`.

    `words` names files of extra words. A call that raises leaves the memory as it was.
    """

    def __init__(
        self, *, words: FileNames = (), encoding: str = "utf-8", **parameters: Any
    ) -> None:
        self._encoding = encoding
        self._words = load_words(words, encoding)
        self._module = f"memory_{new_name()}"
        self._state = self._opened(choices_of(parameters), None)
        self._earlier: deque[_State] = deque(maxlen=UNDO_DEPTH)

    def read(self, text: str) -> Rows[Sentence]:
        """Read one or more sentences, in which tags are optional."""
        return self._read(self._text(text))

    def read_corpus(self, corpus: FileName, until: int | None = None) -> Rows[Sentence]:
        """Read a bundled tale or a file, up to and including its sentence number `until`."""
        return self._read(self.corpus(corpus), until)

    def parses(self, text: str, limit: int = 10) -> tuple[int, Rows[Sentence]]:
        """How many parses the last sentence of `text` has, and the first few. Reads nothing."""
        corpus, session = self._text(text).term, self._state.session.name
        found = prolog.call("parses", "parses_in_session", session, corpus, limit)
        number = len(self._state.sentences) + 1
        return found["count"], Rows(Sentence.from_report(number, each) for each in found["reports"])

    def corpus(self, corpus: FileName) -> Corpus:
        """A bundled tale or a file, with this memory's extra words."""
        return replace(load_corpus(corpus, encoding=self._encoding), word_files=self._words)

    def query(
        self, goal: str, limit: int = MAX_SOLUTIONS, inferences: int = MAX_INFERENCES
    ) -> Solutions:
        """Up to `limit` solutions of a Prolog goal, which is stopped after `inferences`."""
        session = _Session()
        result = prolog.call(
            "memories",
            "query_session",
            self._state.session.name,
            session.name,
            self._module,
            self._word_terms,
            goal,
            [limit, inferences],
        )
        if result["word_files"]:
            self._words = tuple((name, text) for name, text in result["word_files"])
        if result["changed"]:
            self._advance(replace(self._state, session=session))
        return Solutions.from_result(result)

    def explain(self) -> Rows[Explanation]:
        """Why each pronoun read so far got its answer."""
        return Rows(explain_sentences(self._state.sentences))

    @property
    def sentences(self) -> Rows[Sentence]:
        return Rows(self._state.sentences)

    @property
    def parameters(self) -> dict[str, Setting]:
        rows = self.query("current_setting(Name, Value)")
        return {row["Name"]: _FLAGS.get(row["Value"], row["Value"]) for row in rows}

    @property
    def working_memory(self) -> Rows[dict[str, Any]]:
        """Each concept in working memory, front first, with its activation."""
        goal = "wm_workingMemory(_All), member(C, _All), nn_semNode(C, _, A, _)"
        rows = self.query(goal, limit=10**9)
        return Rows({"concept": row["C"], "activation": row["A"]} for row in rows)

    def links(self, concept: str) -> Rows[dict[str, Any]]:
        """The links from a concept such as `man:1`, or just `man`, the strongest first."""
        lemma, _, sense = concept.lower().partition(":")
        source = terms.write(Term(":", lemma, int(sense) if sense.isdecimal() else sense or 1))
        if not self.query(f"concept_features({source}, _)"):
            raise InputError(f"{concept} is not a concept")
        rows = self.query(f"nn_semLink({source}, T, S)", limit=10**9)
        strongest = sorted(rows, key=lambda row: -row["S"])
        return Rows({"target": row["T"], "strength": row["S"]} for row in strongest)

    def set(self, **parameters: Any) -> None:
        """Change parameters, and read the same sentences again under them.

        A new model brings its own default decay and transfer function.
        """
        changes = choices_of(parameters)
        dropped = ("decay", "transfer") if "model" in changes else ()
        kept = {name: value for name, value in self._state.choices.items() if name not in dropped}
        text = "\n".join(as_text(each.words, tagged=True) for each in self._state.sentences)
        self._advance(_after_reading(self._opened(kept | changes, self._state), self._text(text)))

    def add_words(self, file: FileName) -> None:
        """Add the entries of a file of words to this memory's lexicon."""
        words = self._words + load_words(file, self._encoding)
        files = word_terms(words)
        prolog.call("memories", "completions", self._module, files)  # refuses a bad entry
        self._words = words

    def reset(self) -> None:
        """Forget everything but the parameters."""
        self._advance(self._opened(self._state.choices, self._state))

    def undo(self) -> None:
        """Take back the last reading, setting, reset or goal that changed the memory."""
        if not self._earlier:
            raise InputError("there is nothing to undo")
        self._state = self._earlier.pop()

    def completions(self) -> dict[str, list[str]]:
        """The `predicates`, `concepts` and `words` that this memory knows."""
        names = prolog.call("memories", "completions", self._module, self._word_terms)
        return {kind: sorted(set(found)) for kind, found in names.items()}

    def _repr_html_(self) -> str:
        return self.working_memory._repr_html_()

    @property
    def _word_terms(self) -> list[Term]:
        return word_terms(self._words)

    def _text(self, text: str) -> Corpus:
        return text_corpus("text", text, self._words)

    def _opened(self, choices: dict[str, Setting], earlier: _State | None) -> _State:
        session = _Session()
        names = (session.name, earlier.session.name if earlier else None)
        prolog.call("memories", "open_session", *names, choices, self._word_terms)
        return _State(session, choices)

    def _read(self, corpus: Corpus, until: int | None = None) -> Rows[Sentence]:
        before = len(self._state.sentences)
        self._advance(_after_reading(self._state, corpus, until))
        return Rows(self._state.sentences[before:])

    def _advance(self, state: _State) -> None:
        self._earlier.append(self._state)
        self._state = state


_FLAGS = {"true": True, "false": False}


def _after_reading(state: _State, corpus: Corpus, until: int | None = None) -> _State:
    session = _Session()
    names = (state.session.name, session.name)
    reports = prolog.call("memories", "read_in_session", *names, corpus.term, until)
    numbers = itertools.count(len(state.sentences) + 1)
    read = tuple(map(Sentence.from_report, numbers, reports))
    return _State(session, state.choices, state.sentences + read)
