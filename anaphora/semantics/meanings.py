"""Reading a text into the linked semantic structures."""

from collections.abc import Iterable
from importlib.util import find_spec
from typing import Any

from anaphora.engine import prolog
from anaphora.errors import InputError
from anaphora.semantics.facts import Fact, Omission, Reader, TextFacts
from anaphora.semantics.views.drawing import MOST_SENTENCES, meaning_svg
from anaphora.support.files import FileName, FileNames
from anaphora.support.rows import Rows
from anaphora.thesis.corpus import load_words, text_corpus
from anaphora.thesis.runs import choices_of


class Meaning(TextFacts):
    """The facts of a text, which a notebook shows as a drawing."""

    def svg(self) -> str:
        return meaning_svg(self)

    def _repr_svg_(self) -> str | None:
        return self.svg() if len(self.sentences) <= MOST_SENTENCES else None


def meaning(
    text: str,
    reader: Reader | None = None,
    *,
    structures: Iterable[FileName] = ("all",),
    source: str = "text",
    words: FileNames = (),
    encoding: str = "utf-8",
    **parameters: Any,
) -> Meaning:
    """Read `text`, and build the `structures`: names of bundled ones, or Prolog files.

    The reader is spaCy if it is installed. `words` and `parameters`, as in `Memory`, are for the
    thesis's grammar, and giving any chooses it. `source` names the text in messages.
    """
    for_grammar = bool(words or parameters)
    if reader is None:
        reader = "grammar" if for_grammar or not find_spec("spacy") else "spacy"
    chosen = [structures] if isinstance(structures, str) else list(map(str, structures))
    if reader == "grammar":
        corpus = text_corpus(source, text, load_words(words, encoding))
        request = corpus.term, choices_of(parameters), chosen
        report = prolog.call("meaning", "grammar_meaning", *request)
    elif reader != "spacy":
        raise InputError(f"reader {reader}: expected grammar or spacy")
    elif for_grammar:
        raise InputError("words and parameters are for the grammar reader, not for spacy")
    else:
        report = _english_report(text, chosen)
    facts = Rows(
        Fact(structure, sentence, term, name, arguments, concepts)
        for structure, sentence, term, (name, *arguments), concepts in report["facts"]
    )
    omissions = [Omission(*row) for row in report["unrepresented"]]
    notes = report.get("notes", [])
    notes += [f"{source}: sentence {each.sentence}: {each}" for each in omissions]
    return Meaning(reader, report["sentences"], facts, omissions, report.get("entities", {}), notes)


def _english_report(text: str, structures: list[str]) -> Any:
    from anaphora.english.parsing import parser
    from anaphora.english.reader import one_text_at_a_time
    from anaphora.english.resolver import Resolution
    from anaphora.english.weights import Setup

    # The bundled structures' cues stay off, so that the entities are those of a plain `resolve`.
    options = {"structures": [name for name in structures if name.endswith(".pl")]}
    with one_text_at_a_time:
        resolution = Resolution(Setup.of(None, None), options)
        resolution.extend(text, parser.parse(text))
        entities = resolution.document().entities
        report = prolog.call("meaning", "english_meaning", structures)
    ids = {mention: entity.id for entity in entities for mention in entity.mentions}
    mentions = {name: resolution.reader.mentions[tick] for name, tick in report["mentions"]}
    return report | {
        "entities": {name: ids[each] for name, each in mentions.items() if each in ids}
    }
