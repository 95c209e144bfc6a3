"""CoNLL-U, with mentions in the `Entity` attribute as CorefUD writes them."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from anaphora.gold.brackets import Brackets
from anaphora.gold.document import FormatError, GoldDocument, Span

_NEW_DOCUMENT = re.compile(r"#\s*newdoc(?:\s+id\s*=\s*(.*?))?\s*")
_NEW_PARAGRAPH = re.compile(r"#\s*newpar(?:\s.*)?")
_TEXT = re.compile(r"#\s*text\s*=(.*)")
_ID = re.compile(r"(\d{1,9})(?:([-.])(\d{1,9}))?")
_MARK = re.compile(r"\(([^()-]+)[^()]*(\))?|([^()]+)\)")
_SPACE_ESCAPES = {r"\s": " ", r"\t": "\t", r"\r": "\r", r"\n": "\n"}


def read_conllu(lines: Sequence[str], name: str) -> Iterator[GoldDocument]:
    """The documents in `lines`. One without an id is called `name`."""
    _refuse_if_cut_off(lines)
    draft = _Draft(name)
    for number, line in enumerate([*lines, "# newdoc"], 1):
        if heading := _NEW_DOCUMENT.fullmatch(line):
            if draft.words:
                chains = draft.brackets.chains(draft.words)
                yield GoldDocument(draft.name, "".join(draft.pieces), chains, "conllu")
            draft = _Draft(heading[1] or f"{name}:{number}")
        elif _NEW_PARAGRAPH.fullmatch(line):
            if draft.space.count("\n") < 2:
                draft.space = "\n\n"
        elif line.strip() and not line.startswith("#"):
            draft.add(line.split("\t"), number)


def _refuse_if_cut_off(lines: Sequence[str]) -> None:
    """Editors drop the final blank line, so judge by whether the last sentence is all there."""
    last = max(number for number, line in enumerate(lines, 1) if line.strip())
    sentence = list(takewhile(str.strip, reversed(lines[:last])))
    rows = [row for line in sentence if len(row := line.split("\t")) == 10]
    heads = {row[6] for row in rows} - {"0", "_"}
    texts = [text[1] for line in sentence if (text := _TEXT.match(line))]
    is_short = any(len("".join(t.split())) > sum(len(row[1]) for row in rows) for t in texts)
    if is_short or not heads <= {row[0] for row in rows}:
        raise FormatError(last, "the last sentence lacks some of its words; is the file cut off?")


class _Draft:
    def __init__(self, name: str) -> None:
        self.name = name
        self.pieces: list[str] = []
        self.words: list[Span] = []
        self.brackets = Brackets()
        self.space = ""
        self._start = self._end = 0
        self._words_left_in_token = 0

    def add(self, columns: Sequence[str], line: int) -> None:
        if len(columns) != 10 or not (id := _ID.fullmatch(columns[0])):
            raise FormatError(line, "CoNLL-U needs a word number and 9 more columns, between tabs")
        form = columns[1]
        misc = dict(item.partition("=")[::2] for item in columns[9].strip().split("|"))
        first = len(self.words)
        if id[2] == "-":
            self._write(form, misc)
            self._words_left_in_token = int(id[3]) - int(id[1]) + 1
        elif id[2] is None:
            if self._words_left_in_token > 0:
                self._words_left_in_token -= 1
            else:
                self._write(form, misc)
            self.words.append(self._next_word(form))
        for opened, closes, closed in _MARK.findall(misc.get("Entity", "")):
            if opened:
                self.brackets.open(opened, first, line)
            if closes or closed:
                self.brackets.close(opened or closed, len(self.words) - 1, line)

    def _write(self, token: str, misc: dict[str, str]) -> None:
        self.pieces.append(self.space + token if self.pieces else token)
        self._end += len(self.pieces[-1])
        self._start = self._end - len(token)
        if "SpacesAfter" in misc:
            escapes = re.findall(r"\\.", misc["SpacesAfter"])
            self.space = "".join(_SPACE_ESCAPES.get(escape, "") for escape in escapes) or " "
        else:
            self.space = "" if misc.get("SpaceAfter") == "No" else " "

    def _next_word(self, form: str) -> Span:
        """The word's own part of a token like "he's", or the rest of one that hides its parts."""
        start = self._start
        if start < self._end and self.pieces[-1][start - self._end :].startswith(form):
            self._start += len(form)
            return start, self._start
        return min(start, self._end - 1), self._end
