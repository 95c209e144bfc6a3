"""The Python API."""

import os
import signal
import threading

import pandas
import pytest

import anaphora
from anaphora import InputError, Memory

FIRST = "There was a [man|1] who had three [sons|2]."


def concepts(memory):
    return [row["concept"] for row in memory.working_memory]


def test_two_memories_do_not_disturb_each_other(file_with):
    one = Memory(decay=0.5, words=file_with("noun(zebra, any).", "words.pl"))
    other = Memory(grammar="thesis")
    other.read(FIRST)
    one.read("A zebra ran.")
    one.query("assertz(mine(1))")
    other.read("He sat.")
    assert concepts(other) == ["son:2", "man:1"]
    assert one.query("nn_semNode(zebra:1, _, _, [_]), mine(X)") == [{"X": 1}]
    assert not other.query("nn_semNode(zebra:1, _, _, _)")
    for fault in (lambda: other.read("A zebra ran."), lambda: other.query("mine(X)")):
        with pytest.raises(InputError, match="unknown"):
            fault()


@pytest.mark.parametrize("model", ["thompson", "act-r"])
def test_sentence_by_sentence_is_the_same_as_a_run(model):
    memory = Memory(model=model)
    for line in memory.corpus("rumpelstiltskin").text.splitlines():
        memory.read(line)
    run = anaphora.run("rumpelstiltskin", model=model)
    assert [sentence.working_memory for sentence in memory.sentences] == run.working_memory
    assert [(each.antecedent, each.verdict) for each in memory.explain()] == [
        (each.antecedent, each.verdict) for each in run.pronouns
    ]


def test_set_reads_again_and_undo_goes_back():
    memory = Memory(decay=0.999)
    memory.read(FIRST)
    memory.set(decay=0.991)
    assert concepts(memory) == ["son:2"]
    memory.set(model="act-r")
    assert memory.parameters["decay"] == 0.1
    memory.reset()
    for _ in range(3):
        memory.undo()
    assert concepts(memory) == ["son:2", "man:1"]
    assert memory.links("man") == [{"target": "son:2", "strength": 1e-8}]


def test_solutions_are_plain_data_and_capped():
    found = Memory().query("between(1, inf, N), X = [man:1, 'A b', 0.5, _], write(N)", limit=2)
    assert found == [{"N": n, "X": ["man:1", "A b", 0.5, "_"]} for n in (1, 2)]
    assert (found.more, found.output) == (True, "123")


@pytest.mark.parametrize(
    ("goal", "message"),
    [
        ("foo(", "goal:.*Syntax error"),
        ("true. true.", "give one goal"),
        ("foo(1)", "unknown predicate foo/1"),
        ("nn_fadeNodes, repeat, fail", "stopped after 100,000 inferences"),
        ("halt", "halt is not available"),
        ("system:halt(1)", "halt is not available"),
        ("abort", "abort is not available"),
        ("X is 1/0", "zero_divisor"),
        ("throw(up)", "threw up"),
    ],
)
def test_a_bad_goal_leaves_the_memory_as_it_was(goal, message):
    memory = Memory()
    memory.read(FIRST)
    with pytest.raises(InputError, match=message):
        memory.query(goal, inferences=100_000)
    assert memory.query("nn_clock(T)") == [{"T": 188}]


@pytest.mark.parametrize("goal", ["repeat, nn_fadeNodes, fail", "nn_fadeNodes, sleep(600)"])
def test_ctrl_c_leaves_the_memory_as_it_was(goal):
    memory = Memory()
    memory.query("true")
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        memory.query(goal, inferences=10**12)
    assert memory.query("nn_clock(T)") == [{"T": 0}]


def test_a_deep_term_is_no_crash():
    goal = "numlist(1, 50000, _L), foldl([_, T, f(T)]>>true, _L, a, X)"
    assert Memory().query(goal)[0]["X"].startswith("f(f(")


def test_the_thesis_examples_of_error():
    found = {(each.sentence, each.word): each for each in anaphora.explain("three-brothers")}
    inherit, wonderful = found[9, "his"], found[34, "this"]
    assert (inherit.antecedent, inherit.fate) == ("son:1", "outscored")
    assert inherit.error_class == "lack of information"
    assert wonderful.error_class == "event reference"
    best, second = inherit.candidates[:2]
    assert best.total == best.activation + best.feature_score
    assert inherit.margin == best.total - second.total


@pytest.mark.parametrize(
    ("parameters", "fate"),
    [
        ({}, "chosen"),
        ({"decay": 0.9}, "faded"),
        ({"model": "act-r", "decay": 0.5}, "never entered"),
    ],
)
def test_what_became_of_the_right_concept(parameters, fate):
    memory = Memory(**parameters)
    memory.read(FIRST + " [He|1] sat.")
    assert memory.explain()[-1].fate == fate


def test_results_go_into_pandas_and_notebooks():
    memory = Memory()
    tables = [
        memory.read(FIRST),
        memory.explain(),
        memory.query("X = '<script>'"),
        anaphora.run("three-brothers").pronouns,
        anaphora.sweep("three-brothers", decay=[0.99, 1]),
    ]
    for rows in tables:
        assert len(pandas.DataFrame(rows)) == len(rows) > 0
        assert rows._repr_html_().startswith("<table>")
        assert "<script>" not in rows._repr_html_()
