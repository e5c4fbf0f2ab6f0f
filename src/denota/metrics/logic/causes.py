"""Why a prediction is not equivalent to its gold formula.

Each cause is named for the least that must be overlooked to make the two look alike. Overlooking which
variable is which leaves a fault of indexing. Overlooking names too leaves a fault of naming. If the atoms
agree and the quantifiers do not, the fault is one of binding. All else is structure.
"""

import re
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum

from denota.core.term import Apply, Bound, Const, Lambda, Term, Var, instantiate, subterms
from denota.languages.logic import operators as op
from denota.languages.logic.normal import shape
from denota.languages.logic.notation import write

# By custom a, b and c are names, so a letter alone is a variable only if it is e or ends the alphabet.
_LOOKS_VARIABLE = re.compile(r"[eu-z]|[a-z][0-9]+|[?@].*")


class Cause(StrEnum):
    BINDING = "variable binding"
    INDEXING = "variable indexing"
    NAMING = "predicate naming"
    STRUCTURE = "structure"


def unbound_variables(term: Term) -> list[str]:
    """The variables that stand as arguments with no quantifier to bind them."""
    parts = list(subterms(term))
    bound_elsewhere = {part.hint for part in parts if type(part) is Lambda}
    arguments = (argument for part in parts if type(part) is Apply for argument in part.arguments)
    names = dict.fromkeys(argument.name for argument in arguments if type(argument) is Var)
    return [name for name in names if name in bound_elsewhere or _LOOKS_VARIABLE.fullmatch(name)]


def diagnose(gold: Term, predicted: Term) -> Cause:
    """The cause of the difference between two formulas in normal form."""
    if shape(gold, _without_variables) == shape(predicted, _without_variables):
        return Cause.INDEXING
    if _atom_shapes(gold) == _atom_shapes(predicted):
        return Cause.STRUCTURE if _binders(gold) == _binders(predicted) else Cause.BINDING
    if shape(gold, _without_names) == shape(predicted, _without_names) and _names(gold) != _names(predicted):
        return Cause.NAMING
    return Cause.STRUCTURE


def surplus_atoms(term: Term, other: Term) -> tuple[str, ...]:
    """The atoms of `term` that `other` has no match for, whatever their variables."""
    available = _atom_shapes(other)
    surplus = []
    for atom, hints in _atoms(term, ()):
        available[key := shape(atom, _without_variables)] -= 1
        if available[key] < 0:
            for hint in hints:
                atom = instantiate(Lambda(hint, atom), Var(hint))
            surplus.append(write(atom))
    return tuple(surplus)


def _without_variables(leaf: Term) -> str:
    return leaf.name if isinstance(leaf, Const | Var) else "."


def _without_names(leaf: Term) -> str:
    return _without_variables(leaf) if leaf in op.LOGICAL or type(leaf) is Bound else "name"


def _names(term: Term) -> Counter[Term]:
    return Counter(part for part in subterms(term) if isinstance(part, Const | Var))


def _atoms(term: Term, hints: tuple[str, ...]) -> Iterator[tuple[Term, tuple[str, ...]]]:
    if type(term) is Lambda:
        yield from _atoms(term.body, (term.hint, *hints))
    elif type(term) is Apply and (term.function in op.CONNECTIVES or op.as_binder(term)):
        for argument in term.arguments:
            yield from _atoms(argument, hints)
    else:
        yield term, hints


def _atom_shapes(term: Term) -> Counter[str]:
    return Counter(shape(atom, _without_variables) for atom, _ in _atoms(term, ()))


def _binders(term: Term, outer: frozenset[Term] = frozenset()) -> Counter[tuple[Term, frozenset[Term]]]:
    """Each quantifier, with the other kinds of quantifier that have scope over it."""
    if found := op.as_binder(term):
        kind, function = found
        return Counter([(kind, outer - {kind})]) + _binders(function.body, outer | {kind})
    if type(term) is Lambda:
        return Counter([(Const("λ"), outer)]) + _binders(term.body, outer)
    parts = term.arguments if type(term) is Apply else ()
    return sum([_binders(part, outer) for part in parts], Counter())
