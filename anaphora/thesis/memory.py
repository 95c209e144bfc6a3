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
from anaphora.thesis.runs import Setting, as_setting, choices_of, corpus_outline, parameter_names
from anaphora.thesis.sentences import Sentence

UNDO_DEPTH = 200

_abandoned: list[int] = []


class _Stored:
    """The name of a memory that Prolog keeps for as long as Python refers to it."""

    def __init__(self) -> None:
        self.name = new_name()
        if gone := [_abandoned.pop() for _ in range(len(_abandoned))]:
            prolog.call("memories", "close_memories", gone)

    def __del__(self) -> None:
        _abandoned.append(self.name)  # a finaliser can run in the middle of a Prolog call


@dataclass(frozen=True)
class _Passage:
    """The sentences of `corpus` after the first `after`, up to number `until` or to the end."""

    corpus: Corpus
    after: int = 0
    until: int | None = None


@dataclass(frozen=True)
class _State:
    stored: _Stored
    choices: dict[str, Setting]
    sentences: tuple[Sentence, ...] = ()
    notes: tuple[str, ...] = ()
    history: tuple[_Passage | str, ...] = ()  # what was read, and what goals primed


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
        return self._read(_Passage(self._text(text)))

    def read_corpus(self, corpus: FileName, until: int | None = None) -> Rows[Sentence]:
        """Read a bundled tale or a file, up to and including its sentence number `until`."""
        return self._read(_Passage(self.corpus(corpus), 0, until))

    def step(self, corpus: Corpus, count: int = 1) -> Rows[Sentence]:
        """Read the next `count` sentences of `corpus`, or as many as it has left."""
        total = self.sentences_in(corpus)
        passages = (each for each in self._state.history if isinstance(each, _Passage))
        ends = [each.until for each in passages if each.corpus.text == corpus.text]
        done = max((total if end is None else end for end in ends), default=0)
        if done >= total:
            return Rows()
        return self._read(_Passage(corpus, done, min(done + count, total)))

    def sentences_in(self, corpus: Corpus) -> int:
        """How many sentences `corpus` has."""
        worded = replace(corpus, word_files=self._words)
        return len(corpus_outline(worded, self._state.choices).sentences)

    def parses(self, text: str, limit: int = 10) -> tuple[int, Rows[Sentence]]:
        """How many parses the last sentence of `text` has, and the first few. Reads nothing."""
        corpus, stored = self._text(text).term, self._state.stored.name
        found = prolog.call("parses", "parses_in_memory", stored, corpus, limit)
        number = len(self._state.sentences) + 1
        return found["count"], Rows(Sentence.from_report(number, each) for each in found["reports"])

    def corpus(self, corpus: FileName) -> Corpus:
        """A bundled tale or a file, with this memory's extra words."""
        return replace(load_corpus(corpus, encoding=self._encoding), word_files=self._words)

    def query(
        self, goal: str, limit: int = MAX_SOLUTIONS, inferences: int = MAX_INFERENCES
    ) -> Solutions:
        """Up to `limit` solutions of a Prolog goal, which is stopped after `inferences`."""
        stored = _Stored()
        result = prolog.call(
            "memories",
            "query_memory",
            self._state.stored.name,
            stored.name,
            self._module,
            self._word_terms,
            goal,
            [limit, inferences],
        )
        if result["word_files"]:
            self._words = tuple((name, text) for name, text in result["word_files"])
        if result["changed"]:
            history = (*self._state.history, *filter(None, [result["primed"]]))
            self._advance(replace(self._state, stored=stored, history=history))
        return Solutions.from_result(result)

    def explain(self) -> Rows[Explanation]:
        """Why each pronoun read so far got its answer."""
        return Rows(explain_sentences(self._state.sentences))

    @property
    def sentences(self) -> Rows[Sentence]:
        return Rows(self._state.sentences)

    @property
    def notes(self) -> list[str]:
        """Which words were guessed, and which sentences were read as fragments."""
        return list(self._state.notes)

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
        source = _concept_text(concept)
        if not self.query(f"concept_features({source}, _)"):
            raise InputError(f"{concept} is not a concept")
        rows = self.query(f"nn_semLink({source}, T, S)", limit=10**9)
        strongest = sorted(rows, key=lambda row: -row["S"])
        return Rows({"target": row["T"], "strength": row["S"]} for row in strongest)

    def set_link(self, source: str, target: str, strength: float) -> None:
        """Make or change the link from `source` to `target`. A strength of 0 removes it."""
        ends = ", ".join(map(_concept_text, (source, target)))
        self.query(f"set_link({ends}, {_number_text(strength)})")

    def set_activation(self, concept: str, activation: float) -> None:
        """Prime a concept. Above the threshold, it enters working memory."""
        self.query(f"set_activation({_concept_text(concept)}, {_number_text(activation)})")

    def facts(self) -> str:
        """The nodes that have been met, the links and working memory, as Prolog facts."""
        found = prolog.call("memories", "memory_facts", self._state.stored.name, self._word_terms)
        return str(found)

    def set(self, **parameters: Any) -> None:
        """Change parameters, and read and prime everything again under them.

        A new model brings its own default decay and transfer function.
        """
        changes, kept = choices_of(parameters), self._state.choices
        if "model" in changes:
            shared = set(parameter_names(changes["model"])) - {"decay", "transfer"}
            kept = {name: value for name, value in kept.items() if name in shared}
        state = self._opened(kept | changes, self._state)
        for past in self._state.history:
            if isinstance(past, _Passage):
                state = self._having_read(state, past)
            else:
                state = self._having_primed(state, past)
        self._advance(state)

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
        stored = _Stored()
        names = (stored.name, earlier.stored.name if earlier else None)
        prolog.call("memories", "open_memory", *names, choices, self._word_terms)
        return _State(stored, choices)

    def _read(self, passage: _Passage) -> Rows[Sentence]:
        before = len(self._state.sentences)
        self._advance(self._having_read(self._state, passage))
        return Rows(self._state.sentences[before:])

    def _having_read(self, state: _State, passage: _Passage) -> _State:
        stored, corpus = _Stored(), replace(passage.corpus, word_files=self._words)
        names, extent = (state.stored.name, stored.name), [passage.after, passage.until]
        found = prolog.call("memories", "read_in_memory", *names, corpus.term, extent)
        numbers = itertools.count(len(state.sentences) + 1)
        return replace(
            state,
            stored=stored,
            sentences=(*state.sentences, *map(Sentence.from_report, numbers, found["reports"])),
            notes=tuple(dict.fromkeys([*state.notes, *found["notes"]])),
            history=(*state.history, passage),
        )

    def _having_primed(self, state: _State, primed: str) -> _State:
        stored = _Stored()
        names = (state.stored.name, stored.name)
        prolog.call("memories", "prime_memory", *names, self._word_terms, primed)
        return replace(state, stored=stored, history=(*state.history, primed))

    def _advance(self, state: _State) -> None:
        self._earlier.append(self._state)
        self._state = state


_FLAGS = {"true": True, "false": False}


def _concept_text(concept: str) -> str:
    """`man:1`, or just `man`, as Prolog reads it."""
    lemma, _, sense = str(concept).lower().replace(" ", "_").partition(":")
    return terms.write(Term(":", lemma, int(sense) if sense.isdecimal() else sense or 1))


def _number_text(value: object) -> str:
    return terms.write(as_setting(value))
