"""MUC, B³ and CEAF, against a published example and an independent scorer."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scorch import scores

from anaphora.english.documents import Entity, Mention
from anaphora.evaluation.bootstrap import estimate
from anaphora.evaluation.chains import chain_counts, chain_scores, mean_f1
from anaphora.gold import read_columns

ORACLES = {"muc": scores.muc, "b_cubed": scores.b_cubed, "ceaf_e": scores.ceaf_e}


def figures(counts):
    recall, precision = counts.recalled / counts.in_key, counts.precise / counts.in_response
    return recall, precision, estimate([counts], mean_f1).value


def test_the_example_of_pradhan_and_others():
    counts = chain_counts(["abc", "defg"], ["ab", "cd", "fghi"])
    assert {metric: figures(own)[:2] for metric, own in counts.items()} == {
        "muc": pytest.approx((0.4, 0.4)),
        "b_cubed": pytest.approx((0.42, 0.5), abs=0.005),
        "ceaf_e": pytest.approx((0.65, 0.43), abs=0.005),
    }


def chains_of(labels):
    groups = [{mention for mention, own in labels.items() if own == label} for label in range(5)]
    return [group for group in groups if len(group) > 1]


groupings = st.dictionaries(st.integers(0, 15), st.integers(0, 4), min_size=6).map(chains_of)


@given(groupings, groupings)
def test_they_agree_with_scorch(key, response):
    for metric, counts in chain_counts(key, response).items():
        assert figures(counts) == pytest.approx(ORACLES[metric](key, response))


def test_a_chain_of_one_mention_does_not_count():
    assert chain_counts(["ab", "c"], ["ab", "d"]) == chain_counts(["ab"], ["ab"])


def test_with_a_gold_parse_mentions_also_match_by_their_heads():
    rows = ["Men 4 (1", "of 3 _", "Kent 1 1)", "lost 0 _", "their 6 (1)", "way 4 _"]
    lines = [
        f"{number}\t{form}\t_\t_\t_\t_\t{head}\t_\t_\t{'_' if mark == '_' else f'Entity={mark}'}"
        for number, (form, head, mark) in enumerate(map(str.split, rows), 1)
    ]
    (gold,) = read_columns("\n".join(lines), "key")

    def links_found(span, head):
        mentions = Mention("", *span, head, "bare"), Mention("their", 17, 22, (17, 22), "they")
        found = chain_scores(gold, [Entity(0, "", "", "", "", mentions)])
        return found["exact"]["muc"].recalled, found["head"]["muc"].recalled

    assert links_found((0, 3), head=(0, 3)) == (0, 1)
    assert links_found((0, 11), head=(7, 11)) == (1, 0)
