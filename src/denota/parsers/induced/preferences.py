"""What an entry's weight cannot say: which neighbours suit it, and which meanings are plausible.

A preference is a row of words, such as `takes length 1 river`, with a weight. Those about neighbours go
into the chart with the entries. Those about meanings reorder its best readings.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product

from denota.core.term import Apply, Bound, Const, Lambda, Term, Var, subterms
from denota.languages.logic import operators as op
from denota.parsers.chart.ccg.categories import Atom
from denota.parsers.chart.ccg.lexicon import Entry
from denota.parsers.induced.words import sort_of
from denota.worlds.facts import Facts

Key = tuple[str, ...]
FIELDS = {"before": 2, "after": 2, "name": 2, "takes": 3, "links": 3, "joins": 2, "whole": 2, "unlisted": 0}
UNLISTED: Key = ("unlisted",)  # Leaving out a word that the lexicon has no `% skip` line for.

_EDGE = "#"  # The neighbour of the first and the last word.
_PICKERS = (op.ARGMAX, op.ARGMIN, op.THE, op.IOTA)  # Each gives a member of its set.
_Nouns = tuple[str, ...]


def is_name(entry: Entry) -> bool:
    return entry.meaning.size == 1 and type(entry.sign.category) is Atom


def entry_keys(words: Sequence[str], start: int, entry: Entry, world: Facts | None) -> list[Key]:
    end = start + len(entry.words)
    if not is_name(entry):
        return _neighbours(words, start, end, _labels(entry))
    sort = sort_of(entry.meaning, world)
    return [("name", sort, str(min(end - start, 2))), *_neighbours(words, start, end, [f":{sort}"])]


def skip_keys(words: Sequence[str], at: int) -> list[Key]:
    return _neighbours(words, at, at + 1, [f"skip {words[at]}"])


def _neighbours(words: Sequence[str], start: int, end: int, labels: Sequence[str]) -> list[Key]:
    left, right = words[start - 1] if start else _EDGE, words[end] if end < len(words) else _EDGE
    return [key for label in labels for key in (("after", label, left), ("before", label, right))]


@lru_cache(maxsize=20_000)
def _labels(entry: Entry) -> tuple[str, ...]:
    names = {part.name for part in subterms(entry.meaning) if isinstance(part, Const) and part != op.AND}
    return " ".join(sorted(names)) or op.AND.name, str(entry.sign.category)


def meaning_keys(words: Sequence[str], meaning: Term, world: Facts | None) -> list[Key]:
    head = _head(meaning, world)
    whole = [("whole", head, " ".join([_EDGE, *words[:length]])) for length in (0, 1, 2, 3)]
    return [*whole, *_keys(meaning, (), world)]


def _keys(term: Term, scope: tuple[_Nouns, ...], world: Facts | None) -> Iterator[Key]:
    """`scope` has the nouns that are said of each variable, innermost first."""
    if type(term) is Lambda:
        yield from _keys(term.body, (_nouns(term), *scope), world)
    if type(term) is not Apply:
        return
    head, arguments = _head(term, world), term.arguments
    if term.function == op.AND:
        for pair in combinations(sorted(_role(each, world) for each in arguments), 2):
            yield "joins", *pair
    else:
        kinds = [_kinds(each, scope, world) for each in arguments]
        if len(arguments) == 2 and type(arguments[0]) is type(arguments[1]) is Lambda:
            assert type(arguments[1]) is Lambda  # As in argmax(P,f), where f is applied to members of P.
            yield from (("takes", head, "1", kind) for kind in kinds[0])
            yield "takes", head, "2", f"{_head(arguments[1].body, world)}()"
            yield from _keys(arguments[0], scope, world)
            yield from _keys(arguments[1].body, (kinds[0], *scope), world)
            return
        for place, (argument, described) in enumerate(zip(arguments, kinds, strict=True), 1):
            yield from (("takes", head, str(place), kind) for kind in described)
            if type(argument) is Apply:
                yield "takes", head, str(place), f"{_head(argument, world)}()"
        if len(arguments) == 2:
            yield from (("links", head, *pair) for pair in product(*kinds))
    for argument in arguments:
        yield from _keys(argument, scope, world)


def _head(term: Term, world: Facts | None) -> str:
    if type(term) is Apply:
        return term.function.name if isinstance(term.function, Const | Var) else "?"
    return f":{sort_of(term, world)}" if isinstance(term, Const | Var) else "λ"


def _role(conjunct: Term, world: Facts | None) -> str:
    """The predicate, with the place that the nearest variable has in it."""
    if type(conjunct) is Apply and len(conjunct.arguments) > 1 and Bound(0) in conjunct.arguments:
        return f"{_head(conjunct, world)} {conjunct.arguments.index(Bound(0)) + 1}"
    return _head(conjunct, world)


def _kinds(term: Term, scope: tuple[_Nouns, ...], world: Facts | None) -> _Nouns:
    if type(term) is Bound:
        return scope[term.index]
    if type(term) is Apply and term.function in _PICKERS:
        term = term.arguments[0]
    return _nouns(term) if type(term) is Lambda else (_head(term, world),)


def _nouns(function: Lambda) -> _Nouns:
    body = function.body
    parts = body.arguments if type(body) is Apply and body.function == op.AND else (body,)
    said = [_head(part, None) for part in parts if type(part) is Apply and part.arguments == (Bound(0),)]
    return tuple(said) or ("thing",)
