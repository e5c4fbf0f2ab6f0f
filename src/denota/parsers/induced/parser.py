"""A learned lexicon on the chart: words are left out at a cost, and preferences reorder the best readings."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, takewhile
from typing import Any, NamedTuple

from rapidfuzz.distance import Prefix

from denota.core.errors import NoProgramError, RefusalError
from denota.core.example import Parse
from denota.core.term import Const, Term
from denota.languages.logic import operators as op
from denota.languages.logic.language import LogicLanguage
from denota.parsers.chart.ccg.categories import Atom
from denota.parsers.chart.ccg.grammar import CombinatoryGrammar
from denota.parsers.chart.ccg.lexicon import Entry, UnaryRule
from denota.parsers.chart.ccg.skipping import Padded, padded
from denota.parsers.chart.chart import Chart, Reading
from denota.parsers.induced.preferences import UNLISTED, Key, entry_keys, is_name, meaning_keys, skip_keys
from denota.parsers.induced.types import Types
from denota.parsers.induced.words import constant, names_in, spans, split_words
from denota.worlds.facts import Facts

THING, NUMBER = Atom("NP"), Atom("Num")
CANDIDATES = 25  # So many of the chart's readings are reordered,
MARGIN = 9.0  # unless they score this far below its best.

_GUESS = -1.5  # The logarithm of the weight of a guess at an unknown word.
_STEM, _ENDING = 4, 3  # Two forms of one word share so many letters at least, and add so many at most.


class Analysis(NamedTuple):
    """What a derivation uses. The words that no entry covers are left out."""

    meaning: Term
    entries: Sequence[tuple[int, Entry]]
    rules: Sequence[UnaryRule]

    def left_out(self, length: int) -> list[int]:
        used = {start + at for start, entry in self.entries for at in range(len(entry.words))}
        return [at for at in range(length) if at not in used]


class Guess(Entry):
    """An entry for words that the lexicon lacks."""

    note = ""


class InducedParser:
    """With `open_names`, unknown words may be names. `world` serves where a sentence comes without one."""

    def __init__(
        self,
        lexicon: CombinatoryGrammar,
        preferences: Mapping[Key, float],
        open_names: bool = False,
        world: Facts | None = None,
        types: Types | None = None,
    ) -> None:
        self.lexicon, self.preferences, self.open_names, self.world = lexicon, preferences, open_names, world
        self.language, self.types = LogicLanguage(), types or Types()
        self._senses: dict[str, list[Entry]] = {}
        for entry in lexicon.entries:
            if len(entry.words) == 1 and not is_name(entry):
                self._senses.setdefault(entry.words[0], []).append(entry)

    def open_world(self, source: Any) -> Facts | None:
        return self.world if source is None else self.language.open_world(source)

    def parses(self, utterance: str, world: Facts | None = None, top: int = 20) -> Iterator[Parse[Term]]:
        """The best readings. Each notes the words that it leaves out or guesses at without precedent."""
        words, world = split_words(utterance), world or self.world
        if not words:
            raise RefusalError("The sentence has no words.")
        unknown = self._unknown(words, self._known_entries(words, world))
        found: dict[str, Parse[Term]] = {}
        for score, analysis in self.analyses(words, world):
            if not self.types.allows(analysis.meaning):
                continue
            if self._ignores_too_much(words, analysis, unknown):
                if not found:  # A worse reading would only be a wilder guess.
                    break
            elif (key := self.language.canonical(analysis.meaning)) not in found:
                found[key] = Parse(analysis.meaning, score, tuple(self._notes(words, analysis)))
                yield found[key]
                if len(found) >= top:
                    return
        if not found and unknown:
            raise RefusalError(f"The lexicon lacks {_listed(words[at] for at in unknown)}.")
        if not found:
            raise NoProgramError("The entries for these words make no sentence.")

    def analyses(self, words: Sequence[str], world: Facts | None) -> list[tuple[float, Analysis]]:
        """The chart's best readings, in the order of their scores with the preferences."""
        entries = self._known_entries(words, world)
        entries += self._guesses(words, self._unknown(words, entries), world)
        weighted = [
            (start, entry, entry.weight + self._weight(entry_keys(words, start, entry, world)))
            for start, entry in entries
        ]
        unlisted = self._weight([UNLISTED])
        skips = [
            self.lexicon.skips.get(word, unlisted) + self._weight(skip_keys(words, at))
            for at, word in enumerate(words)
        ]
        chart = Chart(self.lexicon, words, self.lexicon.forest_of(words, padded(words, weighted, skips)))
        scored = []
        for reading in _best(chart):
            analysis = _analysis(reading)
            if analysis.meaning.size == 1 and analysis.left_out(len(words)):
                continue  # A name in a sentence is not what the sentence means.
            preference = self._weight(meaning_keys(words, analysis.meaning, world))
            scored.append((reading.score + preference, analysis))
        return sorted(scored, key=lambda each: -each[0])

    def _weight(self, keys: Iterable[Key]) -> float:
        return sum([self.preferences.get(key, 0.0) for key in keys])

    def _known_entries(self, words: Sequence[str], world: Facts | None) -> list[tuple[int, Entry]]:
        """The lexicon's, then numerals and the world's names where the lexicon has no name."""
        entries = self.lexicon.look_up(words)
        named = {(start, entry.words) for start, entry in entries if is_name(entry)}
        for start, phrase in spans(words):
            if (start, phrase) in named:
                continue
            if len(phrase) == 1 and op.NUMBER.fullmatch(phrase[0]):
                entries.append((start, Entry(phrase, NUMBER, Const(phrase[0]))))
            elif world is not None:
                entries += [(start, Entry(phrase, THING, name)) for name in names_in(world, phrase)]
        return entries

    def _unknown(self, words: Sequence[str], entries: Sequence[tuple[int, Entry]]) -> list[int]:
        covered = {start + at for start, entry in entries for at in range(len(entry.words))}
        return [at for at, word in enumerate(words) if at not in covered and word not in self.lexicon.skips]

    def _guesses(
        self, words: Sequence[str], unknown: Sequence[int], world: Facts | None
    ) -> Iterator[tuple[int, Entry]]:
        for at in unknown:
            if like := self._other_form(words[at]):
                for entry in self._senses[like]:
                    guess = Guess((words[at],), entry.sign.category, entry.meaning, entry.weight + _GUESS)
                    guess.note = f"Took {words[at]!r} for a form of {like!r}."
                    yield at, guess
            if self.open_names and world is None and at - 1 not in unknown:
                end = next(end for end in range(at, len(words) + 1) if end not in unknown)
                guess = Guess(tuple(words[at:end]), THING, constant("_".join(words[at:end])), _GUESS)
                guess.note = f"Took {' '.join(guess.words)!r} for a name."
                yield at, guess

    def _other_form(self, word: str) -> str | None:
        """The known word that differs least from `word`, if only in its ending."""
        stems = {known: Prefix.similarity(word, known) for known in self._senses if known[0] == word[0]}
        near = [
            (len(word) + len(known) - 2 * stem, known)
            for known, stem in stems.items()
            if stem >= min(_STEM, max(_STEM - 1, min(len(word), len(known))))
            and max(len(word), len(known)) - stem <= _ENDING
        ]
        return min(near)[1] if near else None

    def _ignores_too_much(self, words: Sequence[str], analysis: Analysis, unknown: Sequence[int]) -> bool:
        """Whether most words are unknown and left out, or one takes a meaningful neighbour with it."""
        left_out = analysis.left_out(len(words))
        lost = {at for at in left_out if at in unknown}
        needed = [at for at in left_out if at not in lost and words[at] not in self.lexicon.skips]
        return 2 * len(lost) > len(words) or any(lost & {at - 1, at + 1} for at in needed)

    def _notes(self, words: Sequence[str], analysis: Analysis) -> Iterator[str]:
        yield from (entry.note for _, entry in analysis.entries if isinstance(entry, Guess))
        left_out = [words[at] for at in analysis.left_out(len(words))]
        if unlisted := [word for word in left_out if word not in self.lexicon.skips]:
            yield f"Left out {_listed(unlisted)}."


def _best(chart: Chart) -> Iterator[Reading]:
    readings = chart.readings()
    for first in islice(readings, 1):
        yield first
        least = first.score - MARGIN
        yield from takewhile(lambda each: each.score > least, islice(readings, CANDIDATES - 1))  # noqa: B023


def _analysis(reading: Reading) -> Analysis:
    assert isinstance(reading.meaning, Term)
    rules = [step.rule for step in reading.derivation.walk()]
    entries = [(rule.at, rule.entry) for rule in rules if isinstance(rule, Padded)]
    return Analysis(reading.meaning, entries, [rule for rule in rules if isinstance(rule, UnaryRule)])


def _listed(words: Iterable[str]) -> str:
    return ", ".join(repr(word[:60]) for word in dict.fromkeys(words))
