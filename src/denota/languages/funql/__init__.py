"""FunQL, GeoQuery's language without variables (Kate, Wong and Mooney, 2005)."""

from denota.languages.funql.functions import funql


def language() -> object:
    return funql
