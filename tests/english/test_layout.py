"""A text gives the same answers however it was saved, with offsets that fit the file."""

import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import anaphora
from anaphora.english.parsing.layout import paragraph_starts

PARAGRAPHS = [
    "Mary Smith walked into the garden with her brother. He carried a basket, and it was heavy.",
    '"You are lucky," she said to John. "My boxes are still at the station."',
    '"I know," said he. He put the basket on the grass and opened it with his knife.',
    "The gardeners stopped their work. They watched the girl, and she waved to them.",
    "John ate an apple. His sister didn't want one, so he ate hers as well.",
]
CLEAN = "\n\n".join(PARAGRAPHS)
WRAPPED = "\n\n".join(textwrap.fill(paragraph, 30) for paragraph in PARAGRAPHS)


def answers(text):
    return [
        (pronoun.text.lower(), pronoun.antecedent and pronoun.antecedent.text.lower().split())
        for pronoun in anaphora.resolve(text).pronouns
    ]


@pytest.mark.parametrize(
    "saved",
    [
        WRAPPED,
        WRAPPED.replace("\n", "\r\n"),
        WRAPPED.replace("\n", "\r\r\n"),
        WRAPPED.replace("\n", "\n\n"),
        "\n".join(PARAGRAPHS),
        "\n".join(f"    {paragraph}" for paragraph in PARAGRAPHS),
        CLEAN.replace("'", "’").replace('\n"', "\n“").replace(' "', " “").replace('"', "”"),
        "A Day Out\n\n" + CLEAN,
        CLEAN.replace("John", "\x1b[01;31m\x1b[KJohn\x1b[m\x1b[K").replace(
            "He ", "\x1b[1mHe\x1b[0m "
        ),
    ],
    ids=[
        "wrapped",
        "crlf",
        "crcrlf",
        "double-spaced",
        "lines",
        "indented",
        "curly",
        "title",
        "coloured",
    ],
)
def test_the_same_answers(saved):
    assert answers(saved) == answers(CLEAN)


@pytest.mark.parametrize(
    "text",
    [
        "Anne met Charles. She gave him the book. Mr. Jones saw us.",
        '"Thou art late," said the miller to Mr. Cotter. Grospierre laughed, and he sat down.',
    ],
)
def test_capitals(text):
    assert answers(text.upper()) == answers(text)


def test_one_sentence_a_line_is_one_paragraph():
    assert paragraph_starts("A man came.\nHe sat.\nHe ate.\nHe slept.\n") == [0]


def test_headings_and_lists_are_not_double_spacing():
    text = "\n\n".join(["Early life", "Career", "Awards", "Family", " ".join(PARAGRAPHS[:3])])
    assert len(paragraph_starts(text)) == 5


def test_said_i_is_a_pronoun():
    assert [word for word, _ in answers('"Go," said I. The book by I. Newton fell.')] == ["i"]


PIECES = [*" \n\r\t\"'“”—.,😀é\u0301İ\ufeff\xa0", "Anna", "HE", "her", "thou", " dog ", " saw "]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_offsets_fit_any_text(text):
    document = anaphora.resolve(text)
    mentions = [mention for entity in document.entities for mention in entity.mentions]
    for words in [*document.pronouns, *mentions]:
        assert text[words.start : words.end] == words.text != ""
    assert all(pronoun.text.lower() in "he her thou" for pronoun in document.pronouns)
