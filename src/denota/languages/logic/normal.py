"""Normal forms: one spelling for formulas that differ only in where they put things.

A grammar leaves `exists` wherever a word introduced it and numbers variables as they come. A parser that
is trained on such formulas spends its effort on those accidents. Both forms here keep the meaning:

>>> from denota.languages.logic.notation import read, write
>>> nested = read("exists x7.(owl(x7) & exists e4.(hoot(e4) & (subj(e4) = x7)))")
>>> print(write(normalize(nested)))
exists e1 x2.(owl(x2) & hoot(e1) & (subj(e1) = x2))
>>> print(write(canonical(nested)))
exists x1 x2.((subj(x1) = x2) & hoot(x1) & owl(x2))
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count

from denota.core.term import (
    Apply,
    Bound,
    Const,
    Lambda,
    Term,
    Var,
    apply,
    free_variables,
    map_leaves,
    reduce,
)
from denota.languages.logic import operators as op

SYMMETRIC = frozenset({op.AND, op.OR, op.IFF, op.EQUALS})


def normalize(term: Term) -> Term:
    """Reduce, gather existentials out of conjunctions, and number variables from 1, events first.

    A quantifier never crosses a negation, so this is not prenex form. Conjuncts keep their order.
    """
    gathered = _Gatherer(sort=False).formula(reduce(term), ())
    return _renumbered(
        gathered, count(1), lambda hint: hint[0] if hint[0] == "e" or hint[0].isupper() else "x"
    )


def canonical(term: Term) -> Term:
    """`normalize`, with the operands of `&`, `|`, `<->` and `=` sorted and no regard for variables' names.

    Equal canonical forms are equivalent. The converse takes a prover.
    """
    return _renumbered(_Gatherer(sort=True).formula(reduce(term), ()), count(1), lambda _: "x")


def shape(term: Term, spell: Callable[[Term], str]) -> str:
    """A key that ignores the order of symmetric operands. `spell` says what counts of each leaf."""
    if type(term) is Lambda:
        return "\\" + shape(term.body, spell)
    if type(term) is not Apply:
        return spell(term)
    parts = [shape(argument, spell) for argument in term.arguments]
    return (
        f"{shape(term.function, spell)}({','.join(sorted(parts) if term.function in SYMMETRIC else parts)})"
    )


class _Gatherer:
    """While a formula is rearranged its bound variables are free ones, with names that no text can spell."""

    def __init__(self, sort: bool) -> None:
        self.sort = sort
        self.hints: dict[str, str] = {}
        self.ranks: dict[str, str] = {}  # How sorting tells variables apart, once their place is settled.

    def formula(self, term: Term, scope: tuple[Var, ...]) -> Term:
        if type(term) is Bound:
            return scope[term.index]
        if type(term) is Lambda:
            variable = self.fresh(term)
            self.ranks[variable.name] = f"{len(scope):03}"
            return self.bind(None, [variable.name], self.formula(term.body, (variable, *scope)))
        if type(term) is not Apply:
            return term
        if term.function == op.AND or _existential(term):
            names: list[str] = []
            return self.block(names, self.conjuncts(term, scope, names))
        arguments = [self.formula(argument, scope) for argument in term.arguments]
        return self.rebuilt(self.formula(term.function, scope), arguments)

    def conjuncts(self, term: Term, scope: tuple[Var, ...], names: list[str]) -> list[Term]:
        pending, found = [(term, scope)], []
        while pending:
            term, scope = pending.pop()
            if function := _existential(term):
                names.append((variable := self.fresh(function)).name)
                pending.append((function.body, (variable, *scope)))
            elif type(term) is Apply and term.function == op.AND:
                pending += [(part, scope) for part in reversed(term.arguments)]
            else:
                found.append(self.formula(term, scope))
        return found

    def block(self, names: list[str], conjuncts: list[Term]) -> Term:
        if not self.sort:
            names.sort(key=lambda name: not self.hints[name].startswith("e"))
            return self.bind(op.EXISTS, names, apply(op.AND, *conjuncts))
        uses: dict[str, list[tuple[str, int]]] = {name: [] for name in names}
        for conjunct in conjuncts:
            key = shape(conjunct, self.spell)
            for position, name in enumerate(free_variables(conjunct)):
                if name in uses:
                    uses[name].append((key, position))
        names.sort(key=lambda name: sorted(uses[name]))
        self.ranks |= {name: f"+{rank:03}" for rank, name in enumerate(names)}
        return self.bind(op.EXISTS, names, self.rebuilt(op.AND, conjuncts))

    def rebuilt(self, function: Term, arguments: list[Term]) -> Term:
        if self.sort and (function in (op.AND, op.OR) or (function in SYMMETRIC and len(arguments) == 2)):
            arguments.sort(key=lambda argument: shape(argument, self.spell))
        return apply(function, *arguments)

    def spell(self, leaf: Term) -> str:
        if type(leaf) is Var and leaf.name in self.hints:
            return "~" + self.ranks.get(leaf.name, "")
        return leaf.name if isinstance(leaf, Const | Var) else f"~{leaf.reach}"

    def fresh(self, function: Lambda) -> Var:
        self.hints[name := f" {len(self.hints)}"] = function.hint
        return Var(name)

    def bind(self, quantifier: Term | None, names: Sequence[str], body: Term) -> Term:
        indices: dict[Term, int] = {Var(name): index for index, name in enumerate(reversed(names))}
        if names:
            body = map_leaves(
                body, lambda leaf, depth: Bound(depth + indices[leaf]) if leaf in indices else leaf
            )
        for name in reversed(names):
            body = Lambda(self.hints[name], body)
            body = body if quantifier is None else apply(quantifier, body)
        return body


def _existential(term: Term) -> Lambda | None:
    found = op.as_binder(term)
    return found[1] if found and found[0] == op.EXISTS else None


def _renumbered(term: Term, numbers: Iterator[int], letter: Callable[[str], str]) -> Term:
    if type(term) is Lambda:
        return Lambda(f"{letter(term.hint)}{next(numbers)}", _renumbered(term.body, numbers, letter))
    if type(term) is Apply and term.depth > 2:
        return apply(*[_renumbered(part, numbers, letter) for part in (term.function, *term.arguments)])
    return term
