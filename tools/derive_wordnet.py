"""Derive the tables in prolog/knowledge/tables, but for the given names, from WordNet 3.0.

Usage: python tools/derive_wordnet.py [/usr/share/wordnet]    (Debian's wordnet-base)
"""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

TABLES = Path(__file__).resolve().parent.parent / "prolog" / "knowledge" / "tables"
# WordNet's lexicographer files 3 to 43, in order.
CATEGORIES = """top act animal artifact attribute body cognition communication event feeling food
group location motive object person phenomenon plant possession process quantity relation shape
state substance time body change cognition communication competition consumption contact creation
emotion motion perception possession social stative weather"""
CATEGORY = dict(enumerate(CATEGORIES.split(), start=3))
# Ancestors that say more about a noun's pronouns than its lexicographer file does.
TELLING_ANCESTORS = {
    "person.1": "person",
    "spiritual_being.1": "person",
    "imaginary_being.1": "person",
    "animal.1": "animal",
    "country.2": "country",
    "state.4": "country",
    "organization.1": "organization",
    "social_group.1": "people",
    "people.1": "people",
    "vehicle.1": "vehicle",
    "structure.1": "building",
}
# WordNet's first queen is an insect.
EVERYDAY_CATEGORY = {"queen": "person", "giant": "person", "cock": "animal"}
# WordNet's verb frames, by whether they say "somebody" or "something".
THING_SUBJECT = {1, 4, 5, 6, 10, 11, 12}
PERSON_OBJECT = {9, 10, 14, 17, 18, 20, 24, 25, 30}
THING_OBJECT = {5, 8, 11, 15, 16, 19, 21, 31}
# The digits by which a sense key names its word class.
CLASS_CODES = {"noun": "1", "verb": "2", "adj": "35", "adv": "4"}


@dataclass
class Synset:
    category: str
    words: list[str]
    hypernym: str | None
    frames: set[int]


def entries(path: Path) -> Iterator[list[str]]:
    for line in path.read_text(encoding="ascii").splitlines():
        if not line.startswith(" "):
            yield line.partition("|")[0].split()


def read_synsets(path: Path) -> dict[str, Synset]:
    synsets = {}
    for fields in entries(path):
        words = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
        rest = fields[4 + 2 * len(words) :]
        hypernyms = [rest[i + 1] for i, mark in enumerate(rest) if mark in ("@", "@i")]
        frames = rest[2 + 4 * int(rest[0]) :][1::3]
        synsets[fields[0]] = Synset(
            CATEGORY[int(fields[1])], words, next(iter(hypernyms), None), set(map(int, frames))
        )
    return synsets


def read_senses(path: Path) -> dict[str, list[str]]:
    return {fields[0]: fields[-int(fields[2]) :] for fields in entries(path)}


def read_counts(path: Path, part_of_speech: str) -> Counter[tuple[str, int]]:
    """How often each (lemma, sense number) was met in WordNet's tagged texts."""
    counts: Counter[tuple[str, int]] = Counter()
    for key, sense, count in entries(path):
        lemma, _, code = key.partition("%")
        if code.startswith(part_of_speech):
            counts[lemma, int(sense)] += int(count)
    return counts


def tenths(weights: dict[str, float], chosen: Iterable[str]) -> int:
    return round(10 * sum(weights[offset] for offset in chosen) / sum(weights.values()))


def sense_weights(
    lemma: str, offsets: list[str], counts: Counter[tuple[str, int]]
) -> dict[str, float]:
    return {offset: counts[lemma, rank] + 1 / rank for rank, offset in enumerate(offsets, start=1)}


def noun_tables(folder: Path) -> tuple[list[tuple[object, ...]], list[tuple[object, ...]]]:
    synsets, senses = read_synsets(folder / "data.noun"), read_senses(folder / "index.noun")
    counts = read_counts(folder / "cntlist.rev", "1")

    def name(offset: str) -> str:
        word = synsets[offset].words[0].lower()
        return f"{word}.{senses[word].index(offset) + 1}"

    def lineage(offset: str | None) -> Iterator[str]:
        while offset:
            yield offset
            offset = synsets[offset].hypernym

    def category(offset: str) -> str:
        telling = (TELLING_ANCESTORS.get(name(ancestor)) for ancestor in lineage(offset))
        return next(filter(None, telling), synsets[offset].category)

    nouns: list[tuple[object, ...]] = []
    used: set[str] = set()
    for lemma, offsets in senses.items():
        if not lemma.replace("-", "").isalpha():
            continue
        weights = sense_weights(lemma, offsets, counts)
        for spelling in (lemma, lemma.capitalize()):
            own = {o: weight for o, weight in weights.items() if spelling in synsets[o].words}
            if own:
                first = next(iter(own))
                if counts[lemma, 1] <= 1:  # no evidence for the order: a donkey is no emblem
                    first = next((o for o in list(own)[:2] if category(o) == "animal"), first)
                if wanted := EVERYDAY_CATEGORY.get(spelling):
                    first = next(o for o in own if category(o) == wanted)
                persons = tenths(own, (o for o in own if category(o) == "person"))
                animals = tenths(own, (o for o in own if category(o) == "animal"))
                nouns.append((spelling, name(first), category(first), persons, animals))
                used.update(lineage(first))
    parents = [(name(o), name(parent)) for o in used if (parent := synsets[o].hypernym)]
    return nouns, list(parents)


def verb_table(folder: Path) -> Iterator[tuple[object, ...]]:
    synsets = read_synsets(folder / "data.verb")
    counts = read_counts(folder / "cntlist.rev", "2")
    for lemma, offsets in read_senses(folder / "index.verb").items():
        if lemma.isalpha():
            weights = sense_weights(lemma, offsets, counts)
            shares = [
                tenths(weights, (o for o in offsets if synsets[o].frames & frames))
                for frames in (THING_SUBJECT, PERSON_OBJECT, THING_OBJECT)
            ]
            yield lemma, synsets[offsets[0]].category, *shares


def class_table(folder: Path) -> Iterator[tuple[object, ...]]:
    """For each word that is not just a noun, one more than its tagged uses in each class, or 0."""
    columns = []
    for name, codes in CLASS_CODES.items():
        synsets = {fields[0]: fields for fields in entries(folder / f"data.{name}")}
        senses = read_senses(folder / f"index.{name}")
        counts = sum((read_counts(folder / "cntlist.rev", code) for code in codes), Counter())
        columns.append(
            {
                lemma: 1 + sum(counts[lemma, rank + 1] for rank in range(len(offsets)))
                for lemma, offsets in senses.items()
                if lemma.replace("-", "").isalpha()
                and (name != "noun" or any(lemma in synsets[offset] for offset in offsets))
            }
        )
    for lemma in set().union(*columns[1:]):
        yield lemma, *(column.get(lemma, 0) for column in columns)


def write_table(name: str, rows: Iterable[tuple[object, ...]]) -> None:
    lines = sorted("\t".join(map(str, row)) + "\n" for row in rows)
    (TABLES / name).write_text("".join(lines), encoding="ascii", newline="")


def main(folder: Path) -> None:
    nouns, hypernyms = noun_tables(folder)
    write_table("nouns.tsv", nouns)
    write_table("hypernyms.tsv", hypernyms)
    write_table("verbs.tsv", verb_table(folder))
    write_table("word_classes.tsv", class_table(folder))
    header = (folder / "data.noun").read_text(encoding="ascii").splitlines()
    licence = [line.strip().lstrip("0123456789").strip() for line in header if line[0] == " "]
    (TABLES / "WORDNET-LICENSE").write_text("\n".join(licence) + "\n", encoding="ascii")


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "/usr/share/wordnet"))
