"""A resolved document as CoNLL-U with CorefUD entities. The tags and relations are spaCy's."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence

from anaphora.english.documents import Document
from anaphora.english.parsing.parser import Sentence

_TYPES = {"person": "person", "animal": "animal", "collective": "organization"}
_UNIVERSAL_TAGS = {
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


def conllu(name: str, number: int, document: Document, sentences: Sequence[Sentence]) -> str:
    """`number` is the document's place in its batch, which keeps ids unique within one file."""
    if not sentences:
        return ""
    starts = [start for sentence in sentences for start in sentence.starts]
    marks = _entity_marks(document, starts, f"d{number}.e")
    lines = [f"# newdoc id = {_one_line(name)}", "# global.Entity = eid-etype-head-other"]
    token, paragraph = 0, None
    for count, sentence in enumerate(sentences, 1):
        if sentence.paragraph != paragraph:
            lines.append("# newpar")
        paragraph = sentence.paragraph
        rows, text = [], ""
        for index, (start, end) in enumerate(zip(sentence.starts, sentence.ends, strict=True)):
            lemma = sentence.lemmas[index]
            form, tag = _one_line(document.text[start:end]) or "_", sentence.tags[index]
            lemma = form if tag == "NNP" or not lemma.isalnum() else lemma
            is_joined = starts[token + 1 : token + 2] == [end]
            notes = [*marks.get(token, []), *(["SpaceAfter=No"] if is_joined else [])]
            cells = [index + 1, form, lemma, _UNIVERSAL_TAGS.get(tag, "X"), tag]
            cells += ["_", sentence.heads[index], sentence.relations[index], "_"]
            rows.append("\t".join(map(str, [*cells, "|".join(sorted(notes)) or "_"])))
            text += form if is_joined else f"{form} "
            token += 1
        lines += [f"# sent_id = d{number}-{count}", f"# text = {text.rstrip()}", *rows, ""]
    return "\n".join(lines) + "\n"


def _entity_marks(document: Document, starts: Sequence[int], prefix: str) -> dict[int, list[str]]:
    """The Entity and SplitAnte attributes, by token."""

    def token_at(offset: int) -> int:
        return bisect_right(starts, offset) - 1

    brackets: defaultdict[int, list[tuple[int, int, str]]] = defaultdict(list)
    owners = {}
    for entity in document.entities:
        name = f"{prefix}{entity.id + 1}"
        for mention in entity.mentions:
            owners[mention.start, mention.end] = name
            first, last = token_at(mention.start), bisect_left(starts, mention.end) - 1
            opening = (
                f"({name}-{_TYPES.get(entity.sort, '')}-{token_at(mention.head[0]) - first + 1}"
            )
            if first == last:
                brackets[first].append((1, 0, f"{opening})"))
            else:  # the longest opens first and closes last
                brackets[first].append((0, -last, opening))
                brackets[last].append((2, -first, f"{name})"))
    marks = {
        token: ["Entity=" + "".join(text for *_, text in sorted(found))]
        for token, found in brackets.items()
    }
    for pronoun in document.pronouns:
        if pronoun.members and pronoun.entity is not None:
            first_mention = document.entities[pronoun.entity].mentions[0]
            parts = [owners.get((member.start, member.end)) for member in pronoun.members]
            if first_mention.start == pronoun.start and all(parts):
                links = ",".join(f"{part}<{prefix}{pronoun.entity + 1}" for part in parts)
                marks[token_at(pronoun.start)].append(f"SplitAnte={links}")
    return marks


def _one_line(text: str) -> str:
    return " ".join(text.split())
