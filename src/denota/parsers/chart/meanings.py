r"""Two repairs that let a lexicon state meanings in their simplest form.

"And" is `\q p.(p & q)` whatever it joins, since a conjunction of functions is worked out point by point.
And a verb is `\y x.sees(x,y)` even if its object is "every owl", since a quantifier that lands where an
individual belongs can take scope over the predicate instead.
"""

from collections.abc import Iterable
from itertools import count
from typing import Any

from denota.core.errors import LimitError
from denota.core.term import (
    TOO_DEEP,
    Apply,
    Associative,
    Bound,
    Const,
    Lambda,
    Term,
    Var,
    abstract,
    apply,
    reduce,
    shift,
    subterms,
)
from denota.languages.logic import operators as op
from denota.languages.logic.notation import write
from denota.languages.logic.scope import QUANT

IDENTITY = Lambda("x", Bound(0))
_SENTENTIAL = op.CONNECTIVES | op.BINDERS | {QUANT}


class Bracketing(str):
    """A tree in brackets: what a phrase means in a grammar that gives no meanings."""

    __slots__ = ()


def show(meaning: Any) -> str:
    return write(meaning) if isinstance(meaning, Term) else str(meaning)


def distribute(term: Term) -> Term:
    r"""`(f & g)(a)` becomes `f(a) & g(a)`, and `(\x.f(x)) & g` becomes `\x.(f(x) & g(x))`; so too for `|`."""
    try:
        return _distribute(term)
    except RecursionError:
        raise LimitError(TOO_DEEP) from None


def settle(term: Term) -> Term:
    """`distribute`, if the top of `term` needs it: a test cheap enough for every step of a derivation."""
    body = term
    while type(body) is Lambda:
        body = body.body
    needs_it = type(body) is Apply and (type(body.function) is Apply or _joins_functions(body))
    return distribute(term) if needs_it else term


def _joins_functions(term: Apply) -> bool:
    """An operand that is itself an application may be a formula, which takes no argument."""
    if type(term.function) is not Associative:
        return False
    kinds = set(map(type, term.arguments))
    return Lambda in kinds and Apply not in kinds


def _distribute(term: Term) -> Term:
    match term:
        case Lambda(hint, body):
            return Lambda(hint, _distribute(body))
        case Apply(Apply(Associative() as connective, operands), arguments):
            return _distribute(reduce(apply(connective, *[apply(each, *arguments) for each in operands])))
        case Apply(function, arguments):
            if _joins_functions(term):
                hint = next(argument.hint for argument in arguments if type(argument) is Lambda)
                return _distribute(Lambda(hint, apply(shift(term, 1), Bound(0))))
            return apply(function, *[_distribute(argument) for argument in arguments])
    return term


def needs_lifting(lexicon: Iterable[Term]) -> bool:
    r"""Whether these meanings include quantifiers, but none that hands one its scope as `\O x.O(\y...)` does.

    A lexicon with even one such word handles its quantifiers itself, and may leave one as an argument on
    purpose, as in "seeks a unicorn".
    """
    parts = [part for meaning in lexicon for part in subterms(meaning)]
    return any(part == QUANT or _is_quantifier(part) for part in parts) and not any(
        type(part) is Apply and type(part.function) is Bound and type(part.arguments[0]) is Lambda
        for part in parts
    )


def lift_quantifiers(term: Term) -> Term:
    """The underspecified form in which each quantifier in an argument's place scopes over its predicate."""
    numbers = count()

    def lift(term: Term) -> Term:
        if type(term) is Lambda:
            return Lambda(term.hint, lift(term.body))
        if type(term) is not Apply:
            return term
        if not _is_predication(term):
            return apply(term.function, *[lift(argument) for argument in term.arguments])
        stored: dict[str, Term] = {}
        body = take_out(term, stored)
        for name, quantifier in reversed(stored.items()):
            determiner = quantifier if type(quantifier) is Apply else apply(QUANT, IDENTITY, quantifier)
            body = apply(determiner, abstract(name, shift(body, 1)))
        return body

    def take_out(term: Term, stored: dict[str, Term]) -> Term:
        if _is_quantifier(term):
            stored[name := f"#{next(numbers)}"] = lift(term)
            return Var(name)
        if type(term) is Apply and _is_predication(term):
            return apply(term.function, *[take_out(argument, stored) for argument in term.arguments])
        return lift(term)

    return lift(term)


def _is_predication(term: Apply) -> bool:
    return isinstance(term.function, Const | Var) and term.function not in _SENTENTIAL


def _is_quantifier(term: Term) -> bool:
    if type(term) is Apply:
        return term.function == QUANT and len(term.arguments) == 2
    return type(term) is Lambda and _states_a_property(term.body, 0)


def _states_a_property(body: Term, index: int) -> bool:
    """Whether a part of the formula `body` applies the variable numbered `index` to one argument."""
    if type(body) is not Apply:
        return False
    if body.function not in _SENTENTIAL:
        return body.function == Bound(index) and len(body.arguments) == 1
    return any(
        _states_a_property(part.body, index + 1) if type(part) is Lambda else _states_a_property(part, index)
        for part in body.arguments
    )
