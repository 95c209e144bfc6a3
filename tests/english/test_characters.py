"""`anaphora characters`, and the user's own cast."""

import csv
import json
from xml.etree import ElementTree

import pytest

from anaphora.english.characters.cast_files import cast_rows
from anaphora.english.characters.tables import COLUMNS, characters
from anaphora.english.resolver import resolve
from anaphora.errors import InputError

pytest.importorskip("spacy")

STORY = """Captain Harville came in. He sat down in the parlour at Lyme.

"Where is Mrs. Musgrove, Anne?" asked Captain Harville.

"She lives in Bath," said Anne Elliot. Anne gave him a letter, and did not laugh.

The miller's daughter was praised by Miss Elliot. Anne's dog barked.
"""


@pytest.fixture(scope="module")
def found():
    return characters(STORY)


def names_of(found):
    return {row["alias"]: row["name"] for row in found.aliases}


def test_the_cast_has_people_and_no_places(found):
    cast = {row["name"]: row["gender"] for row in found.cast}
    assert cast == {"Anne": "female", "Captain Harville": "male", "Mrs. Musgrove": "female"}
    assert names_of(found)["Miss Elliot"] == names_of(found)["Anne Elliot"] == "Anne"


def test_the_tables_have_the_ids_of_resolve(found):
    entities = resolve(STORY).entities
    for table in ("cast", "aliases", "actions"):
        rows = getattr(found, table)
        assert rows
        assert all(tuple(row) == COLUMNS[table] for row in rows)
        assert all(entities[row["entity"]].name == row["name"] for row in rows)


def test_who_speaks_to_whom(found):
    assert [(row["speaker_name"], row["text"]) for row in found.quotes] == [
        ("Captain Harville", '"Where is Mrs. Musgrove, Anne?"'),
        ("Anne", '"She lives in Bath,"'),
    ]
    edges = {(row["speaker_name"], row["addressee_name"]): row["quotes"] for row in found.network}
    assert edges == {("Captain Harville", "Anne"): 1, ("Anne", "Captain Harville"): 1}


def test_actions_have_roles(found):
    acts = {(r["name"], r["role"], r["verb"], r["negated"], r["quoted"]) for r in found.actions}
    assert acts >= {
        ("Captain Harville", "agent", "sit down", False, False),
        ("Captain Harville", "recipient", "give", False, False),
        ("Mrs. Musgrove", "agent", "live", False, True),
        ("Anne", "agent", "laugh", True, False),
        ("Anne", "agent", "praise", False, False),
    }


def test_a_folder_gets_every_table_with_the_files_offsets(cli, file_with, tmp_path):
    page = "# One\n\n" + STORY.replace("parlour", "*parlour*")
    assert cli("characters", file_with(page, "tale.md"), "--out", tmp_path / "out").exit_code == 0
    written = {path.name for path in (tmp_path / "out").iterdir()}
    assert written == {*(f"{table}.csv" for table in COLUMNS), "network.graphml"}
    with (tmp_path / "out" / "quotes.csv").open() as file:
        quotes = list(csv.DictReader(file))
    assert [page[int(row["start"]) : int(row["end"])] for row in quotes] == [
        '"Where is Mrs. Musgrove, Anne?"',
        '"She lives in Bath,"',
    ]
    graph = ElementTree.parse(tmp_path / "out" / "network.graphml")
    nodes = {node.get("id") for node in graph.iterfind(".//{*}node")}
    ends = {edge.get(end) for edge in graph.iterfind(".//{*}edge") for end in ("source", "target")}
    assert len(ends) == 2
    assert ends <= nodes


def test_records_are_told_apart(cli, file_with):
    records = file_with('{"text": "Ann smiled."}\n{"text": "Tom left."}\n', "tales.jsonl")
    cast = json.loads(cli("characters", records, "--format", "json").stdout)["cast"]
    assert [row["name"] for row in cast] == ["Ann", "Tom"]
    assert cast[0]["document"] != cast[1]["document"]


def test_the_aliases_table_read_back_changes_nothing(found):
    assert characters(STORY, cast=found.aliases).document.entities == found.document.entities


def test_one_edited_row_mends_a_merge(found):
    rows = [r | {"name": "Elizabeth"} if r["alias"] == "Miss Elliot" else r for r in found.aliases]
    for cast in (rows, [{"alias": "Miss Elliot", "name": "Elizabeth"}]):
        names = names_of(characters(STORY, cast=cast))
        assert (names["Miss Elliot"], names["Anne Elliot"]) == ("Elizabeth", "Anne")


def test_a_cast_joins_names_and_descriptions_and_sets_genders():
    cast = [
        {"alias": "the miller's daughter", "name": "Mrs. Musgrove"},
        {"alias": "Captain Harville", "name": "Harriet", "gender": "female"},
        {"alias": "Anne", "gender": "neuter"},
    ]
    mended = characters(STORY, cast=cast)
    assert names_of(mended)["the miller's daughter"] == "Mrs. Musgrove"
    genders = {entity.name: entity.gender for entity in mended.document.entities}
    assert (genders["Harriet"], genders["Anne"]) == ("female", "neuter")


@pytest.mark.parametrize(
    "saved",
    [
        "alias,name,gender\nLizzy,Zoë,female\n",
        "\ufeffName;Alias;Gender;note\r\n\r\nZoë;Lizzy;F;\r\n;;;\r\n",
        "alias\tname\tgender\r Lizzy \tZoë\tFemale",
    ],
)
def test_a_cast_as_a_spreadsheet_saves_it(file_with, saved):
    assert cast_rows(file_with(saved, "cast.csv")) == (("Lizzy", "Zoë", "female"),)


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        ("", ":1: expected a heading"),
        ("alias,name,gender\nJo,Jo,boy\n", ":2: the gender is male, female"),
        ("alias,name,gender\nJo,Jo,male\nJoe,Jo,female\n", ":3: Jo is female here, but male at"),
        ('alias,name\n"Jo,Jo\n', ":2: not a table"),
        ("alias,name\nJo,Jo,Jo\n", ":2: expected 2 cells, not 3"),
    ],
)
def test_a_bad_cast_is_named_by_its_line(file_with, saved, message):
    with pytest.raises(InputError, match=f"cast.csv{message}"):
        cast_rows(file_with(saved, "cast.csv"))


def test_the_cast_file_is_never_overwritten(cli, file_with, tmp_path):
    cast = file_with("alias,name\nAnne,Nan\n", "aliases.csv")
    done = cli("characters", file_with(STORY), "--cast", cast, "--out", tmp_path)
    assert (done.exit_code, cast.read_text()) == (2, "alias,name\nAnne,Nan\n")
    assert not (tmp_path / "cast.csv").exists()
