"""What stands among the words of a plain text but is not prose, or is one name however spelt."""

import re
from collections.abc import Iterator

from anaphora.english.parsing.excerpt import Edit

NAME = "Wilson"
"""What the parser is shown for a placeholder or a piece of code: a name that it knows."""

_TAIL = r"""[^\s<>"“”]*(?<![.,;:!?)\]'’*_])"""
_STEP = r"[\w.~%+-]++"
_FILE_TYPES = (
    "txt|md|rst|html?|xml|json|jsonl|ya?ml|toml|ini|cfg|conf|csv|tsv|pdf|docx?|xlsx?|pptx?|epub"
    "|py|pl|ts|sh|cpp|rs|java|css|png|jpe?g|gif|svg|zip|gz|log|sql|exe"
)
_URL = (
    rf"(?:[a-z][a-z0-9+]{{1,12}}://|mailto:|doi:|www\.){_TAIL}"
    rf"|[\w.+-]++@[\w-]++(?:\.[\w-]++)++"
    rf"|(?:[a-z0-9-]++\.)++[a-z]{{2,6}}/{_TAIL}"
)
_PATH = (
    rf"(?:~|\.{{1,2}}|[A-Z]:|\\)?[/\\](?=[A-Za-z_.]){_STEP}(?:[/\\]{_STEP})*+[/\\]?"
    rf"|(?=[\d./-]*+[A-Za-z_]){_STEP}(?:(?:[/\\]{_STEP}){{2,}}+|\\{_STEP})[/\\]?"
    rf"|(?:{_STEP}/)?(?:[\w-]++\.)++(?:{_FILE_TYPES})\b"
)
_PLACEHOLDER = (
    r"\$?\{\{[^{}\r\n]{1,60}\}\}|\$?\{[\w.:!-]{1,40}(?: \w{1,20}){0,3}\}|%\(\w{1,40}\)s|%\w{2,40}%"
    r"|<<?[A-Z][A-Z\d_]{1,40}>>?|<[a-z]++_\w{1,40}>|\[\[[\w ]{1,40}\]\]"
    r"|\[[A-Za-z]++[_-]\w{1,40}\]|\[[A-Z][A-Z\d ]{2,40}\](?=[ '’][a-z])"
    r"|(?<=[a-z] )\[[A-Z][A-Z\d ]{2,40}\]|(?<![\w.])(?:@[A-Za-z]\w++|\$[A-Za-z]\w{3,}+|%s\b)"
)
_NOTE = (
    r"\[(?:\^[\w-]{1,30}|\d{1,3}(?: ?[,;–-] ?\d{1,3}){0,9}|(?:note|nb?) ?\d{1,3}|[*†‡]"
    r"|[a-z ]{3,20} needed|edit|(?:who|when|which|by whom)\?)\]"
    r"|(?<=[\].,;:!?”\"])\[[a-zA-Z]\](?!\w)|(?<=\S)[⁰¹²³⁴-⁹†‡]++"
    r"|(?<=[A-Za-z][a-z][a-z.,])(?:\^\d{1,3}|\(\d{1,2}\))"
    r"|(?:(?<=[A-Za-z][a-z]{2}[.,;!?])(?<!Fig\.|Vol\.|Art\.|Sec\.)|(?<=[a-z][.,!?][”\"]))"
    r"\d{1,3}(?=\s++[A-Z“\"]|\s*+\Z)"
)
_TAG = r"</?(?:[abipu]|br|div|em|font|h[1-6r]|img|li|[ou]l|span|strong)(?:\s[^<>]{0,500}+)?/?>"
_PICTURES = "\U0001f000-\U0001faff\U000e0020-\U000e007f\u231a-\u23ff\u2600-\u266c\u2670-\u27bf"
_EMOJI = (
    rf"(?:[\d#*]\ufe0f?\u20e3|[^\w\s]\ufe0f|[{_PICTURES}\u2b05-\u2b55][\ufe0f\u200d]*+)++"
    r"|(?<!\S)(?::[a-z_]{3,30}:|[:;]-?[()DP])(?![^\s.,!?])"
)
_MARK = re.compile(
    rf"(?P<unreadable>[\0\ud800-\udfff])"
    rf"|(?P<code>(?<![`\w])`(?![\s`])[^`\r\n]{{1,200}}+(?<!\s)`(?![`\w]))"
    rf"|(?P<shortcode>\{{\{{[<%][^{{}}]{{0,200}}[>%]\}}\}})|(?P<placeholder>{_PLACEHOLDER})"
    rf"|(?P<aside>{_NOTE}|{_TAG}|{_EMOJI}|\{{%[^{{}}]{{0,200}}%\}}|(?P<run>[^\w\s.-])(?P=run){{7,}}+"
    rf"|[^\w\s]{{30,}}+|(?<![^\s])(?:[^\s—-]|-(?!-)){{120,}}+(?!\S))"
    rf"|(?<![\w.~%+/\\@-])(?:(?P<url>{_URL})|(?P<path>{_PATH})"
    rf"|(?P<name>[A-Z][^\W\d_]++(?<=[a-z])(?:_[a-z]{{2,3}}){{0,2}}(?:_[A-Z][^\W\d_]*+)++(?!\w))"
    rf"|(?P<identifier>[^\W\d_][^\W_]*+(?:_[^\W_]++)++(?!\w)))"
)
# Nothing but a word with one of these can be a mark, and most words have none.
_TELLTALE = re.compile(
    r"[^\w\s,.;:!?'\"“”‘’()—-]|[_⁰¹²³⁴-⁹]|[.,;:!?(][\w”\"]?\d|[.:]\w|[:;]-?[()DP]"
    r"|[^\w\s]{8}"
)
_LEAD_IN = re.compile(r"[ \t]*(?:\b(?:at|in|on|to|from|via|under|into)\s+)?\Z", re.IGNORECASE)
_SPACE_BEFORE = re.compile(r"[ \t]*\Z")
_PARAGRAPH = re.compile(r"[^\r\n]++(?:\r?\n[^\r\n]++)*+")


def marks(text: str) -> Iterator[Edit]:
    """Edits that drop addresses, footnote marks and emoji, and put NAME for odd names and code."""
    done = 0
    for block in _PARAGRAPH.finditer(text):
        if _TELLTALE.search(text, *block.span()):
            for mark in _MARK.finditer(text, *block.span()):
                start, end, new = _edit(text, mark)
                if end > done:
                    yield max(start, done), end, new
                    done = end


def _edit(text: str, mark: re.Match[str]) -> Edit:
    start, end = mark.span()
    if mark["unreadable"]:
        return start, end, " "
    if mark["name"]:
        return start, end, mark[0].replace("_", " ")
    if mark["run"] in ("!", "?"):
        return start + 1, end, ""
    if mark["aside"] or mark["shortcode"]:
        if text[end : end + 1].isalnum():
            return start, end, " "
        return _start_of(_SPACE_BEFORE, text, start), end, ""
    if mark["path"]:
        end = start + len(mark[0].rstrip("."))
    elif not mark["url"]:
        return start, end, NAME
    if text[start - 1 : start] + text[end : end + 1] in ("()", "<>", "[]"):
        return _start_of(_SPACE_BEFORE, text, start - 1), end + 1, ""
    first = _start_of(_LEAD_IN, text, start)
    # In "Open notes.txt and read it", the file is spoken of.
    if mark["path"] and not text[first:start].strip() and _is_argument(text, start, end):
        return start, end, NAME
    return first, end, ""


def _start_of(pattern: re.Pattern[str], text: str, end: int) -> int:
    found = pattern.search(text, max(0, end - 12), end)
    return found.start() if found else end


def _is_argument(text: str, start: int, end: int) -> bool:
    before = text[max(0, start - 4) : start].rstrip()
    is_object = before[-1:].isalpha()
    return is_object or (before[-1:] in ".!?" and text[end : end + 2].strip().islower())
