"""Candidates and scores from the thesis's memory, whose concepts are traced back to words."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any

from anaphora.engine import prolog
from anaphora.simulation.contests import Contest
from anaphora.support.files import FileNames
from anaphora.thesis.memory import Memory
from anaphora.thesis.runs import Choices
from anaphora.thesis.sentences import Sentence, Tree

_WORD = re.compile(r"\w+(?:['’-]\w+)*")


class ThesisScorer:
    scale = "thesis"

    def __init__(self, model: str, words: FileNames) -> None:
        self._model = model
        self._words = words

    def parameters(self, choices: Choices) -> list[dict[str, Any]]:
        rows = prolog.call("runs", "described_settings", {**choices, "model": self._model})
        return [row for row in rows if row["parameter"] != "model"]

    def contests(self, text: str, choices: Choices) -> dict[int, Contest]:
        parameters: dict[str, Any] = {**choices, "model": self._model}
        sentences = Memory(words=self._words, **parameters).read(text)
        words = [word for sentence in sentences for word in sentence.words]
        spans = _spans([word.form for word in words], text)
        openings = _phrase_openings(sentences)
        answers = (choice for sentence in sentences for choice in sentence.choices)
        wording: dict[str | None, str] = {}
        found = {}
        for place, word in enumerate(words):
            span = spans.get(place)
            if word.kind == "anaphor":
                ranked = next(answers).candidates
                names = (wording.get(c.concept, c.concept.partition(":")[0]) for c in ranked)
                if span:
                    found[span[0]] = Contest(tuple(names), tuple(c.total for c in ranked))
            if span and word.concept:
                phrase = text[spans.get(openings[place], span)[0] : span[1]]
                wording[word.concept] = re.sub(r"['’]s$", "", phrase)
        return found


def _spans(forms: Sequence[str], text: str) -> dict[int, tuple[int, int]]:
    """Where the words of the parses stand in the text, by their places among `forms`."""
    written = list(_WORD.finditer(text))
    own, others = [_stem(form) for form in forms], [_stem(each[0]) for each in written]
    blocks = SequenceMatcher(None, own, others, autojunk=False).get_matching_blocks()
    return {a + i: written[b + i].span() for a, b, size in blocks for i in range(size)}


def _stem(word: str) -> str:
    return re.split("['’]", word.casefold())[0]


def _phrase_openings(sentences: Sequence[Sentence]) -> list[int]:
    """For each word, the place of the first word of the smallest noun phrase round it."""
    openings: list[int] = []

    def walk(tree: Tree, opening: int | None) -> Iterator[int]:
        if isinstance(tree, str):
            yield len(openings) if opening is None else opening
        elif tree[0] != "ant":
            inner = len(openings) if tree[0] == "np" else opening
            for child in tree[1:]:
                yield from walk(child, inner)

    for sentence in sentences:
        for opening in walk(sentence.tree, None):
            openings.append(opening)  # one at a time, since walk counts them
    return openings
