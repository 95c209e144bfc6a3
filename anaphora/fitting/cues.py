"""Fitting the weights of the `memory` resolver on gold data.

Prolog reads each text and writes out its cues. What they are depends on the earlier answers, so
fitting goes in rounds: the first reads with every pronoun corrected to the gold answer, and later
ones add a reading with the resolver's own answers, so that it learns how far to trust them.
With an encoder no reading is corrected, or its view of the nouns alone would seem needless.
"""

import json
import tempfile
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from anaphora.engine import prolog
from anaphora.english.documents import Mention
from anaphora.english.parsing.parser import Sentence
from anaphora.english.reader import Reader, one_text_at_a_time
from anaphora.english.segments import Proposer
from anaphora.english.weights import Setup
from anaphora.errors import InputError
from anaphora.evaluation.referent_accuracy import GoldIndex
from anaphora.fitting.logit import MOST_CUES, Floats, Instances, fit_logit, fit_platt
from anaphora.gold import GoldDocument

ROUNDS = 3
# Pronouns with no noun before them in their chain only teach when to give no answer.
_UNSCORED_IMPORTANCE = 0.1
# Uncorrected, one choice can decide a whole chain, and at full weight such choices are overfitted.
_UNCORRECTED_IMPORTANCE = 0.25
# The encoder already knows most of what the other cues say, so they are mostly noise beside it.
_ON_ENCODER, _BESIDE_ENCODER = 0.2, 4.0
# The resolver does better on the texts that it was fitted on, so their calibration is softened.
_TEMPER = 0.8
_STEPS = 80
_SMALLEST_WEIGHT = 0.04
_MOST_PENALTY = 10.0


@dataclass(frozen=True)
class Example:
    """A gold document with its parse, and the maker of a proposer for each reading of it."""

    gold: GoldDocument
    sentences: Sequence[Sentence]
    proposer: Callable[[], Proposer] | None = None


@dataclass(frozen=True)
class _Reading:
    instances: Instances
    answers: list[tuple[int, float, bool]]
    """For each scored pronoun: its kind, its answer's share, and whether that was right."""


class _Layout:
    """The kinds of pronoun and the contexts that their weights come from, as Prolog has them."""

    def __init__(self) -> None:
        rows = prolog.call("fitting", "weight_contexts")
        self.kinds = {(kind, case): number for number, (kind, case, _) in enumerate(rows)}
        self.names = list(dict.fromkeys(name for *_, names in rows for name in names))
        self.contexts = np.array([[self.names.index(name) for name in row[2]] for row in rows])


def fit(
    examples: Sequence[Example],
    without: Collection[str] = (),
    progress: Callable[[int], None] | None = None,
) -> str:
    """The text of a weights file, with no weight for the cue groups `without`.

    Only the last round leaves them out, so that every ablation learns from the same readings.
    `progress` is called with 1 as each example is read, once in each of ROUNDS.
    """
    layout = _Layout()
    has_encoder = any(example.proposer for example in examples)
    weights = np.zeros((len(layout.names), MOST_CUES))
    parts: list[Instances] = []
    with one_text_at_a_time, tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "weights.tsv"
        for number in range(1, ROUNDS + 1):
            correction = float(number == 1 and not has_encoder)
            file.write_text(_file_text(_lines(layout, weights)), encoding="utf-8")
            readings = []
            for example in examples:
                readings += _read(example, file, correction, layout)
                if progress:
                    progress(1)
            if not any(reading.answers for reading in readings):
                raise InputError("the gold data has no pronoun with a noun before it in its chain")
            if len(_cues()) > MOST_CUES:
                raise InputError(
                    f"the gold data has too many different nouns: {MOST_CUES:,} at most"
                )
            parts += [reading.instances for reading in readings]
            left_out = without if number == ROUNDS else ()
            penalties = _penalties(left_out, has_encoder)
            weights = fit_logit(
                Instances.joined(parts), layout.contexts, penalties, weights, _STEPS
            )
        return _file_text(_lines(layout, weights) + _calibration(layout, readings))


def _file_text(lines: Sequence[str]) -> str:
    return "".join([f"# weights: {len(lines)}\n", *sorted(lines)])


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


def _read(example: Example, weights: Path, correction: float, layout: _Layout) -> list[_Reading]:
    gold = GoldIndex(example.gold)
    proposer = example.proposer() if example.proposer else None
    reader = Reader(Setup("memory", weights), proposer=proposer)
    reader.read_ahead(example.gold.text, example.sentences)
    chains = gold_labels(gold, reader.mentions)
    prolog.call("fitting", "take_gold", reader.name, correction, list(chains.items()))
    outcomes = [row for rows in reader.outcomes() for row in rows]
    instances = json.loads(prolog.call("fitting", "text_instances", reader.name))
    if not instances:
        return []
    scored = {
        tick: layout.kinds[kind, case]
        for tick, kind, case, _ in instances
        if reader.mentions[tick].head in gold.scored
    }
    answers = []
    for tick, *outcome in outcomes:
        if tick in scored:
            entity, antecedent, _, _, share, _ = outcome[1][0]
            if entity is not None:
                answers.append((scored[tick], share, chains.get(antecedent) == chains[tick]))
    full = 1.0 if correction else _UNCORRECTED_IMPORTANCE
    importance = [
        full * (1 if instance[0] in scored else _UNSCORED_IMPORTANCE) for instance in instances
    ]
    return [_Reading(Instances.of(instances, importance, layout.kinds, not correction), answers)]


def _cues() -> list[list[str]]:
    return list(prolog.call("fitting", "cue_names"))


def _penalties(without: Collection[str], has_encoder: bool) -> Floats:
    """A cue of a large family, such as one for each preposition, is held nearer to zero."""
    cues = [(name.partition("(")[0], group) for name, group in _cues()]
    sizes = Counter(family for family, _ in cues)
    penalties = np.minimum(np.sqrt([sizes[family] for family, _ in cues]), _MOST_PENALTY)
    penalties[[group in without for _, group in cues]] = np.inf
    if has_encoder:
        penalties *= [_ON_ENCODER if group == "encoder" else _BESIDE_ENCODER for _, group in cues]
    return penalties


def _lines(layout: _Layout, weights: Floats) -> list[str]:
    cues = _cues()
    return [
        f"{layout.names[context]}\t{cues[cue][0]}\t{weights[context, cue]:.3f}\n"
        for context, cue in np.argwhere(np.abs(weights) >= _SMALLEST_WEIGHT)
    ]


def _calibration(layout: _Layout, readings: Sequence[_Reading]) -> list[str]:
    kinds, shares, right = map(
        np.array, zip(*(answer for reading in readings for answer in reading.answers), strict=True)
    )
    classes = layout.contexts[:, 1]
    lines = []
    for context in np.unique(classes):
        own = classes[kinds] == context
        line = fit_platt(shares[own], right[own])
        for cue, weight in zip(("confidence", "confidence_slope"), line, strict=True):
            lines.append(f"{layout.names[context]}\t{cue}\t{_TEMPER * weight:.3f}\n")
    return lines
