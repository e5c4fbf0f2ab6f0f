r"""Quantifiers that stand where an individual belongs.

A verb may be `\y x.sees(x,y)` even if its object is "every owl": once the sentence is composed, the
quantifier is lifted out to take scope over the predicate. But composing copies arguments, and "an owl hoots
and flies" is about one owl. So each quantifier is marked with the words that it came from, and the copies
of one mention are lifted together.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from denota.core.term import Apply, Bound, Const, Lambda, Term, Var, apply, reduce, subterms
from denota.languages.logic import operators as op
from denota.languages.logic.scope import IDENTITY, QUANT, bind
from denota.parsers.chart.ccg import categories as cat
from denota.parsers.chart.ccg.categories import SENTENCE, Atom, Category
from denota.parsers.chart.ccg.combinators import with_arguments
from denota.parsers.chart.ccg.lexicon import Entry, UnaryRule
from denota.parsers.chart.forest import Node
from denota.parsers.chart.meanings import distribute
from denota.parsers.chart.mentions import Mention, mention, unmarked

_SENTENTIAL = op.CONNECTIVES | op.BINDERS | {QUANT}
_CLAUSE = Var("#clause")


class _MarkingEntry(Entry):
    def compose(self, node: Node, parts: Sequence[Any]) -> Term:
        return _marked(self.meaning, node)


class _MarkingRule(UnaryRule):
    def compose(self, node: Node, parts: Sequence[Any]) -> Term:
        return _marked(super().compose(node, parts), node)


def _marked(meaning: Term, node: Node) -> Term:
    return with_arguments(meaning, len(cat.spine(node.category)), lambda body: mention(node, body))


class Quantifiers:
    r"""Those of a lexicon that leaves their scope to the parser.

    A lexicon in which even one word hands a quantifier its scope, as `\O x.O(\y...)` does, handles them
    itself, and may leave one as an argument on purpose, as in "seeks a unicorn". Then none is lifted.
    """

    def __init__(self, entries: Sequence[Entry], unary_rules: Sequence[UnaryRule]) -> None:
        senses = [(entry, entry.sign.category, entry.meaning) for entry in entries]
        changes = [(rule, rule.result, apply(rule.meaning, Var("#"))) for rule in unary_rules]
        sources: list[Entry | UnaryRule] = [*entries, *unary_rules]
        parts = [part for source in sources for part in subterms(source.meaning)]
        self.are_lifted = any(part == QUANT or _is_quantifier(part) for part in parts) and not any(
            type(part) is Apply and type(part.function) is Bound and type(part.arguments[0]) is Lambda
            for part in parts
        )
        self.atoms: set[str] = set()  # Those whose meaning may be a quantifier.
        self._sources: set[object] = set()
        self._clauses: set[tuple[Term, int]] = set()  # The places of predicates that take a sentence.
        for source, category, meaning in [*senses, *changes] if self.are_lifted else ():
            whole = _saturated(meaning, category)
            if _is_quantifier(whole) and (name := cat.target_name(category)) and name != SENTENCE:
                self.atoms.add(name)
                self._sources.add(source)
            self._clauses.update((p.function, at) for p, at, held in _places(whole) if held == _CLAUSE)

    def entry(self, entry: Entry) -> Entry:
        """`entry`, made to mark its quantifier if it has one."""
        if entry not in self._sources:
            return entry
        return _MarkingEntry(entry.words, entry.sign.category, entry.meaning, entry.weight)

    def rule(self, rule: UnaryRule) -> UnaryRule:
        if rule not in self._sources:
            return rule
        return _MarkingRule(rule.source, rule.result, rule.meaning, rule.weight)

    def lifted(self, term: Term) -> Term:
        """The underspecified form: each quantifier in an argument's place scopes over its predicate."""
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
                body = _quantified(quantifier, name, body)
            return body

        def take_out(term: Term, stored: dict[str, Term]) -> Term:
            if _is_quantifier(term):
                stored[name := f"#{next(numbers)}"] = lift(term)
                return Var(name)
            if type(term) is not Apply or not _is_predication(term):
                return lift(term)
            arguments = [
                lift(argument) if (term.function, at) in self._clauses else take_out(argument, stored)
                for at, argument in enumerate(term.arguments)
            ]
            return apply(term.function, *arguments)

        return lift(distribute(unmarked(_copies_joined(term)))) if self.are_lifted else term


def _saturated(meaning: Term, category: Category) -> Term:
    slots = [function.argument for function in cat.spine(category)]
    is_clause = [type(slot) is Atom and slot.name == SENTENCE for slot in slots]
    return reduce(apply(meaning, *[_CLAUSE if each else Var("#") for each in is_clause]))


def _places(term: Term) -> Iterator[tuple[Apply, int, Term]]:
    """Each argument in `term`, with the application that holds it and its position there."""
    for part in subterms(term):
        if type(part) is Apply:
            yield from ((part, at, argument) for at, argument in enumerate(part.arguments))


def _copies_joined(term: Term) -> Term:
    """`term` with each quantifier that fills several places bound once, just above them all."""
    if type(term) is Lambda:
        return Lambda(term.hint, _copies_joined(term.body))
    if type(term) is not Apply:
        return term
    holders: dict[Apply, set[tuple[Apply, int]]] = defaultdict(set)
    for holder, at, held in _places(term):
        if type(held) is Apply and type(held.function) is Mention and len(held.arguments) == 1:
            holders[held].add((holder, at))
    for copied, places in holders.items():
        # Copies in like places come from copying a whole formula, and each stays in its own.
        if len(places) > 1 and not copied.reach and sum(copied in subterms(a) for a in term.arguments) > 1:
            name = str(copied.function)
            rest = _copies_joined(_replaced(term, copied, Var(name)))
            return _quantified(_copies_joined(copied.arguments[0]), name, rest)
    return apply(term.function, *map(_copies_joined, term.arguments)) if holders else term


def _replaced(term: Term, old: Term, new: Term) -> Term:
    if term == old:
        return new
    if type(term) is Apply:
        return apply(term.function, *[_replaced(argument, old, new) for argument in term.arguments])
    return Lambda(term.hint, _replaced(term.body, old, new)) if type(term) is Lambda else term


def _quantified(quantifier: Term, name: str, body: Term) -> Term:
    return bind(quantifier if type(quantifier) is Apply else Apply(QUANT, (IDENTITY, quantifier)), name, body)


def _is_predication(term: Apply) -> bool:
    return isinstance(term.function, Const | Var | Bound) and term.function not in _SENTENTIAL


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
