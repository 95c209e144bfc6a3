"""What the lines of a plain text hold besides prose. Each function gives the edits that mend it."""

import re
from collections.abc import Callable, Iterator

from anaphora.english.parsing.excerpt import Edit

_PARAGRAPH = "\u2029"
_LINE_START = r"(?<![^\r\n])"
_LINE = re.compile(r"(?P<quoting>(?:[ \t]*+>)*+[ \t]?)[^\r\n]*+(?:\r{0,2}\n|\r|\Z)")
_QUOTED_LINE = re.compile(rf"{_LINE_START}[ \t]*+>")
_MAIL_HEADER = re.compile(
    rf"(?:{_LINE_START}(?:From|To|Cc|Bcc|Date|Sent|Subject|Reply-To|Message-I[Dd]|Content-[\w-]+"
    r"|MIME-Version|X-[\w-]+): [^\r\n]*+(?:\r?\n[ \t]++[^\r\n]++)*+(?:\r?\n|\r|\Z)){2,}+"
)
_GUTENBERG = re.compile(
    r"\*{3} ?(?:(?P<start>START)|END) OF TH(?:E|IS) (?:COPYRIGHTED )?PROJECT GUTENBERG"
    r"(?:[^*]{0,300}+\*{3}|[^\r\n]*)"
    r"|(?P<print>\*END\*? ?THE SMALL PRINT[^\r\n]*)"
    r"|End of (?:the |this )?Project Gutenberg",
    re.IGNORECASE,
)
_CREDITS = re.compile(
    r"\s*+(?:Produced|E-?text prepared|This e-?(?:text|book) was \w+) by(?:\r?\n?[^\r\n]++){1,6}"
)
_FENCED = re.compile(
    rf"{_LINE_START}[ \t]*+(?P<fence>```)`*+[^`\r\n]*+[\r\n].*?(?:{_LINE_START}[ \t]*+```+|\Z)"
    rf"|{_LINE_START}[ \t]*+(?P<rule>[-=_~*#+])(?P=rule){{3,}}+[ \t]*+(?![^\r\n])",
    re.DOTALL,
)
_BULLET = re.compile(rf"{_LINE_START}[ \t]*+[-*•◦▪‣●][ \t]++(?=[^\s*-])")
_BEFORE_A_LIST = re.compile(r"(?:\A|[.:!?\r\n\u2029][ \t]*(?:\r?\n|\r))\Z")
_SHORT_LINE = re.compile(
    rf"{_LINE_START}[ \t]*+(?P<words>[A-Z\d][^\r\n.!?;,“\"]{{0,47}}+)"
    r"(?=(?:\r?\n|\r)[ \t]*+(?P<next>[A-Z][^\r\n]{0,200}+))"
)
_LAST_WORD = re.compile(r"(?:\b[A-Z\d]\w*+|\w{4}|\))\Z")
_RUNNING_ON = re.compile(r"[^\r\n]{48}[^\s.!?:”\"’][ \t]*(?:\r?\n|\r)\Z")
_BROKEN_WORD = re.compile(
    r"(?<=[^\W\d_])(?P<hyphen>[-‐\xad])(?:[ \t]*+(?:\r{0,2}\n|\r)){1,2}[ \t]*+"
    r"(?=(?P<rest>[^\W\d_]{1,40})(?P<more>-\w)?)"
)
_BEGUN_WORD = re.compile(r"(?P<more>\w-)?(?P<begun>[^\W\d_]+)\Z")


def gutenberg(text: str) -> Iterator[Edit]:
    """Project Gutenberg's header and licence, around each of the books in the text."""
    if "utenberg" not in text and "UTENBERG" not in text:
        return
    outside: int | None = 0
    has_ended, done = False, 0
    for mark in _GUTENBERG.finditer(text):
        if mark.start() < done:
            continue
        if mark["start"] or mark["print"]:
            done = (_CREDITS.match(text, mark.end()) or mark).end()
            yield mark.start() if outside is None else outside, done, _PARAGRAPH * has_ended
            outside, has_ended = None, False
        elif not has_ended and text[mark.start() - 1 : mark.start()] in "\r\n":
            outside, has_ended = mark.start(), True
    if has_ended and outside is not None:
        yield outside, len(text), ""


def mail_quoting(text: str) -> Iterator[Edit]:
    """The `>` before each line of a quoted mail. A change of writer begins a paragraph."""
    if ">" not in text or not _QUOTED_LINE.search(text):
        return
    depth, is_after_words = 0, False
    for line in _LINE.finditer(text):
        own = line["quoting"].count(">")
        has_words = bool(text[line.end("quoting") : line.end()].strip())
        is_turn = own != depth and has_words and is_after_words
        # A mail program that wraps a quoted line leaves the rest of it with fewer marks.
        is_turn = is_turn and not text[line.end("quoting")].islower()
        if own or is_turn:
            yield line.start(), line.end("quoting"), _PARAGRAPH * is_turn
        depth, is_after_words = own, has_words


def mail_headers(text: str) -> Iterator[Edit]:
    return ((*header.span(), _PARAGRAPH) for header in _MAIL_HEADER.finditer(text))


def code_and_rules(text: str) -> Iterator[Edit]:
    """Code between fences, and lines that are drawn with one character."""
    return ((*found.span(), _PARAGRAPH) for found in _FENCED.finditer(text))


def bullets(text: str) -> Iterator[Edit]:
    """The marks of a list, each of whose items is a paragraph."""
    last = None
    for bullet in _BULLET.finditer(text):
        start = bullet.start()
        is_next = last is not None and start - last < 400
        if is_next or _BEFORE_A_LIST.search(text, max(0, start - 6), start):
            last = start
            yield *bullet.span(), _PARAGRAPH


def heading_spans(text: str) -> Iterator[tuple[int, int]]:
    """Headings with no blank line after them. They stop far shorter than a wrapped line would."""
    for line in _SHORT_LINE.finditer(text):
        words, following = line["words"].rstrip(), line["next"]
        has_room = len(following) >= max(30, 1.5 * len(words) + len(following.split()[0]))
        is_begun = _RUNNING_ON.search(text, max(0, line.start() - 60), line.start())
        if has_room and not is_begun and _LAST_WORD.search(words):
            yield line.span("words")


def headings(text: str) -> Iterator[Edit]:
    """Each is a paragraph, so that its last word does not join the name that follows."""
    return ((end, end, _PARAGRAPH) for _, end in heading_spans(text))


def broken_words(text: str, is_word: Callable[[str], bool]) -> Iterator[Edit]:
    """Words hyphenated at a line end. The hyphen of a compound, such as well-known, is kept."""
    for gap in _BROKEN_WORD.finditer(text):
        before = _BEGUN_WORD.search(text, max(0, gap.start() - 40), gap.start())
        if before is None or (gap[0].count("\n") > 1 and not gap["rest"].islower()):
            continue
        begun, rest = before["begun"], gap["rest"]
        if gap["hyphen"] == "\xad" or is_word(begun + rest):
            yield *gap.span(), ""
        elif rest not in ("and", "or"):  # "pre- and post-war"
            is_compound = before["more"] or gap["more"] or rest[0].isupper()
            is_compound = is_compound or (len(rest) > 2 and is_word(begun) and is_word(rest))
            yield gap.start() + bool(is_compound), gap.end(), ""
