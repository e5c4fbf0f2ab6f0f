"""What passes between the steps: a table not yet converted, and the plan for one of its columns."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

Row = list[str]
Sample = Counter[str]  # A column's cells, each with its weight in a vote on what the column holds.

SAMPLE_ROWS = 1000  # From each end of a table.
MAX_COLUMNS = 2000


@dataclass
class RawColumn:
    name: str  # Empty where the header has a gap.
    description: str = ""
    is_text: bool = True  # Otherwise the source has given it a type, which stands.
    decimal: str | None = None  # The decimal mark, where the source shows it by more than spelling.
    has_date_cells: bool = False  # Whether a spreadsheet stored dates in it, beside which numbers are days.


@dataclass
class RawTable:
    """`relation` is SQL for the rows, with columns c0, c1, ... `sample` holds some of them, cleaned."""

    name: str
    columns: list[RawColumn]
    relation: str
    sample: list[Row]
    is_all_sampled: bool
    notes: list[str] = field(default_factory=list)
    usual_decimal: str | None = "."  # How 1.234 is meant when nothing else tells. None if there is no custom.
    usual_thousands: str | None = ","  # Likewise for 1,234.
    digits_are_text: bool = False  # The source could have stored a number, and chose a string.
    is_clean: bool = False  # Whether the cells of `relation` have been through `clean`.
    unwanted: Sequence[Row] = ()  # Rows of `relation` that are not data.
    slower_relation: Callable[[], str] | None = None  # For a file that DuckDB's reader rejects.

    @cached_property
    def first_used(self) -> int:
        """The first column that holds anything, which is where rows have their labels."""
        return next((index for index, cells in enumerate(zip(*self.sample, strict=True)) if any(cells)), 0)


@dataclass(frozen=True)
class Conversion:
    """`sql` gives the value of a cell, or NULL for one that it does not fit."""

    sql: str
    type: str = "VARCHAR"
    remarks: tuple[str, ...] = ()
    unit: str = ""
    strays: tuple[str, ...] = ()  # Cells of the sample that do not fit.
    provisional: bool = False  # A cell outside the sample could fit `sql` and yet change the choice.
    question: str = ""  # Why the sample allows two readings, and the option that chooses.
    doubt: str = ""  # Why the column, kept as text, cannot be sorted or summed.


def distinct_names(names: Iterable[str]) -> list[str]:
    """The names, with a number after each that repeats an earlier one. DuckDB ignores their case."""
    wanted = list(names)
    reserved, taken, result = {name.lower() for name in wanted}, set(), []
    for name in wanted:
        choice, copy = name, 1
        while choice.lower() in taken or (copy > 1 and choice.lower() in reserved):
            copy += 1
            choice = f"{name}_{copy}"
        taken.add(choice.lower())
        result.append(choice)
    return result


def some(texts: Sequence[str], most: int = 3) -> str:
    """The first few texts, quoted and cut short, for a message."""
    shown = ", ".join(repr(text if len(text) <= 50 else text[:47] + "...") for text in texts[:most])
    return shown + (f" and {len(texts) - most:,} more" if len(texts) > most else "")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
