"""Each text owns its facts and its parameters."""

import gc

import pytest

pytest.importorskip("spacy")

import anaphora
from anaphora.english.reader import Reader
from anaphora.english.resolver import resolver_parameters

PLUG_IN = """:- module(mine, []).
:- use_module(anaphora(parameters), [setting/2]).
:- use_module(anaphora(resolution/constraints), [candidates/3]).
parameter(place, 1, integer(1, 9), "which of the latest candidates is taken").
resolve(Pronoun, _, [choice{entity:Id, score:0, reasons:[]}]) :-
    candidates(Pronoun, 9, Entities), setting(place, Place), nth1(Place, Entities, Entity),
    get_dict(id, Entity, Id).
"""


def antecedents(answers):
    return [answer.pronoun.antecedent.text for answer in answers]


@pytest.mark.parametrize("resolver", [None, "memory", "carter", "mitkov"])
def test_memories_that_take_turns_read_each_sentence_once(monkeypatch, resolver):
    sizes, read = [], Reader._read_segment
    monkeypatch.setattr(Reader, "_read_segment", lambda *a: sizes.append(len(a[1])) or read(*a))
    one, other = anaphora.TextMemory(resolver), anaphora.TextMemory(resolver)
    one.read("Lena sat down.")
    other.read("Maria stood up.")
    for _ in range(3):
        assert antecedents(one.read("She smiled.")) == ["Lena"]
        anaphora.resolve("Rosa left.")
        assert antecedents(other.read("She smiled.")) == ["Maria"]
    assert sizes == [1] * 11
    assert [row["N"] for row in one.query("instance_name(_, N)")] == ["Lena"]


def test_a_new_memory_has_nothing_of_one_that_is_gone():
    anaphora.TextMemory().read("Lena sat down.")
    gc.collect()
    assert anaphora.TextMemory().query("instance_name(_, N)") == []


def test_working_memory_shows_the_activations_that_the_resolver_used():
    def activation(resolver, **parameters):
        memory = anaphora.TextMemory(resolver, **parameters)
        memory.read("Lena sat down.")
        return memory.query("nn_semNode(_, _, A, _)")[0]["A"]

    assert activation("thompson", decay=0.5) == pytest.approx(0.5**3)
    assert activation("act-r", decay=0.5) == pytest.approx(-0.6931, abs=1e-4)  # ln(4 ** -0.5)


def test_a_plug_in_declares_a_parameter(file_with):
    mine, text = file_with(PLUG_IN, "mine.pl"), "Lena met Maria. She smiled."
    assert resolver_parameters(mine)[0]["parameter"] == "place"
    assert anaphora.resolve(text, mine).pronouns[0].antecedent.text == "Maria"
    assert anaphora.resolve(text, mine, options={"place": 2}).pronouns[0].antecedent.text == "Lena"


@pytest.mark.parametrize(
    ("options", "message"),
    [({"decya": 0.5}, "decya is not a parameter"), ({"entity_decay": 2}, "from 0 to 1")],
)
def test_a_bad_parameter_is_refused(options, message):
    with pytest.raises(anaphora.InputError, match=message):
        anaphora.resolve("Lena left.", options=options)


def test_an_empty_weights_file_is_refused(file_with):
    with pytest.raises(anaphora.InputError, match="has no weights"):
        anaphora.resolve("Lena left.", weights=str(file_with("", "w.tsv")))
