"""The shell's commands for the thesis's grammar and memory."""

import shlex
from collections.abc import Iterable

from anaphora.cli.notes import tell
from anaphora.cli.shell.interpreter import Interpreter, asked_about, needed
from anaphora.errors import InputError
from anaphora.report.explanation_tables import render_explanations
from anaphora.report.trees import tree_text
from anaphora.support.resources import BUNDLED
from anaphora.support.tables import render
from anaphora.thesis.memory import Memory
from anaphora.thesis.runs import described_settings
from anaphora.thesis.sentences import Sentence
from anaphora.thesis.studies.schedules import parse_value


class ThesisInterpreter(Interpreter[Memory]):
    def __init__(self, memory: Memory, corpus: str | None = None) -> None:
        super().__init__(memory)
        self._corpus = memory.corpus(corpus) if corpus else None
        self._told: set[str] = set()
        self._tell_new_notes()

    def answer(self, entry: str) -> str:
        reply = super().answer(entry)
        self._tell_new_notes()
        return reply

    def read(self, text: str) -> str:
        return _summary(self.memory.read(text))

    def names(self) -> list[str]:
        return [*super().names(), *BUNDLED, *self.memory.parameters]

    def do_links(self, concept: str) -> str:
        """CONCEPT: show a concept's links"""
        rows = self.memory.links(needed(concept, "links man:1"))
        return render(rows, "table") if rows else f"{concept} has no links.\n"

    def do_link(self, arguments: str) -> str:
        """SOURCE TARGET STRENGTH: set a link; a strength of 0 removes it"""
        (source, target), strength = _concepts_and_number(arguments, "link man king 0.8")
        self.memory.set_link(source, target, strength)
        return self.do_links(source)

    def do_prime(self, arguments: str) -> str:
        """CONCEPT ACTIVATION: set a concept's activation"""
        (concept,), activation = _concepts_and_number(arguments, "prime king 0.9")
        self.memory.set_activation(concept, activation)
        return self.do_wm("")

    def do_facts(self, _: str) -> str:
        """: list the network as Prolog facts"""
        return self.memory.facts()

    def do_tree(self, _: str) -> str:
        """: show the last sentence's parse"""
        if not (sentences := self.memory.sentences):
            raise InputError("no sentence has been read")
        return tree_text(sentences[-1].tree)

    def do_why(self, which: str) -> str:
        """[WORD or NUMBER]: explain the latest sentence's pronouns, or one pronoun"""
        found = self.memory.explain()
        places = asked_about(which, [(each.sentence, each.word) for each in found])
        return render_explanations([found[place] for place in places], "table")

    def do_open(self, corpus: str) -> str:
        """CORPUS: start afresh, ready to step through a corpus"""
        opened = self.memory.corpus(needed(corpus, "open three-brothers"))
        count = self.memory.sentences_in(opened)
        self._corpus = opened
        self.memory.reset()
        return f"{count} sentences; `step` reads the next.\n"

    def do_step(self, count: str) -> str:
        """[N]: read the open corpus's next sentence, or the next N"""
        if self._corpus is None:
            raise InputError("no corpus is open; try `open three-brothers`")
        if count and not (count.isdecimal() and len(count) < 10 and int(count) > 0):
            raise InputError(f"step takes a number of sentences, not {count}")
        return (
            _summary(self.memory.step(self._corpus, int(count or 1))) or "The corpus has ended.\n"
        )

    def do_set(self, assignment: str) -> str:
        """[NAME VALUE]: set a parameter and read everything again; alone, list them"""
        if not assignment:
            return render(described_settings(self.memory.parameters), "table")
        name, _, value = assignment.replace("=", " ", 1).partition(" ")
        name = name.replace("-", "_")
        self.memory.set(**{name: parse_value(needed(value.strip(), "set decay 0.999"))})
        now = self.memory.parameters
        shown = ["model", "decay", "transfer"] if name == "model" else [name]
        return ", ".join(f"{each} is {now[each]}" for each in shown) + "\n"

    def do_words(self, file: str) -> str:
        """FILE: add the words of a file"""
        self.memory.add_words(needed(file, "words mine.pl"))
        return f"Added the words of {file}.\n"

    def do_model(self, model: str) -> str:
        """NAME: the same as `set model NAME`"""
        return self.do_set(f"model {needed(model, 'model act-r')}")

    def _tell_new_notes(self) -> None:
        tell(note for note in self.memory.notes if note not in self._told)
        self._told.update(self.memory.notes)


def _concepts_and_number(arguments: str, example: str) -> tuple[list[str], float]:
    """The arguments of a command that is written like `example`."""
    try:
        *concepts, last = shlex.split(arguments)
        if len(concepts) == len(example.split()) - 2:
            return concepts, float(last)
    except ValueError:
        pass
    raise InputError(f"write it as in `{example}`")


def _summary(sentences: Iterable[Sentence]) -> str:
    lines = []
    for sentence in sentences:
        lines.append(f"{sentence.number}. {sentence.text} ({sentence.ticks:,} ticks)")
        anaphors = [word.form for word in sentence.words if word.kind == "anaphor"]
        for word, choice in zip(anaphors, sentence.choices, strict=True):
            lines.append(f"   {word} → {choice.antecedent or 'nothing'}")
        lines.append(f"   working memory: {' '.join(sentence.working_memory) or 'empty'}")
    return "".join(f"{line}\n" for line in lines)
