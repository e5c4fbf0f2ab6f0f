"""The expressions and conditions of one SELECT, as text in SQLite's dialect."""

from typing import Any, Protocol

from denota.core.example import Doubt
from denota.core.grammar import Node
from denota.languages.sql.joins import Copy, SchemaGraph
from denota.languages.sql.productions import ARITHMETIC, PATTERNS, TEMPLATES
from denota.languages.sql.trees import name_of, stored_column
from denota.languages.sql.values import Value, Values
from denota.worlds.definitions import expand_definition
from denota.worlds.schema import ColumnKind

_EQUALITIES = {"equals": "IN", "differs": "NOT IN"}
_PERIODS = {"year": TEMPLATES["year"], "day": "DATE({0})"}


class Queries(Protocol):
    """The writer of the whole query, which gathers what each part assumes."""

    graph: SchemaGraph
    values: Values
    notes: list[str]
    doubts: list[Doubt]

    def subquery(self, tree: Node, use: str) -> str: ...

    def gives_one_row(self, tree: Node) -> bool: ...


class Expressions:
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
        if node.name == "other":
            return self.column(node.children[0], copy=1)
        if node.name == "count_rows":
            return TEMPLATES[node.name]
        if node.name in ("sum", "average", *ARITHMETIC):
            self._check_numbers(node)
        elif node.name == "year":
            self._queries.doubts += self._values.doubt_dates(node.children[0])
        write = self.write if node.name in ("count", "count_distinct", "year") else self.quantity
        operands = [
            f"({write(child)})" if node.name in ARITHMETIC and name_of(child) in ARITHMETIC else write(child)
            for child in node.children
        ]
        return TEMPLATES[node.name].format(*operands)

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

    def condition(self, node: Any, within: str = "both") -> str:
        if node.name == "test":
            return self._test(*node.children)
        text = TEMPLATES[node.name].format(*(self.condition(child, node.name) for child in node.children))
        return text if node.name == within else f"({text})"

    def _check_numbers(self, node: Node) -> None:
        for number in map(stored_column, node.children):
            if number is not None and not self._values.is_quantity(number):
                message = f"{self._graph.columns[number].name} holds values that are not numbers."
                self._queries.doubts.append(Doubt("not numbers", message, grave=True))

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

    def _compare(self, subject: Any, predicate: Any, left: str) -> str:
        column, template = stored_column(subject), TEMPLATES[predicate.name]
        ordered = predicate.name not in _EQUALITIES and bool(predicate.children)
        left = self.quantity(subject) if ordered else left
        spans = [value.children for value in predicate.children if name_of(value) == "copy"]
        if len(spans) == 2:
            copied = self._values.resolve_range(column, spans)
        else:
            copied = [self._values.resolve(column, first, last, ordered) for first, last in spans]
        operands = []
        for value in predicate.children:
            if name_of(value) != "copy":
                operands.append(self._value(value, column, ordered))
                continue
            self._state(found := copied.pop(0))
            if found.period:
                left = _PERIODS[found.period].format(self.write(subject))
                self._queries.doubts += self._values.doubt_dates(column)
            if len(found.spellings) > 1:
                template = f"{_EQUALITIES[predicate.name]} ({{0}})"
            operands.append(", ".join(map(literal, found.spellings)))
        return f"{left} {template.format(*operands)}"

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
                return TEMPLATES["result"].format(self._queries.subquery(node.children[0], "result"))
        number = TEMPLATES[node.name]
        return literal(number) if self._values.numbers_as_text(column) and not ordered else number


def quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def literal(value: Any) -> str:
    return "'" + value.replace("'", "''") + "'" if isinstance(value, str) else str(value)
