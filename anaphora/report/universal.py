"""spaCy's English parse as Universal Dependencies, in which content words are the heads."""

from typing import NamedTuple

from anaphora.english.parsing.parser import Sentence

_TAGS = {
    tag: universal
    for universal, tags in {
        "ADJ": "AFX JJ JJR JJS",
        "ADP": "IN RP",
        "ADV": "RB RBR RBS WRB",
        "AUX": "MD",
        "CCONJ": "CC",
        "DET": "DT PDT WDT",
        "INTJ": "UH",
        "NOUN": "NN NNS",
        "NUM": "CD",
        "PART": "POS TO",
        "PRON": "EX PRP PRP$ WP WP$",
        "PROPN": "NNP NNPS",
        "PUNCT": ". , : '' `` -LRB- -RRB- HYPH NFP",
        "SYM": "$ SYM",
        "VERB": "VB VBD VBG VBN VBP VBZ",
    }.items()
    for tag in tags.split()
}
_UNCHANGED = (
    "acl", "advcl", "advmod", "amod", "appos", "aux", "case", "cc", "ccomp", "compound", "conj",
    "csubj", "det", "expl", "mark", "nsubj", "nummod", "parataxis", "punct", "xcomp",
)  # fmt: skip
_RELATIONS = {relation: relation for relation in _UNCHANGED} | {
    "acomp": "xcomp", "agent": "obl:agent", "attr": "nsubj", "auxpass": "aux:pass",
    "csubjpass": "csubj:pass", "dative": "iobj", "dobj": "obj", "intj": "discourse",
    "neg": "advmod", "nmod": "compound", "npadvmod": "obl:unmarked", "nsubjpass": "nsubj:pass",
    "oprd": "xcomp", "poss": "nmod:poss", "preconj": "cc:preconj", "predet": "det:predet",
    "prep": "obl", "prt": "compound:prt", "quantmod": "advmod", "relcl": "acl:relcl",
}  # fmt: skip
_NOMINAL = ("NN", "PRP", "CD", "DT")


class Node(NamedTuple):
    tag: str
    head: int | None
    """Counted from 0 within the sentence."""
    relation: str


def universal_tree(sentence: Sentence) -> list[Node]:
    """A node for each token."""
    heads = [head - 1 for head in sentence.heads]
    heirs = _heirs(sentence)

    def content_word(token: int) -> int:
        while token in heirs:
            token = heirs[token]
        return token

    links = []
    for token in range(len(heads)):
        if token in heirs:
            links.append((content_word(token), _function(sentence, heirs[token])))
            continue
        former = token
        while heirs.get(heads[former]) == former:
            former = heads[former]
        links.append((content_word(heads[former]), _relation(sentence, former, token)))
    _flatten_coordination(links)
    return [
        Node(_tag(tag, relation), None if head < 0 else head, relation)
        for tag, (head, relation) in zip(sentence.tags, links, strict=True)
    ]


def _heirs(sentence: Sentence) -> dict[int, int]:
    """For each preposition and copula, the dependent that takes its place."""
    links = list(enumerate(zip(sentence.heads, sentence.relations, strict=True)))
    existential = {head for _, (head, relation) in links if relation == "expl"}
    heirs: dict[int, int] = {}
    for kinds in (("pobj", "pcomp", "attr", "acomp"), ("prep",)):
        for token, (head, relation) in links:
            is_copula = sentence.lemmas[head - 1] == "be" and head not in existential
            if head and relation in kinds and (is_copula or relation in ("pobj", "pcomp")):
                heirs.setdefault(head - 1, token)
    return heirs


def _function(sentence: Sentence, heir: int) -> str:
    if sentence.relations[heir] not in ("pobj", "pcomp"):
        return "cop"
    return "mark" if sentence.tags[heir].startswith("VB") else "case"


def _relation(sentence: Sentence, former: int, token: int) -> str:
    """The relation of `token`, which stands where `former` stood."""
    relation, head = sentence.relations[former], sentence.heads[former] - 1
    if head < 0:
        return "root"
    if relation == "aux" and sentence.tags[token] == "TO":
        return "mark"
    if relation == "prep" or (relation == "dative" and former != token):
        is_clause = sentence.relations[token] == "pcomp" and sentence.tags[token].startswith("VB")
        if sentence.tags[head].startswith(_NOMINAL):
            return "acl" if is_clause else "nmod"
        return "advcl" if is_clause else "obl"
    return _RELATIONS.get(relation, "dep")


def _flatten_coordination(links: list[tuple[int, str]]) -> None:
    """Each conjunct hangs from the first, and a conjunction from the conjunct after it."""
    conjunctions: dict[int, int] = {}
    for token, (head, relation) in enumerate(links):
        if relation == "cc":
            conjunctions[head] = token
        elif relation == "conj":
            if (conjunction := conjunctions.pop(head, None)) is not None:
                links[conjunction] = token, "cc"
            if links[head][1] == "conj":
                links[token] = links[head]


def _tag(tag: str, relation: str) -> str:
    if relation in ("aux", "aux:pass", "cop"):
        return "AUX"
    return "SCONJ" if (tag, relation) == ("IN", "mark") else _TAGS.get(tag, "X")
