"""The columns of a table, by what they are good for."""

from collections.abc import Callable

from denota.core.lexicon import PLAIN, Entry
from denota.languages.sql.synthesis.entries import (
    Spot,
    column_entry,
    is_summable,
    own_date,
)
from denota.languages.sql.synthesis.joins import Place
from denota.languages.sql.synthesis.profiles import Field, Role
from denota.languages.sql.synthesis.survey import Survey
from denota.languages.sql.synthesis.vocabulary import has_a, is_a, is_speakable


def column(survey: Survey, place: Place) -> list[Entry]:
    return _columns(survey, place, *set(Role) - {Role.KEY, Role.NAME, Role.FLAG})


def category(survey: Survey, place: Place) -> list[Entry]:
    return _columns(survey, place, Role.CATEGORY)


def far_category(survey: Survey, place: Place) -> list[Entry]:
    """A parent's category that needs no mention of the parent, as in "revenue by country"."""

    def is_plain(field: Field) -> bool:
        return survey.is_unrivalled(field) and (is_a("places", field.words) or field.words == ("category",))

    # A sale is where its customer is, but a customer need not be where their bank is.
    parents = (
        other
        for other in survey.joins.reach(place.profile)
        if other.link and not other.link.is_role and (other.profile.is_place or place.profile.is_sale)
    )
    return [entry for other in parents for entry in _columns(survey, other, Role.CATEGORY, wanted=is_plain)]


def text(survey: Survey, place: Place) -> list[Entry]:
    return _columns(survey, place, Role.TEXT, Role.NAME)


def detail(survey: Survey, place: Place) -> list[Entry]:
    return _columns(survey, place, Role.TEXT)


def flag(survey: Survey, place: Place) -> list[Entry]:
    flags = (field for field in place.profile.fields if field.role is Role.FLAG)
    entries = (column_entry(Spot(place, field), survey.thesaurus) for field in flags)
    return [entry for entry in entries if is_speakable(tuple(entry.words[PLAIN][0].split()))]


def measure(survey: Survey, place: Place) -> list[Entry]:
    return _columns(survey, place, Role.MEASURE)


def amount(survey: Survey, place: Place) -> list[Entry]:
    return _columns(survey, place, Role.MEASURE, wanted=lambda field: is_summable(field, place.profile))


def date(survey: Survey, place: Place) -> list[Entry]:
    return _columns(survey, place, Role.DATE)


def year(survey: Survey, place: Place) -> list[Entry]:
    return _columns(survey, place, Role.YEAR)


def when(survey: Survey, place: Place) -> list[Entry]:
    """The date that needs no name. An order's line has the order's."""
    wholes = [p for p in survey.joins.reach(place.profile) if p.before == place and _is_line_of(place, p)]
    for home in (place, *wholes):
        if field := own_date(home.profile):
            return [column_entry(Spot(home, field), survey.thesaurus)]
    return []


def optional(survey: Survey, place: Place) -> list[Entry]:
    """Columns with NULLs. One that also has blanks is left out, since "no email" would mean both."""

    def has_gaps(field: Field) -> bool:
        return None in field.cells and not any(str(c).strip().lower() in ("", "null") for c in field.values)

    return _columns(survey, place, *set(Role) - {Role.KEY, Role.FLAG}, wanted=has_gaps)


def comparable(survey: Survey, spot: Spot) -> list[Entry]:
    """Other measures in the same unit."""
    words = spot.field.words

    def is_alike(other: Field) -> bool:
        if "per" in words or "per" in other.words:
            return False
        is_money = all(is_a("money", each) for each in (words, other.words))
        return is_money or (len(words) == len(other.words) > 1 and words[-1] == other.words[-1])

    return _columns(survey, spot.place, Role.MEASURE, wanted=is_alike)


def later(survey: Survey, spot: Spot) -> list[Entry]:
    """Dates that end what this one starts."""

    def ends_it(other: Field) -> bool:
        pairs = [pair for pair in zip(spot.field.cells, other.cells, strict=True) if None not in pair]
        return has_a("ends", other.words) and 2 * sum(first <= last for first, last in pairs) > len(pairs)

    starts = has_a("starts", spot.field.words) or spot.field is own_date(spot.place.profile)
    return _columns(survey, spot.place, Role.DATE, wanted=ends_it) if starts else []


def _columns(
    survey: Survey, place: Place, *roles: Role, wanted: Callable[[Field], bool] = bool
) -> list[Entry]:
    fields = filter(wanted, place.profile.with_role(*roles))
    return [column_entry(Spot(place, f), survey.thesaurus, survey.is_unrivalled(f)) for f in fields]


def _is_line_of(line: Place, whole: Place) -> bool:
    nouns = line.profile.noun, whole.profile.noun
    return bool(nouns[0] and nouns[1] and nouns[0].one.startswith(nouns[1].one) and line.profile.is_sale)
