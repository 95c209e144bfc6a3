"""Where a text's paragraphs begin, however its lines were saved."""

import re

_BREAK = r"(?:\r*\n|[\r\x0b\x85\u2028])"
# Line ends with nothing but spaces between them, or a character that always ends a paragraph.
_GAP = re.compile(rf"{_BREAK}(?:[^\S\r\n]*+{_BREAK})*+|[\f\u2029]")
_ENDING = re.compile(r"[.!?:…—-][\"'”’»)\]_*]*\s*$")
_INNER_SENTENCE_END = re.compile(r"[a-z]{3}[.!?][\"'”’]? +[\"'“‘]?[A-Z]|[\"”] [a-z]|^\s*[\"“]")
_LOOK_BACK = 12
_WIDEST_WRAP = 160


def paragraph_starts(text: str) -> list[int]:
    """The offsets at which paragraphs begin.

    A blank line parts them, and a line end does not. But in a double-spaced file it takes two blank
    lines, and in a file with one paragraph a line, a line end is enough.
    """
    gaps = list(_GAP.finditer(text, 0, len(text.rstrip())))
    sizes = [len(re.findall(_BREAK, gap[0])) or len(text) for gap in gaps]
    least = _least_line_ends(text, gaps, sizes)
    return [0, *(gap.end() for gap, size in zip(gaps, sizes, strict=True) if size >= least)]


def _least_line_ends(text: str, gaps: list[re.Match[str]], sizes: list[int]) -> int:
    def share_ending_sentences(size: int) -> float:
        starts = [gap.start() for gap, own in zip(gaps, sizes, strict=True) if own == size]
        endings = (_ENDING.search(text, max(0, start - _LOOK_BACK), start) for start in starts)
        return sum(map(bool, endings)) / len(starts)

    if 1 not in sizes:
        is_double_spaced = (
            sizes.count(2) >= 3
            and share_ending_sentences(2) < 0.4
            and max(map(len, text.splitlines())) <= _WIDEST_WRAP
        )
        return 3 if is_double_spaced else 2
    if share_ending_sentences(1) < 0.8:
        return 2
    # One sentence a line looks much the same, but no line of it has two sentences or any dialogue.
    lines = [line for line in text.splitlines() if line.strip()]
    full_lines = sum(bool(_INNER_SENTENCE_END.search(line)) for line in lines)
    return 1 if sizes.count(1) >= 3 and full_lines >= 0.3 * len(lines) else 2
