"""One thin module per command, each defining `command`."""
