"""Whole queries and their clauses, as trees of productions."""

from functools import partial
from typing import Any

from sqlglot import exp

from denota.core.grammar import Node
from denota.languages.sql.derive.expressions import Expressions
from denota.languages.sql.derive.nodes import conjuncts, link, unsupported
from denota.languages.sql.derive.sources import Sources
from denota.languages.sql.derive.spans import Spans
from denota.languages.sql.joins import Plan, SchemaGraph
from denota.languages.sql.trees import mentioned_copies
from denota.languages.sql.values import Values
from denota.linking.numbers import read_number

_SET_OPERATIONS = {exp.Union: "union", exp.Intersect: "intersect", exp.Except: "except"}
_SELECT_PARTS = {
    "expressions",
    "distinct",
    "from_",
    "joins",
    "where",
    "group",
    "having",
    "order",
    "limit",
    "offset",
}


def derive_query(query: exp.Expr, graph: SchemaGraph, values: Values) -> Node:
    return _derive(query, Spans(graph, values))


def _derive(query: Any, spans: Spans) -> Node:
    query = query.unnest()
    parts = {part for part, value in query.args.items() if value}
    if type(query) in _SET_OPERATIONS:
        if "distinct" not in parts or parts & {"order", "limit", "with_"}:
            raise unsupported(query)
        return Node(
            _SET_OPERATIONS[type(query)], tuple(_derive(arm, spans) for arm in (query.left, query.right))
        )
    if not isinstance(query, exp.Select) or parts - _SELECT_PARTS:
        raise unsupported(query)
    if "from_" not in parts:
        first, *more = (item.unalias() for item in query.expressions)
        if more or not isinstance(first, exp.Sub) or not isinstance(first.left, exp.Subquery):
            raise unsupported(query)
        return Node("subtract_results", (_derive(first.left, spans), _derive(first.right, spans)))
    source = query.args["from_"].this
    if not isinstance(source, exp.Subquery):
        return _Select(query, spans).derive()
    if parts == {"expressions", "from_"} and [item.sql() for item in query.expressions] == ["COUNT(*)"]:
        return Node("count_results", (_derive(source.this, spans),))
    inner, window = _best_of_each(query, source.this)
    return _Select(inner, spans).derive(window.args["partition_by"])


def _best_of_each(outer: exp.Select, inner: Any) -> tuple[exp.Select, exp.Window]:
    """A filter on a rank, as the inner query with that order and limit, and the window that ranks."""
    items = {item.alias_or_name: item.unalias() for item in inner.expressions}
    test = where.this if (where := outer.args.get("where")) else None
    window = items.get(test.this.name) if isinstance(test, exp.LTE | exp.EQ) else None
    shown = [items.get(item.unalias().name) for item in outer.expressions]
    if outer.is_star:
        shown = [item.unalias() for item in inner.expressions if item.unalias() is not window]
    if not (test and isinstance(window, exp.Window) and isinstance(window.this, exp.Rank) and all(shown)):
        raise unsupported(outer)
    if (isinstance(test, exp.EQ) and test.expression.name != "1") or not window.args.get("order"):
        raise unsupported(test)
    plain = inner.select(*(item.copy() for item in shown), append=False).limit(test.expression.copy())  # type: ignore[union-attr]
    plain.set("order", window.args["order"].copy())
    return plain, window


class _Select:
    def __init__(self, query: exp.Select, spans: Spans) -> None:
        self.query, self.spans, self.sources = query, spans, Sources(query, spans.graph)
        self.expressions = Expressions(self.sources, spans, partial(_derive, spans=spans))

    def derive(self, within: Any = ()) -> Node:
        first, *more = map(self.expressions.expression, self.query.expressions)
        items = link([Node("item", (item,)) for item in more], Node("end_items"))
        clauses = link(
            [*self._clauses(), *(Node("within", (self._key(key),)) for key in within)], self._ending()
        )
        named = (
            copy for part in (first, items, clauses) for copy in mentioned_copies(part, self.spans.graph)
        )
        source = self.sources.derive(Plan(tuple(dict.fromkeys(named))))
        name = "select_distinct" if self.query.args.get("distinct") else "select"
        return Node(name, (first, items, clauses, source))

    def _clauses(self) -> list[Node]:
        parts, expressions = self.query.args, self.expressions
        links = [Node("where", (test,)) for test in expressions.conditions(self.sources.filters)]
        if parts.get("group"):
            links += [Node("group", (self._key(key),)) for key in parts["group"].expressions]
        if parts.get("having"):
            links += [
                Node("having", (test,)) for test in expressions.conditions(conjuncts(parts["having"].this))
            ]
        for key in parts["order"].expressions if parts.get("order") else ():
            direction = Node("descending" if key.args.get("desc") else "ascending")
            links.append(Node("order", (expressions.expression(key.this), direction)))
        return links

    def _ending(self) -> Node:
        limit, offset = self.query.args.get("limit"), self.query.args.get("offset")
        if not limit:
            return Node("end_clauses")
        name, count = "limit", read_number(limit.expression.name)
        if offset:
            if count != 1:
                raise unsupported(offset)
            name, count = "nth", (read_number(offset.expression.name) or 0) + 1
        spans = [span for span, number in self.spans.values.count_spans.items() if number == count]
        return Node("limit_one") if count == 1 else Node(name, self.spans.take(spans, count))

    def _key(self, key: exp.Expr) -> Node | int:
        return (
            self.sources.group_key(key) if isinstance(key, exp.Column) else self.expressions.expression(key)
        )
