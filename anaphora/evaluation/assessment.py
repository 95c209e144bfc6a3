"""Judging one resolver's reading of one gold document."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from anaphora.english.documents import Document, Pronoun
from anaphora.errors import InputError
from anaphora.evaluation.chains import Scores, chain_scores
from anaphora.evaluation.referent_accuracy import PRONOUN_TYPES, GoldIndex, Verdict
from anaphora.gold import GoldDocument, Span, read_gold
from anaphora.support.resources import BUNDLED, CORPORA

SURE = 0.9


class Answer(NamedTuple):
    """What a third-person pronoun was given. `referent` is the head of its entity's first noun."""

    antecedent: Span | None = None
    referent: Span | None = None
    is_sure: bool = False


@dataclass(frozen=True)
class Assessment:
    """How one resolver did on one document."""

    gold: GoldDocument
    answers: Mapping[Span, Answer]
    verdicts: Sequence[Verdict]
    """On the pronouns that are scored."""
    unscored: Sequence[Verdict] = ()
    """CoNLL formats only: on the other third-person pronouns, which have no gold antecedent."""
    chains: Mapping[str, Scores] = field(default_factory=dict)
    """CoNLL formats only, by the way in which mentions match."""
    names: Sequence[tuple[bool, bool]] = ()
    """GAP only. For each name offered: whether it was chosen, and whether it is the referent."""
    seconds: float = 0.0
    """CPU time, without the parse."""

    def is_sure(self, verdict: Verdict) -> bool:
        """Whether the pronoun has an answer with a confidence of 0.9 or more."""
        return self.answers.get(verdict.pronoun, Answer()).is_sure


def load_gold(corpus: str, encoding: str = "utf-8") -> list[GoldDocument]:
    """The documents of a bundled tale, a file or a folder, which must have something to score."""
    if corpus in BUNDLED:
        return read_gold(CORPORA / f"{corpus}.txt")
    documents = read_gold(Path(corpus), encoding)
    if not any(document.question or GoldIndex(document).scored for document in documents):
        raise InputError(f"{corpus}: no third-person pronoun has a noun before it in a gold chain")
    return documents


def assess(gold: GoldDocument, resolved: Document) -> Assessment:
    """Judge the answers in `resolved`, which is a reading of `gold.text`."""
    index = GoldIndex(gold)
    answers = _answers(resolved, index)
    if gold.question:
        return _assess_question(gold, gold.question, resolved, answers)
    verdicts = index.judge((pronoun, answer.antecedent) for pronoun, answer in answers.items())
    if gold.format not in ("conll", "conllu"):  # the others mark only some of the mentions
        return Assessment(gold, answers, verdicts)
    chain_of = {span: number for number, chain in enumerate(gold.chains) for span in chain}
    unscored = [
        index.verdict(pronoun, answer.antecedent, chain_of.get(pronoun))
        for pronoun, answer in answers.items()
        if pronoun not in index.scored
    ]
    return Assessment(gold, answers, verdicts, unscored, chain_scores(gold, resolved.entities))


def _answers(resolved: Document, index: GoldIndex) -> dict[Span, Answer]:
    first_nouns = [
        next((mention.head for mention in entity.mentions if not mention.is_pronoun), None)
        for entity in resolved.entities
    ]

    def answer(word: Pronoun) -> Answer:
        if word.antecedent is None or word.entity is None:
            return Answer()
        is_sure = (word.confidence or 0.0) >= SURE
        return Answer(index.span_of(word.antecedent), first_nouns[word.entity], is_sure)

    third_person = (word for word in resolved.pronouns if word.text.lower() in PRONOUN_TYPES)
    return {(word.start, word.end): answer(word) for word in third_person}


def _assess_question(
    gold: GoldDocument, question: Sequence[Span], resolved: Document, answers: Mapping[Span, Answer]
) -> Assessment:
    """A GAP example is one pronoun, which is right if both of its names are judged rightly."""
    pronoun, *offered = question
    referent = next(chain for chain in gold.chains if pronoun in chain)
    heads = _noun_heads(resolved, pronoun)
    names = [
        (any(start <= head < end for head in heads), (start, end) in referent)
        for start, end in offered
    ]
    right = all(chosen == is_referent for chosen, is_referent in names)
    type = PRONOUN_TYPES.get(gold.text[slice(*pronoun)].lower(), "")
    verdict = Verdict(pronoun, type, answers.get(pronoun, Answer()).antecedent, right)
    return Assessment(gold, answers, [verdict], names=names)


def _noun_heads(resolved: Document, pronoun: Span) -> list[int]:
    """Where the heads of the noun mentions of the pronoun's entity start."""
    return [
        mention.head[0]
        for word in resolved.pronouns
        if (word.start, word.end) == pronoun and word.entity is not None
        for mention in resolved.entities[word.entity].mentions
        if not mention.is_pronoun
    ]
