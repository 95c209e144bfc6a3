"""The shell's commands for ordinary English."""

from anaphora.cli.shell.interpreter import Interpreter, asked_about, needed
from anaphora.english.records import referent_name
from anaphora.english.text_memory import Answer, TextMemory
from anaphora.report.reason_tables import render_reasons
from anaphora.support.tables import printable, render


class EnglishInterpreter(Interpreter[TextMemory]):
    def read(self, text: str) -> str:
        return "".join(map(self._line, self.memory.read(text))) or "Read; it has no pronoun.\n"

    def do_why(self, which: str) -> str:
        """[WORD or NUMBER]: explain the latest sentence's pronouns, or one pronoun"""
        found = self.memory.explain()
        places = asked_about(which, [(each.sentence, each.pronoun.text) for each in found])
        return render_reasons(self.memory.document, [found[place] for place in places], "table")

    def do_characters(self, _: str) -> str:
        """: list the entities that were mentioned more than once"""
        entities = sorted(self.memory.document.entities, key=lambda each: -len(each.mentions))
        rows = [
            {"name": each.name, "gender": each.gender, "mentions": len(each.mentions)}
            for each in entities
            if len(each.mentions) > 1
        ]
        return render(rows, "table", ["name", "gender", "mentions"])

    def do_open(self, file: str) -> str:
        """FILE: read a text file"""
        answers = self.memory.read_corpus(needed(file, "open story.txt"))
        return f"Read; it has {len(answers):,} pronoun(s).\n"

    def _line(self, answer: Answer) -> str:
        pronoun = answer.pronoun
        name = referent_name(self.memory.document, pronoun) or "no referent"
        sureness = "" if pronoun.confidence is None else f" ({pronoun.confidence:.0%})"
        return printable(f"{answer.number}. {pronoun.text} → {name}{sureness}") + "\n"
