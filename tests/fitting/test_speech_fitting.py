"""Fitting the weights of speech."""

import itertools

import pytest

pytest.importorskip("spacy")

import numpy as np

from anaphora.engine import prolog
from anaphora.errors import InputError
from anaphora.fitting.speech.chains import _DOUBT, Chains
from anaphora.fitting.speech.gold import read_speech
from anaphora.fitting.speech.instances import TurnInstance
from anaphora.fitting.speech.weights import fit_speech

CHANGES = {
    ("heard", "spoke"): "reply",
    ("spoke", "heard"): "repeat",
    ("spoke", "new"): "turn_away",
    ("heard", "new"): "pass_on",
    ("new", "spoke"): "cut_in",
    ("new", "heard"): "second",
}


def enumerated_loss(turns, speaking, hearing, changing):
    """The oracle: every reading of one conversation, one by one."""
    names = prolog.call("speech_fitting", "changes")
    states = [
        [(s, a) for s, a in itertools.product(range(len(t.entities)), repeat=2) if s != a or s == 0]
        for t in turns
    ]
    total = right = 0.0
    for reading in itertools.product(*states):
        score, agreement, last = 0.0, 1.0, {}
        for n, (turn, (s, a)) in enumerate(zip(turns, reading, strict=True)):
            people = turn.entities[s], turn.entities[a]
            change = CHANGES.get(tuple(last.get(who, "new") for who in people))
            score += speaking[n, s] + hearing[n, a]
            score += changing[n, names.index(change)] if change else 0
            agreement *= max(turn.speaks[s], _DOUBT) * max(turn.hears[a], _DOUBT)
            last = {who: role for who, role in zip(people, ("spoke", "heard"), strict=True) if who}
        total, right = total + np.exp(score), right + agreement * np.exp(score)
    return np.log(total / right)


def test_the_likelihood_and_its_slopes_are_those_of_all_readings():
    random = np.random.default_rng(1)
    turns = [
        TurnInstance(ids, [], [True] * 4, [n == right for n in range(4)], [True] * 4, [])
        for ids, right in (([0, 5, 7, 9], 1), ([0, 7, 5, 2], 1), ([0, 9, 2, 5], 3))
    ]
    scores = [random.normal(size=(3, width)) for width in (4, 4, 6)]
    loss, *slopes = Chains([turns])(*scores)
    assert loss == pytest.approx(enumerated_loss(turns, *scores))
    steps = [1e-6 * random.normal(size=each.shape) for each in scores]
    moved = enumerated_loss(turns, *map(np.add, scores, steps))
    expected = sum((slope * step).sum() for slope, step in zip(slopes, steps, strict=True))
    assert moved - loss == pytest.approx(expected, rel=1e-3)


def write_corpus(folder, second_speaker):
    """Texts in which a tagged quotation is followed by one with no tag."""
    for number, (one, other) in enumerate(itertools.permutations(["Tom", "Anne", "Mary"], 2)):
        sentences = [
            f"{one}/(0) met {other}/(1) .",
            f"“ It is late , ” said {one}/(0) , and sat down .",
            "The clock struck .",
            "“ It is dark . ”",
        ]
        lines = [f"#begin document (d{number}); part 0"]
        for sentence in sentences:
            tokens = (token.partition("/") for token in sentence.split())
            lines += [*(f"d\t0\t0\t{word}\t{mark or '-'}" for word, _, mark in tokens), ""]
        (folder / f"d{number}.conll").write_text("\n".join([*lines, "#end document\n"]), "utf-8")
        second = f"{(one, other)[second_speaker]}-{second_speaker}"
        rows = ["QUOTE\tQ1\t1\t0\t1\t5\t", "QUOTE\tQ2\t3\t0\t3\t5\t", f"ATTRIB\tQ1\t{one}-0"]
        (folder / f"d{number}.ann").write_text("\n".join([*rows, f"ATTRIB\tQ2\t{second}"]))


@pytest.mark.parametrize(("second_speaker", "sign"), [(0, 1), (1, -1)])
def test_the_fit_learns_whether_speakers_take_turns(tmp_path, second_speaker, sign):
    write_corpus(tmp_path, second_speaker)
    texts = list(read_speech([tmp_path]))
    first = texts[0]
    spoken = [first.text[slice(*turn.span)] for turn in first.turns]
    assert spoken == ["“It is late,”", "“It is dark.”"]
    lines = fit_speech(texts, "memory", lambda _: None).splitlines()
    weights = {(context, cue): float(weight) for context, cue, weight in map(str.split, lines)}
    assert sign * (weights["repeat", "always"] - weights["reply", "always"]) > 0


def test_gold_without_speakers_is_refused():
    with pytest.raises(InputError, match="no speakers"):
        fit_speech([], "memory", lambda _: None)
