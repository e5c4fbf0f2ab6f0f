"""What SQL allows at a place, beyond its types.

Clauses come in order, aggregates stand only where an engine takes them, both sides of a UNION are equally
wide, a number is compared with a number, and every table gets joined. Each list and each nesting has a
limit, so every walk ends.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from denota.core.grammar import LACKING, REFUSALS, WORD, Slot
from denota.languages.sql.joins import Copy, Join, Plan, SchemaGraph
from denota.languages.sql.productions import (
    AGGREGATES,
    ARITHMETIC,
    CONDITIONALS,
    CONSTANTS,
    DATE_PARTS,
    DURATIONS,
    FACTORS,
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
MAX_ARITHMETIC_DEPTH = 4
MAX_SPAN_WORDS = 24

_STAGES = {"where": 0, "group": 1, "having": 2, "order": 3, "within": 4}
_COMBINING = (*ARITHMETIC, "absolute", "rounded", "converted")
_ON_COLUMNS = ("other", "length", *DATE_PARTS, *DURATIONS)
_INSIDE_AN_EXPRESSION = {*AGGREGATES, *CONDITIONALS, "percent_of_total", *_COMBINING, *_ON_COLUMNS}
_CLAUSES = {*SELECTS, *_STAGES}
_COMPARISONS = ("equals", "differs", "below", "at_most", "above", "at_least")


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
    windowed: bool = False
    following_keys: bool = False


class SqlScope(NamedTuple):
    graph: SchemaGraph
    values: Values
    selects: tuple[Select, ...] = ()
    last_width: int = 0  # Of the SELECT that ended last.
    subjects: tuple[int | None, ...] = ()  # The column of each open test. None stands for a computed number.
    previous: int = 0  # The index of the last candidate or word.

    def narrow(self, slot: Slot, actions: Sequence[int]) -> Sequence[int]:
        if slot.type == WORD:
            return [actions[index] for index in self._words(slot)]
        first, names = len(NAMES), self._productions(slot)
        allowed = [
            action for action in actions if action < first and (names is None or NAMES[action] in names)
        ]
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
        if name == "test":
            return self._replace(subjects=(*self.subjects[: _open_tests(slot)], None))
        if name in _STAGES:
            select = self.selects[-1]
            grouped = select.grouped or name == "group"
            return self._with(stage=_STAGES[name], clauses=select.clauses + 1, grouped=grouped)
        if name in AGGREGATES:
            return self._with(aggregated=True)
        if name == "percent_of_total":
            return self._with(windowed=True)
        return self._with(starred=True) if name == "all_columns" else self

    def _with(self, **changes: object) -> "SqlScope":
        return self._replace(selects=(*self.selects[:-1], self.selects[-1]._replace(**changes)))  # type: ignore[arg-type]

    def _subject(self, slot: Slot) -> int | None:
        return self.subjects[_open_tests(slot) - 1]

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
        *inner, whole = _around(slot)
        is_stored = all(outer.production in ("other", "minimum", "maximum") for outer in inner)
        if (whole.production, whole.position) == ("test", 0) and is_stored:
            return scope._replace(subjects=(*self.subjects[: _open_tests(whole) - 1], index))
        return scope

    def _wanted_width(self, slot: Slot) -> int | None:
        if slot.production in SET_OPERATIONS and slot.parent:
            return self.last_width if slot.position else self._wanted_width(slot.parent)
        return None if slot.production in ("", "count_results") else 1

    def _productions(self, slot: Slot) -> Collection[str] | None:
        """The names of those that may stand here. None lets the slot's type alone decide."""
        if slot.type == "query":
            if slot.parent is None:
                return None
            return SELECTS if slot.production in SET_OPERATIONS else (*SELECTS, *SET_OPERATIONS)
        select = self.selects[-1]
        match slot.type:
            case "items" if select.wanted_width:
                return ["item" if select.width < select.wanted_width else "end_items"]
            case "items":
                return None if select.width < MAX_ITEMS and not select.starred else ["end_items"]
            case "clauses":
                return self._clauses(slot, select)
            case "condition":
                depth = sum(outer.production in ("either", "both") for outer in slot.ancestry())
                inside = depth > 0 or slot.production in CONDITIONALS
                return ["test"] if depth >= MAX_CONDITION_DEPTH else None if inside else ["test", "either"]
            case "source":
                return self._sources(select)
            case "expression":
                return self._expressions(slot, select)
            case "total" if slot.production != "only":
                return ("count_rows", "count", "count_distinct", "sum")
            case "column" | "table" if slot.production in ("also", "match", "follow"):
                return ()
            case "column" | "table":
                return (
                    (LACKING, "today")
                    if slot.production in DURATIONS and _may_be_constant(slot, select)
                    else (LACKING,)
                )
            case "digits":
                return None if self.values.count_spans else CONSTANTS
            case "predicate":
                return self._predicates(slot)
            case "value":
                return self._operands(slot, select)
        return None

    def _clauses(self, slot: Slot, select: Select) -> list[str]:
        query = next(outer for outer in slot.ancestry() if outer.type == "query")
        sorts, counts = query.production not in SET_OPERATIONS, bool(self.values.count_spans)
        is_ranked = select.stage == _STAGES["within"]
        permits = {
            "where": True,
            "group": not select.starred,
            "having": select.grouped and not select.windowed,  # It would change the whole that is shared.
            "order": sorts,
            "within": select.stage >= _STAGES["order"] and not (select.starred or select.windowed),
        }
        room = select.clauses < MAX_CLAUSES
        permits = {name: holds and room and _STAGES[name] >= select.stage for name, holds in permits.items()}
        permits |= {"limit_one": sorts, "limit": sorts and counts, "end_clauses": not is_ranked}
        permits["nth"] = counts and select.stage == _STAGES["order"]
        return [name for name, holds in permits.items() if holds]

    def _sources(self, select: Select) -> list[str]:
        plan = select.plan
        room = len({copy.table for copy in plan.copies}) < min(MAX_TABLES, len(self.graph.tables))
        names = ["also"] if room and not plan.joins else []
        if plan.complete:
            return [*names, "end_source"]
        if not self.graph.next_joins(plan):
            return [*names, "match"]
        return [*names, "follow"] if select.following_keys else [*names, "follow", "match"]

    def _expressions(self, slot: Slot, select: Select) -> set[str]:
        around, values = [outer.production for outer in _around(slot)], self.values
        names = {*REFUSALS, "length"}
        if around[0] in SELECTS and slot.parent is not None and slot.parent.parent is None:
            names.add("all_columns")
        if self._second_copy_columns(select):
            names.add("other")
        if values.dates:
            names.update(DATE_PARTS, DURATIONS)
        if sum(outer in _COMBINING for outer in around) < MAX_ARITHMETIC_DEPTH:
            names.update(_COMBINING if values.unit_spans else _COMBINING[:-1])
        if around[0] in ARITHMETIC and _may_be_constant(slot, select):
            names.update(FACTORS, ["number"] if values.number_spans else [])
            names.update(["result"] if len(self.selects) < MAX_QUERY_DEPTH else [])
        clause = _clause(slot)
        totals = select.grouped or select.aggregated if clause == "order" else clause in (*SELECTS, "having")
        if totals and not any(outer in AGGREGATES for outer in around):
            names.update(AGGREGATES, CONDITIONALS, ["percent_of_total"] if clause in SELECTS else [])
        return names

    def _predicates(self, slot: Slot) -> list[str]:
        names = [*_COMPARISONS, "between", "missing", "present"]
        if len(self.selects) < MAX_QUERY_DEPTH:
            names += ("among", "not_among")
        return names if self._subject(slot) is None or not self.values.words else [*names, *PATTERNS]

    def _operands(self, slot: Slot, select: Select) -> list[str]:
        values, subject = self.values, self._subject(slot)
        is_flag = slot.production in ("equals", "differs") and bool(values.flags(subject))
        is_amount = subject is not None and values.is_quantity(subject)
        permits = {
            "copy": bool(values.numeric_spans if values.only_numbers(subject) else values.words),
            "result": len(self.selects) < MAX_QUERY_DEPTH and slot.production != "between",
            "other": bool(self._second_copy_columns(select)),
            "yes": is_flag,
            "no": is_flag,
            "today": subject in values.dates,
            "group_average": is_amount and _clause(slot) == "where",
        }
        constants = () if subject in values.dates else CONSTANTS
        return [*constants, *(name for name, holds in permits.items() if holds)]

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
            case "group_average":
                return _columns_of(graph, {graph.table_of[self._subject(slot) or 0]})
            case name if name in DATE_PARTS or name in DURATIONS:
                return self.values.dates
        return list(graph.tables if slot.type == "table" else graph.columns)

    def _second_copy_columns(self, select: Select) -> Sequence[int]:
        tables = {copy.table for copy in select.plan.copies} & self.graph.repeatable
        return _columns_of(self.graph, tables) if tables else ()

    def _words(self, slot: Slot) -> Sequence[int]:
        count, spans = len(self.values.words), self._spans(slot)
        if spans is None:
            return (
                range(self.previous, min(count, self.previous + MAX_SPAN_WORDS))
                if slot.position
                else range(count)
            )
        if slot.position == 0:
            return sorted({first for first, _ in spans})
        return sorted(last for first, last in spans if first == self.previous)

    def _spans(self, slot: Slot) -> Collection[tuple[int, int]] | None:
        """Those that may be copied here. None stands for any."""
        match slot.production:
            case "number" if slot.parent and slot.parent.type != "digits":
                return self.values.number_spans
            case "number" | "limit" | "nth":
                return self.values.count_spans
            case "unit":
                return self.values.unit_spans
            case "copy" if self.values.only_numbers(self._subject(slot)):
                return self.values.numeric_spans
        return None


def match_columns(graph: SchemaGraph, plan: Plan, joined_column: int, new_column: int) -> Join:
    """The join that equates a column of a joined copy with a column of one that is not joined yet."""
    joined = plan.connected()
    source = next(copy for copy in joined if copy.table == graph.table_of[joined_column])
    target = next(c for c in plan.copies if c.table == graph.table_of[new_column] and c not in joined)
    return Join(source, (joined_column,), target, (new_column,))


def _around(slot: Slot) -> list[Slot]:
    """The slot and those around it, out to the one that holds the whole expression."""
    around = [slot]
    while around[-1].production in _INSIDE_AN_EXPRESSION and around[-1].parent:
        around.append(around[-1].parent)
    return around


def _clause(slot: Slot) -> str:
    """The clause that a slot is in. The condition of a total is one of its own."""
    return next(
        outer.production
        for outer in slot.ancestry()
        if outer.production in _CLAUSES or (outer.production in CONDITIONALS and outer.position == 1)
    )


def _open_tests(slot: Slot) -> int:
    return sum(outer.production == "test" for outer in slot.ancestry())


def _may_be_constant(slot: Slot, select: Select) -> bool:
    """A SELECT must name some column, or it would have no table."""
    return slot.position == 0 or bool(select.plan.copies)


def _columns_of(graph: SchemaGraph, tables: set[int]) -> list[int]:
    return [column for column in graph.columns if graph.table_of[column] in tables]
