"""Reading gold texts for their cues to speech, and fitting a weights file to them."""

import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from scipy import optimize, sparse

from anaphora.engine import prolog
from anaphora.english.annotations import Replay, annotated
from anaphora.english.parsing.parser import Sentence, parse
from anaphora.english.reader import Reader, one_text_at_a_time
from anaphora.english.weights import Setup
from anaphora.errors import InputError
from anaphora.fitting.logit import Floats
from anaphora.fitting.speech.chains import Chains
from anaphora.fitting.speech.gold import GoldSpeech
from anaphora.fitting.speech.instances import Cues, TextInstances, labelled

# The pronouns' cues hold the probabilities that the round before gave to the speakers.
ROUNDS = 2
_PENALTY = 1.0
_STEPS = 80
_SMALLEST_WEIGHT = 0.02
_NO_SPEAKERS = "the gold data gives no speakers; name PDNC novels, or LitBank with its .ann files"


def fit_speech(texts: Sequence[GoldSpeech], resolver: str, progress: Callable[[int], None]) -> str:
    """The text of a weights file. `progress` is called with 1, 1 + ROUNDS times for each text."""
    if not any(gold.turns for gold in texts):
        raise InputError(_NO_SPEAKERS)
    setup, examples = Setup.of(resolver, None), []
    for gold in texts:
        sentences = list(parse(gold.text))
        examples.append((gold, sentences, annotated(gold.text, sentences, setup.new_proposer())))
        progress(1)
    model = "plain" if resolver == "memory" else "linked"
    lines: list[str] = []
    with one_text_at_a_time, tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "weights.tsv"
        for _ in range(ROUNDS):
            file.write_text("".join(lines), encoding="utf-8")
            found = []
            for gold, sentences, links in examples:
                reader = Reader(setup, proposer=Replay(links))
                found.append(_read(gold, sentences, reader, model, file))
                progress(1)
            lines = sorted(turn_lines(found) + pronoun_lines(found))
    return "".join(lines)


def _read(
    gold: GoldSpeech, sentences: Sequence[Sentence], reader: Reader, model: str, weights: Path
) -> TextInstances:
    prolog.call("speech_fitting", "start_learning", reader.name, model, str(weights))
    reader.read_ahead(gold.text, sentences)
    outcomes = [row for rows in reader.outcomes() for row in rows]
    rows = prolog.call("speech_fitting", "text_instances", reader.name)
    return labelled(gold, reader, outcomes, rows)


def turn_lines(texts: Sequence[TextInstances]) -> list[str]:
    """The weights for speakers, addressees and changes of turn."""
    names, numbers = _numbered(texts)
    conversations = []
    owner: dict[int, Mapping[float, int]] = {}
    for text, own in zip(texts, numbers, strict=True):
        for turns in text.conversations:
            if not all(all(turn.speaks) for turn in turns):
                conversations.append(turns)
                owner.update((id(turn), own) for turn in turns)
    if not conversations:
        raise InputError(_NO_SPEAKERS)
    chains = Chains(conversations)
    options = _matrix(
        (
            (owner[id(turn)], cues)
            for turn in chains.turns
            for cues in turn.cues + [[]] * (chains.width - len(turn.cues))
        ),
        len(names),
    )
    joins = _matrix(((owner[id(turn)], turn.joins) for turn in chains.turns), len(names))
    changes = prolog.call("speech_fitting", "changes")

    def loss(weights: Floats) -> tuple[float, Floats]:
        speaking, hearing = (options @ weights[:, :2]).T.reshape(2, -1, chains.width)
        value, *by_option, by_change = chains(speaking, hearing, joins @ weights[:, 2:])
        slopes = options.T @ np.stack(by_option).reshape(2, -1).T
        return value, np.hstack([slopes, joins.T @ by_change])

    sizes = np.column_stack([_size(options)] * 2 + [_size(joins)] * len(changes))
    return _lines(["speaker", "addressee", *changes], names, _minimised(loss, sizes))


def pronoun_lines(texts: Sequence[TextInstances]) -> list[str]:
    """The weights for I, you and we."""
    names, numbers = _numbered(texts)
    found = [
        (own, each) for text, own in zip(texts, numbers, strict=True) for each in text.pronouns
    ]
    options = _matrix(((own, cues) for own, each in found for cues in each.cues), len(names))
    pronouns = np.repeat(np.arange(len(found)), [len(each.right) for _, each in found])
    right = np.array([is_right for _, each in found for is_right in each.right])
    counts = np.array([each.count for _, each in found])

    def loss(weights: Floats) -> tuple[float, Floats]:
        odds = np.exp(np.clip(options @ weights[:, 0], -60, 60))
        total, wanted = np.bincount(pronouns, odds), np.bincount(pronouns, odds * right)
        slopes = counts[pronouns] * odds * (1 / total[pronouns] - right / wanted[pronouns])
        return float(counts @ np.log(total / wanted)), (options.T @ slopes)[:, None]

    return _lines(["pronoun"], names, _minimised(loss, _size(options)[:, None])) if found else []


def _numbered(texts: Sequence[TextInstances]) -> tuple[list[str], list[Mapping[float, int]]]:
    """All the cues' names, and for each text the place there of each of its own numbers."""
    names = sorted({name for text in texts for name in text.names})
    places = {name: place for place, name in enumerate(names)}
    return names, [{n: places[name] for n, name in enumerate(text.names)} for text in texts]


def _matrix(rows: Iterable[tuple[Mapping[float, int], Cues]], width: int) -> Any:
    listed = list(rows)
    columns = [places[number] for places, cues in listed for number in cues[::2]]
    amounts = np.fromiter(chain.from_iterable(cues[1::2] for _, cues in listed), np.float64)
    pointers = np.cumsum([0, *(len(cues) // 2 for _, cues in listed)])
    return sparse.csr_array((amounts, columns, pointers), shape=(len(listed), width))


def _size(matrix: Any) -> Floats:
    return np.asarray(matrix.power(2).sum(0), dtype=np.float64)


def _minimised(loss: Callable[[Floats], tuple[float, Floats]], sizes: Floats) -> Floats:
    """Each weight is scaled by its cue's size, so that L-BFGS converges sooner."""
    scale = (_PENALTY + 0.02 * sizes) ** -0.5

    def penalised(scaled: Floats) -> tuple[float, Floats]:
        weights = scaled.reshape(scale.shape) * scale
        value, slopes = loss(weights)
        value += _PENALTY * float((weights**2).sum()) / 2
        return value, ((slopes + _PENALTY * weights) * scale).ravel()

    start, options = np.zeros(scale.size), {"maxiter": _STEPS}
    found = optimize.minimize(penalised, start, jac=True, method="L-BFGS-B", options=options)
    return np.asarray(found.x.reshape(scale.shape) * scale, dtype=np.float64)


def _lines(contexts: Sequence[str], names: Sequence[str], weights: Floats) -> list[str]:
    return [
        f"{contexts[context]}\t{names[cue]}\t{weights[cue, context]:.3f}\n"
        for cue, context in np.argwhere(np.abs(weights) >= _SMALLEST_WEIGHT)
    ]
