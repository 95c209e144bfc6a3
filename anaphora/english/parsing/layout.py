"""Where a text's paragraphs begin, however its lines were saved."""

import re
from collections import Counter
from itertools import pairwise

_BREAK = r"(?:\r{0,2}\n|[\r\x0b\x85\u2028])"
# Line ends with nothing but spaces between them, or a character that always ends a paragraph.
_GAP = re.compile(
    rf"(?:{_BREAK}(?:[^\S\r\n\f\u2029]*+{_BREAK})*+|(?=[\f\u2029]))"
    r"(?P<parting>[^\S\f\u2029]*+[\f\u2029]\s*+)?"
)
_ENDING = re.compile(r"[.!?:…—-][\"'”’»)\]_*]*\s*$")
_INNER_SENTENCE_END = re.compile(r"[a-z]{3}[.!?][\"'”’]? +[\"'“‘]?[A-Z]|[\"”] [a-z]|^\s*[\"“]")
_LOOK_BACK = 12
_PARTING = 3  # as many line ends as part paragraphs in any layout
_NARROWEST_WRAP, _WIDEST_WRAP = 20, 160


def paragraph_starts(text: str) -> list[int]:
    """The offsets at which paragraphs begin.

    A blank line parts them, and a line end does not. But in a double-spaced file it takes two blank
    lines, and in a file with one paragraph a line, a line end is enough. Where paragraphs are
    marked by indentation, so is an indented line.
    """
    gaps = list(_GAP.finditer(text, 0, len(text.rstrip())))
    sizes = [_PARTING if gap["parting"] else len(re.findall(_BREAK, gap[0])) for gap in gaps]
    least = _least_line_ends(text, gaps, sizes)
    starts = [gap.end() for gap, size in zip(gaps, sizes, strict=True) if size >= least]
    wraps = [gap for gap, size in zip(gaps, sizes, strict=True) if size < least]
    return [0, *sorted([*starts, *_indented(text, wraps, len(starts))])]


def _indented(text: str, wraps: list[re.Match[str]], other_starts: int) -> list[int]:
    """The lines that are indented further than those that go on with a sentence."""
    depths = [_depth(text, wrap.end()) for wrap in wraps]
    if not any(depths):
        return []
    ends = [_ends_sentence(text, wrap.start()) for wrap in wraps]
    going_on = Counter(depth for depth, end in zip(depths, ends, strict=True) if not end)
    margin = going_on.most_common(1)[0][0] if going_on else min(depths)
    deeper = [index for index, depth in enumerate(depths) if depth > margin + 1]
    after_endings = sum(ends[index] for index in deeper)
    is_marked = 2 * len(deeper) > other_starts and after_endings >= 0.7 * len(deeper)
    return [wraps[index].end() for index in deeper] if is_marked else []


def _depth(text: str, start: int) -> int:
    margin = text[start : start + _WIDEST_WRAP].replace("\u3000", "  ").expandtabs()
    return len(margin) - len(margin.lstrip())


def _ends_sentence(text: str, end: int) -> bool:
    return bool(_ENDING.search(text, max(0, end - _LOOK_BACK), end))


def _least_line_ends(text: str, gaps: list[re.Match[str]], sizes: list[int]) -> int:
    def share_ending_sentences(size: int) -> float:
        starts = [gap.start() for gap, own in zip(gaps, sizes, strict=True) if own == size]
        return sum(_ends_sentence(text, start) for start in starts) / len(starts)

    if 1 not in sizes:
        is_double_spaced = (
            sizes.count(2) >= 3
            and share_ending_sentences(2) < 0.4
            and _is_wrapped([line.strip() for line in text.splitlines() if line.strip()])
        )
        return 3 if is_double_spaced else 2
    if share_ending_sentences(1) < 0.8:
        return 2
    # One sentence a line looks much the same, but no line of it has two sentences or any dialogue.
    lines = [line for line in text.splitlines() if line.strip()]
    full_lines = sum(bool(_INNER_SENTENCE_END.search(line)) for line in lines)
    return 1 if sizes.count(1) >= 3 and full_lines >= 0.3 * len(lines) else 2


def _is_wrapped(lines: list[str]) -> bool:
    """Whether many lines are full, and run on into the next. Headings and lists do neither."""
    widest = max(map(len, lines))
    running_on = sum(
        len(line) >= 0.7 * widest
        and not _ends_sentence(line, len(line))
        and (following[0].islower() or following.isupper())
        for line, following in pairwise(lines)
    )
    return _NARROWEST_WRAP <= widest <= _WIDEST_WRAP and running_on >= max(2, len(lines) / 4)
