"""The downloaded encoder, and the pair networks of a weights file from 0.2.0."""

import gzip

import pytest
from thesis_data import TESTS

from anaphora.english import segments
from anaphora.english.encoder import installation
from anaphora.english.resolver import resolve
from anaphora.english.weights import WEIGHTS
from anaphora.errors import InputError, SetupError

needs_encoder = pytest.mark.skipif(
    not installation.has_extra() or installation.needs_encoder(),
    reason="torch or the encoder is not installed",
)

STORY = (
    "Mary had a brother, and the brother had two dogs. She fed them, because he was away.\n\n"
    "“Where is the key?” she asked. It lay under the mat."
)
NO_PRONOUNS = "Rain fell on the hills, and the rivers rose. "


def answers(document):
    return [
        (word.text, word.antecedent and " ".join(word.antecedent.text.split()), word.confidence)
        for word in document.pronouns
    ]


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    """A `neural` weights file as 0.2.0 wrote it."""
    path = tmp_path_factory.mktemp("weights") / "neural.tsv"
    path.write_bytes(gzip.decompress((TESTS / "released/stored/neural.tsv.gz").read_bytes()))
    return path


@pytest.fixture
def encoder():
    from anaphora.english.encoder.encoder import load_encoder

    return load_encoder(installation.encoder_folder())


def test_a_missing_extra_gets_one_line(cli, monkeypatch):
    monkeypatch.setattr(installation, "has_extra", lambda: False)
    result = cli("resolve", "--resolver", "neural", input=STORY)
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
    assert "pip install 'anaphora[neural]'" in result.stderr


@needs_encoder
@pytest.mark.parametrize(
    "name, message",
    [
        ("nobody/nothing", "run `anaphora setup`"),
        ("/no/such/folder", "not a folder or a model's name"),
        (str(WEIGHTS), "has no model.safetensors"),
    ],
)
def test_a_missing_encoder_is_named(monkeypatch, name, message):
    monkeypatch.setenv("ANAPHORA_ENCODER", name)
    with pytest.raises(SetupError, match=message):
        resolve(STORY, "neural")


@needs_encoder
def test_a_folder_of_other_files_is_refused(monkeypatch, tmp_path, file_with):
    for name in installation.FILES:
        file_with("{}", name)
    monkeypatch.setenv("ANAPHORA_ENCODER", str(tmp_path))
    from anaphora.english.linker.large import load_large_linker

    load_large_linker.cache_clear()
    with pytest.raises(SetupError, match="not an encoder shaped like BERT or RoBERTa"):
        resolve(STORY, "neural")


@needs_encoder
def test_networks_must_be_there_and_belong_to_the_encoder(stored, encoder, monkeypatch, file_with):
    with pytest.raises(InputError, match="fitted for --resolver memory"):
        resolve(STORY, "neural", weights=WEIGHTS / "memory.tsv")
    for length in (1000, 1001, 1002, 1003):
        cut_short = file_with(stored.read_text()[:length])
        with pytest.raises(InputError, match="the pair networks are damaged"):
            resolve(STORY, "neural", weights=cut_short)
    monkeypatch.setattr(encoder, "fingerprint", encoder.fingerprint + 1)
    with pytest.raises(InputError, match="fitted on another encoder"):
        resolve(STORY, weights=stored)


@needs_encoder
def test_the_encoder_is_one_line_of_each_explanation(stored):
    document = resolve(STORY, weights=stored)
    assert len(document.pronouns) == 5
    for word in document.pronouns:
        [line] = [cue for cue in word.cues if cue.name == "encoder"]
        assert line.contribution != 0
        assert sum(cue.contribution for cue in word.cues) == pytest.approx(word.score)


@needs_encoder
@pytest.mark.parametrize("text", ["", "\n", "It", "😀 she 😀", "</s> he <s>", "he " * 500])
def test_odd_texts_are_read(stored, text):
    assert len(resolve(text, weights=stored).pronouns) == text.count("he") + text.count("It")


@needs_encoder
@pytest.mark.parametrize("segment", [3000, 30])
def test_each_pronoun_is_scored_once_and_text_far_from_any_is_skipped(
    stored, encoder, monkeypatch, segment
):
    from anaphora.english.encoder.scoring import new_scorer

    sizes, scored, encode = [], [], encoder.encode
    monkeypatch.setattr(encoder, "encode", lambda *a: sizes.append(len(a[0])) or encode(*a))
    monkeypatch.setattr(segments, "_LONGEST_SEGMENT", segment)
    text = STORY + " " + NO_PRONOUNS * 200 + STORY
    score = new_scorer(installation.encoder_folder(), stored)

    def recording(text, mentions):
        rows = list(score(text, mentions))
        scored.extend((mentions[row[0]].start, sum(row[2])) for row in rows)
        return rows

    monkeypatch.setattr("anaphora.english.encoder.scoring.new_scorer", lambda *_: recording)
    document = resolve(text, weights=stored)
    assert [start for start, _ in scored] == [word.start for word in document.pronouns]
    assert all(0.9 < total < 1.001 for _, total in scored)
    assert sum(sizes) < 600  # of more than 2,200 tokens


@needs_encoder
def test_eight_bit_layers_stay_close_to_the_encoders_own(encoder, monkeypatch):
    import torch

    from anaphora.english.encoder import encoder as module

    tokens = encoder.tokenizer.encode(STORY, add_special_tokens=False).ids
    wanted = torch.arange(len(tokens))
    rounded = encoder.encode(tokens, wanted)

    def unrounded(self, inputs):
        return torch.nn.functional.linear(inputs, self._weight, self._bias)

    monkeypatch.setattr(module._Linear, "__call__", unrounded)
    exact = module.Encoder(installation.encoder_folder()).encode(tokens, wanted)
    assert torch.cosine_similarity(rounded.states, exact.states).min() > 0.95
    logs = torch.einsum("ahc,bhc->abh", exact.queries, exact.keys) - exact.normalisers[:, None]
    # What is short of 1 goes to the marks at either end.
    assert 0.99 < logs.exp().sum(1).max() < 1.001
