"""Score the default resolver with each structure's cues, and with none.

Usage: python tools/measure_structure_cues.py GOLD...
"""

import sys
from collections.abc import Iterator

from anaphora.english.parsing.parser import parse
from anaphora.english.resolver import resolve
from anaphora.evaluation.assessment import assess, load_gold
from anaphora.support.tables import render

CHOICES = {"none": [], "graph": ["graph"], "hierarchy": ["hierarchy"], "all": ["all"]}


def rows(corpus: str) -> Iterator[dict[str, object]]:
    right: dict[str, list[bool]] = {name: [] for name in CHOICES}
    for gold in load_gold(corpus, "utf-8"):
        sentences = list(parse(gold.text))
        for name, structures in CHOICES.items():
            resolved = resolve(gold.text, sentences=sentences, options={"structures": structures})
            right[name] += [verdict.right for verdict in assess(gold, resolved).verdicts]
    for name, own in right.items():
        changes = list(zip(right["none"], own, strict=True))
        yield {
            "corpus": corpus,
            "cues": name,
            "pronouns": len(own),
            "right": sum(own),
            "mended": changes.count((False, True)),
            "broken": changes.count((True, False)),
        }


if __name__ == "__main__":
    print(render([row for corpus in sys.argv[1:] for row in rows(corpus)], "markdown"))
