"""Every command, Python call and Prolog call, on an input and on one ten times its size.

A command's time includes start-up. A call is timed after a warm-up, in a process of its own so
that the peak memory is its own. The decay is low, so that the network stays sparse and any growth
is the interface's; bench/exploring.py measures a dense one.
"""

import shlex
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import chdir
from functools import cache
from pathlib import Path

import anaphora
from anaphora.engine.installation import find_prolog
from anaphora.gold.tales import TAG
from anaphora.support.resources import BUNDLED, PROLOG
from anaphora.thesis.corpus import load_corpus
from bench.measuring import ANAPHORA, Cost, Measurement, process_cost

FIXED_COMMANDS = ["setup", "parameters", "reproduce", "diff", "findings", "report"]
COMMANDS = [
    "run tale.txt --decay 0.99",
    "check tale.txt",
    "explain tale.txt --decay 0.99",
    "parse 'He ran.' --corpus tale.txt --decay 0.99",
    "query 'nn_semLink(_, _, S)' --corpus tale.txt --decay 0.99",
    "shell --corpus tale.txt --decay 0.99",
    "trace tale.txt --decay 0.99",
    "sweep tale.txt --decay 0.98:0.99:0.001",
    "meaning --file tale.txt --decay 0.99",
    "resolve text.txt",
    "resolve text.txt --format json",
    "resolve text.txt --format conllu",
    "resolve text.txt --format html",
    "rewrite text.txt",
    "explain text.txt --resolver memory",
    "query 'refers(_, _, _, I)' --corpus text.txt --resolver memory",
    "meaning --file text.txt",
    "evaluate gold",
    "compare gold --resolver memory --resolver hobbs",
    "fit gold --out weights.tsv",
]
PYTHON_CALLS = [
    "anaphora.run('tale.txt', decay=0.99)",
    "anaphora.check('tale.txt')",
    "anaphora.explain('tale.txt', decay=0.99)",
    "anaphora.sweep('tale.txt', decay='0.98:0.99:0.001')",
    "memory.read_corpus('tale.txt')",
    "memory.read(tale); memory.set(threshold=0.4); memory.undo(); memory.reset()",
    "memory.read(tale); memory.query('nn_semNode(C, _, A, _)'); memory.links('man')",
    "for line in tale.splitlines(): memory.read(line)",
    "anaphora.meaning(tale, decay=0.99)",
    "anaphora.resolve(text)",
    "anaphora.rewrite(text)",
    "anaphora.meaning(text)",
    "english = anaphora.TextMemory(); english.read(text); english.query('nn_semNode(I, _, A, _)')",
    "english = anaphora.TextMemory()\nfor line in text.splitlines(): english.read(line)",
    "with_component()(text)",
]
PROLOG_CALLS = [
    "read_corpus('tale.txt')",
    "read_file_to_string('tale.txt', T, []), read_text(T, _)",
    "forall(line(L), read_sentence(L, _))",
    "read_corpus('tale.txt'), forall(( nn_semNode(_, _, _, _) ; nn_semLink(_, _, _) ), true)",
    "read_corpus('tale.txt'), forall(structure_fact(_, _, _), true)",
]
MOST_GROWTH = 13


def measurements() -> Iterator[Measurement]:
    with tempfile.TemporaryDirectory() as root:
        folders = [_inputs(Path(root, str(times)), times) for times in (1, 10)]
        for command in FIXED_COMMANDS:
            cost = process_cost(ANAPHORA, command, repeats=1, folder=folders[0])
            yield Measurement(f"{command} ({cost.megabytes:.0f} MB)", cost.cpu, "CPU s")
        for items, cost_of in [
            (COMMANDS, _command),
            (PYTHON_CALLS, _python),
            (PROLOG_CALLS, _prolog),
        ]:
            for item in items:
                small, large = (cost_of(item, folder) for folder in folders)
                costs = f"{small.cpu:.3f} → {large.cpu:.3f} s, {large.megabytes:.0f} MB"
                growth = large.cpu / small.cpu
                yield Measurement(
                    f"{item.splitlines()[-1][:70]} ({costs})", growth, "times", MOST_GROWTH
                )


def _inputs(folder: Path, times: int) -> Path:
    (folder / "gold").mkdir(parents=True)
    tales = [load_corpus(name).text for name in BUNDLED]
    (folder / "tale.txt").write_text(tales[1] * times)
    (folder / "text.txt").write_text(TAG.sub(r"\1", "\n".join(tales * 2 * times)))
    for number, tale in enumerate(tales * times):
        (folder / "gold" / f"{number}.txt").write_text(tale)
    return folder


def _command(command: str, folder: Path) -> Cost:
    return process_cost(ANAPHORA, *shlex.split(command), repeats=1, folder=folder)


def _python(statement: str, folder: Path) -> Cost:
    whole = process_cost(sys.executable, "-m", __name__, statement, folder, repeats=1)
    return whole._replace(cpu=float((folder / "seconds").read_text()))


def _prolog(goal: str, folder: Path) -> Cost:
    timed = (
        "assertz((line(L) :- read_file_to_string('tale.txt', S, []), "
        'split_string(S, "\\n", "\\n", Ls), member(L, Ls))), '
        "read_sentence('He ran.', _), forall(structure_fact(_, _, _), true), "
        f"reset_memory(_{{decay:0.99}}), call_time(({goal}), Time), get_dict(cpu, Time, Cpu), "
        "tell('seconds'), write(Cpu), told"
    )
    command = [
        find_prolog().program,
        "-f",
        "none",
        "-g",
        timed,
        "-t",
        "halt",
        PROLOG / "anaphora.pl",
    ]
    whole = process_cost(*command, repeats=1, folder=folder)
    return whole._replace(cpu=float((folder / "seconds").read_text()))


def _with_component() -> object:
    import spacy

    from anaphora.engine.installation import spacy_model

    pipeline = spacy.load(spacy_model(), exclude=["ner"])
    pipeline.add_pipe("anaphora")
    return pipeline


def _time_statement(statement: str, folder: str) -> None:
    def prepared(tale: str, text: str) -> dict[str, object]:
        Path("tale.txt").write_text(tale)
        names = {"tale": tale, "text": text, "with_component": pipeline}
        return {"anaphora": anaphora, "memory": anaphora.Memory(decay=0.99), **names}

    tale, text = (Path(folder, name).read_text() for name in ("tale.txt", "text.txt"))
    pipeline = cache(_with_component)
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        exec(statement, prepared("A man sat. He ran.", "A man sat. He ran."))
        names = prepared(tale, text)
        start = time.process_time()
        exec(statement, names)
        seconds = time.process_time() - start
    Path(folder, "seconds").write_text(str(seconds))


if __name__ == "__main__":
    _time_statement(*sys.argv[1:])
