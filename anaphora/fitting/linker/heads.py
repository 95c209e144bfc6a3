"""Finding the head word of each gold mention, by the parse that the resolver itself uses."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from anaphora.english.linker.rankings import THIRD_PERSON
from anaphora.english.linker.words import split_words
from anaphora.english.parsing.parser import parse
from anaphora.fitting.linker.examples import is_pronoun
from anaphora.fitting.linker.labels import Labelled
from anaphora.fitting.linker.quotations import Quotation
from anaphora.gold import GoldDocument, Span


class _Token(NamedTuple):
    start: int
    end: int
    tag: str
    relation: str
    head: int
    """Counted through the document. A root is its own head."""


def labelled(document: GoldDocument, quotations: Sequence[Quotation] = ()) -> Labelled:
    """A coordination is its *and*. A clause is no mention, so an *it* for one links to nothing."""
    found = list(split_words(document.text))
    starts, words = [start for start, _ in found], [word for _, word in found]
    tokens = [] if document.format == "tale" else _tokens(document.text)
    owners: dict[int, int] = {}
    mentions = [(span, number) for number, chain in enumerate(document.chains) for span in chain]
    for span, number in sorted(mentions, key=lambda mention: mention[0][1] - mention[0][0]):
        head = _head(tokens, span, document.format == "conllu") if tokens else span[1] - 1
        if head is not None and words:
            owners.setdefault(max(0, bisect_right(starts, head) - 1), number)
    known = [document.format == "conllu" or number in owners for number in range(len(words))]
    if document.format == "tale":
        owners = _with_repeats(owners, words)
        known = [k or w.lstrip().lower() in THIRD_PERSON for k, w in zip(known, words, strict=True)]
    chains: list[list[int]] = [[] for _ in document.chains]
    for word, number in sorted(owners.items()):
        chains[number].append(word)
    spoken = [
        (bisect_left(starts, start), bisect_left(starts, end) - 1, speaker)
        for (start, end), speaker in quotations
    ]
    return Labelled(words, chains, known, spoken)


def _tokens(text: str) -> list[_Token]:
    tokens: list[_Token] = []
    for sentence in parse(text):
        heads = [len(tokens) + (head - 1 if head else n) for n, head in enumerate(sentence.heads)]
        tokens += map(
            _Token, sentence.starts, sentence.ends, sentence.tags, sentence.relations, heads
        )
    return tokens


def _head(tokens: Sequence[_Token], span: Span, may_be_clause: bool) -> int | None:
    """The offset of the mention's head."""
    first = bisect_right(tokens, span[0], key=lambda token: token.end)
    inside = range(first, bisect_left(tokens, span[1], key=lambda token: token.start))
    if len(inside) <= 1:
        return span[0]
    roots = [n for n in inside if tokens[n].head == n or tokens[n].head not in inside]
    nominal = [n for n in roots if tokens[n].tag.startswith(("NN", "PRP", "CD"))]
    root = next((n for n in nominal if tokens[n].relation not in _MODIFIERS), None)
    if root is None:
        root = (nominal or [n for n in roots if tokens[n].tag.isalpha()] or roots)[-1]
    if tokens[root].tag.startswith(("VB", "MD")):
        subjects = [n for n in inside if tokens[n].head == root and "subj" in tokens[n].relation]
        if may_be_clause and (
            subjects or tokens[first].tag not in ("DT", "PRP$", "JJ", "NN", "NNP")
        ):
            return None
        root = next(iter(subjects), root)
    joined = {root}
    for n in inside:
        if tokens[n].head in joined and tokens[n].relation == "conj":
            joined.add(n)
    conjunctions = [n for n in inside if tokens[n].head in joined and tokens[n].relation == "cc"]
    return max(
        span[0], tokens[conjunctions[-1] if len(joined) > 1 and conjunctions else root].start
    )


_MODIFIERS = ("compound", "poss", "nummod", "amod", "nmod")


def _with_repeats(owners: dict[int, int], words: Sequence[str]) -> dict[int, int]:
    """Tagged tales leave many nouns untagged. A repeat of a tagged one is no wrong antecedent."""
    entities = defaultdict(set)
    for word, number in owners.items():
        if not is_pronoun(words[word]) and words[word].strip() != "and":
            entities[words[word].strip()].add(number)
    repeats = {
        number: min(entities[word.strip()])
        for number, word in enumerate(words)
        if len(entities.get(word.strip(), ())) == 1
    }
    return repeats | owners
