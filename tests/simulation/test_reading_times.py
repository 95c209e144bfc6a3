"""tools/reading_times.py finds an effect that is there, and none that is not."""

import runpy

import numpy as np
import pytest
from thesis_data import TESTS

from anaphora.simulation.models import Model

pytest.importorskip("scipy", reason="the text extra is not installed")
TOOL = runpy.run_path(str(TESTS.parent / "tools" / "reading_times.py"))


def stories(own_effect):
    """The predictor goes with word length, which slows reading in any case."""
    random = np.random.default_rng(0)
    for pace in range(10):
        length, own, noise = random.normal(size=(3, 80))
        yield length[:, None], length + own, pace + length + own_effect * own + noise


def test_a_planted_effect_is_found():
    found = TOOL["held_out_test"](list(stories(0.5)))
    assert found.p < 0.01
    assert found.slope == pytest.approx(0.5 * 2**0.5, rel=0.2)


def test_an_effect_that_the_baseline_explains_is_not():
    found = TOOL["held_out_test"](list(stories(0)))
    assert (found.p > 0.05, found.gain < 0.005) == (True, True)


def test_times_are_given_to_the_right_words():
    words = ["The", "king", "sat.", "He", "saw", "the", "old", "queen."]
    story = TOOL["Story"](words, np.zeros(len(words)))
    assert list(TOOL["retrieval_times"](Model.of("thompson"), story)) == [3]
