r"""The constants of a meaning, each with its type. Nothing is declared: their uses in all examples tell.

Types are written as categories: `NP` is a thing, `Num` a number, `S` a truth value and `N` a set of things.
`capital(texas)` is a thing if some example passes a `capital(...)` to another function, and a number if
one compares it, adds it up or ranks by it.
"""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from denota.core.term import Apply, Bound, Const, Lambda, Term, Var, apply, shift, uses_variable
from denota.languages.logic import operators as op
from denota.parsers.chart.ccg.categories import FORWARD, SENTENCE, Atom, Category, Slash
from denota.parsers.induced.parser import NUMBER, THING

TRUTH, SET = Atom(SENTENCE), Atom("N")
MEASURE = Slash(NUMBER, FORWARD, THING)


class Symbol(NamedTuple):
    constant: Term
    arguments: tuple[Category, ...]
    result: Category


class _Role(Enum):
    FORMULA = auto()
    VALUE = auto()
    NUMBER = auto()
    OPEN = auto()


class Signature:
    def __init__(self, meanings: Iterable[Term]) -> None:
        self._used = {
            (part.function, len(part.arguments), role)
            for meaning in meanings
            for part, role in _parts(meaning, _top_role(meaning))
            if type(part) is Apply
        }

    def category(self, meaning: Term) -> Category:
        return self._category(meaning, _top_role(meaning))

    def symbols(self, meaning: Term) -> list[Symbol]:
        """Each once, in order. Connectives and quantifiers are not among them."""
        found = []
        for part, role in _parts(meaning, _top_role(meaning)):
            if isinstance(part, Const | Var):
                found.append(Symbol(part, (), self._category(part, role)))
            elif type(part) is Apply and isinstance(part.function, Const | Var):
                arguments = tuple(self._category(*each) for each in _arguments(part))
                found.append(Symbol(part.function, arguments, self._category(part, role)))
        structural = op.CONNECTIVES | {op.EXISTS, op.ALL}
        return [symbol for symbol in dict.fromkeys(found) if symbol.constant not in structural]

    def _category(self, term: Term, role: _Role) -> Category:
        if type(term) is Lambda:
            body = self._category(term.body, role)
            return SET if body == TRUTH else Slash(body, FORWARD, THING)
        if role is _Role.FORMULA:
            return TRUTH
        if type(term) is not Apply:
            return NUMBER if _is_numeral(term) else THING
        function, arity = term.function, len(term.arguments)
        if function in op.LOGICAL:
            return THING if function == op.IOTA else TRUTH
        takes_set = function in op.SET_FUNCTIONS and type(term.arguments[0]) is Lambda
        if (function, arity, _Role.NUMBER) in self._used or (takes_set and function in (op.COUNT, op.SUM)):
            return NUMBER
        is_value = (function, arity, _Role.VALUE) in self._used or (takes_set and function != op.MOST)
        return THING if is_value else TRUTH


def _top_role(meaning: Term) -> _Role:
    return _Role.FORMULA if type(meaning) is Lambda else _Role.OPEN


def _parts(term: Term, role: _Role) -> Iterator[tuple[Term, _Role]]:
    """A lambda has the role of its body."""
    yield term, role
    if type(term) is Lambda:
        yield from _parts(term.body, role)
    elif type(term) is Apply:
        for argument in _arguments(term):
            yield from _parts(*argument)


def _arguments(term: Apply) -> list[tuple[Term, _Role]]:
    function, arguments = term.function, term.arguments
    if function in op.CONNECTIVES or function in op.BINDERS:
        return [(each, _Role.FORMULA) for each in arguments]
    if function in op.COMPARISONS or (function == op.EQUALS and any(map(_is_numeral, arguments))):
        return [(each, _Role.NUMBER) for each in arguments]
    if function in op.SET_FUNCTIONS and type(arguments[0]) is Lambda:
        second = _Role.FORMULA if function == op.MOST else _Role.NUMBER
        return [(each, second if at else _Role.FORMULA) for at, each in enumerate(arguments)]
    return [(each, _Role.OPEN if type(each) is Lambda else _Role.VALUE) for each in arguments]


def _is_numeral(term: Term) -> bool:
    return type(term) is Const and op.NUMBER.fullmatch(term.name) is not None


def as_composed(term: Term) -> Term:
    r"""The equivalent form that entries compose: `count(owl)` is `count(\x.owl(x))`, and `exists` is low."""
    if type(term) is Lambda:
        return Lambda(term.hint, as_composed(term.body))
    if type(term) is not Apply:
        return term
    arguments = [as_composed(each) for each in term.arguments]
    if op.SET_FUNCTIONS.get(term.function) == len(arguments) and not any(map(_is_numeral, arguments)):
        arguments = [
            Lambda("x", apply(each, Bound(0))) if type(each) is Const else each for each in arguments
        ]
    if term.function == op.EXISTS and type(scope := arguments[0]) is Lambda:
        body = scope.body
        conjuncts = body.arguments if type(body) is Apply and body.function == op.AND else ()
        if inside := [each for each in conjuncts if uses_variable(each)]:
            outside = [shift(each, -1) for each in conjuncts if not uses_variable(each)]
            return apply(op.AND, *outside, apply(op.EXISTS, Lambda(scope.hint, apply(op.AND, *inside))))
    return apply(term.function, *arguments)
