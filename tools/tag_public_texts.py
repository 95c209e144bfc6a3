"""Put the labels of training/labels.tsv on their public texts, as tagged tales for `anaphora fit`.

Usage: python tools/tag_public_texts.py NLTK_DATA/corpora OUT
"""

import itertools
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from anaphora.files import read_text, write_atomically
from anaphora.reading.gold.detokenising import detokenise

LABELS = Path(__file__).resolve().parent.parent / "training" / "labels.tsv"
WORD = re.compile(r"[^\W_]+")
_NO_TAG_MARKS = str.maketrans("[]|", "()/")


def paragraphs(corpora: Path, source: str) -> Iterator[str]:
    """The ordinary text of a file from the Brown, MASC or Gutenberg corpus."""
    corpus = Path(source).parts[0]
    text = read_text(corpora / source, "utf-8" if corpus == "masc_tagged" else "latin-1")
    is_spoken = "spoken" in source
    for block in re.split(
        r"\n" if is_spoken else r"\n\s*\n\s*\n" if corpus == "brown" else r"\n\s*\n", text
    ):
        lines = [line.split() for line in block.splitlines()]
        if corpus == "gutenberg":
            plain = " ".join(block.split())
        else:
            mark = "/" if corpus == "brown" else "_"
            plain, _ = detokenise(
                [word.rpartition(mark)[0] or word for word in line] for line in lines
            )
        if corpus == "brown":  # which doubles some marks, and closes a quote before its stop
            plain = re.sub(r"”([,.?!])", r"\1”", re.sub(r"([?!;])\1", r"\1", plain))
        if plain:
            yield plain.translate(_NO_TAG_MARKS)


def passage(corpora: Path, source: str, start: int, end: int) -> str:
    """The whole words from character `start` to `end` of the source's ordinary text."""
    return "\n\n".join(paragraphs(corpora, source))[start:end]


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
        text = passage(corpora, source, int(start), int(end))
        write_atomically(out / f"{Path(source).stem}-{start}.txt", tagged(text, chains))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
