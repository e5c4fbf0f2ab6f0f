"""A schema and examples as a model reads them best: as the SQL that it was trained on, in few tokens."""

import re
from collections.abc import Iterator

from sqlglot import Dialect, exp

from denota.languages.sql.binding import Bindings
from denota.languages.sql.expressions import literal
from denota.linking.values import ValueIndex
from denota.worlds.schema import Column, ColumnKind, Schema, Table

ENGINES = {"sqlite": "SQLite", "duckdb": "DuckDB", "postgres": "PostgreSQL", "mysql": "MySQL"}
MOST_CELL_CHARACTERS = 50  # Of all the cells that are shown beside one column.

_LONGEST_REMARK = 200
_PLAIN_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_RESERVED = re.compile(
    r"(?i)all|and|as|between|by|case|check|column|default|desc|distinct|else|end|except|from|group|having|in"
    r"|index|into|is|join|like|limit|not|null|on|or|order|references|select|set|table|then|to|union|update"
    r"|user|using|values|when|where|with"
)
_DAY = re.compile(r"\d{1,4}[-/. ]\w{1,9}[-/. ]\d{2,4}(?:[ T]\d\d?:.*)?")


class Speller:
    """Writes names for one dialect, with quotes only where they are needed."""

    def __init__(self, dialect: str) -> None:
        self._dialect = Dialect.get_or_raise(dialect)

    def name(self, name: str) -> str:
        is_plain = _PLAIN_NAME.fullmatch(name) and not _RESERVED.fullmatch(name)
        return name if is_plain else exp.to_identifier(name, quoted=True).sql(self._dialect)

    def table(self, name: str, schema: Schema) -> str:
        table = schema.table(name)
        if table and table.namespace and self._dialect != "sqlite":
            return f"{self.name(table.namespace)}.{self.name(name.removeprefix(table.namespace + '.'))}"
        return self.name(name)

    def definitions(self, schema: Schema, values: ValueIndex | None) -> Iterator[str]:
        """A CREATE TABLE for each table. A glossary's term is a column like any other."""
        for table in schema.tables:
            keys = [key for key in schema.foreign_keys if key.table == table.name]
            targets = {
                key.columns: f"{self.table(key.target, schema)}({self._names(key.target_columns)})"
                for key in keys
            }
            primary = [column.name for column in table.columns if column.primary]
            parts = [
                f"{self.name(column.name)} {_type(column)}"
                + (" PRIMARY KEY" if primary == [column.name] else "")
                + (f" REFERENCES {targets[column.name,]}" if (column.name,) in targets else "")
                + _remark(column, *(_cells(column, values) if values else ()))
                for column in table.columns
            ]
            parts += [
                f"FOREIGN KEY ({self._names(columns)}) REFERENCES {target}"
                for columns, target in targets.items()
                if len(columns) > 1
            ]
            yield f"CREATE TABLE {self.table(table.name, schema)}{_remark(table)} ({', '.join(parts)});"

    def outline(self, table: Table, schema: Schema) -> str:
        """Not `t(a, b)`, which the smallest models copy into FROM."""
        return f"{self.table(table.name, schema)} has {self._names(tuple(c.name for c in table.columns))}"

    def _names(self, names: tuple[str, ...]) -> str:
        return ", ".join(map(self.name, names))


def _type(column: Column) -> str:
    """Never the declared type whole, which for an ENUM lists the cells."""
    declared = column.declared_type.partition("(")[0].upper()
    if column.kind is ColumnKind.NUMBER:
        return "INT" if "INT" in declared else "NUMERIC"
    if column.kind is ColumnKind.DATE and "TIME" in declared:
        return "TIMESTAMP"
    return declared or "BLOB" if column.kind is ColumnKind.OTHER else column.kind.upper()


def _cells(column: Column, values: ValueIndex) -> list[str]:
    """The codes that a column holds, if they are few and short, or one day to show how days are written."""
    if (
        column.kind not in (ColumnKind.TEXT, ColumnKind.DATE)
        or column.primary
        or values.holds_numbers(column)
    ):
        return []
    if (first := next(iter(values.sample(column)), None)) and _DAY.fullmatch(str(first)):
        return [f"like {literal(str(first)[:MOST_CELL_CHARACTERS])}"]
    listed = ", ".join(map(literal, values.cells(column)))
    return [listed] if 0 < len(listed) <= MOST_CELL_CHARACTERS else []


def _remark(item: Table | Column, *more: str) -> str:
    also = f"also called {', '.join(item.synonyms)}" if item.synonyms else ""
    definition = f"= {item.definition}" if isinstance(item, Column) and item.definition else ""
    said = [text[:_LONGEST_REMARK] for text in (item.description, also, definition, *more) if text]
    return f" /* {' '.join('; '.join(said).replace('*/', '* /').split())} */" if said else ""


def plain_example(query: exp.Query) -> tuple[str, str]:
    """The tables and columns that an example uses, and its query without aliases such as T1.

    Small models lose track of which table an alias stands for, and so put columns in the wrong one.

    >>> from denota.languages.sql.text import read_sql
    >>> plain_example(read_sql('SELECT T1.a FROM t AS T1 JOIN u AS T2 ON T1.id = T2.id WHERE T2.b = "x"'))
    ('t has a, id; u has id, b', "SELECT t.a FROM t JOIN u ON t.id = u.id WHERE u.b = 'x'")
    """
    query, bindings = query.copy(), Bindings(Schema(()))
    for column in list(query.find_all(exp.Column)):
        if is_quoted_value(column):
            column.replace(exp.Literal.string(column.name))
    used: dict[str, dict[str, None]] = {table.name: {} for table in query.find_all(exp.Table, bfs=False)}
    fields = [(column, bindings.field(column)) for column in query.find_all(exp.Column, bfs=False)]
    sources = [source for select in query.find_all(exp.Select) for source in bindings.sources(select)]
    is_correlated = any(field and field.source.select is not column.parent_select for column, field in fields)
    renamed = [
        source
        for source in sources
        if isinstance(source.node, exp.Table) and not is_correlated
        if [other.node.name.lower() for other in bindings.sources(source.select)].count(
            source.node.name.lower()
        )
        == 1
    ]
    for column, field in fields:
        if field and field.source.node.name in used and not column.is_star:
            used[field.source.node.name][column.this.sql("sqlite")] = None
        if field and column.table and field.source in renamed:
            column.set("table", field.source.node.this.copy())
    for source in renamed:
        source.node.set("alias", None)
    text = re.sub(r"\bNOT ([\w.]+) (IN|LIKE)\b", r"\1 NOT \2", query.sql("sqlite", comments=False))
    return "; ".join(
        f"{table} has {', '.join(names)}" if names else table for table, names in used.items()
    ), text


def is_quoted_value(column: exp.Column) -> bool:
    """Whether a name in quotes stands where a value would, as in `city = "Cork"`."""
    is_compared = isinstance(column.parent, exp.Predicate) and column.arg_key != "this"
    return is_compared and not column.table and bool(column.this.args.get("quoted"))
