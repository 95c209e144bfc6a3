"""The cues that structures offer a resolver when asked."""

from pathlib import Path

import pytest

pytest.importorskip("spacy")

from anaphora.english.resolver import resolve

HARLEY = "My neighbours have a monster Harley 1200."
HEIR = "The son that builds the best masterpiece will inherit his house."


def last_pronoun(text, structures, resolver="memory"):
    return resolve(text, resolver, options={"structures": structures}).pronouns[-1]


@pytest.mark.parametrize(
    ("text", "antecedent", "cue", "structure"),
    [
        (f"A father had three sons. He loved them all. {HEIR}", "father", "kinship", "graph"),
        (f"A man had three sons. A carpenter came to visit. {HEIR}", "man", "kinship", "graph"),
        (
            "The widow had a niece. The landlady was rich. The niece would inherit her farm.",
            "widow",
            "kinship",
            "graph",
        ),
        ("John had a son named Bob. His son is an excellent skier.", "John", "possession", "graph"),
        (
            f"{HARLEY} They are really huge but gas efficient bikes.",
            "Harley",
            "predicate type",
            "hierarchy",
        ),
        (
            "My uncles keep a beagle. They are friendly dogs.",
            "beagle",
            "predicate type",
            "hierarchy",
        ),
    ],
)
def test_a_cue_decides_and_explains(text, antecedent, cue, structure):
    pronoun = last_pronoun(text, ["all"])
    assert antecedent in pronoun.antecedent.text
    assert cue in [each.name for each in pronoun.cues]
    assert sum(each.contribution for each in pronoun.cues) == pytest.approx(pronoun.score, abs=0.01)
    others = [name for name in ("graph", "hierarchy", "timeline", "logic") if name != structure]
    assert cue not in [each.name for each in last_pronoun(text, others).cues]


def test_the_cues_are_off_by_default_and_leave_other_predicates_alone():
    start = f"{HARLEY} They are really "
    by_default = resolve(f"{start}fast bikes.").pronouns[-1]
    assert "predicate type" not in [cue.name for cue in by_default.cues]
    assert "Harley" in last_pronoun(f"{start}fast bikes.", ["all"]).antecedent.text
    assert "neighbours" in last_pronoun(f"{start}nice people.", ["all"]).antecedent.text


@pytest.mark.parametrize("resolver", ["memory", "linker"])
def test_a_structure_of_ones_own_offers_a_cue(resolver):
    example = str(Path(__file__).parents[2] / "examples" / "whereabouts.pl")
    text = "Ann saw a cottage behind a hedge. She ran into it."
    assert "whereabouts" in [each.name for each in last_pronoun(text, [example], resolver).cues]
    assert "whereabouts" not in [each.name for each in last_pronoun(text, ["all"], resolver).cues]
