"""The query of the answer before, while a follow-up changes it."""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlglot import exp
from sqlglot.errors import SqlglotError

from denota.answering.answer import Context
from denota.answering.following.places import TO_MANY, Hop, Place, find_places, is_called, own_words, stems
from denota.core.errors import DenotaError, LimitError, ProgramError
from denota.core.example import Doubt
from denota.core.grammar import Node
from denota.languages.sql.binding import Bindings, Field, Source, operands
from denota.languages.sql.build import QueryWriter
from denota.languages.sql.joins import SchemaGraph
from denota.languages.sql.reading.layout import Layout
from denota.languages.sql.reading.queries import aggregates
from denota.languages.sql.text import read_sql
from denota.languages.sql.values import Values
from denota.linking.catalog import Catalog
from denota.linking.words import split_words
from denota.parsers.prompted.sql.names import bind_names, split_namespaces
from denota.worlds.database import OWN_DIALECT, Limits
from denota.worlds.schema import Column, ColumnKind, Schema, Table

_BESIDE_THE_SUBJECT = 0.5  # The cost of a table that the query has only joined to the one that it is about.
_LOOSELY_NAMED = TO_MANY / 2
_LABELS = stems("name title label")
_GLANCE = Limits(seconds=1, rows=1)


class FollowUpError(DenotaError):
    """A follow-up cannot be applied to this query."""


class UnknownWordsError(FollowUpError):
    """Some of its words name nothing that the query can reach."""


class Draft:
    def __init__(self, context: Context, catalog: Catalog, choice: int = 0) -> None:
        """Where a word first fits several columns equally well, number `choice` of them is taken."""
        self.catalog, self._choice, self.choices = catalog, choice, 1
        self.questions = context.questions
        self._joined: dict[tuple[str, Hop], str] = {}  # So that two moves in a line share a join.
        self._is_native = not context.portable and catalog.database.dialect != "sqlite"
        self.notes: list[str] = []
        self.doubts: list[Doubt] = []
        query = self._read(context.program)
        if not isinstance(query, exp.Select) or not query.args.get("from_"):
            raise FollowUpError("Its query is a combination of several.")
        self.query = query

    @property
    def core(self) -> exp.Select:
        """The SELECT that reads the tables. One around it may count or rank its rows."""
        select = self.query
        while not select.args.get("joins") and isinstance(table := select.args["from_"].this, exp.Subquery):
            if not isinstance(table.this, exp.Select) or not table.this.args.get("from_"):
                break
            select = table.this
        return select

    @property
    def is_summary(self) -> bool:
        return bool(self.query.args.get("group")) or any(map(aggregates, self.query.expressions))

    def finished(self) -> exp.Query:
        if self._is_native:
            split_namespaces(self.query, self.catalog.schema)
            self.query.meta[OWN_DIALECT] = True
        return self.query

    def bindings(self) -> Bindings:
        """Good until the next change."""
        return Bindings(self.catalog.schema)

    def sources(self) -> list[Source]:
        """The stored tables of the core. The one that it is about comes first."""
        layout = Layout(self.core, self.bindings())
        if not (stored := [source for source in layout.sources if source.table]):
            raise FollowUpError("Its query does not read a table directly.")
        subject = layout.finest(stored)[0]
        return [subject, *(source for source in stored if source is not subject)]

    def places(self) -> list[Place]:
        """A column that the query already uses is the nearest of all."""
        starts = {
            source.node.alias_or_name: (_BESIDE_THE_SUBJECT * bool(at), source.table)
            for at, source in enumerate(self.sources())
            if source.table
        }
        columns = (column for column in self.core.find_all(exp.Column) if not column.find_ancestor(exp.Join))
        fields = [field for field in map(self.bindings().field, columns) if field]
        used = {(field.source.node.alias_or_name, field.column) for field in fields}
        return [
            place._replace(cost=-1) if not place.path and (place.alias, place.column) in used else place
            for place in find_places(starts, self.catalog.schema)
        ]

    def named(self, name: str) -> list[Place]:
        """The columns that these words could mean. A table stands for the column that names its rows."""
        words, found = stems(name), []
        for place in self.places() if words else ():
            whole = stems(place.table.name, place.column.name)
            if is_called(place.table, words):
                found += [place] if place.column is _label(place.table) else []
            elif is_called(place.column, words) or words == whole:
                found.append(place)
            elif words <= place.words and (words & own_words(place.column)) - own_words(place.table):
                found.append(place._replace(cost=place.cost + _LOOSELY_NAMED))
        return found

    def is_amount(self, column: Column) -> bool:
        keys = self.catalog.schema.foreign_keys
        is_key = column.primary or any(k.table == column.table and column.name in k.columns for k in keys)
        is_number = column.kind is ColumnKind.NUMBER or self.catalog.values.holds_numbers(column)
        return is_number and not is_key and "id" not in own_words(column)

    def nearest(self, places: Iterable[Place], said: str) -> Place:
        if not (places := sorted(places, key=lambda place: place.cost)):
            raise UnknownWordsError(f"No column or value that is related to it fits {said!r}.")
        tied = [place for place in places if place.cost == places[0].cost]
        return tied[self.choose(list(map(str, tied)), said)]

    def choose(self, options: Sequence[str], said: str) -> int:
        if len(options) == 1:
            return 0
        self.doubt(f"{said!r} could be about {' or '.join(options[:4])}.")
        if self.choices > 1:
            return 0
        self.choices = len(options)
        return self._choice

    def doubt(self, message: str) -> None:
        self.doubts.append(Doubt("follow-up", message, grave=True))

    def doubt_fixed_totals(self) -> None:
        """A subquery's highest value, or the whole of a share, does not follow a change to the rows."""
        core = self.core
        tables = {source.node.name.lower() for source in self.sources()}
        shown = {id(select) for item in core.expressions for select in item.find_all(exp.Select)}
        for select in core.find_all(exp.Select):
            is_whole = id(select) in shown and tables & {t.name.lower() for t in select.find_all(exp.Table)}
            if select is not core and (is_whole or select.args.get("limit") or select.find(exp.Min, exp.Max)):
                self.doubt(
                    "A total, or a highest or lowest value, is still taken over the same rows as before."
                )

    def may_find(self, query: exp.Select) -> bool:
        """Whether a look at the cells finds a row, or takes too long to rule one out."""
        try:
            return bool(self.catalog.database.run(query.limit(1), _GLANCE).rows)
        except (LimitError, ProgramError):
            return True

    def has_gaps(self, place: Place) -> bool:
        """Whether some row of the query has no value there."""
        blank = exp.column(place.column.name).is_(exp.null())
        return self._first_gap(place) < len(place.path) or (
            not place.column.definition
            and self.may_find(exp.select("1").from_(exp.table_(place.table.name)).where(blank))
        )

    def values(self, table: Table, text: str) -> tuple[SchemaGraph, Values]:
        graph = SchemaGraph(Schema((table,)))
        return graph, Values(text, split_words(text), graph, self.catalog.values, self.catalog.today)

    def write(self, graph: SchemaGraph, values: Values, item: Any, test: Node | None = None) -> exp.Select:
        """A query on one table, written with the same care over dates, blanks and spellings as any other."""
        clauses = Node("where", (test, Node("end_clauses"))) if test else Node("end_clauses")
        writer = QueryWriter(graph, values, self.catalog, ())
        text = writer.write(Node("select", (item, Node("end_items"), clauses, Node("end_source"))))
        self.notes += writer.notes
        self.doubts += writer.doubts
        return self.adopt(read_sql(text))

    def adopt(self, query: exp.Query) -> exp.Select:
        """Another query, in this one's dialect."""
        database = self.catalog.database
        is_foreign = query.meta.get(OWN_DIALECT) and database.dialect != "sqlite" and not self._is_native
        if is_foreign or not isinstance(query, exp.Select):
            raise FollowUpError("Cannot combine this with its query.")
        return self._read(database.write(query)) if self._is_native else query.copy()  # type: ignore[return-value]

    def bring_in(self, place: Place) -> str:
        """As `reach`, but a row that refers to nothing stays."""
        at = self._first_gap(place)
        return self.reach(self.reach(place.alias, place.path[:at]), place.path[at:], side="LEFT")

    def reach(
        self, alias: str, path: Sequence[Hop], select: exp.Select | None = None, side: str | None = None
    ) -> str:
        """Join the tables of a path, and return the alias of the last."""
        select = select or self.core
        for hop in path:
            if select is self.core:
                if (alias, hop) in self._joined:
                    alias = self._joined[alias, hop]
                    continue
                self._qualify()
            taken = {source.alias for source in self.bindings().sources(select)}
            table, name = exp.Table(this=exp.to_identifier(hop.table.name)), hop.table.name
            while name.lower() in taken:
                name = f"other_{name}"
            if name != hop.table.name or hop.table.namespace:
                table.set("alias", exp.TableAlias(this=exp.to_identifier(name)))
            pairs = zip(hop.own, hop.theirs, strict=True)
            on = exp.and_(*(exp.column(own, alias).eq(exp.column(theirs, name)) for own, theirs in pairs))
            select.append("joins", exp.Join(this=table, on=on, side=side))
            if select is self.core:
                self._joined[alias, hop] = name
            alias = name
        return alias

    def conditions(self) -> list[exp.Expr]:
        return operands(where.this) if (where := self.core.args.get("where")) else []

    def fields(self, node: exp.Expr) -> set[tuple[str, Column | None]]:
        """Each column in a part of the query, after the alias of its table."""
        fields = filter(None, map(self.bindings().field, node.find_all(exp.Column)))
        return {(field.source.node.alias_or_name, field.column) for field in fields}

    def spelled_out(self, key: exp.Expr) -> exp.Expr:
        """A term of ORDER BY or GROUP BY, as what its alias or position stands for."""
        bindings = self.bindings()
        meant = bindings.key(key, self.query)
        meant = bindings.resolve(meant) or meant if isinstance(meant, exp.Column) else meant
        if isinstance(meant, Field):
            return exp.column(meant.name, meant.source.node.alias_or_name)
        return key if meant is key else meant.unalias()

    def same(self, one: exp.Expr, other: exp.Expr) -> bool:
        """Whether two expressions are alike but for their quotes and the aliases of their tables."""

        def plain(node: exp.Expr) -> str:
            bare = node.unalias().transform(lambda n: exp.column(n.name) if isinstance(n, exp.Column) else n)
            return bare.sql(identify=True).lower()

        tables = [{column.table.lower() for column in node.find_all(exp.Column)} for node in (one, other)]
        return plain(one) == plain(other) and (tables[0] == tables[1] or {""} in tables)

    def _first_gap(self, place: Place) -> int:
        """How many steps of its path every row can take."""
        source = next(one for one in self.sources() if one.node.alias_or_name == place.alias)
        if source.join and source.join.side:
            return 0
        holder = source.table.name if source.table else ""
        for at, hop in enumerate(() if place.repeats else place.path):
            pairs = zip(hop.own, hop.theirs, strict=True)
            on = exp.and_(*(exp.column(own, "near").eq(exp.column(theirs, "far")) for own, theirs in pairs))
            joined = exp.select("1").from_(exp.table_(holder, alias="near"))
            joined = joined.join(exp.table_(hop.table.name, alias="far"), on=on, join_type="left")
            if self.may_find(joined.where(exp.column(hop.theirs[0], "far").is_(exp.null()))):
                return at
            holder = hop.table.name
        return len(place.path)

    def _qualify(self) -> None:
        """Before a join brings in other columns of the same names."""
        select, bindings = self.core, self.bindings()
        for column, field in [(column, bindings.resolve(column)) for column in select.find_all(exp.Column)]:
            if isinstance(field, Field) and field.source.select is select and not column.table:
                column.set("table", exp.to_identifier(field.source.node.alias_or_name))
        aliases = [exp.to_identifier(source.node.alias_or_name) for source in bindings.sources(select)]
        items: list[exp.Expr] = []
        for item in select.expressions:
            is_star = isinstance(item, exp.Star)
            items += [exp.Column(this=item.copy(), table=a.copy()) for a in aliases] if is_star else [item]
        select.set("expressions", items)

    def _read(self, text: str) -> exp.Query:
        database = self.catalog.database
        query = read_sql(text, None, database.dialect if self._is_native else "sqlite")
        try:
            bind_names(query, database.schema)  # With hidden columns, which a glossary's term may use.
        except (SqlglotError, RecursionError) as error:
            raise ProgramError("Cannot make sense of its query.") from error
        return query


def under(alias: str, node: exp.Expr) -> exp.Expr:
    """An expression over one table, with its columns under that table's alias in another query."""
    for column in node.find_all(exp.Column):
        column.set("table", exp.to_identifier(alias))
    return node.pop()


def _label(table: Table) -> Column:
    def rank(column: Column) -> tuple[bool, bool, bool]:
        is_text = column.kind is ColumnKind.TEXT and not column.definition
        words = own_words(column) - own_words(table)
        return is_text and words <= _LABELS, is_text and bool(words & _LABELS), column.primary

    return max(table.columns, key=rank)
