"""From a query that a person wrote to the tree of productions that says it: the inverse of `build`."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from sqlglot import exp

from denota.core.errors import ProgramError
from denota.core.grammar import Node
from denota.languages.sql.joins import Copy, Plan, SchemaGraph
from denota.languages.sql.productions import CONSTANTS
from denota.languages.sql.scope import MAX_SPAN_WORDS, match_columns
from denota.languages.sql.trees import mentioned_copies, stored_column
from denota.languages.sql.values import Values
from denota.linking.numbers import read_number
from denota.linking.words import fold, stem

_SET_OPERATIONS = {exp.Union: "union", exp.Intersect: "intersect", exp.Except: "except"}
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
_SELECT_PARTS = {"expressions", "distinct", "from_", "joins", "where", "group", "having", "order", "limit"}

End = tuple[str, int]  # An alias and one of its columns.


def derive_query(query: exp.Expr, graph: SchemaGraph, values: Values) -> Node:
    return _derive(query, graph, values, taken=set())


def _derive(query: Any, graph: SchemaGraph, values: Values, taken: set[tuple[int, int]]) -> Node:
    query = query.unnest()
    if type(query) in _SET_OPERATIONS:
        if not query.args.get("distinct") or any(
            query.args.get(part) for part in ("order", "limit", "with_")
        ):
            raise _unsupported(query)
        arms = (_derive(arm, graph, values, taken) for arm in (query.left, query.right))
        return Node(_SET_OPERATIONS[type(query)], tuple(arms))
    parts = {part for part, value in query.args.items() if value}
    if not isinstance(query, exp.Select) or "from_" not in parts or parts - _SELECT_PARTS:
        raise _unsupported(query)
    source = query.args["from_"].this
    if isinstance(source, exp.Subquery):
        if parts != {"expressions", "from_"} or [item.sql() for item in query.expressions] != ["COUNT(*)"]:
            raise _unsupported(query)
        return Node("count_results", (_derive(source.this, graph, values, taken),))
    return _Select(query, graph, values, taken).derive()


class _Select:
    def __init__(
        self, query: exp.Select, graph: SchemaGraph, values: Values, taken: set[tuple[int, int]]
    ) -> None:
        self.query, self.graph, self.values, self.taken = query, graph, values, taken
        joins = query.args.get("joins") or []
        self.tables: dict[str, int] = {}
        for clause in (query.args["from_"], *joins):
            table = graph.schema.table(clause.this.name) if isinstance(clause.this, exp.Table) else None
            if table is None or clause.args.get("side") or clause.args.get("using"):
                raise _unsupported(clause)
            self.tables[clause.this.alias_or_name.lower()] = graph.numbers[table.name, None]
        self.copies: dict[str, Copy] = {}
        self.equalities: list[tuple[End, End]] = []
        self.filters: list[exp.Expr] = []
        where = query.args.get("where")
        for condition in (*(join.args.get("on") for join in joins), where and where.this):
            for part in _conjuncts(condition):
                self._sort_condition(part)

    def derive(self) -> Node:
        first, *more = (self._expression(item) for item in self.query.expressions)
        items = _link([Node("item", (item,)) for item in more], Node("end_items"))
        clauses = self._clauses()
        named = (copy for part in (first, items, clauses) for copy in mentioned_copies(part, self.graph))
        source = self._source(Plan(tuple(dict.fromkeys(named))))
        return Node(
            "select_distinct" if self.query.args.get("distinct") else "select",
            (first, items, clauses, source),
        )

    def _sort_condition(self, condition: exp.Expr) -> None:
        sides = [condition.args.get("this"), condition.args.get("expression")]
        if isinstance(condition, exp.EQ) and all(isinstance(side, exp.Column) for side in sides):
            left, right = map(self._find, sides)
            if right[0] not in self._joined_to(left[0]) or self._completes_key(left, right):
                self.equalities.append((left, right))
                return
        if condition != exp.true():
            self.filters.append(condition)

    def _joined_to(self, alias: str) -> set[str]:
        reached = {alias}
        for _ in self.equalities:
            reached |= {
                end[0] for pair in self.equalities if {pair[0][0], pair[1][0]} & reached for end in pair
            }
        return reached

    def _completes_key(self, left: End, right: End) -> bool:
        wide = [key for key in self.graph.keys if len(key.columns) > 1]
        return any({left[1], right[1]} <= {*key.columns, *key.target_columns} for key in wide)

    def _find(self, column: Any) -> End:
        for alias, table in self.tables.items():
            found = self.graph.tables[table].column(column.name)
            if found and column.table.lower() in ("", alias):
                return alias, self.graph.numbers[found.table, found.name]
        raise ProgramError(f"The column {column.sql()} is not in the tables of its own SELECT.")

    def _copy(self, alias: str) -> Copy:
        if alias not in self.copies:
            table = self.tables[alias]
            self.copies[alias] = Copy(table, sum(copy.table == table for copy in self.copies.values()))
        return self.copies[alias]

    def _column(self, end: End) -> Node | int:
        return Node("other", (end[1],)) if self._copy(end[0]).number else end[1]

    def _expression(self, node: Any) -> Node | int:
        node = node.unalias().unnest()
        if isinstance(node, exp.Star):
            return Node("all_columns", (self._copy(next(iter(self.tables))).table,))
        if isinstance(node, exp.Column):
            named = [item for item in self.query.expressions if item.alias and item.alias == node.sql()]
            return (
                self._expression(named[0])
                if named and node.parent not in named
                else self._column(self._find(node))
            )
        if isinstance(node, exp.Count) and (node.this is None or node.this.is_star):
            return Node("count_rows", (self._counted_table(),))
        if isinstance(node, exp.Count) and isinstance(node.this, exp.Distinct):
            return Node("count_distinct", (self._expression(node.this.expressions[0]),))
        if type(node) in _FUNCTIONS:
            return Node(_FUNCTIONS[type(node)], (self._expression(node.this),))
        if type(node) in _ARITHMETIC:
            return Node(_ARITHMETIC[type(node)], (self._expression(node.left), self._expression(node.right)))
        if isinstance(node, exp.TimeToStr) and node.text("format") == "%Y" and (day := node.find(exp.Column)):
            return Node("year", (self._find(day)[1],))
        if isinstance(node, exp.Cast | exp.Nullif):
            return self._expression(node.this)
        raise _unsupported(node)

    def _counted_table(self) -> int:
        """The table that has a row for each joined row: one that no join refers to."""
        referred = {
            end[0]
            for pair in self.equalities
            for end, other in (pair, pair[::-1])
            if self._refers(other, end)
        }
        grouping = self.query.args.get("group")
        grouped = {self._find(column)[0] for column in grouping.find_all(exp.Column)} if grouping else set()
        alias = min(self.tables, key=lambda alias: (alias in referred, alias in grouped))
        if Copy(self.tables[alias]) not in self.copies.values():
            self._copy(alias)
        return self.tables[alias]

    def _refers(self, source: End, target: End) -> bool:
        return any(key.columns == source[1:] and key.target_columns == target[1:] for key in self.graph.keys)

    def _clauses(self) -> Node:
        parts = self.query.args
        links = [Node("where", (self._condition(condition),)) for condition in self.filters]
        if parts.get("group"):
            links += [Node("group", (self._group(key),)) for key in parts["group"].expressions]
        if parts.get("having"):
            links += [Node("having", (self._condition(part),)) for part in _conjuncts(parts["having"].this)]
        for key in parts["order"].expressions if parts.get("order") else ():
            direction = Node("descending" if key.args.get("desc") else "ascending")
            links.append(Node("order", (self._expression(key.this), direction)))
        if not parts.get("limit"):
            return _link(links, Node("end_clauses"))
        count = read_number(parts["limit"].expression.name)
        spans = [span for span, number in self.values.count_spans.items() if number == count]
        return _link(links, Node("limit_one") if count == 1 else Node("limit", self._take(spans, count)))

    def _group(self, key: exp.Expr) -> Node | int:
        """Joined columns group alike, so the one that is referred to stands for both."""
        if isinstance(key, exp.Column):
            end = self._find(key)
            joined = [b for pair in self.equalities for a, b in (pair, pair[::-1]) if a == end]
            return self._column(next((other for other in joined if self._refers(end, other)), end))
        return self._expression(key)

    def _condition(self, node: Any) -> Node:
        node = node.unnest()
        if isinstance(node, exp.Or | exp.And):
            first, *rest = (self._condition(part) for part in node.flatten())
            name = "either" if isinstance(node, exp.Or) else "both"
            *firsts, last = first, *rest
            return _link([Node(name, (part,)) for part in firsts], last)
        negated = isinstance(node, exp.Not)
        node = node.this.unnest() if negated else node
        negated ^= bool(node.args.get("negate"))
        if not isinstance(node, exp.Predicate) or isinstance(node, exp.Exists):
            raise _unsupported(node)
        if isinstance(node, exp.In) and node.expressions and not negated:
            return self._condition(exp.or_(*(node.this.eq(item) for item in node.expressions)))
        subject = self._expression(node.this)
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
                raise _unsupported(node)
            wanted = fold(pattern.strip("% "))
            spans = [span for span in self._spans() if fold(self.values.text(*span)) == wanted]
            return Node("lacks" if negated else name, self._take(spans, wanted))
        if isinstance(node, exp.Between) and not negated:
            return Node(
                "between", tuple(self._value(node.args[end], column, True) for end in ("low", "high"))
            )
        if type(node) in _COMPARISONS and not negated:
            ordered = not isinstance(node, exp.EQ | exp.NEQ)
            return Node(_COMPARISONS[type(node)], (self._value(node.expression, column, ordered),))
        raise _unsupported(node)

    def _subquery(self, query: exp.Expr) -> Node:
        return _derive(query, self.graph, self.values, self.taken)

    def _value(self, node: Any, column: int | None, ordered: bool) -> Node | int:
        if isinstance(node, exp.Subquery):
            return Node("result", (self._subquery(node),))
        if isinstance(node, exp.Column):
            return self._column(self._find(node))
        if not isinstance(node, exp.Literal | exp.Neg | exp.Boolean):
            raise _unsupported(node)
        wanted = _comparable(node.to_py())
        spans = self._spans_meaning(wanted, column, ordered)
        flags = [name for name, cell in self.values.flags(column).items() if _comparable(cell) == wanted]
        if flags and not ordered and not (spans and isinstance(wanted, float)):
            return Node(flags[0])
        constants = [name for name, number in CONSTANTS.items() if number == wanted]
        return Node(constants[0]) if constants and not spans else Node("copy", self._take(spans, wanted))

    def _spans_meaning(self, wanted: str | float, column: int | None, ordered: bool) -> list[tuple[int, int]]:
        """The spans that resolve to a value, or else those that would but for the form of a word."""
        values = self.values
        if values.only_numbers(column):
            return [span for span, number in values.number_spans.items() if number == wanted]
        if same := [span for span in self._spans() if _comparable(values.text(*span)) == wanted]:
            return same
        longest = len(str(wanted).split()) + 4
        spans = sorted(
            (s for s in self._spans() if s[1] - s[0] < longest), key=lambda span: span[1] - span[0]
        )
        resolved = [
            s for s in spans if wanted in map(_comparable, values.resolve(column, *s, ordered).spellings)
        ]
        if resolved := [span for span in resolved if span[1] - span[0] == resolved[0][1] - resolved[0][0]]:
            # Of the words that an initial may stand for, none is known to be the one.
            return (
                resolved
                if len({stem(values.text(*span)) for span in resolved}) == 1
                else self._unnamed(resolved)
            )
        return [span for span in spans if stem(values.text(*span)) == stem(str(wanted))]

    def _unnamed(self, spans: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
        """Spans that name nothing in the schema come first."""
        names = {
            stem(word) for item in self.graph.numbers for name in item if name for word in name.split("_")
        }
        return [span for span in spans if stem(self.values.text(*span)) not in names][-1:]

    def _spans(self) -> Iterator[tuple[int, int]]:
        count = len(self.values.words)
        return (
            (first, last)
            for first in range(count)
            for last in range(first, min(count, first + MAX_SPAN_WORDS))
        )

    def _take(self, spans: Sequence[tuple[int, int]], wanted: object) -> tuple[int, int]:
        """The first span that no earlier value took, preferring one in quotes."""
        if not spans:
            raise ProgramError(f"The value {wanted!r} is not in the question.")
        words = self.values.words
        span = min(spans, key=lambda s: (s in self.taken, not (s[0] and words[s[0] - 1].text in "'\"“‘")))
        self.taken.add(span)
        return span

    def _source(self, plan: Plan) -> Node:
        """The fewest extra tables and explicit joins after which the keys give the query's own joins."""
        wanted = [
            frozenset((self._copy(alias), column) for alias, column in pair) for pair in self.equalities
        ]
        unnamed = [
            copy for copy in map(self._copy, self.tables) if copy not in plan.copies and not copy.number
        ]
        for matching in (False, True):
            for count in range(len(unnamed) + 1):
                for extra in combinations(unnamed, count):
                    steps = self._joins(Plan((*plan.copies, *extra)), set(wanted), matching)
                    if steps is not None:
                        return _link(
                            [*(Node("also", (copy.table,)) for copy in extra), *steps], Node("end_source")
                        )
        raise ProgramError("The grammar cannot join the tables as the query does.")

    def _joins(
        self, plan: Plan, wanted: set[frozenset[tuple[Copy, int]]], matching: bool, following: bool = False
    ) -> list[Node] | None:
        if plan.complete:
            return [] if not wanted and len(plan.copies) == len(self.tables) else None
        by_key = self.graph.next_joins(plan)
        options = [(Node("follow", (column,)), join) for column, join in by_key.items()]
        if matching and not (following and by_key):
            joined = plan.connected()
            for pair in sorted(map(sorted, wanted)):
                (inner, left), (outer, right) = pair if pair[0][0] in joined else pair[::-1]
                if inner in joined and outer in plan.copies and outer not in joined:
                    options.append(
                        (Node("match", (left, right)), match_columns(self.graph, plan, left, right))
                    )
        for step, join in options:
            pairs = zip(join.columns, join.target_columns, strict=True)
            made = {frozenset(((join.source, left), (join.target, right))) for left, right in pairs}
            if made & wanted:
                rest = self._joins(
                    plan.joining(join), wanted - made, matching, following or step.name == "follow"
                )
                if rest is not None:
                    return [step, *rest]
        return None


def _conjuncts(condition: exp.Expr | None) -> list[exp.Expr]:
    if condition is None:
        return []
    condition = condition.unnest()
    return list(condition.flatten()) if isinstance(condition, exp.And) else [condition]


def _link(links: Sequence[Node], last: Node) -> Node:
    for link in reversed(links):
        last = Node(link.name, (*link.children, last))
    return last


def _comparable(value: Any) -> str | float:
    try:
        return float(value)
    except ValueError:
        return fold(value).strip()


def _unsupported(node: exp.Expr) -> ProgramError:
    return ProgramError(f"The grammar cannot say {node.sql()[:80]}.")
