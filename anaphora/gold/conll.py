"""CoNLL-2012: a token a line, with the word in column 4 and its mentions in the last.

Shorter layouts, such as GUM's, have the word just after its number.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from anaphora.gold.brackets import Brackets
from anaphora.gold.detokenising import detokenise
from anaphora.gold.document import FormatError, GoldDocument, Word

_BEGIN = re.compile(r"#\s*begin document\s*\(?(.*?)\)?(?:;\s*(?:part 0*(\d+))?)?\s*")
_END = re.compile(r"#\s*end document")
_ENTITY = r"(?:[A-Za-z]++[-_])?+\d++"  # GUM writes its type too: person-1
_MARK = re.compile(rf"(\(?)({_ENTITY})(\)?)")
_MARKS = re.compile(rf"[-_*]?|(?:(?:\({_ENTITY}\)?|{_ENTITY}\))\|?)++")


def read_conll(lines: Sequence[str], name: str) -> Iterator[GoldDocument]:
    """The documents in `lines`. One without an id is called `name`."""
    id, first, has_words = name, 0, False
    for index, line in enumerate([*lines, "#begin document"]):
        if begin := _BEGIN.fullmatch(line):
            if has_words:
                raise FormatError(first + 1, "this document has no `#end document`; is it cut off?")
            id = begin[1] or f"{name}:{index + 1}"
            id += "" if begin[2] in (None, "0") else f":{begin[2]}"
            first = index
        elif _END.match(line):
            if has_words:
                yield _document(id, tuple(lines[first : index + 1]), first + 1)
            first, has_words = index + 1, False
        else:
            has_words = has_words or _is_word(line)


def columns_of(line: str) -> list[str]:
    """A word's columns. Between tabs the last may be empty, as in LitBank."""
    if "\t" not in line:
        return line.split()
    columns = [column.strip() for column in line.rstrip().split("\t")]
    is_marked = len(columns) > 2 and columns[-1] != "_" and _MARKS.fullmatch(columns[-1])
    return [*columns, ""] if line.rstrip(" ").endswith("\t") and not is_marked else columns


def _is_word(line: str) -> bool:
    return bool(line.strip()) and not line.startswith("#")


def _document(id: str, lines: tuple[str, ...], first_line: int) -> GoldDocument:
    rows = {index: columns_of(line) for index, line in enumerate(lines) if _is_word(line)}
    brackets = Brackets()
    for word, (index, row) in enumerate(rows.items()):
        for opens, entity, closes in _marks(row, first_line + index):
            if opens:
                brackets.open(entity, word, first_line + index)
            if closes:
                brackets.close(entity, word, first_line + index)
    column = _word_column(rows, first_line)
    runs = groupby(range(len(lines)), lambda index: bool(lines[index].strip()))
    sentences = [own for _, run in runs if (own := [index for index in run if index in rows])]
    text, spans = detokenise([rows[index][column] for index in own] for own in sentences)
    words = {
        index: Word(*span, index, row[column])
        for (index, row), span in zip(rows.items(), spans, strict=True)
    }
    grouped = tuple(tuple(words[index] for index in own) for own in sentences)
    return GoldDocument(id, text, brackets.chains(spans), "conll", lines=lines, sentences=grouped)


def _marks(row: Sequence[str], line: int) -> list[tuple[str, str, str]]:
    if len(row) < 3:
        raise FormatError(line, f"CoNLL needs 3 columns or more, not {len(row)}")
    if not _MARKS.fullmatch(row[-1]):
        raise FormatError(line, f"{row[-1][:40]!r} is not a list of mentions like (1|(2)")
    return _MARK.findall(row[-1])


def _word_column(rows: dict[int, list[str]], first_line: int) -> int:
    """Counted from 0. Of four columns, the second is the word unless it holds only numbers."""
    width = max(map(len, rows.values()))
    column = 3
    if width < 5:
        column = 2 if width == 4 and all(row[1].isdigit() for row in rows.values()) else 1
    for index, row in rows.items():
        if len(row) < min(width, 5) or not row[column]:
            problem = f"this line lacks its word in column {column + 1}, or its mentions after it"
            raise FormatError(first_line + index, problem)
    return column
