r"""Scope ambiguity: one underspecified form, and every reading of it.

"Every state borders a state" has one tree and two meanings. A grammar leaves the choice open by giving
a determiner the meaning `quant(every)`, which takes a restrictor and a scope like any generalized
quantifier. The nesting of `quant`s records who binds what, and not which is wider:

>>> from denota.languages.logic.notation import read, write
>>> for reading in readings(read(r"quant(every,state,\x.quant(some,state,\y.borders(x,y)))")):
...     print(write(reading))
all x.(state(x) -> exists y.(state(y) & borders(x,y)))
exists x.(state(x) & all y.(state(y) -> borders(y,x)))

Readings are built from the outside in. Any quantifier that can reach the top may go first, unless its
restrictor uses a variable bound on the way there, so no variable is ever left unbound.
"""

from collections.abc import Iterable, Iterator, Sequence

from denota.core.errors import ProgramError
from denota.core.term import (
    Apply,
    Const,
    Lambda,
    Term,
    Var,
    abstract,
    apply,
    free_variables,
    reduce,
    shift,
    subterms,
    uses_variable,
)
from denota.languages.logic import operators as op
from denota.languages.logic.notation import read, write

QUANT = Const("quant")
STORED = Const("bo")
IDENTITY = abstract("x", Var("x"))  # As a determiner, it makes its restrictor the whole quantifier.

_DETERMINERS = {
    name: read(meaning)
    for names, meaning in [
        ("every each all", r"\P Q.all x.(P(x) -> Q(x))"),
        ("some a an", r"\P Q.exists x.(P(x) & Q(x))"),
        ("no", r"\P Q.-exists x.(P(x) & Q(x))"),
        ("the", r"\P Q.exists x.(P(x) & all y.(P(y) -> (y = x)) & Q(x))"),
    ]
    for name in names.split()
}
_RISING = Var("@rising")


def is_underspecified(term: Term) -> bool:
    return any(map(_is_quant, subterms(term)))


def readings(term: Term) -> Iterator[Term]:
    """Each fully scoped reading of `term` once, lazily, the order as written first."""
    return _distinct(map(reduce, _scopings(reduce(term))))


def retrieve(core: Term, store: Sequence[Term]) -> Iterator[Term]:
    """Each reading of `core` under a Cooper store of `bo(quantifier, variable)` terms, as NLTK writes it."""
    pending = []
    for stored in store:
        match stored:
            case Apply(function, (quantifier, Var(name))) if function == STORED:
                pending.append((name, quantifier))
            case _:
                raise ProgramError(f"A store holds terms like bo(quantifier,@x), not {write(stored)}.")
    return _distinct(map(reduce, _retrievals(core, pending)))


def bind(quantifier: Apply, name: str, body: Term) -> Apply:
    """`quant(determiner, restrictor)` with `body` as its scope, binding the free variable `name`."""
    return Apply(QUANT, (*quantifier.arguments, abstract(name, shift(body, 1))))


def _retrievals(core: Term, store: list[tuple[str, Term]]) -> Iterator[Term]:
    if not store:
        yield core
    for position, (name, quantifier) in enumerate(store):
        if not any(other != name and other in free_variables(quantifier) for other, _ in store):
            for scope in _retrievals(core, store[:position] + store[position + 1 :]):
                yield apply(quantifier, abstract(name, scope))


def _distinct(terms: Iterable[Term]) -> Iterator[Term]:
    seen = set()
    for term in terms:
        if term not in seen:
            seen.add(term)
            yield term


def _is_quant(term: Term) -> bool:
    return type(term) is Apply and term.function == QUANT and len(term.arguments) == 3


def _scopings(term: Term) -> Iterator[Term]:
    if not is_underspecified(term):
        yield term
    elif type(term) is Lambda:
        yield from (Lambda(term.hint, body) for body in _scopings(term.body))
    else:
        assert type(term) is Apply
        yield from _scopings_in_place(term)
        if _is_quant(term) or term.function in (op.NOT, op.EXISTS):
            for riser, rest in _risers(term, 0, through_and=False):
                yield from _scopings_in_place(bind(riser, _RISING.name, rest))


def _scopings_in_place(term: Apply) -> Iterator[Term]:
    for parts in _each_scoped((term.function, *term.arguments)):
        yield _spelled_out(*parts[1:]) if _is_quant(term) else apply(*parts)


def _each_scoped(terms: tuple[Term, ...]) -> Iterator[tuple[Term, ...]]:
    """A product that, unlike `itertools.product`, does not list its factors first."""
    if len(terms) == 1:
        yield from ((term,) for term in _scopings(terms[0]))
        return
    middle = len(terms) // 2
    for left in _each_scoped(terms[:middle]):
        yield from (left + right for right in _each_scoped(terms[middle:]))


def _spelled_out(determiner: Term, restrictor: Term, scope: Term) -> Term:
    """Determiners with no first-order meaning, such as "most", stay as relations between two sets."""
    if isinstance(determiner, Const | Var):
        determiner = _DETERMINERS.get(determiner.name, determiner)
    return apply(determiner, restrictor, scope)


def _risers(term: Term, depth: int, through_and: bool) -> Iterator[tuple[Apply, Term]]:
    """Each quantifier inside `term` that can rise out of it and `depth` more lambdas, with what is left.

    Modifiers are conjuncts, so a quantifier may leave a conjunction in a restrictor or under `exists`.
    Other coordinations, conditionals and the arguments of predicates are islands.
    """
    if type(term) is not Apply:
        return
    if _is_quant(term):
        exits = {1: term.arguments[0] != IDENTITY, 2: False}  # "Ann and every owl" is a coordination.
    elif term.function in (op.NOT, op.EXISTS):
        exits = {0: term.function == op.EXISTS}
    else:
        exits = (
            dict.fromkeys(range(len(term.arguments)), True) if through_and and term.function == op.AND else {}
        )
    for position, is_modified in exits.items():
        before, after = term.arguments[:position], term.arguments[position + 1 :]
        for riser, rest in _risers_from(term.arguments[position], depth, is_modified):
            yield riser, apply(term.function, *before, rest, *after)


def _risers_from(term: Term, depth: int, through_and: bool) -> Iterator[tuple[Apply, Term]]:
    """As `_risers`, counting `term` itself."""
    if type(term) is Lambda:
        for riser, rest in _risers_from(term.body, depth + 1, through_and):
            yield riser, Lambda(term.hint, rest)
        return
    if type(term) is Apply and _is_quant(term):
        determiner, restrictor, scope = term.arguments
        if not any(uses_variable(part, i) for part in (determiner, restrictor) for i in range(depth)):
            riser = Apply(QUANT, (shift(determiner, -depth), shift(restrictor, -depth)))
            yield riser, reduce(apply(scope, _RISING))
    yield from _risers(term, depth, through_and)
