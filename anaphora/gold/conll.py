"""CoNLL-2012: a token a line, with the word in column 4 and its mentions in the last."""

import re
from collections.abc import Iterator, Sequence

from anaphora.gold.brackets import Brackets
from anaphora.gold.detokenising import detokenise
from anaphora.gold.document import FormatError, GoldDocument

_BEGIN = re.compile(r"#\s*begin document\s*\(?(.*?)\)?(?:;\s*(?:part 0*(\d+))?)?\s*")
_END = re.compile(r"#\s*end document")
_MARK = re.compile(r"(\(?)(\d+)(\)?)")
_MARKS = re.compile(r"[-_*]?|(?:(?:\(\d+\)?|\d+\))\|?)+")


def read_conll(lines: Sequence[str], name: str) -> Iterator[GoldDocument]:
    """The documents in `lines`. One without an id is called `name`."""
    sentences: list[list[str]] = [[]]
    brackets, words, id, first_line = Brackets(), 0, name, 1
    for number, line in enumerate([*lines, "#begin document"], 1):
        if begin := _BEGIN.fullmatch(line):
            if words:
                raise FormatError(
                    first_line, "this document has no `#end document`; is it cut off?"
                )
            id = begin[1] or f"{name}:{number}"
            id += "" if begin[2] in (None, "0") else f":{begin[2]}"
            first_line = number
        elif _END.match(line):
            if words:
                text, spans = detokenise(sentences)
                yield GoldDocument(id, text, brackets.chains(spans), "conll")
            sentences, brackets, words, first_line = [[]], Brackets(), 0, number + 1
        elif not line.strip():
            sentences.append([])
        elif not line.startswith("#"):
            word, marks = _word_and_marks(line, number)
            for opens, entity, closes in _MARK.findall(marks):
                if opens:
                    brackets.open(entity, words, number)
                if closes:
                    brackets.close(entity, words, number)
            sentences[-1].append(word)
            words += 1


def _word_and_marks(line: str, number: int) -> tuple[str, str]:
    columns = line.split()
    if len(columns) < 5:
        raise FormatError(number, f"CoNLL-2012 needs 5 columns or more, not {len(columns)}")
    if not _MARKS.fullmatch(columns[-1]):
        raise FormatError(number, f"{columns[-1][:40]!r} is not a list of mentions like (1|(2)")
    return columns[3], columns[-1]
