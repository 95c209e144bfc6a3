"""The shipped network, and the reading of a text with it."""

import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

pytest.importorskip("onnxruntime")

from tiny_networks import best_link

from anaphora.english.encoder import installation
from anaphora.english.linker import network
from anaphora.english.linker.network import SHIPPED, load_linker
from anaphora.english.linker.words import split_words
from anaphora.errors import InputError

PARAGRAPH = (
    "“Where is the _ferry_?” asked Mrs. Okafor. She hadn't slept--and her brothers knew it.\n\n"
    "'It sank,' said the pilot, and he showed them where.\n\n"
)


def large_linker():
    if not installation.has_extra() or installation.needs_encoder():
        pytest.skip("needs the encoder")
    from anaphora.english.linker.large import load_large_linker

    return load_large_linker()


@pytest.fixture(params=[load_linker, large_linker])
def linker(request):
    return request.param()


def read(*parts):
    reading = load_linker().read()
    for part in parts:
        reading.extend(part)
    return reading


def forms(text):
    return [word for _, word in split_words(text)]


@pytest.mark.parametrize(
    "text, pronoun, antecedent",
    [
        ("The trophy fell off the shelf, and it broke.", "it", "trophy"),
        ("Tom met Greta at the station. She was late.", "She", "Greta"),
        ("Tom met Greta at the station. He was late.", "He", "Tom"),
        ("A cat and a hen lived there. They were friends.", "They", "and"),
        ("Vera bought a lamp and a rug. The lamp was green.", "lamp", "lamp"),
        ("Vera shut the gate. It was snowing.", "It", None),
        ("The pizza came cold, and they never said sorry.", "they", None),
    ],
)
def test_a_word_links_to_its_antecedent_or_to_nothing(linker, text, pronoun, antecedent):
    assert best_link(linker, text, pronoun) == antecedent


@pytest.mark.parametrize(
    "text, speaker",
    [
        ("Ada looked at Basil. “Go home,” said the porter.", "porter"),
        ("Ada looked at Basil. 'Go home,' said the porter.", "porter"),
        ("The porter turned to Ada and said, “Go home.”", "porter"),
    ],
)
def test_a_quotation_links_to_its_speaker(linker, text, speaker):
    reading = linker.read()
    reading.extend(text)
    links = reading.speakers([text.index("Go") - 1])
    assert links.starts[links.chances.argmax()] == text.index(speaker)


def test_typesetting_does_not_change_the_words():
    typeset = forms("“She’s gone—_quite_ gone…” he said.\n\nNo.")
    assert forms('\ufeff"She\'s gone--quite\r\ngone..." he said.\r\n \r\nNo.\n\n') == typeset


@given(st.text(st.characters() | st.sampled_from(" \n'\"he"), max_size=40))
def test_each_word_of_any_text_has_probabilities_that_add_up(text):
    starts = [0, *(start for start, _ in split_words(text))]
    reading = read(text)
    for links in (*reading.links(starts, least=0), reading.speakers(starts, least=0)):
        totals = links.none + np.bincount(links.rows, links.chances, len(starts))
        np.testing.assert_allclose(totals, 1, atol=1e-4)


def test_answers_depend_on_neither_the_division_nor_the_threads(monkeypatch):
    text = PARAGRAPH * 110
    starts = [start for start, word in split_words(text) if word[-1].isalpha()]

    def answers(characters, words, cores):
        monkeypatch.setattr(network, "cores", lambda: cores)
        reading = read(*(text[at : at + characters] for at in range(0, len(text), characters)))
        found = [reading.links(starts[at : at + words])[0] for at in range(0, len(starts), words)]
        return [np.concatenate(column).tolist() for column in list(zip(*found, strict=True))[1:]]

    assert answers(len(text), len(starts), 1) == answers(7, 93, 3)


def test_a_text_can_go_on_after_a_question():
    reading = read("A ship came in.")
    reading.links([2])
    reading.extend(" It was full of salt.")
    links, _ = reading.links([16])
    assert links.starts[links.chances.argmax()] == 2


def test_a_reading_refuses_to_go_back_to_what_it_forgot():
    text = PARAGRAPH * 90
    reading = read(text)
    reading.links([text.rindex("he")])
    with pytest.raises(ValueError, match="too far on"):
        reading.links([text.index("She")])


@pytest.mark.parametrize("limit, most", [("1", 1), ("2,1", 2), ("0", 4), ("many", 4), ("9", 4)])
def test_threads_keep_to_the_cores_given(monkeypatch, limit, most):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1, 2, 3}, raising=False)
    monkeypatch.setenv("OMP_NUM_THREADS", limit)
    assert network.cores() == most


def test_a_bad_network_file_gets_one_line(file_with, tmp_path):
    with pytest.raises(InputError, match="cut off"):
        load_linker(file_with(SHIPPED.read_bytes()[:100_000], "cut.onnx"))
    with pytest.raises(InputError, match="no such network file"):
        load_linker(tmp_path / "missing.onnx")


def test_the_linker_needs_no_torch_and_no_hub():
    program = (
        "import sys; from anaphora.english.linker.network import load_linker; load_linker().read();"
        "print({'torch', 'onnx', 'huggingface_hub', 'safetensors'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
