"""Keeps a query's names in scope while a language model writes it.

A model that slips usually has the right column in mind, under the wrong alias or without the join that it
needs. Forbidding that column would leave it a wrong one. So the name is let through, and once its FROM is
known, the text is revised around it. Where there are several ways to do that, the model chooses.

A finished query is also compiled by SQLite, which has the last word.
"""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from functools import cached_property, lru_cache

from sqlglot import exp

from denota.core.errors import ProgramError
from denota.core.text_grammar import Revision
from denota.languages.sql.text import read_sql
from denota.languages.sql.tokens.grouping import grouping_faults
from denota.languages.sql.tokens.keys import Keys, Route, unused_name
from denota.languages.sql.tokens.outline import Name, Select, Source, read_outline, settled_part
from denota.languages.sql.tokens.words import bare_query, spell
from denota.linking.words import split_name, stem
from denota.worlds.schema import Schema

_MOST_CHOICES = 200


class SqlScope:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        # Many tokens only go on with a word, and so leave the settled part as it was.
        self._is_sound = lru_cache(maxsize=64)(lambda settled: not self._first_fault(settled, settled))

    def __call__(self, text: str, finished: bool) -> Revision | None:
        if not finished:
            settled = settled_part(text)
            return None if self._is_sound(settled) else self._first_fault(settled, text)
        ended = text if text.endswith((";", "```")) else f"{text};"
        return self._first_fault(ended, ended) or self._refusal(bare_query(text))

    @cached_property
    def keys(self) -> Keys:
        return Keys(self.schema)

    def _first_fault(self, settled: str, text: str) -> Revision | None:
        try:
            outline = read_outline(settled, self.schema)
        except RecursionError:
            return Revision("The query is nested too deeply.")
        if name := outline.unknown_table:
            tables = _nearest(name.name, [*outline.named_queries, *(one.name for one in self.schema.tables)])
            return Revision(f"There is no table {name.name}.", _replaced(text, name, map(spell, tables)))
        for select in outline.selects:
            if revision := next(_Review(self, text, select).faults(), None):
                return revision
        return None

    def _refusal(self, query: str) -> Revision | None:
        try:
            tree = read_sql(query, self.schema)
            with closing(sqlite3.connect(":memory:")) as empty:
                for node in list(tree.find_all(exp.Table)):
                    if table := self.schema.table(f"{node.db}.{node.name}".removeprefix(".")):
                        node.replace(exp.table_(table.name, alias=node.alias_or_name, quoted=True))
                        columns = ", ".join(
                            {one.name.lower(): spell(one.name) for one in table.columns}.values()
                        )
                        empty.execute(f"CREATE TABLE IF NOT EXISTS {spell(table.name)} ({columns})")
                empty.execute(f"EXPLAIN {tree.sql('sqlite')}")
        except (ProgramError, sqlite3.Error) as error:
            return Revision(f"The query does not compile: {str(error).splitlines()[0].rstrip('.')}.")
        return None


class _Review:
    """The faults of one SELECT, as far as it has been written."""

    def __init__(self, scope: SqlScope, text: str, select: Select) -> None:
        self.scope, self.text, self.select = scope, text, select

    def faults(self) -> Iterator[Revision]:
        select = self.select
        for place, source in enumerate(select.sources[1:], 1):
            yield from self._join_faults(source, select.sources[:place])
        if select.settled is not None:
            for name in select.names:
                if name.clause != "USING":
                    yield from self._name_faults(name)
            if select.first and len(select.outputs()) != len(select.first.outputs()):
                start, end = select.items[0].start, select.items[-1].end
                items = self.text[select.first.items[0].start : select.first.items[-1].end]
                reason = "The parts of a set operation had different numbers of columns."
                yield Revision(reason, [self.text[:start] + items + self.text[end:]])
        if select.calls or "HAVING" in select.clauses:
            yield from grouping_faults(self.text, select)

    def _join_faults(self, source: Source, earlier: Sequence[Source]) -> Iterator[Revision]:
        """An ON that names a missing column or mixes up two keys gives way to the joins of the schema."""
        taken = {one.alias.lower() for one in earlier}
        if source.alias and source.alias.lower() in taken:
            renamed = f"{self.text[: source.named]} AS {spell(unused_name(source.alias, taken))}"
            yield Revision(
                f"Two sources were both called {source.alias}.", [renamed + self.text[source.end :]]
            )
        if (end := self._keyless_end(source, [*earlier, source])) and source.table:
            routes = self.scope.keys.routes(earlier, [source.table])
            if texts := [self._rejoined(source, route) + self.text[end:] for route in routes]:
                yield Revision(f"The join of {source.table.name} followed no key.", texts)

    def _keyless_end(self, source: Source, sources: Sequence[Source]) -> int | None:
        """Where a USING or the first equation of an ON ends, if it cannot be what was meant."""
        if source.names and source.names[0].clause == "USING":
            holders = [_holders(sources, name) for name in source.names]
            return None if all(source in found and len(found) > 1 for found in holders) else source.joined
        if len(source.names) < 2:
            return None
        left, right = names = source.names[:2]
        gaps = (self.text[source.end : left.start], self.text[left.end : right.start])
        if [gap.strip().upper() for gap in gaps] != ["ON", "="] or right.may_be_text:
            return None
        holders = [_holders(sources, name) for name in names]
        if any(len(found) != 1 for found in holders):
            return None if self._is_correlated(names) else right.end
        tables = [found[0].table.name if found[0].table else "" for found in holders]
        one, other = ((table, name.name.lower()) for table, name in zip(tables, names, strict=True))
        return right.end if one[1] != other[1] and self.scope.keys.clash(one, other) else None

    def _is_correlated(self, names: Sequence[Name]) -> bool:
        """Whether a name is, or may turn out to be, that of an enclosing SELECT."""
        return any(
            outer.settled is None or any(name.owner and _holders(outer.sources, name) for name in names)
            for outer in self._levels()[1:]
        )

    def _rejoined(self, source: Source, route: Route) -> str:
        joiner = self.text[source.before : source.start]
        joins = route.joins(self._aliases(), source.alias)
        return self.text[: source.before] + "".join(f"{joiner}{table} ON {equal}" for table, equal in joins)

    def _name_faults(self, name: Name) -> Iterator[Revision]:
        select, key = self.select, name.name.lower()
        if select.first and name.clause == "ORDER":  # It orders the whole set operation.
            outputs = select.first.outputs()
            if key not in map(str.lower, outputs + select.outputs()):
                places = map(str, range(1, len(outputs) + 1))
                yield Revision(f"The result has no column {name.name}.", _replaced(self.text, name, places))
            return
        aliased = not name.owner and _is_result(select, name)
        if aliased and name.clause == "ORDER":
            return
        # In `id IN (SELECT id FROM t)` where t has no id, SQL would take the outer one, and match every row.
        is_own = not name.owner and bool(select.sources) and any(one.column is name for one in select.items)
        levels = [select] if is_own else self._levels()
        for level in levels:
            if level.settled is None:
                return  # Its FROM may yet bring the name.
            holders = _holders(level.sources, name)
            if len(holders) > 1 and key not in level.merged:
                yield self._renamed(
                    f"{name.name} was ambiguous.", name, [(one, name.name) for one in holders]
                )
            if holders or aliased:
                return
        if not name.may_be_text:
            yield self._found_elsewhere(name, levels)

    def _found_elsewhere(self, name: Name, levels: Sequence[Select]) -> Revision:
        """Looks under other aliases, then for other spellings, then in other tables."""
        written, key, schema = self.text[name.start : name.end], name.name.lower(), self.scope.schema
        visible = [source for level in levels for source in level.sources]
        own = self.select.sources
        owners = [source for source in visible if name.owner and source.alias.lower() == name.owner.lower()]
        meant = None if owners else schema.table(name.owner)
        tables = [
            table for table in ([meant] if meant else schema.tables) if table.column(name.name) or key == "*"
        ]
        if not (meant and tables) or any(source.table is meant for source in visible):
            for sources in ([one for one in visible if meant and one.table is meant], own, visible):
                if holders := [(one, name.name) for one in sources if key in one.columns or key == "*"]:
                    return self._renamed(f"{written} had the wrong alias.", name, holders)
            if alike := [(one, column) for one in owners or own for column in _respellings(name.name, one)]:
                return self._renamed(f"{written} was misspelled.", name, alike)
        at = self.select.settled
        alias = "" if owners else name.owner
        if own and name.clause != "ON":
            joins = [
                "".join(f" JOIN {table} ON {equal}" for table, equal in route.joins(self._aliases(), alias))
                for route in self.scope.keys.routes(own, tables)
            ]
        else:
            renaming = f" AS {spell(alias)}" if alias else ""
            joins = [f" FROM {spell(table.name)}{renaming}" for table in tables[:_MOST_CHOICES] if not own]
        if joins:
            texts = [self.text[:at] + join + self.text[at:] for join in joins]
            return Revision(f"{written} needed another table.", texts)
        columns = [(source, column) for source in owners or own for column in source.columns.values()]
        near = _nearest(name.name, [column for _, column in columns])
        return self._renamed(
            f"There is no column {written}.", name, [one for one in columns if one[1] in near]
        )

    def _renamed(self, reason: str, name: Name, choices: Sequence[tuple[Source, str]]) -> Revision:
        sources = self.select.sources
        spellings = []
        for source, column in choices:
            alone = source in sources and sum(column.lower() in one.columns for one in sources) <= 1
            owner = f"{spell(source.alias)}." if source.alias and (name.owner or not alone) else ""
            spellings.append(owner + (column if column == "*" else spell(column)))
        return Revision(reason, _replaced(self.text, name, spellings))

    def _levels(self) -> list[Select]:
        levels = [self.select]
        while outer := levels[-1].outer:
            levels.append(outer)
        return levels

    def _aliases(self) -> set[str]:
        return {source.alias.lower() for level in self._levels() for source in level.sources}


def _holders(sources: Sequence[Source], name: Name) -> list[Source]:
    owner, key = name.owner.lower(), name.name.lower()
    return [
        one
        for one in sources
        if (key in one.columns or key == "*") and (not owner or one.alias.lower() == owner)
    ]


def _is_result(select: Select, name: Name) -> bool:
    """Whether `name` is an alias from the SELECT list that its clause can use."""
    grouped = name.clause in ("HAVING", "ORDER")
    return name.clause != "SELECT" and any(
        item.alias.lower() == name.name.lower() and (grouped or not item.is_aggregate)
        for item in select.items
    )


def _stems(name: str) -> list[str]:
    return [stem(word) for word in split_name(name)]


def _respellings(name: str, source: Source) -> list[str]:
    """The columns that differ from `name` only in spacing, endings, or having their table's name in front."""
    table, written = "".join(_stems(source.table.name)) if source.table else "", "".join(_stems(name))
    return [
        column
        for column in source.columns.values()
        if written.removeprefix(table) == "".join(_stems(column)).removeprefix(table)
    ]


def _nearest(name: str, known: Sequence[str]) -> list[str]:
    """Those that share the most words with `name`, which is all of them if none shares any."""
    words = set(_stems(name))
    shared = [len(words.intersection(_stems(one))) for one in known]
    most = max(shared, default=0)
    return [one for one, count in zip(known, shared, strict=True) if count == most][:_MOST_CHOICES]


def _replaced(text: str, name: Name, spellings: Iterable[str]) -> list[str]:
    return [text[: name.start] + spelling + text[name.end :] for spelling in dict.fromkeys(spellings)]
