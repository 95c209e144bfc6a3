"""Why the pronouns of ordinary English got their answers, in every table format."""

from collections.abc import Sequence
from dataclasses import astuple

from anaphora.english.documents import Candidate, Document, Pronoun
from anaphora.english.records import pronoun_record, referent_name
from anaphora.english.text_memory import Answer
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
                (number, sentence, pronoun.text, rank, _name(document, choice), *astuple(cue)),
                strict=True,
            )
        )
        for number, sentence, pronoun in answers
        for rank, choice in enumerate(_choices(pronoun), 1)
        for cue in choice.cues
    ]
    return render(rows, format, _COLUMNS)


def _in_words(document: Document, answer: Answer) -> str:
    number, sentence, pronoun = answer
    first, last = document.sentences[sentence - 1]
    before = document.text[max(first, pronoun.start - _CONTEXT) : pronoun.start]
    after = document.text[pronoun.end : min(last, pronoun.end + _CONTEXT)]
    heading = f"Pronoun {number}, sentence {sentence}: {pronoun.text} → {_name(document, pronoun)}"
    text = "".join(printable(line) + "\n" for line in (heading, f"{before}[{pronoun.text}]{after}"))
    if not pronoun.cues:
        return text
    choices = _choices(pronoun)
    names = [f"{rank}. {_name(document, choice)[:24]}" for rank, choice in enumerate(choices, 1)]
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
    return f"{text}\n" + render(
        [*rows.values(), *totals], "table", ["cue", *names, "for the answer"]
    )


def _choices(pronoun: Pronoun) -> list[Pronoun | Candidate]:
    return [pronoun, *pronoun.runners_up]


def _name(document: Document, choice: Pronoun | Candidate) -> str:
    return referent_name(document, choice) or "no referent"
