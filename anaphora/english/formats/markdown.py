"""Markdown, through pulldown-cmark, which tells where each of its events lies."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

import pyromark
from pyromark import Options

from anaphora.english.formats import html
from anaphora.english.formats.elements import Elements
from anaphora.english.formats.offsets import CharacterOffsets
from anaphora.english.formats.prose import Prose

_OPTIONS = (
    Options.ENABLE_TABLES
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_HEADING_ATTRIBUTES
    | Options.ENABLE_YAML_STYLE_METADATA_BLOCKS
    | Options.ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS
    | Options.ENABLE_MATH
    | Options.ENABLE_GFM
)
_ELEMENTS = {
    "Paragraph": "p", "Heading": "h1", "BlockQuote": "blockquote", "CodeBlock": "pre",
    "MetadataBlock": "pre", "List": "ul", "Item": "li", "TableCell": "td", "Image": "hidden",
    "FootnoteDefinition": "aside", "Link": "a", "Strikethrough": "del",
}  # fmt: skip
# The words of these links are also their targets.
_LINKS = {"Autolink": "hidden", "Email": "hidden", "Shortcut": "label", "Collapsed": "label"}
_DIRECTIVES = (":::", "!!! ")  # which open and close the asides of many site generators
_CODE_OR_WORD = re.compile(r"`[^`]+`|[^\s`]+")
_MARKUP = re.compile(r"[\\*_\[\]<|]")


def read(source: str) -> Prose:
    # A bare carriage return ends a line too. Neither that nor a lone surrogate moves any offset.
    data = re.sub(r"\r(?!\n)", "\n", source).encode(errors="replace")
    elements, offsets = Elements(), CharacterOffsets(data)
    block: list[int] = []
    for event, place in pyromark.events_with_range(data.decode(), options=_OPTIONS):
        kind, content = _named(event)
        if kind == "Html":  # one line of a block
            block += offsets(place["start"]), offsets(place["end"])
        elif kind == "End" and block:
            html.feed(elements, source[block[0] : block[-1]], block[0])
            block = []
        elif kind in ("Start", "End"):
            _tell_tag(elements, kind, content, offsets.latest)
        else:
            start, end = offsets(place["start"]), offsets(place["end"])
            if kind == "InlineHtml":
                html.feed(elements, source[start:end], start)
            else:
                _tell_leaf(elements, kind, content, start, end)
    return Prose(source, *elements.finished(), escape=_escaping(source))


def _named(event: Any) -> tuple[str, Any]:
    return (event, None) if isinstance(event, str) else next(iter(event.items()))


def _tell_tag(elements: Elements, kind: str, content: Any, offset: int) -> None:
    name, details = _named(content)
    if (tag := _ELEMENTS.get(name)) is None:
        return
    if kind == "End":
        elements.close(tag, offset)
    elif name == "Link":
        elements.open(tag, offset, _LINKS.get(_named(details["link_type"])[0]))
    else:  # a block quotation with details is one of GitHub's alerts, and quotes nobody
        elements.open(tag, offset, "div" if name == "BlockQuote" and details else None)


def _tell_leaf(elements: Elements, kind: str, content: Any, start: int, end: int) -> None:
    if kind == "Text" and content.startswith(_DIRECTIVES):
        elements.open("hr", start)
    elif kind == "Text":
        elements.text(start, end, content)
    elif kind in ("SoftBreak", "HardBreak"):
        elements.text(start, end, " ")
    elif kind in ("Code", "InlineMath"):
        elements.open("code", start)
        elements.text(start, end, content)
        elements.close("code", end)


def _escaping(source: str) -> Callable[[str], str]:
    @cache
    def spelling(word: str) -> str:
        escaped = _MARKUP.sub(r"\\\g<0>", word)
        if word.startswith("`"):
            return word if word in source or f"${word[1:-1]}$" not in source else f"${word[1:-1]}$"
        stem = re.sub(r"['’]s?$", "", word)
        return word if escaped == word or stem in source else escaped

    return lambda words: _CODE_OR_WORD.sub(lambda word: spelling(word[0]), words)
