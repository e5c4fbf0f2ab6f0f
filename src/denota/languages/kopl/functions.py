"""KoPL's 27 functions, and `Quantity`, which writes a number with its unit.

Only what a filter or `Relate` gives has facts behind it, so only that can be filtered by a qualifier.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from denota.languages.functions import Functions
from denota.languages.kopl.knowledge import (
    Concept,
    EntityName,
    Key,
    Knowledge,
    NumberKey,
    NumberQualifier,
    Qualifier,
    Relation,
    StringKey,
    StringQualifier,
    StringValue,
    TimeKey,
    TimeQualifier,
    Unit,
    holds,
    is_written,
)
from denota.worlds.fact_files.knowledge import NO_UNIT, Datum, Quantity, Statement

Test = Literal["=", "!=", "<", ">"]


@dataclass
class Entities:
    ids: list[str]


@dataclass
class Evidenced(Entities):
    facts: list[Statement] = field(default_factory=list)  # One for each id.


class Answer(list[Datum]): ...


class Values(Answer): ...


kopl = Functions("kopl", root=Answer, world=Knowledge)


def _filter(kb: Knowledge, entities: Entities, key: str, test: str, wanted: Datum) -> Evidenced:
    facts = [fact for fact in kb.facts_about(entities.ids, key) if holds(fact.value, test, wanted)]
    return Evidenced([fact.subject for fact in facts], facts)


def _qualifiers(fact: Statement, qualifier: str) -> list[Datum]:
    return [value for key, value in fact.qualifiers if key == qualifier]


def _qualify(entities: Evidenced, qualifier: str, test: str, wanted: Datum) -> Evidenced:
    kept = [
        (thing, fact)
        for thing, fact in zip(entities.ids, entities.facts, strict=True)
        if any(holds(value, test, wanted) for value in _qualifiers(fact, qualifier))
    ]
    return Evidenced([thing for thing, _ in kept], [fact for _, fact in kept])


def _verify(values: Values, test: str, wanted: Datum) -> Answer:
    passed = [holds(value, test, wanted) for value in values]
    return Answer(["no" if not any(passed) else "yes" if all(passed) else "not sure"])


def _select(kb: Knowledge, things: list[str], key: str, greatest: bool) -> Answer:
    """Only values in the commonest unit are compared."""
    found = [
        (fact.subject, fact.value) for fact in kb.facts_about(things, key) if isinstance(fact.value, Quantity)
    ]
    units = [unit for unit, _ in Counter(value.unit for _, value in found).most_common(1)]
    amounts = [(thing, value.amount) for thing, value in found if value.unit in units]
    best = (max if greatest else min)((amount for _, amount in amounts), default=None)
    return what(kb, Entities([thing for thing, amount in amounts if amount == best]))


def _between(kb: Knowledge, subjects: Entities, objects: Entities) -> Iterator[Statement]:
    wanted = set(objects.ids)
    for subject in dict.fromkeys(subjects.ids):
        yield from (fact for other, fact in kb.links.get((subject, "forward"), ()) if other in wanted)


@kopl.function(name="Quantity")
def quantity(amount: float, unit: Unit | None = None) -> Quantity:
    return Quantity(amount, unit or NO_UNIT)


@kopl.function(name="FindAll")
def find_all(kb: Knowledge) -> Entities:
    return Entities(list(kb.base.entities))


@kopl.function(name="Find")
def find(kb: Knowledge, name: EntityName) -> Entities:
    return Entities(kb.named[name])


@kopl.function(name="FilterConcept")
def filter_concept(kb: Knowledge, entities: Entities, concept: Concept) -> Entities:
    return both(entities, Entities(kb.base.instances[concept]))


@kopl.function(name="FilterStr")
def filter_str(kb: Knowledge, entities: Entities, key: StringKey, value: StringValue) -> Evidenced:
    return _filter(kb, entities, key, "=", value)


@kopl.function(name="FilterNum")
def filter_num(kb: Knowledge, entities: Entities, key: NumberKey, value: Quantity, test: Test) -> Evidenced:
    return _filter(kb, entities, key, test, value)


@kopl.function(name="FilterYear")
def filter_year(kb: Knowledge, entities: Entities, key: TimeKey, value: int, test: Test) -> Evidenced:
    return _filter(kb, entities, key, test, value)


@kopl.function(name="FilterDate")
def filter_date(kb: Knowledge, entities: Entities, key: TimeKey, value: date, test: Test) -> Evidenced:
    return _filter(kb, entities, key, test, value)


@kopl.function(name="QFilterStr")
def qualify_str(entities: Evidenced, qualifier: StringQualifier, value: StringValue) -> Evidenced:
    return _qualify(entities, qualifier, "=", value)


@kopl.function(name="QFilterNum")
def qualify_num(entities: Evidenced, qualifier: NumberQualifier, value: Quantity, test: Test) -> Evidenced:
    return _qualify(entities, qualifier, test, value)


@kopl.function(name="QFilterYear")
def qualify_year(entities: Evidenced, qualifier: TimeQualifier, value: int, test: Test) -> Evidenced:
    return _qualify(entities, qualifier, test, value)


@kopl.function(name="QFilterDate")
def qualify_date(entities: Evidenced, qualifier: TimeQualifier, value: date, test: Test) -> Evidenced:
    return _qualify(entities, qualifier, test, value)


@kopl.function(name="Relate")
def relate(
    kb: Knowledge, entities: Entities, relation: Relation, direction: Literal["forward", "backward"]
) -> Evidenced:
    """Forward, the given entities are the relation's subjects."""
    links = (link for thing in dict.fromkeys(entities.ids) for link in kb.links.get((thing, direction), ()))
    kept = [(other, fact) for other, fact in links if fact.key == relation]
    return Evidenced([other for other, _ in kept], [fact for _, fact in kept])


@kopl.function(name="And")
def both(entities: Entities, others: Entities) -> Entities:
    return Entities(sorted(set(entities.ids) & set(others.ids)))


@kopl.function(name="Or")
def either(entities: Entities, others: Entities) -> Entities:
    return Entities(sorted({*entities.ids, *others.ids}))


@kopl.function(name="What")
def what(kb: Knowledge, entities: Entities) -> Answer:
    return Answer(kb.base.labels[thing] for thing in dict.fromkeys(entities.ids))


@kopl.function(name="Count")
def count(entities: Entities) -> Answer:
    return Answer([len(set(entities.ids))])


@kopl.function(name="SelectBetween")
def select_between(
    kb: Knowledge, entities: Entities, others: Entities, key: NumberKey, which: Literal["less", "greater"]
) -> Answer:
    return _select(kb, entities.ids + others.ids, key, which == "greater")


@kopl.function(name="SelectAmong")
def select_among(
    kb: Knowledge, entities: Entities, key: NumberKey, which: Literal["smallest", "largest"]
) -> Answer:
    return _select(kb, entities.ids, key, which == "largest")


@kopl.function(name="QueryAttr")
def query_attribute(kb: Knowledge, entities: Entities, key: Key) -> Values:
    return Values(fact.value for fact in kb.facts_about(entities.ids, key))


@kopl.function(name="QueryAttrUnderCondition")
def query_attribute_under_condition(
    kb: Knowledge, entities: Entities, key: Key, qualifier: Qualifier, value: str | date
) -> Values:
    facts = kb.facts_about(entities.ids, key)
    return Values(
        fact.value for fact in facts if any(is_written(one, value) for one in _qualifiers(fact, qualifier))
    )


@kopl.function(name="QueryAttrQualifier")
def query_attribute_qualifier(
    kb: Knowledge, entities: Entities, key: Key, value: str | date, qualifier: Qualifier
) -> Answer:
    facts = [fact for fact in kb.facts_about(entities.ids, key) if is_written(fact.value, value)]
    return Answer(one for fact in facts for one in _qualifiers(fact, qualifier))


@kopl.function(name="QueryRelation")
def query_relation(kb: Knowledge, subjects: Entities, objects: Entities) -> Answer:
    return Answer(dict.fromkeys(fact.key for fact in _between(kb, subjects, objects)))


@kopl.function(name="QueryRelationQualifier")
def query_relation_qualifier(
    kb: Knowledge, subjects: Entities, objects: Entities, relation: Relation, qualifier: Qualifier
) -> Answer:
    facts = [fact for fact in _between(kb, subjects, objects) if fact.key == relation]
    return Answer(one for fact in facts for one in _qualifiers(fact, qualifier))


@kopl.function(name="VerifyStr")
def verify_str(values: Values, value: str) -> Answer:
    return _verify(values, "=", value)


@kopl.function(name="VerifyNum")
def verify_num(values: Values, value: Quantity, test: Test) -> Answer:
    return _verify(values, test, value)


@kopl.function(name="VerifyYear")
def verify_year(values: Values, value: int, test: Test) -> Answer:
    return _verify(values, test, value)


@kopl.function(name="VerifyDate")
def verify_date(values: Values, value: date, test: Test) -> Answer:
    return _verify(values, test, value)
