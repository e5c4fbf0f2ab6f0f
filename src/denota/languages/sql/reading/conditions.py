"""Conditions as clauses: "whose age is at least 3", "with no order", "where the length of the name is 4"."""

import re
from abc import abstractmethod
from typing import NamedTuple

from sqlglot import exp

from denota.languages.sql.binding import Field, Output, operands
from denota.languages.sql.reading.layout import Condition, Match
from denota.languages.sql.reading.values import ValueReader, is_test
from denota.languages.sql.reading.wording import bare, listing, printable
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
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905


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
        for condition in flat:
            if isinstance(condition, exp.And | exp.Or):
                inner = self._chain([condition], condition.key, relative)
                clauses.append(f"({inner})" if len(flat) > 1 else inner)
                previous = None
                continue
            topic, rest = self._claim(condition, False, relative)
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
                clauses.append(f"{self._lead(topic, phrase) if relative else phrase} {rest}")
            previous = phrase if shares else None
        return f" {word} ".join(clauses) or ("where true" if relative else "true")

    def _flag(self, topic: Output, rest: str) -> str | None:
        """A test of one of the speaker's yes-or-no columns: "marked as active"."""
        field = self.bindings.field(topic)
        if not field or self.part_of(field) is not self.speaker or rest not in ("is true", "is false"):
            return None
        return f"marked as {'' if rest == 'is true' else 'not '}{self.field_name(field).removeprefix('is ')}"

    def _lead(self, topic: Output, phrase: str) -> str:
        first = topic if isinstance(topic, Field) else topic.find(exp.Column, bfs=False)
        leads = first is not None and phrase.startswith("the ") and phrase.startswith(self.value(first))
        return f"whose {bare(phrase)}" if leads and self.speaker else f"where {phrase}"

    def _claim(self, condition: Condition, denied: bool, relative: bool) -> Claim:
        if isinstance(condition, Match):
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
        month = other.strip("'").lstrip("0")
        if isinstance(topic, exp.TimeToStr) and topic.text("format") == "%m" and operator is exp.EQ:
            # STRFTIME gives two digits, so '3' is no month, and nor is 3 without a conversion.
            comparable = len(other) == 4 if other.startswith("'") else isinstance(left, exp.Cast)
            if comparable and month.isdecimal() and int(month) <= 12:
                return Claim(self.meaning(topic.this), f"is in {_MONTHS[int(month) - 1]}")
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
