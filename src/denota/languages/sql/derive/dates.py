"""A test of a date, as a comparison with the period that the question names."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from sqlglot import exp

from denota.core.grammar import Node
from denota.languages.sql.derive.spans import Span, Spans
from denota.linking.periods import Period, Recurring, calendar_period, read_period

Bound = date | None


def derive_date_test(tests: Sequence[Any], part: str, column: int, spans: Spans) -> Node | None:
    """The predicate of one test, or of two that are the ends of a range, on this `part` of a date."""
    if part in ("month_of_year", "weekday", "quarter"):
        return _recurring(tests[0], part, column, spans) if len(tests) == 1 else None
    bounds = [_bounds(test, spans.values.today) for test in tests]
    if part not in ("", "year", "month", "day") or not all(map(any, bounds)):
        return None
    start, end = bounds[0][0], bounds[-1][1]
    today = calendar_period(spans.values.today, "day")

    def find(side: str, day: Bound, ordered: bool = True) -> list[Span]:
        return spans.of_period(column, ordered, lambda period: getattr(period, side, None) == day)

    def copy(found: Sequence[Span]) -> Node:
        return Node("copy", spans.take(found, start or end))

    if start and end:
        if whole := [span for span in find("start", start, False) if span in find("end", end, False)]:
            return Node("equals", (copy(whole),))
        lows, highs = find("start", start), find("end", end)
        return Node("between", (copy(lows), copy(highs))) if lows and highs else None
    ways = {"at_least": "start", "above": "end"} if start else {"below": "start", "at_most": "end"}
    for name, side in ways.items():
        if found := find(side, start or end):
            return Node(name, (copy(found),))
    return next(
        (Node(n, (Node("today"),)) for n, side in ways.items() if getattr(today, side) == (start or end)),
        None,
    )


def _bounds(test: Any, today: date) -> tuple[Bound, Bound]:
    """The first day that passes, and the first that no longer does."""
    ends = (test.args["low"], test.args["high"]) if isinstance(test, exp.Between) else [test.expression] * 2
    low, high = (read_period(end.name, today) if isinstance(end, exp.Literal) else None for end in ends)
    if not isinstance(low, Period) or not isinstance(high, Period):
        return None, None
    both = low.start, high.end
    ways: dict[type, tuple[Bound, Bound]] = {
        exp.EQ: both,
        exp.Between: both,
        exp.GTE: (low.start, None),
        exp.GT: (low.end, None),
        exp.LT: (None, high.start),
        exp.LTE: (None, high.end),
    }
    return ways.get(type(test), (None, None))


def _recurring(test: Any, part: str, column: int, spans: Spans) -> Node | None:
    listed = (
        test.expressions
        if isinstance(test, exp.In)
        else [test.expression]
        if isinstance(test, exp.EQ)
        else []
    )
    if not listed or not all(isinstance(one, exp.Literal) and one.name.isdigit() for one in listed):
        return None
    numbers = sorted(int(one.name) for one in listed)
    if part == "quarter":
        part, numbers = "month_of_year", [3 * number - back for number in numbers for back in (2, 1, 0)]
    found = spans.of_period(column, False, lambda period: period == Recurring(part, tuple(numbers)))
    return Node("equals", (Node("copy", spans.take(found, numbers)),)) if found else None
