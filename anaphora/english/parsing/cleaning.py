"""A plain text without what is not prose, and the way back to its own offsets."""

from collections.abc import Callable, Iterable
from functools import partial

from anaphora.english.parsing import lines
from anaphora.english.parsing.excerpt import Edit, Excerpt
from anaphora.english.parsing.marks import marks


class CleanText:
    """`is_word` says whether the dictionary has a word, which settles a hyphen at a line end."""

    def __init__(self, text: str, is_word: Callable[[str], bool]) -> None:
        steps: list[Callable[[str], Iterable[Edit]]] = [
            lines.gutenberg,
            lines.mail_quoting,
            lines.mail_headers,
            lines.code_and_rules,
            lines.bullets,
            lines.headings,
            partial(lines.broken_words, is_word=is_word),
            marks,
        ]
        self._excerpts: list[Excerpt] = []
        for step in steps:
            if edits := list(step(text)):
                self._excerpts.insert(0, Excerpt.of(text, edits))
                text = self._excerpts[0].text
        self.text = text

    @property
    def is_changed(self) -> bool:
        return bool(self._excerpts)

    def span(self, start: int, end: int) -> tuple[int, int]:
        """The span of the original that a span of `text` came from."""
        for excerpt in self._excerpts:
            start, end = excerpt.span(start, end)
        return start, end
