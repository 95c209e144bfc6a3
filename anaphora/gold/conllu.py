"""CoNLL-U, with mentions in the `Entity` attribute as CorefUD writes them."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from anaphora.gold.brackets import Brackets
from anaphora.gold.document import FormatError, GoldDocument, Span, Word

DECLARATION = re.compile(r"#\s*global\.Entity\s*=\s*(\S*)\s*")
NEW_DOCUMENT = re.compile(r"#\s*newdoc(?:\s+id\s*=\s*(.*?))?\s*")
_NEW_PARAGRAPH = re.compile(r"#\s*newpar(?:\s.*)?")
_TEXT = re.compile(r"#\s*text\s*=(.*)")
_ID = re.compile(r"(\d{1,9})(?:([-.])(\d{1,9}))?")
_MARK = re.compile(r"\(([^()]+)(\))?|([^()]+)\)")
_TYPES = frozenset((
    "abstract", "animal", "event", "object", "organization", "person", "place", "plant",
    "substance", "time",
))  # fmt: skip
_SPACE_ESCAPES = {r"\s": " ", r"\t": "\t", r"\r": "\r", r"\n": "\n"}


def read_conllu(lines: Sequence[str], name: str) -> Iterator[GoldDocument]:
    """The documents in `lines`. One without an id is called `name`."""
    _refuse_if_cut_off(lines)
    draft = _Draft(name, None)
    for number, line in enumerate([*lines, "# newdoc"], 1):
        if heading := NEW_DOCUMENT.fullmatch(line):
            comments = draft.take_last_comments()
            if draft.words:
                yield draft.document()
            draft = _Draft(heading[1] or f"{name}:{number}", draft.id_field)
            draft.lines += comments
        elif declaration := DECLARATION.fullmatch(line):
            draft.id_field = _id_field(declaration[1], number)
        elif _NEW_PARAGRAPH.fullmatch(line):
            if draft.space.count("\n") < 2:
                draft.space = "\n\n"
        elif not line.strip():
            draft.sentences.append([])
        elif not line.startswith("#"):
            draft.add(line.split("\t"), number)
        draft.lines.append(line)


def _id_field(declaration: str, line: int) -> int:
    """Which of a mention's fields names its entity. GUM calls it GRP."""
    for place, field in enumerate(declaration.split("-")):
        if field in ("eid", "GRP"):
            return place
    raise FormatError(line, "global.Entity must name the field eid")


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
    def __init__(self, name: str, id_field: int | None) -> None:
        self.name = name
        self.id_field = id_field
        self.lines: list[str] = []
        self.sentences: list[list[Word]] = [[]]
        self.pieces: list[str] = []
        self.words: list[Span] = []
        self.brackets = Brackets()
        self.space = ""
        self._start = self._end = 0
        self._words_left_in_token = 0

    def add(self, columns: Sequence[str], line: int) -> None:
        if len(columns) != 10 or not (id := _ID.fullmatch(columns[0])):
            raise FormatError(line, "CoNLL-U needs a word number and 9 more columns, between tabs")
        if not (form := columns[1]):
            raise FormatError(line, "this word has no form")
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
            head = int(columns[6]) if re.fullmatch(r"\d{1,9}", columns[6]) else None
            self.sentences[-1].append(Word(*self.words[-1], len(self.lines), form, head))
        for opened, closes, closed in _MARK.findall(misc.get("Entity", "")):
            entity = self._entity(opened or closed, line)
            if opened:
                self.brackets.open(entity, first, line)
            if closes or closed:
                self.brackets.close(entity, len(self.words) - 1, line)

    def take_last_comments(self) -> list[str]:
        """Comments just above `# newdoc` belong to the new document."""
        comments = list(takewhile(lambda line: line.startswith("#"), reversed(self.lines)))
        del self.lines[len(self.lines) - len(comments) :]
        return comments[::-1]

    def document(self) -> GoldDocument:
        return GoldDocument(
            self.name,
            "".join(self.pieces),
            self.brackets.chains(self.words),
            "conllu",
            lines=tuple(self.lines),
            sentences=tuple(tuple(words) for words in self.sentences if words),
        )

    def _entity(self, mark: str, line: int) -> str:
        fields = mark.split("-")
        if len(fields) == 1:
            return mark
        if self.id_field is None and fields[0] in _TYPES:
            advice = "declare the fields, as in `# global.Entity = etype-eid`"
            raise FormatError(line, f"{mark[:40]!r} does not begin with an entity's id; {advice}")
        if (self.id_field or 0) >= len(fields):
            raise FormatError(line, f"{mark[:40]!r} lacks the eid that global.Entity declares")
        return fields[self.id_field or 0]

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
