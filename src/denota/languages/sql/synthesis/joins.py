"""Joins that cannot repeat a row.

A rule writes FROM with one table, and may name columns of any table that its keys lead to. The joins are
added here. Each follows a key to a column that is known to be unique, so every row of the first table
stays one row. What is totalled must come from that table, or it would count once for each row that
refers to it. A question that goes the other way along a key uses a subquery.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from sqlglot import exp

from denota.core.errors import LimitError, ProgramError
from denota.languages.sql.synthesis.profiles import Field, Profile
from denota.languages.sql.synthesis.vocabulary import Words, is_a, is_speakable
from denota.linking.words import split_name, stem
from denota.worlds.database import Database
from denota.worlds.schema import ForeignKey

_ENDS = {"from": "origin", "to": "destination"}
_KEY_WORDS = ("id", "code", "number", "key", "ref")


@dataclass(frozen=True, eq=False)
class Link:
    """A key of one column, from many rows to one."""

    source: Profile
    column: Field
    target: Profile
    target_column: Field
    is_partial: bool  # Whether some rows refer to nothing.
    words: Words
    is_role: bool  # Whether the target's noun would not say what is meant, as with a manager or an origin.

    @property
    def is_plain(self) -> bool:
        """Whether it is named for its target, and so goes without saying even as a second step."""
        names = split_name(self.source.table.name) + split_name(self.target.table.name)
        is_named = set(map(stem, self.words)) <= set(map(stem, names))
        return not self.is_role and (is_named or self.column.column.name == self.target_column.column.name)


@dataclass(frozen=True)
class Place:
    """A table in a query: the first one, or one that `link` leads to from the place `before`."""

    profile: Profile
    before: "Place | None" = None
    link: Link | None = None

    @property
    def alias(self) -> str:
        if self.link and self.link.is_role:
            return f"its_{'_'.join(self.link.words)}"
        return self.profile.table.name

    def code(self, field: Field) -> str:
        return f"{quoted(self.alias)}.{quoted(field.column.name)}"


def quoted(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""'))


class Joins:
    def __init__(
        self, profiles: Mapping[str, Profile], keys: tuple[ForeignKey, ...], database: Database
    ) -> None:
        self._profiles, self._keys, self._database = profiles, keys, database
        self.links_from, self.reach = cache(self._links_from), cache(self._reach)

    def links_to(self, target: Profile) -> list[Link]:
        sources = dict.fromkeys(key.table for key in self._keys if key.target == target.table.name)
        links = (
            link
            for name in sources
            if name in self._profiles
            for link in self.links_from(self._profiles[name])
        )
        return [link for link in links if link.target is target and not link.is_role]

    def complete(self, query: exp.Query) -> bool:
        """Add the joins that a query needs, in place. Returns whether there were any."""
        selects = list(query.find_all(exp.Select))
        for select in selects:
            source = select.args["from_"].this if select.args.get("from_") else None
            if isinstance(source, exp.Table) and source.name in self._profiles and not source.alias:
                self._complete(select, self._profiles[source.name])
        return any(select.args.get("joins") for select in selects)

    def _complete(self, select: exp.Select, profile: Profile) -> None:
        columns = [column for column in select.find_all(exp.Column) if column.parent_select is select]
        written = {join.alias_or_name for join in select.args.get("joins") or ()}
        reached = {place.alias: place for place in self.reach(profile) if place.alias not in written}
        needed: dict[Place, bool] = {}  # With whether a row that lacks it is to be dropped.
        for column in columns:
            if place := reached.get(column.table):
                is_required = isinstance(
                    column.find_ancestor(exp.Where, exp.Group, exp.Select), exp.Where | exp.Group
                )
                for step in _steps(place):
                    needed[step] = needed.get(step, False) or is_required
        if needed:
            _refuse_inflation(select, {place.alias for place in needed})
            joins = [_join(place, needed) for place in needed]
            select.set("joins", [*joins, *(select.args.get("joins") or ())])
        self._guard_not_in(select, profile)
        if not select.args.get("joins"):
            for column in columns:
                if column.table == profile.table.name:
                    column.set("table", None)

    def _guard_not_in(self, select: exp.Select, profile: Profile) -> None:
        """One NULL in the list would make NOT IN true of nothing."""
        test = select.parent.parent if select.parent else None
        if isinstance(test, exp.In) and isinstance(test.parent, exp.Not):
            item = select.expressions[0]
            if any(
                link.is_partial and link.column.column.name == item.name for link in self.links_from(profile)
            ):
                select.where(item.copy().is_(exp.null()).not_(), copy=False)

    def _reach(self, profile: Profile) -> list[Place]:
        """The tables that one key leads to, and those that two keys lead to in just one way."""
        start = Place(profile)
        near = [Place(link.target, start, link) for link in self.links_from(profile)]
        far = [
            Place(link.target, place, link)
            for place in near
            if place.link and not place.link.is_role
            for link in self.links_from(place.profile)
            if link.is_plain
        ]
        taken = [profile.table.name, *(key.target for key in self._keys if key.table == profile.table.name)]
        taken += [place.alias for place in far]
        return near + [place for place in far if taken.count(place.alias) == 1]

    def _links_from(self, source: Profile) -> list[Link]:
        keys = [key for key in self._keys if key.table == source.table.name and key.target in self._profiles]
        links = []
        for key in (key for key in keys if len(key.columns) == 1):
            target = self._profiles[key.target]
            column, target_column = _field(source, key.columns[0]), _field(target, key.target_columns[0])
            words = tuple(word for word in split_name(key.columns[0]) if word not in _KEY_WORDS)
            words = (_ENDS[words[0]], *words[1:]) if words and words[0] in _ENDS else words
            is_shared = target is source or [other.target for other in keys].count(key.target) > 1
            is_role = is_shared or (is_a("roles", words) and stem(words[-1]) != stem(key.target))
            if is_role and not (is_speakable(words) and words[-1] not in ("by", "to", "from")):
                continue
            if column and target_column and (is_partial := self._is_partial(key)) is not None:
                links.append(Link(source, column, target, target_column, is_partial, words, is_role))
        return links

    def _is_partial(self, key: ForeignKey) -> bool | None:
        """None for a key that is not known to lead to at most one row. Declared keys often do not."""
        own, theirs = exp.column(key.columns[0], "own"), exp.column(key.target_columns[0], "theirs")
        joined = (
            exp.select(exp.Count(this=exp.Star()), exp.Count(this=theirs))
            .from_(exp.table_(key.table, alias="own"))
            .join(exp.table_(key.target, alias="theirs"), on=own.eq(theirs), join_type="left")
        )
        counts = exp.Count(this=theirs.copy()), exp.Count(this=exp.Distinct(expressions=[theirs.copy()]))
        try:
            present, distinct = self._database.run(
                exp.select(*counts).from_(exp.table_(key.target, alias="theirs"))
            ).rows[0]
            rows, matched = self._database.run(joined).rows[0] if present == distinct else (0, 0)
        except (ProgramError, LimitError):
            return None
        return bool(matched < rows) if matched else None


def _field(profile: Profile, name: str) -> Field | None:
    return next((field for field in profile.fields if field.column.name == name), None)


def _steps(place: Place) -> Iterator[Place]:
    if place.before:
        yield from _steps(place.before)
        yield place


def _join(place: Place, required: Mapping[Place, bool]) -> exp.Join:
    assert place.before and place.link
    name, link = place.profile.table.name, place.link
    on = exp.column(link.column.column.name, place.before.alias).eq(
        exp.column(link.target_column.column.name, place.alias)
    )
    may_lack = any(step.link and step.link.is_partial for step in _steps(place))
    table = exp.table_(name, alias=place.alias if place.alias != name else None)
    return exp.Join(this=table, on=on, side="LEFT" if may_lack and not required[place] else None)


def _refuse_inflation(select: exp.Select, joined: set[str]) -> None:
    for total in select.find_all(exp.Sum, exp.Avg, exp.Count):
        if total.parent_select is select and not isinstance(total.this, exp.Distinct):
            tested = {
                id(column) for case in total.find_all(exp.If) for column in case.this.find_all(exp.Column)
            }
            tables = {column.table for column in total.find_all(exp.Column) if id(column) not in tested}
            if tables and tables <= joined:
                raise ProgramError(f"A join would repeat the rows of {total.sql()}.")
