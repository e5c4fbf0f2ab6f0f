r"""The logical constants.

A formula is an ordinary term. A connective is a constant applied to formulas, and a quantifier is a
constant applied to a lambda: `exists x.owl(x)` is `EXISTS(\x.owl(x))`. So reduction, substitution and
equality need to know nothing of logic.
"""

import re
from decimal import Decimal

from denota.core.term import Apply, Associative, Const, Lambda, Term, abstract, apply

AND, OR = Associative("&"), Associative("|")
NOT, IMPLIES, IFF, EQUALS = Const("-"), Const("->"), Const("<->"), Const("=")
LESS, AT_MOST, GREATER, AT_LEAST = Const("<"), Const("<="), Const(">"), Const(">=")
EXISTS, ALL, IOTA = Const("∃"), Const("∀"), Const("ι")
TRUE, FALSE = Const("True"), Const("False")

CONNECTIVES = frozenset({AND, OR, NOT, IMPLIES, IFF})
COMPARISONS = frozenset({LESS, AT_MOST, GREATER, AT_LEAST})
BINDERS = frozenset({EXISTS, ALL, IOTA})
LOGICAL = CONNECTIVES | COMPARISONS | BINDERS | {EQUALS, TRUE, FALSE}

# Functions of a set, with how many arguments each takes. A world computes them; the prover does not.
COUNT, SUM, ARGMAX, ARGMIN, THE, MOST = map(Const, ["count", "sum", "argmax", "argmin", "the", "most"])
SET_FUNCTIONS: dict[Term, int] = {COUNT: 1, THE: 1, SUM: 2, ARGMAX: 2, ARGMIN: 2, MOST: 2}

NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")


def quantify(quantifier: Const, name: str, body: Term) -> Term:
    """The formula in which `quantifier` binds the free variable `name` of `body`."""
    return apply(quantifier, abstract(name, body))


def as_binder(term: Term) -> tuple[Term, Lambda] | None:
    """The quantifier and its lambda, if `term` is a quantified formula or a description."""
    if type(term) is Apply and len(term.arguments) == 1:
        scope = term.arguments[0]
        if type(scope) is Lambda and term.function in BINDERS:
            return term.function, scope
    return None


def literal(constant: Const) -> Decimal | str | None:
    """The number or the quoted text that `constant` spells out, if it does."""
    name = constant.name
    if NUMBER.fullmatch(name):
        return Decimal(name)
    return name[1:-1] if len(name) > 1 and name[0] == name[-1] and name[0] in "\"'" else None
