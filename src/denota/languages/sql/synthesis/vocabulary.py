"""How people say the names of a schema. The word lists are in `vocabulary.toml`."""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from denota.linking.words import split_name, stem
from denota.worlds.schema import Column, Schema, Table

Words = tuple[str, ...]

_LISTS = tomllib.loads(Path(__file__).with_name("vocabulary.toml").read_text("utf-8"))
_OWN_NAME_WEIGHT = 3  # A stored name is said this many times as often as each synonym.
_RESPELLINGS = (
    (r"^f name$", "first name"),
    (r"^l name$", "last name"),
    (r"^[a-z] ?name$", "name"),
    (r"^date(time)? (\w+ )?(from|start)$", "start date"),
    (r"^date(time)? (\w+ )?(to|end)$", "end date"),
    (r"(?<= )datetime$", "time"),
    (r"^(start|end)s (on|at)$", r"\1 date"),
    (r"([a-z]{3,})hrs$", r"\1 hours"),
    (
        r"\b(?!candi|man|entitle|subtitle|sur|nick|user|proto|geno)([a-z]{3,})(year|date|name|price|type|amount|group|title|pay)\b",
        r"\1 \2",
    ),
    (r"\b(year|date)([a-z]{3,}ed)\b", r"\1 \2"),
    (r"^number of (?!children|people|staff)(\w+[^s])$", r"\1"),
)


def _split(text: str) -> Words:
    return tuple(item.strip() for item in text.split(","))


class Absence(NamedTuple):
    words: Words
    signs: Words
    of: str
    is_number: bool


KINDS = {name: frozenset(_split(text)) for name, text in (_LISTS["kinds"] | _LISTS["spans"]).items()}
ABSENCES = [
    Absence(_split(each["words"]), _split(each["signs"]), each["of"], each.get("number", False))
    for each in _LISTS["absent"]
]
_MEASURES = {
    name: {form: _split(ways) for form, ways in group.items() if form != "names"}
    for group in _LISTS["measures"]
    for name in _split(group["names"])
}


def is_a(kind: str, words: Sequence[str]) -> bool:
    """Whether the whole name or its head, the last word, is in a list."""
    return bool(words) and (words[-1] in KINDS[kind] or " ".join(words) in KINDS[kind])


def has_a(kind: str, words: Iterable[str]) -> bool:
    return not KINDS[kind].isdisjoint(words)


def is_speakable(words: Words) -> bool:
    """False for a name such as `rnk` or `col_7`, which nobody would type in a question."""
    return 0 < len(words) <= 5 and all(
        word in KINDS["short"]
        or (word.isalpha() and len(word) > 2 and not re.fullmatch("[b-df-hj-np-tv-xz]+", word))
        for word in words
    )


def column_words(name: str, noun: str) -> Words:
    """A column's name without what its table's noun already says.

    >>> column_words("order_status_code", "customer order"), column_words("n_engines", "station")
    (('status',), ('number', 'of', 'engines'))
    """
    text = " ".join(split_name(name))
    for pattern, replacement in _RESPELLINGS:
        text = re.sub(pattern, replacement, text)
    words, own = tuple(text.split()) or (name,), set(map(stem, noun.split()))
    while len(words) > 1 and stem(words[0]) in own and words[1] not in ("of", "per", "in", "to", "by"):
        words = words[1:]
    if len(words) > 2 and stem(words[-1]) in own and words[0] != "number":
        words = words[:-2] if words[-2] == "of" else words[:-1] if words[0] == "date" else words
    if len(words) > 1 and words[-1] == "code" and is_a("categories", words[:-1]):
        words = words[:-1]
    if len(words) > 1 and words[0] in ("n", "number") and words[-1].endswith("s") and words[1] != "of":
        words = ("number", "of", *words[1:])
    return words


def counted_things(words: Words) -> str | None:
    """What a number column counts, if it counts: "beds" for `beds` and for `number_of_beds`."""
    if words[:2] == ("number", "of"):
        return " ".join(words[2:]) or None
    is_plural = re.search(r"[^sui]s$|^children$", words[-1]) and not has_a("money", words)
    is_plain = (
        len(words) <= 2 and not has_a("ratios", words) and words[0] not in ("total", "duration", "length")
    )
    return " ".join(words) if is_plural and is_plain and not is_a("sums", words[:-1]) else None


def adjectives(words: Words) -> Mapping[str, Words]:
    return _MEASURES.get(" ".join(words), {})


def event(words: Words) -> str | None:
    """What happened on a date, such as "hired". A star marks an active verb."""
    rest = [word for word in words if word not in ("date", "year", "time", "of", "on", "at", "in")]
    if len(rest) != 1:
        return None
    verb: str | None = _LISTS["events"].get(rest[0], rest[0] if re.search(r"..[^e]ed$", rest[0]) else None)
    return verb


def happening(noun: str) -> str:
    """What rows with this noun did on their own date."""
    verb: str = _LISTS["happenings"].get(noun.rpartition(" ")[2], "are dated")
    return verb


class Thesaurus:
    """Other words for a name, but none that this schema uses for something else."""

    def __init__(self, schema: Schema) -> None:
        items: list[Table | Column] = [*schema.tables, *(c for table in schema.tables for c in table.columns)]
        words = {word for item in items for name in (item.name, *item.synonyms) for word in split_name(name)}
        self._stems, self._text = set(map(stem, words)), " ".join(words)

    def ways(self, name: str, glossary: Sequence[str] = ()) -> Words:
        own = set(map(stem, name.split()))
        others = _split(_LISTS["synonyms"][name]) if name in _LISTS["synonyms"] else ()
        free = (other for other in others if self._stems.isdisjoint(set(map(stem, other.split())) - own))
        return (*[name] * _OWN_NAME_WEIGHT, *free, *glossary)

    def mentions_any(self, signs: Iterable[str]) -> bool:
        return any(sign in self._text for sign in signs)
