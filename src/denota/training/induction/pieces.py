"""Every way to build one meaning from the items that it triggers, whatever the words.

Parsing a sentence with every item on every word would repeat the same reductions in every cell of the
chart. Here each is done once. A result is kept only if it occurs in the meaning, and the rules that remain
are a small context-free grammar, which all sentences with a meaning of that shape share.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from denota.core.term import Apply, Associative, Bound, Const, Lambda, Term, Var, apply, reduce, subterms
from denota.languages.logic import operators as op
from denota.languages.logic.normal import shape
from denota.parsers.chart.ccg.categories import FORWARD, Category, Slash
from denota.training.induction.templates import Item

MAX_ATTEMPTS = 50_000  # Pairs of pieces tried for one meaning.
MAX_REMEMBERED = 200_000  # Combinations, kept from one meaning to the next.

Indices = NDArray[np.intp]
_Bindings = dict[int, Term]


@dataclass(frozen=True)
class Pieces:
    """Pieces are numbered from 0, which is the whole meaning. A row of `binary` or `unary` is a rule."""

    count: int
    items: Sequence[Item]
    lexical: Indices  # The piece that each of `items` is.
    binary: Indices  # Whole, left part, right part.
    rules: Sequence[Item]
    unary: Indices  # For each of `rules`: whole, part.


def order_free(term: Term) -> str:
    """A key that ignores the order of conjuncts."""
    return shape(term, lambda leaf: leaf.name if isinstance(leaf, Const | Var) else f"~{leaf.reach}")


class _Piece:
    """A category with a meaning. There is one object for each, so they compare by identity."""

    __slots__ = ("category", "constants", "label", "meaning", "wanted")

    def __init__(self, category: Category, meaning: Term) -> None:
        self.category, self.meaning, self.constants = category, meaning, _constants(meaning)
        self.label = str(category)
        self.wanted = str(category.argument) if type(category) is Slash else ""


def _constants(term: Term) -> Counter[str]:
    return Counter([p.name for p in subterms(term) if isinstance(p, Const | Var) and p != op.AND])


class Assembler:
    """Remembers what pieces make, since meanings share most of them."""

    def __init__(self) -> None:
        self._pieces: dict[tuple[Category, str], _Piece] = {}
        self._made: dict[tuple[_Piece | Item, _Piece | None], _Piece] = {}

    def pieces(self, meaning: Term, category: Category, items: Iterable[Item]) -> Pieces | None:
        """None if the items do not make the meaning, or make too much else."""
        if len(self._made) > MAX_REMEMBERED:
            self._pieces, self._made = {}, {}
        whole, target = self._piece(category, meaning), _Target(meaning)
        lexical: dict[_Piece, Item] = {}
        rules: dict[str, list[Item]] = defaultdict(list)
        for item in items:
            if item.template.source is not None:
                rules[str(item.template.source)].append(item)
            elif target.holds(piece := self._result(item, None)):
                lexical.setdefault(piece, item)
        ways: dict[_Piece, list[tuple[_Piece | Item, _Piece]]] = {piece: [] for piece in lexical}
        functions: dict[str, list[_Piece]] = defaultdict(list)
        arguments: dict[str, list[_Piece]] = defaultdict(list)
        agenda, attempts = list(lexical), 0
        for piece in agenda:
            pairs = [(each, piece) for each in functions[piece.label]]
            pairs += [(piece, each) for each in arguments[piece.wanted]]
            if (attempts := attempts + len(pairs)) > MAX_ATTEMPTS:
                return None
            steps: list[tuple[_Piece | Item, _Piece]] = [(rule, piece) for rule in rules[piece.label]]
            for step in steps + [pair for pair in pairs if target.has_room(*pair)]:
                if (made := self._result(*step)) not in ways and target.holds(made):
                    ways[made] = []
                    agenda.append(made)
                if made in ways:
                    ways[made].append(step)
            functions[piece.wanted].append(piece)
            arguments[piece.label].append(piece)
        return _trimmed(whole, ways, lexical) if whole in ways else None

    def _piece(self, category: Category, meaning: Term) -> _Piece:
        key = category, order_free(meaning)
        return self._pieces.get(key) or self._pieces.setdefault(key, _Piece(category, meaning))

    def _result(self, function: _Piece | Item, argument: _Piece | None) -> _Piece:
        if known := self._made.get((function, argument)):
            return known
        if isinstance(function, Item):
            category = function.template.category
        else:
            assert type(function.category) is Slash
            category = function.category.result
        meaning = reduce(apply(function.meaning, argument.meaning)) if argument else function.meaning
        return self._made.setdefault((function, argument), self._piece(category, meaning))


def _trimmed(
    whole: _Piece, ways: dict[_Piece, list[tuple[_Piece | Item, _Piece]]], lexical: dict[_Piece, Item]
) -> Pieces:
    """Only the pieces that `whole` is made of."""
    numbers, order = {whole: 0}, [whole]
    binary, unary, rules = [], [], []

    def number(piece: _Piece) -> int:
        if piece not in numbers:
            numbers[piece] = len(order)
            order.append(piece)
        return numbers[piece]

    for at, piece in enumerate(order):
        for function, argument in ways[piece]:
            if isinstance(function, Item):
                unary.append((at, number(argument)))
                rules.append(function)
            else:
                assert type(function.category) is Slash
                is_forward = function.category.direction == FORWARD
                left, right = (function, argument) if is_forward else (argument, function)
                binary.append((at, number(left), number(right)))
    used = [piece for piece in lexical if piece in numbers]
    return Pieces(
        len(order),
        [lexical[piece] for piece in used],
        np.array([numbers[piece] for piece in used], np.intp),
        np.array(binary, np.intp).reshape(-1, 3),
        rules,
        np.array(unary, np.intp).reshape(-1, 2),
    )


class _Target:
    """Tells whether a piece can be part of one meaning."""

    _BITS = 12  # Counts of constants are packed into one integer, so that one subtraction compares them all.

    def __init__(self, meaning: Term) -> None:
        self._parts = [part for part in subterms(meaning) if type(part) is Apply]
        counts = _constants(meaning)
        self._places = {name: self._BITS * at for at, name in enumerate(counts)}
        self._guards = sum(1 << (place + self._BITS - 1) for place in self._places.values())
        self._room = self._guards + self._packed(counts)
        self._sizes: dict[_Piece, int] = {}
        self._refused: set[_Piece] = set()

    def _packed(self, counts: Counter[str]) -> int:
        return sum([count << self._places[name] for name, count in counts.items()])

    def has_room(self, one: _Piece, other: _Piece) -> bool:
        return (self._room - self._sizes[one] - self._sizes[other]) & self._guards == self._guards

    def holds(self, piece: _Piece) -> bool:
        if piece in self._refused or not self._places.keys() >= piece.constants.keys():
            return False
        self._sizes[piece] = size = self._packed(piece.constants)
        body = piece.meaning
        while type(body) is Lambda:
            body = body.body
        fits = (self._room - size) & self._guards == self._guards and (
            type(body) is not Apply
            or any(
                True
                for part in self._parts
                if part.function == body.function or _is_open(body, 0)
                for _ in _matches(body, part, 0, {}, is_top=True)
            )
        )
        if not fits:
            self._refused.add(piece)
        return fits


def _is_open(pattern: Term, depth: int) -> bool:
    """Whether `pattern` applies an argument that is still to come, and so may turn into anything."""
    return type(pattern) is Apply and pattern.function.reach > depth


def _matches(
    pattern: Term, term: Term, depth: int, known: _Bindings, is_top: bool = False
) -> Iterator[_Bindings]:
    """Each way in which `pattern` is `term`. Its variables from beyond `depth` lambdas stand for anything."""
    if type(pattern) is Bound and pattern.index >= depth:
        if type(term) is Bound and term.index < depth:
            return
        value = Bound(term.index - depth) if type(term) is Bound else term
        if known.get(pattern.index - depth, value) == value:
            yield {**known, pattern.index - depth: value}
    elif _is_open(pattern, depth):
        yield known
    elif type(pattern) is Lambda:
        if type(term) is Lambda:
            yield from _matches(pattern.body, term.body, depth + 1, known)
    elif type(pattern) is not Apply:
        if pattern == term:
            yield known
    elif type(term) is Apply and pattern.function == term.function:
        wanted, given = pattern.arguments, term.arguments
        if type(pattern.function) is Associative:
            fixed = [each for each in wanted if not _is_open(each, depth)]
            may_grow = is_top or len(fixed) < len(wanted)
            if len(wanted) == len(given) or (may_grow and len(wanted) < len(given)):
                yield from _among(fixed, given, depth, known, in_order=False)
        elif len(wanted) == len(given):
            yield from _among(
                wanted, given, depth, known, in_order=pattern.function not in (op.EQUALS, op.IFF)
            )


def _among(
    patterns: Sequence[Term], terms: Sequence[Term], depth: int, known: _Bindings, in_order: bool
) -> Iterator[_Bindings]:
    if not patterns:
        yield known
        return
    for at in range(1 if in_order else len(terms)):
        for found in _matches(patterns[0], terms[at], depth, known):
            yield from _among(patterns[1:], (*terms[:at], *terms[at + 1 :]), depth, found, in_order)
