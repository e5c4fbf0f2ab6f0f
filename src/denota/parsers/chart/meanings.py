r"""What rules compose, and how a conjunction of functions becomes a formula.

"And" is `\q p.(p & q)` whatever it joins, since a conjunction of functions is worked out point by point.
"""

from typing import Any

from denota.core.errors import LimitError
from denota.core.term import TOO_DEEP, Apply, Associative, Bound, Lambda, Term, apply, reduce, shift
from denota.languages.logic.notation import write
from denota.parsers.chart.mentions import unmarked


class Bracketing(str):
    """A tree in brackets: what a phrase means in a grammar that gives no meanings."""

    __slots__ = ()


def show(meaning: Any) -> str:
    return write(unmarked(meaning)) if isinstance(meaning, Term) else str(meaning)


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
