"""Gather the public texts that the linker's teacher labels, and openings for a language model.

Usage: python tools/gather_unlabelled_texts.py NLTK_DATA/corpora OUT GOLD...

OUT gets public.jsonl, story-openings.jsonl and sentence-openings.jsonl, with a JSON string on each
line. GOLD is training data only.
"""

import html
import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

from tag_public_texts import ordinary_text

from anaphora.gold import read_gold
from anaphora.gold.detokenising import detokenise
from anaphora.support.files import read_text, write_atomically
from anaphora.support.resources import PROLOG

# Austen, Carroll and The Man Who Was Thursday are left out: anaphora is measured on them.
BOOKS = """bryant-stories burgess-busterbrown chesterton-ball chesterton-brown edgeworth-parents
melville-moby_dick"""
VERSE = "blake-poems milton-paradise whitman-leaves shakespeare-caesar"
STORIES, SENTENCES = 32_000, 131_072
THIRD_PERSON = re.compile(r"\b(he|him|his|she|her|they|them|their|it|its)\b", re.IGNORECASE)
NARRATIVE = re.compile(r"\b(he|she)\b \w+ed\b|\b(said|cried|asked) ", re.IGNORECASE)
PAST_TENSE = "[a-z]+ed|told|met|saw|paid|taught|took|left|spoke|gave|hit|bought|put"
TALE_OPENINGS = (
    "There was once a {} who", "Once upon a time there lived a poor {} who had",
    "A certain {} had three", "In olden times a {} and a {} dwelt together, and",
    "One day the {} met a {} in the wood, and said to", "Long ago a {} went to the king, and",
)  # fmt: skip
CREATURES = """fox wolf cat mouse hen goat bear frog raven hare giant dwarf witch princess maiden
peasant miller tailor soldier widow shepherd huntsman fisherman merchant queen"""
JOINS = (
    " because",
    " because",
    " because",
    " and",
    ", but",
    ", so",
    " when",
    " after",
    " although",
    ".",
)


def fiction(corpora: Path) -> Iterator[str]:
    yield from (ordinary_text(corpora, f"gutenberg/{book}.txt") for book in BOOKS.split())
    yield from _files(corpora, "brown/c[klmnpr]??")


def other_genres(corpora: Path) -> Iterator[str]:
    yield from _files(corpora, "brown/c[a-j]??")
    yield from _files(corpora, "masc_tagged/*/*.txt")
    yield from (ordinary_text(corpora, f"gutenberg/{book}.txt") for book in VERSE.split())
    yield re.sub(r"\d+:\d+ ", "", ordinary_text(corpora, "gutenberg/bible-kjv.txt")[:1_600_000])
    for pattern in ("abc/*.txt", "state_union/19[89]*", "webtext/[gop]*.txt"):
        for file in sorted(corpora.glob(pattern)):
            yield read_text(file, "latin-1").replace("\n", "\n\n")
    for file in sorted(corpora.glob("reuters/training/*"))[::2]:
        if len(THIRD_PERSON.findall(text := html.unescape(read_text(file, "latin-1")))) > 2:
            yield text.partition("\n")[2].replace("\n      ", "\n\n")
    for file in sorted(corpora.glob("movie_reviews/*/*"))[::8]:
        yield detokenise(line.split() for line in read_text(file).splitlines())[0]


def _files(corpora: Path, pattern: str) -> Iterator[str]:
    for file in sorted(corpora.glob(pattern)):
        if "README" not in file.name and file.suffix in ("", ".txt"):
            yield ordinary_text(corpora, str(file.relative_to(corpora)))


def framenet_sentences(corpora: Path) -> list[str]:
    found = {
        html.unescape(text)
        for file in corpora.glob("framenet_v17/lu/*.xml")
        for text in re.findall(r"<text>(.*?)</text>", read_text(file))
    }
    wanted = (text.replace("`", '"') for text in sorted(found) if THIRD_PERSON.search(text))
    return [detokenise([text.split()])[0] for text in wanted]


def openings(texts: Iterable[str]) -> list[str]:
    start = re.compile(
        r"(?:^|(?<=[a-z]{4}[.?!] )|(?<=\n\n))(?=([\"“]?[A-Z].{150,260}) )", re.DOTALL
    )
    return [match[1] for text in texts for match in start.finditer(text)]


def sentence_openings(text: str, random: Random) -> Iterator[str]:
    """Two people or things, a verb, and a pronoun that either could be."""
    tables = PROLOG / "knowledge" / "tables"
    nouns = [line.split("\t") for line in read_text(tables / "nouns.tsv").splitlines()]
    common = Counter(
        re.findall(r"\b(?:a|an) ([a-z]+)\b(?=[,.]| who| which| was| had| of| in)", text)
    )
    people, things = (
        sorted({noun for noun, _, kind, *_ in nouns if kind in kinds and common[noun] >= 3})
        for kinds in (("person",), ("artifact", "food", "animal", "group"))
    )
    names = [line.split("\t") for line in read_text(tables / "given_names.tsv").splitlines()]
    verb = rf"\b(?:[Hh]e|[Ss]he|I|and) ((?:{PAST_TENSE})(?: to| at| with| for)?) "
    to_people, to_things = (re.findall(verb + pronoun + r"\b", text) for pronoun in ("him", "it"))
    pronouns = {"he": "male", "she": "female"}
    given = {
        p: [n.title() for n, *rest in names if rest == [g, "common"]] for p, g in pronouns.items()
    }
    for _ in range(SENTENCES):
        pronoun, kind, join = random.choice(list(pronouns)), random.random(), random.choice(JOINS)
        first, second = (f"the {noun}" for noun in random.sample(people, 2))
        action = random.choice(to_people if random.random() < 0.5 else sorted(set(to_people)))
        if kind < 0.25:
            first, second = random.sample(given[pronoun], 2)
        elif kind < 0.45:
            first, second, pronoun = f"{first}s", f"the {random.choice(things)}s", "they"
            action = random.choice(to_things)
        elif kind < 0.55:
            first, second = (f"the {noun}" for noun in random.sample(things, 2))
            action, pronoun = random.choice(to_things), "it"
        ending = "" if join in (" and", ".") else f" {pronoun}"
        yield f"{first[0].upper()}{first[1:]} {action} {second}{join}{ending}"


def main(corpora: Path, out: Path, *gold: Path) -> None:
    random = Random(0)
    labelled = [document for path in gold for document in read_gold(path)]
    stories, others, sentences = (
        list(fiction(corpora)),
        list(other_genres(corpora)),
        framenet_sentences(corpora),
    )
    tales = (
        random.choice(TALE_OPENINGS).format(*random.sample(CREATURES.split(), 2))
        for _ in range(STORIES // 16)
    )
    by_format = {
        format: openings(document.text for document in labelled if document.format == format)
        for format in ("conll", "tale", "conllu")
    }
    kinds = (
        (0.30, list(filter(THIRD_PERSON.search, by_format["conll"]))),
        (0.20, list(filter(NARRATIVE.search, openings(stories)))),
        (0.14, list(filter(NARRATIVE.search, by_format["tale"]))),
        (0.12, list(filter(NARRATIVE.search, sentences))),
        (0.12, by_format["conllu"]),
        (0.06, list(filter(THIRD_PERSON.search, openings(others)))),
    )
    begun = [
        *tales,
        *(o for share, some in kinds for o in random.choices(some, k=int(share * STORIES))),
    ]
    random.shuffle(begun)
    short = [sentence for sentence in sentences if THIRD_PERSON.search(sentence, 20)]
    files = {
        "public": [*stories, *others, *random.sample(short, len(short) // 2)],
        "story-openings": begun,
        "sentence-openings": sentence_openings(" ".join([*stories, *others, *sentences]), random),
    }
    for name, texts in files.items():
        write_atomically(out / f"{name}.jsonl", "".join(json.dumps(text) + "\n" for text in texts))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
