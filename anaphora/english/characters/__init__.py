"""The characters of a text: who they are, what they are called, and what they say and do."""
