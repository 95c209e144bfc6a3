"""A document's changes, as they are made in its file and as they are listed."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from anaphora.english.documents import Document
from anaphora.english.formats.prose import Prose
from anaphora.english.parsing.excerpt import Edit, edited
from anaphora.english.parsing.parser import Sentence
from anaphora.english.rewriting.reasons import NOT_PROSE, QUOTED
from anaphora.english.rewriting.replacements import replacements

_CONTEXT = 40  # characters on each side


@dataclass(frozen=True, slots=True)
class Change:
    """Offsets are those that `resolve` gives for the same text or file."""

    start: int
    end: int
    old: str
    new: str
    kind: str
    """pronoun, or verb for one that was made to agree."""
    confidence: float | None
    context: str


@dataclass
class Revision:
    """The changes to one document."""

    prose: Prose
    changes: list[Change] = field(default_factory=list)
    left: Counter[str] = field(default_factory=Counter)
    """How many third-person pronouns stay, for each reason."""
    edits: list[Edit] = field(default_factory=list)
    """The changes as they are written in the prose's source."""

    @property
    def text(self) -> str:
        """The rewritten file, or its rewritten prose if the file is not a text."""
        if self.prose.is_extracted:
            return edited(self.prose.text, ((c.start, c.end, c.new) for c in self.changes))
        return edited(self.prose.source, self.edits)


def revised(
    prose: Prose, document: Document, sentences: Iterable[Sentence], confidence: float
) -> Revision:
    """`document` and `sentences` are those of the prose's text."""
    revision = Revision(prose)
    taken: set[int] = set()
    for decision in replacements(document, sentences, confidence):
        if isinstance(decision, str):
            revision.left[decision] += 1
            continue
        pronoun, edits, _ = decision
        written = [prose.source_edits(*edit) for edit in edits]
        if any(prose.is_fixed(start) for start, _, _ in edits):
            revision.left[QUOTED] += 1
        elif None in written or not taken.isdisjoint(start for start, _, _ in edits):
            revision.left[NOT_PROSE] += 1
        else:
            taken.update(start for start, _, _ in edits)
            revision.edits += [edit for some in written for edit in some or ()]
            revision.changes += [
                _change(prose, edit, "verb" if place else "pronoun", pronoun.confidence)
                for place, edit in enumerate(edits)
            ]
    revision.edits.sort()
    revision.changes.sort(key=lambda change: change.start)
    return revision


def _change(prose: Prose, edit: Edit, kind: str, confidence: float | None) -> Change:
    start, end, new = edit
    text = prose.text
    before, after = text[max(0, start - _CONTEXT) : start], text[end : end + _CONTEXT]
    before = before.partition(" ")[2] if start > _CONTEXT else before
    after = after.rpartition(" ")[0] if end + _CONTEXT < len(text) else after
    old = text[start:end]
    context = " ".join(f"{before}[{old}]{after}".split())
    span = (start, end) if prose.is_extracted else prose.excerpt.span(start, end)
    return Change(*span, old, new, kind, confidence, context)
