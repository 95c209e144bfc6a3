"""Resolving ordinary English, through spaCy and the real Prolog."""

import random
import re
import textwrap
from pathlib import Path

import pytest

from anaphora.engine import prolog
from anaphora.english.resolver import resolve, resolver_names
from anaphora.english.segments import Proposer
from anaphora.english.weights import Setup
from anaphora.errors import InputError

pytest.importorskip("spacy")

from anaphora.english.parsing import parser

# Model-written and model-labelled: [word|1] mentions referent 1, 1+2 is both, and - is nothing.
CASES = [
    line.split("\t")
    for line in (Path(__file__).parent / "pronouns.tsv").read_text().splitlines()[1:]
]
KNOWN_ERRORS = {"memory": ["will inherit", "will get"], "linker": ["will inherit", "will get"]}
MARKUP = re.compile(r"\[([^|\]]+)\|([^\]]+)\]")
STORY = (
    "A miller had a daughter. He told the king that she could spin gold.\n\n"
    '"I will test her," said the king, and he locked the girl\'s door. She wept; it was dark.'
)


def answers(text, **options):
    return [
        (pronoun.text, pronoun.antecedent and " ".join(pronoun.antecedent.text.split()))
        for pronoun in resolve(text, **options).pronouns
    ]


def cases():
    for resolver in KNOWN_ERRORS:
        for kind, marked in CASES:
            is_wrong = any(words in marked for words in KNOWN_ERRORS[resolver])
            marks = [pytest.mark.xfail(reason="a known error")] if is_wrong else []
            yield pytest.param(resolver, kind, marked, marks=marks)


@pytest.mark.parametrize(("resolver", "kind", "marked"), list(cases()))
def test_each_kind_of_pronoun(resolver, kind, marked):
    labels = {len(MARKUP.sub(r"\1", marked[: m.end()])): m[2] for m in MARKUP.finditer(marked)}
    found = {}
    for pronoun in resolve(MARKUP.sub(r"\1", marked), resolver).pronouns:
        parts = pronoun.members or filter(None, [pronoun.antecedent])
        found[pronoun.end] = "+".join(sorted(labels.get(p.head[1], "?") for p in parts)) or "-"
    checked = found.keys() & labels.keys()
    assert checked
    assert {end: found[end] for end in checked} == {end: labels[end] for end in checked}


@pytest.mark.parametrize("resolver", ["linker", "memory", "recency", "thompson", "act-r"])
def test_cues_add_up_to_the_score(resolver):
    assert resolver in resolver_names()
    pronouns = resolve(STORY, resolver).pronouns
    choices = [choice for pronoun in pronouns for choice in (pronoun, *pronoun.runners_up)]
    assert len(choices) > len(pronouns) > 4
    for choice in choices:
        assert sum(cue.contribution for cue in choice.cues) == pytest.approx(choice.score)


def test_confidences_are_probabilities_and_the_answer_leads():
    for pronoun in resolve(STORY).pronouns:
        others = [candidate.confidence for candidate in pronoun.runners_up]
        assert all(0 <= other <= pronoun.confidence for other in others)
        assert pronoun.confidence + sum(others) <= 1 + 1e-6


@pytest.mark.parametrize(
    "variant",
    [
        STORY.replace("\n", "\r\n"),
        "\n\n".join(textwrap.fill(paragraph, 20) for paragraph in STORY.split("\n\n")),
        STORY.replace('"I', "“I").replace('," ', ",” ").replace("'", "’"),
        STORY.replace(".", " .").replace(",", " ,").replace('"', ' " ').replace("'s", " 's"),
        "\n\n  " + STORY.replace(" ", "\xa0", 3) + "\n",
    ],
)
def test_typography_changes_no_answer(variant):
    assert answers(variant) == answers(STORY)


def test_a_parsed_doc_gives_the_same_answers():
    text = "Lena lost her ticket. Omar found it, and he gave it to her."
    assert answers(parser.pipeline()(text)) == answers(text)


def test_a_doc_without_a_parse_is_refused():
    with pytest.raises(InputError, match="no parse"):
        resolve(parser.pipeline().make_doc("She left."))


def test_names_join_their_entity_and_namesakes_stay_apart():
    text = "Dr. Paul Reyes met Mrs. Reyes. An old man bowed to a young man. Paul saw the old man."
    mentions = [[mention.text for mention in e.mentions] for e in resolve(text).entities]
    assert mentions == [
        ["Dr. Paul Reyes", "Paul"],
        ["Mrs. Reyes"],
        ["An old man", "the old man"],
        ["a young man"],
    ]


def test_a_wife_is_not_her_husband_under_his_rank():
    names = [entity.name for entity in resolve("Mrs. Orr poured the tea for General Orr.").entities]
    assert names == ["Mrs. Orr", "the tea", "General Orr"]


@pytest.mark.parametrize(
    ("text", "referent"),
    [
        ("A charcoal-burner had three sons, and he loved them.", "A charcoal-burner"),
        ("The Count rode home. He was tired.", "The Count"),
        ("The Wind woke early. The Wind blew hard, until he was out of breath.", "The Wind"),
        ("The she-wolf lay down. She was tired.", "The she-wolf"),
    ],
)
def test_who_is_somebody(text, referent):
    assert resolve(text).pronouns[0].antecedent.text == referent


def test_a_character_is_found_again_but_a_thing_has_faded():
    filler = "The rain fell on the hills and the wind blew. " * 700
    document = resolve(f"Ada Quill lit a lamp. {filler}Ada lit the lamp. She smiled.")
    sizes = {entity.name: len(entity.mentions) for entity in document.entities}
    assert (sizes["Ada Quill"], sizes["a lamp"], sizes["the lamp"]) == (3, 1, 1)


def test_an_occupation_favours_no_gender():
    def confidence(noun, pronoun):
        return (
            resolve(f"The {noun} met a pilot. {pronoun} smiled.", "memory").pronouns[0].confidence
        )

    for noun in ("nurse", "mechanic"):
        assert confidence(noun, "He") == pytest.approx(confidence(noun, "She"))


def test_a_pronoun_teaches_its_entity_a_gender():
    assert resolve("The surgeon washed her hands.").entities[0].gender == "female"


def test_event_memory_answers_goals_after_reading():
    document = resolve("Lena lost her ticket.")
    entity = prolog.call("../english/discourse/text_events", "referent", 3)
    assert prolog.call("../english/discourse/entities", "entity_name", entity) == "Lena"
    assert prolog.call("../english/discourse/entities", "possession", "ticket") == entity
    assert document.sentences == ((0, 21),)


def test_a_scorer_is_one_more_cue(tmp_path, monkeypatch):
    weights = tmp_path / "weights.tsv"
    weights.write_text("all\tencoder_pooled\t2\n")

    def favouring(name):
        def links(segment):
            ids = {mention.text: tick for tick, mention in segment.mentions.items()}
            return {"pairs": [(ids["He"], [ids[name]], [1.0], [1.0])]}

        proposer = Proposer()
        proposer.links = links
        monkeypatch.setattr(Setup, "new_proposer", lambda _: proposer)
        return answers("Tom met Bill. He left.", weights=weights)

    assert (favouring("Tom"), favouring("Bill")) == ([("He", "Tom")], [("He", "Bill")])


def test_a_resolver_in_a_file(tmp_path):
    file = tmp_path / "first.pl"
    file.write_text(
        ":- module(first_mentioned, []).\n"
        "resolve(_, _, [choice{entity:1, score:1, reasons:[reason(first, '', 1)]}]).\n"
    )
    assert answers("Tom met Ann. She left.", resolver=str(file)) == [("She", "Tom")]


def test_bad_choices_get_one_line(tmp_path):
    with pytest.raises(InputError, match=r"not a resolver.*memory"):
        resolve("She left.", "oracle")
    weights = tmp_path / "weights.tsv"
    weights.write_text("all\tnobody\t1\nhalt.\n")
    with pytest.raises(InputError, match=r"weights\.tsv:2: expected"):
        resolve("She left.", weights=weights)


def test_any_text_is_read_and_offsets_hold():
    pieces = [
        *STORY.split(),
        *["\n\n", "“", "”", "'", "--", "-", "😀", "e\u0301", "thou", "themselves", "and", "(", ";"],
        *["true", "null", "[]", "\\", "_", "Mr.", "it", "they", "you", "12", "\t"],
    ]
    chance = random.Random(7)
    texts = ["", " \n", "x" * 9000, "Tom and " * 400 + "Ann saw their dog."]
    texts += [" ".join(chance.choices(pieces, k=chance.randrange(60))) for _ in range(120)]
    for text in texts:
        document = resolve(text)
        spans = [*document.pronouns, *(m for entity in document.entities for m in entity.mentions)]
        assert all(span.text and text[span.start : span.end] == span.text for span in spans)
        assert not any(p.antecedent and p.antecedent.is_pronoun for p in document.pronouns)
