"""The thesis's model: corpora, runs, a memory to work with, and explanations."""
