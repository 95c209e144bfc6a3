"""Fitting the weights of a resolver's cues on gold data.

Prolog reads each text and writes out its cues. What they are depends on the earlier answers, so
fitting goes in rounds. From no weights, the first round corrects every pronoun to the gold answer.
The others read with the resolver's own answers, so that it learns how far to trust them.
"""

import json
import tempfile
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from anaphora.engine import prolog
from anaphora.english.documents import Mention
from anaphora.english.reader import Reader, one_text_at_a_time
from anaphora.english.weights import Setup, weights_text
from anaphora.errors import InputError
from anaphora.evaluation.referent_accuracy import GoldIndex
from anaphora.fitting.examples import Example
from anaphora.fitting.logit import MOST_CUES, Floats, Instances, fit_logit, fit_platt

ROUNDS = 3
_STEPS = 80
_MOST_PENALTY = 10.0
# A corpus that labels this share of the nouns labels every kind of entity.
_EXHAUSTIVE = 0.6


class _Recipe(NamedTuple):
    unscored_importance: float
    """Of a pronoun with no noun before it in its chain, which teaches when to give no answer."""
    uncorrected_importance: float
    """Uncorrected, one choice can decide a whole chain, and many weights would overfit it."""
    temper: float
    """Softens the calibration, since a resolver does better on the texts that it was fitted on."""
    smallest_weight: float
    penalties: tuple[float, float, float, float]
    """On a weight that all pronouns share, and on one for a class, a case, or both."""
    prior: Mapping[str, float]
    """What the shared weights are drawn towards, if not 0."""


_WITHOUT_NETWORK = _Recipe(0.1, 0.25, 0.8, 0.04, (1.5, 2, 15, 40), {})
# Little text is new to a network, and in that text it seldom breaks agreement or binding.
_PRIOR = {
    "link": 1.0, "noun_link": 0.3, "no_noun": 0.3, "chain_share": 1.0, "co_argument": -2.0,
    "called_otherwise": -1.0, "disagrees(gender)": -4.0, "unlikely_gender": -2.5,
    "disagrees(animacy)": -1.0, "disagrees(number)": -0.5, "disagrees(kind)": -5.0,
    "acted_on": -4.0,
}  # fmt: skip
_WITH_NETWORK = _Recipe(0.5, 0.25, 0.95, 0.005, (9, 16, 120, 320), _PRIOR)


@dataclass(frozen=True)
class _Reading:
    instances: Instances
    answers: list[tuple[int, float, bool]]
    """For each answer that can be judged: the pronoun's kind, its share, and if it was right."""


class _Layout:
    """The kinds of pronoun and the contexts that their weights come from, as Prolog has them."""

    def __init__(self) -> None:
        rows = prolog.call("fitting", "weight_contexts")
        self.kinds = {(kind, case): number for number, (kind, case, _) in enumerate(rows)}
        self.names = list(dict.fromkeys(name for *_, names in rows for name in names))
        self.contexts = np.array([[self.names.index(name) for name in row[2]] for row in rows])


def fit(
    examples: Sequence[Example],
    resolver: str = "memory",
    without: Collection[str] = (),
    progress: Callable[[int], None] | None = None,
) -> list[str]:
    """The lines of a weights file, with no weight for the cue groups `without`.

    Only the last round leaves them out, so that every ablation learns from the same readings.
    `progress` is called with 1 as each example is read, once in each of ROUNDS.
    """
    layout = _Layout()
    recipe = _WITHOUT_NETWORK if resolver == "memory" else _WITH_NETWORK
    weights = np.zeros((len(layout.names), MOST_CUES))
    lines = [f"all\t{cue}\t{weight}" for cue, weight in recipe.prior.items()]
    parts: list[Instances] = []
    with one_text_at_a_time, tempfile.TemporaryDirectory() as folder:
        for number in range(1, ROUNDS + 1):
            setup = Setup(resolver, Path(folder, f"{number}.tsv"))
            setup.weights.write_text(weights_text(resolver, lines), encoding="utf-8")
            readings = []
            for example in examples:
                readings += _read(example, setup, float(not lines), layout, recipe)
                if progress:
                    progress(1)
            cues = _cues(readings)
            parts += [reading.instances for reading in readings]
            prior = np.zeros_like(weights)
            prior[layout.names.index("all"), : len(cues)] = [
                recipe.prior.get(cue, 0) for cue, _ in cues
            ]
            penalties = np.outer(
                _penalties(cues, without if number == ROUNDS else ()), recipe.penalties
            )
            instances = Instances.joined(parts)
            weights = fit_logit(instances, layout.contexts, penalties, prior, weights, _STEPS)
            lines = [
                f"{layout.names[context]}\t{cues[cue][0]}\t{weights[context, cue]:.3f}"
                for context, cue in np.argwhere(np.abs(weights) >= recipe.smallest_weight)
            ]
            unmet = recipe.prior.keys() - {cue for cue, _ in cues}
            lines += [f"all\t{cue}\t{recipe.prior[cue]:.3f}" for cue in unmet]
    return lines + _calibration(layout, readings, recipe)


def check_groups(names: Collection[str]) -> None:
    """Refuse a name that is not a group of cues."""
    groups = prolog.call("fitting", "cue_groups")
    if unknown := sorted(set(names) - set(groups)):
        raise InputError(f"{unknown[0]} is not a group of cues; they are {', '.join(groups)}")


def gold_labels(gold: GoldIndex, mentions: Mapping[int, Mention]) -> dict[int, int]:
    """The gold chain of each mention that has one. "His head" is no mention of him."""
    labels = {}
    for tick, mention in mentions.items():
        if found := gold.mention_of(gold.span_of(mention)):
            (start, end), chain = found
            holds_head = start < mention.head[1] and mention.head[0] < end
            if (start, end) == mention.head if mention.is_pronoun else holds_head:
                labels[tick] = chain
    return labels


def _read(
    example: Example, setup: Setup, correction: float, layout: _Layout, recipe: _Recipe
) -> list[_Reading]:
    gold = GoldIndex(example.gold)
    reader = Reader(setup, proposer=example.proposer())
    reader.read_ahead(example.gold.text, example.sentences)
    chains = gold_labels(gold, reader.mentions)
    prolog.call("fitting", "take_gold", reader.name, correction, list(chains.items()))
    outcomes = [row for rows in reader.outcomes() for row in rows]
    instances = json.loads(prolog.call("fitting", "text_instances", reader.name))
    if not instances:
        return []
    kinds = {tick: layout.kinds[kind, case] for tick, kind, case, _ in instances}
    scored = {tick for tick in kinds if reader.mentions[tick].head in gold.scored}
    judged = set(kinds) if len(chains) > _EXHAUSTIVE * len(reader.mentions) else scored
    answers = []
    for tick, *outcome in outcomes:
        if tick in judged:
            entity, antecedent, members, _, share, _ = outcome[1][0]
            if entity is not None and (tick in scored or not members):
                is_right = tick in chains and chains.get(antecedent) == chains[tick]
                answers.append((kinds[tick], share, is_right))
    full = 1.0 if correction else recipe.uncorrected_importance
    importance = [full * (1 if tick in scored else recipe.unscored_importance) for tick in kinds]
    own = Instances.of(instances, importance, layout.kinds, not correction)
    return [_Reading(own, answers if scored else [])]


def _cues(readings: Sequence[_Reading]) -> list[list[str]]:
    """The name and group of each cue that has been met."""
    if not any(reading.answers for reading in readings):
        raise InputError("the gold data has no pronoun with a noun before it in its chain")
    cues = list(prolog.call("fitting", "cue_names"))
    if len(cues) > MOST_CUES:
        raise InputError(f"the gold data has too many different nouns: {MOST_CUES:,} at most")
    return cues


def _penalties(cues: Sequence[Sequence[str]], without: Collection[str]) -> Floats:
    """A cue of a large family, such as one for each preposition, is held nearer to zero."""
    families = [name.partition("(")[0] for name, _ in cues]
    sizes = Counter(families)
    penalties = np.minimum(np.sqrt([sizes[family] for family in families]), _MOST_PENALTY)
    penalties[[group in without for _, group in cues]] = np.inf
    return penalties


def _calibration(layout: _Layout, readings: Sequence[_Reading], recipe: _Recipe) -> list[str]:
    kinds, shares, right = map(
        np.array, zip(*(answer for reading in readings for answer in reading.answers), strict=True)
    )
    classes = layout.contexts[:, 1]
    lines = []
    for context in np.unique(classes):
        own = classes[kinds] == context
        line = fit_platt(shares[own], right[own])
        for cue, weight in zip(("confidence", "confidence_slope"), line, strict=True):
            lines.append(f"{layout.names[context]}\t{cue}\t{recipe.temper * weight:.3f}")
    return lines
