"""The results that a gold query allows, when its ORDER BY or its LIMIT leaves the engine a choice.

Two pets are the oldest, so `ORDER BY age DESC LIMIT 1` may return either. To see the choices, the gold
query runs again with its sort keys as extra columns and without its limit.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import accumulate, pairwise

from sqlglot import exp

from denota.core.errors import LimitError, ProgramError
from denota.languages.sql.binding import Bindings, Field, without_parentheses
from denota.metrics.sql.results import Row, Rows, drawn_from, hashable_rows, same_rows
from denota.worlds.schema import Schema

Run = Callable[[exp.Expr], list[Row]]

_ROWS_PAST_THE_LIMIT = (100, 10_000, 1_000_000)  # Read further only while the rows still tie.


class Ties:
    def __init__(self, gold: exp.Query, schema: Schema) -> None:
        self.gold, self.schema = without_parentheses(gold), schema
        self._unlimited: tuple[exp.Expr, list[int]] | None = None

    def allow(self, gold_rows: Rows, rows: Rows, run: Run, past_limit: bool = False) -> bool:
        """Whether `rows` are the gold result under another choice among ties.

        With `past_limit`, they may go on with more rows that tie with the last one.
        """
        enough = len(rows) >= len(gold_rows) if past_limit else len(rows) == len(gold_rows)
        try:
            if enough and gold_rows and self._allow_outer(gold_rows, rows, run):
                return True
            inner = any(q.args.get("limit") for q in self.gold.find_all(exp.Query) if q is not self.gold)
            ordered = bool(self.gold.args.get("order"))
            return inner and any(same_rows(run(query), rows, ordered) for query in self._extremes)
        except (ProgramError, LimitError):  # The engine cannot run the rewritten query, so no tie is shown.
            return False

    def decide_rows(self, run: Run) -> bool:
        """Whether a choice of the engine's decides which rows the gold query returns."""
        pairs = filter(None, (self._extremes, self._ungrouped_extremes))
        return any(not same_rows(run(low), run(high), ordered=False) for low, high in pairs)

    def _allow_outer(self, gold_rows: Rows, rows: Rows, run: Run) -> bool:
        if len(rows[0]) != len(gold_rows[0]):
            return False
        if not (self.gold.args.get("order") or self.gold.args.get("limit")):
            return False
        offset = self.gold.args.get("offset")
        if offset and not offset.expression.is_int:
            return False
        start = max(offset.expression.to_py(), 0) if offset else 0
        end, width = start + len(rows), len(rows[0])
        self._unlimited = self._unlimited or self._show_keys(width)
        query, keys = self._unlimited
        for extra in _ROWS_PAST_THE_LIMIT:
            query.set("limit", exp.Limit(expression=exp.Literal.number(end + extra)))
            wide = hashable_rows(run(query))
            pool, ranks = self._rank(wide, width, keys)
            if len(wide) < end + extra or (len(ranks) > end and ranks[-1] != ranks[end - 1]):
                break
        last = start + len(gold_rows) - 1
        if len(pool) < end or ranks[last] != ranks[end - 1]:
            return False
        # If the gold's own rows do not fit, the rewritten query means something else.
        return all(drawn_from(pool, ranks, r, ranks[start : start + len(r)]) for r in (rows, gold_rows))

    def _rank(self, wide: list[Row], width: int, keys: list[int]) -> tuple[list[Row], list[int]]:
        if self.gold.args.get("distinct") and isinstance(self.gold, exp.Select):
            first: dict[Row, Row] = {}  # The extra columns have split some of the distinct rows.
            for row in wide:
                first.setdefault(row[:width], row)
            wide = list(first.values())
        values = ([[row[key]] for key in keys] for row in wide)
        steps = (a != b and not same_rows(a, b, ordered=True) for a, b in pairwise(values))
        return [row[:width] for row in wide], list(accumulate(steps, initial=0))[: len(wide)]

    def _show_keys(self, width: int) -> tuple[exp.Expr, list[int]]:
        """The gold query with its sort keys among its columns, and their positions."""
        whole = self.gold.copy()
        assert isinstance(whole, exp.Query)
        bindings, positions = Bindings(self.schema), []
        added: list[exp.Expr] = []
        for key in whole.args["order"].expressions if whole.args.get("order") else ():
            position = bindings.position(key.this, whole)
            if position is None and not isinstance(whole, exp.Select):
                raise ProgramError("The sort key is not a column of the result.")
            if position is None:
                position = width + len(added)
                added.append(_without_aliases(key.this, bindings))
            positions.append(position)
        for number, expression in enumerate(added):
            whole.append("expressions", exp.alias_(expression, f"sort_key_{number}"))
        whole.set("offset", None)
        return whole, positions

    @cached_property
    def _extremes(self) -> list[exp.Expr]:
        """The gold query with the ties at every LIMIT broken towards low values, and towards high ones."""
        return [self._break_ties(descending) for descending in (False, True) if self.gold.find(exp.Limit)]

    @cached_property
    def _ungrouped_extremes(self) -> list[exp.Expr]:
        """SQLite takes an ungrouped column from any row of the group. These take its lowest and highest."""
        pair = [self.gold.copy(), self.gold.copy()]
        for whole, extreme in zip(pair, (exp.Min, exp.Max), strict=True):
            for column in list(_ungrouped_columns(whole, Bindings(self.schema))):
                chosen = extreme(this=column.copy())
                column.replace(
                    exp.alias_(chosen, column.this) if isinstance(column.parent, exp.Select) else chosen
                )
        return pair if pair[0] != pair[1] else []

    def _break_ties(self, descending: bool) -> exp.Expr:
        whole, bindings = self.gold.copy(), Bindings(self.schema)
        for query in [query for query in whole.find_all(exp.Query) if query.args.get("limit")]:
            if not query.args.get("order"):
                query.set("order", exp.Order(expressions=[]))
            for position in range(len(bindings.outputs(query) or query.selects)):
                key = exp.Ordered(this=exp.Literal.number(position + 1), desc=descending)
                key.set("nulls_first", not descending)
                query.args["order"].append("expressions", key)
        return whole


def _ungrouped_columns(whole: exp.Expr, bindings: Bindings) -> Iterator[exp.Column]:
    for select in whole.find_all(exp.Select):
        group, clauses = select.args.get("group"), filter(None, map(select.args.get, ("having", "order")))
        nodes = [
            node
            for clause in [*select.expressions, *clauses]
            for node in clause.walk(prune=lambda node: isinstance(node, exp.AggFunc | exp.Query))
        ]
        # Beside MIN or MAX, SQLite takes the row that holds that value.
        if group and not any(isinstance(node, exp.Min | exp.Max) for node in nodes):
            keys = {bindings.field(bindings.key(key, select)) for key in group.expressions} | {None}
            columns = (node for node in nodes if isinstance(node, exp.Column) and not node.is_star)
            yield from (column for column in columns if bindings.field(column) not in keys)


def _without_aliases(key: exp.Expr, bindings: Bindings) -> exp.Expr:
    """A copy of a sort key that may stand in the SELECT list, where the list's own aliases mean nothing."""
    holder = exp.Paren(this=key.copy())
    for column, copy in zip(key.find_all(exp.Column), list(holder.find_all(exp.Column)), strict=True):
        if (meant := bindings.resolve(column)) and not isinstance(meant, Field):
            copy.replace(exp.Paren(this=meant.copy()))
    return holder
