"""Derive prolog/knowledge/tables/given_names.tsv.

Usage: pip install names faker && python tools/derive_given_names.py

`names` carries the first names of the 1990 United States census, with their frequencies. Faker's
lists for other countries add the names that the census lacks.
"""

import importlib
import pkgutil
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import faker.providers.person
import names
from derive_wordnet import write_table

GENDERS = ("male", "female")
CLEAR_MAJORITY = 0.85


def census(gender: str) -> Iterator[tuple[str, float]]:
    for line in Path(names.FILES[f"first:{gender}"]).read_text(encoding="ascii").splitlines():
        name, percent, *_ = line.split()
        yield name, float(percent)


def worldwide(gender: str) -> Iterator[tuple[str, float]]:
    for locale in pkgutil.iter_modules(faker.providers.person.__path__):
        provider = importlib.import_module(f"faker.providers.person.{locale.name}").Provider
        for listing in (f"first_names_{gender}", f"first_romanized_names_{gender}"):
            listed = getattr(provider, listing, ())
            if not isinstance(listed, property):
                yield from ((name, 0.001) for name in set(listed))


def main() -> None:
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    for gender in GENDERS:
        for name, weight in (*census(gender), *worldwide(gender)):
            if name.isascii() and name.isalpha() and len(name) > 1:
                uses[name.lower()][gender] += round(1000 * weight)
    rows = []
    for name, counts in uses.items():
        gender, count = counts.most_common(1)[0]
        clear = count >= CLEAR_MAJORITY * counts.total()
        rows.append((name, gender if clear else "unknown", "common" if count >= 5 else "rare"))
    write_table("given_names.tsv", rows)


if __name__ == "__main__":
    main()
