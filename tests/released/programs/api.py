import anaphora

memory = anaphora.Memory(model="thompson", decay=0.999)
memory.read("There was a man who had three sons. He loved them.")
assert memory.query("wm_workingMemory(X)") == [{"X": ["son:2", "man:1"]}]
assert memory.explain()[-1].antecedent == "son:2"
memory.set(model="act-r")  # reads the same sentences again
memory.undo()

document = anaphora.resolve("Lena lost her ticket. She was upset.")
assert [pronoun.antecedent.text for pronoun in document.pronouns] == ["Lena", "Lena"]
mentions = {entity.name: len(entity.mentions) for entity in document.entities}
assert mentions["Lena"] == 3

import spacy

nlp = spacy.blank("en")
nlp.add_pipe("anaphora")
doc = nlp("Lena lost her ticket.")
assert doc[2]._.antecedent.text == "Lena"
