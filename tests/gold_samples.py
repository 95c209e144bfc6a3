"""Tiny gold files, written for these tests."""

GAP_HEADER = "ID\tText\tPronoun\tPronoun-offset\tA\tA-offset\tA-coref\tB\tB-offset\tB-coref\tURL\n"


def conll(*sentences, name="tale"):
    """CoNLL-2012 from sentences of `word` or `word/marks`."""
    lines = [f"#begin document ({name}); part 000"]
    for sentence in sentences:
        for number, token in enumerate(sentence.split()):
            word, _, marks = token.partition("/")
            lines.append(f"{name}\t0\t{number}\t{word}\t_\t{marks or '-'}")
        lines.append("")
    return "\n".join([*lines, "#end document", ""])


def conllu(*rows):
    """CoNLL-U from comments and rows of `id form misc`."""
    lines = []
    for row in rows:
        if row and not row.startswith("#"):
            id, form, misc = row.split()
            row = "\t".join([id, form, *"_______", misc])
        lines.append(row)
    return "\n".join([*lines, "", ""])


def gap_row(id, text, pronoun, a, b, referent):
    cells = [id, text, pronoun, text.index(pronoun)]
    for name in (a, b):
        cells += [name, text.index(name), str(name == referent).upper()]
    return "\t".join(map(str, [*cells, "none"])) + "\n"


MILLER = conll(
    "The/(1 miller/1) had a/(2 daughter/2) .",
    "She/(2) loved her/(1|(2) father/1) , and he/(1) was glad .",
)
