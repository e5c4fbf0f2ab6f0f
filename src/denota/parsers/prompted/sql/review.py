"""Mends what a model's query would plainly get wrong, and finds reasons to doubt the rest.

A query can run and still mislead. It may spell a value as the question does and not as it is stored, take
the neighbour of a code that does not exist, pass over a condition, or count an order once for each of its
lines. Nothing here needs the query to be within a grammar.
"""

import re
from collections.abc import Iterator

from sqlglot import exp

from denota.core.example import Doubt
from denota.languages.sql.binding import Bindings, Field, Source, operands
from denota.languages.sql.values import UNKNOWN_VALUE
from denota.linking.words import fold, split_name, stem
from denota.parsers.prompted.sql.coverage import find_unused_words
from denota.parsers.prompted.sql.question import NAMINGS, LinkedQuestion
from denota.worlds.schema import Column, ColumnKind

REPEATED_ROWS = "repeated rows"

_ORDERINGS = (exp.Ordered, exp.Min, exp.Max, exp.LT, exp.LTE, exp.GT, exp.GTE, exp.Between)
_NEAR = 70  # Of 100: how alike a span must be to a value to be what the model took it from.
_MOST_VALUES = 50
_FLAGS = ("y", "n", "yes", "no", "t", "f", "true", "false")  # To name such a column is to ask for one.

Equality = tuple[Field, Field]


class Review:
    """Changes `query` in place."""

    def __init__(self, query: exp.Query, question: LinkedQuestion) -> None:
        self._query, self._question, self._schema = query, question, question.catalog.schema
        self._bindings = Bindings(self._schema)
        self._explained: set[int] = set()  # Words that a value stands for without spelling them.
        self.notes: list[str] = []
        self.doubts: list[Doubt] = []
        for select in query.find_all(exp.Select):
            self._check_joins(select)
            self._check_grouping(select)
        for (value, column), _ in zip(list(self._compared_texts()), range(_MOST_VALUES), strict=False):
            self._check_value(value, column)
        self.doubts += find_unused_words(query, Bindings(self._schema), question, self._explained)
        self._bindings = Bindings(self._schema)
        self._mend_nulls()
        self._mend_orders()

    def _stored(self, node: exp.Expr) -> Column | None:
        field = self._bindings.field(node)
        return field.column if field else None

    def _compared_texts(self) -> Iterator[tuple[exp.Literal, Column]]:
        for value in self._query.find_all(exp.Literal):
            test = value.parent
            if value.is_string and value.name and isinstance(test, exp.EQ | exp.NEQ | exp.In):
                other = test.args.get("expression") if value is test.this else test.this
                if other and (column := self._stored(other)) and column.kind is ColumnKind.TEXT:
                    yield value, column

    def _check_value(self, value: exp.Literal, column: Column) -> None:
        text, number = value.name, self._question.number(column)
        if not re.search(rf"(?<!\w){re.escape(fold(text))}(?!\w)", fold(self._question.text)):
            text = text if number is None else self._trace(text, number)
        match = self._question.catalog.values.lookup(column, text)
        if not match.cells:
            hint = f" Did you mean {' or '.join(map(repr, match.suggestions))}?" if match.suggestions else ""
            name = " ".join(split_name(column.name))
            self.doubts.append(Doubt(UNKNOWN_VALUE, f"No {name} is {text!r}.{hint}", grave=True))
        elif not match.exact:
            self.notes.append(f"Took {text!r} to mean {' or '.join(map(repr, match.cells))}.")
        _respell(value, match.cells or (text,))

    def _trace(self, text: str, column: int) -> str:
        """The value to use for one that the question does not spell. A changed code is changed back."""
        from rapidfuzz import fuzz

        values, size = self._question.values, len(self._question.words)
        spans = [(first, last) for first in range(size) for last in range(first, min(first + 6, size))]
        likeness = {span: fuzz.ratio(fold(values.text(*span)), fold(text)) for span in spans}
        nearest = max(spans, key=likeness.__getitem__)
        initials = [(at, at) for at, word in enumerate(self._question.words) if fold(word[0]) == fold(text)]
        for span in (nearest, *initials):
            if text in (found := values.resolve(column, *span, ordered=False)).spellings:
                self._explained.update(range(span[0], span[1] + 1))
                self.notes += [found.note] if found.note and span == nearest else []
                self.doubts += [found.doubt] if found.doubt else []
                return text
        if fold(text) in _FLAGS and self._question.linked(*NAMINGS, targets={column}):
            return text
        if likeness[nearest] < _NEAR:
            self.doubts.append(Doubt("unasked value", f"The question does not mention {text!r}."))
            return text
        typed, places = values.text(*nearest), set(range(nearest[0], nearest[1] + 1))
        digits = [re.sub(r"\D", "", each) for each in (typed, text)]
        if all(digits) and digits[0] != digits[1]:
            self._explained |= places
            return typed
        self.notes.append(message := f"Took {typed!r} to mean {text!r}.")
        self.doubts.append(Doubt("other form", message, grave=not typed.islower()))
        self._explained |= places
        return text

    def _check_grouping(self, select: exp.Select) -> None:
        """SQLite puts any one row's column beside a total. Only MIN and MAX pick the row."""
        totals = [
            total
            for item in select.expressions
            for total in item.find_all(exp.AggFunc)
            if total.parent_select is select and not total.find_ancestor(exp.Window)
        ]
        if (
            totals
            and not select.args.get("group")
            and not any(isinstance(t, exp.Min | exp.Max) for t in totals)
        ):
            for column in filter(None, (self._stored(item.unalias()) for item in select.expressions)):
                message = f"{column.name} is of just one of the rows that are added up."
                self.doubts.append(Doubt("no grouping", message))

    def _check_joins(self, select: exp.Select) -> None:
        sources = self._bindings.sources(select)
        if len(sources) < 2:
            return
        equalities = list(self._equalities(select, sources))
        for left, right in equalities:
            if left.column and right.column and not self._follows_a_key(left.column, right.column):
                ends = " with ".join(f"{end.table}.{end.name}" for end in (left.column, right.column))
                self.doubts.append(Doubt("join without a key", f"No key links {ends}."))
        joining = [end for pair in equalities for end in pair]
        used = [self._bindings.resolve(column) for column in select.find_all(exp.Column)]
        is_tally = select.args.get("group") and select.find(exp.Count)  # The join may be what is counted.
        for source in () if is_tally else sources:
            uses = [field for field in used if isinstance(field, Field) and field.source is source]
            is_idle = len(uses) <= [end.source for end in joining].count(source) <= 1
            if source.table and is_idle and not self._is_named(source, *NAMINGS):
                self.doubts.append(
                    Doubt("idle table", f"Nothing in the question calls for {source.table.name}.")
                )
        for total in select.find_all(exp.Sum, exp.Avg):
            if total.parent_select is select and not total.find(exp.Distinct):
                self._check_total(total, sources, equalities)

    def _equalities(self, select: exp.Select, sources: list[Source]) -> Iterator[Equality]:
        clauses = [source.join.args.get("on") for source in sources if source.join]
        clauses += [where.this] if (where := select.args.get("where")) else []
        for test in (test for clause in clauses for test in operands(clause) if isinstance(test, exp.EQ)):
            left, right = self._bindings.field(test.this), self._bindings.field(test.expression)
            if left and right and left.source is not right.source:
                yield left, right
        for at, source in enumerate(sources):
            for name in source.join.args.get("using") or () if source.join else ():
                holders = [each for each in sources[:at] if name.name.lower() in (each.names or ())]
                yield from ((holder.field(name.name), source.field(name.name)) for holder in holders[:1])

    def _follows_a_key(self, left: Column, right: Column) -> bool:
        def reach(column: Column) -> set[tuple[str, str]]:
            keys = (key for key in self._schema.foreign_keys if key.table == column.table)
            pairs = (
                (key, *pair) for key in keys for pair in zip(key.columns, key.target_columns, strict=True)
            )
            return {
                (column.table, column.name),
                *((k.target, to) for k, own, to in pairs if own == column.name),
            }

        return bool(reach(left) & reach(right))

    def _check_total(self, total: exp.Expr, sources: list[Source], equalities: list[Equality]) -> None:
        """Repeats are a mistake if the question names the table, or it is joined to its own details."""
        fields = [self._bindings.field(column) for column in total.find_all(exp.Column)]
        fixed = [field.source for field in fields if field and field.source in sources]
        if not fixed or not (table := fixed[0].table):
            return
        ends = [*equalities, *((right, left) for left, right in equalities)]
        for _ in sources:
            fixed += [
                source
                for source in sources
                if self._is_one_row(
                    source, {to.name for at, to in ends if at.source in fixed and to.source is source}
                )
            ]
        repeating = [source.table.name for source in sources if source not in fixed and source.table]
        if repeating:
            own = set(map(stem, split_name(table.name)))
            has_details = any(own <= set(map(stem, split_name(name))) for name in repeating)
            message = (
                f"A row of {table.name} counts once for each row of {repeating[-1]} that it is joined to."
            )
            self.notes.append(message)
            if has_details or self._is_named(fixed[0], "whole name"):
                self.doubts.append(Doubt(REPEATED_ROWS, message, grave=True))

    def _is_one_row(self, source: Source, known: set[str]) -> bool:
        if source.table is None:  # A subquery is most often grouped by what it is joined on.
            return bool(known)
        keys = [key.target_columns for key in self._schema.foreign_keys if key.target == source.table.name]
        keys.append(tuple(column.name for column in source.table.columns if column.primary))
        return any(key and known.issuperset(key) for key in keys)

    def _is_named(self, source: Source, *kinds: str) -> bool:
        return bool(
            source.table and self._question.linked(*kinds, targets={self._question.number(source.table)})
        )

    def _mend_nulls(self) -> None:
        """NULL would be the cheapest, and one NULL empties a NOT IN."""
        for key in self._query.find_all(exp.Ordered):
            query = key.parent.parent if key.parent else None
            column = self._stored(key.this)
            if isinstance(query, exp.Select) and query.args.get("limit") and column and not column.primary:
                key.set("nulls_first", False)
        for test in list(self._query.find_all(exp.In)):
            inner = test.args["query"].unnest() if test.args.get("query") else None
            if (
                isinstance(test.parent, exp.Not)
                and isinstance(inner, exp.Select)
                and not inner.args.get("limit")
            ):
                item = inner.expressions[0]
                if isinstance(item, exp.Column) and (column := self._stored(item)) and not column.primary:
                    inner.where(item.is_(exp.null()).not_(), copy=False)

    def _mend_orders(self) -> None:
        """As text, 9 is more than 10."""
        values, bindings = self._question.values, Bindings(self._schema)
        ordered = [node for node in self._query.find_all(exp.Column) if isinstance(node.parent, _ORDERINGS)]
        for node, field in [(node, bindings.resolve(node)) for node in ordered]:
            column = field.column if isinstance(field, Field) else None
            if column is None or (number := self._question.number(column)) is None:
                continue
            if not values.numbers_as_text(number):
                self.doubts += values.doubt_order(number)
                continue
            for bound in list(node.parent.iter_expressions()) if node.parent else ():
                if bound.is_string and re.fullmatch(r"-?\d+(\.\d+)?", bound.name):
                    bound.replace(exp.Literal.number(bound.name))
            node.replace(exp.cast(exp.Nullif(this=node.copy(), expression=exp.Literal.string("")), "double"))


def _respell(value: exp.Literal, cells: tuple[str, ...]) -> None:
    test, spellings = value.parent, [exp.Literal.string(cell) for cell in cells]
    if len(spellings) == 1:
        value.set("this", cells[0])
    elif isinstance(test, exp.In) and value.arg_key == "expressions":
        value.replace(spellings)
    elif isinstance(test, exp.EQ | exp.NEQ):
        among = exp.In(this=test.expression if value is test.this else test.this, expressions=spellings)
        test.replace(among if isinstance(test, exp.EQ) else exp.Not(this=among))
