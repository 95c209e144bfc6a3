"""The chart parser, from the command line and from Python."""

import csv
import json

from anaphora.thesis.memory import Memory

TELESCOPE = "I saw a man" + " with a telescope"


def test_both_parses_of_figure_5_2(cli):
    found = json.loads(cli("parse", "--all", TELESCOPE, "--format", "json").stdout)
    assert found["count"] == 2
    assert ["np(np(det(a), noun(man)), pp(" in each["term"] for each in found["parses"]] == [
        False,
        True,
    ]


def test_the_count_is_exact_when_the_list_is_cut(cli):
    shown = cli("parse", "--all", "--limit", "2", TELESCOPE + " with a telescope" * 19).stdout
    assert shown.count("ticks") == 2
    assert shown.endswith("24,466,267,020 parses, of which --limit shows 2\n")


def test_every_parse_is_resolved_and_none_is_kept():
    memory = Memory()
    memory.read("A queen sat.")
    count, parses = memory.parses("She saw a man with a telescope.")
    assert count == 2
    assert all("ant(queen:1)" in each.term for each in parses)
    assert [row["concept"] for row in memory.working_memory] == ["queen:1"]


def test_a_sweep_goes_on_past_a_sentence_with_no_parse(cli, tmp_path):
    tale, out = tmp_path / "tale.txt", tmp_path / "out.csv"
    tale.write_text("The [queen|1] with not the. [She|1] wept.")
    cli("sweep", str(tale), "--set", "parser=chart", "--out", str(out))
    assert [row["correct"] for row in csv.DictReader(out.read_text().splitlines())] == ["1"]
