"""The conditions of one SELECT, as text in SQLite's dialect.

A date is compared with the two ends of a period, never by a function of the column, so an index can serve.
"""

from typing import Any

from denota.core.example import Doubt
from denota.core.grammar import Node
from denota.languages.sql.expressions import Expressions, literal, quote
from denota.languages.sql.productions import CONSTANTS, DURATIONS, PATTERNS, TEMPLATES
from denota.languages.sql.trees import measured, name_of, stored_column
from denota.languages.sql.values import Measure, Value
from denota.linking.periods import Period, Recurring, calendar_period
from denota.linking.units import read_unit
from denota.worlds.schema import ColumnKind

_EQUALITIES = {"equals": "IN", "differs": "NOT IN"}
_AGAINST_A_PERIOD = {
    "equals": "{0} >= {start} AND {0} < {end}",
    "between": "{0} >= {start} AND {0} < {end}",
    "differs": "({0} < {start} OR {0} >= {end})",
    "below": "{0} < {start}",
    "at_most": "{0} < {end}",
    "above": "{0} >= {end}",
    "at_least": "{0} >= {start}",
}


class Conditions(Expressions):
    def condition(self, node: Any, within: str = "both") -> str:
        if node.name == "test":
            return self._test(*node.children)
        text = TEMPLATES[node.name].format(*(self.condition(child, node.name) for child in node.children))
        return text if node.name == within else f"({text})"

    def _test(self, subject: Any, predicate: Any) -> str:
        name, left = predicate.name, self.write(subject)
        if name in PATTERNS:
            return self._like(subject, predicate)
        flag = name_of(predicate.children[0]) if name in _EQUALITIES else ""
        if flag in ("yes", "no") and self._is_named_filter(subject):
            return left if (name == "equals") == (flag == "yes") else f"NOT {left}"
        if name in ("missing", "present") and self._values.has_blanks(stored_column(subject)):
            self._queries.notes.append("Empty text counts as missing.")
            left = f"NULLIF({left}, '')"
        if name in ("among", "not_among"):
            return f"{left} {TEMPLATES[name].format(self._queries.subquery(predicate.children[0], name))}"
        if name in _EQUALITIES and name_of(value := predicate.children[0]) == "result":
            # `=` would keep an arbitrary one of several rows.
            if not self._queries.gives_one_row(value.children[0]):
                return self._test(subject, Node("among" if name == "equals" else "not_among", value.children))
            if name_of(value.children[0].children[0]) in ("minimum", "maximum"):
                left = self.quantity(subject)
        return self._compare(subject, predicate, left)

    def _is_named_filter(self, node: Any) -> bool:
        column = self._graph.columns[node] if isinstance(node, int) else None
        return column is not None and column.kind is ColumnKind.BOOLEAN and bool(column.definition)

    def _like(self, subject: Any, predicate: Any) -> str:
        found, tests = self._values.fragments(stored_column(subject), *predicate.children), []
        self._state(found)
        for text in found.spellings:
            escape = " ESCAPE '!'" if "%" in text or "_" in text else ""
            plain = text.replace("!", "!!").replace("%", "!%").replace("_", "!_") if escape else text
            pattern = literal(PATTERNS[predicate.name].format(plain))
            tests.append(f"{self.write(subject)} {TEMPLATES[predicate.name].format(pattern)}{escape}")
        joined = (" AND " if predicate.name == "lacks" else " OR ").join(tests)
        return f"({joined})" if tests[1:] else joined

    def peers_alias(self, subject: int, shared: int) -> str:
        """The name of the subquery that has the average of `subject` for each value of `shared`."""
        measure, group = (self._graph.columns[number] for number in (subject, shared))
        return quote(f"{measure.table}_{measure.name}_by_{group.name}")

    def _compare(self, subject: Any, predicate: Any, left: str) -> str:
        column, template = stored_column(subject), TEMPLATES[predicate.name]
        ordered = predicate.name not in _EQUALITIES and bool(predicate.children)
        left = self.quantity(subject) if ordered else left
        operands = self._resolve(subject, predicate.children, ordered)
        periods = [value.period for value in operands if isinstance(value, Value) and value.period]
        if periods and len(periods) == len(operands):
            return self._during(subject, predicate.name, periods[0], periods[-1])
        if periods:
            self._queries.doubts.append(Doubt("date", "One end of the range is not a date.", grave=True))
        texts = []
        for value in operands:
            if not isinstance(value, Value):
                texts.append(self._value(value, column, ordered))
                continue
            if len(value.spellings) > 1:
                template = f"{_EQUALITIES[predicate.name]} ({{0}})"
            texts.append(", ".join(map(literal, value.spellings)))
        return f"{left} {template.format(*texts)}"

    def _resolve(self, subject: Any, operands: Any, ordered: bool) -> list[Any]:
        """The operands, with a `Value` for each that the question's words or the calendar give."""
        column, measure = stored_column(subject), self._measure(subject)
        operands = [self._with_its_unit(one) if measure and measure.unit else one for one in operands]
        spans = [value.children for value in operands if name_of(value) == "copy"]
        if len(spans) == 2:
            copied = self._values.resolve_range(column, spans, measure)
        else:
            copied = [self._values.resolve(column, first, last, ordered, measure) for first, last in spans]
        today = self._values.today
        now = Value((str(today),), f"Today is {today}.", period=calendar_period(today, "day"))
        resolved = [{"copy": copied, "today": [now]}.get(name_of(one), [one]).pop(0) for one in operands]
        for value in resolved:
            if isinstance(value, Value):
                self._state(value)
        return resolved

    def _measure(self, subject: Any) -> Measure | None:
        inner = measured(subject)
        if isinstance(inner, int):
            return self._values.measure(inner)
        if inner.name == "converted":
            span = inner.children[1].children
            return Measure(self._values.unit_spans[span], self._values.text(*span))
        unit = inner.name.removesuffix("_between")
        return Measure(read_unit(unit), f"the {unit} between") if inner.name in DURATIONS else None

    def _with_its_unit(self, operand: Any) -> Any:
        """A parser may say "one hour" with the constant, which would lose the hour."""
        for span, number in self._values.number_spans.items():
            if number == CONSTANTS.get(name_of(operand)) and self._values.unit_after(span[1]):
                return Node("copy", span)
        return operand

    def _during(
        self, subject: Any, comparison: str, first: Period | Recurring, last: Period | Recurring
    ) -> str:
        self._queries.doubts += self._values.doubt_dates(stored_column(subject))
        if isinstance(first, Period) and isinstance(last, Period):
            start, end = literal(str(first.start)), literal(str(last.end))
            return _AGAINST_A_PERIOD[comparison].format(self.quantity(subject), start=start, end=end)
        if comparison not in _EQUALITIES:
            self._queries.doubts.append(Doubt("date", "A weekday cannot be the end of a range.", grave=True))
        part, numbers = next(end for end in (first, last) if isinstance(end, Recurring))
        test = f"{_EQUALITIES.get(comparison, 'IN')} ({str(numbers).strip('(,)')})"
        return f"{TEMPLATES[part].format(self.write(subject))} {test}"

    def _state(self, found: Value) -> None:
        self._queries.notes += [found.note] if found.note else []
        self._queries.doubts += [found.doubt] if found.doubt else []

    def _value(self, node: Any, column: int | None, ordered: bool) -> str:
        match name_of(node):
            case "" | "other":
                kinds = {self._graph.columns[n].kind for n in (column, stored_column(node)) if n is not None}
                if kinds == {ColumnKind.DATE, ColumnKind.NUMBER}:
                    self._queries.doubts.append(Doubt("date", "It compares a date with a number.", True))
                return self.quantity(node) if ordered else self.write(node)
            case "yes" | "no":
                return literal(self._values.flags(column)[node.name])
            case "result":
                return self.write(node)
            case "group_average":
                return f'{self.peers_alias(column or 0, node.children[0])}."average"'
        number = TEMPLATES[node.name]
        return literal(number) if self._values.numbers_as_text(column) and not ordered else number
