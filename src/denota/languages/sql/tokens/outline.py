"""The outline of a query that is still being written: its SELECTs, their sources and the names that they use.

sqlglot reads only whole queries, and takes too long to do it at each token. The mask has seen to the
syntax, so this reader checks none, and simply stops where the text does.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from denota.languages.sql.tokens.words import AGGREGATES, RESERVED, SET_OPERATIONS
from denota.worlds.schema import Schema, Table

_LEXEME = re.compile(
    r"""(?i:ROWS|RANGE)\s+(?i:BETWEEN\s+)?(?i:UNBOUNDED|CURRENT|\d+\s+(?:PRE|FOL|$))[^)]*|(?i:NULLS)\s+\w+
    | \w+(?:(?<=\d)\.\d+)? | ```\w* | '(?:[^']|'')*'? | "(?:[^"]|"")*"? | `[^`]*`? | [<>=!|]+ | \S""",
    re.VERBOSE,
)
_JOINING = {",", "JOIN", "INNER", "CROSS", "LEFT", "RIGHT", "FULL", "OUTER"}
_CLAUSES = ("WHERE", "GROUP", "HAVING", "ORDER", "LIMIT")
_ENDS_AN_EXPRESSION = {")", ";", "```", "AS", "FROM", *_CLAUSES, *_JOINING, *SET_OPERATIONS}
_STARTS_A_TERM = {"SELECT", "DISTINCT", "BY", "WHERE", "HAVING", "ON", "AND", "OR", "NOT", ",", "("}


@dataclass(slots=True)
class Name:
    """A column, an alias of a result, or the `*` of one source. Offsets here count characters."""

    start: int
    end: int
    owner: str  # What is before the dot.
    name: str
    clause: str
    may_be_text: bool = False  # SQLite takes a name in double quotes for a string if there is no such column.


@dataclass(slots=True)
class Call:
    """A call of an aggregate function."""

    start: int
    opened: int
    clause: str
    leads: int | None  # Where WHERE or AND starts, if the call comes straight after it.
    end: int | None = None  # Set once it is known that no OVER follows.
    windowed: bool = False


@dataclass(slots=True)
class Item:
    start: int
    end: int
    alias: str
    column: Name | None  # If that is all there is to it.
    is_aggregate: bool


@dataclass(slots=True, eq=False)
class Source:
    alias: str
    columns: dict[str, str]  # By their lower case.
    table: Table | None
    before: int  # Where the text before its comma or JOIN ends.
    start: int
    named: int  # Where its table or subquery ends.
    end: int  # With its alias.
    joined: int | None = None  # Where its ON or USING ends, once it has.
    names: list[Name] = field(default_factory=list)  # Those of its ON or USING.


@dataclass(slots=True, eq=False)
class Select:
    outer: "Select | None"  # The one whose sources it can also see.
    first: "Select | None"  # Of the set operation that it continues.
    items: list[Item] = field(default_factory=list)
    sources: list[Source] = field(default_factory=list)
    names: list[Name] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    merged: set[str] = field(default_factory=set)  # The columns of USING, which are not ambiguous.
    settled: int | None = None  # Where its sources end, once no more can come.
    clauses: dict[str, int] = field(default_factory=dict)  # Where the text before each ends.

    def outputs(self) -> list[str]:
        """The name of each column of the result, or "" for one that has none."""
        names: list[str] = []
        for item in self.items:
            if item.column and item.column.name == "*":
                owner = item.column.owner.lower()
                starred = [source for source in self.sources if owner in ("", source.alias.lower())]
                for place, source in enumerate(starred):
                    names += [
                        name for key, name in source.columns.items() if not place or key not in self.merged
                    ]
            else:
                names.append(item.alias or (item.column.name if item.column else ""))
        return names


@dataclass(slots=True)
class Outline:
    selects: list[Select] = field(default_factory=list)
    unknown_table: Name | None = None
    named_queries: dict[str, dict[str, str]] = field(default_factory=dict)  # From WITH, with their columns.


def settled_part(text: str) -> str:
    """`text` without a last word, quote or space that the next token could still change or continue."""
    return text[: len(text) - len(re.match(r"""[\w"'`]*""", text[::-1])[0])]  # type: ignore[index]


def read_outline(text: str, schema: Schema) -> Outline:
    """The outline of a `settled_part`, or of a whole query with `;` after it."""
    reader = _Reader(text, schema)
    with suppress(_Unfinished):
        reader.statement()
    return reader.outline


class _Unfinished(Exception):  # noqa: N818
    pass


class _Reader:
    def __init__(self, text: str, schema: Schema) -> None:
        self.text, self.schema, self.outline = text, schema, Outline()
        self.found = list(_LEXEME.finditer(text))
        self.words = [match[0].upper() for match in self.found]
        if self.words and (last := self.words[-1])[0] in "'\"`" and last.count(last[0]) % 2 and last != "```":
            self.words.pop()
        self.at = 0

    def statement(self) -> None:
        self.at += self.peek().startswith("```")
        if self.take("WITH"):
            self.take("RECURSIVE")
            self.named_query()
            while self.take(","):
                self.named_query()
        self.query(None)

    def named_query(self) -> None:
        name, listed = self.name(), []
        while self.take("(") or self.take(","):
            listed.append(self.name())
        self.at += 3 if listed else 2  # `) AS (`
        first = self.select(None, None)
        self.outline.named_queries[name.lower()] = _by_lower_case(listed or first.outputs())
        self.set_operations(first)
        self.take(")")

    def query(self, outer: Select | None) -> Select:
        first = self.select(outer, None)
        self.set_operations(first)
        return first

    def set_operations(self, first: Select) -> None:
        while self.peek() in SET_OPERATIONS:
            self.at += 1
            self.take("ALL")
            self.select(first.outer, first)

    def select(self, outer: Select | None, first: Select | None) -> Select:
        self.outline.selects.append(select := Select(outer, first))
        self.take("SELECT")
        self.take("DISTINCT")
        self.item(select)
        while self.take(","):
            self.item(select)
        if self.peek() == "FROM":
            self.source(select)
            while self.peek() in _JOINING:
                self.source(select)
        select.settled = self.end()
        while (clause := self.peek()) in _CLAUSES:
            select.clauses[clause] = self.end()
            self.at += 1
            self.expression(select, clause)
            while self.take(","):
                self.expression(select, clause)
        return select

    def item(self, select: Select) -> None:
        start, names, calls = self.start(), len(select.names), len(select.calls)
        star = self.peek() == "*"
        self.expression(select, "SELECT")
        only = Name(start, self.end(), "", "*", "SELECT") if star else next(iter(select.names[names:]), None)
        column = only if only and (only.start, only.end) == (start, self.end()) else None
        alias = self.name() if self.take("AS") else ""
        is_aggregate = any(not call.windowed for call in select.calls[calls:])
        select.items.append(Item(start, self.end(), alias, column, is_aggregate))

    def source(self, select: Select) -> None:
        before = self.end()
        while self.peek() in _JOINING or self.peek() == "FROM":
            self.at += 1
        start, table, alias = self.start(), None, ""
        if self.take("("):
            columns = _by_lower_case(self.query(select.outer).outputs())
            self.take(")")
        else:
            alias = name = self.name()
            if self.take("."):
                name += f".{(alias := self.name())}"
            if name.lower() in self.outline.named_queries:
                columns = self.outline.named_queries[name.lower()]
            elif table := self.schema.table(name):
                columns = _by_lower_case([column.name for column in table.columns])
            else:
                self.outline.unknown_table = Name(start, self.end(), "", name, "FROM")
                raise _Unfinished
        named = self.end()
        if self.take("AS") or self.is_name():
            alias = self.name()
        select.sources.append(source := Source(alias, columns, table, before, start, named, self.end()))
        if (clause := self.peek()) in ("ON", "USING"):
            self.at += 1
            known = len(select.names)
            try:
                self.expression(select, clause)
            finally:
                source.names = select.names[known:]
            source.joined = self.end()
            select.merged.update(name.name.lower() for name in source.names if clause == "USING")

    def expression(self, select: Select, clause: str, holds_values: bool = False) -> None:
        while (word := self.peek()) not in _ENDS_AN_EXPRESSION:
            if word == "(":
                self.brackets(select, clause)
            elif not self.is_name():
                self.at += 1
            elif self.peek(1) == "(":
                self.call(select, clause)
            else:
                self.column(select, clause, holds_values)

    def column(self, select: Select, clause: str, holds_values: bool) -> None:
        start, word, previous = self.start(), self.peek(), self.words[self.at - 1]
        is_value = holds_values or previous not in _STARTS_A_TERM or self.words[self.at - 3] == "BETWEEN"
        owner, name = "", self.name()
        if self.take("."):
            owner, name = name, self.name()
        select.names.append(
            Name(start, self.end(), owner, name, clause, word[0] == '"' and is_value and not owner)
        )

    def call(self, select: Select, clause: str) -> None:
        call = None
        if self.peek() in AGGREGATES:
            leads = self.found[self.at - 1].start() if self.words[self.at - 1] in ("WHERE", "AND") else None
            select.calls.append(call := Call(self.start(), self.found[self.at + 1].end(), clause, leads))
        self.at += 1
        self.brackets(select, clause)
        if call and self.peek() == "OVER":
            call.windowed = True
        elif call:
            call.end = self.end()

    def brackets(self, select: Select, clause: str) -> None:
        opener = self.words[self.at - 1]
        self.at += 1
        if self.peek() == "SELECT":
            self.query(select)
        first = True
        while (word := self.peek()) != ")":
            if word == "AS":  # A type follows.
                self.at += 2
            elif word in _ENDS_AN_EXPRESSION:
                self.at += 1
            else:
                self.expression(select, clause, holds_values=opener in ("IN", "STRFTIME") or not first)
                first = False
        self.at += 1

    def is_name(self) -> bool:
        word = self.peek()
        return word not in RESERVED and (word.isidentifier() or (word[0] in '"`' and word != "```"))

    def name(self) -> str:
        self.peek()
        text = self.found[self.at][0]
        self.at += 1
        return text[1:-1].replace('""', '"') if text[0] in '"`' else text

    def peek(self, ahead: int = 0) -> str:
        if self.at + ahead < len(self.words):
            return self.words[self.at + ahead]
        raise _Unfinished

    def take(self, word: str) -> bool:
        found = self.peek() == word
        self.at += found
        return found

    def start(self) -> int:
        self.peek()
        return self.found[self.at].start()

    def end(self) -> int:
        return self.found[self.at - 1].end()


def _by_lower_case(names: list[str]) -> dict[str, str]:
    return {name.lower(): name for name in names if name}
