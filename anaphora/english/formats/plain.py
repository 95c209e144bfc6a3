"""Plain text, which marks its headings and its code only by their looks."""

import re

from anaphora.english.formats.prose import Prose
from anaphora.english.parsing.excerpt import Excerpt
from anaphora.english.parsing.lines import heading_spans

_END = r"[ \t]*+(?:\r{0,2}\n|\r)"
_HEADING = (
    rf"(?:\A|(?<=\n\n)|(?<=\n\r\n)|(?<=\r\r))[ \t]*+[A-Z\d#][^\r\n.!?;,]{{0,60}}+(?<=\w)"
    rf"(?={_END}(?:{_END}\s{{0,80}}+\S|[-=]{{3}}))"
)
_CODE = (
    r"(?<![^\r\n])(?:[ \t]*+(?:\$|>>>) |(?: {2}|\t)(?=[^\r\n]{0,200}?(?: = |\w\(|[{}]\s*+$))"
    r"|[ \t]*+(?:for|if|while) (?=[^\r\n,]{1,80}:[ \t]*+\r?$))[^\r\n]*+"
)
_FIXED = re.compile(f"{_HEADING}|{_CODE}", re.MULTILINE)


def read(text: str) -> Prose:
    """The parser itself passes over what is not prose in it."""
    fixed = sorted([*(line.span() for line in _FIXED.finditer(text)), *heading_spans(text)])
    return Prose(text, Excerpt.of(text), fixed)
