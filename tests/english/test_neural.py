import json
from dataclasses import replace

import pytest
from gold_samples import conll

from anaphora import TextMemory
from anaphora.english import segments
from anaphora.english.encoder import installation
from anaphora.english.resolver import resolve
from anaphora.english.weights import WEIGHTS, Setup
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


@pytest.fixture
def encoder():
    from anaphora.english.encoder.encoder import load_encoder

    return load_encoder(installation.encoder_folder())


def test_a_missing_extra_gets_one_line(cli, monkeypatch):
    monkeypatch.setattr(installation, "has_extra", lambda: False)
    result = cli("resolve", "--resolver", "neural", input=STORY)
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
    assert "pip install 'anaphora[neural]'" in result.stderr


def test_weights_are_refused_by_another_resolver():
    with pytest.raises(InputError, match="fitted for --resolver neural"):
        resolve(STORY, "memory", weights=WEIGHTS / "neural.tsv")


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
    with pytest.raises(SetupError, match="not an encoder shaped like roberta-base"):
        resolve(STORY, "neural")


@needs_encoder
def test_networks_must_be_there_and_belong_to_the_encoder(encoder, monkeypatch, file_with):
    with pytest.raises(InputError, match="fitted for --resolver memory"):
        resolve(STORY, "neural", weights=WEIGHTS / "memory.tsv")
    for length in (1000, 1001, 1002, 1003):
        cut_short = file_with((WEIGHTS / "neural.tsv").read_text()[:length])
        with pytest.raises(InputError, match="the pair networks are damaged"):
            resolve(STORY, "neural", weights=cut_short)
    monkeypatch.setattr(encoder, "fingerprint", encoder.fingerprint + 1)
    with pytest.raises(InputError, match="fitted on another encoder"):
        resolve(STORY, "neural")


@needs_encoder
def test_the_encoder_is_one_line_of_each_explanation():
    document = resolve(STORY, "neural")
    nouns = [noun.split()[-1] for _, noun, _ in answers(document)]
    assert nouns == ["Mary", "dogs", "brother", "Mary", "key"]
    for word in document.pronouns:
        [line] = [cue for cue in word.cues if cue.name == "encoder"]
        assert line.contribution > 0
        assert sum(cue.contribution for cue in word.cues) == pytest.approx(word.score)


@needs_encoder
def test_the_encoder_reads_what_syntax_cannot_tell_apart():
    def antecedent(text):
        return resolve(text, "neural").pronouns[-1].antecedent.text

    assert antecedent("The boy put the letter beside the cup, and then read it.") == "the letter"
    assert antecedent("The boy put the cup beside the letter, and then read it.") == "the letter"


@needs_encoder
def test_two_individuals_can_be_meant_together():
    [they] = resolve("Ruth found Tom in the garden. They walked home.", "neural").pronouns
    assert [member.text for member in they.members] == ["Ruth", "Tom"]


@needs_encoder
def test_a_text_can_be_read_a_paragraph_at_a_time():
    memory = TextMemory("neural")
    for paragraph in STORY.split("\n\n"):
        memory.read(paragraph)
    whole = resolve(STORY, "neural")
    assert [row[:2] for row in answers(memory.document)] == [row[:2] for row in answers(whole)]
    assert "encoder" in [cue.name for cue in memory.document.pronouns[-1].cues]


@needs_encoder
def test_typography_makes_no_difference():
    saved = STORY.replace("“", '"').replace("”", '"').replace(", ", ",\n").replace("\n", "\r\n")
    assert answers(resolve(saved, "neural")) == answers(resolve(STORY, "neural"))


@needs_encoder
@pytest.mark.parametrize("text", ["", "\n", "It", "😀 she 😀", "</s> he <s>", "he " * 500])
def test_odd_texts_are_read(text):
    assert len(resolve(text, "neural").pronouns) == text.count("he") + text.count("It")


@needs_encoder
@pytest.mark.parametrize("stretch", [3000, 30])
def test_each_pronoun_is_scored_once_and_text_far_from_any_is_skipped(
    encoder, monkeypatch, stretch
):
    from anaphora.english.encoder.scoring import new_scorer

    sizes, scored, encode = [], [], encoder.encode
    monkeypatch.setattr(encoder, "encode", lambda *a: sizes.append(len(a[0])) or encode(*a))
    monkeypatch.setattr(segments, "_LONGEST_SEGMENT", stretch)
    text = STORY + " " + NO_PRONOUNS * 200 + STORY
    score = new_scorer(installation.encoder_folder(), WEIGHTS / "neural.tsv")

    def recording(text, mentions):
        rows = list(score(text, mentions))
        scored.extend((mentions[row[0]].start, sum(row[2])) for row in rows)
        return rows

    monkeypatch.setattr("anaphora.english.encoder.scoring.new_scorer", lambda *_: recording)
    document = resolve(text, "neural")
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


def tales():
    names = ["Ann", "Eve", "Jane", "Ruth"]
    return "".join(
        conll(f"{name}/(1) met Tom/(2) .", "She/(1) thanked him/(2) .", name=name) for name in names
    )


@needs_encoder
def test_fitted_weights_resolve_and_the_cache_changes_nothing(cli, file_with, tmp_path):
    gold, cache = file_with(tales()), tmp_path / "cache"
    fitted = []
    for number, options in enumerate([[], ["--cache", cache], ["--cache", cache]]):
        out = tmp_path / f"{number}.tsv"
        assert cli("fit", gold, "--resolver", "neural", "--out", out, *options).exit_code == 0
        networks, _, _, *lines = out.read_text().splitlines()
        weights = {cue: float(weight) for cue, weight in (line.rsplit("\t", 1) for line in lines)}
        fitted.append((networks, weights["all\tencoder_pooled"]))
    assert fitted[0][1] > 0
    assert fitted == [(fitted[0][0], pytest.approx(fitted[0][1], abs=0.01))] * 3
    result = cli("evaluate", gold, "--resolver", "neural", "--weights", out, "--format", "json")
    assert json.loads(result.stdout)["referent_accuracy"][0]["accuracy"] == 100


@needs_encoder
def test_no_text_is_scored_by_a_network_that_saw_it(file_with, monkeypatch):
    from anaphora.english.parsing.parser import parse
    from anaphora.fitting import pair_networks as network_fitting
    from anaphora.fitting.cues import Example
    from anaphora.gold import read_gold

    def first_scores(documents):
        examples = [Example(gold, list(parse(gold.text))) for gold in documents]
        _, [first, *_] = network_fitting.fit_networks(
            examples, installation.encoder_folder(), None, int
        )
        with monkeypatch.context() as patch:
            patch.setattr(Setup, "new_proposer", lambda _: first.proposer())
            return answers(resolve(first.gold.text, "neural"))

    def mislabelled(gold):
        (ann, she), (tom, him) = gold.chains
        return replace(gold, chains=((ann, him), (tom, she)))

    first, second, *others = read_gold(file_with(tales()))
    scores = first_scores([first, second, *others])
    assert first_scores([mislabelled(first), second, *others]) == scores
    assert first_scores([first, mislabelled(second), *others]) != scores


@needs_encoder
def test_too_few_documents_are_refused(cli, file_with, tmp_path):
    gold = file_with(conll("Ann/(1) lost her/(1) hat ."))
    result = cli("fit", gold, "--resolver", "neural", "--out", tmp_path / "out.tsv")
    assert result.exit_code == 2
    assert "3 or more documents" in result.stderr
