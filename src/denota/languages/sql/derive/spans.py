"""The words of a question that stand for a constant in its query."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from denota.core.errors import ProgramError
from denota.languages.sql.joins import SchemaGraph
from denota.languages.sql.scope import MAX_SPAN_WORDS
from denota.languages.sql.values import Values
from denota.linking.periods import Period, Recurring
from denota.linking.words import fold, stem

Span = tuple[int, int]


class Spans:
    def __init__(self, graph: SchemaGraph, values: Values) -> None:
        self.graph, self.values, self.taken = graph, values, set[Span]()

    def of_period(self, column: int, ordered: bool, fits: Callable[[Period | Recurring], bool]) -> list[Span]:
        periods = ((span, self.values.resolve(column, *span, ordered).period) for span in self.values.periods)
        return [span for span, period in periods if period and fits(period)]

    def of_fragment(self, wanted: str) -> list[Span]:
        return [span for span in self._spans() if fold(self.values.text(*span)) == fold(wanted)]

    def of_value(self, wanted: str | float, column: int | None, ordered: bool) -> list[Span]:
        """The spans that resolve to a value, or else those that would but for the form of a word."""
        values = self.values
        if values.only_numbers(column):
            amounts = {span: values.resolve(column, *span, ordered) for span in values.numeric_spans}
            same = [span for span, amount in amounts.items() if amount.spellings == (wanted,)]
            return same or [span for span, number in values.numeric_spans.items() if number == wanted]
        if same := [span for span in self._spans() if comparable(values.text(*span)) == wanted]:
            return same
        longest = len(str(wanted).split()) + 4
        spans = sorted(
            (s for s in self._spans() if s[1] - s[0] < longest), key=lambda span: span[1] - span[0]
        )
        resolved = [
            s for s in spans if wanted in map(comparable, values.resolve(column, *s, ordered).spellings)
        ]
        if resolved := [span for span in resolved if span[1] - span[0] == resolved[0][1] - resolved[0][0]]:
            # Of the words that an initial may stand for, none is known to be the one.
            return (
                resolved
                if len({stem(values.text(*span)) for span in resolved}) == 1
                else self._unnamed(resolved)
            )
        return [span for span in spans if stem(values.text(*span)) == stem(str(wanted))]

    def _unnamed(self, spans: Sequence[Span]) -> list[Span]:
        """Spans that name nothing in the schema come first."""
        names = {
            stem(word) for item in self.graph.numbers for name in item if name for word in name.split("_")
        }
        return [span for span in spans if stem(self.values.text(*span)) not in names][-1:]

    def _spans(self) -> Iterator[Span]:
        count = len(self.values.words)
        return (
            (first, last)
            for first in range(count)
            for last in range(first, min(count, first + MAX_SPAN_WORDS))
        )

    def take(self, spans: Sequence[Span], wanted: object) -> Span:
        """The first span that no earlier value took, preferring one in quotes."""
        if not spans:
            raise ProgramError(f"The value {wanted!r} is not in the question.")
        words = self.values.words
        span = min(spans, key=lambda s: (s in self.taken, not (s[0] and words[s[0] - 1].text in "'\"“‘")))
        self.taken.add(span)
        return span


def comparable(value: Any) -> str | float:
    try:
        return float(value)
    except ValueError:
        return fold(value).strip()
