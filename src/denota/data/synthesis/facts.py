"""The lexicon of a language that brings none: the relations of its world, if that is a world of facts.

A relation is a symbol. Its arguments fill the first places and it draws from the next: `state` draws a
state, and `borders(s)` a neighbour of `s`.
"""

import json
import re
from functools import partial
from typing import Any

from denota.core.lexicon import PLAIN, Entry, Outcome, Symbol
from denota.core.protocols import Language
from denota.worlds.facts import Facts, Relation, Value

_MOST_PLACES = 8
_BARE_NAME = re.compile(r"[a-z]{2}[a-z0-9_]*")  # One letter would be taken for a variable.


class FactsLexicon:
    forms = ("title", "quoted")

    def __init__(self, language: Language[Any], world: Any) -> None:
        self._language, self._world = language, world

    def symbol(self, name: str) -> Symbol | None:
        if not isinstance(self._world, Facts):
            return None
        found = (self._world.relation(name, places) for places in range(1, _MOST_PLACES + 1))
        relations = {places: relation for places, relation in enumerate(found, 1) if relation}
        return Symbol(partial(_entries, relations), range(max(relations))) if relations else None

    def run(self, code: str) -> Outcome:
        program = self._language.read(code, self._world)
        answer = self._language.execute(program, self._world)
        return Outcome(self._language.write(program, self._world), answer)


def _entries(relations: dict[int, Relation], *given: Value) -> list[Entry]:
    relation = relations[min(places for places in relations if places > len(given))]
    facts = relation.matching(tuple(range(len(given))), given)
    return list(map(_entry, dict.fromkeys(fact[len(given)] for fact in facts)))


def _entry(value: Value) -> Entry:
    name, quoted = str(value), json.dumps(str(value), ensure_ascii=False)
    spoken = name.replace("_", " ")
    is_bare = isinstance(value, int | float) or _BARE_NAME.fullmatch(name)
    words = {PLAIN: [spoken], "title": [spoken.title() if spoken.islower() else spoken]}
    return Entry(value, words, {PLAIN: name if is_bare else quoted, "quoted": quoted}, exact=True)
