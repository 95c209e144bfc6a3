"""A tale in the thesis's markup, where `[word|referent]` marks the head of a mention."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from anaphora.gold.document import FormatError, GoldDocument, Span

TAG = re.compile(r"\[([^\[\]|]+)\|\s*(\w+)\s*\]")


def read_tale(lines: Sequence[str], name: str) -> Iterator[GoldDocument]:
    """The one document that `lines` make."""
    marked = "\n".join(lines)
    text = TAG.sub(r"\1", marked)
    if stray := re.search(r"[\[\]|]", text):
        line = text.count("\n", 0, stray.start()) + 1
        raise FormatError(line, "broken tag; write it as [word|referent]")
    chains: defaultdict[str, list[Span]] = defaultdict(list)
    removed = 0
    for tag in TAG.finditer(marked):
        start = tag.start() - removed
        chains[tag[2].lower()].append((start, start + len(tag[1])))
        removed += len(tag[0]) - len(tag[1])
    yield GoldDocument(name, text, tuple(map(tuple, chains.values())), "tale")
