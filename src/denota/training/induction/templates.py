"""The entries that a meaning's constants trigger: GENLEX, factored as in Kwiatkowski et al. (2011).

An entry is a template filled with constants. What is learned about a word is its lexeme, the constants
alone, so that a verb seen in "states that border Ohio" also serves in "states that Ohio borders".
"""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from itertools import permutations, product
from typing import NamedTuple

from denota.core.term import Bound, Const, Lambda, Term, Var, apply, free_variables, substitute, subterms
from denota.languages.logic import operators as op
from denota.parsers.chart.ccg.categories import BACKWARD, FORWARD, Category, Slash
from denota.parsers.chart.ccg.grammar import CombinatoryGrammar
from denota.parsers.chart.loading import read_grammar
from denota.parsers.induced.parser import NUMBER, THING
from denota.training.induction.symbols import MEASURE, SET, TRUTH, Symbol

MAX_ARGUMENTS = 4  # A function of four has 120 templates.

_PLAIN = 0.45

Kind = tuple[tuple[Category, ...], Category]  # The types of a constant's arguments and of its result.
_KINDS: dict[str, Kind] = {
    "name": ((), THING),
    "property": ((THING,), TRUTH),
    "relation": ((THING, THING), TRUTH),
    "function": ((THING,), THING),
    "measure": ((THING,), NUMBER),
    "comparison": ((NUMBER, NUMBER), TRUTH),
    "superlative": ((SET, MEASURE), THING),
}
_HINTS: dict[Category, str] = {SET: "P", MEASURE: "F"}
_LISTED_IN_FULL = (_KINDS["property"], _KINDS["relation"])


@dataclass(frozen=True, eq=False)
class Template:
    """With a `source`, it is a rule that needs no word."""

    kinds: tuple[Kind, ...]
    category: Category
    meaning: Term
    weight: float = 1.0
    source: Category | None = None
    for_statements: bool = False


class Item(NamedTuple):
    """A template with its constants."""

    template: Template
    constants: tuple[Term, ...]

    @property
    def meaning(self) -> Term:
        return _filled(self)

    @property
    def lexeme(self) -> Hashable:
        return family(self.template), self.constants


@lru_cache(maxsize=50_000)
def _filled(item: Item) -> Term:
    return substitute(item.template.meaning, dict(zip("AB", item.constants, strict=False)))


@cache
def family(template: Template) -> str:
    """Templates of one family can stand for the same lexemes."""
    own = {part.name for part in subterms(template.meaning) if isinstance(part, Const)}
    telling = sorted(own - {op.AND.name, op.EXISTS.name, op.COUNT.name}) or (
        [] if template.kinds else sorted(own)
    )
    return " ".join([*(f"{','.join(map(str, given))}>{made}" for given, made in template.kinds), *telling])


def triggered(symbols: Sequence[Symbol], spelled: Sequence[Term], is_statement: bool) -> Iterator[Item]:
    """The items for one meaning. A name that its sentence has `spelled` is part of no other entry."""
    by_kind: dict[Kind, list[Term]] = {}
    for symbol in symbols:
        by_kind.setdefault((symbol.arguments, symbol.result), []).append(symbol.constant)
    for kind, constants in by_kind.items():
        yield from (Item(template, (each,)) for template in _arrangements(kind) for each in constants)
    for template in _written():
        if is_statement or not template.for_statements:
            choices = [[c for c in by_kind.get(kind, ()) if c not in spelled] for kind in template.kinds]
            yield from (Item(template, constants) for constants in product(*choices))


@cache
def _written() -> list[Template]:
    written = read_grammar(files(__package__).joinpath("templates.ccg").read_text("utf-8"))
    assert isinstance(written, CombinatoryGrammar)
    templates = [
        Template(
            tuple(_KINDS[word] for word in entry.words if word not in ("logic", "statement")),
            entry.sign.category,
            entry.meaning,
            math.exp(entry.weight),
            for_statements="statement" in entry.words,
        )
        for entry in written.entries
    ]
    for rule in written.unary_rules:
        kinds = (_KINDS["relation"],) * len(free_variables(rule.meaning))
        templates.append(Template(kinds, rule.result, rule.meaning, math.exp(rule.weight), rule.source))
    return templates


@cache
def _arrangements(kind: Kind) -> list[Template]:
    """A function that takes its arguments in each order, with each number of them on its left."""
    arguments, result = kind
    if kind in _LISTED_IN_FULL or len(arguments) > MAX_ARGUMENTS:
        return []
    templates = []
    for order in permutations(range(len(arguments))):
        for on_left in range(len(arguments) + 1):
            category, taken = arranged([arguments[place] for place in order], on_left, result)
            places = [order[each] for each in taken]
            meaning = apply(Var("A"), *[Bound(len(places) - 1 - places.index(p)) for p in sorted(places)])
            for place in reversed(places):
                meaning = Lambda(_HINTS.get(arguments[place], "x"), meaning)
            is_plain = list(order) == sorted(order) and on_left == (len(arguments) > 1)
            templates.append(Template((kind,), category, meaning, 1.0 if is_plain else 0.5))
    return templates


def arranged(arguments: Sequence[Category], on_left: int, result: Category) -> tuple[Category, list[int]]:
    """The category of a word among `arguments`, and the order in which it takes them: right ones first."""
    taken = [*range(on_left, len(arguments)), *reversed(range(on_left))]
    for place in reversed(taken):
        result = Slash(result, BACKWARD if place < on_left else FORWARD, arguments[place])
    return result, taken


def basic() -> list[Template]:
    """The plainest templates, which a lexicon gets even if a few examples happen not to need them."""
    return [each for each in _written() if each.weight >= _PLAIN and not each.for_statements]


def unspoken(item: Item) -> Iterator[Item]:
    """Any relation that has a word may also go without one, which bridges a verb that is unknown."""
    if item.template.kinds == (_KINDS["relation"],):
        rules = (template for template in _written() if template.source and template.kinds)
        yield from (Item(template, item.constants) for template in rules)


def related(item: Item) -> Iterator[Item]:
    """A word that ranks by one measure, as "longest" does, may also rank by a measure that is named."""
    if len(kinds := item.template.kinds) == 2 and kinds[1] == _KINDS["measure"]:
        alone = next(template for template in _written() if template.kinds == kinds[:1])
        yield Item(alone, item.constants[:1])
