"""The lambda-DCS of Overnight (Wang, Berant and Liang, 2015), typed by the facts of each domain."""

from denota.languages.overnight.functions import overnight


def language() -> object:
    return overnight
