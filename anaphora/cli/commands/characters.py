from pathlib import Path
from typing import Any

import click

from anaphora.cli import casting, inputs, options
from anaphora.english.formats.sources import Reading
from anaphora.errors import InputError
from anaphora.support.tables import FORMATS, Row, render, render_sections

_TABLES = ("cast", "aliases", "quotes", "actions", "network")
_SUFFIXES = {"table": "txt", "csv": "csv", "json": "json", "markdown": "md", "latex": "tex"}


@click.command()
@click.argument("files", metavar="[FILE...]", nargs=-1)
@click.option(
    "--table",
    "wanted",
    type=click.Choice(_TABLES),
    multiple=True,
    help="May be repeated. By default the cast; with --out or in JSON, all five.",
)
@click.option(
    "--format",
    "format",
    type=click.Choice([*FORMATS, "graphml"]),
    help="By default table; with --out, csv.",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write a file for each table, and network.graphml, into this folder.",
)
@options.resolver
@options.resolver_options
@casting.cast
@inputs.reading
def command(
    files: tuple[str, ...],
    wanted: tuple[str, ...],
    format: str | None,
    out: Path | None,
    reading: Reading,
    **how: Any,
) -> None:
    """List the characters of a text: their names, speech and actions, and who speaks to whom.

    FILE is as for `resolve`, and so are the ids of the entities.
    """
    from anaphora.english.characters.graphml import graphml
    from anaphora.english.characters.tables import COLUMNS
    from anaphora.english.formats.sources import file_names
    from anaphora.support.files import refuse_overwriting, write_together

    format = format or ("csv" if out else "table")
    if format == "graphml" and set(wanted) - {"network"}:
        raise InputError("--format graphml is for the table network alone")
    wanted = tuple(dict.fromkeys(wanted)) or (_TABLES if out or format == "json" else ("cast",))
    names = file_names(files) or ["-"]
    paths = _paths(out, wanted, format) if out else {}
    given = click.get_current_context().params
    refuse_overwriting(paths, map(Path, filter(None, [*names, given["cast"], given["weights"]])))
    tables, documents = _gathered(names, reading, **how)

    def shown(table: str, format: str) -> str:
        if format == "graphml":
            return graphml(tables["cast"], tables["network"])
        columns = COLUMNS[table]
        return render(tables[table], format, ("document", *columns) if documents > 1 else columns)

    if out:
        texts = {path: shown(*content) for path, content in paths.items()}
        out.mkdir(parents=True, exist_ok=True)
        write_together(texts)
    elif len(wanted) == 1 or format == "graphml":
        click.echo(shown(wanted[0], format), nl=False)
    else:
        click.echo(render_sections({table: tables[table] for table in wanted}, format), nl=False)


def _paths(out: Path, wanted: tuple[str, ...], format: str) -> dict[Path, tuple[str, str]]:
    """The table and the format of each file."""
    contents = [(table, format) for table in wanted if format != "graphml"]
    contents += [("network", "graphml")] if "network" in wanted else []
    return {out / f"{table}.{_SUFFIXES.get(own, own)}": (table, own) for table, own in contents}


def _gathered(
    names: list[str], reading: Reading, resolver: str | None, weights: Path | None, settings: Any
) -> tuple[dict[str, list[Row]], int]:
    """The rows of all the documents, and how many those are. Several are told apart by name."""
    from anaphora.cli.progress import counting
    from anaphora.english.characters.tables import characters
    from anaphora.english.formats.sources import sources
    from anaphora.english.resolving_files import sentences_of

    tables: dict[str, list[dict[str, object]]] = {table: [] for table in _TABLES}
    documents = 0
    for source in sources(names, reading):
        if not source.is_document:
            continue
        documents += 1
        prose = source.prose()
        with counting(len(prose.text), "Reading") as progress:
            found = characters(
                prose.text,
                resolver,
                sentences=sentences_of(prose, source.key),
                weights=weights,
                options=settings,
                progress=progress,
            )
        for table, rows in tables.items():
            for row in getattr(found, table):
                if row.get("start") is not None and not prose.is_extracted:
                    start, end = prose.excerpt.span(row["start"], row.get("end", row["start"] + 1))
                    row |= {"start": start, "end": end} if "end" in row else {"start": start}
                rows.append({"document": source.name, **row})
    if documents == 1:
        for rows in tables.values():
            for row in rows:
                del row["document"]
    return {table: list(rows) for table, rows in tables.items()}, documents
