"""How the tables of one SELECT hang together, seen from the table that the sentence is about.

A key join needs no words of its own. A table that the subject refers to is spoken of as belonging to it:
"each order whose customer's city is 'Cork'". Any other table heads a phrase, and takes its own conditions
with it: "each customer with an order whose total is more than 5".
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlglot import exp

from denota.languages.sql.binding import Bindings, Field, Source, operands
from denota.languages.sql.reading.wording import ROW, Noun, ordinal, table_noun, words
from denota.worlds.schema import ForeignKey

_KEY_ENDINGS = ("id", "code", "key", "number")


class Match(NamedTuple):
    """Two fields that must be equal, by a condition or by USING."""

    left: Field
    right: Field
    condition: exp.Expr | None


Condition = exp.Expr | Match


class Link(NamedTuple):
    """A join along a key, from the source that holds the key."""

    holder: Source
    target: Source
    key: ForeignKey
    matches: list[Match]


@dataclass(eq=False)
class Part:
    source: Source
    noun: Noun
    parent: "Part | None" = None
    link: Link | None = None  # To the parent.
    owner: "Part | None" = None  # The head that it is spoken of as belonging to.
    conditions: list[Condition] = field(default_factory=list)
    absent: bool = False  # An outer join, kept only where it found nothing.

    @property
    def head(self) -> "Part":
        return self.owner or self

    @property
    def side(self) -> str:
        return self.source.join.side if self.source.join else ""

    @property
    def is_referred_to(self) -> bool:
        """Whether its parent holds the key to it."""
        return self.link is not None and self.link.target is self.source

    @property
    def repeats_parent(self) -> bool:
        """Whether one row of its parent may match several of its own."""
        if self.parent is None or self.is_referred_to or self.absent:
            return False
        return not self.link or self.link.key.columns != primary_key(self.source)


class Layout:
    def __init__(self, select: exp.Select, bindings: Bindings) -> None:
        self.select, self.bindings = select, bindings
        self.sources = bindings.sources(select)
        self.has_outer_join = any(s.join and (s.join.side or s.join.kind == "ANTI") for s in self.sources)
        self.parts: dict[Source, Part] = {}
        self.afterwards: list[Condition] = []  # Tested once the outer joins are made.
        self.conditions = list(self._read_conditions())
        matches = [
            condition
            for condition, place in self.conditions
            if isinstance(condition, Match) and (place or not self.has_outer_join)
        ]
        self.links = find_links(matches, bindings)

    def finest(self, sources: list[Source]) -> list[Source]:
        """Those of the sources that none of the others refers to, even through further tables."""
        reached: set[Source] = set()
        waiting = list(sources)
        while waiting:
            holder = waiting.pop()
            targets = {link.target for link in self.links if link.holder is holder} - reached
            reached |= targets
            waiting += targets
        return [source for source in sources if source not in reached] or sources

    def arrange(self, subject: Source, understood: list[Match]) -> None:
        """Place every source and condition, except for matches that the words around already imply."""
        self._add(subject, None, None)
        for source in self.sources:
            if source not in self.parts:
                self._add(source, self.parts[subject], None)
        self._name_parts()
        implied = understood + [m for part in self.parts.values() if part.link for m in part.link.matches]
        order = list(self.parts.values())
        for condition, place in self.conditions:
            if condition in implied:
                continue
            heads = [self.parts[s].head for s in self.sources_in(condition)] or order[:1]
            if place and _is_optional(place):
                self.parts[place].conditions.append(condition)
            elif any(head.side for head in heads) or any(p.side in ("RIGHT", "FULL") for p in order):
                if not self._mark_absent(condition):
                    self.afterwards.append(condition)
            else:
                max(heads, key=order.index).conditions.append(condition)

    def sources_in(self, *nodes: Condition | Field) -> list[Source]:
        fields: list[Field | None] = []
        for node in nodes:
            if isinstance(node, exp.Expr):
                fields += map(self.bindings.field, node.find_all(exp.Column, bfs=False))
            else:
                fields += [node] if isinstance(node, Field) else [node.left, node.right]
        return list(dict.fromkeys(f.source for f in fields if f and f.source.select is self.select))

    def children(self, head: Part) -> list[Part]:
        return [part for part in self.parts.values() if part.parent and part.parent.head is head]

    def role(self, link: Link) -> str:
        """What a key is for, if its two tables do not tell: "origin", "manager"."""
        key = link.key
        rivals = [
            k for k in self.bindings.schema.foreign_keys if {k.table, k.target} == {key.table, key.target}
        ]
        if len(rivals) == 1 and key.table != key.target:
            return ""
        role = words(key.columns[0])
        for ending in (words(key.target_columns[0]), *_KEY_ENDINGS):
            role = role.removesuffix(f" {ending}")
        return role

    def _read_conditions(self) -> Iterator[tuple[Condition, Source | None]]:
        """Each condition, with the source whose join it belongs to."""
        for position, source in enumerate(self.sources):
            if join := source.join:
                yield from ((as_match(c, self.bindings), source) for c in operands(join.args.get("on")))
                earlier = self.sources[:position]
                shared = [name.name.lower() for name in join.args.get("using") or ()]
                if join.method == "NATURAL":
                    shared = [n for n in source.names or () if any(n in (s.names or ()) for s in earlier)]
                for name in shared:
                    other = next((s for s in earlier if name in (s.names or ())), earlier[0])
                    yield Match(source.field(name), other.field(name), None), source
        if where := self.select.args.get("where"):
            yield from ((as_match(condition, self.bindings), None) for condition in operands(where.this))

    def _add(self, source: Source, parent: Part | None, link: Link | None) -> None:
        part = self.parts[source] = Part(source, _noun(source), parent, link)
        if parent and part.is_referred_to and not _is_optional(source):
            part.owner = parent.head
        for onward in self.links:
            for near, far in ((onward.holder, onward.target), (onward.target, onward.holder)):
                if near is source and far not in self.parts and far.select is self.select:
                    self._add(far, part, onward)

    def _name_parts(self) -> None:
        seen: Counter[str] = Counter()
        for part in self.parts.values():
            if part.link and part.is_referred_to and (role := self.role(part.link)):
                noun, key = table_noun(role), part.link.key
                enough = part.noun.one in role or (key.table == key.target and noun.one == role)
                part.noun = noun if enough else part.noun.after(role)
            seen[part.noun.one] += 1
            if (count := seen[part.noun.one]) > 1:
                part.noun = part.noun.after(ordinal(count))

    def _mark_absent(self, condition: Condition) -> bool:
        """A left join whose matched column must be NULL keeps only the rows with no match."""
        is_null = isinstance(condition, exp.Is) and isinstance(condition.expression, exp.Null)
        if not (isinstance(condition, exp.Is) and is_null and not condition.args.get("negate")):
            return False
        tested = self.bindings.field(condition.this)
        if not tested or not (part := self.parts.get(tested.source)) or part.side != "LEFT":
            return False
        matched = [side for match in (part.link.matches if part.link else ()) for side in match[:2]]
        never_null = bool(tested.column and (tested.column.primary or tested in matched))
        part.absent |= never_null
        return never_null


def primary_key(source: Source) -> tuple[str, ...]:
    return tuple(column.name for column in source.table.columns if column.primary) if source.table else ()


def as_match(condition: exp.Expr, bindings: Bindings) -> Condition:
    if isinstance(condition, exp.EQ):
        left, right = bindings.field(condition.this), bindings.field(condition.expression)
        if left and right and left.source is not right.source:
            return Match(left, right, condition)
    return condition


def find_links(matches: list[Match], bindings: Bindings) -> list[Link]:
    """The keys whose every column is matched."""
    pairs: dict[tuple[Source, Source], dict[tuple[str, str], Match]] = {}
    for match in matches:
        for near, far in ((match.left, match.right), (match.right, match.left)):
            if near.column and far.column:
                pairs.setdefault((near.source, far.source), {})[near.column.name, far.column.name] = match
    links = []
    for (holder, target), matched in pairs.items():
        tables = tuple(source.table and source.table.name for source in (holder, target))
        for key in bindings.schema.foreign_keys:
            if (key.table, key.target) == tables:
                needed = list(zip(key.columns, key.target_columns, strict=True))
                if all(pair in matched for pair in needed):
                    links.append(Link(holder, target, key, [matched[pair] for pair in needed]))
    return links


def _is_optional(source: Source) -> bool:
    return bool(source.join and (source.join.side or source.join.kind in ("ANTI", "SEMI")))


def _noun(source: Source) -> Noun:
    if source.definition:
        return ROW.after(f'"{words(source.definition.alias)}"')
    if isinstance(source.node, exp.Table) and isinstance(source.node.this, exp.Identifier):
        return table_noun(source.table.name if source.table else source.node.name)
    return ROW
