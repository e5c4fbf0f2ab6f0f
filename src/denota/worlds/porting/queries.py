"""Walks a query from its FROM clauses outwards, so that each column's kind is known before it is used."""

import re

from sqlglot import exp, parse_one
from sqlglot.errors import SqlglotError

from denota.core.errors import LimitError, ProgramError
from denota.worlds.porting.expressions import branches, convert, port_expression, unify
from denota.worlds.porting.grouping import Pick, port_pick, regroup_distinct, standardize_grouping
from denota.worlds.porting.names import Field, Scope, Source, bind_names
from denota.worlds.porting.shorthands import expand_shorthands
from denota.worlds.porting.target import Kind, Target, kind_of, typed
from denota.worlds.schema import Schema

_LONGEST_NAME = 63  # In bytes. PostgreSQL cuts a longer one.


def port_query(query: exp.Query, schema: Schema, target: Target) -> str:
    """Text for the target that gives the rows that `query` gives on SQLite. `query` is not changed.

    >>> halves = parse_one("SELECT 7 / 2 AS whole, 7 / 2.0 AS exact", "sqlite")
    >>> print(port_query(halves, Schema(()), Target("mysql")))
    SELECT (7 DIV 2) AS `whole`, (CAST(7 AS DOUBLE) / 2.0) AS `exact`
    """
    try:
        # Trees that are built differently but are written alike mean the same, so start from the text.
        tree = parse_one(query.sql("sqlite", identify=True, comments=False), "sqlite")
        expand_shorthands(tree)
        _Porter(schema, target).query(tree, Scope(), is_outermost=True)
        return tree.sql(target.dialect, identify=True, copy=False)
    except SqlglotError as error:
        raise ProgramError(f"The query cannot be written for {target.dialect}.") from error
    except RecursionError:
        raise LimitError("The query is nested too deeply.") from None


class _Porter:
    def __init__(self, schema: Schema, target: Target) -> None:
        self._schema, self._target = schema, target
        self._unnamed = 0

    def query(self, query: exp.Expr, outer: Scope, is_outermost: bool = False) -> list[Field]:
        """Port a query in place, and give its columns."""
        scope = Scope(outer)
        for named in query.args["with_"].expressions if query.args.get("with_") else ():
            if query.args["with_"].recursive:  # Its first branch tells the later ones what its columns are.
                scope.name_query(named, self.query(branches(named.this)[0].copy(), scope))
            scope.name_query(named, self.query(named.this, scope))
        if isinstance(query, exp.Subquery):
            return self.query(query.this, scope, is_outermost)
        if isinstance(query, exp.SetOperation):
            return self._set_operation(query, scope, is_outermost)
        return self._select(query, scope, is_outermost) if isinstance(query, exp.Select) else []

    def _set_operation(self, query: exp.SetOperation, scope: Scope, is_outermost: bool) -> list[Field]:
        selects = branches(query)
        for term in query.args["order"].expressions if query.args.get("order") else ():
            if (position := _position(term.this, selects)) is not None:
                term.set("this", exp.Literal.number(position))
        fields = self.query(query.this, scope, is_outermost)
        self.query(query.expression, scope)
        columns = zip(*([item.unalias() for item in select.selects] for select in selects), strict=False)
        kinds = [unify(values, self._target) for values in columns]
        if isinstance(query, exp.Intersect) and isinstance(query.this, exp.Union | exp.Except):
            query.set("this", exp.Subquery(this=query.this))  # SQLite goes from left to right.
        return [Field(field.name, kind) for field, kind in zip(fields, kinds, strict=False)]

    def _select(self, select: exp.Select, scope: Scope, is_outermost: bool) -> list[Field]:
        self._bind(select, scope)
        labels = [_label(item) if is_outermost else "" for item in select.selects]
        if regroup_distinct(select):
            self._bind(select, scope)
        standardize_grouping(select, scope, self._target)
        for clause in [*select.selects, *map(select.args.get, ("where", "group", "having", "order"))]:
            if clause is not None:
                self._expression(clause, scope)
        for join in _joins(select):
            if condition := join.args.get("on"):
                convert([self._expression(condition, scope)], self._target.as_condition)
        self._compare_text_exactly(select)
        for item, label in zip(list(select.selects), labels, strict=True):
            if label:
                item.replace(exp.alias_(item, label))
        return [field for item in select.selects for field in _fields(item, scope)]

    def _bind(self, select: exp.Select, scope: Scope) -> None:
        joins = _joins(select)
        scope.sources = [self._source(c.this, scope) for c in (select.args.get("from_"), *joins) if c]
        merges_columns = any(join.args.get("using") or join.method for join in joins)
        if (_compares_rows(select) or select.args.get("group")) and not merges_columns:
            _expand_stars(select, scope)
        bind_names(select, scope)
        for name in [name for join in joins for name in join.args.get("using") or ()]:
            if found := scope.find(exp.column(name.name)):
                name.replace(exp.to_identifier(found[1].name))

    def _compare_text_exactly(self, select: exp.Select) -> None:
        """MySQL takes 'a' and 'A' for one group. PostgreSQL sorts distinct rows only as it selected them."""
        is_mysql = self._target.dialect == "mysql"
        whole: exp.Expr = select
        while isinstance(whole.parent, exp.SetOperation):
            whole = whole.parent
        if _compares_rows(select) and (is_mysql or whole.args.get("order")):
            convert([item.unalias() for item in select.selects], self._target.exact)
        if is_mysql and (group := select.args.get("group")):
            convert(group.expressions, self._target.exact)

    def _source(self, node: exp.Expr, scope: Scope) -> Source:
        if isinstance(node, exp.Subquery):
            if not node.alias:
                node.set("alias", self._fresh_alias())
            siblings_hidden = Scope(scope.outer, named_queries=scope.named_queries)
            return Source(node.alias, self.query(node.this, siblings_hidden))
        if named := scope.named_query(node.name):
            node.set("this", exp.to_identifier(named.alias))
            return Source(node.alias or named.alias, named.fields)
        table = self._schema.table(f"{node.text('db')}.{node.name}".removeprefix("."))
        if table is None:
            return Source(node.alias_or_name, [])
        if table.namespace:
            node.set("alias", exp.TableAlias(this=exp.to_identifier(node.alias_or_name)))
            node.set("db", exp.to_identifier(table.namespace))
        node.set("this", exp.to_identifier(table.name.removeprefix(f"{table.namespace}.")))
        return Source.of_table(node.alias_or_name, table)

    def _expression(self, node: exp.Expr, scope: Scope) -> exp.Expr:
        """Port an expression in place, from its leaves up."""
        if isinstance(node, exp.Query):
            return self._subquery(node, scope)
        if isinstance(node, exp.Column):
            return convert([node], self._stored_value)[0]
        for child in list(node.iter_expressions()):
            self._expression(child, scope)
        ported = (
            port_pick(node, self._target) if isinstance(node, Pick) else port_expression(node, self._target)
        )
        return node.replace(ported)

    def _stored_value(self, column: exp.Expr) -> exp.Expr:
        """Two types need help: 0.1 in single precision is not 0.1, and an enum refuses unknown labels."""
        declared, target = column.meta.get("declared_type", "").lower(), self._target
        if re.match(r"(enum|citext)\b", declared):
            return target.spell("text", Kind.TEXT, column)
        if re.match(r"(real|float4?)\b", declared):
            return target.spell("real", Kind.REAL, target.spell("text", Kind.TEXT, column))
        return column

    def _subquery(self, node: exp.Query, scope: Scope) -> exp.Expr:
        fields = self.query(node, scope)
        query = node.unnest()
        if isinstance(node.parent, exp.In) and node.arg_key == "query":
            if self._target.dialect == "mysql" and query.args.get("limit"):  # It allows that only in FROM.
                only = branches(query)[0].selects[0]
                only.replace(exp.alias_(only.unalias().copy(), "value"))
                value = typed(exp.column("value"), fields[0].kind)
                node.set(
                    "this",
                    exp.select(value, copy=False).from_(exp.Subquery(this=query, alias=self._fresh_alias())),
                )
        elif not isinstance(node.parent, exp.Exists) and not _gives_one_row(query):
            query.set("limit", exp.Limit(expression=exp.Literal.number(1)))  # SQLite takes the first.
        return typed(node, fields[0].kind if fields else Kind.OTHER)

    def _fresh_alias(self) -> exp.TableAlias:
        self._unnamed += 1
        return exp.TableAlias(this=exp.to_identifier(f"subquery_{self._unnamed}"))


def _joins(select: exp.Select) -> list[exp.Join]:
    return select.args.get("joins") or []


def _compares_rows(select: exp.Select) -> bool:
    return bool(select.args.get("distinct")) or isinstance(select.parent, exp.SetOperation)


def _expand_stars(select: exp.Select, scope: Scope) -> None:
    items: list[exp.Expr] = []
    for item in select.selects:
        sources = _starred(item, scope)
        if sources and all(source.fields for source in sources):
            items += [exp.column(field.name, source.alias) for source in sources for field in source.fields]
        else:
            items.append(item)
    select.set("expressions", items)


def _starred(item: exp.Expr, scope: Scope) -> list[Source]:
    is_star = isinstance(item, exp.Star | exp.Column) and item.is_star
    return [s for s in scope.sources if is_star and item.text("table").lower() in ("", s.alias.lower())]


def _fields(item: exp.Expr, scope: Scope) -> list[Field]:
    starred = [field for source in _starred(item, scope) for field in source.fields]
    return starred or [Field(item.output_name, kind_of(item.unalias()))]


def _label(item: exp.Expr) -> str:
    """A header for a computed column. An engine's own would be `?column?`, or all of the ported text."""
    if isinstance(item, exp.Alias | exp.Column | exp.Star):
        return ""
    text = re.sub(r'"((?:[^"]|"")*)"', r"\1", item.sql("sqlite"))
    return re.sub("[\U00010000-\U0010ffff]", "?", text).encode()[:_LONGEST_NAME].decode(errors="ignore")


def _position(term: exp.Expr, selects: list[exp.Select]) -> int | None:
    for select in selects:
        for position, item in enumerate(select.selects, 1):
            named = isinstance(term, exp.Column) and term.name.lower() == item.output_name.lower()
            if not term.is_int and (named or term == item.unalias()):
                return position
    return None


def _gives_one_row(query: exp.Expr) -> bool:
    if limit := query.args.get("limit"):
        return limit.expression.name in ("0", "1")
    is_whole = isinstance(query, exp.Select) and not query.args.get("group")
    return is_whole and isinstance(query.expressions[0].unalias(), exp.AggFunc)
