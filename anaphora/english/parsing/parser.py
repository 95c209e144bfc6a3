"""The spaCy reader: raw text, or a parsed Doc, to the sentences that Prolog reads."""

import gc
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from anaphora.engine import prolog
from anaphora.engine.installation import spacy_model
from anaphora.english.parsing import layout, marks, typography
from anaphora.english.parsing.cleaning import CleanText
from anaphora.english.parsing.excerpt import edited
from anaphora.errors import InputError, SetupError
from anaphora.support import process

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

_PREPOSITIONS = frozenset({"by", "for", "from", "of", "to", "with"})
_SUBORDINATORS = frozenset(
    {"after", "although", "because", "before", "but", "since", "so", "that", "when", "while"}
)
_INFLECTED = frozenset({"NNS", "VBD", "VBG", "VBN", "VBP", "VBZ", "JJR", "JJS"})
# Run once for each distinct word, not for each token: they would take a third of the parse.
_WORD_BY_WORD = ["attribute_ruler", "lemmatizer"]
_UNLISTED_PRONOUNS = frozenset({"Thee", "Ye", "Ya", "Yer"})
_ENDINGS = ("s", "es", "ed", "ing", "ly")
_LONGEST_NAME = 60
_MOST_WORDS_KEPT = 25_000


@dataclass(frozen=True, slots=True)
class Sentence:
    """A dependency tree, as columns with one entry for each token."""

    paragraph: int
    words: list[str]
    lemmas: list[str]
    tags: list[str]
    relations: list[str]
    heads: list[int]
    """Counted from 1 within the sentence; 0 for the root."""
    starts: list[int]
    """Character offsets in the original text."""
    ends: list[int]


@cache
def pipeline() -> "Language":
    """spaCy's small English model, without the parts that anaphora does not use."""
    try:
        with process.hiding("torch"):  # spaCy imports it if it can, which takes a second
            import spacy

            from anaphora.english.parsing.arithmetic import quickened
    except ImportError as error:
        advice = "run `pip install 'anaphora[text]'` and then `anaphora setup`"
        raise SetupError(f"reading ordinary English needs spaCy; {advice}") from error
    return quickened(spacy.load(spacy_model(), exclude=["ner", "senter"], disable=_WORD_BY_WORD))


def parse(text: str) -> Iterator[Sentence]:
    """The sentences of the prose in `text`, parsed a few paragraphs at a time."""
    _forget_rare_words()
    clean = CleanText(text, _is_word)
    for sentence in _parsed(clean.text):
        if clean.is_changed:
            _put_back(sentence, clean, text)
        yield sentence


def _forget_rare_words() -> None:
    """spaCy keeps every word that it meets, so a long batch loads it afresh now and then."""
    if len(pipeline().vocab) > _MOST_WORDS_KEPT:
        unload()


def unload() -> None:
    """Free the parser's memory. It is loaded again when it is next needed."""
    pipeline.cache_clear()
    _uninflected.cache_clear()
    gc.collect()


def _put_back(sentence: Sentence, clean: CleanText, text: str) -> None:
    """Give the tokens their offsets in `text`, and odd names their own spelling."""
    for index, word in enumerate(sentence.words):
        start, end = clean.span(sentence.starts[index], sentence.ends[index])
        sentence.starts[index], sentence.ends[index] = start, end
        if marks.NAME in word and text[start:end] != word:
            name = text[start:end][:_LONGEST_NAME].encode(errors="replace").decode()
            sentence.words[index], sentence.lemmas[index] = name, name.lower()
            sentence.tags[index] = "NNP"


def plain_words(phrase: str) -> str:
    """A phrase of a text on one line, without mail quoting, footnote marks and the like."""
    if phrase.isascii() and phrase.replace(" ", "").isalpha():
        return " ".join(phrase.split())
    clean = CleanText(phrase, _is_word)
    kept = [
        (*name.span(), phrase[slice(*clean.span(*name.span()))])
        for name in re.finditer(rf"{marks.NAME}| ", clean.text)
        if name[0] != " " or phrase[slice(*clean.span(*name.span()))] == "_"
    ]
    return " ".join(edited(clean.text, kept).split())


def _is_word(word: str) -> bool:
    word = word.lower()
    stems = (word.removesuffix(ending) + last for ending in _ENDINGS for last in ("", "e"))
    return word in _dictionary() or any(
        stem[:-1] != word and len(stem) > 2 and stem in _dictionary() for stem in stems
    )


@cache
def _dictionary() -> frozenset[str]:
    """The lemmas and irregular forms that the lemmatizer knows, and the function words."""
    lookups = pipeline().get_pipe("lemmatizer").lookups  # type: ignore[attr-defined]
    lists = (*lookups.get_table("lemma_index").values(), *lookups.get_table("lemma_exc").values())
    return frozenset().union(pipeline().Defaults.stop_words, *lists)


def _parsed(text: str) -> Iterator[Sentence]:
    quotes = typography.quotation_marks(text)
    passages = ((_tokens(passage.text), passage) for passage in typography.passages(text, quotes))
    for doc, passage in pipeline().pipe(passages, as_tuples=True, batch_size=24):
        first, length = doc.to_array(["IDX", "LENGTH"]).astype(np.int64).T
        starts, ends = passage.starts[first].tolist(), passage.ends[first + length - 1].tolist()
        yield from _sentences(doc, starts, ends, [passage.paragraph] * len(doc), quotes)


def _tokens(text: str) -> "Doc":
    """A semicolon ends a sentence: the parser does far better on the clauses apart."""
    doc = pipeline().make_doc(in_ordinary_case(text))
    if "I." in text:
        _split_final_i(doc)
    if ";" in text:
        for token in doc[:-1]:
            if token.text == ";" and token.whitespace_:
                token.nbor().is_sent_start = True
    return doc


def _split_final_i(doc: "Doc") -> None:
    """spaCy takes the "I." of "said I." for an initial. After a preposition it is one."""
    with doc.retokenize() as editor:
        for before, token in pairwise(doc):
            if token.text == "I." and before.is_lower and before.text not in _PREPOSITIONS:
                editor.split(token, ["I", "."], [(token, 0), (token, 1)])


def in_ordinary_case(text: str) -> str:
    """The parser takes all capitals for names, so their case is guessed from lower case."""
    if not text.isupper() or text.count(" ") < 2:
        return text
    doc = pipeline()("".join(letter.lower()[0] for letter in text))
    tokens = [[token.text, _lemma(token.text, token.tag_), token.tag_] for token in doc]
    names = {"i", *prolog.call("english", "names_among", tokens)}
    openings = {
        next((token.i for token in sentence if not token.is_punct), None) for sentence in doc.sents
    }
    return "".join(
        token.text_with_ws.capitalize()
        if token.text in names or token.i in openings
        else token.text_with_ws
        for token in doc
    )


def sentences_of(doc: "Doc") -> Iterator[Sentence]:
    """The sentences of a Doc that an English pipeline has tagged and parsed already."""
    if not len(doc):
        return
    if not (doc.has_annotation("DEP") and doc.has_annotation("TAG")):
        raise InputError("the Doc has no parse; put a tagger and a parser before anaphora")
    text = doc.text
    starts, length = doc.to_array(["IDX", "LENGTH"]).astype(np.int64).T
    paragraphs = np.searchsorted(layout.paragraph_starts(text), starts, side="right") - 1
    quotes = typography.quotation_marks(text)
    ends = (starts + length).tolist()
    yield from _sentences(doc, starts.tolist(), ends, paragraphs.tolist(), quotes)


def _sentences(
    doc: "Doc", starts: list[int], ends: list[int], paragraphs: list[int], quotes: dict[int, str]
) -> Iterator[Sentence]:
    table = doc.to_array(["ORTH", "TAG", "DEP", "LEMMA", "HEAD", "SENT_START"])
    strings = doc.vocab.strings
    words, tags, relations, lemmas = ([strings[key] for key in c] for c in table.T[:4].tolist())
    words = [quotes.get(start, word) for start, word in zip(starts, words, strict=True)]
    lemmas = [
        lemma.lower() or _lemma(word, tag)
        for word, tag, lemma in zip(words, tags, lemmas, strict=True)
    ]
    heads = (table[:, 4].astype(np.int64) + np.arange(len(doc))).tolist()
    firsts = [0, *(np.flatnonzero(table[1:, 5] == 1) + 1).tolist()]
    for first, last in zip(firsts, [*firsts[1:], len(doc)], strict=True):
        if kept := [i for i in range(first, last) if not words[i].isspace()]:
            sentence = Sentence(
                paragraphs[kept[0]],
                [words[i] for i in kept],
                [lemmas[i] for i in kept],
                [tags[i] for i in kept],
                [relations[i].lower() for i in kept],
                _local_heads(kept, heads),
                [starts[i] for i in kept],
                [ends[i] for i in kept],
            )
            _restore_verb(sentence)
            _restore_named_subject(sentence)
            _restore_last_subject(sentence)
            yield sentence


def _restore_verb(sentence: Sentence) -> None:
    """The model takes all of "Jack sings." for one plural noun phrase."""
    if (
        sentence.relations[-3:-1] == ["compound", "root"]
        and sentence.tags[-3:] == ["NNP", "NNS", "."]
        and set(sentence.tags[:-2]) == {"NNP"}
        and sentence.words[-2].islower()
    ):
        sentence.relations[-3], sentence.tags[-2] = "nsubj", "VBZ"


def _restore_named_subject(sentence: Sentence) -> None:
    """The model takes "Emily" for an adverb, and all of "John uplifted Bill" for one phrase."""
    words, tags, relations = sentence.words, sentence.tags, sentence.relations
    if sentence.heads[0] != 2 or not words[0].istitle():
        return
    if _is_mistaken_for_function_word(sentence):
        tags[0], relations[0] = "NNP", "nsubj"
    if relations[0] not in ("advmod", "npadvmod") or (tags[0] != "NNP" and _is_word(words[0])):
        return
    if relations[1:3] == ["amod", "root"] and words[1].endswith("ed") and tags[2] == "NNP":
        sentence.heads[:] = [2 if head == 3 else head for head in sentence.heads]
        sentence.heads[1:3], relations[1:3] = [0, 2], ["root", "dobj"]
    dependents = {r for r, head in zip(relations, sentence.heads, strict=True) if head == 2}
    is_past = tags[1] == "VBD" or words[1].endswith("ed")
    is_finite = is_past or tags[1] == "VBZ"
    if relations[1] == "root" and is_finite and not dependents & {"nsubj", "nsubjpass"}:
        tags[:2], relations[0] = ["NNP", "VBD" if is_past else "VBZ"], "nsubj"
        sentence.lemmas[1] = _lemma(words[1], tags[1])


def _is_mistaken_for_function_word(sentence: Sentence) -> bool:
    """The model takes "Zoë" for a pronoun, and the "Will" of "Will lost it" for a modal."""
    word, tags = sentence.words[0], sentence.tags
    if tags[0] == "MD":
        return word in ("Will", "May") and tags[1] in ("VBD", "VBN", "VBZ")
    is_subject = (tags[0], sentence.relations[0]) == ("PRP", "nsubj")
    return is_subject and word.isalpha() and word not in _UNLISTED_PRONOUNS and not _is_word(word)


def _restore_last_subject(sentence: Sentence) -> None:
    """In an unfinished "Ann feared Bea because she ...", the model takes "she" for an object."""
    last = len(sentence.words) - 1
    while last > 0 and not sentence.words[last].isalnum():
        last -= 1
    word, before = sentence.words[last], sentence.words[last - 1]
    is_subject = word in ("he", "she", "they") or (word, before) == ("it", "because")
    if is_subject and before in _SUBORDINATORS and sentence.heads[last]:
        sentence.relations[last] = "nsubj"


def _local_heads(kept: Sequence[int], heads: Sequence[int]) -> list[int]:
    place = {token: number for number, token in enumerate(kept, start=1)}
    return [0 if heads[token] == token else place.get(heads[token], 0) for token in kept]


def _lemma(word: str, tag: str) -> str:
    return _uninflected(word.lower(), tag) if tag in _INFLECTED else word.lower()


@lru_cache(maxsize=1 << 16)
def _uninflected(word: str, tag: str) -> str:
    from spacy.tokens import Doc

    doc = Doc(pipeline().vocab, words=[word], tags=[tag])
    for name in _WORD_BY_WORD:
        doc = pipeline().get_pipe(name)(doc)
    return doc[0].lemma_.lower()
