"""Telling a goal from a sentence, and a finished goal from one that goes on."""

import re

_TAG = re.compile(r"\[([^\[\]|]+)\|[\w+-]+\]")
_GOAL_SIGN = re.compile(r"^(\?-|\\\+|%)|\b[a-z]\w*\(|[=<>]|:-|\bis\s+[-(]?\d.*[-+*/]|^\w\d* is \d")
_TWO_WORDS = re.compile(r"[^\W\d_]\s+[^\W\d_]")
_QUOTED = re.compile(r"""0'.|'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|%.*""")


def is_sentence(line: str) -> bool:
    """English has two words side by side, and nothing that only Prolog has."""
    words = _TAG.sub(r"\1", line.strip())
    return bool(_TWO_WORDS.search(words)) and not _GOAL_SIGN.search(words)


def is_unfinished(text: str) -> bool:
    """A goal goes on after an open bracket or an operator, until a full stop or an empty line."""
    if text.lstrip().startswith(":") or is_sentence(text) or not text.rpartition("\n")[2].strip():
        return False
    bare = _QUOTED.sub(lambda match: "" if match[0].startswith("%") else "q", text).rstrip()
    if bare.endswith("."):
        return False
    is_open = sum(map(bare.count, "([{")) > sum(map(bare.count, ")]}"))
    return is_open or bare.endswith(tuple(",;=<>-+"))
