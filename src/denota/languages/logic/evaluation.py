r"""What a term denotes in a world: a formula its truth, a lambda the things that it is true of.

Trying every thing for every variable would take size ** variables steps. Instead a conjunction is run as
a join: each atom looks up the facts that agree with the variables filled so far, and fills the rest.
Only a variable that no atom can fill, as in `\x.-state(x)`, runs through the whole domain.

A description may have no value (`the` of an empty set) or several (`argmax` with a tie), so each has a
list of values, and an atom is true if it holds of some choice from the lists.
"""

import math
import operator
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from functools import cache, partial
from itertools import product
from typing import Any

from denota.core.errors import LimitError, ProgramError
from denota.core.term import Apply, Bound, Const, Lambda, Term, Var, apply, reduce, shift, subterms
from denota.languages.logic import operators as op
from denota.languages.logic.names import candidates, referent, relation_named
from denota.languages.logic.notation import write
from denota.languages.logic.scope import is_underspecified
from denota.worlds.facts import Entity, Facts, Relation, Value

DEFAULT_SECONDS = 30.0

Assignment = tuple[Value, ...]  # By de Bruijn index. None marks a variable that is still to be filled.

_ORDERS: dict[Term, Callable[[Any, Any], bool]] = {
    op.LESS: operator.lt,
    op.AT_MOST: operator.le,
    op.GREATER: operator.gt,
    op.AT_LEAST: operator.ge,
}


def evaluate(term: Term, world: Facts, seconds: float = DEFAULT_SECONDS) -> Any:
    """True or False for a formula, a sorted list for a question, and a value or None for a description."""
    term = reduce(term)
    if is_underspecified(term):
        raise ProgramError("The scope of its quantifiers is open. Evaluate one of its readings.")
    evaluator = _Evaluator(world, seconds)
    if evaluator.is_property(term):
        term = _as_lambda(term)
    evaluator.check_names(term)
    try:
        return evaluator.denotation(term)
    except RecursionError:
        raise LimitError("The term is nested too deeply to evaluate.") from None


class _Evaluator:
    def __init__(self, world: Facts, seconds: float) -> None:
        self.world, self.seconds = world, seconds
        self.deadline = time.monotonic() + seconds
        self.variables, self.negation = cache(_variables), cache(_negation)
        self.plan, self.as_atom = cache(self._plan), cache(self._as_atom)
        self.relation = cache(partial(relation_named, world))
        self.referent = cache(partial(referent, world))
        self.find_relation = cache(world.relation)
        self.closed_values = cache(lambda term: self._values(term, ()))

    def denotation(self, term: Term) -> Any:
        if type(term) is Lambda:
            width = 0
            while type(term) is Lambda:
                width, term = width + 1, term.body
            found = self.solutions(term, (None,) * width)
            rows = dict.fromkeys(row for each in found for row in self.filled(each, range(width)))
            answers = sorted(([_plain(value) for value in reversed(row)] for row in rows), key=_sort_key)
            return answers if width > 1 else [value for (value,) in answers]
        if self.is_formula(term):
            return self.holds(term, ())
        values = sorted((_plain(value) for value in self.values(term, ())), key=lambda v: _sort_key([v]))
        return values if len(values) > 1 else next(iter(values), None)

    def check_names(self, term: Term) -> None:
        """A misspelt predicate is an error even where the answer is known before it is reached."""
        for part in subterms(term):
            if type(part) is Apply and part.function not in op.LOGICAL and not self.is_built_in(part):
                if not self.is_formula(part):
                    self.relation(part.function, len(part.arguments) + 1, len(part.arguments))
                for argument in part.arguments:
                    if isinstance(argument, Const | Var) and op.literal(Const(argument.name)) is None:
                        candidates(self.world, argument)

    def check_time(self) -> None:
        if time.monotonic() > self.deadline:
            raise LimitError(f"The evaluation was stopped after {self.seconds:g} s.")

    def is_property(self, term: Term) -> bool:
        return isinstance(term, Const | Var) and self.find_relation(term.name, 1) is not None

    def is_built_in(self, term: Apply) -> bool:
        """A world may have its own `count` or `sum`, but only ours takes a set."""
        takes_set = type(term.arguments[0]) is Lambda or self.is_property(term.arguments[0])
        return op.SET_FUNCTIONS.get(term.function) == len(term.arguments) and takes_set

    def is_formula(self, term: Term) -> bool:
        function, arguments = _split(term)
        if type(term) is Apply and self.is_built_in(term):
            return function == op.MOST
        if function in op.LOGICAL:
            return function != op.IOTA
        return isinstance(function, Const | Var) and bool(self.find_relation(function.name, len(arguments)))

    def holds(self, term: Term, known: Assignment) -> bool:
        function, arguments = _split(term)
        if atom := self.as_atom(term):
            return any(True for _ in self.lookups(*atom, known))
        if function in (op.TRUE, op.FALSE) and not arguments:
            return function == op.TRUE
        if function in (op.AND, op.OR):
            return (all if function == op.AND else any)(self.holds(part, known) for part in arguments)
        match arguments:
            case (only,) if function == op.NOT:
                return not self.holds(only, known)
            case (only,) if function in (op.EXISTS, op.ALL):
                body = _as_lambda(only).body
                sought = body if function == op.EXISTS else self.negation(body)
                return any(True for _ in self.solutions(sought, (None, *known))) == (function == op.EXISTS)
            case (restrictor, scope) if function == op.MOST:
                members, body = self.members(restrictor, known), _as_lambda(scope).body
                return 2 * sum(self.holds(body, (member, *known)) for member in members) > len(members)
            case (left, right) if function == op.IMPLIES:
                return not self.holds(left, known) or self.holds(right, known)
            case (left, right) if function == op.IFF:
                return self.holds(left, known) == self.holds(right, known)
            case (left, right) if function == op.EQUALS or function in _ORDERS:
                pairs = product(self.values(left, known), self.values(right, known))
                return any(_compare(function, *pair) for pair in pairs)
        raise ProgramError("A description or a misapplied operator stands where a formula should.")

    def solutions(self, term: Term, known: Assignment) -> Iterator[Assignment]:
        """Each way of filling the open variables of `term` that makes it true."""
        self.check_time()
        unfilled = frozenset(index for index in self.variables(term) if known[index] is None)
        function, arguments = _split(term)
        if not unfilled:
            if self.holds(term, known):
                yield known
        elif function == op.AND:
            yield from self.join(self.plan(term, unfilled), known)
        elif function == op.OR:
            found = (each for part in arguments for each in self.solutions(part, known))
            yield from _distinct(full for each in found for full in self.filled(each, unfilled))
        elif function == op.EXISTS and len(arguments) == 1:
            yield from _distinct(s[1:] for s in self.solutions(_as_lambda(arguments[0]).body, (None, *known)))
        elif lookup := self.as_lookup(term, unfilled):
            yield from self.lookups(*lookup, known)
        elif equation := self.as_equation(term, unfilled):
            yield from (_with(known, equation[0], value) for value in self.values(equation[1], known))
        else:
            for guess in self.filled(known, [max(unfilled)]):
                yield from self.solutions(term, guess)

    def join(self, parts: Sequence[Term], known: Assignment) -> Iterator[Assignment]:
        searches = [self.solutions(parts[0], known)]
        while searches:
            if (found := next(searches[-1], None)) is None:
                searches.pop()
            elif len(searches) == len(parts):
                yield found
            else:
                searches.append(self.solutions(parts[len(searches)], found))

    def _plan(self, conjunction: Apply, unfilled: frozenset[int]) -> list[Term]:
        """Tests come as early as they can, then lookups that have something to go on, and guesses last."""

        def cost(part: Term) -> int:
            needed = self.variables(part) & unfilled
            if self.as_equation(part, needed):
                return 0
            if lookup := self.as_lookup(part, needed):
                return 1 if any(not self.variables(place) & needed for place in lookup[1]) else 2
            return 3 if _split(part)[0] in (op.EXISTS, op.OR) else 4

        waiting, ordered = list(dict.fromkeys(conjunction.arguments)), []
        while waiting:
            ordered += [part for part in waiting if not self.variables(part) & unfilled]
            if waiting := [part for part in waiting if self.variables(part) & unfilled]:
                unfilled -= self.variables(best := min(waiting, key=cost))
                ordered.append(best)
                waiting.remove(best)
        return ordered

    def _as_atom(self, term: Term) -> tuple[Term, tuple[Term, ...]] | None:
        """`term` as a relation and its places, if it is `r(x,y)` or `r(x) = y`."""
        function, places = _split(term)
        if function == op.EQUALS and len(places) == 2:
            for call, result in (places, places[::-1]):
                if type(call) is Apply and call.function not in op.LOGICAL and not self.is_built_in(call):
                    return call.function, (*call.arguments, result)
        is_ours = function in op.LOGICAL or (type(term) is Apply and self.is_built_in(term))
        return None if is_ours else (function, places)

    def as_lookup(self, term: Term, unfilled: frozenset[int]) -> tuple[Term, tuple[Term, ...]] | None:
        """`term` as an atom, if each open variable has a place to itself."""
        atom = self.as_atom(term)
        is_buried = atom and any(type(p) is not Bound and self.variables(p) & unfilled for p in atom[1])
        return None if is_buried else atom

    def as_equation(self, term: Term, unfilled: frozenset[int]) -> tuple[int, Term] | None:
        """The open variable that `term` equates with something known, and that something."""
        function, sides = _split(term)
        if function == op.EQUALS and len(sides) == 2:
            for variable, other in (sides, sides[::-1]):
                if type(variable) is Bound and not self.variables(other) & unfilled:
                    return variable.index, other
        return None

    def lookups(self, symbol: Term, places: Sequence[Term], known: Assignment) -> Iterator[Assignment]:
        relation = self.relation(symbol, len(places))
        open_places = {
            at: p.index for at, p in enumerate(places) if type(p) is Bound and known[p.index] is None
        }
        given = tuple(at for at in range(len(places)) if at not in open_places)
        for values in product(*[self.values(places[at], known, relation, at) for at in given]):
            for fact in relation.matching(given, values):
                found = list(known)
                for at, index in open_places.items():
                    found[index] = fact[at]
                if all(found[index] == fact[at] for at, index in open_places.items()):
                    yield tuple(found)

    def filled(self, known: Assignment, indices: Iterable[int]) -> Iterator[Assignment]:
        """`known` with every choice from the domain for those of `indices` that are open."""
        indices = [index for index in indices if known[index] is None]
        for values in product(*[self.world.domain for _ in indices]):
            self.check_time()
            chosen = dict(zip(indices, values, strict=True))
            yield tuple([chosen.get(index, value) for index, value in enumerate(known)])

    def members(self, predicate: Term, known: Assignment) -> list[Value]:
        found = self.solutions(_as_lambda(predicate).body, (None, *known))
        return list(dict.fromkeys(full[0] for each in found for full in self.filled(each, [0])))

    def values(
        self, term: Term, known: Assignment, relation: Relation | None = None, at: int = 0
    ) -> list[Value]:
        """The values of a name, variable or description, which may stand in place `at` of `relation`."""
        if type(term) is Bound:
            return [known[term.index]]
        if isinstance(term, Const | Var):
            return [self.referent(term, relation, at)]
        return self._values(term, known) if term.reach else self.closed_values(term)

    def _values(self, term: Term, known: Assignment) -> list[Value]:
        if type(term) is not Apply or term.function in op.LOGICAL - {op.IOTA}:
            raise ProgramError("A formula or a lambda stands where a thing should, and has no value here.")
        if term.function == op.IOTA or self.is_built_in(term):
            return self.summary(term, known)
        relation = self.relation(term.function, len(term.arguments) + 1, len(term.arguments))
        choices = [self.values(argument, known, relation, at) for at, argument in enumerate(term.arguments)]
        places = tuple(range(len(choices)))
        return list(
            dict.fromkeys(f[-1] for values in product(*choices) for f in relation.matching(places, values))
        )

    def summary(self, term: Apply, known: Assignment) -> list[Value]:
        members = self.members(term.arguments[0], known)
        if term.function == op.COUNT:
            return [len(members)]
        if term.function in (op.IOTA, op.THE):
            return members if len(members) == 1 else []
        measure = _as_lambda(term.arguments[1]).body
        measured = [(_plain(v), member) for member in members for v in self.values(measure, (member, *known))]
        try:
            if term.function == op.SUM:
                amounts = [value for value, _ in measured]
                return [(sum if all(type(amount) is int for amount in amounts) else math.fsum)(amounts)]
            best = (max if term.function == op.ARGMAX else min)(
                (value for value, _ in measured), default=None
            )
        except TypeError:
            raise ProgramError(f"{write(term.function)} needs numbers, and was given text.") from None
        return list(dict.fromkeys(member for value, member in measured if value == best))


def _split(term: Term) -> tuple[Term, tuple[Term, ...]]:
    return (term.function, term.arguments) if type(term) is Apply else (term, ())


def _as_lambda(term: Term) -> Lambda:
    return term if type(term) is Lambda else Lambda("x", apply(shift(term, 1), Bound(0)))


def _variables(term: Term) -> frozenset[int]:
    """The indices of the variables that are bound outside `term`."""
    if type(term) is Lambda:
        return frozenset(index - 1 for index in _variables(term.body) if index)
    if type(term) is Apply and term.reach:
        return frozenset().union(*map(_variables, (term.function, *term.arguments)))
    return frozenset([term.index] if type(term) is Bound else [])


def _negation(term: Term) -> Term:
    """The negation of `term`, pushed inwards where that brings out atoms to look up."""
    function, arguments = _split(term)
    if function == op.NOT and len(arguments) == 1:
        return arguments[0]
    if function == op.IMPLIES and len(arguments) == 2:
        return apply(op.AND, arguments[0], _negation(arguments[1]))
    if function == op.OR:
        return apply(op.AND, *map(_negation, arguments))
    if function == op.ALL and len(arguments) == 1:
        return apply(op.EXISTS, Lambda("x", _negation(_as_lambda(arguments[0]).body)))
    return apply(op.NOT, term)


def _with(known: Assignment, index: int, value: Value) -> Assignment:
    return (*known[:index], value, *known[index + 1 :])


def _distinct(assignments: Iterable[Assignment]) -> Iterator[Assignment]:
    seen: set[Assignment] = set()
    for assignment in assignments:
        if assignment not in seen:
            seen.add(assignment)
            yield assignment


def _compare(relation: Term, left: Value, right: Value) -> bool:
    """Numbers have an order and so have texts, such as ISO dates. A number and a text are unordered."""
    if relation == op.EQUALS:
        return left == right
    left, right = _plain(left), _plain(right)
    return isinstance(left, str) == isinstance(right, str) and _ORDERS[relation](left, right)


def _plain(value: Value) -> Any:
    return value.name if isinstance(value, Entity) else float(value) if isinstance(value, Decimal) else value


def _sort_key(row: Sequence[Any]) -> list[tuple[bool, Any]]:
    return [(False, value) if isinstance(value, int | float) else (True, str(value)) for value in row]
