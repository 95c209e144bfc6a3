"""Several resolvers on the same parse of each document of a corpus. They see only the raw text."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from anaphora.english.formats.sources import Reading, file_names, sources
from anaphora.english.parsing.parser import parse
from anaphora.english.portable import PortableResolver
from anaphora.english.resolver import resolve, resolver_parameters
from anaphora.errors import InputError
from anaphora.evaluation.assessment import Assessment, assess, load_gold
from anaphora.evaluation.novels import NovelScore, score_novel
from anaphora.gold import GoldDocument, is_annotated
from anaphora.gold.pdnc import Novel, novel_folders, read_novel
from anaphora.support.resources import BUNDLED
from anaphora.support.workers import Workers, bundle_size

Gold = GoldDocument | Novel
Score = Assessment | NovelScore

_NEVER_GOLD = (".md", ".html", ".epub", ".docx", ".pdf", ".json", ".jsonl")


class Entrant(NamedTuple):
    """A resolver. With `faintest`, it withholds any answer whose activation is under that."""

    resolver: str
    faintest: float = 0.0


Results = Mapping[tuple[str, Entrant], Sequence[Score]]
"""By corpus and entrant, the score on each document."""


def load_corpus(corpus: str, encoding: str) -> Sequence[Gold]:
    """The documents or novels that `corpus` names."""
    novels = [read_novel(folder, encoding) for folder in novel_folders(Path(corpus))]
    return novels or load_gold(corpus, encoding)


def load_corpus_or_text(corpus: str, encoding: str) -> Sequence[Gold]:
    """The same, or if no file is annotated, the prose that `resolve` would read."""
    if corpus in BUNDLED or novel_folders(Path(corpus)):
        return load_corpus(corpus, encoding)
    names = file_names([corpus])
    plain = (path for path in map(Path, names) if path.suffix.lower() not in _NEVER_GOLD)
    if any(path.is_dir() or is_annotated(path, encoding) for path in plain):
        return load_gold(corpus, encoding)
    found = (source for source in sources(names, Reading(encoding)) if source.is_document)
    if documents := [GoldDocument(own.name, own.prose().text, (), "text") for own in found]:
        return documents
    raise InputError(f"{corpus}: holds no documents")


def entrants(
    names: Sequence[str | None],
    weights: Path | None,
    settings: Mapping[str, str | float],
    levels: Sequence[float] = (),
) -> dict[Entrant, PortableResolver]:
    """Each resolver at each level of `faintest`. A setting goes to those that have it."""
    resolvers = [PortableResolver.of(name, weights).name for name in names]
    known = {
        name: {row["parameter"] for row in resolver_parameters(name)} if settings else set()
        for name in resolvers
    }
    unknown = settings.keys() - set().union(*known.values())  # the resolver will name them
    found = {}
    for name in resolvers:
        own = {key: value for key, value in settings.items() if key in known[name] | unknown}
        for level in sorted({0.0, *levels}):
            faintest = {"faintest": level} if level else {}
            found[Entrant(name, level)] = PortableResolver.of(name, weights, own | faintest)
    return found


def evaluate(
    documents: Sequence[Gold],
    resolvers: Sequence[PortableResolver],
    workers: Workers,
    is_timed: bool = False,
) -> Iterator[list[Score]]:
    """For each document, the score of each resolver."""
    bundle = bundle_size(max(len(document.text) for document in documents))
    return workers.map(partial(_scores, resolvers, is_timed), documents, bundle)


def _scores(resolvers: Sequence[PortableResolver], is_timed: bool, gold: Gold) -> list[Score]:
    for resolver in resolvers:
        _warm_up(resolver)  # a bad resolver is no fault of any one document
    scores: list[Score] = []
    try:
        sentences = list(parse(gold.text))
        if is_timed:  # whoever read first would otherwise pay for looking up the words
            resolve(gold.text, "recency", sentences=sentences)
        for resolver in resolvers:
            start = time.process_time()
            resolved = resolver(gold.text, sentences)
            seconds = time.process_time() - start
            if isinstance(gold, Novel):
                scores.append(score_novel(gold, resolved))
            else:
                scores.append(replace(assess(gold, resolved), seconds=seconds))
    except InputError as error:
        raise InputError(f"{gold.id}: {error}") from error
    return scores


@cache
def _warm_up(resolver: PortableResolver) -> None:
    """Load the resolver into this process."""
    resolver("Ann sang, and she smiled.")
