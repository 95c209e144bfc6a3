"""The plain equations and the shortcuts, each against a separate implementation."""

import subprocess

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from oracle import TRANSFER, Oracle
from thesis_data import probe

from anaphora.engine.installation import find_prolog
from anaphora.support.resources import PROLOG
from anaphora.thesis import runs
from anaphora.thesis.corpus import load_corpus

TALE = load_corpus("three-brothers").text.splitlines()
sentences = st.lists(st.sampled_from(TALE[:10] + TALE[24:27]), min_size=4, max_size=14)
shared = {
    "threshold": st.sampled_from([0.5, 0.1, -0.4, 0.9]),
    "learning_rate": st.sampled_from([0.0005, 0.0, 0.00002, 0.02]),
    "link_floor": st.sampled_from([1e-8, 0.0, 0.05]),
    "transfer": st.sampled_from(sorted(TRANSFER)),
    "shortcuts": st.booleans(),
}


def check(texts, choices):
    oracle = Oracle(runs.settings(choices))
    for events in probe("events", "\n".join(texts)):
        oracle.read(events)
    working, nodes, links = probe("final_state", texts, choices)
    assert working == oracle.working
    activations = {concept: level for concept, level in nodes if concept in oracle.activation}
    assert activations == pytest.approx(oracle.activation, abs=1e-9)
    assert {(source, target): strength for source, target, strength in links} == pytest.approx(
        {(k, j): s for j, sources in oracle.sources.items() for k, s in sources.items()},
        rel=1e-8,
        abs=1e-12,
    )


@settings(max_examples=60)
@given(sentences, st.sampled_from([0.01, 0.9, 0.994, 0.999, 0.999999, 1.0]), st.data())
def test_thompson(texts, decay, data):
    choices = data.draw(st.fixed_dictionaries({}, optional=shared))
    check(texts, {"model": "thompson", "decay": decay, **choices})


@settings(max_examples=60)
@given(sentences, st.floats(0, 0.35), st.fixed_dictionaries({}, optional=shared))
@example(TALE[:20], 0.05, {})
@example(TALE[:20], 0.11, {"threshold": -0.4})  # a negative node joins some that are held
@example(TALE[:20], 0.2, {"threshold": 0.1, "learning_rate": 0.00002})
def test_act_r(texts, decay, choices):
    check(texts, {"model": "act-r", "decay": decay, **choices})


@pytest.mark.parametrize(("shortcuts", "works"), [("false", True), ("true", False)])
def test_the_plain_equations_need_no_file_of_the_shortcuts(shortcuts, works):
    goal = f"""
        findall(F, (source_file(F), sub_atom(F, _, _, _, '/shortcuts/')), [A, B|Others]),
        maplist(unload_file, [A, B|Others]),
        forall(member(Model, [thompson, 'act-r']),
               ( reset_memory(_{{model:Model, shortcuts:{shortcuts}}}),
                 read_text("There was a man who had three sons. He loved them.", _),
                 set_link(man, king, 0.5),
                 nn_semLink(man:1, king:1, _) ))"""
    command = [find_prolog().program, "-q", "-f", "none", "-g", goal, "-t", "halt"]
    done = subprocess.run([*command, PROLOG / "anaphora.pl"], capture_output=True, text=True)
    assert (done.returncode == 0) == works, done.stderr
    assert works or "Unknown procedure" in done.stderr
