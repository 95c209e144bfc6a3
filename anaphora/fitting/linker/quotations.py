"""LitBank's quotations, which name their words and speakers by the numbers of a CoNLL file."""

import re
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from anaphora.errors import InputError
from anaphora.gold import GoldDocument, Span
from anaphora.gold.detokenising import detokenise
from anaphora.support.files import read_text


class Quotation(NamedTuple):
    span: Span
    speaker: int
    """The number of a chain of its document."""


def read_quotations(path: Path, conll: str, document: GoldDocument) -> list[Quotation]:
    """Those of the `.ann` file at `path`. `document` was read from the text `conll`."""
    blocks = re.split(r"\n\s*\n", re.sub(r"(?m)^#.*\n?", "", conll).strip())
    sentences = [[line.split() for line in block.splitlines()] for block in blocks]
    _, words = detokenise([row[3] for row in sentence] for sentence in sentences)
    firsts = [0, *accumulate(map(len, sentences))]
    chains = _chain_numbers([row[-1] for rows in sentences for row in rows], words, document)
    spans: dict[str, Span] = {}
    speakers: dict[str, str] = {}
    for number, line in enumerate(read_text(path).splitlines(), 1):
        try:
            kind, name, *rest = line.split("\t") if line.strip() else ("", "")
            if kind == "ATTRIB":
                speakers[name] = rest[0].strip().rpartition("-")[2]
            elif kind:
                first, last = (firsts[int(rest[at])] + int(rest[at + 1]) for at in (0, 2))
                spans[name] = words[first][0], words[last][1]
        except (ValueError, IndexError) as error:
            raise InputError(f"{path}:{number}: not a QUOTE or ATTRIB of {document.id}") from error
    return [
        Quotation(span, chains[speakers[name]])
        for name, span in spans.items()
        if speakers.get(name) in chains
    ]


def _chain_numbers(marks: list[str], words: list[Span], document: GoldDocument) -> dict[str, int]:
    """An entity's chain is the one whose mentions begin at the words where the entity's do."""
    starts: dict[str, set[int]] = {}
    for mark, (start, _) in zip(marks, words, strict=True):
        for entity in re.findall(r"\((\d+)", mark):
            starts.setdefault(entity, set()).add(start)
    numbers = {frozenset(s for s, _ in chain): n for n, chain in enumerate(document.chains)}
    return {e: numbers[key] for e, own in starts.items() if (key := frozenset(own)) in numbers}
