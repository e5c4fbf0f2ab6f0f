"""A query as the steps in which one could do it by hand, each with a query for the rows that it leaves."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlglot import exp

from denota.languages.sql.binding import Bindings, Field, operands, without_parentheses
from denota.languages.sql.reading.layout import Layout
from denota.languages.sql.reading.queries import SelectReader, aggregates, read_limit, read_query
from denota.languages.sql.reading.restating import WITHIN, restate
from denota.languages.sql.reading.wording import as_sentence, bare, listing, words
from denota.worlds.schema import Schema

_MOST_COLUMNS = 6
_COMBINING = {
    "union": "put the rows of both together",
    "intersect": "keep the rows that are in both",
    "except": "keep the rows of the first that are not in the second",
}


class QueryStep(NamedTuple):
    clause: str  # "from", "where", "group", "having", "order", "limit" or "select"; "first" or "second".
    text: str
    query: exp.Query | None  # None where the rows are those of the whole query, or come with the next step.


def split_steps(query: exp.Query, schema: Schema) -> list[QueryStep]:
    bindings, plain = Bindings(schema), without_parentheses(restate(query))
    steps: Iterator[QueryStep]
    if isinstance(plain, exp.Select) and plain.args.get("from_") and not plain.ctes:
        steps = _Steps(SelectReader(Layout(plain, bindings), None)).all()
    elif isinstance(plain, exp.SetOperation) and not plain.ctes:
        steps = _combination(plain, bindings)
    else:
        steps = iter([QueryStep("select", f"find {read_query(plain, bindings)}", None)])
    return [step._replace(text=as_sentence(step.text)) for step in steps]


def _combination(query: exp.SetOperation, bindings: Bindings) -> Iterator[QueryStep]:
    for clause, side in (("first", query.left), ("second", query.right)):
        yield QueryStep(clause, f"find {read_query(side, bindings)}", side.copy())
    repeats = "without repeats" if query.args.get("distinct") else "with repeats"
    sorting = ", and sort them" if query.args.get("order") else ""
    yield QueryStep("select", f"{_COMBINING[query.key]}, {repeats}{sorting}{read_limit(query)}", None)


class _Steps:
    def __init__(self, reader: SelectReader) -> None:
        self._reader, self._select, self._clauses = reader, reader.select, reader.select.args
        self._within = self._clauses[WITHIN].expressions if self._clauses.get(WITHIN) else []

    def all(self) -> Iterator[QueryStep]:
        reader, clauses, rows = self._reader, self._clauses, self._columns()
        each = f"for each {reader.key_names(self._within)}, " if self._within else ""
        yield QueryStep("from", self._sources(), self._partial(rows))
        if where := clauses.get("where"):
            with reader.speaking(reader.subject, possessive=True):
                kept = reader.qualifier(list(operands(where.this)))
            yield QueryStep("where", f"keep those {kept}", self._partial(rows, "where"))
        if reader.keys:
            rows = self._summaries()
            text = f"make one group for each {reader.key_names([*self._within, *reader.keys])}"
            yield QueryStep("group", text, self._partial(rows, "where", "group"))
        if having := clauses.get("having"):
            text = f"keep the groups where {reader.statement(having.this)}"
            yield QueryStep("having", text, self._partial(rows, "where", "group", "having"))
        if qualify := clauses.get("qualify"):
            yield QueryStep("having", f"keep the rows where {reader.statement(qualify.this)}", None)
        is_summary = not reader.keys and any(map(aggregates, self._select.expressions))
        if reader.order:
            partial = None if is_summary or each else self._partial(rows, "where", "group", "having", "order")
            yield QueryStep("order", f"{each}sort by {reader.sorting(reader.order)}", partial)
        shown = f"{'work out' if is_summary else 'show'} {reader.items(self._select.expressions)}"
        yield QueryStep("select", shown + ", without repeats" * bool(clauses.get("distinct")), None)
        if limit := read_limit(self._select).removeprefix(", "):
            limit = (
                limit.replace("skipping", "skip")
                .replace("taking", "take")
                .replace("first", "keep the first", limit[0] == "f")
            )
            yield QueryStep("limit", f"{each}{limit}{', and any that tie' * bool(each)}", None)

    def _sources(self) -> str:
        first, *others = self._reader.layout.parts.values()
        inner = first.source.query
        text = f"take {self._reader.derived_table(inner) if inner else f'the {first.noun.many}'}"
        joined = []
        for part in others:
            matches = part.noun.many if part.repeats_parent else part.noun.one
            owner = "its" if part.parent is first else f"the {(part.parent or first).noun.one}'s"
            matched = f"{owner} {matches}" if part.link else f"the {part.noun.many} that it is paired with"
            joined.append(matched + " (if any)" * bool(part.side))
        return f"{text}, each with {listing(joined)}" if joined else text

    def _columns(self) -> list[exp.Expr]:
        """Those that the query uses after its joins. Others may be hidden, and would only be noise."""
        layout, bindings = self._reader.layout, self._reader.bindings
        used = (c for c in self._select.find_all(exp.Column, bfs=False) if not c.find_ancestor(exp.Join))
        fields = [f for f in map(bindings.field, used) if f and f.source in layout.sources and f.name != "*"]
        if len(set(fields)) < 2 and (table := (source := layout.sources[0]).table):
            fields[:0] = [source.field(column.name) for column in table.columns if not column.definition][:2]
        columns: list[exp.Expr] = []
        for field in list(dict.fromkeys(fields))[:_MOST_COLUMNS]:
            column = exp.column(field.name, field.source.node.alias_or_name or None)
            columns.append(self._headed(column, field))
        return columns or [exp.Star()]

    def _summaries(self) -> list[exp.Expr]:
        """The keys of the groups, what is shown of each, and the totals by which they are kept or sorted."""
        later = filter(None, (self._clauses.get("having"), self._clauses.get("order")))
        totals = [
            t for clause in later for t in clause.find_all(exp.AggFunc) if t.parent_select is self._select
        ]
        keys = [self._spelled_out(key) for key in (*self._within, *self._clauses["group"].expressions)]
        nodes = [*keys, *(item.unalias() for item in self._select.expressions), *totals]
        return [self._headed(node, node) for node in dict.fromkeys(nodes) if not node.is_star]

    def _headed(self, node: exp.Expr, meant: exp.Expr | Field) -> exp.Expr:
        heading = words(bare(self._reader.value(meant)))[:40]
        return exp.Alias(this=node.copy(), alias=exp.to_identifier(f"{heading} "))  # Never a column's name.

    def _spelled_out(self, node: exp.Expr) -> exp.Expr:
        """A term without the aliases and positions that refer to the list after SELECT."""
        bindings = self._reader.bindings
        if isinstance(item := bindings.key(node, self._select), exp.Expr) and item is not node:
            return item.unalias().copy()
        holder = exp.Paren(this=node.copy())
        for original, copied in list(
            zip(node.find_all(exp.Column), holder.find_all(exp.Column), strict=True)
        ):
            if isinstance(meant := bindings.resolve(original), exp.Expr):
                copied.replace(exp.Paren(this=meant.copy()))
        spelled: exp.Expr = holder.this.pop()
        return spelled.unnest()

    def _partial(self, columns: list[exp.Expr], *names: str) -> exp.Select:
        partial = exp.Select(
            expressions=[column.copy() for column in columns], from_=self._clauses["from_"].copy()
        )
        partial.set("joins", [join.copy() for join in self._clauses.get("joins") or ()])
        for name in filter(self._clauses.get, names):
            clause, copied = self._clauses[name], self._clauses[name].copy()
            if name == "group":
                copied.set(
                    "expressions", [self._spelled_out(key) for key in (*self._within, *clause.expressions)]
                )
            else:
                pairs = (
                    zip(clause.expressions, copied.expressions, strict=True)
                    if name == "order"
                    else [(clause, copied)]
                )
                for original, copy in pairs:
                    copy.set("this", self._spelled_out(original.this))
            partial.set(name, copied)
        return partial
