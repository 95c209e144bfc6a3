from anaphora import TextMemory, meaning

found = meaning("A chicken was thrown at the house by Bart.")  # a notebook shows the drawing
assert (1, "throw_1", "agent", "bart_1") in found.relations
assert found.events[0].tense == "past"
print(found.about("chicken"), found.logical_forms[0].term, found.svg())

memory = TextMemory()
memory.read("Birds can fly. Penguins cannot fly. Tweety is a penguin.")
assert memory.query("has_property(tweety_1, P, From)") == [
    {"P": "not(do(fly:1))", "From": "penguin:1"}
]
