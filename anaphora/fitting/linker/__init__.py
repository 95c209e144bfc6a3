"""Training the linker's network. See docs/linker.md."""
