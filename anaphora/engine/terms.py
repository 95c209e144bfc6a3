"""The one place where Python values become Prolog text, and Prolog's replies become values."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

Value: TypeAlias = "str | int | float | bool | Term | Sequence[Value] | Mapping[str, Value] | None"

_NEEDS_ESCAPE = re.compile(r"[^ -&(-\[\]-~]")
_PROLOG_ESCAPE = re.compile(r"\\(?:x([0-9A-Fa-f]+)\\|([0-7]+)\\|(.))")
_CONTROL_LETTERS = {"a": "\\u0007", "e": "\\u001b", "v": "\\u000b"}


class Term:
    """A compound term: `Term("f", "a", 1)` is `f(a, 1)`."""

    __slots__ = ("arguments", "name")

    def __init__(self, name: str, *arguments: Value) -> None:
        self.name = name
        self.arguments = arguments

    def __repr__(self) -> str:
        return write(self)


def write(value: Value) -> str:
    """`value` as ASCII Prolog text. A str is always an atom, so text cannot become code."""
    if isinstance(value, str):
        return _atom(value)
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, int):
        return str(value)
    if isinstance(value, float):
        return _float(value)
    if isinstance(value, Term):
        return f"{_atom(value.name)}({','.join(map(write, value.arguments))})"
    if isinstance(value, Mapping):
        return "_{" + ",".join(f"{_atom(key)}: {write(item)}" for key, item in value.items()) + "}"
    return f"[{','.join(map(write, value))}]"


def read(reply: str) -> Any:
    """The value of a reply from `bridge.pl`: JSON, but for a few of Prolog's string escapes."""
    return json.loads(_PROLOG_ESCAPE.sub(_json_escape, reply), strict=False)


@lru_cache(maxsize=1 << 16)
def _atom(text: str) -> str:
    return f"'{_NEEDS_ESCAPE.sub(_prolog_escape, text)}'"


def _prolog_escape(match: re.Match[str]) -> str:
    code = ord(match[0])
    is_lone_surrogate = 0xD800 <= code <= 0xDFFF
    return f"\\U{0xFFFD if is_lone_surrogate else code:08X}"


def _float(number: float) -> str:
    if math.isnan(number):
        return "1.5NaN"
    if math.isinf(number):
        return "1.0Inf" if number > 0 else "-1.0Inf"
    mantissa, mark, exponent = float.__repr__(number).partition("e")
    return f"{mantissa}{'' if '.' in mantissa else '.0'}{mark}{exponent}"


def _json_escape(match: re.Match[str]) -> str:
    hexadecimal, octal, letter = match.groups()
    if letter:
        return _CONTROL_LETTERS.get(letter, match[0])
    code = int(hexadecimal, 16) if hexadecimal else int(octal, 8)
    return json.dumps(chr(code))[1:-1]
