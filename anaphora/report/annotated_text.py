"""A resolved document for reading: each pronoun is followed by its referent in brackets."""

import re

import click

from anaphora.english.documents import Document

_COLOURS = ("cyan", "magenta", "green", "yellow", "blue", "red")
# A file's own escape codes must not steer the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f]")


def annotated_text(document: Document, coloured: bool) -> str:
    """A question mark follows a referent that is less likely than not."""
    colours: dict[int, str] = {}
    pieces, done = [], 0
    for pronoun in document.pronouns:
        if pronoun.entity is None:
            continue
        is_doubtful = pronoun.confidence is not None and pronoun.confidence < 0.5
        note = _plain(f"[{document.entities[pronoun.entity].name}{'?' if is_doubtful else ''}]")
        colour = colours.setdefault(pronoun.entity, _COLOURS[len(colours) % len(_COLOURS)])
        shown = click.style(note, colour) if coloured else note
        pieces += [_plain(document.text[done : pronoun.end]), shown]
        done = pronoun.end
    text = "".join(pieces) + _plain(document.text[done:])
    return text if text.endswith("\n") or not text else f"{text}\n"


def _plain(text: str) -> str:
    return _CONTROL.sub("\ufffd", text)
