"""The semantic structures: a first answer, growth with the text, and the price of their cues."""

from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec

from anaphora import Memory, meaning
from anaphora.gold.tales import TAG
from anaphora.support.resources import BUNDLED
from anaphora.thesis.corpus import load_corpus
from bench.measuring import ANAPHORA, Measurement, call_seconds, process_cost

SENTENCE = "Every farmer who owns a donkey beats it."
TALES = TAG.sub(r"\1", "".join(load_corpus(name).text for name in BUNDLED))


def measurements() -> Iterator[Measurement]:
    cost = process_cost(ANAPHORA, "meaning", "--reader", "grammar", "--format", "svg", SENTENCE)
    yield Measurement("one sentence drawn, start-up included", cost.cpu, "CPU s", at_most=0.7)
    memory = Memory()
    memory.read_corpus("rumpelstiltskin")
    ask = partial(memory.query, "about(gold, Structure, Fact)")
    ask()
    yield Measurement("a question to built structures", 1000 * call_seconds(ask), "ms", at_most=50)
    once, tenfold = (_building_seconds(TALES * times) for times in (1, 10))
    yield Measurement("building all four", 10 * len(TALES.split()) / tenfold, "words per CPU s")
    yield Measurement("  ten times the text costs", tenfold / once, "times", at_most=13)
    if find_spec("spacy"):
        once, tenfold = (call_seconds(partial(meaning, TALES * times)) for times in (1, 10))
        speed = 10 * len(TALES.split()) / tenfold
        yield Measurement("meaning(), with spaCy's parse", speed, "words per CPU s")
        yield Measurement("  ten times the text costs", tenfold / once, "times", at_most=13)
        yield _price_of_cues(TALES * 10)


def _building_seconds(text: str) -> float:
    memory = Memory()
    memory.read(text)
    return call_seconds(partial(memory.query, "once(structure_fact(_, _, _))"), repeats=1)


def _price_of_cues(text: str) -> Measurement:
    from anaphora.english.parsing.parser import parse
    from anaphora.english.resolver import resolve

    parsed = partial(resolve, text, sentences=list(parse(text)))
    with_cues, without = (
        call_seconds(partial(parsed, options={"structures": choice}), repeats=5)
        for choice in (["all"], [])
    )
    return Measurement("resolving with the cues, parse excluded", with_cues / without, "times", 1.1)
