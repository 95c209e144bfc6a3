"""Ordinary text from sentences of tokens, for a format that does not record its spaces."""

import re
from collections.abc import Iterable, Iterator, Sequence

from anaphora.gold.document import Span

_TREEBANK_ESCAPES = {
    "-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}",
    "``": "“", "''": "”", "/.": ".", "/?": "?",
}  # fmt: skip
_JOINS_LEFT = re.compile(r"[.,;:!?%)\]}”’…]+|n['’]t|['’](s|m|d|ll|re|ve)|--+|[-—]", re.IGNORECASE)
_JOINS_RIGHT = re.compile(r"[(\[{“‘$£]|--+|[-—]")
_SPLIT_WORDS = {("can", "not"), ("gon", "na"), ("wan", "na"), ("got", "ta")}


def detokenise(sentences: Iterable[Sequence[str]]) -> tuple[str, list[Span]]:
    """The text, and where each token stands in it."""
    pieces: list[str] = []
    spans: list[Span] = []
    length = 0
    open_marks: set[str] = set()
    for sentence in sentences:
        tokens = [_TREEBANK_ESCAPES.get(token, token) for token in sentence]
        for token, spaced in zip(tokens, _spaces_before(tokens, open_marks), strict=True):
            space = " " if spaced and pieces else ""
            pieces.append(space + token)
            spans.append((length + len(space), length + len(pieces[-1])))
            length += len(pieces[-1])
    return "".join(pieces), spans


def _spaces_before(tokens: Sequence[str], open_marks: set[str]) -> Iterator[bool]:
    previous, after_opener = "", False
    for position, token in enumerate(tokens):
        if token in ('"', "'", "_"):
            opens = _opens(tokens, position, token in open_marks)
            (open_marks.add if opens else open_marks.discard)(token)
            joins_left, joins_right = not opens, opens
        else:
            joins_left = bool(_JOINS_LEFT.fullmatch(token))
            joins_right = bool(_JOINS_RIGHT.fullmatch(token))
        yield not (after_opener or joins_left or (previous.lower(), token) in _SPLIT_WORDS)
        previous, after_opener = token, joins_right


def _opens(tokens: Sequence[str], position: int, is_open: bool) -> bool:
    """Whether a mark that looks the same at both ends begins a quotation or an emphasis."""
    if position == len(tokens) - 1:
        return False
    if position == 0:
        return True
    is_possessive = tokens[position] == "'" and tokens[position - 1].endswith(("s", "in"))
    return not (is_open or is_possessive)
