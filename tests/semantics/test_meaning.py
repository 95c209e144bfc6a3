"""The semantic structures, through both readers."""

import json
import re
from importlib.util import find_spec
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anaphora import InputError, Memory, TextMemory, meaning, resolve
from anaphora.semantics.views.layers import layered

needs_spacy = pytest.mark.skipif(not find_spec("spacy"), reason="the text extra is not installed")
both_readers = pytest.mark.parametrize(
    "reader", ["grammar", pytest.param("spacy", marks=needs_spacy)]
)
EXAMPLE = Path(__file__).parents[2] / "examples" / "whereabouts.pl"
SHOEMAKER = "Once there was a shoemaker who worked hard and was very honest."
DONKEY = "Every farmer who owns a donkey beats it."


def roles(text, reader="spacy"):
    return {
        " ".join(re.sub(r"_\d+$", "", word) for word in relation[1:])
        for relation in meaning(text, reader, structures=["graph"]).relations
    }


def readings(text, reader="spacy"):
    """Each logical form without its events and tenses, as in `forall A farmer(A): run(A)`."""

    def brief(form):
        match form:
            case ["quant", _, _, ["event", _], body] | ["past" | "present" | "untensed", body]:
                return brief(body)
            case ["quant", quantifier, variable, restriction, body]:
                return f"{brief(quantifier)} {variable} {brief(restriction)}: {brief(body)}"
            case [head, *arguments]:
                shown = (brief(each) for each in arguments if each not in events)
                return f"{brief(head)}({', '.join(shown)})"
        return form.removesuffix(":1")

    found = []
    for fact in meaning(text, reader, structures=["logic"]).logical_forms:
        events = re.findall(r"\[event, (\w+)\]", fact.term)
        form = brief(fact.arguments[0])
        names = dict(zip(dict.fromkeys(re.findall(r"\b[A-Z]\b", form)), "XYZW", strict=False))
        found.append(form.translate(str.maketrans(names)))
    return found


def answers(memory, goal):
    return [tuple(row.values()) for row in memory.query(goal)]


def after_reading(text):
    memory = Memory()
    memory.read(text)
    return memory


@both_readers
def test_figure_4_2(reader):
    found = meaning(SHOEMAKER, reader)
    assert [(e.event, e.tense, e.aspects) for e in found.events] == [
        (event, "past", []) for event in ("exist_1", "work_1", "honest_1")
    ]
    assert roles(SHOEMAKER, reader) == {
        "exist theme shoemaker",
        "exist point_in_time once",
        "work agent shoemaker",
        "work manner hard",
        "honest theme shoemaker",
        "honest manner very",
    }
    assert readings(SHOEMAKER, reader)[0].startswith("exists X and(shoemaker(X), ")
    assert {fact.structure for fact in found.about("shoemaker")} == {"graph", "hierarchy", "logic"}
    assert {fact.structure for fact in found.about("work:1")} == {"graph", "timeline", "logic"}


@needs_spacy
@pytest.mark.parametrize(
    "text",
    [
        SHOEMAKER,
        DONKEY,
        "Mary gave John the book.",
        "The miller's daughter could not spin straw into gold.",
        "The king said that the girl had taken a ring.",
        "A nobleman wanted to sell his house because he was poor.",
    ],
)
def test_both_readers_give_the_same_facts(text):
    assert meaning(text, "grammar").facts == meaning(text, "spacy").facts


@both_readers
@pytest.mark.parametrize(
    ("expected", "texts"),
    [
        (
            {"throw agent bart", "throw theme chicken", "throw destination house"},
            ["Bart threw a chicken at the house.", "A chicken was thrown at the house by Bart."],
        ),
        (
            {"give agent mary", "give theme book", "give recipient john"},
            [
                "Mary gave John the book.",
                "Mary gave the book to John.",
                "John was given the book by Mary.",
                "The book was given to John by Mary.",
            ],
        ),
        (
            {"amaze effector feat", "amaze experiencer king"},
            ["The feat amazed the king.", "The king was amazed by the feat."],
        ),
    ],
)
def test_active_and_passive_agree(reader, expected, texts):
    for text in texts:
        assert roles(text, reader) == expected, text
        assert readings(text, reader) == readings(texts[0], reader), text


@needs_spacy
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The nurse cut the bread with a knife.", {"cut patient bread", "cut instrument knife"}),
        ("The storm destroyed the bridge.", {"destroy effector storm", "destroy patient bridge"}),
        ("Ann built him a cabin.", {"build result cabin", "build beneficiary he"}),
        ("We walked from Leeds to York.", {"walk origin leeds", "walk destination york"}),
        ("The baby slept for three hours.", {"sleep duration hour"}),
        ("The ice melted on Monday.", {"melt patient ice", "melt point_in_time monday"}),
        ("Ann found the key that Tom had lost.", {"lose theme key"}),
        ("Ann found the key she had dropped.", {"drop theme key", "drop agent ann"}),
        ("Ann persuaded Tom to sell the farm.", {"sell agent tom"}),
        ("Ann promised to sell the farm.", {"sell agent ann"}),
        ("I met a man whose dog barked.", {"dog possessor man", "bark agent dog"}),
        ("She's given him the keys.", {"give agent she", "give recipient he"}),
        ("Ann and Tom sang.", {"sing agent group", "group member ann", "group member tom"}),
    ],
)
def test_roles(text, expected):
    assert expected <= roles(text)


@both_readers
@pytest.mark.parametrize(
    ("verbs", "tense", "aspects", "points"),
    [
        ("sings", "present", [], "ers"),
        ("sang", "past", [], "er s"),
        ("will sing", "future", [], "s er"),
        ("has sung", "present", ["perfect"], "e rs"),
        ("had sung", "past", ["perfect"], "e r s"),
        ("will have sung", "future", ["perfect"], "s e r"),
        ("is going to sing", "present", ["posterior"], "rs e"),
        ("was going to sing", "past", ["posterior"], "r e s"),
        ("will be going to sing", "future", ["posterior"], "s r e"),
        ("had been singing", "past", ["perfect", "progressive"], "e r s"),
    ],
)
def test_table_2_1(reader, verbs, tense, aspects, points):
    (event,) = meaning(f"Jack {verbs}.", reader).events
    assert event[1:] == ("sing_1", tense, aspects, [list(each) for each in points.split()])


def test_the_order_of_events():
    memory = after_reading(
        "A man built a house. He was poor. He sold the house and died. He had sung."
    )
    assert answers(memory, "precedes(build_1, Later)") == [("sell_1",), ("die_1",)]
    assert set(answers(memory, "precedes(E, die_1)")) == {("build_1",), ("sell_1",), ("sing_1",)}


@needs_spacy
def test_connectives_order_events_and_conditions_are_hypothetical():
    found = meaning("Ann left after Tom arrived. If it rains, she will stay.")
    assert [f.arguments for f in found.held("timeline", "before")] == [
        ["arrive_1", "leave_1", "after"]
    ]
    assert [f.arguments for f in found.held("timeline", "hypothetical")] == [["rain_1"], ["stay_1"]]


def test_figure_2_12():
    memory = after_reading("Every doctor visited Mary.")
    figure = (
        "quant(forall, _D, [doctor:1, _D], "
        "[past, quant(exists, _E, [event, _E], [visit:1, _E, _D, mary_1])])"
    )
    assert len(memory.query(f"logical_form(1, _Form), _Form =@= {figure}")) == 1


@both_readers
def test_scope_and_the_donkey(reader):
    assert readings("Most doctors read every article.", reader) == [
        "most X doctor(X): forall Y article(Y): read(X, Y)",
        "forall X article(X): most Y doctor(Y): read(Y, X)",
    ]
    assert readings(DONKEY, reader) == [
        "forall X farmer(X): forall Y and(donkey(Y), own(X, Y)): beat(X, Y)"
    ]
    (quasi,) = meaning(DONKEY, reader).held("logic", "qlf")
    assert "a_term(it, " in quasi.term


@needs_spacy
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "If a girl finds a coin, she keeps it.",
            ["forall X girl(X): forall Y coin(Y): impl(find(X, Y), keep(X, Y))"],
        ),
        (
            "No man who owns a car sells it.",
            ["no X man(X): exists Y and(car(Y), own(X, Y)): sell(X, Y)"],
        ),
        (
            "Every man loves his mother.",
            ["forall X man(X): the Y and(mother(Y), possessor(Y, X)): love(X, Y)"],
        ),
        ("A woman arrived and she smiled.", ["exists X woman(X): and(arrive(X), smile(X))"]),
        ("A dog chased a cat.", ["exists X dog(X): exists Y cat(Y): chase(X, Y)"]),
        (
            "Every student did not pass.",
            ["forall X student(X): not(pass(X))", "not(forall X student(X): pass(X))"],
        ),
    ],
)
def test_binding(text, expected):
    assert readings(text) == expected


@pytest.mark.parametrize("tale", ["three-brothers", "rumpelstiltskin"])
def test_every_sentence_of_the_tales_has_a_graph_and_a_closed_form(tale):
    memory = Memory()
    count = len(memory.read_corpus(tale))
    for goal in ("logical_form(N, _)", "structure_fact(graph, N, relation(_, _, _))"):
        assert len(memory.query(f"distinct(N, {goal})")) == count
    assert not memory.query(
        "logical_form(_, F), sub_term(V, F), var(V), "
        r"\+ (sub_term(Q, F), nonvar(Q), Q = quant(_, B, _, _), B == V)"
    )


def test_inheritance_from_wordnet_and_the_text():
    memory = after_reading(
        "Dogs can sing. Every doctor is a dog. No doctor sings. John is a doctor. Bob is a dog."
    )
    assert memory.query("is_a(john_1, dog), is_a(john_1, animal), is_a(bike, motorcycle)")
    assert not memory.query("is_a(bob_1, doctor)")
    assert answers(memory, "has_property(bob_1, P, From)") == [("do(sing:1)", "dog:1")]
    assert answers(memory, "has_property(john_1, P, From)") == [("not(do(sing:1))", "doctor:1")]


@needs_spacy
def test_no_more_is_held_than_was_said():
    found = meaning("Nobody saw the thief. Every guest left. Tom is taller than Ann. It rained.")
    assert [f.term for f in found.held("hierarchy", "property")] == [
        "property(tom_1, be(taller:1))"
    ]
    assert [f.arguments for f in found.held("timeline", "hypothetical")] == [["see_1"]]
    assert not [relation for relation in found.relations if relation.source == "rain_1"]


@both_readers
def test_the_narrator_is_one_person(reader):
    relations = meaning("I saw a dog. It chased me.", reader).relations
    assert len({each.target for each in relations}) == 2


def test_a_stated_cycle_ends():
    memory = after_reading("Every dog is a cat. Every cat is a dog.")
    assert answers(memory, "is_a(dog, C), memberchk(C, [cat:1, animal:1])") == [
        ("cat:1",),
        ("animal:1",),
    ]


def test_a_node_of_the_network_leads_to_every_structure():
    memory = after_reading("A man had three sons. He loved them.")
    goal = "wm_workingMemory(_All), memberchk(son:2, _All), distinct(S, about(son:2, S, _))"
    assert set(answers(memory, goal)) == {("graph",), ("hierarchy",), ("logic",)}
    assert answers(memory, "thematic_role(love_1, Role, To)") == [
        ("experiencer", "man_1"),
        ("theme", "son_1"),
    ]


def test_structures_follow_their_own_memory():
    first, second = after_reading("Jack sang."), after_reading("Mary died.")
    events = "event_time(E, _, _, _)"
    assert (answers(first, events), answers(second, events)) == ([("sing_1",)], [("die_1",)])
    first.read("Jack wept.")
    assert answers(first, events) == [("sing_1",), ("weep_1",)]
    first.undo()
    assert answers(first, events) == [("sing_1",)]
    first.query("use_structures([graph])")
    assert (answers(first, events), answers(second, events)) == ([], [("die_1",)])


@both_readers
def test_a_structure_of_ones_own(reader):
    text = "The barber put the ring in a basin. He ran into the field."
    found = meaning(text, reader, structures=["timeline", EXAMPLE])
    assert {fact.structure for fact in found.facts} == {"timeline", "whereabouts"}
    assert [fact.term for fact in found.about("barber")] == ["at(barber_1, field_1, run_1)"]
    assert "whereabouts" in found.svg()


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (":- module(s1, []).", "must define fact/2"),
        (":- module(s2, []).\nfact(_, (.", r"s\.pl:2"),
        (":- module(s3, []).\nfact(_, X) :- X is foo.", "structure s, at sentence 1"),
    ],
)
def test_a_faulty_structure_is_named(file_with, source, message):
    with pytest.raises(InputError, match=message):
        meaning("Jack sang.", "grammar", structures=[file_with(source, "s.pl")])
    assert meaning("Jack sang.", "grammar").events


def test_the_command(cli, file_with):
    def output(*arguments):
        return cli("meaning", "--reader", "grammar", *arguments).stdout

    assert "relation(beat_1, patient, donkey_1)." in output(DONKEY)
    assert output("--file", file_with(f"\ufeff{DONKEY}\r\n")) == output(DONKEY)
    facts = json.loads(output(DONKEY, "--format", "json", "--about", "beat"))["facts"]
    assert ["beat_1", "present", [], [["e", "r", "s"]]] in [fact["arguments"] for fact in facts]
    assert "% logic" not in output(DONKEY, "--structure", "graph")
    assert ElementTree.fromstring(output("", "--format", "svg")).tag.endswith("svg")


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ([], 2, "either a text"),
        (["Jack sang", "--structure", "frames"], 2, "expected all, graph, hierarchy"),
        (["Jack yodelled", "--set", "grammar=thesis"], 2, 'unknown word "yodelled"'),
        (["Jack sang. " * 101, "--format", "svg"], 2, "at most 100 sentences"),
        (["Jack sang", "--about", "dog"], 1, "No structure holds"),
    ],
)
def test_bad_requests(cli, arguments, status, message):
    result = cli("meaning", "--reader", "grammar", *arguments)
    assert (result.exit_code, message in result.stderr) == (status, True), result.stderr


@needs_spacy
def test_words_stay_text(cli, file_with):
    text = "X saw <script>alert(1)</script> and halt. O'Neil's \\ café cost 5% & \x01 more 🙂."
    drawing = ElementTree.fromstring(meaning(text).svg())
    assert not [each for each in drawing.iter() if each.tag.endswith("script")]
    terms = file_with(cli("meaning", text).stdout, "facts.pl")
    read = Memory().query(f"read_file_to_terms('{terms}', _Ts, [encoding(utf8)]), length(_Ts, N)")
    assert read[0]["N"] == len(meaning(text).facts)


@given(st.lists(st.tuples(st.integers(0, 7), st.integers(0, 7)), unique=True, max_size=16))
def test_no_two_nodes_overlap(pairs):
    widths = {node: 30 + 10 * node for node in range(8)}
    places = layered(widths, [(a, b) for a, b in pairs if a != b]).places
    for a, (x, row) in places.items():
        for b, (other, other_row) in places.items():
            assert a == b or row != other_row or abs(x - other) >= (widths[a] + widths[b]) / 2


@needs_spacy
def test_any_text_can_be_queried_and_joins_event_memory():
    thesis, memory = after_reading("Jack sang."), TextMemory()
    memory.read("Mr. Hale bought a cottage. He repaired it.")
    goal = "refers(2, _, 'He', Who), thematic_role(E, agent, Who), nn_semNode(Who, _, _, _)"
    assert answers(memory, goal) == [("mr_hale_1", "buy_1"), ("mr_hale_1", "repair_1")]
    assert answers(thesis, "event_time(E, _, _, _)") == [("sing_1",)]
    assert not Memory().query("about(_, _, _)")
    memory.read("He sold it.")
    assert answers(memory, "precedes(repair_1, E), is_a(cottage_1, house)") == [("sell_1",)]
    memory.query("use_structures([graph])")
    assert not memory.query("precedes(_, _)")


def test_the_choice_of_structures_outlasts_a_setting_and_a_reset():
    memory = after_reading("Jack sang.")
    memory.query("use_structures([graph])")
    memory.set(decay=0.9)
    assert memory.query("thematic_role(_, _, _)")
    assert not memory.query("event_time(_, _, _, _)")
    memory.reset()
    memory.read("Jack sang.")
    assert not memory.query("event_time(_, _, _, _)")


def actual(found):
    supposed = {fact.arguments[0] for fact in found.held("timeline", "hypothetical")}
    return [each.event for each in found.events if each.event not in supposed]


@both_readers
@pytest.mark.parametrize(
    ("text", "form", "events"),
    [
        ("Not every student passed.", "not(forall X student(X): pass(X))", 0),
        ("Not many students passed.", "not(many X student(X): pass(X))", 0),
        ("Not one student passed.", "no X student(X): pass(X)", 0),
        ("Fewer than three students passed.", "fewer_than(three) X student(X): pass(X)", 0),
        ("No more than five children came.", "at_most(five) X child(X): come(X)", 0),
        ("No fewer than six ships sank.", "at_least(six) X ship(X): sink(X)", 1),
        ("Three or more men left.", "at_least(three) X man(X): leave(X)", 1),
        ("At most two hundred men came.", "at_most(two_hundred) X man(X): come(X)", 0),
        ("Only three students passed.", "exactly(three) X student(X): pass(X)", 1),
        ("A few birds sang.", "several X bird(X): sing(X)", 1),
        ("Only birds fly.", "only X bird(X): fly(X)", 1),
        ("Only John left.", "only X identity(X, john_1): leave(X)", 1),
        (
            "Neither John nor Mary left.",
            "no X or(identity(X, john_1), identity(X, mary_1)): leave(X)",
            0,
        ),
        ("John neither ate nor slept.", "and(not(eat(john_1)), not(sleep(john_1)))", 0),
        ("John did not eat or sleep.", "and(not(eat(john_1)), not(sleep(john_1)))", 0),
        ("John is neither rich nor famous.", "and(not(rich(john_1)), not(famous(john_1)))", 0),
        ("Either John left or Mary stayed.", "or(leave(john_1), stay(mary_1))", 0),
        ("Every student either sang or danced.", "forall X student(X): or(sing(X), dance(X))", 0),
        ("No student sang and danced.", "no X student(X): and(sing(X), dance(X))", 0),
        ("John did not see any dog.", "not(exists X dog(X): see(john_1, X))", 0),
        ("John is not a doctor.", "not(exists X doctor(X): be(john_1, X))", 0),
        ("John leaves unless Mary stays.", "impl(not(stay(mary_1)), leave(john_1))", 0),
        ("Some birds do not fly.", "exists X bird(X): not(fly(X))", 0),
        ("No bird is a mammal.", "no X bird(X): exists Y mammal(Y): be(X, Y)", 0),
        ("Did John leave?", "question(leave(john_1))", 0),
    ],
)
def test_only_what_was_meant(reader, text, form, events):
    assert readings(text, reader) == [form]
    found = meaning(text, reader)
    assert (len(actual(found)), found.unrepresented) == (events, [])
    assert ElementTree.fromstring(found.svg()).tag.endswith("svg")


@both_readers
@pytest.mark.parametrize(
    "text",
    [
        "Not all birds fly.",
        "Only birds fly.",
        "All birds do not fly.",
        "Birds do not fly at night.",
        "Birds do not always fly.",
        "Birds do not eat rotten fish.",
        "Birds either fly or swim.",
        "Birds fly unless they are ill.",
    ],
)
def test_nothing_is_inherited_from_a_hedge(reader, text):
    owners = [f.arguments[0] for f in meaning(text, reader).held("hierarchy", "property")]
    assert "bird:1" not in owners


@both_readers
@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("John hardly slept.", "hardly"),
        ("If John almost wins, Mary smiles.", "almost"),
        ("John pretended to sleep.", "pretended"),
        ("John failed to pass.", "failed"),
        ("John bought a fake diamond.", "fake"),
        ("A former senator spoke.", "former"),
        ("Mary only likes Bill.", "only"),
        ("Nobody except John left.", "except"),
        ("All but two students passed.", "but"),
        ("John, not Mary, left.", "not"),
        ("Mary is no taller than John.", "no"),
        ("Were John rich, he would travel.", "were"),
        ("John would have left.", "would"),
        ("The keys are in the drawer or on the table.", "or"),
    ],
)
def test_what_cannot_be_represented_is_named_and_not_asserted(reader, text, word):
    found = meaning(text, reader)
    assert (found.unrepresented, list(found.facts)) == ([(1, word)], [])


@both_readers
def test_a_clause_beside_it_still_stands(cli, reader):
    done = cli("meaning", "--reader", reader, "John failed to pass the exam, but Mary sang.")
    assert re.findall(r"^event\((\w+)", done.stdout, re.MULTILINE) == ["sing_1"]
    assert 'text: sentence 1: cannot represent "failed"' in done.stderr


def test_a_goal_names_what_was_left_out():
    assert answers(after_reading("Jack sang. He almost died."), "unrepresented(N, W)") == [
        (2, "almost")
    ]


def test_fragments_assert_nothing():
    found = meaning("Of the the John left.", "grammar")
    assert not found.facts
    assert "no parse" in found.notes[-1]


@needs_spacy
def test_instances_join_the_entities_of_resolve():
    text = "Mr. Hale bought a cottage. His sister saw another cottage. She liked it."
    names = {entity.id: entity.name for entity in resolve(text).entities}
    joined = {instance: names[id] for instance, id in meaning(text).entities.items()}
    assert joined == {
        "mr_hale_1": "Mr. Hale",
        "cottage_1": "a cottage",
        "sister_1": "His sister",
        "cottage_2": "another cottage",
    }


@pytest.mark.parametrize("goal", ["is_a(3, _)", "logical_form(one, _)", "precedes(f(x), _)"])
def test_a_goal_checks_its_arguments(goal):
    with pytest.raises(InputError, match="Type error"):
        after_reading("Jack sang.").query(goal)
