import anaphora
from anaphora.report.pages.resolved import resolved_page

run = anaphora.run("three-brothers", decay=0.9999)
assert (run.ticks, run.totals.references, run.parameters["decay"]) == (11982, 61, 0.9999)
assert run.pronouns and run.working_memory
last = anaphora.explain("three-brothers")[-1]
assert last.candidates and all(hasattr(last, name) for name in ("margin", "fate", "error_class"))
assert anaphora.check("examples/dragon.txt", words="examples/dragon-words.pl") == []
assert len(anaphora.sweep("three-brothers", decay=[0.99, 0.999], out="rows.csv", jobs=1)) == 2

memory = anaphora.Memory()
memory.read_corpus("three-brothers", until=2)
assert len(memory.sentences) == 2 and memory.working_memory and memory.parameters
assert memory.links("man:1") and memory.parses("The man sat.")
memory.add_words("examples/dragon-words.pl")
memory.reset()
memory.read("The dragon roared.")

text = anaphora.TextMemory(resolver="memory")
text.read_corpus("examples/station.txt")
assert text.explain() and text.query("refers(1, _, Words, Who)")
text.undo()
text.reset()

for resolver in ("memory", "hobbs", "examples/latest_subject.pl"):
    document = anaphora.resolve("Lena lost her ticket.", resolver=resolver)
    assert anaphora.rewrite(document, confidence=0) == "Lena lost Lena's ticket."
anaphora.resolve("He went into it.", options={"structures": ["examples/whereabouts.pl"]})
assert "<html" in resolved_page(document) and "<html" in resolved_page({"a": document})
assert issubclass(anaphora.InputError, anaphora.AnaphoraError)
assert issubclass(anaphora.SetupError, anaphora.AnaphoraError)
