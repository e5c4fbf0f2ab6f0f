"""From a tree of productions to the text of a query, in SQLite's dialect.

The plain translation has well-known traps, and each is avoided here. NULL sorts first, so it would be the
cheapest. One NULL empties a NOT IN. A join repeats rows, and so inflates a total. A column that is neither
grouped nor aggregated has an arbitrary value, which is a reason for doubt.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from denota.core.example import Doubt
from denota.core.grammar import Node
from denota.languages.sql.conditions import Conditions
from denota.languages.sql.expressions import quote
from denota.languages.sql.joins import Copy, Join, Plan, SchemaGraph
from denota.languages.sql.phrases import counted_table, plain_filters
from denota.languages.sql.productions import SELECTS, TEMPLATES
from denota.languages.sql.scope import match_columns
from denota.languages.sql.trees import (
    COPYING,
    bare_columns,
    chain,
    has_aggregate,
    items_of,
    mentioned_copies,
    name_of,
    repeats_itself,
    stored_column,
    walk,
)
from denota.languages.sql.values import Values
from denota.linking.catalog import Catalog
from denota.linking.words import split_name, stem

_HEADINGS = {
    "count_rows": "count",
    "count_distinct": "count",
    "sum": "total",
    "add": "sum",
    "subtract": "difference",
    "multiply": "product",
    "divide": "ratio",
    "percent_where": "percent",
    "fraction_where": "fraction",
    "change": "percent_change",
    "month_of_year": "month",
    "minutes_between": "minutes",
    "hours_between": "hours",
    "days_between": "days",
    "years_between": "years",
}


class QueryWriter:
    def __init__(self, graph: SchemaGraph, values: Values, catalog: Catalog, named: Collection[int]) -> None:
        """`named` are the tables and columns that the question calls by their names."""
        self.graph, self.values, self.catalog, self.named = graph, values, catalog, named
        self.notes: list[str] = []
        self.doubts: list[Doubt] = []
        self.tree: Node | None = None  # The whole query.

    def write(self, tree: Any, outermost: bool = False) -> str:
        self.tree, filters = tree, plain_filters(tree, self.graph, self.values) if outermost else []
        self.notes += [f"Applied the glossary's filter {self.graph.columns[n].name!r}." for n in filters]
        return self._query(tree, outermost, filters)

    def _query(
        self, tree: Any, outermost: bool = False, filters: Sequence[int] = (), without_nulls: bool = False
    ) -> str:
        if any(map(repeats_itself, walk(tree))):
            self.doubts.append(Doubt("repetition", "The query says one thing twice.", grave=True))
        if tree.name in SELECTS:
            return _Select(tree, self, filters, outermost).write(without_nulls)
        if tree.name == "subtract_results":
            return TEMPLATES[tree.name].format(*(self.subquery(part, "result") for part in tree.children))
        return TEMPLATES[tree.name].format(
            *(self._query(part, outermost, filters, without_nulls) for part in tree.children)
        )

    def subquery(self, tree: Node, use: str) -> str:
        text = self._query(tree, without_nulls=use == "not_among")
        if use == "result" and not self.gives_one_row(tree):
            self.doubts.append(
                Doubt("several values", "It compares with the first of what may be several values.", True)
            )
        return text

    def gives_one_row(self, tree: Node) -> bool:
        if tree.name not in SELECTS:
            return False
        clauses = {clause.name for clause in chain(tree.children[2])}
        if any(map(self._picks_one_row, chain(tree.children[2]))) and tree.children[3].name == "end_source":  # type: ignore[union-attr]
            return True
        is_limited = bool(clauses & {"limit_one", "nth"}) and "within" not in clauses
        return is_limited or (has_aggregate(tree.children[0]) and "group" not in clauses)

    def _picks_one_row(self, clause: Any) -> bool:
        """Whether it is a filter such as `name = 'Cork'`, on a column in which no value repeats."""
        match clause:
            case Node("where", (Node("test", (int(number), Node("equals", (Node("copy", span),)))), _)):
                column = self.graph.columns[number]
                value = self.values.resolve(number, *span, ordered=False)  # type: ignore[arg-type, misc]
                is_unique = self.graph.is_unique([number]) or self.catalog.values.is_unique(column)
                return is_unique and len(value.spellings) == 1 and not value.period
        return False


class _Select:
    def __init__(self, tree: Any, writer: QueryWriter, filters: Sequence[int], outermost: bool) -> None:
        self.tree, self.writer, self.graph, self.outermost = tree, writer, writer.graph, outermost
        *_, clauses, source = tree.children
        self.items = items_of(tree)
        *links, self.ending = chain(clauses)
        self.where, self.group, self.having, self.within = (
            [link.children[0] for link in links if link.name == name]
            for name in ("where", "group", "having", "within")
        )
        self.where += map(_holds, filters)
        self.order = [link.children[:2] for link in links if link.name == "order"]
        self.outputs = [*self.items, *self.having, *(key for key, _ in self.order), *self.within]
        self.plan = self._plan(Plan(tuple(dict.fromkeys(self._copies(tree.children[:3])))), source)
        self.headings: list[str] = []
        self.peers = dict.fromkeys(pair for condition in self.where for pair in _peer_groups(condition))
        self.expressions = Conditions(writer, qualified=len(self.plan.copies) > 1 or bool(self.peers))

    def write(self, without_nulls: bool) -> str:
        expressions, keyword = self.expressions, TEMPLATES[self.tree.name]
        source, where = self._source_and_filters()
        if without_nulls and not has_aggregate(self.items[0]) and not self._is_key(self.items[0]):
            where.append(f"{expressions.write(self.items[0])} IS NOT NULL")
        group, order = list(map(expressions.write, self.group)), [self._sort_key(*key) for key in self.order]
        if self.group or any(map(has_aggregate, self.outputs)):
            self._check_grouping()
        self._check_shares_and_ranks()
        items = self._ranked_items(order) if self.within else map(self._item, self.items)
        text = f"{keyword} {', '.join(items)} FROM {source}"
        having = [expressions.condition(condition) for condition in self.having]
        for clause, separator, parts in (
            ("WHERE", " AND ", where),
            ("GROUP BY", ", ", group),
            ("HAVING", " AND ", having),
            ("ORDER BY", ", ", [] if self.within else order),
        ):
            text += f" {clause} {separator.join(dict.fromkeys(parts))}" if parts else ""
        if self.ending.name == "end_clauses":
            return text
        count = self.writer.values.count_spans.get(self.ending.children, 1)
        if self.within:
            return self._best_of_each(text, count)
        return f"{text} LIMIT 1 OFFSET {count - 1}" if self.ending.name == "nth" else f"{text} LIMIT {count}"

    def _ranked_items(self, order: Sequence[str]) -> list[str]:
        write = self.expressions.write
        window = f"PARTITION BY {', '.join(map(write, self.within))} ORDER BY {', '.join(order)}"
        items = [f'{write(item)} AS "item {at}"' for at, item in enumerate(self.items, 1)]
        return [*items, f'RANK() OVER ({window}) AS "standing"']

    def _best_of_each(self, ranked: str, count: int) -> str:
        """Rows that tie for a place are all kept."""
        places = {item: f'"item {at}"' for at, item in enumerate(self.items, 1)}
        items = (f"{places[item]} AS {quote(self._heading(item))}" for item in self.items)
        order = [*(f'"ranked".{places[key]}' for key in self.within if key in places), '"ranked"."standing"']
        text = f'SELECT {", ".join(items)} FROM ({ranked}) AS "ranked" WHERE "ranked"."standing" <= {count}'
        return f"{text} ORDER BY {', '.join(order)}" if self.outermost else text

    def _check_shares_and_ranks(self) -> None:
        names = {name_of(part) for item in self.items for part in walk(item)}
        if "percent_of_total" in names and not self.group:
            self.writer.doubts.append(
                Doubt("share of itself", "It takes a total as a share of itself.", True)
            )
        fewest = any(name_of(key) == "count_rows" and way.name == "ascending" for key, way in self.order)
        if fewest and self.group and self.plan.joins and self.ending.name != "end_clauses":
            self.writer.notes.append("Only those that have at least one are compared.")

    def _copies(self, parts: Sequence[Node | int]) -> list[Copy]:
        return [copy for part in parts for copy in mentioned_copies(part, self.graph)]

    def _plan(self, plan: Plan, source: Node) -> Plan:
        for step in chain(source):
            picked = step.children[:-1]
            if step.name == "also":
                plan = plan.using(Copy(picked[0]))
            elif step.name == "follow":
                plan = plan.joining(self.graph.next_joins(plan)[picked[0]])
            elif step.name == "match":
                plan = plan.joining(match_columns(self.graph, plan, *picked))
                if not any({*key.columns, *key.target_columns} == {*picked} for key in self.graph.keys):
                    left, right = (self.graph.columns[column] for column in picked)
                    message = f"No key links {left.table}.{left.name} with {right.table}.{right.name}."
                    self.writer.doubts.append(Doubt("join without a key", message))
        return plan

    def _item(self, item: Any) -> str:
        if name_of(item) == "all_columns" or self._shows_only_its_filter():
            return self._all_columns()
        text = self.expressions.write(item)
        if not self.outermost or (isinstance(item, int) and not self.graph.columns[item].definition):
            return text
        heading = self._heading(item)
        if heading in self.headings:
            heading += f"_{len(self.headings) + 1}"
        self.headings.append(heading)
        # An alias would hide a stored column of the same name from the clauses that follow.
        while any((found := table.column(heading)) and not found.definition for table in self._tables()):
            heading += "_"
        return f"{text} AS {quote(heading)}"

    def _heading(self, item: Any) -> str:
        match name_of(item):
            case "rounded":
                return self._heading(item.children[0])
            case "converted":
                return self.writer.values.text(*item.children[1].children).lower()
            case "only":
                spans = [part.children for part in walk(item.children[1]) if name_of(part) == "copy"]
                said = [word for span in spans for word in split_name(self.writer.values.text(*span))]
                return "_".join([self._heading(item.children[0]), *(said[:4] or ["matching"])])
        parts = [part for part in walk(item) if part not in self.graph.tables]
        words = [_HEADINGS.get(p.name, p.name) if name_of(p) else self.graph.columns[p].name for p in parts]
        return "_".join(words if len(words) <= 2 else words[:1])

    def _shows_only_its_filter(self) -> bool:
        """Asked for "the bulk orders", nobody wants a column that says true in every row."""
        is_plain = self.tree is self.writer.tree and not self.group
        return is_plain and len(self.items) == 1 and _holds(self.items[0]) in self.where

    def _tables(self) -> list[Any]:
        """With every column, of which the parser may have been shown only some."""
        return [
            self.writer.catalog.schema.table(self.graph.tables[copy.table].name) for copy in self.plan.copies
        ]

    def _all_columns(self) -> str:
        if not self.writer.catalog.glossary.hidden and not self.peers:
            return "*"
        return ", ".join(
            f"{quote(self.expressions.alias(copy))}.{quote(column.name)}"
            for copy, table in zip(self.plan.copies, self._tables(), strict=True)
            for column in table.columns
            if not column.definition
        )

    def _is_key(self, item: Node | int) -> bool:
        return isinstance(item, int) and self.graph.columns[item].primary

    def _sort_key(self, key: Any, direction: Node) -> str:
        text, ascending = self.expressions.quantity(key), direction.name == "ascending"
        never_null = self._is_key(key) or name_of(key).startswith("count")
        nulls_last = ascending and self.ending.name != "end_clauses" and not never_null
        return f"{text} {TEMPLATES[direction.name]}{' NULLS LAST' if nulls_last else ''}"

    def _check_grouping(self) -> None:
        keys = {
            pick
            for key in self.group
            if name_of(key) in ("", "other")
            for pick in bare_columns(key, self.graph)
        }
        parts = [part for part in self.outputs if not any(key in walk(part) for key in self.group)]
        loose = [pick for part in parts for pick in bare_columns(part, self.graph)]
        for join in self.plan.joins:  # Joined columns group alike.
            pair = {(join.columns[0], join.source.number), (join.target_columns[0], join.target.number)}
            keys |= pair if pair & keys else set()
        fixed = self._fixed_by(keys)
        for number, copy in loose:
            if (number, copy) not in keys and Copy(self.graph.table_of[number], copy) not in fixed:
                message = f"A group may hold several values of {self.graph.columns[number].name}."
                self.writer.doubts.append(Doubt("not grouped", message))

    def _fixed_by(self, keys: set[tuple[int, int]]) -> list[Copy]:
        """The copies that have one row in each group."""
        by_copy: dict[Copy, list[int]] = {}
        for number, copy in keys:
            by_copy.setdefault(Copy(self.graph.table_of[number], copy), []).append(number)
        referred = {key.target_columns for key in self.graph.keys}
        unique = [
            c for c, columns in by_copy.items() if self.graph.is_unique(columns) or tuple(columns) in referred
        ]
        return self.graph.determined_by(self.plan, unique)

    def _source_and_filters(self) -> tuple[str, list[str]]:
        """FROM and the conditions of WHERE. Tables that only filter a total's rows go into a subquery."""
        totals = [p for output in self.outputs for p in walk(output) if name_of(p) in ("sum", "average")]
        totals = [*(total for total in totals if self._copies([total])), *self._counts_of_repeated_rows()]
        plan, conditions, filters = self.plan, self.where, []
        if any(self._counts_once(total) for total in totals):
            kept = plan.spanning(self._copies([*self.outputs, *self.group]))
            for join in plan.joins:
                if (join.source in kept.copies) != (join.target in kept.copies) and len(join.columns) == 1:
                    outside = plan.within([copy for copy in plan.copies if copy not in kept.copies])
                    branch = outside.connected(join.target if join.source in kept.copies else join.source)
                    inner = [c for c in conditions if set(self._copies([c])) & set(branch)]
                    if set(self._copies(inner)) <= set(branch):
                        filters.append(self._semi_join(join, outside.within(branch), inner))
                        conditions = [condition for condition in conditions if condition not in inner]
                        plan = plan.within([copy for copy in plan.copies if copy not in branch])
        for total in totals:
            self._say_how_rows_count(total, plan)
        return self._source(plan), [*map(self.expressions.condition, conditions), *filters]

    def _counts_of_repeated_rows(self) -> list[Node]:
        """In "how many customers have orders", the join has a row for each order."""
        counts = [item for item in self.items if name_of(item) == "count_rows"]
        if not (counts and self.plan.joins and self.outermost) or self.group:
            return []
        tables = {copy.table: self.graph.tables[copy.table] for copy in self.plan.copies}
        if (table := counted_table(tables, self.writer.values)) is None:
            return []
        if (meant := Node("count_rows", (table,))) in counts:
            return [meant]
        self._say_how_rows_count(meant, self.plan)
        return []

    def _repeating(self, total: Node, plan: Plan) -> list[Copy]:
        fixed = self.graph.determined_by(plan, self._copies([total]))
        return [copy for copy in plan.copies if copy not in fixed]

    def _counts_once(self, total: Node) -> bool:
        """Whether repeats would be a mistake: orders with their lines, but not prices with their sales.

        They are if the question is about the table's own rows, or if it is joined to its own details.
        """
        table = self._copies([total])[0].table
        own = set(map(stem, split_name(self.graph.tables[table].name)))
        repeating = [self.graph.tables[copy.table].name for copy in self._repeating(total, self.plan)]
        has_details = any(own <= set(map(stem, split_name(name))) for name in repeating)
        return has_details or (bool(repeating) and table in self.writer.named)

    def _say_how_rows_count(self, total: Node, plan: Plan) -> None:
        table = self.graph.tables[self._copies([total])[0].table].name
        if repeating := self._repeating(total, plan):
            other = self.graph.tables[repeating[-1].table].name
            message = f"A row of {table} counts once for each row of {other} that it is joined to."
            self.writer.notes.append(message)
            self.writer.doubts.append(Doubt("repeated rows", message, grave=self._counts_once(total)))
        elif self._repeating(total, self.plan):
            self.writer.notes.append(f"Each row of {table} counts once.")

    def _semi_join(self, join: Join, branch: Plan, conditions: Sequence[Node]) -> str:
        ends = [(join.columns[0], join.source.number), (join.target_columns[0], join.target.number)]
        outer, inner = (
            self.expressions.column(*end) for end in (ends if join.target in branch.copies else ends[::-1])
        )
        where = " AND ".join(map(self.expressions.condition, conditions))
        return f"{outer} IN (SELECT {inner} FROM {self._source(branch)}{where and ' WHERE '}{where})"

    def _source(self, plan: Plan) -> str:
        first, *rest = plan.connected()
        text, joined, column = self._table(first), {first}, self.expressions.column
        for copy in rest:
            joined.add(copy)
            equalities = [
                f"{column(left, join.source.number)} = {column(right, join.target.number)}"
                for join in plan.within(joined).joins
                if copy in (join.source, join.target)
                for left, right in zip(join.columns, join.target_columns, strict=True)
            ]
            text += f" JOIN {self._table(copy)} ON {' AND '.join(equalities)}"
        for subject, shared in self.peers:
            if (copy := Copy(self.graph.table_of[shared])) in plan.copies:
                alias, key = self.expressions.peers_alias(subject, shared), column(shared)
                average = self.expressions.write(Node("average", (subject,)))
                peers = f'SELECT {key} AS "shared", {average} AS "average" FROM {self._table(copy)}'
                text += f' LEFT JOIN ({peers} GROUP BY {key}) AS {alias} ON {alias}."shared" = {key}'
        return text

    def _table(self, copy: Copy) -> str:
        name = quote(self.graph.tables[copy.table].name)
        return f"{name} AS {quote(self.expressions.alias(copy))}" if copy.number else name


def _holds(flag: Node | int) -> Node:
    return Node("test", (flag, Node("equals", (Node("yes", ()),))))


def _peer_groups(condition: Node) -> Iterator[tuple[int, int]]:
    """Each column that is compared with its group's average, and the column that makes the groups."""
    for test in (part for part in walk(condition) if name_of(part) == "test"):
        subject, predicate = test.children
        for value in () if predicate.name in COPYING else predicate.children:
            if name_of(value) == "group_average":
                yield stored_column(subject) or 0, value.children[0]
