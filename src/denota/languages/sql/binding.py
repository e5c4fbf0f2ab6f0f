"""What the names in a query refer to.

A bare `name` may be a column of any table after FROM, an alias from the SELECT list, or a column of an
enclosing query. sqlglot's `qualify` settles this by rewriting a copy of the tree, and stops at the first
name it does not know. Readings and scores need an answer in microseconds, for wrong queries too, so names
are looked up here one at a time and the tree is left alone.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sqlglot import exp

from denota.worlds.schema import Column, Schema, Table


@dataclass(eq=False)
class Source:
    """One use of a table, a subquery or a table function after FROM or JOIN."""

    node: exp.Expr
    select: exp.Select
    join: exp.Join | None  # What brings it in, unless it comes first.
    table: Table | None = None  # If it is stored.
    query: exp.Query | None = None  # If it is a subquery, or is defined by WITH.
    definition: exp.CTE | None = None
    names: tuple[str, ...] | None = None  # Of its columns, in lower case, if they are known.

    @property
    def alias(self) -> str:
        return self.node.alias_or_name.lower()

    def field(self, name: str) -> "Field":
        """The column of that name, spelled as it is stored."""
        column = self.table.column(name) if self.table else None
        return Field(self, column.name if column else name if self.names is None else name.lower())


class Field(NamedTuple):
    """A column of one source."""

    source: Source
    name: str

    @property
    def column(self) -> Column | None:
        return self.source.table.column(self.name) if self.source.table else None


Output = Field | exp.Expr


class Bindings:
    """Looks up names in trees that do not change meanwhile."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self._sources: dict[int, list[Source]] = {}
        self._resolved: dict[int, Output | None] = {}

    def sources(self, select: exp.Select) -> list[Source]:
        if id(select) not in self._sources:
            self._sources[id(select)] = []  # A recursive WITH comes back here.
            first = select.args.get("from_")
            self._sources[id(select)] = [
                self._source(node, select, join)
                for node, join in (_joined(first.this, None, select) if first else ())
            ]
        return self._sources[id(select)]

    def outputs(self, query: exp.Query) -> list[Output] | None:
        """What a query selects, with `*` spelled out. None if that is not known."""
        select = first_select(query)
        if select is None:
            return None
        outputs: list[Output] = []
        for item in select.expressions:
            if not is_star(item):
                outputs.append(item)
                continue
            owner = item.text("table").lower()
            sources = [s for s in self.sources(select) if not owner or s.alias == owner]
            merges = not owner and any(
                s.join and (s.join.args.get("using") or s.join.method) for s in sources
            )
            adjusted = any((item.this if owner else item).args.values())  # As by `* EXCLUDE (a)`.
            if merges or adjusted or not sources or any(source.names is None for source in sources):
                return None
            outputs += [source.field(name) for source in sources for name in source.names or ()]
        return outputs

    def resolve(self, column: exp.Column) -> Output | None:
        """The field that a name refers to, or the expression that it is an alias of."""
        if id(column) not in self._resolved:
            self._resolved[id(column)] = self._look_up(column)
        return self._resolved[id(column)]

    def field(self, node: Output) -> Field | None:
        """The field that an expression is, under any aliases and parentheses."""
        found: Output | None = node
        while isinstance(found, exp.Alias | exp.Paren | exp.Column):
            found = self.resolve(found) if isinstance(found, exp.Column) else found.this
        return found if isinstance(found, Field) else None

    def origin(self, field: Field) -> Output | None:
        """What a subquery selects as this field."""
        source = field.source
        if source.query is None or field.name.lower() not in (source.names or ()):
            return None
        outputs, position = self.outputs(source.query) or [], (source.names or ()).index(field.name.lower())
        return outputs[position] if position < len(outputs) else None

    def key(self, node: exp.Expr, query: exp.Query) -> Output:
        """A term of ORDER BY or GROUP BY, where a number stands for that column of the result."""
        position = self.position(node, query)
        outputs = [] if position is None else self.outputs(query) or []
        return outputs[position] if position is not None and position < len(outputs) else node

    def position(self, node: exp.Expr, query: exp.Query) -> int | None:
        """The column of the result that a term means, if it is a number or follows a set operation."""
        if isinstance(node, exp.Literal) and node.is_int and int(node.name) > 0:
            return int(node.name) - 1
        if not isinstance(query, exp.Select):
            for position, output in enumerate(self.outputs(query) or ()):
                bare = output.unalias() if isinstance(output, exp.Expr) else output
                named = isinstance(node, exp.Column) and node.name.lower() in map(_name, (output, bare))
                if named or bare == node:
                    return position
        return None

    def _look_up(self, column: exp.Column) -> Output | None:
        name, owner = column.name.lower(), column.table.lower()
        for select, clause in _enclosing(column):
            aliased = None
            if not owner and clause in ("where", "group", "having", "qualify", "order"):
                aliases = (item for item in select.expressions if isinstance(item, exp.Alias))
                aliased = next((item.this for item in aliases if item.alias.lower() == name), None)
            if aliased and clause == "order" and isinstance(column.parent, exp.Ordered):
                return aliased  # type: ignore[no-any-return]
            sources = [source for source in self.sources(select) if not owner or source.alias == owner]
            holders = [source for source in sources if name in (source.names or ())]
            if aliased and not holders:
                return aliased  # type: ignore[no-any-return]
            for source in holders or [source for source in sources if owner or source.names is None]:
                return source.field(column.name)
        return None

    def _source(self, node: exp.Expr, select: exp.Select, join: exp.Join | None) -> Source:
        source = Source(node, select, join)
        if isinstance(node, exp.Table):
            source.definition = _definition(node)
            source.table = None if source.definition else self.schema.table(node.name)
        if source.definition or isinstance(node, exp.Subquery):
            source.query = (source.definition or node).this
        names = node.alias_column_names or (source.definition and source.definition.alias_column_names)
        if names:
            source.names = tuple(name.lower() for name in names)
        elif source.table:
            source.names = tuple(column.name.lower() for column in source.table.columns)
        elif source.query and (outputs := self.outputs(source.query)):
            source.names = tuple(map(_name, outputs))
        return source


def first_select(query: exp.Expr) -> exp.Select | None:
    """The SELECT that names the columns of a query."""
    while isinstance(query, exp.Subquery | exp.SetOperation):
        query = query.this
    return query if isinstance(query, exp.Select) else None


def without_parentheses(node: exp.Expr) -> exp.Expr:
    while isinstance(node, exp.Paren) or (isinstance(node, exp.Subquery) and node.is_wrapper):
        node = node.this
    return node


def operands(node: exp.Expr | None, connective: type[exp.Expr] = exp.And) -> list[exp.Expr]:
    """The operands of a chain such as `a AND (b AND c)`, however long."""
    found, waiting = [], [node] if node else []
    while waiting:
        item = without_parentheses(waiting.pop())
        if isinstance(item, connective):
            waiting += [item.expression, item.this]
        elif not (connective is exp.And and isinstance(item, exp.Boolean) and item.this):
            found.append(item)
    return found


def is_star(item: exp.Expr) -> bool:
    return isinstance(item.this if isinstance(item, exp.Column) else item, exp.Star)


def _name(output: Output) -> str:
    if isinstance(output, Field):
        return output.name.lower()
    return (
        output.alias_or_name.lower() if isinstance(output, exp.Alias | exp.Column) else output.sql().lower()
    )


def _joined(
    node: exp.Expr, join: exp.Join | None, holder: exp.Expr
) -> Iterator[tuple[exp.Expr, exp.Join | None]]:
    """A source, then those that `holder` joins to it. Joins in parentheses hang on their first table."""
    if isinstance(node, exp.Subquery) and not node.alias and first_select(node) is None:
        yield from _joined(node.this, join, node.this)
    else:
        yield node, join
    for later in holder.args.get("joins") or ():
        yield from _joined(later.this, later, later.this)


def _enclosing(column: exp.Column) -> Iterator[tuple[exp.Select, str | None]]:
    """Each SELECT whose sources the column can see, from the inside out, with the clause that it is in."""
    node: exp.Expr = column
    hidden = False
    while (parent := node.parent) is not None:
        if isinstance(node, exp.Subquery) and isinstance(parent, exp.From | exp.Join):
            hidden = node.arg_key == "this" and first_select(node) is not None
        if isinstance(parent, exp.Select):
            if not hidden and node.arg_key != "with_":
                yield parent, node.arg_key
            hidden = False
        node = parent


def _definition(table: exp.Table) -> exp.CTE | None:
    node = None if table.db else table.parent
    while node is not None:
        for definition in node.ctes if isinstance(node, exp.Query) else ():
            if definition.alias.lower() == table.name.lower():
                return definition
        node = node.parent
    return None
