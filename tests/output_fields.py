"""The fields of a command's output, without their values."""

import json


def fields(output, format):
    """The columns of CSV, or the paths to the keys of JSON."""
    first_line = output.partition("\n")[0]
    return set(first_line.split(",") if format == "csv" else _paths(json.loads(first_line), ""))


def _paths(value, path):
    if isinstance(value, list):
        for item in value:
            yield from _paths(item, path)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield path + key
            yield from _paths(item, f"{path}{key}.")
