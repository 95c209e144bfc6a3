"""EPUB: the HTML chapters that its spine lists, in that order."""

import posixpath
from urllib.parse import unquote

from anaphora.english.formats import html
from anaphora.english.formats.archive import Archive
from anaphora.english.formats.elements import Elements
from anaphora.english.formats.prose import Prose
from anaphora.errors import InputError

CONTAINER = "META-INF/container.xml"
_ENCRYPTION = "META-INF/encryption.xml"


def read(archive: Archive) -> Prose:
    chapters, elements = _chapters(archive), Elements()
    if _ENCRYPTION in archive.names:  # which may list only fonts
        locked = (unquote(given.get("URI", "")) for _, given in archive.elements(_ENCRYPTION))
        if not set(chapters).isdisjoint(locked):
            raise InputError("this book is encrypted (DRM), so its text cannot be read")
    for name in chapters:
        markup, offset = archive.take(name)
        elements.open("section", offset)
        html.feed(elements, markup, offset)
        elements.close("section", offset + len(markup))
    source = archive.source
    return Prose(source, *elements.finished(), html.escaping(source), True, archive.pack)


def _chapters(archive: Archive) -> list[str]:
    roots = (given for tag, given in archive.elements(CONTAINER) if tag == "rootfile")
    package = next(roots, {}).get("full-path", "a package document")
    listed = archive.elements(package)
    paths = {
        given.get("id"): posixpath.join(posixpath.dirname(package), unquote(given.get("href", "")))
        for tag, given in listed
        if tag == "item" and "html" in given.get("media-type", "")
    }
    spine = (given.get("idref") for tag, given in listed if tag == "itemref")
    return list(dict.fromkeys(posixpath.normpath(paths[id]) for id in spine if id in paths))
