"""LitBank's quotations: a `.ann` file beside each document's CoNLL file, or in another folder."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from anaphora.errors import InputError
from anaphora.gold.brackets import Brackets
from anaphora.gold.detokenising import detokenise
from anaphora.gold.document import Span
from anaphora.support.files import read_text

_MARK = re.compile(r"(\(?)(\d+)(\)?)")


@dataclass(frozen=True)
class Attributed:
    """A quotation, and one mention of its speaker."""

    span: Span
    speaker: Span


def read_quotations(annotations: Path, conll: Path, encoding: str = "utf-8") -> list[Attributed]:
    """Offsets count the text that `read_gold(conll)` gives."""
    sentences, mentions = _sentences_and_mentions(read_text(conll, encoding).splitlines())
    spans: dict[str, Span] = {}
    found = []
    for number, line in enumerate(read_text(annotations, encoding).splitlines(), 1):
        try:
            kind, id, *fields = line.split("\t") if line.strip() else ("", "")
            if kind == "QUOTE":
                opening, first, closing, last = map(int, fields[:4])
                spans[id] = sentences[opening][first][0], sentences[closing][last][1]
            elif kind == "ATTRIB" and (speaker := mentions.get(fields[0].rpartition("-")[2])):
                found.append(Attributed(spans[id], speaker))
        except (ValueError, LookupError) as error:
            raise InputError(f"{annotations}:{number}: not a quotation of {conll}") from error
    return sorted(found, key=lambda quotation: quotation.span)


def _sentences_and_mentions(lines: Sequence[str]) -> tuple[list[list[Span]], Mapping[str, Span]]:
    """Where each sentence's words stand, and the first mention of each numbered chain."""
    sentences: list[list[str]] = [[]]
    chains: defaultdict[str, Brackets] = defaultdict(Brackets)
    words = 0
    for number, line in enumerate(lines, 1):
        if not line.strip():
            sentences.append([])
        elif not line.startswith("#"):
            columns = line.split()
            for opens, chain, closes in _MARK.findall(columns[-1]):
                if opens:
                    chains[chain].open(chain, words, number)
                if closes:
                    chains[chain].close(chain, words, number)
            sentences[-1].append(columns[3])
            words += 1
    _, spans = detokenise(sentences)
    remaining = iter(spans)
    placed = [[next(remaining) for _ in sentence] for sentence in sentences]
    return placed, {chain: brackets.chains(spans)[0][0] for chain, brackets in chains.items()}
