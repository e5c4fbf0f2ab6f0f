"""From examples to what alignment needs: the words, where the names are, and the pieces of the meaning."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from denota.core.term import Const, Term, Var, map_leaves
from denota.parsers.chart.ccg.categories import Category
from denota.parsers.induced.words import names_in, spans
from denota.training.induction.pieces import Assembler, Pieces, order_free
from denota.training.induction.symbols import TRUTH, Signature, Symbol, as_composed
from denota.training.induction.templates import triggered
from denota.worlds.facts import Facts, loosely

Phrase = tuple[str, ...]


class Pair(NamedTuple):
    words: Phrase
    meaning: Term
    world: Facts | None = None


class Mention(NamedTuple):
    """A name of the meaning that the sentence spells out."""

    name: Symbol
    places: Sequence[tuple[int, int]]


@dataclass(frozen=True)
class Case:
    """In `pieces`, numbered blanks stand for the names that are mentioned."""

    words: Phrase
    meaning: Term
    world: Facts | None
    category: Category
    mentions: Mapping[Term, Mention]  # By blank.
    pieces: Pieces | None


class Preparer:
    def __init__(self, pairs: Iterable[Pair], names: Iterable[Pair]) -> None:
        self._signature = Signature(as_composed(pair.meaning) for pair in pairs)
        self._listed: dict[Term, set[Phrase]] = defaultdict(set)
        for name in names:
            self._listed[name.meaning].add(name.words)
        self._assembler = Assembler()
        self._shapes: dict[tuple[str, int], Pieces | None] = {}

    def case(self, pair: Pair) -> Case:
        meaning = as_composed(pair.meaning)
        category, symbols = self._signature.category(meaning), self._signature.symbols(meaning)
        mentions: dict[Term, Mention] = {}
        taken: set[int] = set()
        functions = {symbol.constant for symbol in symbols if symbol.arguments}
        for symbol in symbols:
            if symbol.constant not in functions and (places := self._places(symbol.constant, pair, taken)):
                mentions[Const(f"#{len(mentions)} {symbol.result}")] = Mention(symbol, places)
                taken.update(range(*places[0]))
        blanks = {mention.name.constant: blank for blank, mention in mentions.items()}
        blanked = map_leaves(meaning, lambda leaf, _: blanks.get(leaf, leaf))
        if (key := (order_free(blanked), len(mentions))) not in self._shapes:
            symbols = [each._replace(constant=blanks.get(each.constant, each.constant)) for each in symbols]
            items = triggered(symbols, list(mentions), category == TRUTH)
            self._shapes[key] = self._assembler.pieces(blanked, category, items)
        return Case(pair.words, meaning, pair.world, category, mentions, self._shapes[key])

    def _places(self, name: Term, pair: Pair, taken: set[int]) -> list[tuple[int, int]]:
        """The longest runs of words that are listed for a name, spell it, or are its name in the world."""
        assert isinstance(name, Const | Var)
        bare = name.name.strip("\"'")
        spellings = {loosely(part) for part in (bare, max(bare.split(":"), key=len))}
        found = [
            (start, start + len(phrase))
            for start, phrase in spans(pair.words)
            if taken.isdisjoint(range(start, start + len(phrase)))
            and (
                phrase in self._listed[name]
                or loosely("".join(phrase)) in spellings
                or (pair.world is not None and name in names_in(pair.world, phrase))
            )
        ]
        longest = max((end - start for start, end in found), default=0)
        return [(start, end) for start, end in found if end - start == longest]
