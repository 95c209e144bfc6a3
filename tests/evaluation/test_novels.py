"""Reading PDNC, and scoring a novel."""

import csv
from dataclasses import replace

import pytest

from anaphora.english.documents import Document, Entity, Mention, Pronoun, Quote
from anaphora.errors import InputError
from anaphora.evaluation.novels import b_cubed, score_novel
from anaphora.gold.pdnc import novel_folders, read_novel

TEXT = 'Ann\nLee met Tom. "I know you," said Ann. "We met," said Tom to Miss Lee and Annie.'
QUOTATION_COLUMNS = [
    "quoteByteSpans", "speaker", "addressees", "quoteType", "mentionSpansList",
    "mentionEntitiesList",
]  # fmt: skip


def at(words, after=0):
    start = TEXT.index(words, after)
    return [start, start + len(words)]


def write_rows(path, rows):
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(rows)


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "Tale"
    folder.mkdir()
    (folder / "novel_text.txt").write_text(TEXT)
    characters = [["Ann Lee", {"Ann", "Miss Lee", "Lee"}], ["Tom", ["Lee"]]]
    write_rows(folder / "character_info.csv", [["Main Name", "Aliases"], *characters])
    first = [[at("I know you,")], "Ann", ["Tom"], "Explicit", [[at("I"), at("you")]]]
    second = [[at("We met,")], "Tom", ["Ann"], "Explicit", [[at("We")]], [[["Ann", "Tom"]]]]
    rows = [QUOTATION_COLUMNS, [*first, [[["Ann"], ["Tom"]]]], second]
    write_rows(folder / "quotation_info.csv", rows)
    return folder


def entity(id, *spans):
    mentions = tuple(Mention(TEXT[a:b], a, b, (a, b), "name") for a, b in spans)
    return Entity(id, "", "unknown", "singular", "person", mentions)


def test_aliases_are_found_whole_and_a_shared_one_is_left_out(folder):
    assert novel_folders(folder.parent) == novel_folders(folder) == [folder]
    found = [(TEXT[a:b], who) for (a, b), who in read_novel(folder).occurrences()]
    ann, tom = "Ann Lee", ("Tom", "Tom")
    assert found == [("Ann\nLee", ann), tom, ("Ann", ann), tom, ("Miss Lee", ann)]


def test_a_novel_is_scored_by_what_each_entity_stands_for(folder):
    entities = (
        entity(0, at("Ann\nLee"), at("Ann", 5)),
        entity(1, at("Tom"), at("Tom", 20)),
        entity(2, at("Miss Lee and Annie")),
    )
    pronouns = (Pronoun("I", *at("I"), "i", "subject", 0), Pronoun("you", *at("you"), "you", "", 2))
    quotes = (
        Quote(*at('"I know you,"'), 2, 1, None, ()),
        Quote(*at('"We met,"'), 0, 1, None, ()),
    )
    resolved = replace(Document(TEXT, "memory", pronouns, entities, ()), quotes=quotes)
    score = score_novel(read_novel(folder), resolved)
    assert (score.precision, score.recall) == pytest.approx((1, (4 / 3 + 1 / 3 + 2) / 5))
    assert [speaker.right for speaker in score.speakers] == [True, False]
    assert [pronoun.right for pronoun in score.pronouns] == [True, False]


def test_b_cubed_punishes_a_merge_in_precision_alone():
    assert b_cubed("aaaa", "xxyy") == (0.5, 1.0)


def test_a_broken_row_is_named_by_its_line(folder):
    write_rows(folder / "character_info.csv", [["Main Name", "Aliases"], ["Tom", "{Tom"]])
    with pytest.raises(InputError, match=r"character_info\.csv:2: not a row in PDNC format"):
        read_novel(folder)
