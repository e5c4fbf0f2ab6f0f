"""What the words of a question mean as values of a column.

The question's own words are always allowed, whether or not a cell holds them. A grammar that offered only
stored values would answer a question about `AB-105` with the rows of `AB-104`.
"""

import re
from collections.abc import Container, Sequence
from datetime import date
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from denota.core.example import Doubt
from denota.languages.sql.joins import SchemaGraph
from denota.linking.numbers import Number, find_numbers, read_number
from denota.linking.periods import Period, Recurring, find_periods, latest, read_period
from denota.linking.units import (
    Unit,
    are_loosely_related,
    factor,
    read_unit,
    read_unit_of_amount,
    unit_of_column,
)
from denota.linking.values import ValueIndex
from denota.linking.words import Word, fold, split_name
from denota.worlds.schema import Column, ColumnKind

UNKNOWN_VALUE = "unknown value"
UNTIDY_CELLS = "untidy cells"  # The rows are in doubt, but the reading is no less likely for it.

_FLAGS = (("yes", "no"), ("y", "n"), ("true", "false"), ("t", "f"), ("1", "0"))
_ADJECTIVE = re.compile(r"(.{3,}?)(?:ian|ean|an|n|ese|ish|i)s?")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d([ T].*)?")
_ISO_TIME = re.compile(r"\d{4}-\d\d-\d\d[ T]\d\d:.*")
_ONE_OR_HALF = re.compile(r"(?i)\b(?:than|over|under|least|most|below|above) (half an?|an?) (\w+)")
_YEAR = re.compile(r"\d{4}")
_MAX_LIMIT = 10**15
_PLACES = re.compile(r"countr|nation|continent|region|state|province|city|cities|origin|location|citizen")
_SCALE = re.compile(r"(?i)(?<=\d)(?:k|mn?|bn?)$| (?:thousand|million|billion)$")
_AMOUNT_OR_DAY = re.compile(r"-?[$€£¥]? ?(?:0|[1-9][\d,]*)(?:\.\d+)? ?[€%]?|\d\d?[/.-]\d\d?[/.-]\d{4}.*")


class Value(NamedTuple):
    spellings: tuple[Any, ...]  # More than one if the column spells it in several ways.
    note: str = ""
    doubt: Doubt | None = None
    period: Period | Recurring | None = None  # If it is one, and the column holds dates.


class Measure(NamedTuple):
    """The unit of something that is compared with a number, and what a note calls that thing."""

    unit: Unit | None
    name: str


class Values:
    """Columns are given by their numbers in the graph. None stands for a computed number."""

    def __init__(
        self, question: str, words: Sequence[Word], graph: SchemaGraph, index: ValueIndex, today: date
    ) -> None:
        self.question, self.words, self.today, self._graph, self._index = question, words, today, graph, index
        self.periods = find_periods(question, words, today)
        self.number_spans = find_numbers(question, words)
        self.count_spans = {
            span: number
            for span, number in self.number_spans.items()
            if isinstance(number, int) and 0 < number <= _MAX_LIMIT
        }
        self.number_spans |= self._articles()
        # What a column of numbers may be compared with. It may hold years, so "last year" is one.
        self.numeric_spans = self.number_spans | {
            span: number for span, period in self.periods.items() if (number := self._as_number(period))
        }

    def _articles(self) -> dict[tuple[int, int], Number]:
        """The amounts in "over an hour" and "under half a kilo"."""
        found: dict[tuple[int, int], Number] = {}
        for phrase in _ONE_OR_HALF.finditer(self.question):
            places = [
                at for at, word in enumerate(self.words) if phrase.start(1) <= word.start < phrase.end(1)
            ]
            if read_unit_of_amount(phrase[2]) and not any(places[-1] == first for first, _ in self.periods):
                found[places[0], places[-1]] = 0.5 if places[1:] else 1
        return found

    def _as_number(self, period: Period | Recurring) -> int | None:
        if isinstance(period, Period):
            return period.year if period.relative else None
        numbered = (column for column in self._graph.columns.values() if column.kind is ColumnKind.NUMBER)
        is_held = any(_numbered_part(period) in split_name(column.name) for column in numbered)
        return period.numbers[-1] // len(period.numbers) if is_held else None

    @cached_property
    def dates(self) -> list[int]:
        return [number for number, column in self._graph.columns.items() if column.kind is ColumnKind.DATE]

    @cached_property
    def unit_spans(self) -> dict[tuple[int, int], Unit]:
        """The words for units into which some column can be converted."""
        said = {(at, at): unit for at, word in enumerate(self.words) if (unit := read_unit(word.text))}
        stored = {self.unit(column) for column in self._graph.columns} if said else ()
        return {span: unit for span, unit in said.items() if any(factor(one, unit) for one in stored)}

    def unit(self, column: int) -> Unit | None:
        return unit_of_column(self._graph.columns[column].name) if self.is_quantity(column) else None

    def measure(self, column: int) -> Measure:
        return Measure(self.unit(column), self._graph.columns[column].name)

    def only_numbers(self, column: int | None) -> bool:
        return column is None or self._graph.columns[column].kind is ColumnKind.NUMBER

    def numbers_as_text(self, column: int | None) -> bool:
        return column is not None and self._index.holds_numbers(self._graph.columns[column])

    def is_quantity(self, column: int | None) -> bool:
        return self.only_numbers(column) or self.numbers_as_text(column)

    def has_blanks(self, column: int | None, among: Container[ColumnKind] = tuple(ColumnKind)) -> bool:
        """Whether it holds empty text, as SQLite allows in a column of any kind."""
        stored = None if column is None else self._graph.columns[column]
        return stored is not None and stored.kind in among and "" in self._index.sample(stored)

    def doubt_order(self, column: int) -> list[Doubt]:
        """Any cell that would be sorted by its letters though it stands for a number or a day."""
        stored = self._graph.columns[column]
        texts = [cell for cell in self._index.sample(stored) if isinstance(cell, str) and cell]
        if stored.kind is ColumnKind.DATE:
            texts = [cell for cell in texts if not _ISO_DATE.fullmatch(cell)]
        elif stored.kind is not ColumnKind.NUMBER:
            others = [cell for cell in texts if not _AMOUNT_OR_DAY.fullmatch(cell)]
            is_amount = 2 * len(others) < len(texts) and not self.numbers_as_text(column)
            texts = (others or texts) if is_amount else []
        return _untidy(stored, texts, "which is sorted and compared as text")

    def doubt_dates(self, column: int | None) -> list[Doubt]:
        """Any cell from which the engine cannot take a year or a day."""
        if column is None:
            return []
        stored = self._graph.columns[column]
        cells = [cell for cell in self._index.sample(stored) if cell and not _ISO_DATE.fullmatch(str(cell))]
        return _untidy(stored, cells, "but only dates like 2024-03-31 can be read")

    def flags(self, column: int | None) -> dict[str, Any]:
        """What a column stores for `yes` and for `no`. Empty unless that is all it stores."""
        if column is None:
            return {}
        stored = self._graph.columns[column]
        cells = {str(cell).lower(): cell for cell in self._index.cells(stored) if cell != ""}
        if stored.kind is ColumnKind.BOOLEAN and not cells:
            return {"yes": True, "no": False}
        for yes, no in _FLAGS:
            if cells and cells.keys() <= {yes, no}:
                sample = next(iter(cells.values()))
                return {"yes": cells.get(yes, _like(sample, yes)), "no": cells.get(no, _like(sample, no))}
        return {}

    def text(self, first: int, last: int) -> str:
        return self.question[self.words[first].start : self.words[last].end]

    def fragments(self, column: int | None, first: int, last: int) -> Value:
        """A span that is part of a cell, and how cells spell it with other accents. LIKE knows only ASCII."""
        text = self.text(first, last)
        sample = () if column is None else self._index.sample(self._graph.columns[column])
        cells = [cell for cell in sample if isinstance(cell, str)]
        if not (found := _spellings(text, cells)) and (singular := _singular_in(text, cells)):
            return Value((singular,), f"No cell holds {text!r}, so took it to mean {singular!r}.")
        others = sorted(
            part for part in found if part.encode().lower() != text.encode(errors="replace").lower()
        )
        note = f"Took {text!r} to mean {' or '.join(map(repr, others))} as well." if others else ""
        return Value((text, *others), note)

    def resolve_range(
        self, column: int | None, spans: Sequence[tuple[int, int]], measure: Measure | None = None
    ) -> list[Value]:
        """Both ends of a range, the lower first. In "2 to 5 million", the scale is that of both."""
        low, high = (self.resolve(column, *span, True, measure) for span in spans)
        texts = [self.text(*span) for span in spans]
        if isinstance(low.period, Period) and isinstance(high.period, Period):
            return sorted((low, high), key=lambda value: value.period or ())
        if (
            self.only_numbers(column)
            and not self.unit_after(spans[0][1])
            and (said := self.unit_after(spans[1][1]))
        ):
            low = self._amount(column, *spans[0], said, measure)
        if (scale := _SCALE.search(texts[1])) and texts[0][-1].isdigit() and not (low.period or high.note):
            scaled = read_number(texts[0] + scale[0])
            if scaled and isinstance(high.spellings[0], int | float) and scaled < high.spellings[0]:
                low = Value((scaled,), f"Took {texts[0]!r} to mean {scaled:,}.")
        is_alike = isinstance(low.spellings[0], str) == isinstance(high.spellings[0], str)
        return [high, low] if is_alike and low.spellings > high.spellings else [low, high]

    def resolve(
        self, column: int | None, first: int, last: int, ordered: bool, measure: Measure | None = None
    ) -> Value:
        """The value of a span. It is `ordered` if it is a bound, which no cell needs to hold.

        A computed number has no column, but may have a `measure`.
        """
        text = self.text(first, last)
        if column is None or self.only_numbers(column):
            return self._amount(column, first, last, self.unit_after(last), measure)
        number, stored = read_number(text), self._graph.columns[column]
        if stored.kind is ColumnKind.DATE:
            return self._time(stored, first, last, ordered)
        if ordered:
            message = f"{stored.name} holds text, which is compared letter by letter."
            doubt = (
                None if self.numbers_as_text(column) else Doubt("order of text", message, number is not None)
            )
            return Value((text if number is None else number,), doubt=doubt)
        return self._match_cells(text, number, stored)

    def unit_after(self, last: int) -> Unit | None:
        """That of the number which ends at this word: "5kg", "5 kg" or "$5"."""
        glued = self.words[last].text.lstrip("0123456789.,")
        before, after = (
            self.words[at].text if 0 <= at < len(self.words) else "" for at in (last - 1, last + 1)
        )
        texts = (glued if glued != "m" else "", after, before if before in "$€£" else "")
        return next(
            (unit for unit in map(read_unit_of_amount, texts) if unit and unit.quantity != "scale"), None
        )

    def _amount(
        self, column: int | None, first: int, last: int, said: Unit | None, measure: Measure | None
    ) -> Value:
        """A number, in the unit that the column's name gives."""
        text, number = self.text(first, last), self.numeric_spans[first, last]
        stored, name = (measure or Measure(None, "")) if column is None else self.measure(column)
        if (first, last) not in self.number_spans:
            period = self.periods[first, last]
            fits = isinstance(period, Period) or _numbered_part(period) in split_name(name)
            doubt = None if fits else Doubt("date", f"It compares {text!r} with a number.", grave=True)
            return Value((number,), f"Took {text!r} to mean {number}.", doubt)
        if are_loosely_related(said, stored):
            message = f"Cannot turn {text!r} exactly into the unit of {name}. Give it in that unit."
            return Value((number,), doubt=Doubt("unit", message, grave=True))
        if stored and stored.quantity == "scale" and _SCALE.search(text):
            said = stored._replace(size=Fraction(1))
        if not (scale := factor(said, stored)):
            return Value((number,), doubt=self._doubt_millions(column, text, number))
        amount = plain_number(Fraction(str(number)) * scale)
        return Value((amount,), f"Took {text!r} to mean {amount:,} in the unit of {name}.")

    def _time(self, column: Column, first: int, last: int, ordered: bool) -> Value:
        """A span that is part of a period stands for all of it: "2024" alone would widen "March 2024"."""
        text = self.text(first, last)
        if _ISO_TIME.fullmatch(text):
            return Value((text,))
        overlapping = [span for span in self.periods if span[0] <= last and first <= span[1]]
        digits = [at for at in range(first, last + 1) if self.words[at].text[0].isdigit()]
        if len(overlapping) == 1 and all(overlapping[0][0] <= at <= overlapping[0][1] for at in digits):
            text, period = self.text(*overlapping[0]), self.periods[overlapping[0]]
        elif not (period := read_period(text, self.today)):  # type: ignore[assignment]
            message = f"Cannot read {text!r} as a date. Write it like 2024-03-31."
            return Value((text,), doubt=Doubt("date", message, grave=True))
        if isinstance(period, Recurring):
            period = (latest(period, self.today) if ordered else None) or period
        if isinstance(period, Recurring):
            return Value(
                (text,),
                f"Took {text!r} to mean that of any year." * (period.part != "weekday"),
                period=period,
            )
        cells = self._index.sample(column)
        if period.year and cells and all(_YEAR.fullmatch(str(cell)) for cell in cells):
            return Value((type(cells[0])(period.year),))
        is_plain = text in (str(period), str(period.year))
        return Value((text,), "" if is_plain else f"Took {text!r} to mean {period}.", period=period)

    def _doubt_millions(self, column: int | None, text: str, number: Number | None) -> Doubt | None:
        """In "longer than 5m", the cells are nowhere near millions."""
        if column is None or not number or not re.fullmatch(r"[\d.,]+m", text):
            return None
        cells = self._index.sample(self._graph.columns[column])
        if any(not isinstance(cell, str) and cell >= number / 1000 for cell in cells):
            return None
        return Doubt(UNKNOWN_VALUE, f"Took {text!r} to mean {number:,}. If m is a unit, leave it out.", True)

    def _match_cells(self, text: str, number: Number | None, column: Column) -> Value:
        match = self._index.lookup(column, text)
        if match.exact:
            return Value(match.cells)
        if cells := self._without_its_kind(text, column):
            return Value(cells)
        cells = match.cells or self._other_forms(text, number, column)
        if cells:
            note = f"Took {text!r} to mean {' or '.join(map(repr, cells))}."
            # Asian is of Asia, but Julian is not of Julia.
            is_adjective = not match.cells and number is None and len(cells[0]) > 1
            is_guess = is_adjective and not _PLACES.search(f"{column.table} {column.name}".lower())
            return Value(cells, note, Doubt("other form", note, grave=True) if is_guess else None)
        hint = f" Did you mean {' or '.join(map(repr, match.suggestions))}?" if match.suggestions else ""
        return Value((text,), doubt=Doubt(UNKNOWN_VALUE, f"No {_say(column)} is {text!r}.{hint}", grave=True))

    def _without_its_kind(self, text: str, column: Column) -> tuple[str, ...]:
        """In a column of counties, "Kent county" is "Kent"."""
        kinds, words = {*split_name(column.name), *split_name(column.table)}, fold(text).split()
        rest = words[:-1] if words and words[-1] in kinds else []
        return self._exact(column, " ".join(rest)) if rest else ()

    def _other_forms(self, text: str, number: Number | None, column: Column) -> tuple[Any, ...]:
        """Cells that say the same otherwise: "3" for "three", "Asia" for "Asian", "F" for "female"."""
        if number is not None:
            # Digits that are spelled otherwise, as in a code with a leading zero, are a different value.
            return () if text.isdigit() else self._exact(column, str(number))
        word = fold(text)
        if adjective := _ADJECTIVE.fullmatch(word):
            for noun in (word.removesuffix("s")[:-1], *(adjective[1] + end for end in ("", "e", "a", "y"))):
                if cells := self._exact(column, noun):
                    return cells
        few = [cell for cell in self._index.cells(column) if cell != ""]
        if len(word) > 2 and len(few) <= 4 and all(isinstance(cell, str) and len(cell) == 1 for cell in few):
            return tuple(cell for cell in few if cell.lower() == word[0])
        return ()

    def _exact(self, column: Column, text: str) -> tuple[str, ...]:
        return tuple(cell for cell in self._index.lookup(column, text).cells if fold(cell).strip() == text)


def plain_number(amount: Fraction) -> Number:
    return int(amount) if amount.denominator == 1 else float(amount)


def _numbered_part(period: Recurring) -> str | None:
    """What a column that holds it as a number would be called. Weekdays are numbered in too many ways."""
    return {1: "month", 3: "quarter"}.get(len(period.numbers)) if period.part == "month_of_year" else None


def _spellings(text: str, cells: Sequence[str]) -> set[str]:
    wanted = fold(text)
    return {
        cell[folded.index(wanted) :][: len(wanted)]
        for cell in cells
        if len(folded := fold(cell)) == len(cell) and wanted in folded
    }


def _singular_in(text: str, cells: Sequence[str]) -> str | None:
    """For "lamps", if some cell has "lamp" as a word. A name such as "Roberts" is no plural."""
    forms = (text.removesuffix("s"), text.removesuffix("es"), re.sub("ies$", "y", text))
    for form in forms if text.islower() else ():
        word = re.compile(rf"(?i)\b{re.escape(form)}\b")
        if form != text and len(form) > 2 and any(map(word.search, cells)):
            return form
    return None


def _untidy(column: Column, cells: Sequence[Any], problem: str) -> list[Doubt]:
    return [Doubt(UNTIDY_CELLS, f"{column.name} holds {cell!r}, {problem}.", True) for cell in cells[:1]]


def _like(sample: Any, word: str) -> Any:
    """The word in the type and the case of a sample cell."""
    if not isinstance(sample, str):
        return word in ("1", "true") if isinstance(sample, bool) else int(word)
    return word.upper() if sample.isupper() else word.title() if sample.istitle() else word


def _say(column: Column) -> str:
    return " ".join(split_name(column.name))
