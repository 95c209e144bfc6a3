"""One run: a new memory reads a corpus, and its answers are scored."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, SupportsFloat

from anaphora.engine import prolog
from anaphora.support.rows import Rows
from anaphora.thesis.corpus import Corpus
from anaphora.thesis.scoring import Key, Verdict, Word, answer_keys

Setting = str | int | float | bool
Choices = Mapping[str, Setting]


@dataclass(frozen=True)
class Answer:
    """What one pronoun or possessive was resolved to."""

    sentence: int
    word: str
    antecedent: str | None
    tag: str | None
    verdict: Verdict


class Totals(NamedTuple):
    """The tally of one run. Only tagged pronouns are references."""

    references: int
    correct: int
    incorrect: int
    unresolved: int
    wm_max: int
    correct_strict: int


@dataclass(frozen=True)
class Run:
    """The answers of one run, and working memory after each sentence."""

    corpus: str
    parameters: dict[str, Setting]
    ticks: int
    pronouns: Rows[Answer]
    working_memory: list[list[str]]
    totals: Totals
    notes: list[str]

    def _repr_html_(self) -> str:
        totals = {"corpus": self.corpus, "ticks": self.ticks, **self.totals._asdict()}
        return Rows([totals])._repr_html_() + self.pronouns._repr_html_()


class Outline(NamedTuple):
    """Each sentence's `line`, `ticks` and `words`, and the grammar's notes on the corpus."""

    sentences: list[dict[str, Any]]
    notes: list[str]


class Summary(NamedTuple):
    """What a sweep keeps of a run."""

    corpus: str
    parameters: dict[str, Setting]
    totals: Totals
    wm_sizes: list[int]


def choices_of(parameters: Mapping[str, object]) -> dict[str, Setting]:
    """Keyword arguments as choices. None asks for the default, and a model may be a Path."""
    return {name: as_setting(value) for name, value in parameters.items() if value is not None}


def as_setting(value: object) -> Setting:
    """`value` as Prolog takes it, also if it is a NumPy number or a Path."""
    if isinstance(value, str | int):
        return value
    return float(value) if isinstance(value, SupportsFloat) else str(value)


def settings(choices: Choices) -> dict[str, Setting]:
    """Every parameter's value under `choices`. Raises InputError for one that is not allowed."""
    found: dict[str, Setting] = prolog.call("runs", "settings", choices)
    return found


def parameter_names(model: Setting) -> list[str]:
    """The parameters that there are under an activation model."""
    return list(settings({"model": model}))


def described_settings(choices: Choices) -> list[dict[str, Setting]]:
    """A row for each `parameter`, with its `value` under `choices` and its `meaning`."""
    rows = prolog.call("runs", "described_settings", choices)
    return [{name: row[name] for name in ("parameter", "value", "meaning")} for row in rows]


def corpus_outline(corpus: Corpus, choices: Choices) -> Outline:
    return Outline(**prolog.call("runs", "corpus_outline", corpus.term, choices))


def run_corpus(corpus: Corpus, choices: Choices) -> Run:
    """Run the model on `corpus`, and keep every answer."""
    result = prolog.call("runs", "run_corpus", corpus.term, choices, "concepts")
    outline, notes = corpus_outline(corpus, choices)
    keys = _keys_of(outline)
    answers = [
        Answer(key.sentence, key.word, antecedent, key.tag, key.verdict(antecedent))
        for key, antecedent in zip(keys, result["answers"], strict=True)
    ]
    return Run(
        corpus=corpus.name,
        parameters=result["settings"],
        ticks=sum(sentence["ticks"] for sentence in outline),
        pronouns=Rows(answers),
        working_memory=result["memory"],
        totals=_tally(keys, result["answers"], [len(state) for state in result["memory"]]),
        notes=notes,
    )


def summarise(corpus: Corpus, choices: Choices) -> Summary:
    """Run the model on `corpus`, and keep only the counts."""
    result = prolog.call("runs", "run_corpus", corpus.term, choices, "sizes")
    keys = corpus_keys(corpus, **result["parser"])
    totals = _tally(keys, result["answers"], result["memory"])
    return Summary(corpus.name, result["settings"], totals, result["memory"])


def corpus_problems(corpus: Corpus, choices: Choices) -> list[dict[str, Any]]:
    """The guessed words and unparsed sentences of `corpus`, and the tags that cannot score."""
    problems = list(prolog.call("runs", "corpus_problems", corpus.term, choices))
    is_strict = choices.get("grammar") == "thesis"
    if any(is_strict or problem["problem"] == "too long" for problem in problems):
        return problems  # the corpus cannot be read, so it has no outline
    outline = corpus_outline(corpus, choices).sentences
    return problems + [
        {
            "line": outline[key.sentence - 1]["line"],
            "problem": "lone tag",
            "message": f"no earlier noun has the tag of [{key.word}|{key.tag}]",
            "entry": "",
        }
        for key in _keys_of(outline)
        if key.tag and not key.lenient
    ]


@lru_cache(maxsize=8)
def corpus_keys(corpus: Corpus, **choices: Setting) -> list[Key]:
    """What counts as right for each pronoun of `corpus`."""
    return _keys_of(corpus_outline(corpus, choices).sentences)


def _keys_of(outline: Sequence[Mapping[str, Any]]) -> list[Key]:
    return list(answer_keys(map(Word._make, sentence["words"]) for sentence in outline))


def _tally(keys: Sequence[Key], answers: Sequence[str | None], sizes: Sequence[int]) -> Totals:
    verdicts = Counter(map(Key.verdict, keys, answers))
    return Totals(
        references=len(keys) - verdicts["untagged"],
        correct=verdicts["correct"],
        incorrect=verdicts["incorrect"],
        unresolved=verdicts["unresolved"],
        wm_max=max(sizes, default=0),
        correct_strict=sum(answer in key.strict for key, answer in zip(keys, answers, strict=True)),
    )
