import pytest
import spacy
from spacy.tokens import DocBin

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
