"""Write tagged sentences in which only the gender of two people settles a pronoun.

Usage: python tools/write_name_sentences.py PUBLIC.jsonl OUT

Their verbs, endings and names are those that the texts of PUBLIC.jsonl use.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

from anaphora.support.files import read_text, write_atomically
from anaphora.support.resources import PROLOG

SENTENCES = 6000
PRONOUNS = {"male": ("he", "him", "his"), "female": ("she", "her", "her")}
NOUNS = {
    "male": ("king", "boy", "man", "prince", "gentleman", "father", "uncle", "brother"),
    "female": ("queen", "girl", "woman", "princess", "lady", "mother", "aunt", "sister"),
}
JOINS = (". ", ". ", ". ", " because ", ", and ", ", but ", " when ", " before ", ", so ")
PLAIN = r"(?: (?!(?:he|she|hi[sm]|her|\w+self|it|its|they|them|their)\b)[a-z]+)"


def sentences(text: str, random: Random) -> Iterator[str]:
    counts = Counter(re.findall(r"\w+", text))
    table = read_text(PROLOG / "knowledge" / "tables" / "given_names.tsv").splitlines()
    names = {gender: [] for gender in PRONOUNS}
    for name, gender, frequency in (line.split("\t") for line in table):
        if gender in names and frequency == "common" and counts[name.title()] > 2 * counts[name]:
            names[gender] += [name.title()] * int(counts[name.title()] ** 0.4)
    verb = r"(?:[a-z]+ed|told|saw|took|left|found|heard|sent)(?: to| at| with| for)?"
    verbs = re.findall(rf"\b(?:he|she|I) ({verb}) him\b", text)
    places = re.findall(r" (?:in|at|near|by) the [a-z]+(?=[.,])", text)
    endings = re.findall(rf"\b(?:he|she)({PLAIN}{{2,7}})\.", text)
    owned = re.findall(rf"\. His({PLAIN}{{2,7}})\.", text)

    def person(gender: str) -> str:
        if random.random() < 0.15:
            return f"the [{random.choice(NOUNS[gender])}|{gender}]"
        return f"[{random.choice(names[gender])}|{gender}]"

    for _ in range(SENTENCES):
        first, second = map(person, random.sample(list(PRONOUNS), 2))
        gender, kind, join = random.choice(list(PRONOUNS)), random.random(), random.choice(JOINS)
        subject, object_, possessive = PRONOUNS[gender]
        pronoun = possessive if kind < 0.2 else subject
        ending = random.choice(owned if kind < 0.2 else endings)
        clause = f"[{pronoun.title() if join == '. ' else pronoun}|{gender}]{ending}"
        if kind > 0.85:
            clause = f"I {random.choice(verbs)} [{object_}|{gender}]"
        place = random.choice(places) if random.random() < 0.4 else ""
        yield f"{first[0].upper()}{first[1:]} {random.choice(verbs)} {second}{place}{join}{clause}."


def main(public: Path, out: Path) -> None:
    text = " ".join(map(json.loads, read_text(public).splitlines()))
    for number, sentence in enumerate(sentences(text, Random(0))):
        write_atomically(out / f"{number}.txt", sentence + "\n")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
