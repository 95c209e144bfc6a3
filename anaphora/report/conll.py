"""A resolved document as CoNLL-2012. As in that shared task, a lone mention is left out."""

import re
from collections import Counter
from collections.abc import Sequence

from anaphora.english.documents import Document
from anaphora.english.parsing.parser import Sentence
from anaphora.gold import GoldDocument
from anaphora.gold.conll import columns_of
from anaphora.report.brackets import Placed, brackets, placed_mentions, words_of

_UNUSED_COLUMNS = ("-", "*", "-", "-", "-", "-", "*")  # from the tag to the named entities


def conll(
    name: str, document: Document, sentences: Sequence[Sentence], key: GoldDocument | None = None
) -> str:
    """The lines of a CoNLL-2012 `key` are kept, but for their last column."""
    words = words_of(document, sentences, key)
    if not words:
        return ""
    mentions = placed_mentions(document, words)
    sizes = Counter(placed.entity.id for placed in mentions)
    found = brackets((own for own in mentions if sizes[own.entity.id] > 1), _number, _number)
    marks = ("|".join(found.get(word, "-")) for word in range(sum(map(len, words))))
    if key and key.format == "conll":
        lines = list(key.lines)
        for word in (word for sentence in words for word in sentence):
            separator = "\t" if "\t" in lines[word.line] else " "
            lines[word.line] = separator.join([*columns_of(lines[word.line])[:-1], next(marks)])
        return "\n".join(lines) + "\n"
    id = re.sub(r"[\s()]|^#", "_", name)
    lines = [f"#begin document ({id}); part 000"]
    for sentence in words:
        for number, word in enumerate(sentence):
            form = word.form.replace(" ", "_")
            lines.append("\t".join([id, "0", str(number), form, *_UNUSED_COLUMNS, next(marks)]))
        lines.append("")
    return "\n".join([*lines, "#end document", ""])


def _number(placed: Placed) -> str:
    return str(placed.entity.id)
