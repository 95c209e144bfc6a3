"""Gold files and plain texts, read as the recipe takes them."""

import json
from collections.abc import Iterator
from pathlib import Path

from anaphora.errors import InputError
from anaphora.fitting.linker.batches import Source
from anaphora.fitting.linker.heads import labelled
from anaphora.fitting.linker.quotations import Quotation, read_quotations
from anaphora.fitting.linker.recipe import Texts
from anaphora.gold import GoldDocument, read_gold
from anaphora.support.files import read_text


def read_source(path: Path, quotations: Path | None = None, encoding: str = "utf-8") -> Source:
    """A gold file or folder. `quotations` has an `.ann` file for each CoNLL file with speakers.

    Its share grows as the root of its size, so that a large corpus does not drown a small one.
    """
    spoken = dict(_quotations(path, quotations, encoding)) if quotations else {}
    documents = [labelled(d, spoken.get(d.id, ())) for d in read_gold(path, encoding)]
    if not any(len(chain) > 1 for document in documents for chain in document.chains):
        raise InputError(f"{path}: has no two mentions of one entity, so no link to learn")
    documents = [document for document in documents if document.words]
    return Source(documents, sum(len(document.words) for document in documents) ** 0.5)


def _quotations(path: Path, folder: Path, encoding: str) -> Iterator[tuple[str, list[Quotation]]]:
    for file in sorted(path.rglob("*.conll")) if path.is_dir() else [path]:
        if (marked := folder / f"{file.stem}.ann").exists():
            document: GoldDocument = read_gold(file, encoding)[0]
            yield document.id, read_quotations(marked, read_text(file, encoding), document)


def read_texts(path: Path, encoding: str = "utf-8") -> Texts:
    """A text file, a `.jsonl` file with a string on each line, or a folder of either."""
    files = sorted([*path.rglob("*.txt"), *path.rglob("*.jsonl")]) if path.is_dir() else [path]
    texts = [
        text for file in files for text in _texts(file, encoding) if any(map(str.isalpha, text))
    ]
    if not texts:
        raise InputError(f"{path}: holds no text in .txt or .jsonl files")
    return Texts(texts, sum(map(len, texts)) ** 0.5)


def _texts(file: Path, encoding: str) -> Iterator[str]:
    content = read_text(file, encoding)
    if file.suffix != ".jsonl":
        yield content
        return
    for number, line in enumerate(content.split("\n"), 1):
        try:
            text = json.loads(line.strip() or '""')
        except (ValueError, RecursionError):
            text = None
        if not isinstance(text, str):
            raise InputError(f"{file}:{number}: each line must be one text, as a JSON string")
        yield text
