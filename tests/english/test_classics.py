"""The classic resolvers, on the kinds of example that their papers use."""

import pytest

from anaphora.english.resolver import resolve
from anaphora.evaluation.assessment import load_gold

pytest.importorskip("spacy", reason="the text extra is not installed")

CLASSICS = ["hobbs", "brown", "mitkov", "carter", "lappin-leass"]
DEALERSHIP = "John saw a beautiful car at the dealership. He showed it to Bob. He bought it."


def answers(text, resolver, **options):
    pronouns = resolve(text, resolver, options=options).pronouns
    return [word.antecedent and word.antecedent.text for word in pronouns]


def last(text, resolver):
    return resolve(text, resolver).pronouns[-1]


def cues(choice):
    return {cue.name: cue.contribution for cue in choice.cues}


@pytest.mark.parametrize("resolver", CLASSICS)
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mary met John. She smiled.", ["Mary"]),
        ("The girls met a farmer. They smiled.", ["The girls"]),
        ("John's father likes him.", ["John"]),
        ("Peter said that Bill had hurt himself.", ["Bill"]),
        ("John and Mary washed themselves.", ["John and Mary"]),
        ("Before she left, Maria locked the door.", ["Maria"]),
        ("The door was open. It seems that nobody came.", [None]),
        ("He left.", [None]),
    ],
)
def test_the_shared_constraints(resolver, text, expected):
    assert answers(text, resolver) == expected


@pytest.mark.parametrize(
    ("text", "antecedent", "step"),
    [
        ("John's father likes him.", "John", "step 3"),
        ("The friend of the king met Bill. He smiled.", "The friend of the king", "step 4"),
        ("The daughter of the king met Bill. He smiled.", "Bill", "step 4"),  # breadth first
        ("Mr. Smith saw a driver in his truck.", "a driver", "step 6"),
        ("Mr. Smith saw a driver of his truck.", "Mr. Smith", "step 7"),
        ("Before she left, Maria locked the door.", "Maria", "step 8"),
        ("The king called the miller and thanked him.", "the miller", "step 7"),
        ("Tom thinks that Bill said that he won.", "Bill", "step 7"),
    ],
)
def test_hobbs(text, antecedent, step):
    word = last(text, "hobbs")
    assert (word.antecedent.text, word.cues[0].name) == (antecedent, step)


def test_brown_takes_the_nearest_that_agrees():
    assert answers(DEALERSHIP, "brown") == ["John", "the dealership", "Bob", "the dealership"]


def test_mitkov_immediate_reference():
    word = last("To turn on the printer, press the button and hold it down.", "mitkov")
    assert word.antecedent.text == "the button"
    assert cues(word) == {"immediate reference": 2, "referential distance": 2}


def test_mitkov_collocation():
    word = last("Press the key down and turn the volume up. Press it again.", "mitkov")
    assert (word.antecedent.text, cues(word)["collocation"]) == ("the key", 2)


def test_mitkov_counts_repeats_headings_and_indicating_verbs():
    text = "The kettle\n\nThe kettle is new. Check the kettle with a cloth. It weighs little."
    word = last(text, "mitkov")
    assert cues(word) == {
        "indicating verb": 1,
        "reiteration": 1,
        "section heading": 1,
        "referential distance": 1,
    }
    assert cues(word.runners_up[0]) == {
        "definiteness": -1,
        "prepositional phrase": -1,
        "referential distance": 1,
    }


def test_mitkov_looks_two_sentences_back():
    assert answers("Mary sang. Rain fell. She left.", "mitkov") == ["Mary"]
    assert answers("Mary sang. Rain fell. Night came. She left.", "mitkov") == [None]


def test_lappin_and_leass_weights():
    words = resolve(DEALERSHIP, "lappin-leass").pronouns
    assert [word.antecedent.text for word in words] == ["John", "a beautiful car"] * 2
    subject, direct, indirect = 100 + 80 + 80 + 50, 100 + 50 + 80 + 50, 100 + 40 + 80 + 50
    assert [word.score for word in words] == [
        subject / 2 + 35,
        direct / 2 + 35,
        subject / 4 + subject / 2 + 35,
        direct / 4 + direct / 2 + 35,
    ]
    assert words[2].runners_up[0].score == indirect / 2


def test_lappin_and_leass_rarer_factors():
    assert cues(last("Before she left, Maria sang.", "lappin-leass"))["cataphora"] == -175
    assert cues(last("There was a king. He sang.", "lappin-leass"))["existential"] == 35
    assert "non-adverbial" not in cues(last("In the garden, Tom sang. It was big.", "lappin-leass"))
    assert "head noun" not in cues(last("The king's daughter sang. He smiled.", "lappin-leass"))


def test_carter_keeps_an_actor_and_a_discourse_focus():
    words = resolve("The girls bought some apples. They ate them.", "carter").pronouns
    assert [(word.antecedent.text, word.cues[0].name) for word in words] == [
        ("The girls", "actor focus"),
        ("some apples", "discourse focus"),
    ]


def test_carter_puts_the_better_reading_before_the_focus():
    word = last("Tom showed the guests some pictures. Ann thanked them.", "carter")
    assert word.antecedent.text == "the guests"
    assert set(cues(word.runners_up[0])) == {"discourse focus", "preference"}


@pytest.mark.parametrize("resolver", CLASSICS)
def test_a_tale_is_read_alike_twice_and_every_answer_is_explained(resolver):
    text = load_gold("rumpelstiltskin")[0].text
    first = resolve(text, resolver).pronouns
    resolve(DEALERSHIP, resolver)
    assert resolve(text, resolver).pronouns == first
    answered = [word for word in first if word.antecedent]
    assert len(answered) > 60
    for word in answered:
        assert word.cues
        assert word.score == pytest.approx(sum(cue.contribution for cue in word.cues))
        assert not word.antecedent.is_pronoun


@pytest.mark.parametrize("resolver", ["recency", "hobbs"])
def test_a_distant_faint_antecedent_may_go_unresolved(resolver):
    near = "The queen sang. She smiled."
    far = "The queen sang. " + "The rain fell on the roof of the old house all night. " * 12
    far += "She smiled."
    assert answers(near, resolver, faintest=0.8) == ["The queen"]
    word = resolve(far, resolver, options={"faintest": 0.8}).pronouns[-1]
    assert (word.antecedent, word.cues[0].name) == (None, "too faint")
    assert word.runners_up[0].antecedent.text == "The queen"
    assert answers(far, resolver) == ["The queen"]
