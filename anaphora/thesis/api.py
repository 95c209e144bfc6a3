"""The thesis's model in one call. Each extra keyword sets a parameter, such as `decay=0.999`."""

from typing import Any

from anaphora.support.files import FileName, FileNames
from anaphora.support.rows import Rows
from anaphora.thesis.corpus import load_corpus
from anaphora.thesis.explanations import Explanation
from anaphora.thesis.memory import Memory
from anaphora.thesis.runs import Run, choices_of, corpus_problems, run_corpus


def run(
    corpus: FileName, *, words: FileNames = (), encoding: str = "utf-8", **parameters: Any
) -> Run:
    """Let a new memory read a bundled tale or a file, and score its answers."""
    return run_corpus(load_corpus(corpus, words, encoding), choices_of(parameters))


def explain(
    corpus: FileName, *, words: FileNames = (), encoding: str = "utf-8", **parameters: Any
) -> Rows[Explanation]:
    """Why each pronoun of a corpus gets its answer."""
    memory = Memory(words=words, encoding=encoding, **parameters)
    memory.read_corpus(corpus)
    return memory.explain()


def check(
    corpus: FileName, *, words: FileNames = (), encoding: str = "utf-8", **parameters: Any
) -> Rows[dict[str, Any]]:
    """Every guessed word, unparsed sentence and tag that cannot score, with its line."""
    loaded = load_corpus(corpus, words, encoding)
    return Rows(corpus_problems(loaded, choices_of(parameters)))
