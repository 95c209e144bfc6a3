"""Print how many pronouns `rewrite` replaces in gold corpora, and how many of those rightly.

    python tools/measure_rewriting.py [--resolver NAME] [--confidence 0.8 0.9] [--parts 4] CORPUS...

A replacement is right if each mention whose words it uses is in its pronoun's gold chain. A pronoun
in no chain counts as wrong in a CoNLL-U corpus, and is left out of any other, since LitBank marks
only people, places and the like. `low` is the lower end of a 95% interval, over documents.
`--parts` cuts each document between sentences, and rewrites each part without the others.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from anaphora.english.documents import Document
from anaphora.english.parsing.parser import Sentence, parse
from anaphora.english.resolver import resolve
from anaphora.english.rewriting import DEFAULT_CONFIDENCE
from anaphora.english.rewriting.phrases import Link
from anaphora.english.rewriting.replacements import replacements
from anaphora.evaluation.bootstrap import estimate, share
from anaphora.evaluation.referent_accuracy import GoldIndex
from anaphora.gold import GoldDocument, read_gold
from anaphora.support.tables import render


def is_right(index: GoldIndex, link: Link) -> bool:
    pronoun, mention = link
    whole = pronoun.antecedent if pronoun.members else mention  # gold marks a list as a whole
    chain = own_chain(index, link)
    return None not in (whole, chain) and index.chain_of(index.span_of(whole)) == chain


def own_chain(index: GoldIndex, link: Link) -> int | None:
    span = link[0].start, link[0].end
    found = index.mention_of(span)
    return found[1] if found and found[0] == span else None


def counted(gold: GoldDocument, document: Document, sentences: list[Sentence], least: float):
    index, counts = GoldIndex(gold), Counter()
    for decision in replacements(document, sentences, least):
        counts["pronouns"] += 1
        if not isinstance(decision, str):
            counts["replaced"] += 1
            marked = [link for link in decision.links if own_chain(index, link) is not None]
            judged = decision.links if gold.format == "conllu" else marked
            if decision.links[0] in judged:
                counts["judged"] += 1
                counts["right"] += all(is_right(index, link) for link in judged)
    return counts


def parts_of(gold: GoldDocument, count: int) -> Iterator[GoldDocument]:
    starts = [sentence.starts[0] for sentence in parse(gold.text)]
    cuts = [0, *(starts[len(starts) * part // count] for part in range(1, count)), len(gold.text)]
    for first, last in pairwise(cuts):
        chains = (
            tuple((start - first, end - first) for start, end in chain if first <= start < last)
            for chain in gold.chains
        )
        yield replace(gold, text=gold.text[first:last], chains=tuple(filter(None, chains)))


def row(documents: list[Counter]) -> dict:
    total = sum(documents, Counter())
    right = estimate([(each["right"], each["judged"]) for each in documents], share)
    shares = {"precision": right.value, "low": right.low}
    shares["reach"] = total["replaced"] / max(1, total["pronouns"])
    return {**total, **{name: value and f"{value:.1%}" for name, value in shares.items()}}


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("corpora", nargs="+", type=Path)
    arguments.add_argument("--resolver")
    arguments.add_argument("--confidence", nargs="+", type=float, default=[DEFAULT_CONFIDENCE])
    arguments.add_argument("--parts", type=int, default=1)
    given, rows = arguments.parse_args(), []
    for corpus in given.corpora:
        counts = {least: [] for least in given.confidence}
        for whole in read_gold(corpus):
            for documents in counts.values():
                documents.append(Counter())
            for gold in parts_of(whole, given.parts):
                sentences = list(parse(gold.text))
                document = resolve(gold.text, given.resolver, sentences=sentences)
                for least, documents in counts.items():
                    documents[-1] += counted(gold, document, sentences, least)
        rows += [{"corpus": corpus, "confidence": c, **row(each)} for c, each in counts.items()]
    print(render(rows, "table"), end="")


if __name__ == "__main__":
    main()
