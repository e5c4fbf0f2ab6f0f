"""The expressions and conditions of one SELECT, as trees of productions."""

import math
from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

from sqlglot import exp

from denota.core.errors import ProgramError
from denota.core.grammar import Node
from denota.languages.sql.derive import idioms
from denota.languages.sql.derive.dates import derive_date_test
from denota.languages.sql.derive.nodes import link, unsupported
from denota.languages.sql.derive.sources import Sources
from denota.languages.sql.derive.spans import Spans, comparable
from denota.languages.sql.productions import CONSTANTS, FACTORS
from denota.languages.sql.trees import stored_column
from denota.linking.units import factor

_FUNCTIONS = {exp.Sum: "sum", exp.Avg: "average", exp.Min: "minimum", exp.Max: "maximum", exp.Count: "count"}
_ARITHMETIC = {exp.Add: "add", exp.Sub: "subtract", exp.Mul: "multiply", exp.Div: "divide"}
_COMPARISONS = {
    exp.EQ: "equals",
    exp.NEQ: "differs",
    exp.LT: "below",
    exp.LTE: "at_most",
    exp.GT: "above",
    exp.GTE: "at_least",
}
_UNARY = {exp.Abs: "absolute", exp.Length: "length"}


class Expressions:
    def __init__(self, sources: Sources, spans: Spans, subquery: Callable[[exp.Expr], Node]) -> None:
        self._sources, self._spans, self._subquery, self._values = sources, spans, subquery, spans.values

    def expression(self, node: Any) -> Node | int:
        node, sources = idioms.bare(node), self._sources
        if isinstance(node, exp.Star) or (isinstance(node, exp.Column) and node.is_star):
            return Node("all_columns", (sources.first_table(),))
        if isinstance(node, exp.Column):
            named = [item for item in sources.query.expressions if item.alias and item.alias == node.sql()]
            is_alias = named and node.find_ancestor(exp.Alias) not in named
            return self.expression(named[0]) if is_alias else sources.column(sources.find(node))
        if found := self._date(node) or self._share(node) or self._conversion(node):
            return found
        if only := idioms.conditional(node):
            return Node("only", (self.expression(only[0]), self.condition(only[1])))
        if isinstance(node, exp.Count) and (node.this is None or node.this.is_star):
            return sources.count()
        if isinstance(node, exp.Count) and isinstance(node.this, exp.Distinct):
            return Node("count_distinct", (self.expression(node.this.expressions[0]),))
        if name := (_FUNCTIONS | _UNARY).get(type(node)):
            return Node(name, (self.expression(node.this),))
        if type(node) in _ARITHMETIC:
            return Node(_ARITHMETIC[type(node)], (self.expression(node.left), self.expression(node.right)))
        if isinstance(node, exp.Round):
            digits = node.args.get("decimals") or exp.Literal.number(0)
            return Node("rounded", (self.expression(node.this), self._number(digits, CONSTANTS)))
        if isinstance(node, exp.Subquery):
            return Node("result", (self._subquery(node),))
        return self._number(node, FACTORS)

    def conditions(self, parts: Sequence[exp.Expr]) -> list[Node]:
        """Of conjuncts. Two that bound one date become one test."""
        derived, rest = [], list(parts)
        while rest:
            node = rest.pop(0)
            partner = next((other for other in rest if _bounds_the_same(node, other)), None)
            test = partner and self._date_test([node, partner])
            if partner and test:
                rest.remove(partner)
            derived.append(test or self.condition(node))
        return derived

    def condition(self, node: Any) -> Node:
        node = node.unnest()
        if test := self._date_test([node]):
            return test
        if isinstance(node, exp.Or | exp.And):
            parts = list(node.flatten())
            *firsts, last = (
                self.conditions(parts) if isinstance(node, exp.And) else map(self.condition, parts)
            )
            return link(
                [Node("either" if isinstance(node, exp.Or) else "both", (part,)) for part in firsts], last
            )
        negated = isinstance(node, exp.Not)
        node = node.this.unnest() if negated else node
        negated ^= bool(node.args.get("negate"))
        if not isinstance(node, exp.Predicate) or isinstance(node, exp.Exists):
            raise unsupported(node)
        if isinstance(node, exp.In) and node.expressions:
            tests = (node.this.neq(item) if negated else node.this.eq(item) for item in node.expressions)
            return self.condition(exp.and_(*tests) if negated else exp.or_(*tests))
        subject = self.expression(node.this)
        return Node("test", (subject, self._predicate(node, stored_column(subject), negated)))

    def _predicate(self, node: Any, column: int | None, negated: bool) -> Node:
        if isinstance(node, exp.Is) and isinstance(node.expression, exp.Null):
            return Node("present" if negated else "missing")
        if isinstance(node, exp.EQ | exp.NEQ) and node.expression.name.lower() == "null" and not negated:
            return Node("missing" if isinstance(node, exp.EQ) else "present")
        if isinstance(node, exp.In) and node.args.get("query"):
            return Node("not_among" if negated else "among", (self._subquery(node.args["query"]),))
        if isinstance(node, exp.Like):
            pattern = node.expression.name
            if "%" not in pattern:
                return Node(
                    "differs" if negated else "equals", (self._value(node.expression, column, False),)
                )
            name = (
                "contains"
                if pattern[0] == pattern[-1]
                else "ends_with"
                if pattern[0] == "%"
                else "starts_with"
            )
            if negated and name != "contains":
                raise unsupported(node)
            wanted = pattern.strip("% ")
            return Node(
                "lacks" if negated else name, self._spans.take(self._spans.of_fragment(wanted), wanted)
            )
        if isinstance(node, exp.Between) and not negated:
            return Node(
                "between", tuple(self._value(node.args[end], column, True) for end in ("low", "high"))
            )
        if type(node) in _COMPARISONS and not negated:
            ordered = not isinstance(node, exp.EQ | exp.NEQ)
            return Node(_COMPARISONS[type(node)], (self._value(node.expression, column, ordered),))
        raise unsupported(node)

    def _value(self, node: Any, column: int | None, ordered: bool) -> Node | int:
        if isinstance(node, exp.Subquery):
            return self._group_average(node.unnest(), column) or Node("result", (self._subquery(node),))
        if isinstance(node, exp.Column):
            return self._sources.column(self._sources.find(node))
        if not isinstance(node, exp.Literal | exp.Neg | exp.Boolean):
            raise unsupported(node)
        wanted = comparable(node.to_py())
        spans = self._spans.of_value(wanted, column, ordered)
        flags = [name for name, cell in self._values.flags(column).items() if comparable(cell) == wanted]
        if flags and not ordered and not (spans and isinstance(wanted, float)):
            return Node(flags[0])
        constants = [name for name, number in CONSTANTS.items() if number == wanted]
        return (
            Node(constants[0]) if constants and not spans else Node("copy", self._spans.take(spans, wanted))
        )

    def _number(self, node: Any, unsaid: dict[str, int]) -> Node:
        if (wanted := idioms.constant(node)) is None:
            raise unsupported(node)
        spans = [span for span, number in self._values.number_spans.items() if number == wanted and number]
        names = [name for name, number in unsaid.items() if number == wanted]
        is_said = spans and (not names or wanted not in (1, 100))
        return Node("number", self._spans.take(spans, wanted)) if is_said or not names else Node(names[0])

    def _group_average(self, query: Any, column: int | None) -> Node | None:
        """From `(SELECT AVG(p.x) FROM t AS p WHERE p.g = t.g)`."""
        where = query.args.get("where") if isinstance(query, exp.Select) else None
        if not where or not isinstance(where.this, exp.EQ) or query.args.get("joins"):
            return None
        own, sides = query.args["from_"].this.alias_or_name, (where.this.left, where.this.right)
        outer = [side for side in sides if isinstance(side, exp.Column) and side.table not in ("", own)]
        average = query.expressions[0].unalias()
        if len(outer) != 1 or sides[0].name != sides[1].name or not isinstance(average, exp.Avg):
            return None
        if column is None or average.this.name.lower() != self._spans.graph.columns[column].name.lower():
            return None
        return Node("group_average", (self._sources.find(outer[0])[1],))

    def _date(self, node: Any) -> Node | None:
        if part := idioms.date_part(node):
            return Node(part[0], (self._sources.find(part[1])[1],))
        if found := idioms.duration(node):
            return Node(found[0], tuple(map(self._moment, found[1:])))
        return None

    def _moment(self, node: Any) -> Node | int:
        if isinstance(node, exp.Column):
            return self._sources.find(node)[1]
        if node.name in ("now", date.isoformat(self._values.today)):
            return Node("today")
        raise unsupported(node)

    def _date_test(self, tests: Sequence[Any]) -> Node | None:
        subject = (
            idioms.bare(tests[0].this) if isinstance(tests[0], exp.Predicate) and tests[0].this else None
        )
        part, named = idioms.date_part(subject) or ("", subject)
        inner = named.this if isinstance(named, exp.Min | exp.Max) else named
        if not isinstance(inner, exp.Column):
            return None
        try:
            column = self._sources.find(inner)[1]
        except ProgramError:  # It may be the name of a selected item.
            return None
        predicate = (
            derive_date_test(tests, part, column, self._spans) if column in self._values.dates else None
        )
        return predicate and Node("test", (self.expression(named), predicate))

    def _share(self, node: Any) -> Node | None:
        if not (found := idioms.quotient(node)):
            return None
        top, bottom, is_percent = found
        if (only := idioms.conditional(top)) and only[0] == bottom:
            name = "percent_where" if is_percent else "fraction_where"
            return Node(name, (self.expression(bottom), self.condition(only[1])))
        if not is_percent:
            return None
        if idioms.is_total_of_groups(bottom, top, self._sources.query):
            return Node("percent_of_total", (self.expression(top),))
        if isinstance(top, exp.Sub) and idioms.bare(top.right) == bottom:
            return Node("change", (self.expression(bottom), self.expression(top.left)))
        return Node("percent", (self.expression(top), self.expression(bottom)))

    def _conversion(self, node: Any) -> Node | None:
        if not isinstance(node, exp.Mul | exp.Div) or not (number := idioms.constant(node.right)):
            return None
        if not self._values.unit_spans or node.left.find(exp.Subquery):
            return None
        wanted = number if isinstance(node, exp.Mul) else 1 / number
        stored = {
            self._values.unit(self._sources.find(column)[1]) for column in node.left.find_all(exp.Column)
        }
        for span, unit in self._values.unit_spans.items():
            if any(math.isclose(factor(one, unit) or 0, wanted) for one in stored):
                return Node("converted", (self.expression(node.left), Node("unit", span)))
        return None


def _bounds_the_same(one: exp.Expr, other: exp.Expr) -> bool:
    return isinstance(one, exp.GTE) and isinstance(other, exp.LT | exp.LTE) and one.this == other.this
