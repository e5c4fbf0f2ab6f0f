"""The lexicon that alignment suggests, with a first weight and the features of each of its parts."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from denota.core.term import Bound, Const, Lambda, Term, map_leaves
from denota.languages.logic import operators as op
from denota.parsers.chart.ccg.categories import Category
from denota.parsers.chart.ccg.grammar import CombinatoryGrammar
from denota.parsers.chart.ccg.lexicon import Entry, UnaryRule
from denota.parsers.induced.parser import NUMBER, THING, Analysis
from denota.training.induction.alignment import BACK_OFF, Aligned
from denota.training.induction.cases import Case, Pair, Phrase
from denota.training.induction.templates import Item, Template, arranged, basic, family, related, unspoken

UNLISTED_WEIGHT = -4.0  # Of leaving out a word that no example leaves out.

_SMOOTHING = 0.1  # Each word counts as left out so many times more than it was.
_RELATED_USES = 0.3  # What a lexeme counts for that was not seen, but is related to one that was.

Part = Entry | UnaryRule | str  # A word stands for leaving it out.


class Lexicon:
    """`analyses` has a right derivation of each case, or None if it has no word besides its names."""

    def __init__(
        self, cases: Sequence[Case], aligned: Sequence[Aligned | None], names: Iterable[Pair]
    ) -> None:
        self.priors: dict[Part, float] = {}
        self.features: dict[Part, list[Hashable]] = {}
        self.phrases: list[Phrase] = []  # The sentences that no template fits.
        self._entries: dict[tuple[Phrase, Category, Term], Entry] = {}
        self._rules: dict[Item, UnaryRule] = {}
        self._uses = Counter[tuple[str, Item]]()
        self._starts = dict.fromkeys(case.category for case in cases)
        for name in names:
            is_number = isinstance(name.meaning, Const) and op.NUMBER.fullmatch(name.meaning.name)
            self._entry(name.words, NUMBER if is_number else THING, name.meaning)
            self._starts.setdefault(THING)
        self.analyses = [
            self._analysis(case, found) if found else self._as_phrase(case)
            for case, found in zip(cases, aligned, strict=True)
        ]
        left_out = Counter(
            case.words[at]
            for case, analysis in zip(cases, self.analyses, strict=True)
            for at in (analysis.left_out(len(case.words)) if analysis else ())
        )
        self._generalize(left_out)
        for item in dict.fromkeys(rule for _, used in self._uses for rule in unspoken(used)):
            self._rule(item)

    def grammar(self, weights: Mapping[Hashable, float]) -> CombinatoryGrammar:
        """The lexicon, each part of which now weighs its prior and the `weights` of its features."""
        skips = {}
        for part, prior in self.priors.items():
            weight = prior + sum([weights.get(feature, 0.0) for feature in self.features[part]])
            if isinstance(part, str):
                skips[part] = weight
            else:
                part.weight = weight
        entries, rules = list(self._entries.values()), list(self._rules.values())
        return CombinatoryGrammar(entries, list(self._starts), rules, ["application"], skips=skips)

    def _entry(self, words: Phrase, category: Category, meaning: Term) -> Entry:
        if (key := (words, category, meaning)) not in self._entries:
            self._entries[key] = entry = Entry(words, category, meaning)
            self.priors[entry], self.features[entry] = 0.0, [entry]
        return self._entries[key]

    def _rule(self, item: Item) -> UnaryRule:
        if item not in self._rules:
            template = item.template
            assert template.source is not None
            self._rules[item] = rule = UnaryRule(template.source, template.category, item.meaning)
            self.priors[rule], self.features[rule] = math.log(template.weight), [rule, template]
        return self._rules[item]

    def _analysis(self, case: Case, aligned: Aligned) -> Analysis:
        entries = []
        for start, end, item in aligned.entries:
            if mention := case.mentions.get(item.meaning):
                meaning = mention.name.constant
            else:
                meaning = item.meaning
                self._uses[case.words[start], item] += 1
            entries.append((start, self._entry(case.words[start:end], item.template.category, meaning)))
        return Analysis(case.meaning, entries, [self._rule(item) for item in aligned.rules])

    def _as_phrase(self, case: Case) -> Analysis | None:
        """The longest run of words between the names means the whole, as a function of the names."""
        names = sorted(((each.places[0], each.name) for each in case.mentions.values()), key=lambda n: n[0])
        bounds = [(0, 0), *(place for place, _ in names), (len(case.words), 0)]
        gaps = [case.words[end:start] for (_, end), (start, _) in pairwise(bounds)]
        if not gaps[on_left := gaps.index(max(gaps, key=len))]:
            return None
        category, taken = arranged([name.result for _, name in names], on_left, case.category)
        indices = {names[place][1].constant: index for index, place in enumerate(reversed(taken))}
        meaning = map_leaves(
            case.meaning, lambda leaf, depth: Bound(depth + indices[leaf]) if leaf in indices else leaf
        )
        for _ in names:
            meaning = Lambda("y", meaning)
        self.phrases.append(case.words)
        entries = [(bounds[on_left][1], self._entry(gaps[on_left], category, meaning))]
        entries += [(a, self._entry(case.words[a:b], name.result, name.constant)) for (a, b), name in names]
        return Analysis(case.meaning, entries, [])

    def _generalize(self, left_out: Counter[str]) -> None:
        """Give each lexeme each template of its family that is basic or in use, weighted by the counts."""
        counts, templates = Counter[Hashable](), defaultdict[str, dict[Template, None]](dict)
        for template in basic():
            if template.source is None:
                templates[family(template)][template] = None
            else:
                self._rule(Item(template, ()))
        for (word, item), uses in self._uses.items():
            templates[family(item.template)][item.template] = None
            counts.update(
                dict.fromkeys([word, *(key for level in _levels(word, item) for key in level)], uses)
            )
        for word, times in left_out.items():
            self.priors[word] = math.log((times + _SMOOTHING) / (times + counts[word] + _SMOOTHING))
            self.features[word] = [("left out", word)]
        for word, used, support in self._lexemes(counts):
            odds = math.log(support / (left_out[word] + _SMOOTHING)) + self.priors.get(word, UNLISTED_WEIGHT)
            for template in templates[family(used.template)]:
                item = Item(template, used.constants)
                chance = template.weight / 2
                for chosen, given in (levels := _levels(word, item)):
                    chance = (counts[chosen] + BACK_OFF * chance) / (counts[given] + BACK_OFF)
                entry = self._entry((word,), template.category, item.meaning)
                self.priors[entry] = odds + math.log(chance)
                self.features[entry] = [key for level in levels for key in level]

    def _lexemes(self, counts: Counter[Hashable]) -> Iterator[tuple[str, Item, float]]:
        """Each word with an item of each of its lexemes, and how often it had that lexeme."""
        seen = {(word, item.lexeme): item for word, item in self._uses}
        for (word, lexeme), item in seen.items():
            yield word, item, counts[word, lexeme]
            yield from (
                (word, other, _RELATED_USES) for other in related(item) if (word, other.lexeme) not in seen
            )


def _levels(word: str, item: Item) -> list[tuple[Hashable, Hashable]]:
    """From the broadest to the narrowest: what is chosen, and what it is chosen for."""
    return [
        (item.template, ("family", family(item.template))),
        (item, item.lexeme),
        ((word, item), (word, item.lexeme)),
    ]
