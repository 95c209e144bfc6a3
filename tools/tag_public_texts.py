"""Put the labels of training/labels.tsv on their public texts, as tagged tales for `anaphora fit`.

Usage: python tools/tag_public_texts.py NLTK_DATA/corpora OUT
"""

import itertools
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from anaphora.gold.detokenising import detokenise
from anaphora.support.files import read_text, write_atomically

LABELS = Path(__file__).resolve().parent.parent / "training" / "labels.tsv"
WORD = re.compile(r"[^\W_]+")
_NO_TAG_MARKS = str.maketrans("[]|", "()/")


@cache
def ordinary_text(corpora: Path, source: str) -> str:
    """A file of the Brown, MASC or Gutenberg corpus, without its tags or line wraps."""
    read = {"brown": _brown, "gutenberg": _gutenberg, "masc_tagged": _masc}[Path(source).parts[0]]
    return "\n\n".join(filter(None, read(corpora / source))).translate(_NO_TAG_MARKS)


def _gutenberg(file: Path) -> Iterator[str]:
    for block in re.split(r"\n\s*\n", read_text(file, "latin-1")):
        yield " ".join(block.split())


def _brown(file: Path) -> Iterator[str]:
    """It doubles some marks, and closes a quote before its stop."""
    for block in re.split(r"\n\s*\n\s*\n", read_text(file, "latin-1")):
        yield re.sub(r"”([,.?!])", r"\1”", re.sub(r"([?!;])\1", r"\1", _untagged(block, "/")))


def _masc(file: Path) -> Iterator[str]:
    """In its spoken part, each line is a turn."""
    for block in re.split(r"\n" if file.parent.name == "spoken" else r"\n\s*\n", read_text(file)):
        yield _untagged(block, "_")


def _untagged(block: str, mark: str) -> str:
    lines = (line.split() for line in block.splitlines())
    return detokenise([word.rpartition(mark)[0] or word for word in line] for line in lines)[0]


def tagged(text: str, chains: str) -> str:
    """`chains` has each entity's head words by their numbers, as in `3,8,21 5,6`."""
    entities = {
        int(word): entity
        for entity, chain in enumerate(chains.split(), 1)
        for word in chain.split(",")
    }
    numbers = itertools.count()

    def tag(word: re.Match[str]) -> str:
        entity = entities.get(next(numbers))
        return f"[{word[0]}|{entity}]" if entity else word[0]

    return WORD.sub(tag, text) + "\n"


def main(corpora: Path, out: Path) -> None:
    for line in read_text(LABELS).splitlines()[1:]:
        source, start, end, chains = line.split("\t")
        text = ordinary_text(corpora, source)[int(start) : int(end)]
        write_atomically(out / f"{Path(source).stem}-{start}.txt", tagged(text, chains))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
