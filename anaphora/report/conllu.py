"""A resolved document as CoNLL-U with CorefUD's entities."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from anaphora.english.documents import Document
from anaphora.english.parsing.parser import Sentence
from anaphora.gold.conllu import DECLARATION, NEW_DOCUMENT
from anaphora.gold.document import GoldDocument, Word
from anaphora.report.brackets import Placed, Words, brackets, placed_mentions, words_of
from anaphora.report.universal import universal_tree

_DECLARATION = "# global.Entity = eid-etype-head-other"
_TYPES = {"person": "person", "animal": "animal", "collective": "organization"}
_COREFERENCE = ("Entity=", "Bridge=", "SplitAnte=", "Split=")

_Marks = Mapping[int, list[str]]


class _Analysis(NamedTuple):
    """A word's part in the parse. `head` is where its head starts in the text."""

    lemma: str = "_"
    universal_tag: str = "PUNCT"
    tag: str = "_"
    head: int | None = None
    relation: str = "punct"
    paragraph: int | None = None


def conllu(
    name: str,
    number: int,
    document: Document,
    sentences: Sequence[Sentence],
    key: GoldDocument | None = None,
) -> str:
    """`number` is the document's place in its batch, which keeps ids unique within one file.

    The lines of a CoNLL-U `key` are kept, but for their coreference.
    """
    words = words_of(document, sentences, key)
    if not words:
        return ""
    marks = _entity_marks(document, words, f"d{number}.e")
    heading = f"# newdoc id = {' '.join(name.split())}"
    if key and key.format == "conllu":
        return "\n".join(_lines_of_key(key, heading, marks)).strip("\n") + "\n\n"
    lines = [heading, _DECLARATION, *_parsed_lines(f"d{number}", words, sentences, marks)]
    return unicodedata.normalize("NFC", "\n".join(lines) + "\n")


def _lines_of_key(key: GoldDocument, heading: str, marks: _Marks) -> Iterator[str]:
    numbers = dict(zip((word.line for words in key.sentences for word in words), count()))
    if not any(map(NEW_DOCUMENT.fullmatch, key.lines)):
        yield from (heading, _DECLARATION)
    for index, line in enumerate(key.lines):
        if NEW_DOCUMENT.fullmatch(line):
            yield from (line, _DECLARATION)
        elif not line.strip():
            if index and key.lines[index - 1].strip():
                yield ""
        elif not line.startswith("#"):
            columns, _, misc = line.strip().rpartition("\t")
            kept = [note for note in misc.split("|") if not note.startswith(_COREFERENCE)]
            notes = [*marks.get(numbers.get(index, -1), []), *kept]
            yield f"{columns}\t{'|'.join(note for note in notes if note != '_') or '_'}"
        elif not DECLARATION.fullmatch(line):
            yield line


def _parsed_lines(
    prefix: str, sentences: Words, parse: Sequence[Sentence], marks: _Marks
) -> Iterator[str]:
    analyses = dict(pair for sentence in parse for pair in _analyses(sentence))
    trees = [[analyses.get(word.start, _Analysis()) for word in words] for words in sentences]
    opens = list(_paragraph_openings(trees))
    numbers = count()
    for place, (words, tree) in enumerate(zip(sentences, trees, strict=True)):
        is_last = place + 1 == len(sentences) or opens[place + 1]
        following = [word.start for word in words[1:]]
        following.append(-1 if is_last else sentences[place + 1][0].start)
        joins = [word.end == start for word, start in zip(words, following, strict=True)]
        text = "".join(
            word.form + " " * (not is_joined) for word, is_joined in zip(words, joins, strict=True)
        )
        yield from ["# newpar"] * opens[place]
        yield from (f"# sent_id = {prefix}-{place + 1}", f"# text = {text.rstrip()}")
        for cells, is_joined in zip(_rows(words, tree), joins, strict=True):
            notes = [*marks.get(next(numbers), []), *["SpaceAfter=No"] * is_joined]
            yield "\t".join(map(str, [*cells, "|".join(sorted(notes)) or "_"]))
        yield ""


def _analyses(sentence: Sentence) -> Iterator[tuple[int, _Analysis]]:
    for token, node in enumerate(universal_tree(sentence)):
        head = None if node.head is None else sentence.starts[node.head]
        lemma, tag = sentence.lemmas[token], sentence.tags[token] or "_"
        analysis = _Analysis(lemma, node.tag, tag, head, node.relation, sentence.paragraph)
        yield sentence.starts[token], analysis


def _paragraph_openings(trees: Sequence[Sequence[_Analysis]]) -> Iterator[bool]:
    latest = None
    for tree in trees:
        paragraph = next((own.paragraph for own in tree if own.paragraph is not None), latest)
        yield paragraph != latest
        latest = paragraph


def _rows(words: Sequence[Word], tree: Sequence[_Analysis]) -> Iterator[list[object]]:
    """The first nine columns. Further roots and unparsed words join the first root."""
    ids = {word.start: id for id, word in enumerate(words, 1)}
    root = next((id for id, own in enumerate(tree, 1) if own.relation == "root"), 1)
    for id, (word, own) in enumerate(zip(words, tree, strict=True), 1):
        lemma = word.form if own.tag == "NNP" or not own.lemma.isalnum() else own.lemma
        head, relation = (root if own.head is None else ids[own.head]), own.relation
        if id == root:
            head, relation = 0, "root"
        elif relation == "root":
            relation = "parataxis"
        yield [id, word.form, lemma, own.universal_tag, own.tag, "_", head, relation, "_"]


def _entity_marks(document: Document, words: Words, prefix: str) -> _Marks:
    """The Entity and SplitAnte attributes, by word."""

    def id_of(placed: Placed) -> str:
        return f"{prefix}{placed.entity.id + 1}"

    def opening(placed: Placed) -> str:
        type = _TYPES.get(placed.entity.sort, "")
        return f"{id_of(placed)}-{type}-{placed.head - placed.first + 1}"

    mentions = placed_mentions(document, words)
    marks = {
        word: ["Entity=" + "".join(own)] for word, own in brackets(mentions, opening, id_of).items()
    }
    by_span = {(placed.mention.start, placed.mention.end): placed for placed in mentions}
    for pronoun in document.pronouns:
        whole = by_span.get((pronoun.start, pronoun.end))
        if pronoun.members and whole and whole.mention == whole.entity.mentions[0]:
            found = (by_span.get((member.start, member.end)) for member in pronoun.members)
            parts = dict.fromkeys(id_of(part) for part in found if part)
            if len(parts) > 1 and id_of(whole) not in parts:
                links = ",".join(f"{part}<{id_of(whole)}" for part in parts)
                marks[whole.first].append(f"SplitAnte={links}")
    return marks
