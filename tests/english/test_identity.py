"""Who is who: names grouped on the whole text, and descriptions joined to their entities."""

import re
from itertools import combinations
from pathlib import Path

import pytest

from anaphora.english.resolver import resolve
from anaphora.english.text_memory import TextMemory
from anaphora.evaluation.novels import entities_at

pytest.importorskip("spacy")

# Model-written and model-labelled: mentions with one number are one entity, and no others are.
CASES = [
    line.split("\t") for line in (Path(__file__).parent / "chains.tsv").read_text().splitlines()[1:]
]
MARKUP = re.compile(r"\[([^|\]]+)\|([^\]]+)\]")
KNOWN_ERRORS = {"memory": [], "linker": ["soprano"]}
RESOLVERS = ["memory", "linker"]


def cases():
    for resolver in RESOLVERS:
        for kind, marked in CASES:
            if resolver == "linker" or kind != "linked description":
                is_wrong = any(words in marked for words in KNOWN_ERRORS[resolver])
                marks = [pytest.mark.xfail(reason="a known error")] if is_wrong else []
                yield pytest.param(resolver, marked, marks=marks)


def entity_of(document, words):
    [id] = entities_at(document, [document.text.index(words) + len(words) - 1])
    return document.entities[id]


@pytest.mark.parametrize(("resolver", "marked"), list(cases()))
def test_each_kind_of_chain(resolver, marked):
    labels = {len(MARKUP.sub(r"\1", marked[: m.end()])) - 1: m[2] for m in MARKUP.finditer(marked)}
    found = entities_at(resolve(MARKUP.sub(r"\1", marked), resolver), list(labels))
    assert None not in found
    for (one, label), (other, its) in combinations(zip(found, labels.values(), strict=True), 2):
        assert (one == other) == (label == its)


@pytest.mark.parametrize("resolver", RESOLVERS)
def test_the_whole_text_gives_a_name_its_gender(resolver):
    text = "Jo came in. " + "Jo shook his head. He wiped his boots. " * 8
    assert entity_of(resolve(text, resolver), "Jo").gender == "male"


@pytest.mark.parametrize("resolver", RESOLVERS)
def test_a_place_is_nobody(resolver):
    text = "Uppercross was quiet. He lived at Uppercross, and he died at Uppercross in June."
    document = resolve(text, resolver)
    assert [entity_of(document, name).sort for name in ("Uppercross", "June")] == ["thing"] * 2
    assert entity_of(document, "Uppercross").id not in [p.entity for p in document.pronouns]


def test_a_narrator_has_one_name_for_each_man():
    page = "Mr. Emery read the paper. " + "The rain fell on the hills. " * 20 + "George slept. "
    document = resolve("George Emery was twenty. " + page * 8)
    assert entity_of(document, "George Emery") == entity_of(document, ". George")
    assert entity_of(document, "George Emery") != entity_of(document, "Mr. Emery")


def test_a_shared_name_is_settled_at_each_mention():
    opening = "Anne Elliot was the younger. Years before, Elizabeth Elliot had been a beauty. "
    text = opening + "Anne read. " * 12 + "Elizabeth sewed. " * 3 + "Anne slept. " * 40
    text += 'Miss Elliot ordered the carriage.\n\n"Wake up, Miss Elliot," said the maid to Anne.'
    document = resolve(text, "memory")
    assert entity_of(document, ". Miss Elliot").name == "Elizabeth"
    assert entity_of(document, ", Miss Elliot").name == "Anne"


def test_a_narrators_description_belongs_to_the_name_that_it_answers_to():
    talk = '"Will you stay, Mr. Vyse?"\n\nThe curate shook his head.\n\nThe rain fell.\n\n'
    document = resolve(talk * 4, "memory")
    assert entity_of(document, "The curate") == entity_of(document, "Mr. Vyse")


def test_a_character_answers_to_his_other_name():
    talk = '"Will you stay, Mr. Vyse?"\n\nCecil shook his head.\n\nThe rain fell.\n\n'
    document = resolve(talk * 4)
    assert entity_of(document, "Mr. Vyse") == entity_of(document, "Cecil")
    document = resolve(talk)
    assert entity_of(document, "Mr. Vyse") != entity_of(document, "Cecil")


def test_a_text_that_goes_on_keeps_its_characters():
    memory = TextMemory("memory")
    memory.read("Anne came in.")
    memory.read("Anne Elliot sat down. Mr. Elliot bowed.")
    memory.read("Miss Elliot smiled.")
    found = memory.query("refers(_, _, Words, Instance)")
    assert len({row["Instance"] for row in found if row["Words"] != "Mr. Elliot"}) == 1
    assert len({row["Instance"] for row in found}) == 2
