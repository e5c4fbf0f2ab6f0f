"""Business terms that no column holds. Each is offered only where it has one meaning."""

from denota.core.lexicon import PLAIN, Entry
from denota.languages.sql.synthesis.entries import (
    Spot,
    column_entry,
    only,
    quantity_of,
)
from denota.languages.sql.synthesis.joins import Place
from denota.languages.sql.synthesis.profiles import Role
from denota.languages.sql.synthesis.survey import Survey

_AMOUNTS = ("amount", "total", "total amount", "total price", "revenue", "total value", "grand total")


def revenue(survey: Survey, place: Place) -> list[Entry]:
    """A sale's stored amount or, if there is none, quantity times price. Never one of two candidates."""
    if survey.thesaurus.mentions_any(["revenue", "purchase"]):
        return []
    sales = [Place(profile) for profile in survey.profiles.values() if profile.is_sale]
    stored = {sale: code for sale in sales if (code := _stored_amount(sale))}
    found = stored or {sale: code for sale in sales if (code := _line_total(survey, sale))}
    if list(found) != [place]:
        return []
    return [Entry((place, "revenue"), {PLAIN: ["revenue", "revenue", "sales"]}, {PLAIN: found[place]})]


def units(survey: Survey, place: Place) -> list[Entry]:
    field = quantity_of(place.profile) if place.profile.is_sale else None
    return [column_entry(Spot(place, field), survey.thesaurus)] if field else []


def margin(survey: Survey, place: Place) -> list[Entry]:
    measures = place.profile.with_role(Role.MEASURE)
    price, cost = (only([f for f in measures if f.words[-1] == head]) for head in ("price", "cost"))
    if not (price and cost and place.profile.names) or survey.thesaurus.mentions_any(["margin", "profit"]):
        return []
    code = f"{place.code(price)} - {place.code(cost)}"
    return [Entry((place, "margin"), {PLAIN: ["margin", "profit per unit", "unit margin"]}, {PLAIN: code})]


def _line_total(survey: Survey, place: Place) -> str | None:
    """The price is the one on the line, or else that of the product."""
    homes = [place, *(other for other in survey.joins.reach(place.profile) if other.before == place)]
    prices = [[Spot(p, f) for f in p.profile.with_role(Role.MEASURE) if "price" in f.words] for p in homes]
    candidates = prices[0] or [spot for spots in prices for spot in spots]
    is_discounted = any("discount" in field.column.name.lower() for field in place.profile.fields)
    if (quantity := quantity_of(place.profile)) and len(candidates) == 1 and not is_discounted:
        return f"{place.code(quantity)} * {candidates[0].code}"
    return None


def _stored_amount(place: Place) -> str | None:
    field = only(
        [field for field in place.profile.with_role(Role.MEASURE) if " ".join(field.words) in _AMOUNTS]
    )
    return place.code(field) if field else None
