"""The linker: a network that gives each word's probable antecedents. See docs/linker.md."""
