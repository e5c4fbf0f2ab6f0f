"""Tables, the tables that keys lead to, and single rows."""

from collections.abc import Iterator
from dataclasses import replace

from denota.core.lexicon import PLAIN, Entry
from denota.languages.sql.synthesis import cells
from denota.languages.sql.synthesis.cells import literal
from denota.languages.sql.synthesis.entries import (
    Forms,
    table_entry,
)
from denota.languages.sql.synthesis.joins import Place, quoted
from denota.languages.sql.synthesis.survey import Survey

_FEWEST_ROWS = 3


def table(survey: Survey) -> Iterator[Entry]:
    for profile in survey.profiles.values():
        if profile.noun and len(profile.fields[0].cells) >= _FEWEST_ROWS:
            yield table_entry(Place(profile), survey.thesaurus)


def parent(survey: Survey, place: Place) -> Iterator[Entry]:
    for other in () if place.before else survey.joins.reach(place.profile):
        if other.profile.noun and other.link and other.link.column is not other.link.source.key:
            yield table_entry(other, survey.thesaurus)


def direct_parent(survey: Survey, place: Place) -> list[Entry]:
    return [entry for entry in parent(survey, place) if "link" in entry.code]


def child(survey: Survey, place: Place) -> Iterator[Entry]:
    for link in survey.joins.links_to(place.profile):
        if link.source.noun and link.column is not link.source.key:
            child = Place(link.source)
            yield table_entry(
                child,
                survey.thesaurus,
                link=child.code(link.column),
                target=place.code(link.target_column),
            )


def partner(survey: Survey, place: Place) -> Iterator[Entry]:
    """The far side of a table of links, whose rows are no things of their own."""
    for link in survey.joins.links_to(place.profile):
        if link.source.noun or len(survey.joins.links_from(link.source)) != 2:
            continue
        through = Place(link.source)
        for far in survey.joins.reach(link.source):
            if far.before == through and far.link and far.link is not link and far.profile.noun:
                entry = table_entry(far, survey.thesaurus)
                ends = {"link": through.code(link.column), "target": place.code(link.target_column)}
                yield replace(entry, code={**entry.code, **ends, "through": quoted(through.alias)})


def instance(survey: Survey, place: Place) -> Iterator[Entry]:
    """One row: by a name that no other row has, or else by its number."""
    profile = place.profile
    fields = profile.names or ((profile.key,) if profile.key else ())
    is_named = profile.names and not (place.link and place.link.is_role)  # "Hull" does not say "origin".
    typable = [set(cells.typable(field)) for field in fields]
    rows = list(zip(*(field.cells for field in fields), strict=True))
    for row in rows[: cells.MOST_VALUES]:
        is_typable = all(type(cell) is int or cell in known for cell, known in zip(row, typable, strict=True))
        if is_typable and rows.count(row) == 1:
            tests = (f"{place.code(f)} = {literal(cell)}" for f, cell in zip(fields, row, strict=True))
            text = " ".join(map(str, row))
            is_telling = is_named and len(text) > 3 and survey.is_only_in(text, *fields)
            words: Forms = {PLAIN: [text], "bare": [text] if is_telling else []}
            yield Entry((place, row), words, {PLAIN: " AND ".join(tests)}, exact=True)
