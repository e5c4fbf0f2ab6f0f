"""Conditions as clauses: "whose age is at least 3", "with no order", "where the length of the name is 4"."""

import re
from abc import abstractmethod
from typing import NamedTuple

from sqlglot import exp

from denota.languages.sql.binding import Field, Output, operands
from denota.languages.sql.reading.layout import Condition, Match
from denota.languages.sql.reading.times import read_recurring, read_stretch
from denota.languages.sql.reading.values import ValueReader, is_blank_guard, is_test
from denota.languages.sql.reading.wording import bare, is_plural, listing, printable
from denota.worlds.schema import ColumnKind

# For numbers, then for dates.
_COMPARISONS: dict[type, tuple[str, str]] = {
    exp.EQ: ("", ""),
    exp.NEQ: ("not ", "not "),
    exp.GT: ("more than ", "after "),
    exp.GTE: ("at least ", "on or after "),
    exp.LT: ("less than ", "before "),
    exp.LTE: ("at most ", "on or before "),
}
_MIRRORED: dict[type, type] = {exp.GT: exp.LT, exp.GTE: exp.LTE, exp.LT: exp.GT, exp.LTE: exp.GTE}
_OPPOSITE: dict[type, type] = {
    exp.EQ: exp.NEQ,
    exp.NEQ: exp.EQ,
    exp.GT: exp.LTE,
    exp.GTE: exp.LT,
    exp.LT: exp.GTE,
    exp.LTE: exp.GT,
}
# By whether the pattern is open at its start and at its end. Each is said, then denied.
_PATTERNS = {
    (True, True): ("contains", "does not contain"),
    (False, True): ("starts with", "does not start with"),
    (True, False): ("ends with", "does not end with"),
    (False, False): ("is like", "is not like"),
}


class Claim(NamedTuple):
    """Something said about a value or, with no topic, a whole clause."""

    topic: Output | None
    rest: str


class ConditionReader(ValueReader):
    @abstractmethod
    def related_rows(self, node: exp.In | exp.Exists) -> tuple[str, bool] | None:
        """The rows that a subquery looks for, and whether a key ties them to the speaker."""

    def qualifier(self, conditions: list[Condition]) -> str:
        """Conditions as clauses that follow the speaker's noun."""
        return self._chain(conditions, "and", relative=True)

    def statement(self, condition: Condition) -> str:
        return self._chain([condition], "and", relative=False)

    def _chain(self, conditions: list[Condition], word: str, relative: bool) -> str:
        connective = exp.And if word == "and" else exp.Or
        flat = [
            c
            for item in conditions
            for c in ([item] if isinstance(item, Match) else operands(item, connective))
        ]
        clauses: list[str] = []
        previous = None
        parts = self._with_periods(flat, connective)
        for condition in parts:
            if isinstance(condition, exp.And | exp.Or):
                inner = self._chain([condition], condition.key, relative)
                clauses.append(f"({inner})" if len(parts) > 1 else inner)
                previous = None
                continue
            topic, rest = (
                condition if isinstance(condition, Claim) else self._claim(condition, False, relative)
            )
            # "Is 3 or 4" may share its verb, but "is not 3 or 4" would mean something else.
            shares = topic is not None and rest.startswith("is ") and not rest.startswith("is not ")
            phrase = "" if topic is None else self.value(topic)
            flag = isinstance(topic, exp.Expr | Field) and relative and self._flag(topic, rest)
            if topic is None or flag:
                clauses.append(flag or rest)
                shares = False
            elif shares and previous == phrase:
                clauses.append(rest.removeprefix("is "))
            else:
                if isinstance(self.meaning(topic), Field) and self.kind(topic) is ColumnKind.NUMBER:
                    rest = re.sub("^is ", "are ", rest) if is_plural(phrase) else rest
                clauses.append(f"{self._lead(topic, phrase) if relative else phrase} {rest}")
            previous = phrase if shares else None
        return f" {word} ".join(clauses) or ("where true" if relative else "true")

    def _with_periods(self, conditions: list[Condition], connective: type) -> list[Condition | Claim]:
        """The conditions, with one claim in place of each two that bound a stretch of days."""
        parts: list[Condition | Claim] = []
        for condition in conditions:
            if isinstance(condition, exp.And | exp.Or):
                if period := self._period(condition.left, condition.right, type(condition)):
                    parts.append(period)
                    continue
            elif parts and (period := self._period(parts[-1], condition, connective)):
                parts[-1] = period
                continue
            parts.append(condition)
        return parts

    def _period(self, start: object, end: object, connective: type) -> Claim | None:
        inside = connective is exp.And
        if (type(start), type(end)) != ((exp.GTE, exp.LT) if inside else (exp.LT, exp.GTE)):
            return None
        assert isinstance(start, exp.Binary) and isinstance(end, exp.Binary)
        days = read_stretch(start.right, end.right) if start.left == end.left else None
        return Claim(start.left, f"{'is' if inside else 'is not'} {days}") if days else None

    def _recurring(self, part: Output, members: list[exp.Expr], denied: bool) -> Claim | None:
        meant = self.meaning(part)
        if isinstance(meant, exp.TimeToStr) and (
            when := read_recurring(meant, members, isinstance(part, exp.Cast))
        ):
            return Claim(self.meaning(meant.this), f"{'is not' if denied else 'is'} {when}")
        return None

    def _is_like_the_outer_row(self, match: Match) -> bool:
        """Whether a column of the speaker must equal the same column in the query just around this one."""
        around = self.outer and self.outer.speaker
        parts = {self.part_of(match.left), self.part_of(match.right)}
        is_stored = match.left.column is not None and match.left.column == match.right.column
        return bool(around) and is_stored and parts == {self.speaker, around}

    def _flag(self, topic: Output, rest: str) -> str | None:
        """A test of a yes-or-no column of the speaker, or of what belongs to it: "marked as active"."""
        field = self.bindings.field(topic)
        part = self.part_of(field) if field else None
        if (
            not (field and part)
            or self.speaker not in (part, part.head)
            or rest not in ("is true", "is false")
        ):
            return None
        mark = f"marked as {'' if rest == 'is true' else 'not '}{self.field_name(field).removeprefix('is ')}"
        return mark if part is self.speaker else f"whose {part.noun.one} is {mark}"

    def _lead(self, topic: Output, phrase: str) -> str:
        topic = self.meaning(topic)
        first = topic if isinstance(topic, Field) else topic.find(exp.Column, bfs=False)
        leads = first is not None and phrase.startswith("the ") and phrase.startswith(self.value(first))
        return f"whose {bare(phrase)}" if leads and self.speaker else f"where {phrase}"

    def _claim(self, condition: Condition, denied: bool, relative: bool) -> Claim:
        if isinstance(condition, Match):
            if relative and self._is_like_the_outer_row(condition):
                return Claim(None, f"with the same {self.field_name(condition.left)}")
            return self._comparison(exp.EQ, condition.left, condition.right)
        node = self.meaning(condition)
        if isinstance(node, Field) or not is_test(node):
            return Claim(node, "is false" if denied else "is true")
        denied ^= bool(node.args.get("negate"))
        verb = "is not" if denied else "is"
        match node:
            case exp.Not():
                return self._claim(node.this, not denied, relative)
            case exp.And() | exp.Or():
                clause = f"{'it is false that ' if denied else ''}({self.statement(node)})"
                return Claim(None, f"where {clause}" if relative else clause)
            case exp.Exists() | exp.In() if found := self.related_rows(node):
                rows, tied = found
                rows = re.sub("^(\x02?)an? ", r"\1no ", rows) if denied else rows
                lead = (
                    "with"
                    if tied and relative
                    else "it has"
                    if tied
                    else "where there is"
                    if relative
                    else "there is"
                )
                return Claim(None, f"{lead} {rows}")
            case exp.Exists():
                return Claim(node.this, "is empty" if denied else "is not empty")
            case exp.In() if query := node.args.get("query"):
                return Claim(node.this, f"{verb} {self.subquery(query, 'any' if denied else 'some')}")
            case exp.In():
                members = node.expressions or [n for n in node.iter_expressions() if n is not node.this]
                if recurring := self._recurring(node.this, members, denied):
                    return recurring
                values = list(map(self.value, members))
                if denied and len(values) > 1:
                    neither = f"neither {listing(values, 'nor')}"
                    return Claim(
                        node.this, f"is {neither if len(values) == 2 else f'none of {listing(values)}'}"
                    )
                return Claim(node.this, f"{verb} {listing(values, 'or') or 'in an empty list'}")
            case exp.Between():
                low, high = self.value(node.args["low"]), self.value(node.args["high"])
                return Claim(node.this, f"{verb} between {low} and {high}")
            case exp.Is(expression=exp.Null()) if is_blank_guard(node.this):
                return Claim(
                    node.this.this, "is neither missing nor empty" if denied else "is missing or empty"
                )
            case exp.Is():
                other = "missing" if isinstance(node.expression, exp.Null) else self.value(node.expression)
                return Claim(node.this, f"{verb} {other}")
            case exp.Like() | exp.ILike():
                return Claim(node.this, self._pattern(node.expression, denied))
        if denied and isinstance(node.expression, exp.Any | exp.All):
            return Claim(None, f"{'where ' if relative else ''}it is false that {self.statement(node)}")
        return self._comparison(_OPPOSITE[type(node)] if denied else type(node), node.this, node.expression)

    def _comparison(self, operator: type, left: Output, right: Output) -> Claim:
        if self._closeness(right) > self._closeness(left):
            left, right, operator = right, left, _MIRRORED.get(operator, operator)
        topic, other = self.meaning(left), self.value(right)
        if isinstance(topic, exp.TimeToStr) and topic.text("format") in ("%Y", "%Y-%m"):
            period = other.strip("'")
            shape = r"\d{4}" if topic.text("format") == "%Y" else r"\d{4}-\d\d"
            if re.fullmatch(shape, period) and (period != other or isinstance(left, exp.Cast)):
                relation = _COMPARISONS[operator][1].replace("on or", "in or")
                relation += "in " if operator in (exp.EQ, exp.NEQ) else ""
                return Claim(self.meaning(topic.this), f"is {relation}{period}")
        is_equality = operator in (exp.EQ, exp.NEQ) and isinstance(right, exp.Expr)
        if is_equality and (recurring := self._recurring(left, [right], operator is exp.NEQ)):  # type: ignore[list-item]
            return recurring
        kind = self.kind(left)
        named_as_flag = isinstance(topic, Field) and self.field_name(topic).startswith("is ")
        if (kind is ColumnKind.BOOLEAN or named_as_flag) and operator in (exp.EQ, exp.NEQ):
            other = {"1": "true", "0": "false"}.get(other, other)
        return Claim(left, f"is {_COMPARISONS[operator][kind is ColumnKind.DATE]}{other}")

    def _closeness(self, node: Output) -> int:
        """The side of a comparison that is about the speaker comes first, and a constant comes last."""
        meant = self.meaning(node)
        if isinstance(meant, Field):
            part = self.part_of(meant)
            return 2 if part and part.head is self.speaker else 1
        return 0 if isinstance(meant, exp.Literal | exp.Query | exp.Any | exp.All) else 2

    def _pattern(self, pattern: exp.Expr, denied: bool) -> str:
        fixed = pattern.name.strip("%")
        if not pattern.is_string or not fixed or "%" in fixed or "_" in fixed:
            return f"{'does not match' if denied else 'matches'} the pattern {self.value(pattern)}"
        verbs = _PATTERNS[pattern.name.startswith("%"), pattern.name.endswith("%")]
        return f"{verbs[denied]} '{printable(fixed)}'"

    def amount(self, condition: exp.Expr) -> str | None:
        """A test of a count, such as `COUNT(*) > 2`, as "more than 2 orders"."""
        if type(condition) not in _COMPARISONS or not condition.expression.is_int:
            return None
        if not isinstance(self.meaning(condition.this), exp.Count) or isinstance(condition, exp.NEQ):
            return None
        things, number = self.value(condition.this).removeprefix("the number of "), condition.expression.name
        if number == "1":
            if things != self.counted.many:
                return None
            things = self.counted.one
        relation = _COMPARISONS[type(condition)][0].replace("less", "fewer") or "exactly "
        return f"{relation}{number} {things}"
