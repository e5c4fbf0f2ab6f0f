"""Expressions as noun phrases: "the customer's city", "the average of (price times quantity)"."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

from sqlglot import exp

from denota.languages.sql.binding import Bindings, Field, Output, without_parentheses
from denota.languages.sql.reading.layout import Condition, Layout, Part, primary_key
from denota.languages.sql.reading.wording import ROW, Noun, as_sql, bare, listing, plural, printable, words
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
# Functions by the names of their arguments. The first wording that uses exactly those given is taken.
_FUNCTIONS: dict[type, tuple[str, ...]] = {
    exp.Lower: ("{this} in lower case",),
    exp.Upper: ("{this} in upper case",),
    exp.Trim: ("{this} without outer spaces",),
    exp.Abs: ("the absolute value of {this}",),
    exp.Sqrt: ("the square root of {this}",),
    exp.Floor: ("{this} rounded down",),
    exp.Ceil: ("{this} rounded up",),
    exp.Round: ("{this} rounded", "{this} rounded to {decimals} decimals"),
    exp.Coalesce: ("{this} (or {expressions} if missing)",),
    exp.Nullif: ("{this} (missing if it is {expression})",),
    exp.Greatest: ("the greatest of {this} and {expressions}",),
    exp.Least: ("the least of {this} and {expressions}",),
    exp.Replace: ("{this} with {expression} replaced by {replacement}",),
    exp.StrPosition: ("the position of {substr} in {this}",),
    exp.Substring: (
        "{this} from position {start}",
        "the {length} characters of {this} from position {start}",
    ),
    exp.Neg: ("minus {this}",),
    exp.Collate: ("{this} under the collation {expression}",),
    exp.CurrentDate: ("today",),
    exp.CurrentTimestamp: ("now",),
    exp.RowNumber: ("the position",),
    exp.Rank: ("the rank",),
    exp.DenseRank: ("the rank without gaps",),
    exp.Lag: ("{this} of the row before", "{this} from {offset} rows before"),
    exp.Lead: ("{this} of the row after", "{this} from {offset} rows after"),
    exp.Rand: ("a random number",),
    exp.Interval: ("{this} {unit}",),
    exp.Extract: ("the {this} of {expression}",),
    exp.Any: ("any of {this}",),
    exp.All: ("all of {this}",),
}
_DATE_PARTS = {
    "%Y": "year",
    "%m": "month",
    "%d": "day of the month",
    "%H": "hour",
    "%M": "minute",
    "%w": "day of the week",
    "%W": "week of the year",
    "%j": "day of the year",
    "%Y-%m": "year and month",
    "%Y-%m-%d": "day",
}
_SUMMARIES: dict[type, str] = {exp.Sum: "total", exp.Avg: "average", exp.Median: "median"}
_EXTREMES = {ColumnKind.DATE: ("earliest", "latest")}
_DATE_FUNCTIONS = {"date": "the day of {}", "datetime": "{}", "julianday": "{} in days"}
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
            elif isinstance(node, _UNSAID) or (isinstance(node, exp.Cast) and _keeps_value(node)):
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
                return f"'{printable(node.name)}'" if node.is_string else node.name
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
                    return self._aggregate(node) if not node.expressions else self._function(node)
            case _ if is_test(node):
                return f"whether {self.statement(node)}"
            case exp.Binary() if type(node) in _OPERATORS:
                return self._arithmetic(node)
        return self._function(node)

    def kind(self, node: Output) -> ColumnKind:
        node = self.meaning(node) if not isinstance(node, exp.Cast) or not _keeps_value(node) else exp.Null()
        if isinstance(node, Field):
            origin = self.bindings.origin(node) if not node.source.definition else None
            return node.column.kind if node.column else self.kind(origin) if origin else ColumnKind.OTHER
        if isinstance(node, exp.Min | exp.Max | exp.Lower | exp.Upper):
            return self.kind(node.this)
        dated = isinstance(node, exp.TimeToStr | exp.Date) or node.name.lower() in ("date", "datetime")
        return ColumnKind.DATE if dated and not isinstance(node, exp.Literal) else ColumnKind.OTHER

    def extreme(self, node: Output, highest: bool) -> str:
        return _EXTREMES.get(self.kind(node), ("lowest", "highest"))[highest]

    def sorting(self, keys: list[tuple[Output, exp.Expr]]) -> str:
        """Each key of an ORDER BY, given with its `Ordered` node."""
        phrases = []
        for key, ordered in keys:
            descending = bool(ordered.args.get("desc"))
            direction = f"from {self.extreme(key, descending)}"
            if self.kind(key) is ColumnKind.TEXT:
                direction = "from Z to A" if descending else "from A to Z"
            if descending == bool(ordered.args.get("nulls_first")):
                direction += f" (missing values {'first' if descending else 'last'})"
            phrases.append("chance" if isinstance(key, exp.Rand) else f"{bare(self.value(key))} {direction}")
        return ", then by ".join(phrases)

    def part_of(self, field: Field) -> Part | None:
        part = self.layout.parts.get(field.source)
        return part or (self.outer.part_of(field) if self.outer else None)

    def field_name(self, field: Field) -> str:
        """A column in words, without its table's name in front: the `customer_name` of a customer is its name."""
        table, column = field.source.table, field.column
        if not table or not column:
            return self.derived_name(field) or words(field.name)
        name, part = words(column.name), self.part_of(field)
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

    def _operand(self, node: Output) -> str:
        meant = self.meaning(node)
        compound = isinstance(meant, exp.Binary | exp.Predicate | exp.Not | exp.Case | exp.If)
        return f"({bare(self.value(meant))})" if compound else self.value(meant)

    def _arithmetic(self, node: exp.Binary) -> str:
        left, right = self.meaning(node.this), self.meaning(node.expression)
        if isinstance(node, exp.Div) and isinstance(right, exp.Nullif) and right.expression.name == "0":
            right = self.meaning(right.this)
        second = bare(self._operand(right)) if isinstance(left, Field) else self._operand(right)
        first = self.value(left) if type(left) is type(node) else self._operand(left)
        whole = isinstance(node, exp.Div) and node.args.get("typed") and self._is_whole(node)
        return f"{first} {_OPERATORS[type(node)]} {second}{' (dropping the remainder)' if whole else ''}"

    def _is_whole(self, node: exp.Expr) -> bool:
        node = node.unnest()
        if isinstance(node, exp.Add | exp.Sub | exp.Mul | exp.Div | exp.Sum | exp.Min | exp.Max):
            return all(map(self._is_whole, node.iter_expressions()))
        field = self.bindings.field(node)
        declared = field.column.declared_type.lower() if field and field.column else ""
        return "int" in declared or isinstance(node, exp.Count) or node.is_int

    def _aggregate(self, node: exp.Expr) -> str:
        distinct = isinstance(node.this, exp.Distinct)
        arguments = node.this.expressions if distinct else [node.this or exp.Star()]
        argument = self.meaning(
            arguments[0] if len(arguments) == 1 else exp.Tuple(expressions=[a.copy() for a in arguments])
        )
        if not distinct and (test := _counted_test(node, argument)):
            with self.speaking(self.subject, possessive=True):
                return f"the number of {self.counted.many} ({self.qualifier([test])})"
        if isinstance(node, exp.Count):
            if isinstance(argument, exp.Star | exp.Literal):
                return f"the number of {self.counted.many}"
            return f"the number of {'different ' if distinct else ''}{self._count(argument, distinct)}"
        summary = _SUMMARIES.get(type(node)) or self.extreme(arguments[0], isinstance(node, exp.Max))
        operand = self._operand(argument)
        if distinct:
            return f"the {summary} of the different values of {operand}"
        if not isinstance(argument, Field):
            return f"the {summary} of {operand}"
        return (
            f"the sum of {operand}"
            if bare(operand).startswith(summary) and summary == "total"
            else f"the {summary} {bare(operand)}"
        )

    def _count(self, argument: Output, distinct: bool) -> str:
        if not isinstance(argument, Field):
            return f"values of {self._operand(argument)}"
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

    def _function(self, node: exp.Expr) -> str:
        given = {
            name: value if isinstance(value, list) else [value]
            for name, value in node.args.items()
            if value and isinstance(value, exp.Expr | list)
        }
        if isinstance(node, exp.TimeToStr) and node.text("format") in _DATE_PARTS:
            return f"the {_DATE_PARTS[node.text('format')]} of {self._moment(node.this)}"
        if isinstance(node, exp.Cast):
            whole = node.to.is_type(*exp.DataType.INTEGER_TYPES)
            return f"{self._operand(node.this)} as {'a whole number' if whole else node.to.sql().lower()}"
        if isinstance(node, exp.Anonymous) and node.name.lower() in _DATE_FUNCTIONS and node.expressions:
            moment, *shifts = node.expressions
            phrase = _DATE_FUNCTIONS[node.name.lower()].format(self._moment(moment))
            phrase = phrase.replace("the day of now", "today", 1) if moment.is_string else phrase
            return f"{phrase} moved by {listing(list(map(self.value, shifts)))}" if shifts else phrase
        for wording in _FUNCTIONS.get(type(node), ()):
            if wording.count("{") == len(given) and all(f"{{{name}}}" in wording for name in given):
                return wording.format_map({n: ", ".join(map(self._operand, v)) for n, v in given.items()})
        arguments = [argument for values in given.values() for argument in values]
        if not isinstance(node, exp.Func) or isinstance(node, exp.Binary) or not arguments:
            return as_sql(node)
        name = words(node.name if isinstance(node, exp.Anonymous) else node.sql_name())
        name = "list" if isinstance(node, exp.GroupConcat) else name
        phrases = [self._operand(argument) for argument in arguments]
        return f"the {name} of {phrases[0] if len(phrases) == 1 else '(' + ', '.join(phrases) + ')'}"

    def _moment(self, node: exp.Expr) -> str:
        phrase = self._operand(node)
        return "now" if phrase == "'now'" else phrase


def is_test(node: Output) -> bool:
    """Whether an expression is a condition with a wording of its own."""
    tests = exp.EQ | exp.NEQ | exp.GT | exp.GTE | exp.LT | exp.LTE | exp.Is | exp.In | exp.Between
    return isinstance(node, tests | exp.Like | exp.ILike | exp.Exists | exp.And | exp.Or | exp.Not)


def _keeps_value(cast: exp.Cast) -> bool:
    if cast.to.is_type(*exp.DataType.INTEGER_TYPES):
        return isinstance(cast.this, exp.TimeToStr)
    return cast.to.is_type(*exp.DataType.REAL_TYPES) and not cast.to.expressions


def _counted_test(aggregate: exp.Expr, argument: Output) -> exp.Expr | None:
    """The condition in `SUM(CASE WHEN ... THEN 1 ELSE 0 END)` and its like, which count rows."""
    if isinstance(aggregate, exp.Sum) and isinstance(argument, exp.Expr) and is_test(argument):
        return argument
    if not isinstance(argument, exp.Case | exp.If) or not isinstance(aggregate, exp.Sum | exp.Count):
        return None
    branches = [argument] if isinstance(argument, exp.If) else [] if argument.this else argument.args["ifs"]
    otherwise = argument.args.get("default") or argument.args.get("false") or exp.Null()
    adds_nothing = isinstance(otherwise, exp.Null) or (
        isinstance(aggregate, exp.Sum) and otherwise.name == "0"
    )
    counts = len(branches) == 1 and branches[0].args["true"].name in ("1", "1.0") and adds_nothing
    return branches[0].this if counts else None
