"""LitBank's quotations, which name their words by sentence and position in a CoNLL file."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from anaphora.errors import InputError
from anaphora.gold import GoldDocument, Span
from anaphora.gold.detokenising import detokenise
from anaphora.support.files import read_text

_NEAR = 20  # characters, enough for "exclaimed the"


class Quotation(NamedTuple):
    span: Span
    speaker: int
    """The number of a chain of its document."""


def read_quotations(path: Path, conll: str, document: GoldDocument) -> list[Quotation]:
    """Those of the `.ann` file at `path`. `document` was read from the text `conll`."""
    blocks = re.split(r"\n\s*\n", re.sub(r"(?m)^#.*\n?", "", conll).strip())
    sentences = [[line.split()[3] for line in block.splitlines()] for block in blocks]
    _, words = detokenise(sentences)
    firsts = [0, *accumulate(map(len, sentences))]
    spans: dict[str, Span] = {}
    speakers = defaultdict(list)
    for number, line in enumerate(read_text(path).splitlines(), 1):
        try:
            kind, name, *rest = line.split("\t") if line.strip() else ("", "")
            if kind == "ATTRIB":
                speakers[rest[0].strip()].append(name)
            elif kind:
                first, last = (firsts[int(rest[at])] + int(rest[at + 1]) for at in (0, 2))
                spans[name] = words[first][0], words[last][1]
        except (ValueError, IndexError) as error:
            raise InputError(f"{path}:{number}: not a QUOTE or ATTRIB of {document.id}") from error
    quotations = []
    for speaker, names in speakers.items():
        own = [spans[name] for name in names if name in spans]
        if (chain := _chain(speaker, own, document)) is not None:
            quotations += [Quotation(span, chain) for span in own]
    return sorted(quotations)


def _chain(speaker: str, spans: Sequence[Span], document: GoldDocument) -> int | None:
    """The number in a speaker's label, as in `Mrs_Bennet-7`, is not the CoNLL file's.

    So the chain is one with a mention of that name, unless the text around the quotations points
    to another again and again, and never to that one.
    """
    name, votes = _letters(speaker.rpartition("-")[0]), Counter(_votes(spans, document))
    named = [
        (votes[number], len(chain), number)
        for number, chain in enumerate(document.chains)
        if any(_letters(document.text[start:end]) == name for start, end in chain)
    ]
    support, _, best = max(named, default=(0, 0, None))
    for likeliest, count in votes.most_common(1):
        if best is None or (count > 1 and not support):
            return likeliest
    return best


def _votes(spans: Sequence[Span], document: GoldDocument) -> Iterator[int]:
    """The chain of each *I* in the quotations, and of the next mention in their sentence."""
    text = document.text
    mentions = sorted((s, -e, n) for n, chain in enumerate(document.chains) for s, e in chain)
    for start, end in spans:
        first, after = bisect_left(mentions, (start,)), bisect_left(mentions, (end,))
        yield from (chain for s, e, chain in mentions[first:after] if text[s:-e] == "I")
        if "." not in text[end - 2 : end]:
            yield from (chain for s, _, chain in mentions[after : after + 1] if s < end + _NEAR)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))
