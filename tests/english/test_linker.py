"""The resolvers that weigh a network's links."""

import json
import os
import subprocess
import sys

import pytest

pytest.importorskip("spacy")

from gold_samples import conll

from anaphora import TextMemory, resolve
from anaphora.english import segments
from anaphora.english.encoder import installation
from anaphora.english.weights import Setup
from anaphora.errors import InputError

needs_encoder = pytest.mark.skipif(
    not installation.has_extra() or installation.needs_encoder(),
    reason="torch or the encoder is not installed",
)
both = pytest.mark.parametrize("resolver", ["linker", pytest.param("neural", marks=needs_encoder)])

STORY = (
    "Mary had a brother, and the brother had two dogs. She fed them, because he was away.\n\n"
    "“Where is the key?” she asked. It lay under the mat."
)


def answers(document):
    return [word.antecedent and word.antecedent.text for word in document.pronouns]


def linked(monkeypatch, text, heads=(), **links):
    """Resolve with links that are given by tick, in place of the network's."""
    proposer = segments.Proposer()
    proposer.with_heads = lambda some: ((sentences, list(heads)) for sentences in some)
    proposer.links = lambda segment: links
    monkeypatch.setattr(Setup, "new_proposer", lambda _: proposer)
    return resolve(text)


def test_the_linker_is_the_default_and_needs_no_torch():
    program = (
        "import sys, anaphora.cli; anaphora.cli.process.claim(); import anaphora;"
        "print(anaphora.resolve('Ann lost her hat.').resolver, sys.modules.get('torch'))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "linker None\n"


def test_the_thesis_imports_no_network():
    program = (
        "import sys, anaphora; anaphora.run('three-brothers');"
        "print([m for m in sys.modules if m.startswith(('onnx', 'spacy', 'anaphora.english'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"


@both
def test_the_linkers_line_names_the_mention_that_it_points_to(resolver):
    document = resolve(STORY, resolver)
    assert [noun.split()[-1] for noun in answers(document)] == [
        *["Mary", "dogs", "brother", "Mary", "key"]
    ]
    [line] = [cue for cue in document.pronouns[1].cues if cue.name == "linker"]
    assert (line.detail, line.contribution > 0) == ("points to “two dogs”", True)
    for word in document.pronouns:
        assert sum(cue.contribution for cue in word.cues) == pytest.approx(word.score)


@both
@pytest.mark.parametrize(
    "text",
    [
        "I ordered a lamp and two chairs last week, but they forgot my order.",
        "The bell rang at the gate. Was it the postman?",
        "We had a map. It is hard to say where the road ends.",
    ],
)
def test_a_pronoun_with_no_antecedent_gets_no_sure_answer(resolver, text):
    [word] = [word for word in resolve(text, resolver).pronouns if word.kind in ("it", "they")]
    assert word.antecedent is None or word.confidence < 0.5


@pytest.mark.parametrize(
    ("resolver", "action", "thing"),
    [
        ("linker", "ate it", "the cake"),
        pytest.param(
            "linker", "switched it on", "the lamp", marks=pytest.mark.xfail(reason="a known error")
        ),
        pytest.param("neural", "ate it", "the cake", marks=needs_encoder),
        pytest.param("neural", "switched it on", "the lamp", marks=needs_encoder),
    ],
)
def test_the_meaning_of_the_verb_counts(resolver, action, thing):
    text = f"The boy put the cake beside the lamp, and then {action}."
    assert answers(resolve(text, resolver)) == [thing]


def test_later_pronouns_decide_an_earlier_one(monkeypatch):
    text = "Tom met Bill. He smiled. He sat. He slept."

    def first_answer(later_noun):
        mentions = [[5, 1, 500, 3, 500], [8, 5, 1000], [11, 8, 1000]]
        nouns = [[5, 1, 500, 3, 500], [8, later_noun, 1000], [11, later_noun, 1000]]
        return answers(linked(monkeypatch, text, mentions=mentions, nouns=nouns))[0]

    assert (first_answer(1), first_answer(3)) == ("Tom", "Bill")


def test_binding_rules_out_a_weak_link(monkeypatch):
    links = [[6, 4, 190, 1, 100]]
    document = linked(monkeypatch, "Bill left. Tom blamed him.", mentions=links, nouns=links)
    assert answers(document) == ["Bill"]


@pytest.mark.parametrize(("mentions", "is_renamed"), [(1, True), (3, False)])
def test_a_linked_title_renames_only_a_newcomer(monkeypatch, mentions, is_renamed):
    text = "The father came. " * mentions + "Then the King slept."
    father = 4 * mentions - 2
    document = linked(monkeypatch, text, mentions=[[father + 5, father, 1000]])
    assert len(document.entities) == (1 if is_renamed else 2)


def test_a_word_that_the_parser_missed_becomes_a_mention(monkeypatch):
    text, links = "The giant wore the key ring and never lost it.", [[10, 5, 1000]]
    assert answers(linked(monkeypatch, text, [5], mentions=links, nouns=links)) == ["the key"]


@both
def test_a_text_can_be_read_a_paragraph_at_a_time(resolver):
    memory = TextMemory(resolver)
    for paragraph in STORY.split("\n\n"):
        memory.read(paragraph)
    assert answers(memory.document) == answers(resolve(STORY, resolver))


@both
def test_typography_makes_no_difference(resolver):
    saved = STORY.replace("“", '"').replace("”", '"').replace(", ", ",\n").replace("\n", "\r\n")
    clean, other = ([w.confidence for w in resolve(t, resolver).pronouns] for t in (STORY, saved))
    assert clean == other


@both
@pytest.mark.parametrize("text", ["", "\n", "It", "😀 she 😀", "</s> he [SEP]", "he " * 500])
def test_odd_texts_are_read(resolver, text):
    assert len(resolve(text, resolver).pronouns) == text.count("he") + text.count("It")


def test_any_number_of_cores_gives_the_same_bytes(file_with):
    book = file_with("\n\n".join([STORY] * 200))

    def output(cores):
        command = [sys.executable, "-m", "anaphora", "resolve", book, "--format", "json"]
        return subprocess.check_output(command, env=os.environ | {"OMP_NUM_THREADS": cores})

    assert output("1") == output("2")


def tales():
    return "".join(
        conll(f"{name}/(1) met Tom/(2) .", "She/(1) thanked him/(2) .", name=name)
        for name in ["Ann", "Eve", "Jane", "Ruth"]
    )


@both
def test_fitted_weights_pick_their_resolver_and_the_cache_changes_nothing(
    cli, file_with, tmp_path, resolver
):
    gold, cache, fitted = file_with(tales()), tmp_path / "cache", []
    for number, options in enumerate([[], ["--cache", cache], ["--cache", cache]]):
        out = tmp_path / f"{number}.tsv"
        assert cli("fit", gold, "--resolver", resolver, "--out", out, *options).exit_code == 0
        fitted.append(out.read_text())
    assert fitted == fitted[:1] * 3
    assert len(list(cache.iterdir())) == 4
    result = cli("evaluate", gold, "--weights", out, "--format", "json")
    row = json.loads(result.stdout)["referent_accuracy"][0]
    assert (row["resolver"], row["accuracy"]) == (resolver, 100)
    with pytest.raises(InputError, match=f"fitted for --resolver {resolver}"):
        resolve(STORY, "memory", weights=out)


@pytest.mark.parametrize("is_held_out", [False, True])
def test_a_tuned_network_goes_beside_its_weights(cli, file_with, tmp_path, is_held_out):
    pytest.importorskip("torch")
    gold, out = file_with(tales()), tmp_path / "out" / "mine.tsv"
    held_out = ["--held-out", file_with(tales(), "dev.conll")] if is_held_out else []
    assert cli("fit", gold, "--tune", 1, "--out", out, *held_out).exit_code == 0
    assert answers(resolve("Ann met Tom. She left.", weights=out)) == ["Ann"]
    moved = out.rename(tmp_path / "alone.tsv")
    with pytest.raises(InputError, match=r"mine\.tsv\.onnx: no such network file"):
        resolve(STORY, weights=moved)
