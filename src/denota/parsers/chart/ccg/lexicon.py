"""What a lexicon holds, and what can be told about its words before any sentence is parsed."""

from collections.abc import Iterable, Sequence
from typing import Any

from denota.core.term import Bound, Lambda, Term, apply, reduce
from denota.languages.logic import operators as op
from denota.parsers.chart.ccg import categories as cat
from denota.parsers.chart.ccg.categories import SENTENCE, Atom, Category
from denota.parsers.chart.ccg.combinators import Form, Sign
from denota.parsers.chart.forest import Node, Rule


def _connective(operator: Term, arity: int, operands: tuple[int, int] = (0, 1)) -> Term:
    r"""`\q p.(p & q)` for arity 0, `\Q P x.(P(x) & Q(x))` for arity 1, and so on."""
    arguments = [Bound(index) for index in reversed(range(arity))]
    term = apply(operator, *[apply(Bound(arity + operand), *arguments) for operand in operands])
    for hint in ["x"] * arity + ["P", "Q"]:
        term = Lambda(hint, term)
    return term


AND, OR = _connective(op.AND, 0), _connective(op.OR, 0)

# However many arguments a coordinator's meaning passes on, it is made to suit conjuncts of any arity.
_CONNECTIVES = {
    _connective(operator, arity, operands): _connective(operator, 0, operands)
    for operator in (op.AND, op.OR)
    for operands in ((0, 1), (1, 0))
    for arity in range(4)
}


class Entry(Rule):
    """One word, or several in a row, with a category, a meaning and the logarithm of a weight."""

    def __init__(
        self, words: tuple[str, ...], category: Category, meaning: Term, weight: float = 0.0
    ) -> None:
        self.words, self.meaning, self.weight = words, meaning, weight
        self.sign = Sign(category)
        if cat.is_coordinator(category):
            self.meaning = _CONNECTIVES.get(meaning, meaning)
            self.sign = Sign(
                cat.COORDINATOR, Form.CONNECTIVE if meaning in _CONNECTIVES else Form.COORDINATOR
            )

    def compose(self, node: Node, parts: Sequence[Any]) -> Term:
        return self.meaning


class UnaryRule(Rule):
    """Changes one category into another, as a bare plural noun becomes a noun phrase."""

    name = "U"

    def __init__(self, source: Category, result: Category, meaning: Term, weight: float = 0.0) -> None:
        self.source, self.result, self.meaning, self.weight = source, result, meaning, weight

    def compose(self, node: Node, parts: Sequence[Any]) -> Term:
        return reduce(apply(self.meaning, parts[0]))


def individuals(entries: Iterable[Entry], starts: Iterable[Category]) -> frozenset[str]:
    """The atoms, other than sentences, that no word makes into a function: NP, unless some NP is a lambda."""
    plain: dict[str, bool] = {}
    for entry in entries:
        category, meaning = entry.sign.category, entry.meaning
        for _ in cat.spine(category):
            meaning = meaning.body if type(meaning) is Lambda else meaning
        if type(made := cat.target(category)) is Atom:
            plain[made.name] = plain.get(made.name, True) and type(meaning) is not Lambda
    goals = [start.name for start in starts if type(start) is Atom]
    return frozenset(name for name in plain if plain[name]) - {SENTENCE, *goals}
