"""Expressions as noun phrases: "the customer's city", "the average of (price times quantity)"."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

from sqlglot import exp

from denota.languages.sql.binding import Bindings, Field, Output, without_parentheses
from denota.languages.sql.reading.formulas import Formulas
from denota.languages.sql.reading.functions import called, read_function
from denota.languages.sql.reading.layout import Condition, Layout, Part, primary_key
from denota.languages.sql.reading.wording import (
    ROW,
    Noun,
    as_sql,
    bare,
    enclosed,
    listing,
    plural,
    printable,
    words,
)
from denota.worlds.schema import ColumnKind

_OPERATORS: dict[type, str] = {
    exp.Add: "plus",
    exp.Sub: "minus",
    exp.Mul: "times",
    exp.Div: "divided by",
    exp.Mod: "modulo",
    exp.Pow: "to the power of",
    exp.DPipe: "followed by",
}
_SUMMARIES: dict[type, str] = {exp.Sum: "total", exp.Avg: "average", exp.Median: "median"}
_EXTREMES = {ColumnKind.DATE: ("earliest", "latest")}
_PART_OF_A_DATE = re.compile(
    r"(the (?:year|quarter|month|month number|week|day|day of the week|hour)) of (the (?!week ).+)"
)
_UNSAID = (exp.Alias, exp.TsOrDsToTimestamp, exp.TsOrDsToDate)


class ValueReader(ABC):
    """Reads the expressions of one SELECT. The fields of the `speaker` go by their names alone."""

    bindings: Bindings
    layout: Layout
    outer: "ValueReader | None"
    subject: Part | None
    counted: Noun  # What `COUNT(*)` counts.
    speaker: Part | None
    possessive = False  # "The customer's city" in a condition, "the customer city" in a list.

    @abstractmethod
    def statement(self, condition: Condition) -> str: ...

    @abstractmethod
    def qualifier(self, conditions: list[Condition]) -> str: ...

    @abstractmethod
    def subquery(self, query: exp.Expr, determiner: str = "the") -> str: ...

    @abstractmethod
    def derived_name(self, field: Field) -> str | None: ...

    @contextmanager
    def speaking(self, part: Part | None, possessive: bool) -> Iterator[None]:
        before = self.speaker, self.possessive
        self.speaker, self.possessive = part, possessive
        yield
        self.speaker, self.possessive = before

    def meaning(self, node: Output) -> Output:
        """An expression without what does not need saying: aliases, brackets and conversions to numbers."""
        while isinstance(node, exp.Expr):
            node = without_parentheses(node)
            if isinstance(node, exp.Column) and not node.is_star and (found := self.bindings.resolve(node)):
                node = found
            elif (
                isinstance(node, _UNSAID)
                or (isinstance(node, exp.Cast) and _keeps_value(node))
                or (is_blank_guard(node) and not isinstance(node.parent, exp.Is | exp.Count))
            ):
                node = node.this
            elif isinstance(node, exp.Mul) and "1.0" in (node.this.name, node.expression.name):
                node = node.expression if node.this.name == "1.0" else node.this
            else:
                break
        return node

    def value(self, node: Output) -> str:
        node = self.meaning(node)
        match node:
            case Field():
                return self._field(node)
            case exp.Literal():
                return f"'{printable(node.name)}'" if node.is_string else node.name.removesuffix(".0")
            case exp.Neg(this=exp.Literal()):
                return f"-{self.value(node.this)}"
            case exp.Null() | exp.Boolean():
                return "nothing" if isinstance(node, exp.Null) else "true" if node.this else "false"
            case exp.Column() | exp.Identifier() if not node.is_star:
                return f"the {words(node.name)}"
            case exp.Var():
                return printable(node.name.lower())
            case exp.Query():
                return self.subquery(node)
            case exp.Tuple():
                return f"({', '.join(map(self.value, node.expressions))})"
            case exp.Case() | exp.If():
                return self._choice(node)
            case exp.Window():
                return self._window(node)
            case exp.Filter():
                with self.speaking(self.subject, possessive=True):
                    return f"{self.value(node.this)} (only those {self.qualifier([node.expression.this])})"
            case exp.Count() | exp.Sum() | exp.Avg() | exp.Median() | exp.Min() | exp.Max():
                with self.speaking(self.subject, possessive=False):
                    return (
                        self._aggregate(node) if not node.expressions else read_function(node, self.operand)
                    )
            case _ if is_test(node):
                return f"whether {self.statement(node)}"
            case exp.Binary() if type(node) in _OPERATORS:
                return self.calendar_part(self._arithmetic(node))
        return self.calendar_part(read_function(node, self.operand))

    def kind(self, node: Output) -> ColumnKind:
        node = self.meaning(node) if not isinstance(node, exp.Cast) or not _keeps_value(node) else exp.Null()
        if isinstance(node, Field):
            origin = self.bindings.origin(node) if not node.source.definition else None
            return node.column.kind if node.column else self.kind(origin) if origin else ColumnKind.OTHER
        if isinstance(node, exp.Min | exp.Max | exp.Lower | exp.Upper):
            return self.kind(node.this)
        dated = isinstance(node, exp.TimeToStr | exp.Date) or called(node) in ("date", "datetime")
        return ColumnKind.DATE if dated else ColumnKind.OTHER

    def extreme(self, node: Output, highest: bool) -> str:
        is_year = isinstance(meant := self.meaning(node), exp.TimeToStr) and meant.text("format") == "%Y"
        return _EXTREMES.get(ColumnKind.DATE if is_year else self.kind(node), ("lowest", "highest"))[highest]

    def calendar_part(self, phrase: str) -> str:
        """Where the tables have one date, "the month" needs no "of the order date"."""
        tables = [source.table for source in self.layout.sources]
        found = _PART_OF_A_DATE.fullmatch(phrase)
        if not found or self.outer or None in tables:
            return phrase
        fields = [s.field(c.name) for s in self.layout.sources if s.table for c in s.table.columns]
        dates = [self._field(f) for f in fields if f.column and f.column.kind is ColumnKind.DATE]
        is_plain = dates == [found[2]] and found[1] not in (f"the {words(field.name)}" for field in fields)
        return found[1] if is_plain else phrase

    def sorting(self, keys: list[tuple[Output, exp.Expr]]) -> str:
        """Each key of an ORDER BY, given with its `Ordered` node."""
        phrases = []
        for key, ordered in keys:
            descending = bool(ordered.args.get("desc"))
            direction = f"from {self.extreme(key, descending)}"
            if self.kind(key) is ColumnKind.TEXT:
                direction = "from Z to A" if descending else "from A to Z"
            if descending and ordered.args.get("nulls_first"):
                direction += " (missing values first)"
            phrases.append("chance" if isinstance(key, exp.Rand) else f"{bare(self.value(key))} {direction}")
        return ", then by ".join(phrases)

    def part_of(self, field: Field) -> Part | None:
        part = self.layout.parts.get(field.source)
        return part or (self.outer.part_of(field) if self.outer else None)

    def field_name(self, field: Field) -> str:
        """A column in words, without its table's name: a customer's `customer_name` is its name."""
        table, column = field.source.table, field.column
        if not table or not column:
            return self.derived_name(field) or words(field.name)
        name, part = words(column.name), self.part_of(field)
        if column.kind is ColumnKind.DATE and not name.startswith(("date ", "time ")):
            name = re.sub(r"(?:(?<=ed)| at| on)$", " date", name, count=1)
        name = f"{name} value" if name.isdecimal() else name
        short = name.removeprefix(f"{part.noun.one} ") if part else name
        return name if short == name or any(words(c.name) == short for c in table.columns) else short

    def _field(self, field: Field) -> str:
        name, part = self.field_name(field), self.part_of(field)
        if part is None or part is self.speaker or (part.noun is ROW and field.source in self.layout.parts):
            return f"the {name}"
        if field.source not in self.layout.parts or (self.possessive and part.head is not self.speaker):
            return f"that {part.noun.one}'s {name}"
        if self.possessive:
            return f"the {part.noun.one}'s {name}"
        owner = part.noun.one.removesuffix(" row")
        return f"the {name}" if name.startswith(owner) else f"the {owner} {name}"

    def operand(self, node: Output) -> str:
        meant = self.meaning(node)
        compound = isinstance(meant, exp.Binary | exp.Predicate | exp.Not | exp.Case | exp.If)
        if isinstance(meant, exp.Binary) and (idiom := Formulas(self).read(meant)):
            return idiom
        phrase = self.value(meant)
        if not compound:
            return phrase
        return f"({phrase if isinstance(meant, exp.Expr) and meant.find(exp.AggFunc) else bare(phrase)})"

    def _arithmetic(self, node: exp.Binary) -> str:
        if idiom := Formulas(self).read(node):
            return idiom
        left, right = self.meaning(node.this), self.meaning(node.expression)
        right = self.divisor(right) if isinstance(node, exp.Div) else right
        second = self.operand(right)
        second = bare(second) if isinstance(left, Field) and isinstance(right, Field) else second
        level = exp.Add | exp.Sub if isinstance(node, exp.Add | exp.Sub) else exp.Mul | exp.Div | exp.DPipe
        first = (
            self.value(left) if isinstance(left, level) and isinstance(node, level) else self.operand(left)
        )
        whole = self.drops_remainder(node)
        pause = "," if isinstance(left, exp.Query) and self.subject is None else ""
        return (
            f"{first}{pause} {_OPERATORS[type(node)]} {second}{' (dropping the remainder)' if whole else ''}"
        )

    def divisor(self, node: Output) -> Output:
        """A guard against dividing by zero goes without saying."""
        guarded = isinstance(node, exp.Nullif) and node.expression.name == "0"
        return self.meaning(node.this) if isinstance(node, exp.Nullif) and guarded else node

    def drops_remainder(self, node: exp.Expr) -> bool:
        return isinstance(node, exp.Div) and bool(node.args.get("typed")) and self._is_whole(node)

    def limited_total(self, node: Output) -> tuple[str, str] | None:
        """A total over the rows that pass a test: what it totals (nothing, for a count), and those rows."""
        if not isinstance(node, exp.Count | exp.Sum | exp.Avg | exp.Min | exp.Max) or not node.this:
            return None
        distinct = isinstance(node.this, exp.Distinct) and len(node.this.expressions) == 1
        argument = self.meaning(node.this.expressions[0] if distinct else node.this)
        if not distinct and (test := _counted_test(node, argument)):
            return "", self._those(test)
        if not isinstance(argument, exp.Case) or argument.this or len(argument.args["ifs"]) != 1:
            return None
        branch, otherwise = argument.args["ifs"][0], argument.args.get("default")
        if otherwise and not (isinstance(node, exp.Sum) and otherwise.is_number and otherwise.name == "0"):
            return None
        with self.speaking(self.subject, possessive=False):
            return self._total(node, self.meaning(branch.args["true"]), distinct), self._those(branch.this)

    def _those(self, test: exp.Expr) -> str:
        with self.speaking(self.subject, possessive=True):
            return enclosed(f"{self.counted.many} {self.qualifier([test])}")

    def _is_whole(self, node: exp.Expr) -> bool:
        node = node.unnest()
        if isinstance(node, exp.Case | exp.If):
            results = [branch.args["true"] for branch in node.args.get("ifs", [node])]
            return all(
                map(
                    self._is_whole, filter(None, [*results, node.args.get("default"), node.args.get("false")])
                )
            )
        if isinstance(node, exp.Nullif):
            return self._is_whole(node.this)
        if isinstance(node, exp.Add | exp.Sub | exp.Mul | exp.Div | exp.Sum | exp.Min | exp.Max):
            return all(map(self._is_whole, node.iter_expressions()))
        field = self.bindings.field(node)
        declared = field.column.declared_type.lower() if field and field.column else ""
        return "int" in declared or isinstance(node, exp.Count) or node.is_int or is_test(node)

    def _aggregate(self, node: exp.Expr) -> str:
        distinct = isinstance(node.this, exp.Distinct)
        arguments = node.this.expressions if distinct else [node.this or exp.Star()]
        argument = self.meaning(
            arguments[0] if len(arguments) == 1 else exp.Tuple(expressions=[a.copy() for a in arguments])
        )
        if isinstance(node, exp.Avg) and not distinct:
            test, passed, failed = _indicator(argument)
            if test and failed == 0 and passed in (1, 100):
                return f"the {'share' if passed == 1 else 'percentage'} of {self._those(test)}"
        if limited := self.limited_total(node):
            total, rows = limited
            return (
                f"{total or 'the number'} {'among' if total and isinstance(node, exp.Count) else 'of'} {rows}"
            )
        return self._total(node, argument, distinct)

    def _total(self, node: exp.Expr, argument: Output, distinct: bool) -> str:
        if isinstance(node, exp.Count):
            if isinstance(argument, exp.Star | exp.Literal):
                return f"the number of {self.counted.many}"
            return f"the number of {'different ' if distinct else ''}{self._count(argument, distinct)}"
        summary = _SUMMARIES.get(type(node)) or self.extreme(argument, isinstance(node, exp.Max))
        operand = self.operand(argument)
        if distinct:
            return f"the {summary} of the different values of {operand}"
        if not isinstance(argument, Field):
            return (
                f"the {summary} {bare(operand) if operand.startswith('the number of') else f'of {operand}'}"
            )
        return (
            f"the sum of {operand}"
            if summary == "total" and summary in operand.split()
            else f"the {summary} {bare(operand)}"
        )

    def _count(self, argument: Output, distinct: bool) -> str:
        if not isinstance(argument, Field):
            phrase = self.operand(argument)
            if distinct and (
                found := re.match(r"the (year|month|week|day)(?: of (the (?!week|month).+))?$", phrase)
            ):
                return f"{found[1]}s" + (f" (by {bare(found[2])})" if found[2] else "")
            return f"values of {phrase}"
        part = self.part_of(argument)
        is_key = primary_key(argument.source) == (argument.name,)
        if part and is_key and (distinct or self.layout.finest(self.layout.sources) == [part.source]):
            return part.noun.many
        name = bare(self.value(argument))
        return plural(name) if distinct else f"{name} values"

    def _choice(self, node: exp.Expr) -> str:
        branches, tested = (node.args["ifs"], node.this) if isinstance(node, exp.Case) else ([node], None)
        choices = []
        for branch in branches:
            test = (
                f"{self.value(tested)} is {self.value(branch.this)}"
                if tested
                else self.statement(branch.this)
            )
            choices.append(f"{self.value(branch.args['true'])} if {test}")
        otherwise = node.args.get("default") or node.args.get("false")
        return ", ".join(choices + ([f"otherwise {self.value(otherwise)}"] if otherwise else []))

    def _window(self, node: exp.Window) -> str:
        if node.args.get("alias"):  # A named window, which the sentence quotes at its end.
            return as_sql(node)
        phrase, order, frame = self.value(node.this), node.args.get("order"), node.args.get("spec")
        if groups := node.args.get("partition_by"):
            phrase += f" within each {listing([bare(self.value(group)) for group in groups])}"
        elif not order:
            phrase += " over all rows"
        if order:
            running = isinstance(node.this, exp.Sum | exp.Count | exp.Avg | exp.Min | exp.Max) and not frame
            keys = self.sorting([(key.this, key) for key in order.expressions])
            phrase += f"{' so far' if running else ''} (by {keys})"
        return f"{phrase} over {as_sql(frame)}" if frame else phrase


def is_test(node: Output) -> bool:
    """Whether an expression is a condition with a wording of its own."""
    tests = exp.EQ | exp.NEQ | exp.GT | exp.GTE | exp.LT | exp.LTE | exp.Is | exp.In | exp.Between
    return isinstance(node, tests | exp.Like | exp.ILike | exp.Exists | exp.And | exp.Or | exp.Not)


def is_blank_guard(node: Output) -> bool:
    """`NULLIF(x, '')`, which keeps an empty cell from passing for a number or a date."""
    return isinstance(node, exp.Nullif) and node.expression.is_string and not node.expression.name


def _keeps_value(cast: exp.Cast) -> bool:
    if cast.to.is_type(*exp.DataType.INTEGER_TYPES):
        return isinstance(cast.this, exp.TimeToStr)
    return cast.to.is_type(*exp.DataType.REAL_TYPES) and not cast.to.expressions


def _counted_test(aggregate: exp.Expr, argument: Output) -> exp.Expr | None:
    """The condition in `SUM(CASE WHEN ... THEN 1 ELSE 0 END)` and its like, which count rows."""
    test, passed, failed = _indicator(argument)
    sums = isinstance(aggregate, exp.Sum) and passed == 1 and not failed
    return test if sums or (isinstance(aggregate, exp.Count) and failed is None) else None


def _indicator(node: Output) -> tuple[exp.Expr | None, float, float | None]:
    """A test that is turned into a number, with the numbers for passing and for failing it."""
    if isinstance(node, exp.Expr) and is_test(node):
        return node, 1, 0
    if isinstance(node, exp.If) or (isinstance(node, exp.Case) and not node.this):
        branch, *others = node.args.get("ifs", [node])
        passed, failed = branch.args["true"], node.args.get("default") or node.args.get("false") or exp.Null()
        if not others and passed.is_number and (failed.is_number or isinstance(failed, exp.Null)):
            return branch.this, float(passed.sql()), float(failed.sql()) if failed.is_number else None
    return None, 0, 0
