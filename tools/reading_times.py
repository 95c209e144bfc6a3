"""Test whether each model's time of retrieval explains people's reading times at pronouns.

Usage: python tools/reading_times.py natural-stories.csv    (needs `pip install wordfreq`)

The file has `story`, `word` and `geometric_mean_ms`, in the order of reading.
docs/simulation-results.md has the method and the result.
"""

import csv
import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.stats import ttest_1samp

from anaphora.simulation.effects import usual_models
from anaphora.simulation.models import Model, expected_latency
from anaphora.support.tables import render

PRONOUNS = {"he", "him", "his", "she", "her", "it", "its", "they", "them", "their"}
REGIONS = {"pronoun": (0,), "next two words": (1, 2)}
PUNCTUATION = "'\".,;:!?()"

Vector = NDArray[np.float64]


class Story(NamedTuple):
    words: list[str]
    log_times: Vector


class Finding(NamedTuple):
    slope: float
    """The change in log reading time for one standard deviation of log retrieval time."""
    gain: float
    """The share of the baseline's squared error on held-out stories that it removes."""
    baseline_gain: float
    """The share of the variance on held-out stories that the baseline itself explains."""
    stories_better: int
    p: float
    """One-sided, by a t test over the held-out stories' gains."""


def read_stories(path: Path) -> list[Story]:
    rows = csv.DictReader(path.read_text("utf-8").splitlines())
    stories = [list(own) for _, own in groupby(rows, lambda row: row["story"])]
    return [
        Story([row["word"] for row in own], np.log([float(r["geometric_mean_ms"]) for r in own]))
        for own in stories
    ]


def retrieval_times(model: Model, story: Story) -> dict[int, float]:
    """By the place of each word that the model reads as a third-person pronoun."""
    contests = model.contests(" ".join(story.words))
    starts = accumulate((len(word) + 1 for word in story.words), initial=0)
    found = {
        place: contests[offset]
        for place, (word, start) in enumerate(zip(story.words, starts, strict=False))
        if word.strip(PUNCTUATION).lower() in PRONOUNS
        and (offset := start + len(word) - len(word.lstrip(PUNCTUATION))) in contests
        and 2 <= place < len(story.words) - 2
    }
    times = map(expected_latency, model.outcomes(list(found.values())))
    return dict(zip(found, times, strict=True))


def baseline(
    story: Story, place: int, region: Sequence[int], frequency: Callable[[str], float]
) -> Iterator[float]:
    """Position in the story and sentence; and the words of the region and the two before it."""
    ends = [i for i in range(place) if story.words[i].rstrip("'\")").endswith((".", "?", "!"))]
    in_sentence = place - max(ends, default=-1)
    yield from (place, np.log(place), np.log(in_sentence), in_sentence == 1)
    for word in story.words[place + region[0] - 2 : place + region[-1] + 1]:
        bare = word.strip(PUNCTUATION)
        yield from (len(bare), frequency(bare), word[-1] in PUNCTUATION)


def held_out_test(stories: Sequence[tuple[Vector, Vector, Vector]]) -> Finding:
    """Each story has its baseline's columns, its predictor and its log times.

    Stories differ in pace, so each is centred on its own means.
    """
    centred = [[part - part.mean(axis=0) for part in story] for story in stories]
    spread = np.concatenate([predictor for _, predictor, _ in centred]).std() or 1.0
    designs = [np.column_stack([known, predictor / spread]) for known, predictor, _ in centred]
    times = [own for _, _, own in centred]

    def weights(kept: Sequence[int], columns: int) -> Vector:
        design = np.vstack([designs[i][:, :columns] for i in kept])
        return np.asarray(np.linalg.lstsq(design, np.concatenate([times[i] for i in kept]))[0])

    def error(left_out: int, columns: int) -> float:
        fitted = weights([i for i in range(len(times)) if i != left_out], columns)
        return float(((designs[left_out][:, :columns] @ fitted - times[left_out]) ** 2).sum())

    width = designs[0].shape[1]
    without, with_it = (
        np.array([error(i, columns) for i in range(len(times))]) for columns in (width - 1, width)
    )
    gains = (without - with_it) / without
    return Finding(
        float(weights(range(len(times)), width)[-1]),
        float(1 - with_it.sum() / without.sum()),
        float(1 - without.sum() / sum(own @ own for own in times)),
        int((gains > 1e-12).sum()),
        float(ttest_1samp(gains, 0, alternative="greater").pvalue) if gains.std() > 1e-12 else 1.0,
    )


def model_rows(
    model: Model, stories: Sequence[Story], frequency: Callable[[str], float]
) -> Iterator[dict[str, object]]:
    retrievals = [retrieval_times(model, story) for story in stories]
    for name, region in REGIONS.items():
        found = held_out_test(
            [
                (
                    np.array([list(baseline(story, place, region, frequency)) for place in own]),
                    np.log(list(own.values())),
                    np.array([story.log_times[np.add(place, region)].mean() for place in own]),
                )
                for story, own in zip(stories, retrievals, strict=True)
                if own
            ]
        )
        yield {
            "model": model.name,
            "region": name,
            "pronouns": sum(map(len, retrievals)),
            "% the baseline explains": f"{100 * found.baseline_gain:.1f}",
            "% slower a SD": f"{100 * found.slope:.2f}",
            "% of error removed": f"{100 * found.gain:.2f}",
            "stories better": found.stories_better,
            "p": f"{found.p:.3f}",
        }


def main(path: Path) -> None:
    from wordfreq import zipf_frequency

    stories = read_stories(path)
    rows = [
        row
        for model in usual_models()
        for row in model_rows(model, stories, lambda word: zipf_frequency(word, "en"))
    ]
    print(render(rows, "markdown"), end="")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
