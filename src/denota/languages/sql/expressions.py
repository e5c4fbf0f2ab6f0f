"""The expressions of one SELECT, as text in SQLite's dialect."""

from abc import ABC, abstractmethod
from typing import Any, Protocol

from denota.core.example import Doubt
from denota.core.grammar import Node
from denota.languages.sql.joins import Copy, SchemaGraph
from denota.languages.sql.productions import (
    ARITHMETIC,
    CONDITIONALS,
    DATE_PARTS,
    DURATIONS,
    TEMPLATES,
)
from denota.languages.sql.trees import name_of, stored_column, walk
from denota.languages.sql.values import Values, plain_number
from denota.linking.units import factor
from denota.worlds.definitions import expand_definition
from denota.worlds.schema import ColumnKind

_COMPOUND = (
    *ARITHMETIC,
    *DURATIONS,
    "percent_where",
    "fraction_where",
    "percent_of_total",
    "converted",
    "quarter",
)
_ON_ANY_VALUE = ("count", "count_distinct", "length", *DATE_PARTS, *DURATIONS)
_NUMBERING = {
    "weekday": "Weekdays are numbered from Sunday, which is 0.",
    "week": "Weeks start on Monday. The days before a year's first Monday are its week 00.",
}


class Queries(Protocol):
    """The writer of the whole query, which gathers what each part assumes."""

    graph: SchemaGraph
    values: Values
    notes: list[str]
    doubts: list[Doubt]

    def subquery(self, tree: Node, use: str) -> str: ...

    def gives_one_row(self, tree: Node) -> bool: ...


class Expressions(ABC):
    def __init__(self, queries: Queries, qualified: bool) -> None:
        self._queries, self._graph, self._values, self._qualified = (
            queries,
            queries.graph,
            queries.values,
            qualified,
        )

    def alias(self, copy: Copy) -> str:
        name = self._graph.tables[copy.table].name
        while copy.number and self._graph.schema.table(name):
            name = f"other_{name}"
        return name

    def column(self, number: int, copy: int = 0) -> str:
        column = self._graph.columns[number]
        alias = self.alias(Copy(self._graph.table_of[number], copy)) if self._qualified else None
        if column.definition:
            return expand_definition(column, alias).sql("sqlite", identify=True)
        return quote(column.name) if alias is None else f"{quote(alias)}.{quote(column.name)}"

    def write(self, node: Any) -> str:
        if isinstance(node, int):
            return self.column(node)
        match node.name:
            case "other":
                return self.column(node.children[0], copy=1)
            case "count_rows":
                return TEMPLATES[node.name]
            case "number":
                return str(self._values.number_spans[node.children])
            case "today":
                self._queries.notes.append(f"Today is {self._values.today}.")
                return literal(str(self._values.today))
            case "result":
                return TEMPLATES["result"].format(self._queries.subquery(node.children[0], "result"))
            case "converted":
                return self._converted(*node.children)
            case name if name in CONDITIONALS:
                total, condition = node.children
                return TEMPLATES[name].format(self._only(total, condition), self.write(total))
        return TEMPLATES[node.name].format(*self._operands(node))

    def quantity(self, node: Any) -> str:
        """An expression whose size matters. Text would sort as text, and a blank above every number."""
        column, text = node.children[0] if name_of(node) == "other" else node, self.write(node)
        if not isinstance(column, int):
            return text
        if self._values.numbers_as_text(column):
            return f"CAST(NULLIF({text}, '') AS REAL)"
        self._queries.doubts += self._values.doubt_order(column)
        has_blanks = self._values.has_blanks(column, among=(ColumnKind.NUMBER, ColumnKind.DATE))
        return f"NULLIF({text}, '')" if has_blanks else text

    @abstractmethod
    def condition(self, node: Any) -> str:
        """Totals hold conditions, as conditions hold expressions."""

    def _operands(self, node: Node) -> list[str]:
        if node.name in ("sum", "average", "absolute", "rounded", *ARITHMETIC):
            self._check_numbers(node)
        elif node.name in (*DATE_PARTS, *DURATIONS):
            self._queries.notes += [_NUMBERING[node.name]] if node.name in _NUMBERING else []
            for child in node.children:
                self._queries.doubts += self._values.doubt_dates(stored_column(child))
        write = self.write if node.name in _ON_ANY_VALUE else self.quantity
        bracketed = _COMPOUND if node.name in ARITHMETIC else ()
        return [
            f"({write(child)})" if name_of(child) in bracketed else write(child) for child in node.children
        ]

    def _only(self, total: Node, condition: Node) -> str:
        """A sum or count of no rows is 0, not NULL, so that differences and shares have a value."""
        when = f"CASE WHEN {self.condition(condition)} THEN"
        if total.name == "count_rows":
            return f"COUNT({when} 1 END)"
        otherwise = " ELSE 0" if total.name == "sum" else ""
        return TEMPLATES[total.name].format(f"{when} {self._operands(total)[0]}{otherwise} END")

    def _converted(self, amount: Any, unit: Any) -> str:
        text, wanted = self.quantity(amount), self._values.unit_spans[unit.children]
        columns = (
            part for part in walk(amount, ("result", "test", "count_rows")) if part in self._graph.columns
        )
        scales = {factor(self._values.unit(column), wanted) for column in columns} - {None}
        if len(scales) != 1 or not (scale := scales.pop()):
            message = f"Cannot tell how to give this in {self._values.text(*unit.children)}."
            self._queries.doubts.append(Doubt("unit", message, grave=True))
            return f"({text})"
        text = f"({text})" if name_of(amount) in _COMPOUND else text
        return f"{text} / {float(1 / scale)}" if scale < 1 else f"{text} * {plain_number(scale)}"

    def _check_numbers(self, node: Node) -> None:
        for number in map(stored_column, node.children):
            if number is not None and not self._values.is_quantity(number):
                message = f"{self._graph.columns[number].name} holds values that are not numbers."
                self._queries.doubts.append(Doubt("not numbers", message, grave=True))


def quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def literal(value: Any) -> str:
    return "'" + value.replace("'", "''") + "'" if isinstance(value, str) else str(value)
