"""Both CoNLL formats as output, judged by the UD validator and read back by Udapi."""

import subprocess
import sys

import pytest
from gold_samples import MILLER, conll, conllu

pytest.importorskip("spacy", reason="the text extra is not installed")

from anaphora import resolve
from anaphora.english.parsing.parser import parse
from anaphora.english.tokenised import parse_as_given
from anaphora.gold import read_columns
from anaphora.report import conll as conll_report
from anaphora.report import conllu as conllu_report
from anaphora.report.universal import universal_tree

AWKWARD = (
    "“I’m Zoe\u0308,” said the girl; she was _very_ tired.\u2029Tom met Mary--and they left. "
    "Her mother's\nfriend (who had a dog) fed it… #1 | 2\n\n***\n\nHe can't.He won't"
)
CONJOINED = 'He had a hat; and some half-dozen reticles and work-bags, "with papers," as he said.'
KEY = conllu(
    "# newdoc id = mill",
    "# global.Entity = GRP-etype",
    "# sent_id = mill-1",
    "1 The Entity=(1-person",
    "2 stay-at-home Gloss=idle",
    "3 miller Entity=1)",
    "4 slept _",
    "",
    "# sent_id = mill-2",
    "1-2 He's _",
    "1 He Bridge=1<2|Entity=(2-person)",
    "2 's _",
    "2.1 is Entity=(2-person)",
    "3 tired _",
)


def answer(content, format):
    (key,) = read_columns(content, "key")
    sentences = parse_as_given(key)
    document = resolve(key.text, sentences=sentences)
    if format == "conll":
        return conll_report.conll(key.id, document, sentences, key)
    return conllu_report.conllu(key.id, 1, document, sentences, key)


def from_text(text, number=1):
    sentences = list(parse(text))
    return conllu_report.conllu("a b", number, resolve(text, sentences=sentences), sentences)


def chains(content):
    (document,) = read_columns(content, "answer")
    return [[document.text[slice(*span)] for span in chain] for chain in document.chains]


def test_conllu_passes_level_2_of_the_validator(file_with):
    underscores = conll("_ Ann _ sang ; she smiled .", "_", "She left")
    content = answer(underscores, "conllu") + from_text(AWKWARD, 2) + from_text(CONJOINED, 3)
    program = "import sys, udtools.cli; sys.exit(udtools.cli.main())"
    options = ["--lang", "en", "--level", "2", "--coref", file_with(content, "out.conllu")]
    done = subprocess.run([sys.executable, "-c", program, *options], capture_output=True, text=True)
    assert (done.returncode, done.stderr.strip()) == (0, "*** PASSED ***")


def test_udapi_reads_the_entities():
    from udapi.core.document import Document

    document = Document()
    document.from_conllu_string(from_text("The old miller lost his hat. He found it."))
    heads = [[own.head.form for own in entity.mentions] for entity in document.coref_entities]
    assert sorted(heads) == [["hat", "it"], ["miller", "his", "He"]]


def test_a_conllu_key_keeps_all_but_its_coreference():
    output = answer(KEY, "conllu")
    ours, theirs = ([line.split("\t") for line in text.split("\n")] for text in (output, KEY))
    assert ours.pop(1) == ["# global.Entity = eid-etype-head-other"]
    del theirs[1]
    assert [row[:9] for row in ours] == [row[:9] for row in theirs]
    assert "Gloss=idle" in output and "Bridge" not in output and "(2-" not in output
    assert chains(output) == [["The stay-at-home miller", "He"]]


@pytest.mark.parametrize("separator", ["\t", "   "])
def test_a_conll_key_keeps_all_but_its_last_column(separator):
    key = conll("The miller/(7) slept .", "He smiled at the sun .").replace("\t", separator)
    output = answer(key, "conll")
    assert [line.split()[:5] for line in output.split("\n")] == [
        line.split()[:5] for line in key.split("\n")
    ]
    assert chains(output) == [["The miller", "He"]]


@pytest.mark.parametrize(("key", "format"), [(MILLER, "conllu"), (KEY, "conll")])
def test_a_key_keeps_its_id_and_tokens_in_the_other_format(key, format):
    def outline(content):
        (document,) = read_columns(content, "any")
        return document.id, [[word.form for word in words] for words in document.sentences]

    assert outline(answer(key, format)) == outline(key)


def test_content_words_are_the_heads():
    (sentence,) = parse("The cat was in the garden with Ann, Bob and Eve.")
    links = {
        word: (node.relation, None if node.head is None else sentence.words[node.head])
        for word, node in zip(sentence.words, universal_tree(sentence), strict=True)
    }
    assert [links[word] for word in ("garden", "cat", "was", "in", "with", "and", "Eve")] == [
        ("root", None),
        ("nsubj", "garden"),
        ("cop", "garden"),
        ("case", "garden"),
        ("case", "Ann"),
        ("cc", "Eve"),
        ("conj", "Ann"),
    ]
