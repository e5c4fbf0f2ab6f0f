"""Foreign keys that a database uses but does not declare, as in every folder of CSV files.

A wrong key makes a wrong join, so the evidence has to agree. Small whole numbers are inside one another
by chance, so for them the names must point at the target too. Codes and names are not, so there the
values can be enough. Where two targets are equally good, neither is taken.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sqlglot import exp

from denota.core.errors import LimitError, ProgramError
from denota.linking.spelling import NUMBER_MARK, search_keys
from denota.linking.store import Place, Profile, Store
from denota.linking.words import split_name, stem
from denota.worlds.database import Database, Limits
from denota.worlds.schema import Column, ColumnKind, ForeignKey, Schema, Table

_KEY_WORDS = frozenset(map(stem, ("id", "code", "key", "number", "pk", "fk", "ref", "uuid", "sku")))
_GENERAL_WORDS = _KEY_WORDS | frozenset(
    map(stem, ("name", "title", "type", "description", "row", "index", "rank"))
)
_SUPERIORS = frozenset(map(stem, ("parent", "manager", "supervisor", "boss", "reports")))
_CHECKED_VALUES = 100
_MOST_RIVALS = 8
_SHARE_WITH_NAME = 0.8  # Of the distinct values. Real data has orphans.
_SHARE_ALONE = 0.95
_FEWEST_VALUES_ALONE = 4
_CHECK_LIMITS = Limits(seconds=10)


class _Target(NamedTuple):
    column: Column
    owns_name: bool  # Whether the name that leads here is its table's, as `order_id` is that of `orders`.


def infer_keys(database: Database, schema: Schema, store: Store) -> list[ForeignKey]:
    """Keys of one column each, from the columns that are not in a declared key."""
    finder = _Finder(database, schema, store)
    taken = {(key.table, name) for key in schema.foreign_keys for name in key.columns}
    pairs = {((k.table, k.columns[0]), (k.target, k.target_columns[0])) for k in schema.foreign_keys}
    keys = []
    for table in schema.tables:
        for column in table.columns:
            target = None if _place(column) in taken else finder.target_of(table, column)
            if target and (_place(target), _place(column)) not in pairs:
                pairs.add((_place(column), _place(target)))
                keys.append(
                    ForeignKey(table.name, (column.name,), target.table, (target.name,), inferred=True)
                )
    return keys


class _Finder:
    def __init__(self, database: Database, schema: Schema, store: Store) -> None:
        self._database, self._store = database, store
        self._targets: dict[Place, Column] = {}
        self._named: dict[str, list[_Target]] = defaultdict(list)
        for table in schema.tables:
            for column in () if table.is_view else self._identifiers(table):
                self._targets[_place(column)] = column
                for name, owns_name in _names_leading_to(column).items():
                    self._named[name].append(_Target(column, owns_name))

    def target_of(self, table: Table, column: Column) -> Column | None:
        profile = self._store.profile(_place(column))
        if not profile or column.kind not in (ColumnKind.TEXT, ColumnKind.NUMBER):
            return None
        values = [text for cell in profile.sample if (text := str(cell)).strip()]
        values = values[:: len(values) // _CHECKED_VALUES + 1]
        is_identifier = _is_sole_key(table, column) or (profile.unique and column is table.columns[0])
        return (
            self._by_name(column, values, is_identifier)
            or (None if is_identifier else self._superior(table, column, values))
            or (None if is_identifier else self._by_values(column, values, profile))
        )

    def _identifiers(self, table: Table) -> Iterator[Column]:
        """The columns that a key could refer to. In a small table, prices and ages are unique by chance."""
        for column in table.columns:
            words = _stems(column.name)
            if _is_sole_key(table, column):
                yield column
            elif not column.primary and (profile := self._store.profile(_place(column))) and profile.unique:
                is_label = column is table.columns[0] or set(words) <= {*_stems(table.name), stem("name")}
                if words[-1] in _KEY_WORDS or (is_label and column.kind is ColumnKind.TEXT):
                    yield column

    def _by_name(self, column: Column, values: Sequence[str], is_identifier: bool) -> Column | None:
        words = _stems(column.name)
        if is_identifier and _names_leading_to(column).get("".join(words)):
            return None  # It is what others refer to.
        for skipped in range(len(words)):  # `ship_address_id` may lead where `address_id` does.
            if skipped and words[-1] not in _KEY_WORDS and column.kind is not ColumnKind.TEXT:
                break
            targets = [t for t in self._named.get("".join(words[skipped:]), ()) if t.column is not column]
            if is_identifier:  # One to one, so something has to say which way the key points.
                targets = [t for t in targets if t.owns_name or t.column.primary > column.primary]
            if not skipped:
                targets = [t for t in targets if t.column.table != column.table]
            if any(target.owns_name for target in targets):
                targets = [target for target in targets if target.owns_name]
            if len(targets) > _MOST_RIVALS:
                return None
            ranks = {t.column: rank for t in targets if (rank := self._rank(column, values, t))}
            best = [target for target, rank in ranks.items() if rank == max(ranks.values())]
            if best:
                return best[0] if len(best) == 1 else None
        return None

    def _rank(
        self, column: Column, values: Sequence[str], target: _Target
    ) -> tuple[bool, bool, float] | None:
        """How good a target is, or None if the values rule it out."""
        whole_name = "".join(_stems(target.column.table)) in "".join(_stems(column.name))
        if not values:
            sure = target.owns_name and target.column.primary and target.column.kind is column.kind
            return (whole_name, True, 0) if sure and _stems(column.name)[-1] in _KEY_WORDS else None
        is_count = column.kind is ColumnKind.NUMBER and _stems(column.name)[-1] not in _KEY_WORDS
        if is_count and split_name(column.name)[-1].endswith("s") and column.name != target.column.name:
            return None  # `orders` is how many, where `order` is which.
        share = self._share(column, values, target.column)
        return (whole_name, target.column.primary, share) if share >= _SHARE_WITH_NAME else None

    def _superior(self, table: Table, column: Column, values: Sequence[str]) -> Column | None:
        """The table's own identifier, for a column such as `manager_id` or `reports_to`."""
        words = set(_stems(column.name)) - _KEY_WORDS
        if words - {"to"} not in [{word} for word in _SUPERIORS] or split_name(column.name) == ("reports",):
            return None
        own = next((c for c in table.columns if _place(c) in self._targets and c is not column), None)
        return own if own and values and self._share(column, values, own) == 1 else None

    def _by_values(self, column: Column, values: Sequence[str], profile: Profile) -> Column | None:
        keys = search_keys(values)
        if len(values) < _FEWEST_VALUES_ALONE or any(key.startswith(NUMBER_MARK) for key in keys):
            return None
        places = {(hit.table, hit.column) for key in keys[:3] for hit in self._store.hits(key, 50)}
        rivals = [self._targets[place] for place in places & self._targets.keys() if place[0] != column.table]
        # Two lists of the same names, each once, do not say which one refers to the other.
        rivals = [target for target in rivals if target.primary or not profile.unique]
        found = [target for target in rivals if self._share(column, values, target) >= _SHARE_ALONE]
        return found[0] if len(found) == 1 else None

    def _share(self, column: Column, values: Sequence[str], target: Column) -> float:
        """How many of the values a join would find in the target, from 0 to 1."""
        profile = self._store.profile(_place(target))
        if not profile or (column.kind is not target.kind and self._database.dialect != "sqlite"):
            return 0
        wanted = {_joined_as(value) for value in values}
        found = set(map(_joined_as, self._store.cells(_place(target), search_keys(values))))
        if not profile.complete and not wanted <= found:
            is_number = target.kind is ColumnKind.NUMBER
            literals = [exp.Literal(this=v, is_string=not (is_number and v.isdecimal())) for v in wanted]
            query = exp.select(exp.column(target.name)).distinct().from_(exp.table_(target.table))
            query = query.where(exp.In(this=exp.column(target.name), expressions=literals))
            try:
                found = {_joined_as(str(cell)) for (cell,) in self._database.run(query, _CHECK_LIMITS).rows}
            except (ProgramError, LimitError):
                return 0
        return len(wanted & found) / len(wanted)


def _names_leading_to(column: Column) -> dict[str, bool]:
    """What other tables might call a key to this column, each with whether that is the table's own name."""
    words, table = _stems(column.name), _stems(column.table)
    if len(words[0]) == 1 and not _GENERAL_WORDS.issuperset(words[1:]):  # As the `c` of `c_custkey`.
        words = words[1:]
    subject = "".join(word for word in words if word not in _GENERAL_WORDS)
    table_names = ["".join(table[skipped:]) for skipped in range(len(table))]  # `dim_store` is about stores.
    table_names = [name for name in table_names if name not in _GENERAL_WORDS or len(table) == 1]
    is_own = any("".join(words) in (name, *(name + word for word in _GENERAL_WORDS)) for name in table_names)
    names = {"".join(words): is_own} if subject or is_own else {}
    if is_own or not subject or column.primary:
        endings = ["", *_KEY_WORDS, *([] if is_own else ["".join(words)])]
        names |= {name + ending: True for name in table_names for ending in endings}
    return names


def _joined_as(value: str) -> str:
    """A whole number in a column with gaps is often stored as a float."""
    return value.removesuffix(".0")


def _is_sole_key(table: Table, column: Column) -> bool:
    return column.primary and sum(other.primary for other in table.columns) == 1


def _stems(name: str) -> list[str]:
    """The words of a name, where `storeid` is two and the 2 of `team_id_2` is none."""
    words = [word for word in split_name(name) if not word.isdigit()] or [name]
    if (
        len(last := words[-1]) > 2
        and (ending := next(filter(last.endswith, ("id", "key")), None))
        and last != ending
    ):
        words[-1:] = last.removesuffix(ending), ending
    return [stem(word) for word in words]


def _place(column: Column) -> Place:
    return column.table, column.name
