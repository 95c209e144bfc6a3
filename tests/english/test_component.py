import sys

import pytest
import spacy
from processes import running
from spacy.tokens import DocBin
from thesis_data import TESTS

import anaphora
from anaphora.engine.installation import spacy_model

TEXTS = ["Lena lost  her ticket.", "", "A man sat down.\n\nHe slept."]


@pytest.fixture(scope="module", params=["blank", "own parse"])
def nlp(request):
    pipeline = spacy.blank("en") if request.param == "blank" else spacy.load(spacy_model())
    pipeline.add_pipe("anaphora", config={"reparse": request.param == "blank"})
    return pipeline


def links(docs):
    return [
        (token.text, token._.antecedent.text) for d in docs for token in d if token._.antecedent
    ]


@pytest.mark.parametrize("processes", [1, 2])
def test_pipe(nlp, processes):
    assert links(nlp.pipe(TEXTS, n_process=processes)) == [("her", "Lena"), ("He", "A man")]


@pytest.mark.parametrize("with_data", [False, True])
def test_docbin(nlp, with_data):
    stored = DocBin(docs=nlp.pipe(TEXTS), store_user_data=with_data).to_bytes()
    docs = list(DocBin(store_user_data=with_data).from_bytes(stored).get_docs(nlp.vocab))
    assert links(docs) == [("her", "Lena"), ("He", "A man")]
    assert [span.text for span in docs[0].spans["coref_clusters_1"]] == ["Lena", "her"]
    assert bool(docs[0]._.pronouns) == with_data


def blank(**config):
    pipeline = spacy.blank("en")
    pipeline.add_pipe("anaphora", config=config)
    return pipeline


def chains(doc):
    names = sorted(name for name in doc.spans if name.startswith("coref_clusters"))
    return [[span.text for span in doc.spans[name]] for name in names]


def saved(doc):
    return next(DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(doc.vocab))


@pytest.mark.parametrize("then", [lambda doc: doc, saved, lambda doc: doc.copy()])
def test_answers_survive_merged_entities(then):
    nlp = blank()
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "PERSON", "pattern": "Mary Ann Lee"}])
    nlp.add_pipe("merge_entities")
    doc = then(nlp("Mary Ann Lee lost her ticket."))
    assert len(doc) == 5
    assert chains(doc) == [["Mary Ann Lee", "her"]]
    assert links([doc]) == [("her", "Mary Ann Lee")]


def test_a_loaded_doc_may_be_retokenised():
    doc = saved(blank()("Mary Lee lost her ticket, and she cried."))
    with doc.retokenize() as editor:
        editor.merge(doc[0:2])
        editor.merge(doc[3:5])
    assert links([doc]) == [("she", "Mary Lee")]


def test_a_second_run_leaves_nothing_of_the_first():
    doc = blank()("Lena lost her ticket. A man waved his hat.")
    assert len(chains(doc)) == 2
    doc.spans["mine"] = [doc[:1]]
    blank(options={"faintest": 99}).get_pipe("anaphora")(doc)
    assert (chains(doc), links([doc]), len(doc.spans["mine"])) == ([], [], 1)


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"resolver": "hobs"}, "hobs is not a resolver"),
        ({"weights": "absent.tsv"}, "absent.tsv"),
        ({"options": {"decya": 0.5}}, "decya"),
    ],
)
def test_add_pipe_refuses_a_bad_choice(config, message):
    with pytest.raises(anaphora.InputError, match=message):
        blank(**config)


def test_weights_travel_in_a_saved_pipeline(tmp_path):
    weights = str(TESTS / "released" / "stored" / "memory.tsv")
    blank(weights=weights).to_disk(tmp_path)
    (record,) = spacy.load(tmp_path)(TEXTS[0])._.pronouns
    (own,), (shipped,) = (anaphora.resolve(TEXTS[0], weights=w).pronouns for w in (weights, None))
    assert record["score"] == own.score != shipped.score


def test_quotations_have_their_speaker_and_addressee():
    (quote,) = saved(blank()('Tom met Ann. "I saw you," said Tom to Ann.'))._.quotes
    named = quote["text"], quote["speaker_name"], quote["addressee_name"]
    assert named == ('"I saw you,"', "Tom", "Ann")


def test_rewriting_uses_the_components_answers():
    text = "Lena lost her ticket. John hit Bill. He cried."
    for resolver, who in [("hobbs", "John"), ("brown", "Bill")]:
        doc = saved(blank(resolver=resolver)(text))
        assert anaphora.rewrite(doc, confidence=0).endswith(f"{who} cried.")
    doc = blank()(text)
    assert doc._.rewritten == anaphora.rewrite(text) != text
    assert (doc._.changes[0].old, doc._.changes[0].new) == ("her", "Lena's")
    assert spacy.blank("en")(text)._.rewritten is None


def test_a_fork_while_another_thread_resolves():
    program = """
import os, threading, anaphora

text, begun = "Lena lost her ticket. " * 300, threading.Event()
threading.Thread(target=lambda: anaphora.resolve(text, progress=lambda _: begun.set())).start()
begun.wait()
if os.fork() == 0:
    os._exit(len(anaphora.resolve(text).pronouns) != 300)
assert os.wait()[1] == 0
"""
    with running([sys.executable, "-c", program]) as parent:
        assert parent.wait() == 0
