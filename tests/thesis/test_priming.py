"""Setting links and activations by hand, and the network as facts."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anaphora import InputError, Memory
from anaphora.thesis.corpus import load_corpus

FIRST = "There was a man who had three sons."
TALE = load_corpus("three-brothers").text.splitlines()
CONCEPTS = st.sampled_from(["man:1", "son:2", "house:1", "father:1", "king:1"])


def having_read(text=FIRST, **parameters):
    memory = Memory(**parameters)
    memory.read(text)
    return memory


def activation(memory, concept):
    (row,) = memory.query(f"nn_semNode({concept}, _, A, _)")
    return row["A"]


def links(memory):
    return {(row["A"], row["B"]): row["S"] for row in memory.query("nn_semLink(A, B, S)")}


@pytest.mark.parametrize("model", ["thompson", "act-r"])
def test_a_primed_concept_becomes_the_antecedent(model):
    memory = having_read(model=model)
    memory.set_activation("girl", 0.95)
    assert activation(memory, "girl:1") == pytest.approx(0.95)
    memory.read("She sat.")
    assert memory.explain()[-1].antecedent == "girl:1"
    assert 0.8 < activation(memory, "girl:1") < 0.95


def test_an_asserted_link_spreads_activation_by_equation_3_3():
    memory = having_read(decay=1)
    memory.query("assertz(nn_semLink(man:1, king:1, 0.8))")
    memory.query("nn_activateNode(man:1)")
    assert activation(memory, "king:1") == pytest.approx(0.664037)  # tanh 0.8
    assert memory.links("man")[0]["strength"] == pytest.approx(0.8 + 0.0005 * 0.664037)
    assert memory.links("king") == []


def test_facts_are_replaced_retracted_and_undone():
    memory = having_read()
    memory.query("assertz(nn_semLink(man, son:2, 0.25))")
    memory.query("forall(retract(nn_semLink(A, B, S)), (T is 2*S, assertz(nn_semLink(A, B, T))))")
    assert links(memory) == {("man:1", "son:2"): 0.5, ("son:2", "man:1"): 2e-8}
    memory.query("retractall(nn_semLink(_, _, _))")
    assert links(memory) == {}
    memory.undo()
    memory.set_link("son:2", "man", 0)
    assert links(memory) == {("man:1", "son:2"): 0.5}
    assert links(Memory()) == {}


def test_a_node_is_changed_as_the_thesis_would_change_it():
    found = having_read().query(
        "retract(nn_semNode(king:1, _B, _, _H)), assertz(nn_semNode(king:1, _B, 0.9, _H)),"
        "wm_workingMemory(W), nn_semNode(king:1, _, A, _)"
    )
    assert found == [{"W": ["king:1", "son:2", "man:1"], "A": 0.9}]


def test_the_listing_has_the_facts_and_they_make_the_same_network():
    memory, copy = having_read("\n".join(TALE[:3]), decay=0.999), Memory(decay=0.999)
    listed = memory.query("listing(nn_semLink)").output.splitlines()
    facts = memory.facts().splitlines()
    assert sorted(listed[2:-1]) == sorted(line for line in facts if line.startswith("nn_semLink("))
    copy.query(f"pass_ticks({memory.query('nn_clock(T)')[0]['T']})")
    for fact in facts:
        copy.query(f"assertz({fact[:-1]})")
    assert links(copy) == links(memory) != {}
    assert copy.working_memory == memory.working_memory


def test_a_new_parameter_keeps_the_priming_in_its_place():
    def primed(**parameters):
        memory = having_read(**parameters)
        memory.set_link("man", "king", 0.5)
        memory.read("The man sat.")
        memory.query("assertz(nn_semNode(girl:1, _, 0.7, _))")
        memory.read("She sat.")
        return memory

    changed = primed()
    changed.set(model="act-r")
    changed.set(decay=0.05)
    assert changed.facts() == primed(model="act-r", decay=0.05).facts()


@settings(max_examples=25)
@given(
    st.sampled_from([{"decay": 0.999}, {"model": "act-r"}, {"model": "act-r", "decay": 0.05}]),
    st.lists(
        st.one_of(
            st.sampled_from(TALE[:6]),
            st.tuples(CONCEPTS, st.sampled_from([-0.6, 0.3, 0.9])),
            st.tuples(CONCEPTS, CONCEPTS, st.sampled_from([0, 0.2, 1.5])),
        ),
        min_size=4,
        max_size=10,
    ),
)
def test_the_shortcuts_take_any_priming(parameters, steps):
    fast, plain = (Memory(shortcuts=flag, **parameters) for flag in (True, False))
    for memory in (fast, plain):
        for step in [TALE[0], TALE[1], *steps, TALE[2]]:
            if isinstance(step, str):
                memory.read(step)
            elif len(step) == 2:
                memory.set_activation(*step)
            elif step[0] != step[1]:
                memory.set_link(*step)
    assert links(fast) == pytest.approx(links(plain), rel=1e-8, abs=1e-12)
    assert fast.working_memory == [pytest.approx(row) for row in plain.working_memory]


@pytest.mark.parametrize(
    ("goal", "message"),
    [
        ("assertz(nn_semLink(man:1, zork:9, 0.5))", "zork:9 is not a concept"),
        ("assertz(nn_semLink(man:1, king:1, -0.5))", "a strength must be"),
        ("assertz(nn_semLink(man:1, man:1, 0.5))", "linked to itself"),
        ("assertz((nn_semLink(man:1, king:1, 0.5) :- fail))", "facts, not rules"),
        ("assertz(nn_semNode(_, _, 0.5, _))", "instantiated"),
        ("assertz(nn_semNode(king:1, 0.3, 0.5, _))", "bias follows from the model"),
        ("assertz(nn_semNode(king:1, _, 0.5, [999]))", "the tick of a use"),
        ("set_activation(king, 2)", "from -1 to 1"),
        ("set_activation(king, high)", "number"),
        ("nn_activateNode(_)", "instantiated"),
        ("add_words(foo)", "list"),
        ("read_text(_, _)", "instantiated"),
        ("reset_memory(fast)", "dict"),
    ],
)
def test_a_wrong_argument_is_refused_and_changes_nothing(goal, message):
    memory = having_read()
    before = memory.facts()
    with pytest.raises(InputError, match=message):
        memory.query(goal)
    assert memory.facts() == before
    assert len(links(memory)) == 2


def test_in_the_shell(cli):
    lines = ["prime girl 0.9", "link girl king:1 0.5", "link girl", "She sat.", "facts"]
    done = cli("shell", input="\n".join(lines))
    assert "she → girl:1" in done.stdout
    assert "nn_semLink(girl:1, king:1, 0.5)." in done.stdout
    assert done.stderr == "error: write it as in `link man king 0.8`\n"
