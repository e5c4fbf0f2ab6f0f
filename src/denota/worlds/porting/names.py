"""Binds names as SQLite does, and respells them so that a stricter engine binds them the same way.

SQLite ignores the case of a name even in quotes, and lets any clause use an alias from the SELECT list.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from sqlglot import exp

from denota.worlds.porting.target import Kind, column_kind, typed
from denota.worlds.schema import Table


@dataclass(frozen=True)
class Field:
    name: str
    kind: Kind
    declared_type: str = ""


@dataclass(frozen=True)
class Source:
    """A table or subquery in FROM, under the name that the query knows it by."""

    alias: str
    fields: Sequence[Field]
    primary_key: Sequence[str] = ()

    @classmethod
    def of_table(cls, alias: str, table: Table) -> "Source":
        fields = [Field(c.name, column_kind(c), c.declared_type) for c in table.columns]
        return cls(alias, fields, [column.name for column in table.columns if column.primary])

    def find(self, name: str) -> Field | None:
        alike = [each for each in self.fields if each.name.lower() == name.lower()]
        return next((each for each in alike if each.name == name), alike[0] if alike else None)


@dataclass
class Scope:
    outer: "Scope | None" = None
    sources: list[Source] = field(default_factory=list)
    named_queries: dict[str, Source] = field(default_factory=dict)  # From WITH, by lower-case name.
    aliases: dict[str, exp.Expr] = field(default_factory=dict)  # From the SELECT list, likewise.

    def named_query(self, name: str) -> Source | None:
        return self.named_queries.get(name.lower()) or (self.outer.named_query(name) if self.outer else None)

    def name_query(self, named: exp.CTE, fields: Sequence[Field]) -> None:
        renamed = [Field(name, f.kind) for name, f in zip(named.alias_column_names, fields, strict=False)]
        self.named_queries[named.alias.lower()] = Source(named.alias, renamed or fields)

    def find(self, column: exp.Column) -> tuple[Source, Field] | None:
        """The first of this scope's own sources that has the column."""
        named = (s for s in self.sources if column.table.lower() in ("", s.alias.lower()))
        return next(((s, found) for s in named if (found := s.find(column.name))), None)

    def reference(self, source: Source, found: Field, from_inside: bool = False) -> exp.Expr:
        """One column is always spelled one way, so that equal expressions are equal trees."""
        needs_table = from_inside or len(self.sources) > 1 or found.name.lower() in self.aliases
        column = exp.column(found.name, source.alias if needs_table else None, quoted=True)
        column.meta.update(declared_type=found.declared_type, is_outer=from_inside, source=source.alias)
        return typed(column, found.kind)


def own_nodes(root: exp.Expr) -> Iterator[exp.Expr]:
    """The nodes of an expression, short of its subqueries."""
    return (node for node in root.walk(prune=lambda node: isinstance(node, exp.Query)))


def bind_names(select: exp.Select, scope: Scope) -> None:
    """Respell each column of one SELECT, and replace aliases and positions with what they stand for."""
    scope.aliases = {item.alias.lower(): item for item in reversed(select.selects) if item.alias}
    for item in list(select.selects):
        _bind_columns(item, scope, with_aliases=False)
    for term in _terms(select):
        if (named := _item_named_by(term, select, scope)) is not None:
            value = named.unalias()
            constant = value.is_number or value.is_string  # It would be read as a position.
            term.replace(exp.Literal.number((named.index or 0) + 1) if constant else value.copy())
    conditions = [join.args.get("on") for join in select.args.get("joins") or ()]
    for clause in [*conditions, *map(select.args.get, ("where", "group", "having", "order"))]:
        if clause is not None:
            _bind_columns(clause, scope, with_aliases=True)


def _terms(select: exp.Select) -> list[exp.Expr]:
    group, order = select.args.get("group"), select.args.get("order")
    return [
        *(group.expressions if group else ()),
        *(term.this for term in (order.expressions if order else ())),
    ]


def _item_named_by(term: exp.Expr, select: exp.Select, scope: Scope) -> exp.Expr | None:
    if term.is_int and not any(item.is_star for item in select.selects):
        return select.selects[term.to_py() - 1] if 0 < term.to_py() <= len(select.selects) else None
    if isinstance(term, exp.Column) and not term.table and isinstance(term.parent, exp.Ordered):
        return scope.aliases.get(term.name.lower())  # Only here does an alias come before a column.
    return None


def _bind_columns(root: exp.Expr, scope: Scope, with_aliases: bool) -> None:
    for column in [
        node for node in own_nodes(root) if isinstance(node, exp.Column) and "source" not in node.meta
    ]:
        if column.is_star:
            aliases = (
                source.alias for source in scope.sources if source.alias.lower() == column.table.lower()
            )
            column.set("table", exp.to_identifier(next(aliases, column.table)))
        elif found := scope.find(column):
            column.replace(scope.reference(*found))
        elif with_aliases and not column.table and (item := scope.aliases.get(column.name.lower())):
            value = item.this.copy()
            needs_brackets = isinstance(value, exp.Binary | exp.Predicate | exp.Unary)
            column.replace(exp.paren(value) if needs_brackets and column.arg_key != "expressions" else value)
        else:
            outer = scope.outer
            while outer and not (found := outer.find(column)):
                outer = outer.outer
            if outer and found:
                column.replace(outer.reference(*found, from_inside=True))
