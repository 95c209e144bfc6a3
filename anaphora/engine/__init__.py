"""Finding SWI-Prolog, and talking to it."""
