"""A table or column as an entry: every form in which a rule may say it, and its code.

A form is given only where it cannot be misread. A table with two prices has no "cheapest", and a row with
two dates has no plain "in 2023", so the rules that need those forms do not apply to it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from denota.core.lexicon import PLAIN, Entry
from denota.languages.sql.reading.wording import plural
from denota.languages.sql.synthesis.cells import literal
from denota.languages.sql.synthesis.joins import Place, quoted
from denota.languages.sql.synthesis.profiles import Field, Profile, Role, flag_words, is_adjective, yes_and_no
from denota.languages.sql.synthesis.vocabulary import (
    Thesaurus,
    adjectives,
    counted_things,
    event,
    happening,
    has_a,
    is_a,
)
from denota.linking.words import stem

Forms = dict[str, Sequence[str]]

_DATE_WORDS = {"date", "time", "datetime", "timestamp", "year", "on", "at", "of"}
_OWN_EVENTS = ("placed", "created", "issued", "made", "submitted", "posted", "recorded", "logged", "sold")


class Spot(NamedTuple):
    """A column at a place in a query."""

    place: Place
    field: Field

    @property
    def code(self) -> str:
        return self.place.code(self.field)


def table_entry(place: Place, thesaurus: Thesaurus, **more_code: str) -> Entry:
    profile, link = place.profile, place.link
    assert profile.noun
    if link and link.is_role:
        nouns: Sequence[str] = [" ".join(link.words)]
    else:
        nouns = thesaurus.ways(profile.noun.one, profile.table.synonyms)
    words: Forms = {PLAIN: nouns, "many": list(map(plural, nouns))}
    words["that"] = ["who" if profile.is_person else "that"]
    words["what"] = ["who" if profile.is_person else "what"]
    words["goods"] = words["many"] if is_a("goods", profile.noun.one.split()) else []
    words["owner"] = [] if profile.is_place else nouns  # Not "by city country".
    words["of"] = _prepositions(place)
    code = {PLAIN: quoted(profile.table.name), "all": f"{quoted(place.alias)}.*", **more_code}
    key = link.target_column if link else profile.key
    if key:
        code["key"] = code["label"] = place.code(key)
    if profile.names:
        code["name"] = code["label"] = ", ".join(map(place.code, profile.names))
        words["name"] = [" ".join(profile.names[0].words) if len(profile.names) == 1 else "name"]
    code["shown"] = code.get("name", code["all"])
    if link and place.before and not place.before.before:
        code["link"] = place.before.code(link.column)
        code["unqualified_link"] = quoted(link.column.column.name)
    return Entry(place, words, code)


def column_entry(spot: Spot, thesaurus: Thesaurus, is_unrivalled: bool = False) -> Entry:
    field, profile = spot.field, spot.place.profile
    ways = thesaurus.ways(" ".join(field.words), field.column.synonyms)
    words: Forms = {PLAIN: ways, "many": [_plural(way) for way in ways]}
    code = {PLAIN: spot.code, "unqualified": quoted(spot.field.column.name)}
    if field.role is Role.MEASURE:
        words |= _measure_forms(field, profile, ways)
        if is_unrivalled:
            words["own"] = words.get("raw", [])
        elif profile.noun and " " not in profile.noun.one:
            words["own"] = [f"{profile.noun.one} {way}" for way in words.get("raw", []) if " " not in way]
    elif field.role in (Role.DATE, Role.YEAR):
        words |= _date_forms(field, profile)
    elif field.role is Role.FLAG and (pair := yes_and_no(field.values)):
        words = _flag_forms(field)
        code |= {"yes": literal(pair[0]), "no": literal(pair[1])}
    return Entry(spot, words, code)


def is_summable(field: Field, profile: Profile) -> bool:
    if has_a("ratios", field.words) or "unit" in field.words or "limit" in field.words:
        return False
    is_paid_once = field.words == ("price",) and not profile.names and not quantity_of(profile)
    return (
        is_paid_once
        or has_a("sums", field.words)
        or bool(counted_things(field.words) and not adjectives(field.words))
    )


def quantity_of(profile: Profile) -> Field | None:
    return only([field for field in profile.with_role(Role.MEASURE) if field.words[-1] == "quantity"])


def own_date(profile: Profile) -> Field | None:
    """The date that "orders in 2023" means: the one on which the row's own event happened."""
    if profile.is_person:
        return None
    nouns = set(map(stem, profile.noun.one.split())) if profile.noun else set()
    own = [
        field
        for field in profile.with_role(Role.DATE)
        if all(word in _DATE_WORDS or stem(word) in nouns or word in _OWN_EVENTS for word in field.words)
    ]
    return only(own)


def only(fields: Sequence[Field]) -> Field | None:
    return fields[0] if len(fields) == 1 else None


def _plural(text: str) -> str:
    head, of, rest = text.partition(" of ")
    many = plural(head)
    return text if many.endswith(" values") else many + of + rest


def _prepositions(place: Place) -> list[str]:
    """What goes between a row and the row that it refers to: "orders *for* customer 7"."""
    if not (place.link and place.before and place.profile.noun):
        return []
    noun, source = place.profile.noun.one.split(), place.before.profile
    if place.link.is_role:
        return ["with"]
    if not place.before.before and len(place.link.words) == 2 and place.link.words[1] in ("by", "to"):
        return [" ".join(place.link.words)]
    if is_a("places", noun) or is_a("containers", noun):
        return ["in"]
    if is_a("sites", noun):
        return ["at"]
    if source.is_person:
        return ["with"]
    return ["of", "from"] if source.names else ["for", "for", "of"]


def _measure_forms(field: Field, profile: Profile, ways: Sequence[str]) -> Forms:
    forms: Forms = {"uncounted": ways}
    if things := counted_things(field.words):
        ways = [f"number of {things}"]
        forms = {PLAIN: ways, "many": [], "counted": [things]}
    if field.words[0] not in ("average", "mean", "median", "total"):
        forms["raw"] = ways
    if is_summable(field, profile):
        forms["total"] = [way if "total" in way.split() else f"total {way}" for way in (*ways, things) if way]
    own = adjectives(field.words)
    rivals = [other for other in profile.with_role(Role.MEASURE) if other is not field]
    if own and not any(
        adjectives(other.words) == own or other.words[-1] == field.words[-1] for other in rivals
    ):
        forms |= own
    return forms


def _date_forms(field: Field, profile: Profile) -> Forms:
    """`did` follows a noun and `were` is a predicate. Both lead up to a time such as "in 2023"."""
    unit, name = "year" if field.role is Role.YEAR else "date", " ".join(field.words)
    verb = event(field.words)
    if name.endswith((" on", " at")):
        name = f"{name[:-3]} {unit}"
    elif verb and len(field.words) == 1:
        name = f"{name} {unit}"
    forms: Forms = {PLAIN: [name], "many": [_plural(name)]}
    subject = [word for word in field.words if word not in _DATE_WORDS]
    if len(subject) == 1 and not subject[0].endswith("ed") and field.words[-1] in ("date", "birth"):
        forms["event"] = subject
    if verb and verb.startswith("*"):
        forms |= {"did": [f"{'who' if profile.is_person else 'that'} {verb[1:]}"], "were": [verb[1:]]}
    elif verb:
        forms |= {"did": [verb], "were": [f"were {verb}"], "passive": [verb]}
    elif field is own_date(profile) or (field.words == ("year",) and not profile.with_role(Role.DATE)):
        verbs = [happening(profile.noun.one)] if profile.noun and not profile.names else []
        forms |= {"did": [""], "were": verbs}
    else:
        forms |= {"did": [f"with a/an {name}"], "were": [f"have a/an {name}"]}
    if verb == "born":
        forms |= {"most": ["youngest"], "least": ["oldest"]}
    elif field is own_date(profile):
        forms |= {"most": ["latest", "most recent", "newest"], "least": ["earliest", "first", "oldest"]}
    elif verb and not verb.startswith("*") and verb != "due":
        forms["most"] = [f"most recently {verb}"]
    return forms


def _flag_forms(field: Field) -> Forms:
    words = flag_words(field.words)
    name = " ".join(words)
    form = (
        "adjective"
        if is_adjective(words) or field.words == ("is", name)
        else "feature"
        if "has" in field.words
        else "marked"
    )
    return {PLAIN: [name], form: [name]}
