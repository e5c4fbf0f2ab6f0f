"""Decides from a sample what each column holds, and how its cells convert.

Evidence is taken in order: the column's own cells, the user's options, the table's other columns, and
custom. What is still open after that becomes a question. A column that is mostly numbers or dates but has
stray text loses nothing: it stays text, and is marked so that it is never sorted or summed as such.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from denota.worlds.tables.cells import (
    LIKELY_MARKS,
    PLAIN_TOTAL,
    SUMMARY_LABEL,
    SURE_MARKS,
    VALUE_KINDS,
    Kind,
    is_among,
    kind_of,
)
from denota.worlds.tables.dates import Dates
from denota.worlds.tables.numbers import Numbers
from denota.worlds.tables.options import ReadingOptions
from denota.worlds.tables.raw import Conversion, RawTable, Sample, some

_CODE_NAME = re.compile(
    r"(?i:.*(?<![a-z]))(?i:id|code|zip|postcode|sku|isbn|version|(tele)?phone|tel|fax|mobile|ip|account)"
    r"(?i:[ _]?(no\.?|number))?|.*[a-z](Id|ID|Code)"
)
_DATE_NAME = re.compile(r"(?i)(?<![a-z])(date|datum|fecha)(?![a-z])|(?-i:[a-z]Date)")
_DAY_NUMBER = re.compile(r"[2-5][0-9]{4}(\.[0-9]+)?")  # The years 1954 to 2064.
_CLOCK = re.compile(r"(?i)[0-9]+(:[0-5][0-9]){1,2}(\.[0-9]+)?( ?[ap]m)?")
_SHARE_OF_YEARS_AGREEING = 0.9


def label_among_values(table: RawTable, index: int, options: ReadingOptions) -> str | None:
    """A pattern for the labels that may stand in a column of numbers or dates, and so mark a summary.

    Past the first column it is strict, since "total loss" or "max" may be what someone typed as an amount.
    """
    if options.keep_all_rows:
        return None
    return SUMMARY_LABEL if index == table.first_used else PLAIN_TOTAL


def choose_conversions(
    table: RawTable, samples: Sequence[Sample], options: ReadingOptions
) -> list[Conversion]:
    return _Chooser(table, samples, options).choose()


def keep_as_text(cell: str, conversion: Conversion, strays: Sequence[str]) -> Conversion:
    noun = {"DATE": "dates", "TIMESTAMP": "dates", "BOOLEAN": "true and false"}.get(
        conversion.type, "numbers"
    )
    doubt = (
        f"it holds {some(strays)} among its {noun}. "
        "Correct the cells, or count them as missing with --missing TEXT or --ignore-unreadable"
    )
    return Conversion(cell, remarks=(f"kept the text as written, since {doubt}",), doubt=doubt)


class _Chooser:
    def __init__(self, table: RawTable, samples: Sequence[Sample], options: ReadingOptions) -> None:
        self._table, self._samples, self._options = table, samples, options
        self._values = [self._without_marks(index) for index in range(len(samples))]
        self._kinds = kinds = [self._main_kind(index) for index in range(len(samples))]
        self._dates = {i: Dates(self._values[i]) for i, kind in enumerate(kinds) if kind is Kind.DATE}
        numbers = {i: Numbers(self._values[i]) for i, kind in enumerate(kinds) if kind is Kind.NUMBER}
        self._numbers = {i: n for i, n in numbers.items() if not n.are_codes(self._is_named_as_code(i))}
        self._decimals = {numbers.shown_decimal() for numbers in self._numbers.values()} - {None}
        self._orders = {dates.shown_order() for dates in self._dates.values()} - {None}
        typed = [samples[index] for index in (*self._numbers, *self._dates)]
        self._marks = [mark for mark in LIKELY_MARKS if any(mark in sample for sample in typed)]

    def choose(self) -> list[Conversion]:
        return [self._choose(index, f"c{index}") for index in range(len(self._samples))]

    def _without_marks(self, index: int) -> Sample:
        """The cells that must convert if the column is to have a type."""
        label = label_among_values(self._table, index, self._options)
        return Counter(
            {
                cell: weight
                for cell, weight in self._samples[index].items()
                if (kind := kind_of(cell)) is not Kind.MISSING
                and not (kind is Kind.TEXT and label and re.fullmatch(label, cell))
            }
        )

    def _main_kind(self, index: int) -> Kind:
        values, column = self._values[index], self._table.columns[index]
        if not values:
            return Kind.EMPTY
        if self._table.digits_are_text and all(re.fullmatch(r"-?[0-9.]+", cell) for cell in values):
            return Kind.TEXT
        votes: Counter[Kind] = Counter()
        admits_days = self._admits_day_numbers(index)
        for cell, weight in values.items():
            is_day = admits_days and _DAY_NUMBER.fullmatch(cell)
            votes[Kind.DATE if is_day else kind_of(cell)] += weight
        # Labels such as Total or Average are let off only as the few exceptions in a column.
        labels = sum(n for cell, n in self._samples[index].items() if kind_of(cell) is Kind.TEXT)
        kind = max(VALUE_KINDS, key=lambda kind: votes[kind])
        if not votes[kind] or 2 * votes[kind] < votes.total() or labels > votes[kind]:
            return Kind.TEXT
        is_code = kind is Kind.DATE and not column.has_date_cells and self._is_named_as_code(index)
        return Kind.TEXT if is_code and not _DATE_NAME.search(column.name) else kind

    def _is_named_as_code(self, index: int) -> bool:
        return bool(_CODE_NAME.fullmatch(self._table.columns[index].name))

    def _admits_day_numbers(self, index: int) -> bool:
        column = self._table.columns[index]
        # A heading such as "Sales to date" is over amounts.
        is_named = bool(_DATE_NAME.search(column.name)) and not re.search("(?i)to.?date", column.name)
        return column.has_date_cells or (is_named and not self._is_named_as_code(index))

    def _choose(self, index: int, cell: str) -> Conversion:
        if not self._table.columns[index].is_text:
            return Conversion(cell, type="")
        if index in self._numbers:
            conversion = self._convert_numbers(index, cell)
        elif index in self._dates:
            conversion = self._convert_dates(index, cell)
        elif self._kinds[index] is Kind.BOOLEAN:
            strays = tuple(value for value in self._values[index] if kind_of(value) is not Kind.BOOLEAN)
            if strays:
                return self._convert_text(index, cell)
            sql = f"CASE lower({cell}) WHEN 'true' THEN true WHEN 'false' THEN false END"
            conversion = Conversion(sql, "BOOLEAN")
        else:
            return self._convert_text(index, cell)
        if conversion.strays and not self._options.ignore_unreadable:
            is_code = self._is_named_as_code(index)
            return Conversion(cell) if is_code else keep_as_text(cell, conversion, conversion.strays)
        marks = [value for value in self._samples[index] if kind_of(value) is Kind.MISSING]
        return _with_missing(conversion, [*marks, *conversion.strays])

    def _convert_numbers(self, index: int, cell: str) -> Conversion:
        numbers, table = self._numbers[index], self._table
        decimal = table.columns[index].decimal or numbers.shown_decimal() or self._options.decimal
        unclear = numbers.unclear_cell()
        if decimal or not unclear:
            return numbers.convert(cell, decimal or ".")
        if len(self._decimals) == 1:
            decimal = next(iter(self._decimals))
        elif not self._decimals:
            is_usual = table.usual_decimal if "." in unclear else table.usual_thousands
            decimal = numbers.likely_decimal() or ("." if is_usual else None)
        if decimal:
            return numbers.convert(cell, decimal)
        mark, other = unclear[-4], ",."[unclear[-4] == ","]
        question = (
            f"{unclear!r} is more than one number, and no other cell tells which. Pass --decimal '{mark}' "
            f"if it has three decimals, or --decimal '{other}' if it is {unclear.replace(mark, '')}"
        )
        return replace(numbers.convert(cell, "."), question=question)

    def _convert_dates(self, index: int, cell: str) -> Conversion:
        dates, options = self._dates[index], self._options
        elsewhere = next(iter(self._orders)) if len(self._orders) == 1 else None
        hints = (options.date_order, dates.shown_order(), elsewhere)
        settled = next((order for order in hints if order in dates.orders), None)
        order = settled or dates.customary_orders()[0]
        year_column = None if options.earliest_year else self._full_years(index, dates.short_years(order))
        conversion = dates.convert(
            cell, order, options.earliest_year, year_column, self._admits_day_numbers(index)
        )
        if settled or not dates.depends_on_order():
            return conversion
        return replace(conversion, provisional=True, question=dates.order_question() or conversion.question)

    def _full_years(self, index: int, short_years: dict[str, int]) -> str | None:
        """A column of years whose last two digits are those of the dates beside them."""
        rows = [row for row in self._table.sample if row[index] in short_years]
        for other in self._numbers if rows else ():
            years = (row[other] for row in rows if row[other].endswith(f"{short_years[row[index]]:02}"))
            agreeing = sum(bool(re.fullmatch("[12][0-9]{3}", year)) for year in years)
            if agreeing >= _SHARE_OF_YEARS_AGREEING * len(rows):
                return f"c{other}"
        return None

    def _convert_text(self, index: int, cell: str) -> Conversion:
        sample, values = self._samples[index], self._values[index]
        # Beside other short codes, NA is Namibia and - is a sign.
        is_wordy = any(len(value) > 2 for value in values)
        marks = [*SURE_MARKS, *(self._marks if is_wordy else ())]
        sql, remarks = cell, []
        if values and all(re.fullmatch('="[^"]*"', value) for value in values):
            sql = f"""nullif(regexp_replace({cell}, '^="([^"]*)"$', '\\1'), '')"""
            remarks.append('unwrapped codes written as ="..."')
        if self._kinds[index] is Kind.NUMBER:
            remarks.append("kept the digits as text, since they are codes")
        doubt = ""
        is_clock = bool(values) and all(_CLOCK.fullmatch(value) for value in values)
        if is_clock and (len(set(map(len, values))) > 1 or any(value[-1] in "Mm" for value in values)):
            doubt = f"times such as {some(list(values)[:2])} are kept as text, which sorts in another order"
            remarks.append(doubt)
        is_mark = f"strlen({cell}) <= {max(map(len, marks))} AND {is_among(cell, marks)}"
        sql = f"CASE WHEN {is_mark} THEN NULL ELSE {sql} END"
        conversion = Conversion(sql, remarks=tuple(remarks), provisional=not values, doubt=doubt)
        return _with_missing(conversion, [mark for mark in marks if mark in sample])


def _with_missing(conversion: Conversion, marks: Sequence[str]) -> Conversion:
    remarks = (f"read {some(marks)} as missing",) if marks else ()
    return replace(conversion, remarks=conversion.remarks + remarks)
