"""What the shell does with each entry."""

import inspect
from collections.abc import Callable, Iterable

from anaphora.engine import prolog
from anaphora.errors import InputError
from anaphora.experiments.schedules import parse_value
from anaphora.experiments.scoring import Word
from anaphora.exploring.memory import Memory
from anaphora.exploring.sentences import Sentence, as_text
from anaphora.report.explanation_tables import render_explanations
from anaphora.report.solution_tables import render_solutions
from anaphora.report.tables import render
from anaphora.report.trees import tree_text
from anaphora.shell.lines import is_sentence

Action = Callable[[str], str]

MOST_SOLUTIONS = 200


class Interpreter:
    """Each `do_` method is a command, and its docstring is its line of the help."""

    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.is_finished = False
        self.commands: dict[str, Action] = {
            name.removeprefix("do_"): getattr(self, name)
            for name in vars(Interpreter)
            if name.startswith("do_")
        }
        self._script: list[str] = []

    def answer(self, entry: str) -> str:
        """The reply to a command, an English sentence or a Prolog goal."""
        entry = entry.strip()
        if not entry or all(line.lstrip()[:1] in "%#" for line in entry.splitlines()):
            return ""
        name, _, argument = entry.removeprefix(":").partition(" ")
        if action := self.commands.get(name.removesuffix(".")):
            return action(argument.strip())
        if entry.startswith(":"):
            raise InputError(f"there is no command {name}; `help` lists them")
        if is_sentence(entry):
            return _summary(self.memory.read(entry))
        if entry.removesuffix(".") == "halt":
            raise InputError("halt is not available; `quit` leaves the shell")
        solutions = self.memory.query(entry, MOST_SOLUTIONS)
        printed = solutions.output.rstrip("\n") + "\n" if solutions.output else ""
        more = f"(only the first {MOST_SOLUTIONS} solutions)\n" if solutions.more else ""
        return printed + render_solutions(solutions, "table") + more

    def do_wm(self, _: str) -> str:
        """: show working memory"""
        rows = self.memory.working_memory
        return render(rows, "table") if rows else "Working memory is empty.\n"

    def do_links(self, concept: str) -> str:
        """CONCEPT: show a concept's links"""
        rows = self.memory.links(_needed(concept, "links man:1"))
        return render(rows, "table") if rows else f"{concept} has no links.\n"

    def do_tree(self, _: str) -> str:
        """: show the last sentence's parse"""
        if not (sentences := self.memory.sentences):
            raise InputError("no sentence has been read")
        return tree_text(sentences[-1].tree)

    def do_why(self, which: str) -> str:
        """[WORD or NUMBER]: explain the latest sentence's pronouns, or one pronoun"""
        found = self.memory.explain()
        if which:
            chosen = [each for each in found if which.lower() in (each.word, str(each.number))][-1:]
        else:
            chosen = [each for each in found if each.sentence == found[-1].sentence]
        if not chosen:
            raise InputError("no such pronoun has been read")
        return render_explanations(chosen, "table")

    def do_open(self, corpus: str) -> str:
        """CORPUS: start afresh, ready to step through a corpus"""
        self.load_script(_needed(corpus, "open three-brothers"))
        self.memory.reset()
        return f"{len(self._script)} sentences; `step` reads the next.\n"

    def do_step(self, count: str) -> str:
        """[N]: read the open corpus's next sentence, or the next N"""
        if not self._script:
            raise InputError("no corpus is open; try `open three-brothers`")
        if count and not (count.isdecimal() and len(count) < 10):
            raise InputError(f"step takes a number of sentences, not {count}")
        done = self._steps_done()
        if done == len(self._script):
            return "The corpus has ended.\n"
        return _summary(self.memory.read("\n".join(self._script[done : done + int(count or 1)])))

    def do_set(self, assignment: str) -> str:
        """[NAME VALUE]: set a parameter and read everything again; alone, list them"""
        if not assignment:
            return render(prolog.call("parameters", "described_settings", self._choices), "table")
        name, _, value = assignment.replace("=", " ", 1).partition(" ")
        name = name.replace("-", "_")
        self.memory.set(**{name: parse_value(_needed(value.strip(), "set decay 0.999"))})
        return f"{name} is {self.memory.parameters[name]}\n"

    def do_model(self, model: str) -> str:
        """NAME: the same as `set model NAME`"""
        return self.do_set(f"model {_needed(model, 'model act-r')}")

    def do_undo(self, _: str) -> str:
        """: take back the last change"""
        self.memory.undo()
        return f"Undone; {len(self.memory.sentences)} sentence(s) read.\n"

    def do_reset(self, _: str) -> str:
        """: empty the memory"""
        self.memory.reset()
        return "The memory is empty.\n"

    def do_help(self, _: str) -> str:
        """: show this"""
        rows = []
        for name, action in self.commands.items():
            arguments, _, meaning = (inspect.getdoc(action) or "").partition(": ")
            rows.append({"command": f"{name} {arguments}", "what it does": meaning})
        return (
            "Type a sentence to read, a Prolog goal such as nn_semNode(man:1, B, A, H), or a "
            "command.\nA leading `?-` forces a goal, and `:` a command.\n\n" + render(rows, "table")
        )

    def do_quit(self, _: str) -> str:
        """: leave; so does Ctrl-D"""
        self.is_finished = True
        return ""

    def load_script(self, corpus: str) -> None:
        """Let `step` go through `corpus`."""
        term = self.memory.corpus(corpus).term
        outline = prolog.call("batch", "corpus_outline", term, self._choices)
        self._script = [as_text(map(Word._make, each["words"]), tagged=True) for each in outline]

    @property
    def _choices(self) -> dict[str, str | float]:
        return self.memory.parameters

    def _steps_done(self) -> int:
        """Found from what the memory has read, so that undo and reset also move the place."""
        done = 0
        for sentence in self.memory.sentences:
            done += self._script[done : done + 1] == [as_text(sentence.words, tagged=True)]
        return done


def _needed(argument: str, example: str) -> str:
    if not argument:
        raise InputError(f"this command needs more, as in `{example}`")
    return argument


def _summary(sentences: Iterable[Sentence]) -> str:
    lines = []
    for sentence in sentences:
        lines.append(f"{sentence.number}. {sentence.text} ({sentence.ticks:,} ticks)")
        anaphors = [word.form for word in sentence.words if word.kind == "anaphor"]
        for word, choice in zip(anaphors, sentence.choices, strict=True):
            lines.append(f"   {word} → {choice.antecedent or 'nothing'}")
        lines.append(f"   working memory: {' '.join(sentence.working_memory) or 'empty'}")
    return "".join(f"{line}\n" for line in lines)
