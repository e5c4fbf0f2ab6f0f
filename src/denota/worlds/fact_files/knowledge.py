"""KoPL's knowledge bases: concepts, and entities with attributes and relations, each with its qualifiers.

As plain facts, a thing is its id, with its name for a `label`, and a member of each concept above it.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from denota.core.errors import SourceError
from denota.core.files import read_text
from denota.worlds.fact_files.triples import Triple, facts_of
from denota.worlds.facts import Facts

NO_UNIT = "1"


@dataclass(frozen=True)
class Quantity:
    amount: float
    unit: str = NO_UNIT

    def __str__(self) -> str:
        amount = int(self.amount) if float(self.amount).is_integer() else self.amount
        return str(amount) if self.unit == NO_UNIT else f"{amount} {self.unit}"


Datum = str | Quantity | int | date  # A whole number is a year.


class Statement(NamedTuple):
    subject: str
    key: str
    value: Datum  # Of a relation, an id.
    qualifiers: tuple[tuple[str, Datum], ...]


class KnowledgeBase(Facts):
    def __init__(
        self,
        labels: Mapping[str, str],
        parents: Mapping[str, Sequence[str]],
        entities: Sequence[str],
        attributes: Sequence[Statement],
        links: Sequence[Statement],
    ) -> None:
        self.labels, self.entities, self.attributes, self.links = labels, entities, attributes, links
        self.instances: dict[str, list[str]] = defaultdict(list)  # By the name of each concept.
        for entity in entities:
            for concept in dict.fromkeys(labels[one] for one in _above(entity, parents) if one in labels):
                self.instances[concept].append(entity)
        super().__init__(facts_of(self._triples()).relations)

    def _triples(self) -> Iterator[Triple]:
        yield from ((thing, "label", label) for thing, label in self.labels.items())
        yield from ((one, "type", concept) for concept, members in self.instances.items() for one in members)
        for subject, key, value, _ in (*self.attributes, *self.links):
            yield subject, key, value.amount if isinstance(value, Quantity) else value


def read_knowledge_base(path: Path) -> KnowledgeBase:
    try:
        stored = json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise SourceError(f"{path} is not JSON: {error}.") from error
    if not isinstance(stored, dict) or not all(
        isinstance(stored.get(k), dict) for k in ("concepts", "entities")
    ):
        raise SourceError(f'{path} is not a KoPL knowledge base, an object with "concepts" and "entities".')
    labels, parents, attributes, links = {}, {}, list[Statement](), dict[Statement, None]()
    things = stored["concepts"] | stored["entities"]
    for thing, record in things.items():
        try:
            labels[thing] = " ".join(record["name"].split())
            parents[thing] = [
                *map(str, record.get("instanceOf", ())),
                *map(str, record.get("subclassOf", ())),
            ]
            for one in record.get("attributes", ()):
                attributes.append(Statement(thing, str(one["key"]), _datum(one["value"]), _qualifiers(one)))
            for one in record.get("relations", ()):  # A relation may be listed at both of its ends.
                if one["object"] not in things or one["direction"] not in ("forward", "backward"):
                    raise ValueError(f"no relation goes {one['direction']} to {one['object']}")
                subject, other = (thing, one["object"])[:: 1 if one["direction"] == "forward" else -1]
                key = one["predicate"] if "predicate" in one else one["relation"]
                links[Statement(subject, str(key), other, _qualifiers(one))] = None
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            problem = f"{error} is missing" if isinstance(error, KeyError) else error
            raise SourceError(f"{path}: cannot read {thing}: {problem}.") from error
    return KnowledgeBase(labels, parents, list(stored["entities"]), attributes, list(links))


def read_time(text: str) -> date | int:
    """A day as 1984-12-30 or 1984/12/30, or else a year."""
    if found := re.fullmatch(r"(\d+)[-/](\d+)[-/](\d+)", text):
        return date(*map(int, found.groups()))
    return int(text)


def _qualifiers(record: Mapping[str, Any]) -> tuple[tuple[str, Datum], ...]:
    given = record.get("qualifiers", {})
    return tuple((key, _datum(value)) for key in sorted(given) for value in given[key])


def _datum(record: Mapping[str, Any]) -> Datum:
    if record["type"] == "quantity":
        return Quantity(float(record["value"]), str(record.get("unit", NO_UNIT)))
    if record["type"] in ("date", "year"):
        return read_time(str(record["value"]))
    if record["type"] != "string":
        raise ValueError(f"no value has the type {record['type']!r}")
    return str(record["value"])


def _above(thing: str, parents: Mapping[str, Sequence[str]]) -> list[str]:
    found = list(dict.fromkeys(parents[thing]))
    for one in found:
        found += [parent for parent in parents.get(one, ()) if parent not in found]
    return found
