"""Explanations of the thesis's resolver, in every table format."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

from anaphora.support.tables import Row, as_json, render, render_sections
from anaphora.thesis.explanations import ERROR_CLASSES, Explanation

_FATES = {
    "outscored": "was outscored",
    "faded": "had faded from working memory",
    "never entered": "never entered working memory",
}
_SUMMARY = ("number", "sentence", "word", "antecedent", "margin", "verdict", "fate", "error_class")


def render_explanations(explanations: Sequence[Explanation], format: str) -> str:
    if format == "json":
        return as_json([asdict(explanation) for explanation in explanations])
    if format == "table":
        classes = _classes(explanations) if len(explanations) > 1 else []
        blocks = [*map(_in_words, explanations), *([render(classes, format)] if classes else [])]
        return "\n".join(blocks)
    rows = [
        {name: getattr(explanation, name) for name in _SUMMARY} | dict(candidate)
        for explanation in explanations
        for candidate in _candidates(explanation, exact=format == "csv") or [{}]
    ]
    if format == "csv":
        return render(rows, format, [*_SUMMARY, "concept", "activation", "feature_score", "total"])
    return render_sections({"candidates": rows, "error_classes": _classes(explanations)}, format)


def _in_words(explanation: Explanation) -> str:
    outcome = f"{explanation.word} → {explanation.antecedent or 'nothing'}"
    if explanation.verdict != "untagged":
        outcome += f", {explanation.verdict}"
    lines = [
        f"Pronoun {explanation.number}, sentence {explanation.sentence}, "
        f"tick {explanation.tick}: {outcome}",
        explanation.text,
        *account(explanation),
    ]
    rows = [
        {**row, "": "right" if row["concept"] in explanation.right else ""}
        for row in _candidates(explanation, exact=False)
    ]
    return "\n".join(lines) + "\n" + ("\n" + render(rows, "table") if rows else "")


def account(explanation: Explanation) -> list[str]:
    """Sentences on why the answer won, and on what went wrong if anything did."""
    lines = [_reason(explanation)]
    if explanation.fate == "tied":
        right = " or ".join(each for each in _tied(explanation) if each in explanation.right)
        lines.append(f"The right concept ({right}) lost only that tie.")
    elif explanation.fate in _FATES:
        right = " or ".join(explanation.right) or "not mentioned yet"
        lines.append(f"The right concept ({right}) {_FATES[explanation.fate]}.")
    if explanation.error_class:
        lines.append(f"Class of error: {explanation.error_class}.")
    return lines


def _reason(explanation: Explanation) -> str:
    if explanation.margin is None:
        return (
            "It was the only candidate." if explanation.candidates else "Working memory was empty."
        )
    if tied := _tied(explanation):
        rivals = " and ".join(tied) if len(tied) <= 2 else f"{len(tied)} others"
        return f"It tied with {rivals}, and stood nearer the front of working memory."
    return f"It led {explanation.candidates[1].concept} by {explanation.margin:.3g}."


def _tied(explanation: Explanation) -> list[str]:
    winner, *others = explanation.candidates
    return [each.concept for each in others if each.total == winner.total]


def _candidates(explanation: Explanation, exact: bool) -> list[Row]:
    return [
        {
            name: value if exact or isinstance(value, str) else f"{value:.6f}"
            for name, value in asdict(candidate).items()
        }
        for candidate in explanation.candidates
    ]


def _classes(explanations: Sequence[Explanation]) -> list[Row]:
    counts = Counter(explanation.error_class for explanation in explanations)
    return [
        {"class of error": name, "count": counts[name], "meaning": meaning}
        for name, meaning in ERROR_CLASSES.items()
        if counts[name]
    ]
