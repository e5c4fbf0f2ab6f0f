"""`denota describe`: a source as the parser sees it, with everything that was skipped or converted."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import asdict

from sqlglot import exp

from denota.cli.options import GlossaryOption, JsonOption, SourceOptions, with_option_groups
from denota.cli.output import print_json, print_lines, table_lines
from denota.core.errors import DenotaError
from denota.linking.catalog import Catalog
from denota.worlds.database import Database, Limits
from denota.worlds.schema import Column, ForeignKey, Schema, Table

_SECONDS_TO_COUNT_ONE = 1
_SECONDS_TO_COUNT_ALL = 3


@with_option_groups
def command(source: SourceOptions, glossary: GlossaryOption = None, json: JsonOption = False) -> None:
    """Show the tables, columns and keys of a source, and what was skipped or converted in reading it."""
    with source.open() as database:
        schema = Catalog(database, glossary).schema
        counts, notes = dict(_row_counts(database, schema)), list(_safe_notes(database, schema))
    if json:
        print_json(
            {
                "source": database.name,
                "dialect": database.dialect,
                "tables": [asdict(table) | {"rows": counts.get(table.name)} for table in schema.tables],
                "foreign_keys": [asdict(key) for key in schema.foreign_keys],
                "notes": notes,
            }
        )
    else:
        print_lines([f"{database.name} ({database.dialect}): {_counted(len(schema.tables), 'table')}"])
        print_lines(_schema_lines(schema, counts))
        print_lines(["", "Notes", *(f"  {note}" for note in notes)] if notes else [])


def _safe_notes(database: Database, shown: Schema) -> Iterator[str]:
    """A note on a table file may quote any of its cells, so none is given where some of those are hidden."""
    notes = list(database.notes)
    for table in database.schema.tables if notes else ():
        visible, prefix = shown.table(table.name), f"{table.name}: "
        if visible and all(visible.column(column.name) for column in table.columns):
            continue
        if visible and any(note.startswith(prefix) for note in notes):
            yield f"{prefix}its notes are left out, as they may quote hidden columns."
        notes = [note for note in notes if not note.startswith(prefix)]
    yield from notes


def _row_counts(database: Database, schema: Schema) -> Iterator[tuple[str, int]]:
    """Exact counts, for as many tables as can be counted in a moment."""
    deadline = time.monotonic() + _SECONDS_TO_COUNT_ALL
    for table in sorted(schema.tables, key=lambda table: table.is_view):
        if time.monotonic() > deadline:
            return
        count = exp.select("COUNT(*)").from_(exp.table_(table.name, quoted=True))
        try:
            yield table.name, database.run(count, Limits(seconds=_SECONDS_TO_COUNT_ONE)).rows[0][0]
        except DenotaError:
            continue


def _schema_lines(schema: Schema, counts: Mapping[str, int]) -> Iterator[str]:
    keys: dict[tuple[str, str], list[ForeignKey]] = {}
    for key in schema.foreign_keys:
        keys.setdefault((key.table, key.columns[0]), []).append(key)
    for table in schema.tables:
        size = [_counted(counts[table.name], "row")] if table.name in counts else []
        facts = "; ".join([*(["view"] if table.is_view else []), *size, *_meaning(table)])
        yield from ("", f"{table.name}: {facts}" if facts else table.name)
        rows = [
            (column.name, column.kind.value, _remarks(column, keys.get((table.name, column.name), [])))
            for column in table.columns
        ]
        _, _, *lines = table_lines(["", "", ""], rows)
        yield from (f"  {line}" for line in lines)


def _remarks(column: Column, keys: list[ForeignKey]) -> str:
    remarks = ["primary key"] if column.primary else []
    for key in keys:
        others = f"with {', '.join(key.columns[1:])}, " if key.columns[1:] else ""
        inferred = " (inferred)" if key.inferred else ""
        remarks.append(f"{others}refers to {key.target}({', '.join(key.target_columns)}){inferred}")
    if column.definition:
        remarks.append(f"defined as {column.definition}")
    return "; ".join([*remarks, *_meaning(column)])


def _meaning(named: Table | Column) -> list[str]:
    synonyms = [f"also called {', '.join(named.synonyms)}"] if named.synonyms else []
    return synonyms + ([" ".join(named.description.split())] if named.description else [])


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
