"""A file named on the command line, where `-` is standard input."""

from anaphora.support.files import MAX_TEXT_BYTES, decode, opened, read_stream


def read_document(name: str, encoding: str) -> tuple[bytes, str]:
    """Its bytes and its text."""
    label = "standard input" if name == "-" else name
    with opened(name) as stream:
        data = read_stream(stream, label, MAX_TEXT_BYTES)
    return data, decode(data, label, encoding)
