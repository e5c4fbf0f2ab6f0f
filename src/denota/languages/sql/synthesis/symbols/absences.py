"""Things that people ask for and this database lacks."""

from denota.core.lexicon import PLAIN, Entry
from denota.languages.sql.reading.wording import plural
from denota.languages.sql.synthesis import periods
from denota.languages.sql.synthesis.joins import Place
from denota.languages.sql.synthesis.profiles import Profile
from denota.languages.sql.synthesis.survey import Survey
from denota.languages.sql.synthesis.vocabulary import ABSENCES


def absent_column(survey: Survey, place: Place) -> list[Entry]:
    return _absent(survey, "any", _kind(place.profile))


def absent_measure(survey: Survey, place: Place) -> list[Entry]:
    return _absent(survey, "any", _kind(place.profile), numbers_only=True)


def absent_table(survey: Survey) -> list[Entry]:
    return _absent(survey, "tables")


def absent_place(survey: Survey) -> list[Entry]:
    return _absent(survey, "places")


def absent_time(survey: Survey) -> list[Entry]:
    values = (cell for p in survey.profiles.values() for field in p.fields for cell in field.values[:1])
    is_dated = any(periods.looks_dated(str(cell)) for cell in values)
    return [] if is_dated else _absent(survey, "times")


def _absent(survey: Survey, *kinds: str, numbers_only: bool = False) -> list[Entry]:
    return [
        Entry(word, {PLAIN: [word], "many": [plural(word)]}, {}, fields={"missing": word})
        for absence in ABSENCES
        if absence.of in kinds and (absence.is_number or not numbers_only)
        if not survey.thesaurus.mentions_any(absence.signs)
        for word in absence.words
        if not survey.catalog.values.mentions(word)
    ]


def _kind(profile: Profile) -> str:
    return "people" if profile.is_person else "things" if profile.names and not profile.is_place else "any"
