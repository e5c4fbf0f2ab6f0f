"""`denota describe`: a source as the parser sees it, with everything that was skipped or converted."""

from collections.abc import Iterator, Mapping

from denota.cli.options import GlossaryOption, JsonOption, SourceOptions, with_option_groups
from denota.cli.output import print_json, print_lines, table_lines
from denota.linking.catalog import Catalog
from denota.worlds.overview import overview
from denota.worlds.schema import Column, ForeignKey, Schema, Table


@with_option_groups
def command(source: SourceOptions, glossary: GlossaryOption = None, json: JsonOption = False) -> None:
    """Show the tables, columns and keys of a source, and what was skipped or converted in reading it."""
    with source.open() as database:
        schema = Catalog(database, glossary).schema
        found = overview(database, schema)
    if json:
        print_json(found)
    else:
        counts = {table["name"]: table["rows"] for table in found["tables"] if table["rows"] is not None}
        notes = found["notes"]
        print_lines([f"{database.name} ({database.dialect}): {_counted(len(schema.tables), 'table')}"])
        print_lines(_schema_lines(schema, counts))
        print_lines(["", "Notes", *(f"  {note}" for note in notes)] if notes else [])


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
