"""What a user can say about table files when the files themselves do not settle it."""

from collections.abc import Sequence
from dataclasses import dataclass

from denota.core.errors import SourceError

_SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}


class AmbiguityError(SourceError):
    """A file can be read in two ways that give different answers. The message names the option to set."""


@dataclass(frozen=True)
class ReadingOptions:
    """`decimal` and `date_order` apply only where a column's own cells allow both readings."""

    separator: str | None = None
    encoding: str | None = None
    header_row: int | None = None  # Counted from 1. With 0 there is no header.
    decimal: str | None = None  # "." or ","
    date_order: str | None = None  # "dmy", "mdy" or "ymd"
    earliest_year: int | None = None  # Two-digit years fall in the hundred years from this one.
    missing: Sequence[str] = ()  # More marks that mean "no value".
    ignore_unreadable: bool = False  # Stray text among numbers or dates counts as missing.
    keep_all_rows: bool = False  # Totals and footnotes stay in the table.

    def __post_init__(self) -> None:
        object.__setattr__(self, "separator", _SEPARATOR_NAMES.get(self.separator or "", self.separator))
        marks = [self.missing] if isinstance(self.missing, str) else self.missing or ()
        object.__setattr__(self, "missing", tuple(str(mark).strip() for mark in marks))
        if self.separator is not None and (len(self.separator) != 1 or self.separator in '"\r\n\0'):
            raise SourceError(f"--separator takes one character or the word tab, not {self.separator!r}.")
        if self.decimal not in (None, ".", ","):
            raise SourceError(f"--decimal takes '.' or ',', not {self.decimal!r}.")
        if self.date_order not in (None, "dmy", "mdy", "ymd"):
            raise SourceError(f"--date-order takes dmy, mdy or ymd, not {self.date_order!r}.")
        if self.header_row is not None and self.header_row < 0:
            raise SourceError("--header-row takes a row's number, or 0 if there is no header.")
        if self.earliest_year is not None and not 1000 <= self.earliest_year <= 9000:
            raise SourceError("--earliest-year takes a year of four digits, such as 1930.")
        try:
            "".encode(self.encoding or "utf-8")
        except LookupError:
            raise SourceError(f"There is no encoding named {self.encoding!r}.") from None
