"""The spaCy component: `nlp.add_pipe("anaphora")`.

All that it stores is span groups and plain data, so a Doc survives DocBin and `n_process`.
"""

from bisect import bisect_left

from spacy.language import Language
from spacy.tokens import Doc, Span, Token

from anaphora.english.documents import Mention, Pronoun
from anaphora.english.records import pronoun_record
from anaphora.english.resolver import resolve

PRONOUNS, ANTECEDENTS, CHAIN = "anaphora_pronouns", "anaphora_antecedents", "coref_clusters_{}"


class Component:
    def __init__(self, resolver: str, reparse: bool) -> None:
        self.resolver = resolver
        self.reparse = reparse

    def __call__(self, doc: Doc) -> Doc:
        document = resolve(doc.text if self.reparse else doc, self.resolver)

        def span(words: Mention | Pronoun) -> Span:
            found = doc.char_span(words.start, words.end, alignment_mode="expand")
            assert found is not None  # the offsets lie within this Doc's text
            return found

        answered = [(each, each.antecedent) for each in document.pronouns if each.antecedent]
        doc.spans[PRONOUNS] = [span(pronoun) for pronoun, _ in answered]
        doc.spans[ANTECEDENTS] = [span(antecedent) for _, antecedent in answered]
        chains = (entity.mentions for entity in document.entities if len(entity.mentions) > 1)
        for number, mentions in enumerate(chains, 1):
            doc.spans[CHAIN.format(number)] = list(map(span, mentions))
        doc._.pronouns = list(map(pronoun_record, document.pronouns))
        return doc


@Language.factory(
    "anaphora", default_config={"resolver": "memory", "reparse": True}, assigns=["doc.spans"]
)
def make_component(nlp: Language, name: str, resolver: str, reparse: bool) -> Component:
    return Component(resolver, reparse)


def _antecedent(token: Token) -> Span | None:
    spans = token.doc.spans
    if PRONOUNS not in spans:
        return None
    pronouns = spans[PRONOUNS]
    place = bisect_left(range(len(pronouns)), token.i, key=lambda index: pronouns[index].start)
    is_answered = place < len(pronouns) and pronouns[place].start == token.i
    return spans[ANTECEDENTS][place] if is_answered else None


Doc.set_extension("pronouns", default=None, force=True)
Token.set_extension("antecedent", getter=_antecedent, force=True)
