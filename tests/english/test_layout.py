"""A text gives the same answers however it was saved, with offsets that fit the file."""

import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import anaphora
from anaphora.english.parsing import parser
from anaphora.english.parsing.layout import paragraph_starts
from anaphora.english.parsing.parser import parse, plain_words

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
        (each.text.lower(), each.antecedent and plain_words(each.antecedent.text).lower())
        for each in anaphora.resolve(text).pronouns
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
        "\n".join(textwrap.fill(paragraph, 30, initial_indent="   ") for paragraph in PARAGRAPHS),
        textwrap.indent(WRAPPED, "> > ", lambda _: True),
        WRAPPED.replace("basket", "bas-\nket").replace("with", "wi\xad\nth"),
        CLEAN.replace("brother.", "brother.[12]").replace("knife", "knife²").replace("k. ", "k.3 "),
        CLEAN.replace(" walked", " 👩🏽‍🌾 walked").replace("work.", "work ❤️. :)\ud83d"),
        CLEAN.replace("heavy", "heavy (https://a.it/her)").replace("work", "work in ~/it/his"),
        "She wrote it.\n*** START OF THE PROJECT GUTENBERG EBOOK A DAY ***\n\n"
        f"{CLEAN}\n\n*** END OF THE PROJECT GUTENBERG EBOOK A DAY ***\nYou may copy it.",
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
        "indentation-only",
        "mail",
        "hyphenated",
        "footnotes",
        "emoji",
        "addresses",
        "gutenberg",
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


def test_a_list_of_short_items_is_not_double_spacing():
    assert len(paragraph_starts("Notes\n\nAnna came home at noon.\n\ntea\n\njam\n\nTo do")) == 5
    assert len(paragraph_starts("Bread\n\nMilk\n\nEggs\n\nTea\n\nJam")) == 5


def test_indentation_alone_marks_paragraphs():
    text = "\n".join(textwrap.fill(paragraph, 30, initial_indent="\t") for paragraph in PARAGRAPHS)
    assert len(paragraph_starts(text)) == len(PARAGRAPHS)


@pytest.mark.parametrize(
    ("saved", "words"),
    [
        ("well-\nknown", "well-known"),
        ("some-\nthing", "something"),
        ("sister-in-\nlaw", "sister-in-law"),
        ("car-\r\n  pets", "carpets"),
        ("Anglo-\nSaxon", "Anglo-Saxon"),
        ("and/or 1/2/2020 at 3.5 km/h", "and/or 1/2/2020 at 3.5 km/h"),
    ],
)
def test_plain_words(saved, words):
    assert plain_words(saved) == words


@pytest.mark.parametrize(
    "name", ["{customer}", "{{ user.name }}", "[PERSON_1]", "<NAME>", "user_7"]
)
def test_a_placeholder_is_one_name(name):
    (sentence,) = parse(f"Then {name}'s dog barked.")
    assert (sentence.words[1], sentence.tags[1]) == (name, "NNP")


def test_the_parser_forgets_words_and_answers_as_before(monkeypatch):
    before, loaded = answers(CLEAN), parser.pipeline()
    monkeypatch.setattr(parser, "_MOST_WORDS_KEPT", 0)
    assert (answers(CLEAN), parser.pipeline() is loaded) == (before, False)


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
