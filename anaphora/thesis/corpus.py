"""Corpora for the thesis's grammar. Prolog reads the markup; this finds and decodes the files."""

import io
import unicodedata
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from anaphora.engine.terms import Term
from anaphora.errors import InputError
from anaphora.support.files import FileName, FileNames, read_text
from anaphora.support.resources import BUNDLED, CORPORA

MAX_CORPUS_BYTES = 2_000_000

WordFiles = tuple[tuple[str, str], ...]  # the name and text of each


@dataclass(frozen=True)
class Corpus:
    """A text in the tales' markup, with the name and text of each file of extra words."""

    name: str
    text: str
    word_files: WordFiles = ()

    @property
    def term(self) -> Term:
        return Term("corpus", self.name, self.text, word_terms(self.word_files))


def word_terms(word_files: WordFiles) -> list[Term]:
    return [Term("file", *word_file) for word_file in word_files]


def text_corpus(name: str, text: str, word_files: WordFiles) -> Corpus:
    """A corpus from text that is not in a file."""
    return Corpus(name, unicodedata.normalize("NFC", text), word_files)


def load_corpus(corpus: FileName, words: FileNames = (), encoding: str = "utf-8") -> Corpus:
    """A bundled tale by its name, or a file."""
    name = str(corpus)
    if name in BUNDLED:
        text = _read(CORPORA / f"{name}.txt", "utf-8")
    elif Path(name).exists():
        text = _read(Path(name), encoding)
    else:
        raise InputError(f"{name}: no such file, and not one of {', '.join(BUNDLED)}")
    return Corpus(name, text, load_words(words, encoding))


def load_words(files: FileNames, encoding: str = "utf-8") -> WordFiles:
    """The name and text of each file of words."""
    several = [files] if isinstance(files, str | PathLike) else files
    return tuple((str(file), _read(Path(file), encoding)) for file in several)


def _read(path: Path, encoding: str) -> str:
    lines = io.StringIO(read_text(path, encoding, MAX_CORPUS_BYTES), newline=None)
    return unicodedata.normalize("NFC", lines.read())
