"""GAP and WinoBias: short texts that each ask about one pronoun."""

import re
from collections.abc import Iterator, Mapping, Sequence

from anaphora.gold.document import FormatError, GoldDocument, Span

GAP_HEADING = re.compile(r'(?i)ID\tText\t|(?:[^\t]*\t)*?[ "]*Pronoun-offset[ "]*(?:\t|$)')
_GAP_COLUMNS = (
    "ID", "Text", "Pronoun", "Pronoun-offset", "A", "A-offset", "A-coref", "B", "B-offset",
    "B-coref",
)  # fmt: skip
_QUOTED = re.compile(r'^"((?:[^"]|"")*+)"$')
_NUMBERED = re.compile(r"\s*(\d+)\s+(.*\S)\s*")
_BRACKETED = re.compile(r"\[([^\[\]]+)\]")


def read_gap(lines: Sequence[str], name: str) -> Iterator[GoldDocument]:
    """A document for each row. A name that is not the referent has a chain to itself."""
    skipped = next(number for number, line in enumerate(lines) if GAP_HEADING.match(line))
    heading = [name.strip(' "').lower() for name in lines[skipped].split("\t")]
    if missing := [column for column in _GAP_COLUMNS if column.lower() not in heading]:
        raise FormatError(skipped + 1, f"GAP needs the column {missing[0]}")
    for number, line in enumerate(lines[skipped + 1 :], skipped + 2):
        cells = dict(zip(heading, line.split("\t"), strict=False))
        row = _unquoted({column: cells.get(column.lower(), "") for column in _GAP_COLUMNS})
        if row["ID"] or row["Text"].strip():
            yield _gap_document(row, number)


def _unquoted(cells: Mapping[str, str]) -> Mapping[str, str]:
    """GAP quotes no cell, but a spreadsheet may. The pronoun's offset shows which Text is meant."""
    row = {
        column: _QUOTED.sub(lambda quoted: quoted[1].replace('""', '"'), cell)
        for column, cell in cells.items()
    }
    row |= {column: cell.strip() for column, cell in row.items() if column != "Text"}
    offset = row["Pronoun-offset"]
    if offset.isdecimal() and cells["Text"].startswith(row["Pronoun"], int(offset[:9])):
        return row | {"Text": cells["Text"]}
    return row


def _gap_document(row: Mapping[str, str], line: int) -> GoldDocument:
    pronoun, a, b = (_gap_span(row, column, line) for column in ("Pronoun", "A", "B"))
    referent, others = [pronoun], []
    for column, span in (("A-coref", a), ("B-coref", b)):
        label = row[column].upper()
        if label not in ("TRUE", "FALSE"):
            raise FormatError(line, f"{column} is {row[column]!r}, not TRUE or FALSE")
        if label == "TRUE":
            referent.append(span)
        else:
            others.append((span,))
    gender = "feminine" if row["Pronoun"].lower().startswith(("she", "her")) else "masculine"
    chains = (tuple(sorted(referent)), *others)
    return GoldDocument(row["ID"], row["Text"], chains, "gap", gender, (pronoun, a, b))


def _gap_span(row: Mapping[str, str], column: str, line: int) -> Span:
    words, offset = row[column], row[f"{column}-offset"]
    if not (
        words and re.fullmatch(r"\d{1,9}", offset) and row["Text"].startswith(words, int(offset))
    ):
        raise FormatError(line, f"the text does not have {words!r} at {column}-offset {offset!r}")
    return int(offset), int(offset) + len(words)


def read_winobias(lines: Sequence[str], name: str) -> Iterator[GoldDocument]:
    """A document for each line like `1 [The nurse] left because [he] was tired.`"""
    group = next((word for word in ("anti", "pro") if name.startswith(f"{word}_")), "")
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        numbered = _NUMBERED.fullmatch(line)
        marks = list(_BRACKETED.finditer(numbered[2])) if numbered else []
        if not numbered or len(marks) < 2:
            raise FormatError(number, "WinoBias needs a number, then [a noun] and [its pronoun]")
        chain = tuple((m.start() - 2 * n, m.end() - 2 * n - 2) for n, m in enumerate(marks))
        text = _BRACKETED.sub(r"\1", numbered[2])
        yield GoldDocument(f"{name}:{numbered[1]}", text, (chain,), "winobias", group)
