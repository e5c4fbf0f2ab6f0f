"""The tables of one SELECT: which columns are whose, and which joins the keys explain."""

from itertools import combinations
from typing import Any

from sqlglot import exp

from denota.core.errors import ProgramError
from denota.core.grammar import Node
from denota.languages.sql.derive.nodes import conjuncts, link, unsupported
from denota.languages.sql.joins import Copy, Plan, SchemaGraph
from denota.languages.sql.scope import match_columns

End = tuple[str, int]  # An alias and one of its columns.


class Sources:
    def __init__(self, query: exp.Select, graph: SchemaGraph) -> None:
        self.query, self.graph = query, graph
        joins = query.args.get("joins") or []
        self.tables: dict[str, int] = {}
        for clause in (query.args["from_"], *joins):
            table = graph.schema.table(clause.this.name) if isinstance(clause.this, exp.Table) else None
            if table is None or clause.args.get("side") or clause.args.get("using"):
                raise unsupported(clause)
            self.tables[clause.this.alias_or_name.lower()] = graph.numbers[table.name, None]
        self.copies: dict[str, Copy] = {}
        self.equalities: list[tuple[End, End]] = []
        self.filters: list[exp.Expr] = []
        where = query.args.get("where")
        for condition in (*(join.args.get("on") for join in joins), where and where.this):
            for part in conjuncts(condition):
                self._sort_condition(part)

    def _sort_condition(self, condition: exp.Expr) -> None:
        sides = [condition.args.get("this"), condition.args.get("expression")]
        if isinstance(condition, exp.EQ) and all(isinstance(side, exp.Column) for side in sides):
            left, right = map(self.find, sides)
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

    def find(self, column: Any) -> End:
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

    def column(self, end: End) -> Node | int:
        return Node("other", (end[1],)) if self._copy(end[0]).number else end[1]

    def count(self) -> Node:
        """COUNT(*) counts the table that has a row for each joined row: one that no join refers to."""
        referred = {
            end[0]
            for pair in self.equalities
            for end, other in (pair, pair[::-1])
            if self._refers(other, end)
        }
        grouping = self.query.args.get("group")
        grouped = {self.find(column)[0] for column in grouping.find_all(exp.Column)} if grouping else set()
        alias = min(self.tables, key=lambda alias: (alias in referred, alias in grouped))
        if Copy(self.tables[alias]) not in self.copies.values():
            self._copy(alias)
        table = self.tables[alias]
        if (
            table in self.graph.repeatable
            and list(self.tables.values()).count(table) > 1
            and len(self.tables) == 2
        ):
            # Only a column can call up the second copy of a table that is joined to itself.
            ends = (end for pair in self.equalities for end in pair if end[0] == alias)
            if self._copy(alias).number and (end := next(ends, None)):
                return Node("count", (self.column(end),))
        return Node("count_rows", (table,))

    def _refers(self, source: End, target: End) -> bool:
        return any(key.columns == source[1:] and key.target_columns == target[1:] for key in self.graph.keys)

    def group_key(self, key: exp.Column) -> Node | int:
        """Joined columns group alike, so the one that is referred to stands for both."""
        end = self.find(key)
        joined = [b for pair in self.equalities for a, b in (pair, pair[::-1]) if a == end]
        return self.column(next((other for other in joined if self._refers(end, other)), end))

    def first_table(self) -> int:
        return self._copy(next(iter(self.tables))).table

    def derive(self, plan: Plan) -> Node:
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
                        return link(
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
