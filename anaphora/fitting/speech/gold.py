"""What the gold corpora say of speech, in one form. A person is a name or a chain's number."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from anaphora.fitting.linker.quotations import Quotation, read_quotations
from anaphora.gold import GoldDocument, Span, read_gold
from anaphora.gold.pdnc import Novel, novel_folders, read_novel
from anaphora.support.files import read_text


@dataclass(frozen=True)
class GoldTurn:
    span: Span
    speaker: Hashable
    addressees: tuple[Hashable, ...] = ()
    """Empty where they are not known."""


@dataclass(frozen=True)
class GoldSpeech:
    text: str
    mentions: Mapping[Span, Hashable]
    """Whom some nouns and pronouns refer to."""
    turns: Sequence[GoldTurn]
    """In order."""
    has_chains: bool
    """Whether all who are mentioned are in `mentions`, and not only those with names."""


def read_speech(paths: Sequence[Path], encoding: str = "utf-8") -> Iterator[GoldSpeech]:
    """PDNC's novels, and coreference corpora with any of LitBank's `.ann` files that match them."""
    files = [file for path in paths for file in (path, *sorted(path.rglob("*")))]
    annotations = {file.stem: file for file in files if file.suffix == ".ann"}
    for path in paths:
        if folders := novel_folders(path):
            yield from (of_novel(read_novel(folder, encoding)) for folder in folders)
            continue
        for file in (path, *sorted(path.rglob("*"))):
            if file.suffix == ".conll" and file.stem in annotations:
                document, conll = read_gold(file, encoding)[0], read_text(file, encoding)
                yield of_document(
                    document, read_quotations(annotations[file.stem], conll, document)
                )
            elif file.suffix in (".conll", ".conllu"):
                yield from (of_document(each, ()) for each in read_gold(file, encoding))


def of_novel(novel: Novel) -> GoldSpeech:
    mentions: dict[Span, Hashable] = dict(novel.occurrences())
    turns = []
    for quotation in novel.quotations:
        turns += [GoldTurn(s, quotation.speaker, quotation.addressees) for s in quotation.spans]
        mentions.update((span, meant[0]) for span, meant in quotation.mentions if len(meant) == 1)
    return GoldSpeech(novel.text, mentions, sorted(turns, key=lambda turn: turn.span), False)


def of_document(document: GoldDocument, quotations: Sequence[Quotation]) -> GoldSpeech:
    mentions = {span: number for number, chain in enumerate(document.chains) for span in chain}
    turns = [GoldTurn(quotation.span, quotation.speaker) for quotation in sorted(quotations)]
    return GoldSpeech(document.text, mentions, turns, True)
