"""The Project Dialogism Novel Corpus: a folder for each novel, with its characters and speech."""

import ast
import csv
import io
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from anaphora.errors import InputError
from anaphora.gold.document import Span
from anaphora.support.files import read_text

_TEXT, _CHARACTERS, _QUOTATIONS = "novel_text.txt", "character_info.csv", "quotation_info.csv"

Item = TypeVar("Item")


@dataclass(frozen=True)
class GoldQuotation:
    """One turn of speech. People are given by their main names."""

    spans: tuple[Span, ...]
    """Its parts, which speech tags divide, without their quotation marks."""
    speaker: str
    addressees: tuple[str, ...]
    type: str
    """Explicit, Anaphoric or Implicit: whether a name, another phrase or nothing says who spoke."""
    mentions: tuple[tuple[Span, tuple[str, ...]], ...]
    """The words in it that mean characters, and those characters."""


@dataclass(frozen=True)
class Novel:
    id: str
    text: str = field(repr=False)
    aliases: Mapping[str, str] = field(repr=False)
    """The main name for each alias that belongs to one character alone."""
    quotations: tuple[GoldQuotation, ...] = field(repr=False)

    def occurrences(self) -> list[tuple[Span, str]]:
        """Where the aliases stand, as written and the longest first, and whose they are."""
        longest_first = sorted(self.aliases, key=len, reverse=True)
        either = "|".join(r"\s+".join(map(re.escape, alias.split())) for alias in longest_first)
        found = re.finditer(rf"(?<![^\W_])(?:{either})(?![^\W_])", self.text) if either else ()
        return [(match.span(), self.aliases[" ".join(match[0].split())]) for match in found]


def novel_folders(path: Path) -> list[Path]:
    """`path` if it is a novel's folder, or else those under it. There are none in other corpora."""
    return sorted(file.parent for file in path.rglob(_CHARACTERS)) if path.is_dir() else []


def read_novel(folder: Path, encoding: str = "utf-8") -> Novel:
    """The novel in one folder of the corpus."""
    # The corpus counts a line end as one character, however the file was checked out.
    text = read_text(folder / _TEXT, encoding).replace("\r\n", "\n")
    bearers: defaultdict[str, set[str]] = defaultdict(set)
    for main, names in _rows(folder / _CHARACTERS, encoding, _character):
        for name in filter(None, names):
            bearers[name].add(main)
    aliases = {name: min(own) for name, own in bearers.items() if len(own) == 1}
    quotations = _rows(folder / _QUOTATIONS, encoding, lambda row: _quotation(row, aliases, text))
    return Novel(folder.name, text, aliases, tuple(quotations))


def _rows(path: Path, encoding: str, read: Callable[[Any], Item]) -> Iterator[Item]:
    rows = csv.DictReader(io.StringIO(read_text(path, encoding), newline=""))
    try:
        yield from map(read, rows)
    except KeyError as error:
        raise InputError(f"{path}: has no column {error}, so it is not in PDNC format") from error
    except (ValueError, SyntaxError, TypeError, AttributeError, csv.Error) as error:
        raise InputError(f"{path}:{rows.line_num}: not a row in PDNC format") from error


def _character(row: Mapping[str, str]) -> tuple[str, list[str]]:
    names = [row["Main Name"], *ast.literal_eval(row["Aliases"])]
    return row["Main Name"], [" ".join(name.split()) for name in names]


def _quotation(row: Mapping[str, str], aliases: Mapping[str, str], text: str) -> GoldQuotation:
    def people(names: list[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(aliases.get(name, name) for name in names))

    def span(start: int, end: int) -> Span:
        if not 0 <= start <= end <= len(text):
            raise ValueError("a span is outside the text")
        return start, end

    spans, addressees, places, meant = (
        ast.literal_eval(row[column])
        for column in ("quoteByteSpans", "addressees", "mentionSpansList", "mentionEntitiesList")
    )
    mentions = tuple(
        (span(*place), people(names))
        for part in zip(places, meant, strict=False)
        if len(part[0]) == len(part[1])  # in a few rows of the corpus the two lists disagree
        for place, names in zip(*part, strict=True)
    )
    speaker = aliases.get(row["speaker"], row["speaker"])
    parts = tuple(span(*part) for part in spans)
    return GoldQuotation(parts, speaker, people(addressees), row["quoteType"], mentions)
