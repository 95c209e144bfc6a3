"""A document named on the command line, where `-` is standard input."""

import sys
from pathlib import Path

import click

from anaphora.support.files import MAX_TEXT_BYTES, decode, read_bytes, read_stream


def read_document(name: str, encoding: str) -> tuple[bytes, str]:
    """Its bytes and its text."""
    if name != "-":
        data = read_bytes(Path(name), MAX_TEXT_BYTES)
        return data, decode(data, name, encoding)
    if sys.stdin.isatty():
        click.echo("Type or paste a text, and end it with Ctrl-D.", err=True)
    data = read_stream(sys.stdin.buffer, "standard input", MAX_TEXT_BYTES)
    return data, decode(data, "standard input", encoding)
