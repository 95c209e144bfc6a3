"""Derive prolog/knowledge/tables/causality.tsv: each verb's class of implicit causality.

Usage: python tools/derive_causality.py [/usr/share/wordnet]    (Debian's wordnet-base)

A verb has its class in verb_classes.toml, or else the commonest among its synonyms.
"""

import sys
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from derive_wordnet import PERSON_OBJECT, TABLES, Synset, read_synsets


def listed_classes() -> dict[str, str]:
    lists = tomllib.loads(Path(__file__).with_name("verb_classes.toml").read_text("utf-8"))
    return {verb: name for name, verbs in lists.items() for verb in verbs.split()}


def synonyms(synsets: Iterable[Synset]) -> dict[str, list[str]]:
    """Each verb that can take a person as object, with its synonyms in those senses."""
    found = defaultdict(list)
    for synset in synsets:
        if synset.frames & PERSON_OBJECT:
            for word in synset.words:
                if word.isalpha() and word.islower():
                    found[word] += synset.words
    return found


def commonest_class(verbs: Iterable[str], listed: dict[str, str]) -> str | None:
    votes = Counter(listed[verb] for verb in verbs if verb in listed)
    return max(sorted(votes), key=votes.__getitem__, default=None)


def main(wordnet: Path) -> None:
    listed = listed_classes()
    related = synonyms(read_synsets(wordnet / "data.verb").values())
    classes = {verb: commonest_class(others, listed) for verb, others in related.items()} | listed
    rows = [f"{verb}\t{name}\n" for verb, name in sorted(classes.items()) if name]
    (TABLES / "causality.tsv").write_text("".join(rows), encoding="ascii")


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/wordnet"))
