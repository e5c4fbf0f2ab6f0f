"""Holds a model's query to the schema that it was shown, and spells its names as they are stored.

The engine would catch most wrong names, but not all. SQLite takes a misspelt name in double quotes for
text, any engine would read a column that the glossary hides, and none knows the glossary's terms.
"""

from sqlglot import exp

from denota.core.errors import ProgramError, did_you_mean
from denota.languages.sql.binding import Bindings, Field, Source
from denota.linking.catalog import Catalog
from denota.parsers.prompted.sql.prompt import is_quoted_value
from denota.worlds.definitions import expand_definition
from denota.worlds.schema import Schema

_ROW_MAKERS = ("generate_series", "exploding_generate_series", "range", "unnest", "json_each", "json_tree")
_DEFAULT_NAMESPACES = ("", "main", "public")


def bind_names(query: exp.Query, schema: Schema) -> None:
    """Check and respell every name, in place. A table in a namespace gets the one name that `schema` has."""
    for node in query.find_all(exp.Table):
        if node.db and (table := schema.table(f"{node.db}.{node.name}")):
            node.set("alias", node.args.get("alias") or exp.TableAlias(this=node.this.copy()))
            node.set("this", exp.to_identifier(table.name))
            node.set("db", None)
    bindings = Bindings(schema)
    sources = {id(s.node): s for select in query.find_all(exp.Select) for s in bindings.sources(select)}
    for node in query.find_all(exp.Table):
        _check_table(node, sources.get(id(node)), schema)
    spellings = {name.lower(): name for s in sources.values() if s.table for name in _names(s)}
    stored, values = [], []
    for column in query.find_all(exp.Column):
        column.set("db", None)
        found = bindings.resolve(column)
        if isinstance(found, Field) and found.column:
            stored.append((column, found.column.name))
        elif found is None and is_quoted_value(column):
            values.append(column)
        elif not _may_exist(column, found):
            raise _unknown_column(column, list(sources.values()), schema)
    for column in values:
        column.replace(exp.Literal.string(column.name))
    # Every name will be quoted, and then case matters: `AS Total` must match `ORDER BY total`.
    for name in query.find_all(exp.Identifier):
        name.set("this", spellings.setdefault(name.name.lower(), name.name))
    for column, spelling in stored:
        column.set("this", exp.to_identifier(spelling))
    for source in sources.values():
        if source.table and source.node.name != source.table.name:  # A column is spelled almost alike.
            source.node.set("alias", source.node.args.get("alias") or exp.TableAlias(this=source.node.this))
            source.node.set("this", exp.to_identifier(source.table.name))


def apply_glossary(query: exp.Query, catalog: Catalog) -> None:
    """Spell out terms, and put what is hidden out of reach, in place."""
    for named in query.find_all(exp.CTE) if catalog.glossary.hidden else ():
        if catalog.database.schema.table(named.alias):  # Inside WITH, the name may still mean the table.
            raise ProgramError(f"Give {named.alias!r} after WITH another name.")
    bindings = Bindings(catalog.schema)
    sources = [source for select in query.find_all(exp.Select) for source in bindings.sources(select)]
    fields = [(column, bindings.resolve(column)) for column in query.find_all(exp.Column)]
    is_plain = _names_each_column(query, sources)
    mentioned = {name.name.lower() for name in query.find_all(exp.Identifier)}
    for column, field in fields:
        if isinstance(field, Field) and (term := field.column) and term.definition:
            formula = expand_definition(term, field.source.node.alias_or_name)
            is_item = isinstance(column.parent, exp.Select) and column.arg_key == "expressions"
            column.replace(exp.alias_(formula, term.name) if is_item else formula)
    for source in sources:
        whole = catalog.database.schema.table(source.table.name) if source.table else None
        if not (source.table and whole):
            continue
        hidden = {column.name.lower() for column in whole.columns if not source.table.column(column.name)}
        if hidden and (not is_plain or hidden & mentioned):
            shown = [exp.column(column.name) for column in source.table.columns if not column.definition]
            narrowed = exp.select(*shown).from_(exp.Table(this=source.node.this.copy())).subquery()
            narrowed.set(
                "alias", source.node.args.get("alias") or exp.TableAlias(this=source.node.this.copy())
            )
            for part in ("joins", "pivots"):
                narrowed.set(part, source.node.args.get(part))
            source.node.replace(narrowed)


def split_namespaces(query: exp.Query, schema: Schema) -> None:
    for node in query.find_all(exp.Table):
        if (table := schema.table(node.name)) and table.namespace:
            node.set("db", exp.to_identifier(table.namespace))
            node.set("this", exp.to_identifier(table.name.removeprefix(f"{table.namespace}.")))


def _names(source: Source) -> list[str]:
    return [*(column.name for column in source.table.columns), source.table.name] if source.table else []


def _check_table(node: exp.Table, source: Source | None, schema: Schema) -> None:
    if isinstance(function := node.this, exp.Func):
        name = (function.name if isinstance(function, exp.Anonymous) else function.sql_name()).lower()
        if name not in _ROW_MAKERS:
            raise ProgramError(f"{name}() is not allowed after FROM. Use the tables that are listed.")
    elif not (source and (source.table or source.definition)) or node.db.lower() not in _DEFAULT_NAMESPACES:
        name = ".".join(part.name for part in node.parts)
        raise ProgramError(
            f"There is no table {name!r}.{did_you_mean(name, (t.name for t in schema.tables))}"
        )


def _may_exist(column: exp.Column, found: Field | exp.Expr | None) -> bool:
    """For a name that is no stored column. Where only the engine can tell, it is left to."""
    if isinstance(found, Field):
        return column.is_star or found.source.names is None or found.name.lower() in found.source.names
    return found is not None or not isinstance(column.find_ancestor(exp.Query), exp.Select)


def _unknown_column(column: exp.Column, sources: list[Source], schema: Schema) -> ProgramError:
    name = ".".join(part.name for part in column.parts)
    holders = [table.name for table in schema.tables if table.column(column.name)]
    near = {each.name for source in sources if source.table for each in source.table.columns}
    hint = (
        f" {column.name} is in {', '.join(holders[:5])}."
        if holders
        else did_you_mean(column.name, sorted(near))
    )
    return ProgramError(f"There is no column {name!r}.{hint}")


def _names_each_column(query: exp.Query, sources: list[Source]) -> bool:
    """Whether no column can be read without being named, as by `*`, by position or as part of a whole row."""
    stars = (star for star in query.find_all(exp.Star) if not isinstance(star.parent, exp.Count))
    aliases = {source.alias for source in sources}
    return not (
        any(stars)
        or query.find(exp.Columns, exp.PositionalColumn, exp.Pivot)
        or any(source.node.alias_column_names or (source.join and source.join.method) for source in sources)
        or any(column.name.lower() in aliases for column in query.find_all(exp.Column))
    )
