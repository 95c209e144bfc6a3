"""However wrong the parse, a text is resolved and rewritten to its end."""

import random
from dataclasses import replace

import pytest

from anaphora.english.parsing.parser import parse
from anaphora.english.resolver import resolve
from anaphora.english.rewriting.replacements import replacements

TEXT = (
    "Ann Lee and Bob Stone met the mayor's son, Karl. They thanked him, and he's glad. "
    "“Give her the keys,” said Mr. Stone, who had lost his own. She sent them back."
)
TAGS = ["NN", "NNS", "NNP", "NNPS", "JJ", "VBD", "CC", "DT", "CD", "PRP", "PRP$", "IN"]
RELATIONS = ["nsubj", "dobj", "pobj", "poss", "cc", "conj", "compound", "appos", "attr", "det"]


def check(sentences):
    document = resolve(TEXT, "memory", sentences=sentences)
    words = [pronoun.text for pronoun in document.pronouns]
    assert words == ["They", "him", "he", "her", "his", "She", "them"]
    assert len(list(replacements(document, sentences, 0))) == len(words)


def test_a_name_that_is_parsed_as_a_conjunction():
    first, *others = parse(TEXT)
    joint, name = first.words.index("and"), first.words.index("Karl")
    first.relations[joint], first.relations[name] = "dep", "cc"
    first.heads[name] = first.heads[joint]
    check([first, *others])


@pytest.mark.parametrize("seed", range(3))
def test_random_tags_and_relations(seed):
    chance, parsed = random.Random(seed), list(parse(TEXT))

    def spoilt(column, values):
        return [chance.choice(values) if chance.random() < 0.2 else own for own in column]

    for _ in range(30):
        check(
            [
                replace(
                    each, tags=spoilt(each.tags, TAGS), relations=spoilt(each.relations, RELATIONS)
                )
                for each in parsed
            ]
        )
