"""Which of a query's conditions a new one takes the place of. All the others must stay."""

import math
import re
from datetime import date

from sqlglot import exp

from denota.answering.following.criteria import Criterion
from denota.answering.following.draft import Draft, FollowUpError
from denota.answering.following.moves import Stance
from denota.answering.following.places import Place
from denota.answering.teaching.slots import is_dated
from denota.languages.sql.binding import operands
from denota.linking.numbers import Number, find_numbers
from denota.linking.periods import Period, Recurring, calendar_period
from denota.linking.words import split_words
from denota.worlds.schema import Column

Range = tuple[float, float]  # Of numbers or of days' ordinals, with both ends in it.

_EVERYTHING = -math.inf, math.inf
_YEAR = 366
_BY_CHANCE = 2  # So few rows may agree for no reason.
_OPEN_ENDED = re.compile(r"\b(?:since|until|before|after)\b", re.IGNORECASE)
_LOWER_BOUNDS, _UPPER_BOUNDS = exp.GT | exp.GTE, exp.LT | exp.LTE
_PARTS = {
    "weekday": r"%[wua]|dow\b|day_?of_?week|weekday|dayname",
    "month_of_year": r"%m|\bmonth",
    "hour": "%h|hour",
}


def contradicted(
    draft: Draft, criterion: Criterion, stance: Stance, test: exp.Expr, earlier: list[exp.Expr]
) -> list[exp.Expr]:
    """Of the `earlier` conditions on the same column or total, those that give way to `test`."""
    if criterion.comparison not in ("equals", "between"):
        return _beside_a_bound(draft, criterion, stance, test, earlier)
    if not criterion.periods:
        return earlier
    # "In March" says nothing against "on weekends".
    if not _days(test):
        return [one for one in earlier if _part(one) == getattr(criterion.periods[0], "part", None)]
    first, last = criterion.periods[0], criterion.periods[-1]
    if stance is Stance.NARROW and isinstance(first, Period) and isinstance(last, Period):
        start, end = first.start.toordinal(), last.end.toordinal()
        if any(start < day < end for one in earlier for day, _ in _days(one)):
            return []  # "Only 2024" after "since June 2024".
    parts = ("", "month_of_year") if _length(operands(test)) < _YEAR - 1 else ("",)
    return [one for one in earlier if _part(one) in parts]


def affirming(draft: Draft, opposite: exp.Expr, earlier: list[exp.Expr]) -> list[exp.Expr]:
    """The `earlier` conditions that say just `opposite`, which is now denied."""
    parts, dated = operands(opposite), list(filter(_days, earlier))
    if _length(parts) < math.inf and _common(parts) == _common(dated):
        return dated
    twins = [[one for one in earlier if draft.same(one, part)] for part in parts]
    return [one for found in twins for one in found] if all(twins) else []


def changes_in_kind(test: exp.Expr, dropped: list[exp.Expr]) -> bool:
    """After "since 2024" or "March 2024", "what about 2025" need not mean the whole of that year."""
    old, new = _length(dropped), _length(operands(test))
    return any(map(_days, dropped)) and new < math.inf and (old == math.inf or new > 2 * old)


def rivals(draft: Draft, place: Place, conditions: list[exp.Expr]) -> list[exp.Expr]:
    """Choices of the same thing at another grain: Cork beside Belgium, and not "gold" beside Belgium."""

    def settles(one: Column, other: Column) -> bool:
        if draft.catalog.values.is_unique(one):
            return True
        rows = exp.select("1").from_(exp.table_(one.table)).group_by(exp.column(one.name))
        rows = rows.where(exp.not_(exp.column(one.name).is_(exp.null())))
        kinds = exp.Count(this=exp.Distinct(expressions=[exp.column(other.name)]))
        if draft.may_find(rows.having(kinds > 1)):
            return False
        if not draft.may_find(rows.having(exp.Count(this=exp.Star()) > _BY_CHANCE)):
            draft.doubt(f"The condition on {one.name} or {other.name} may have been meant to stay.")
        return True

    found = []
    for condition in filter(_is_choice, conditions):
        (alias, column), *more = draft.fields(condition) or [("", None)]
        is_beside = alias == place.alias and not more
        if column and is_beside and (settles(column, place.column) or settles(place.column, column)):
            found.append(condition)
    return found


def swap_number(draft: Draft, number: Number) -> None:
    """A number alone stands for one that was said before: a bound, a value or how many rows to keep."""
    said = {one for line in draft.questions for one in find_numbers(line, split_words(line)).values()}
    places: dict[str, list[exp.Literal]] = {}
    for literal in draft.query.find_all(exp.Literal):
        is_count = isinstance(literal.parent, exp.Limit) and isinstance(number, int) and 0 < number < 10**15
        is_plain = (is_count or isinstance(literal.parent, exp.Predicate)) and not is_dated(literal)
        if is_plain and literal.is_number and float(literal.name) in said:
            places.setdefault(f"{literal} in {str(literal.parent).strip()}", []).append(literal)
    if not places:
        raise FollowUpError(f"Say what {number} is, as in 'over {number}' or 'top {number}'.")
    for literal in list(places.values())[draft.choose(list(places), str(number))]:
        literal.replace(exp.convert(number))


def only_year(conditions: list[exp.Expr]) -> int | None:
    """The one year in which these conditions hold, if they are bounded."""
    low, high = _common(conditions)
    years = {date.fromordinal(int(end)).year for end in (low, high)} if high - low < _YEAR else set()
    return years.pop() if len(years) == 1 else None


def _beside_a_bound(
    draft: Draft, criterion: Criterion, stance: Stance, test: exp.Expr, earlier: list[exp.Expr]
) -> list[exp.Expr]:
    if any(isinstance(period, Recurring) for period in criterion.periods) and not _days(test):
        return [one for one in earlier if stance is Stance.SWAP and _part(one) == _part(test)]
    earlier = [one for one in earlier if not criterion.periods or not _part(one)]
    is_time = bool(criterion.periods)
    low, high = _common(operands(test), is_time)
    apart = [one for one in earlier if _range(one, is_time)[0] > high or _range(one, is_time)[1] < low]
    # After "in 2024", "since June" keeps the end of that year, and "since 2023" does not.
    first, last = _common(earlier)
    is_one_period = last - first < math.inf and not any(map(_OPEN_ENDED.search, draft.questions))
    if is_time and (stance is Stance.SWAP or (is_one_period and (apart or (low <= first and last <= high)))):
        return earlier
    kind = _LOWER_BOUNDS if criterion.comparison in ("above", "at_least") else _UPPER_BOUNDS
    alike = [one for one in earlier if isinstance(one, kind) and isinstance(one.expression, exp.Literal)]
    return [*alike, *apart] or earlier * (stance is Stance.SWAP)


def _is_choice(condition: exp.Expr) -> bool:
    tests = operands(condition, exp.Or)
    literals = (literal for literal in condition.find_all(exp.Literal) if not is_dated(literal))
    return all(isinstance(test, exp.EQ | exp.In) for test in tests) and any(one.is_string for one in literals)


def _part(condition: exp.Expr) -> str:
    """The part of a date that it tests in any year. Empty for a stretch of days."""
    text = "" if _days(condition) else condition.sql("sqlite").lower()
    return next((part for part, sign in _PARTS.items() if re.search(sign, text) and "'now'" not in text), "")


def _days(condition: exp.Expr) -> list[Range]:
    """Each year, month or day that it names."""
    found: list[Range] = []
    for literal in filter(is_dated, condition.find_all(exp.Literal)):
        text = literal.name.rstrip("-%")
        try:
            start = date.fromisoformat(f"{text}-01-01"[:10])
        except ValueError:
            return []
        end = calendar_period(start, {4: "year", 7: "month"}.get(len(text), "day")).end
        found.append((start.toordinal(), end.toordinal() - 1))
    return found


def _range(condition: exp.Expr, is_time: bool) -> Range:
    """What it lets through, as far as that is plain."""
    numbers = [float(node.to_py()) for node in condition.iter_expressions() if node.is_number]
    values = _days(condition) if is_time else [(number, number) for number in numbers]
    if not values or not isinstance(condition, exp.Predicate) or isinstance(condition.this, exp.Literal):
        return _EVERYTHING
    low, high = min(values)[0], max(values)[1]
    step = 1 if is_time else math.ulp(low)
    ranges: dict[type, Range] = {
        exp.GT: (high + step, math.inf),
        exp.GTE: (low, math.inf),
        exp.LT: (-math.inf, low - step),
        exp.LTE: (-math.inf, high),
        **dict.fromkeys((exp.EQ, exp.In, exp.Between, exp.Like), (low, high)),
    }
    return ranges.get(type(condition), _EVERYTHING)


def _common(conditions: list[exp.Expr], is_time: bool = True) -> Range:
    lows, highs = zip(_EVERYTHING, *(_range(one, is_time) for one in conditions), strict=True)
    return max(lows), min(highs)


def _length(conditions: list[exp.Expr]) -> float:
    low, high = _common(conditions)
    return high - low + 1
