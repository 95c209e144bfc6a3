"""Why the pronouns of ordinary English got their answers, in every table format."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import astuple

from anaphora.english.documents import Document, Pronoun
from anaphora.english.records import pronoun_record
from anaphora.english.text_memory import Answer
from anaphora.report.choices import (
    choices_of,
    first_met,
    name_of,
    namesake_numbers,
    why_despite_score,
)
from anaphora.support.tables import Row, as_json, printable, render

_CONTEXT = 160  # characters on each side of the pronoun
_COLUMNS = ("number", "sentence", "pronoun", "rank", "candidate", "cue", "detail", "contribution")


def render_reasons(document: Document, answers: Sequence[Answer], format: str) -> str:
    if format == "json":
        return as_json(
            [
                {"number": number, "sentence": sentence, **pronoun_record(pronoun)}
                for number, sentence, pronoun in answers
            ]
        )
    if format == "table":
        return "\n".join(_in_words(document, answer) for answer in answers)
    rows = [
        dict(
            zip(
                _COLUMNS,
                (number, sentence, pronoun.text, rank, name, *astuple(cue)),
                strict=True,
            )
        )
        for number, sentence, pronoun in answers
        for rank, (name, choice) in enumerate(
            zip(_names(document, pronoun), choices_of(pronoun), strict=True), 1
        )
        for cue in choice.cues
    ]
    return render(rows, format, _COLUMNS)


def _in_words(document: Document, answer: Answer) -> str:
    number, sentence, pronoun = answer
    first, last = document.sentences[sentence - 1]
    before = document.text[max(first, pronoun.start - _CONTEXT) : pronoun.start]
    after = document.text[pronoun.end : min(last, pronoun.end + _CONTEXT)]
    name = _names(document, pronoun)[0]
    heading = f"Pronoun {number}, sentence {sentence}: {pronoun.text} → {name}"
    text = "".join(printable(line) + "\n" for line in (heading, f"{before}[{pronoun.text}]{after}"))
    if not pronoun.cues:
        return text
    choices = choices_of(pronoun)
    names = [f"{rank}. {name}" for rank, name in enumerate(_names(document, pronoun, 24), 1)]
    rows: dict[str, dict[str, object]] = {}
    for name, choice in zip(names, choices, strict=True):
        for cue in choice.cues:
            row = rows.setdefault(cue.name, {"cue": cue.name})
            row[name] = f"{float(str(row.get(name, 0))) + cue.contribution:+.2f}"
            if choice is pronoun:
                row["for the answer"] = cue.detail
    totals: list[Row] = [
        {"cue": "score"} | {name: f"{c.score:+.2f}" for name, c in zip(names, choices, strict=True)}
    ]
    if pronoun.confidence is not None:
        shares = (f"{choice.confidence or 0:.0%}" for choice in choices)
        totals.append({"cue": "confidence"} | dict(zip(names, shares, strict=True)))
    table = render([*rows.values(), *totals], "table", ["cue", *names, "for the answer"])
    notes = "".join(printable(note) + "\n" for note in _notes(document, pronoun))
    return f"{text}\n{table}" + (notes and f"\n{notes}")


def _names(document: Document, pronoun: Pronoun, longest: int | None = None) -> list[str]:
    """Namesakes are numbered in the order in which the text first mentions them."""
    return [
        name_of(document, choice)[:longest] + (f" ({number})" if number else "")
        for choice, number in zip(
            choices_of(pronoun), namesake_numbers(document, pronoun), strict=True
        )
    ]


def _notes(document: Document, pronoun: Pronoun) -> Iterator[str]:
    numbers = namesake_numbers(document, pronoun)
    for choice, number in zip(choices_of(pronoun), numbers, strict=True):
        if number and (start := first_met(document, choice)) is not None:
            sentence = bisect_right(document.sentences, start, key=lambda span: span[0])
            name = f"{name_of(document, choice)} ({number})"
            yield f"{name} is first mentioned in sentence {sentence}."
    if note := why_despite_score(pronoun):
        yield note
