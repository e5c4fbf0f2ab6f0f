"""What SQL allows at a place, beyond its types.

Clauses come in order, aggregates stand only where an engine takes them, both sides of a UNION are equally
wide, a number is compared with a number, and every table gets joined. Each list and each nesting has a
limit, so every walk ends.
"""

from collections.abc import Sequence
from typing import NamedTuple

from denota.core.grammar import WORD, Slot
from denota.languages.sql.joins import Copy, Join, Plan, SchemaGraph
from denota.languages.sql.productions import (
    AGGREGATES,
    ARITHMETIC,
    CONSTANTS,
    NAMES,
    PATTERNS,
    SELECTS,
    SET_OPERATIONS,
)
from denota.languages.sql.values import Values

MAX_ITEMS = 16
MAX_CLAUSES = 12
MAX_TABLES = 10
MAX_QUERY_DEPTH = 4
MAX_CONDITION_DEPTH = 4
MAX_ARITHMETIC_DEPTH = 2
MAX_SPAN_WORDS = 24

_STAGES = {"where": 0, "group": 1, "having": 2, "order": 3}
_COMPUTING = (*AGGREGATES, *ARITHMETIC)


class Select(NamedTuple):
    """What is known of one SELECT so far."""

    wanted_width: int | None
    plan: Plan = Plan()
    width: int = 1
    clauses: int = 0
    stage: int = 0
    aggregated: bool = False
    grouped: bool = False
    starred: bool = False
    following_keys: bool = False


class SqlScope(NamedTuple):
    graph: SchemaGraph
    values: Values
    selects: tuple[Select, ...] = ()
    last_width: int = 0  # Of the SELECT that ended last.
    subject: int | None = None  # The column under test. None stands for a computed number.
    previous: int = 0  # The index of the last candidate or word.

    def narrow(self, slot: Slot, actions: Sequence[int]) -> Sequence[int]:
        if slot.type == WORD:
            return [actions[index] for index in self._words(slot)]
        first = len(NAMES)
        allowed = [action for action in actions if action < first and self._permits(slot, NAMES[action])]
        if actions[-1] >= first:
            allowed += [first + index for index in self._candidates(slot)]
        return allowed

    def after(self, slot: Slot, action: int) -> "SqlScope":
        index = action - len(NAMES)
        if slot.type == WORD:
            return self._replace(previous=index - len(self.graph.table_of))
        if index >= 0:
            return self._pick(slot, index)
        name = NAMES[action]
        if name in SELECTS:
            return self._replace(selects=(*self.selects, Select(self._wanted_width(slot))))
        if name == "end_source":
            return self._replace(selects=self.selects[:-1], last_width=self.selects[-1].width)
        if name == "item":
            return self._with(width=self.selects[-1].width + 1)
        if name in _STAGES:
            select = self.selects[-1]
            grouped = select.grouped or name == "group"
            return self._with(stage=_STAGES[name], clauses=select.clauses + 1, grouped=grouped)
        if name in AGGREGATES:
            return self._with(aggregated=True)
        return self._with(starred=True) if name == "all_columns" else self

    def _with(self, **changes: object) -> "SqlScope":
        return self._replace(selects=(*self.selects[:-1], self.selects[-1]._replace(**changes)))  # type: ignore[arg-type]

    def _pick(self, slot: Slot, index: int) -> "SqlScope":
        plan = self.selects[-1].plan
        copy = Copy(self.graph.table_of[index], int(slot.production == "other"))
        if slot.production == "follow":
            return self._with(plan=plan.joining(self.graph.next_joins(plan)[index]), following_keys=True)
        if slot.production == "match":
            if slot.position == 0:
                return self._replace(previous=index)
            return self._with(plan=plan.joining(match_columns(self.graph, plan, self.previous, index)))
        scope = self if copy in plan.copies else self._with(plan=plan.using(copy))
        around = _around(slot)
        if around[-1].production != "test" or around[-1].position != 0:
            return scope
        stored = all(outer.production in ("other", "minimum", "maximum", "test") for outer in around)
        return scope._replace(subject=index if stored else None)

    def _wanted_width(self, slot: Slot) -> int | None:
        if slot.production in SET_OPERATIONS and slot.parent:
            return self.last_width if slot.position else self._wanted_width(slot.parent)
        return None if slot.production in ("", "count_results") else 1

    def _permits(self, slot: Slot, name: str) -> bool:
        if slot.type == "query":
            return name in SELECTS or (
                slot.production not in SET_OPERATIONS if name in SET_OPERATIONS else slot.parent is None
            )
        select = self.selects[-1]
        match slot.type:
            case "items" if select.wanted_width:
                return (name == "item") == (select.width < select.wanted_width)
            case "items":
                return name == "end_items" or (select.width < MAX_ITEMS and not select.starred)
            case "clauses":
                return self._permits_clause(slot, name, select)
            case "condition":
                depth = sum(outer.production in ("either", "both") for outer in slot.ancestry())
                nestable = depth < MAX_CONDITION_DEPTH and (name == "either" or depth > 0)
                return name == "test" or nestable
            case "source":
                return self._permits_source(name, select)
            case "expression":
                return self._permits_expression(slot, name, select)
            case "predicate" | "value":
                return self._permits_test(slot, name, select)
        return True

    def _permits_clause(self, slot: Slot, name: str, select: Select) -> bool:
        if name == "end_clauses":
            return True
        if name in ("order", "limit", "limit_one"):
            query = next(outer for outer in slot.ancestry() if outer.type == "query")
            if query.production in SET_OPERATIONS:
                return False
        if name in ("limit", "limit_one"):
            return name == "limit_one" or bool(self.values.count_spans)
        if select.clauses >= MAX_CLAUSES or _STAGES[name] < select.stage:
            return False
        return select.grouped if name == "having" else not (name == "group" and select.starred)

    def _permits_source(self, name: str, select: Select) -> bool:
        plan = select.plan
        if name == "also":
            room = len({copy.table for copy in plan.copies}) < min(MAX_TABLES, len(self.graph.tables))
            return room and not plan.joins
        if plan.complete:
            return name == "end_source"
        keyed = bool(self.graph.next_joins(plan))
        return keyed if name == "follow" else name == "match" and not (keyed and select.following_keys)

    def _permits_expression(self, slot: Slot, name: str, select: Select) -> bool:
        around = [outer.production for outer in _around(slot)]
        if name == "all_columns":
            return around[0] in SELECTS and slot.parent is not None and slot.parent.parent is None
        if name == "other":
            return bool(self._second_copy_columns(select))
        if name == "year":
            return bool(self.values.dates)
        if name in ARITHMETIC:
            return sum(outer in ARITHMETIC for outer in around) < MAX_ARITHMETIC_DEPTH
        if any(outer in AGGREGATES for outer in around):
            return False
        clause = next(outer.production for outer in slot.ancestry() if outer.production in _CLAUSES)
        if clause == "order":
            return select.grouped or select.aggregated
        return clause not in ("where", "group")

    def _permits_test(self, slot: Slot, name: str, select: Select) -> bool:
        if name in ("among", "not_among", "result"):
            # A second bound would find `subject` changed by the first one's query.
            return len(self.selects) < MAX_QUERY_DEPTH and slot.production != "between"
        if name in PATTERNS:
            return self.subject is not None and bool(self.values.words)
        if name == "copy":
            return bool(self.values.number_spans if self._wants_number() else self.values.words)
        if name in ("yes", "no"):
            return slot.production in ("equals", "differs") and bool(self.values.flags(self.subject))
        if name in CONSTANTS:
            return self.subject not in self.values.dates
        return name != "other" or bool(self._second_copy_columns(select))

    def _candidates(self, slot: Slot) -> Sequence[int]:
        graph, select = self.graph, self.selects[-1]
        plan = select.plan
        match slot.production:
            case "follow":
                return list(graph.next_joins(plan))
            case "match":
                joined = plan.connected()
                copies = [copy for copy in plan.copies if (copy in joined) == (slot.position == 0)]
                return _columns_of(graph, {copy.table for copy in copies})
            case "also":
                return [table for table in graph.tables if Copy(table) not in plan.copies]
            case "other":
                return self._second_copy_columns(select)
            case "year":
                return self.values.dates
        return list(graph.tables if slot.type == "table" else graph.columns)

    def _second_copy_columns(self, select: Select) -> Sequence[int]:
        tables = {copy.table for copy in select.plan.copies} & self.graph.repeatable
        return _columns_of(self.graph, tables) if tables else ()

    def _wants_number(self) -> bool:
        return self.values.only_numbers(self.subject)

    def _words(self, slot: Slot) -> Sequence[int]:
        if slot.production == "limit" or (slot.production == "copy" and self._wants_number()):
            spans = self.values.count_spans if slot.production == "limit" else self.values.number_spans
            if slot.position == 0:
                return sorted({first for first, _ in spans})
            return [last for first, last in spans if first == self.previous]
        count = len(self.values.words)
        return (
            range(self.previous, min(count, self.previous + MAX_SPAN_WORDS))
            if slot.position
            else range(count)
        )


_CLAUSES = (*SELECTS, *_STAGES)


def match_columns(graph: SchemaGraph, plan: Plan, joined_column: int, new_column: int) -> Join:
    """The join that equates a column of a joined copy with a column of one that is not joined yet."""
    joined = plan.connected()
    source = next(copy for copy in joined if copy.table == graph.table_of[joined_column])
    target = next(c for c in plan.copies if c.table == graph.table_of[new_column] and c not in joined)
    return Join(source, (joined_column,), target, (new_column,))


def _around(slot: Slot) -> list[Slot]:
    """The slot and those around it, out to the one that holds the whole expression."""
    around = [slot]
    while around[-1].production in (*_COMPUTING, "other", "year") and around[-1].parent:
        around.append(around[-1].parent)
    return around


def _columns_of(graph: SchemaGraph, tables: set[int]) -> list[int]:
    return [column for column in graph.columns if graph.table_of[column] in tables]
