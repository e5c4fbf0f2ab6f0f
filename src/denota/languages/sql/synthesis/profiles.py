"""What each table and column is good for in a question, judged from its name and its first rows.

A declared type says too little. A postcode and a price are both numbers, but only one has an average, and
a total of prices means something where a total of ages does not.
"""

import math
import re
from collections import Counter
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from typing import Any

from sqlglot import exp

from denota.languages.sql.reading.wording import Noun, plural, table_noun
from denota.languages.sql.synthesis.vocabulary import (
    KINDS,
    Words,
    column_words,
    event,
    has_a,
    is_a,
    is_speakable,
)
from denota.linking.catalog import Catalog
from denota.linking.indexing import is_indexed
from denota.linking.words import STOP_WORDS, split_name, stem
from denota.worlds.database import Limits
from denota.worlds.schema import Column, Table

ROWS_READ = 2_000
_YES_AND_NO = [("1", "0"), ("y", "n"), ("yes", "no"), ("t", "f"), ("true", "false")]
_FLAG_MARKS = ("is", "has", "yn", "flag", "ind")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d(\.\d+)?)?)?")
_ID = re.compile(r"(?!\w*(paid|valid|bid|grid|acid|liquid|brid)$)\w*id")
_PARTICIPLES = ("taken", "sold", "made", "given", "sent", "won", "held")
_TIME_WORDS = {"date", "time", "datetime", "timestamp", "year", "day"}


class Role(Enum):
    KEY = auto()
    NAME = auto()
    CATEGORY = auto()
    FLAG = auto()
    MEASURE = auto()
    DATE = auto()
    YEAR = auto()
    TEXT = auto()
    OTHER = auto()  # It can be shown, and no more.


@dataclass(frozen=True, eq=False)
class Field:
    column: Column
    words: Words
    role: Role
    cells: tuple[Any, ...]  # One for each row that was read.

    @property
    def values(self) -> list[Any]:
        return [cell for cell in self.cells if cell is not None]

    @property
    def is_a_noun(self) -> bool:
        return is_speakable(self.words) and self.words[-1] not in ("by", "to", "from")


@dataclass(frozen=True, eq=False)
class Profile:
    table: Table
    noun: Noun | None  # None if its rows are nothing that people ask about, as in a table of links.
    fields: tuple[Field, ...]
    names: tuple[Field, ...]  # A name or title, or a first name and a last.
    key: Field | None

    @property
    def is_person(self) -> bool:
        return len(self.names) == 2 or bool(self.noun and is_a("people", self.noun.one.split()))

    @property
    def is_place(self) -> bool:
        return bool(self.noun and (is_a("places", self.noun.one.split()) or self.noun.one == "address"))

    @property
    def is_sale(self) -> bool:
        return bool(self.noun and is_a("sales", self.noun.one.split()[-2:]) and not self.names)

    def with_role(self, *roles: Role) -> list[Field]:
        return [field for field in self.fields if field.role in roles and field.is_a_noun]


def profile_table(table: Table, catalog: Catalog) -> Profile | None:
    """None for a table without rows. Secrets, such as passwords, are never read."""
    columns = [column for column in table.columns if is_indexed(column) and column.definition is None]
    if not columns:
        return None
    query = exp.select(*(exp.column(column.name) for column in columns)).from_(exp.table_(table.name))
    rows = catalog.database.run(query.limit(ROWS_READ), Limits(rows=ROWS_READ)).rows
    if not rows:
        return None
    keys = {name for key in catalog.schema.foreign_keys if key.table == table.name for name in key.columns}
    noun = table_noun(table.name.rpartition(".")[2])
    cells = dict(zip(columns, zip(*rows, strict=True), strict=True))
    words = {column: column_words(column.name, noun.one) for column in columns}
    repeats = Counter(words.values())
    repeats["date",] = sum("date" in said for said in words.values())  # "The date" must be the only one.
    words = {
        column: said if repeats[said] == 1 else split_name(column.name) for column, said in words.items()
    }
    names = _name_columns({c: w for c, w in words.items() if c.name not in keys and _is_text(cells[c])}, noun)
    primary = [column for column in table.columns if column.primary]
    first = next((column for column in columns if column.name not in keys and not column.primary), None)
    if not names and first and _could_name(words[first], cells[first]):
        names = [first]
    fields = {}
    for column in columns:
        is_key = column.name in keys or primary == [column]
        role = Role.NAME if column in names else Role.KEY if is_key else _role(words[column], cells[column])
        said = ("name",) if role is Role.NAME and " ".join(words[column]) == noun.one else words[column]
        fields[column] = Field(column, said, role, cells[column])
    key = fields.get(primary[0]) if len(primary) == 1 else None
    spoken = _spoken_noun(noun, list(fields.values()), len(catalog.schema.tables) == 1)
    return Profile(table, spoken, tuple(fields.values()), tuple(fields[name] for name in names), key)


def as_date(cell: Any) -> date | None:
    try:
        return date.fromisoformat(cell[:10]) if isinstance(cell, str) and _ISO_DATE.fullmatch(cell) else None
    except ValueError:
        return None


def yes_and_no(cells: list[Any]) -> tuple[Any, Any] | None:
    """The two cells of a column that holds only a yes and a no."""
    distinct = set(cells)
    spelled = {str(cell).lower(): cell for cell in distinct}
    pairs = (pair for pair in _YES_AND_NO if len(distinct) == 2 and set(pair) == spelled.keys())
    return next(((spelled[yes], spelled[no]) for yes, no in pairs), None)


def flag_words(words: Words) -> Words:
    return tuple(word for word in words if word not in _FLAG_MARKS)


def is_adjective(words: Words) -> bool:
    return len(words) == 1 and (words[0] in KINDS["adjectives"] or words[0].endswith(("ed", "ive", "able")))


def _spoken_noun(noun: Noun, fields: list[Field], is_alone: bool) -> Noun | None:
    words = tuple(noun.one.split())
    is_thing = words[-1] != "row" and is_speakable(words)
    if is_alone and not is_thing:
        return Noun("record", "records")
    if (
        all(field.role is Role.KEY for field in fields)
        or words[0] == "ref"
        or has_a("verbs", noun.many.split())
    ):
        return None
    if is_thing:
        return table_noun(" ".join(words[:-1])) if len(words) > 1 and words[-1] in _PARTICIPLES else noun
    if words[1:2] in (("for",), ("of",)) and any(field.role is Role.NAME for field in fields):
        return table_noun(words[0])
    is_mass_noun = is_speakable(words[:-1]) and STOP_WORDS.isdisjoint(words)
    one = " ".join((*words[:-1], "record"))
    return Noun(one, plural(one)) if is_mass_noun and not words[-2].endswith("ed") else None


def _name_columns(words: dict[Column, Words], noun: Noun) -> list[Column]:
    by_text = {" ".join(said): column for column, said in words.items()}
    first, last = by_text.get("first name"), by_text.get("last name") or by_text.get("surname")
    if first and last and not ("name" in by_text or "full name" in by_text):
        return [first, last]
    own = [text for text in by_text if stem(text) == stem(noun.one)]
    titles = [] if is_a("people", noun.one.split()) else ["title", "label"]
    return [by_text[text] for text in ("name", "full name", *own, *titles) if text in by_text][:1]


def _could_name(words: Words, cells: tuple[Any, ...]) -> bool:
    """Whether a first column names the rows under another word, as `company` does in a table of accounts."""
    is_proper = all(isinstance(cell, str) and cell[:1].isupper() and len(cell) <= 60 for cell in cells)
    is_other = any(is_a(kind, words) for kind in ("codes", "places", "categories", "people", "remarks"))
    return is_proper and len(words) == 1 and not is_other and len(set(cells)) == len(cells) > 2


def _is_text(cells: tuple[Any, ...]) -> bool:
    texts = [cell for cell in cells if cell is not None]
    return all(isinstance(cell, str) for cell in texts) and 2 * sum(t[:1].isalpha() for t in texts) > len(
        texts
    )


def _role(words: Words, cells: tuple[Any, ...]) -> Role:
    values = [cell for cell in cells if cell is not None]
    if _ID.fullmatch(words[-1]) or not values:
        return Role.KEY
    if pair := yes_and_no(values):
        is_plain_number = str(pair[0]) == "1" and flag_words(words) == words and not is_adjective(words)
        return Role.OTHER if is_plain_number or not flag_words(words) else Role.FLAG
    if all(map(as_date, values)):
        return Role.DATE
    if all(type(cell) in (int, float) and math.isfinite(cell) for cell in values):
        if all(1000 <= cell <= 2100 and cell % 1 == 0 for cell in values) and (
            "year" in words or event(words)
        ):
            return Role.YEAR
        is_code = (
            any(is_a(kind, words) for kind in ("codes", "people", "roles", "containers", "goods", "sites"))
            and "per" not in words
        )
        return Role.OTHER if is_code or words[0] in _TIME_WORDS or "year" in words else Role.MEASURE
    if not _is_text(cells) or not _TIME_WORDS.isdisjoint(words):
        return Role.OTHER
    distinct = set(values)
    is_known = is_a("categories", words) or is_a("places", words)
    repeats = len(distinct) <= 0.6 * len(values) and not has_a("codes", words) and words[-1] != "name"
    is_short = all(len(cell) <= 40 for cell in distinct)
    return Role.CATEGORY if is_short and len(distinct) > 1 and (is_known or repeats) else Role.TEXT
