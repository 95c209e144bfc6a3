"""Fit the cue-based resolver's weights to people's choices, and cross-validate them.

Usage: python tools/fit_cue_based.py implicit-causality.csv ambicoref.csv

The first file has `verb` and `bias`, from -100 to 100. The second has `text`, `first`, `second`,
`chose_first` and `readers`. docs/simulation-results.md credits both.
"""

import csv
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, log_expit

from anaphora.english.resolver import resolve
from anaphora.simulation.models import DEFAULT_RESOLVER, Model
from anaphora.simulation.responses import probability_of
from anaphora.support.resources import PROLOG

WEIGHTS = PROLOG / "english" / "resolution" / "weights" / "cue_based.pl"
RESOLVER = PROLOG / "english" / "resolution" / "resolvers" / "cue_based.pl"
CUES = re.findall(r"(?m)^fitted_cue\((\w+)", RESOLVER.read_text("utf-8"))
HEADER = """\
:- module(anaphora_cue_based_weights, [fitted_weight/2]).

/** <module> The cue-based resolver's weights, as tools/fit_cue_based.py wrote them */

%!  fitted_weight(?Cue, ?Weight:float) is nondet.

"""
READERS_A_VERB = 10  # so that the two sets of data weigh about the same
RIDGE = 2.0
FOLDS = 10
RIVALS = ("thompson", "act-r", "memory", "linker")

Vector = NDArray[np.float64]


class Judgment(NamedTuple):
    """How many of the readers took the first pronoun of `text` for `first`, not for `second`."""

    text: str
    first: str
    second: str
    share: float
    readers: int
    group: str


def rows(path: str) -> list[dict[str, str]]:
    return list(csv.DictReader(Path(path).read_text("utf-8").splitlines()))


def verb_judgments(path: str) -> Iterator[Judgment]:
    for row in rows(path):
        text = f"John {row['verb']} Bill because he was there."
        share = (float(row["bias"]) + 100) / 200
        yield Judgment(text, "John", "Bill", share, READERS_A_VERB, row["verb"])


def sentence_judgments(path: str) -> Iterator[Judgment]:
    """Sentences are grouped by what follows the pronoun, or else by the verb before it."""
    for row in rows(path):
        words = re.findall(r"[\w-]+", row["text"])
        at = next(i for i, word in enumerate(words) if word in ("he", "she", "him", "her"))
        is_subject = words[at] in ("he", "she")
        if "that" in words[:at]:
            group = words[at + 1] if is_subject else words[at - 1]
        else:
            group = " ".join(words[at + 1 : at + 4])
        readers = int(row["readers"])
        share = int(row["chose_first"]) / readers
        yield Judgment(row["text"], row["first"], row["second"], share, readers, group)


def lead(judgment: Judgment) -> Vector:
    """The first's lead in each fitted cue, and last in the rest of its score."""
    options = dict.fromkeys(CUES, 1.0)
    pronouns = resolve(judgment.text, DEFAULT_RESOLVER, options=options).pronouns
    pronoun = next(each for each in pronouns if each.kind in ("he", "she"))
    sides = {judgment.first.lower(): 1, judgment.second.lower(): -1}
    found = np.zeros(len(CUES) + 1)
    for candidate in (pronoun, *pronoun.runners_up):
        if candidate.antecedent and (side := sides.pop(candidate.antecedent.text.lower(), 0)):
            for cue in candidate.cues:
                found[CUES.index(cue.name) if cue.name in CUES else -1] += side * cue.contribution
    if sides:
        print(f"not a candidate: {', '.join(sides)} in {judgment.text}", file=sys.stderr)
    return found * (not sides)


class Data(NamedTuple):
    leads: Vector  # in log odds
    shares: Vector
    readers: Vector

    def predictions(self, weights: Vector) -> Vector:
        return np.asarray(expit(self.leads @ np.append(weights, 1)))

    def fitted(self, kept: NDArray[np.bool_]) -> Vector:
        def loss(weights: Vector) -> float:
            odds = self.leads @ np.append(weights, 1)
            likelihoods = self.shares * log_expit(odds) + (1 - self.shares) * log_expit(-odds)
            return float(RIDGE * weights @ weights - (self.readers * likelihoods)[kept].sum())

        return np.asarray(minimize(loss, np.zeros(len(CUES))).x)


def held_out(data: Data, groups: Sequence[str]) -> Vector:
    """Each prediction, from weights that were fitted without its group."""
    fold_of = {group: number % FOLDS for number, group in enumerate(sorted(set(groups)))}
    folds = np.array([fold_of[group] for group in groups])
    found = np.zeros(len(groups))
    for fold in range(FOLDS):
        found[folds == fold] = data.predictions(data.fitted(folds != fold))[folds == fold]
    return found


def unfitted(model: Model, judgments: Sequence[Judgment]) -> Vector:
    """Another model's probabilities, as it stands."""
    contests = [model.contests(each.text) for each in judgments]
    outcomes = model.outcomes([own[min(own)] for own in contests])
    return np.array(list(map(probability_of, (each.first for each in judgments), outcomes)))


def main(verb_file: str, sentence_file: str) -> None:
    verbs = list(verb_judgments(verb_file))
    judgments = [*verbs, *sentence_judgments(sentence_file)]
    noise = float(Model.of().settings["noise"])
    data = Data(
        np.array([lead(each) for each in judgments]) / (noise * 2**0.5),
        np.array([each.share for each in judgments]),
        np.array([each.readers for each in judgments], dtype=float),
    )
    predictions = {"cue-based, held out": held_out(data, [each.group for each in judgments])}
    for model in map(Model.of, RIVALS):
        predictions[model.name] = unfitted(model, judgments)
    for name, predicted in predictions.items():
        parts = slice(len(verbs)), slice(len(verbs), None)
        on_verbs, on_sentences = (np.corrcoef(predicted[p], data.shares[p])[0, 1] for p in parts)
        print(f"{name}: r = {on_verbs:.2f} over verbs, {on_sentences:.2f} over sentences")
    weights = data.fitted(np.ones(len(judgments), dtype=bool))
    facts = [
        f"fitted_weight({cue}, {each:.3f}).\n" for cue, each in zip(CUES, weights, strict=True)
    ]
    WEIGHTS.write_text(HEADER + "".join(facts), encoding="ascii")


if __name__ == "__main__":
    main(*sys.argv[1:])
