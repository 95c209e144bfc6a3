"""The linker's labels and recipe, at a tiny size."""

import sys
from dataclasses import replace
from random import Random

import numpy as np
import pytest

torch = pytest.importorskip("torch")
pytest.importorskip("onnx")

from tiny_networks import TALES, best_link, save_encoder  # noqa: E402

from anaphora.cli.network_options import NetworkTraining  # noqa: E402
from anaphora.english.encoder import installation  # noqa: E402
from anaphora.english.linker.graph import from_onnx, to_onnx  # noqa: E402
from anaphora.english.linker.large import read_adapted  # noqa: E402
from anaphora.english.linker.network import SHIPPED, Linker  # noqa: E402
from anaphora.english.linker.parameters import read_encoder  # noqa: E402
from anaphora.english.linker.pieces import Layout, Vocabulary  # noqa: E402
from anaphora.english.linker.rankings import ANTECEDENT, NOUN, SPEAKER  # noqa: E402
from anaphora.english.linker.words import split_words  # noqa: E402
from anaphora.errors import InputError, SetupError  # noqa: E402
from anaphora.fitting.linker import training  # noqa: E402
from anaphora.fitting.linker.batches import inputs  # noqa: E402
from anaphora.fitting.linker.corpora import read_source, read_texts  # noqa: E402
from anaphora.fitting.linker.examples import NONE  # noqa: E402
from anaphora.fitting.linker.model import Model  # noqa: E402
from anaphora.fitting.linker.recipe import Recipe, Run, Texts, network_file  # noqa: E402
from anaphora.fitting.linker.training import Schedule  # noqa: E402
from anaphora.fitting.linker.tuning import tuned  # noqa: E402
from anaphora.fitting.linker.variation import Variation  # noqa: E402

LAYOUT = Layout(64, 16, 4)
SCHEDULE = Schedule(60, 128, 3e-3, 2e-3, [LAYOUT])
RECIPE = Recipe(1, SCHEDULE, SCHEDULE, SCHEDULE, adapter_rank=4, gold_share=0.0, layout=LAYOUT)
STORY = "The king met a girl. He gave her his ring. It rained."
CONLL = """\
#begin document (talk); part 0
talk 0 0 “ -
talk 0 1 I (7)
talk 0 2 am -
talk 0 3 tired -
talk 0 4 , -
talk 0 5 ” -
talk 0 6 said -
talk 0 7 the (7
talk 0 8 old -
talk 0 9 queen 7)
talk 0 10 . -

talk 0 0 The (2|(3
talk 0 1 cook 3)
talk 0 2 and -
talk 0 3 her (3)
talk 0 4 son 2)
talk 0 5 came -
talk 0 6 , -
talk 0 7 and -
talk 0 8 they (2)
talk 0 9 helped -
talk 0 10 her (7)
talk 0 11 . -

#end document
"""


def words_of(text):
    return [word for _, word in split_words(text)]


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


@pytest.fixture
def folder(tmp_path):
    return save_encoder(tmp_path / "encoder")


@pytest.fixture
def gold(tmp_path):
    (tmp_path / "gold").mkdir()
    for number, tale in enumerate(TALES):
        (tmp_path / "gold" / f"{number}.txt").write_text(tale)
    return [read_source(tmp_path / "gold")]


@pytest.fixture
def talk(file_with, tmp_path):
    file_with("QUOTE\tQ1\t0\t0\t0\t5\t“ I am tired , ”\nATTRIB\tQ1\tthe_old_queen-3\n", "talk.ann")
    return read_source(file_with(CONLL, "talk.conll"), tmp_path).documents[0]


def test_a_mention_is_its_head_and_a_coordination_its_and(talk):
    chains = [[talk.words[word].strip() for word in chain] for chain in talk.chains]
    assert sorted(chains) == [["I", "queen", "her"], ["and", "they"], ["cook", "her"]]


def test_a_crop_links_only_to_what_it_holds(talk):
    whole, tail = talk.crop(0, len(talk.words)), talk.crop(11, len(talk.words))
    assert whole.targets[[ANTECEDENT, NOUN], 21, 0].tolist() == [1, 9]
    assert tail.targets[[ANTECEDENT, NOUN], 10, 0].tolist() == [NONE, NONE]
    assert (whole.targets[SPEAKER, 0, 0], whole.quotation_ends[0]) == (9, 5)


def test_a_speaker_whose_name_is_no_mention_is_found_from_the_text(file_with, tmp_path):
    file_with("QUOTE\tQ1\t0\t0\t0\t5\t“ I am tired , ”\nATTRIB\tQ1\tNarrator-2\n", "talk.ann")
    talk = read_source(file_with(CONLL, "talk.conll"), tmp_path).documents[0]
    assert [talk.chains[speaker] for *_, speaker in talk.quotations] == [[1, 9, 21]]


def test_a_bad_quotation_is_named(file_with, tmp_path):
    file_with("QUOTE\tQ1\t9\t0\t9\t5\tnothing\n", "talk.ann")
    with pytest.raises(InputError, match=r"talk\.ann:1: not a QUOTE"):
        read_source(file_with(CONLL, "talk.conll"), tmp_path)


def test_texts_are_read_from_files_and_lines(file_with, tmp_path):
    file_with("One.", "a.txt"), file_with('"Two."\n\n"..."\n"Three."\n', "b.jsonl")
    assert read_texts(tmp_path).texts == ["One.", "Two.", "Three."]
    with pytest.raises(InputError, match=r"c\.jsonl:2: each line"):
        read_texts(file_with('"One."\n{"text": 2}', "c.jsonl"))


def test_a_swap_changes_every_sign_of_gender_and_no_surname():
    variation = Variation([words_of("I told him that his hat was off.")])
    text = "Mrs. Allen told her that her son would miss Peter. It was his."
    *before, name, stop = variation.swapped(words_of(text), Random(0))[:-4]
    assert "".join(before) == " Mr. Allen told him that his daughter would miss"
    assert name.istitle() and name != " Peter" and stop == "."
    assert "".join(variation.swapped(words_of("It was his."), Random(0))) == " It was hers."


def test_the_graph_gives_the_probabilities_that_torch_does(folder):
    text = "“It rained,” the king told her. " + STORY * 12
    starts, words = zip(*split_words(text), strict=True)
    model = Model(read_encoder(folder)).eval()
    model.ask.out.bias.data[:] = 0
    given = inputs([words], Vocabulary(model.about.tokenizer), LAYOUT)
    reading = Linker(network_file(model, [list(words)], LAYOUT)).read()
    reading.extend(text)
    found = *reading.links(starts, least=0), reading.speakers(starts, least=0)
    for ranking, links in enumerate(found):
        with torch.no_grad():
            wanted = model.chances(ranking, torch.arange(len(words))[None], *model(given), given)
        dense = np.zeros(wanted.shape[1:])
        dense[:, 0], dense[links.rows, 1 + np.searchsorted(starts, links.starts)] = (
            links.none,
            links.chances,
        )
        rows = given.is_pronoun[0].numpy() if ranking == NOUN else slice(None)
        assert np.abs(dense - wanted[0].numpy()).sum(1)[rows].max() < 0.05


def test_parameters_are_read_back_from_the_graph(folder):
    model = Model(read_encoder(folder))
    parameters, layout = from_onnx(network_file(model, [words_of(STORY)], LAYOUT))
    assert layout == LAYOUT and parameters.tensors.keys() == model.state_dict().keys()
    for name, tensor in model.numbers().tensors.items():
        assert np.abs(parameters.tensors[name] - tensor).max() <= 0.03 * np.abs(tensor).max()


@pytest.mark.skipif(
    not installation.has_extra() or installation.needs_encoder(), reason="needs the encoder"
)
def test_the_encoder_agrees_with_transformers():
    transformers = pytest.importorskip("transformers")
    folder, layers = installation.encoder_folder(), 3
    config = transformers.RobertaConfig(
        num_hidden_layers=layers,
        type_vocab_size=1,
        max_position_embeddings=514,
        layer_norm_eps=1e-5,
    )
    theirs = transformers.RobertaModel.from_pretrained(folder, config=config).eval()
    ours = Model(read_encoder(folder, 12, layers)).eval()
    given = inputs([words_of(STORY)], Vocabulary(ours.about.tokenizer), LAYOUT)
    pieces = transformers.PreTrainedTokenizerFast(tokenizer_file=str(folder / "tokenizer.json"))(
        f" {STORY}", return_tensors="pt"
    ).input_ids
    with torch.no_grad():
        states = ours.states(given.pieces, given.marks)[:, : pieces.shape[1]]
        torch.testing.assert_close(states, theirs(pieces).last_hidden_state, atol=1e-3, rtol=0)


def test_the_recipe_passes_the_gold_on_through_a_teacher(folder, gold, tmp_path):
    encoder, texts = read_encoder(folder), [Texts([STORY] * 4, 1)]
    run = Run(RECIPE, encoder, gold, texts, tmp_path / "work", print)
    (path := tmp_path / "adapters.safetensors").write_bytes(run.adapters(encoder))
    assert sys.float_info.min / 2 > 0, "training left denormal floats flushed to zero"
    for linker in Linker(run.student(encoder)), Linker(to_onnx(*read_adapted(path, folder))):
        links = [best_link(linker, STORY, word) for word in ("He", "her", "It")]
        assert links == ["king", "girl", None]
    with pytest.raises(SetupError, match="for another encoder"):
        read_adapted(path, save_encoder(tmp_path / "other", seed=1))


def test_a_stopped_run_goes_on_where_it_was(folder, gold, tmp_path, monkeypatch):
    monkeypatch.setattr(training, "_SECONDS_BETWEEN_SAVES", -1)
    short = replace(SCHEDULE, steps=4)
    recipe, encoder, news = replace(RECIPE, teacher=short, student=short), read_encoder(folder), []

    def student(report, text=STORY):
        return Run(recipe, encoder, gold, [Texts([text], 1)], tmp_path, report).student(encoder)

    def stop(line):
        if line.startswith("student: step 3"):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        student(stop)
    assert student(news.append) == student(news.append)
    assert [line[:15] for line in news] == ["student: step 3", "student: step 4"]
    student(news.append, "Another text begins anew.")
    assert news[2].startswith("teacher: step 1")


def test_tuning_moves_a_network_toward_the_gold(folder, gold, tmp_path):
    start = tmp_path / "start.onnx"
    start.write_bytes(network_file(Model(read_encoder(folder)), [words_of(STORY)], LAYOUT))

    def chance_of_none(network):
        reading = Linker(network).read()
        reading.extend(STORY)
        return reading.links([STORY.index("He")])[0].none[0]

    assert chance_of_none(tuned(gold, 30, print, start)) < chance_of_none(start) - 0.1


@pytest.mark.parametrize("with_teacher", [False, True])
def test_the_options_of_fit_train_the_shipped_linker(
    folder, gold, file_with, tmp_path, monkeypatch, with_teacher
):
    short = replace(SCHEDULE, steps=1, rate=1e-5, side_rate=1e-5)
    tiny = replace(RECIPE, teacher=short, student=short)
    monkeypatch.setattr("anaphora.fitting.linker.recipe.Recipe", lambda: tiny)
    taught = None, folder, [file_with(STORY)], tmp_path / "work", None
    options = NetworkTraining(*(taught if with_teacher else (1, None, [], None, None)))
    files = options.files([tmp_path / "gold"], "utf-8", with_large=False)
    assert list(files) == [".onnx"] and files[".onnx"] != SHIPPED.read_bytes()
    assert best_link(Linker(files[".onnx"]), STORY, "her") == "girl"
