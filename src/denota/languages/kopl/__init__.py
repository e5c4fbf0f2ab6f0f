"""KoPL, the language of KQA Pro (Cao, Shi et al., 2022), written as nested calls."""

from denota.languages.kopl.functions import kopl


def language() -> object:
    return kopl
