"""Standard input."""

import sys

import click

from anaphora.errors import InputError


def read_standard_input(max_bytes: int) -> bytes:
    if sys.stdin.isatty():
        click.echo("Type or paste a text, and end it with Ctrl-D.", err=True)
    data = sys.stdin.buffer.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise InputError(f"standard input: larger than the limit of {max_bytes:,} bytes")
    return data
