"""Dates as people write them: `2024-01-31`, `31/01/2024 9:30`, `Jan 31st, 2024`, `31. März 24`.

Each cell is reduced to its form, with the numbers left open. Two things a single cell may not tell: which
number is the day, and the century of a two-digit year. Both are settled for a whole column, or asked.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from denota.worlds.duck import quote_text
from denota.worlds.tables.raw import Conversion, Sample, some

_MONTH_NAMES = (
    "january januar jänner janvier enero janeiro gennaio januari",
    "february februar février febrero fevereiro febbraio februari",
    "march märz mrz mars marzo março maart mrt",
    "april avril abril aprile",
    "may mai mayo maio maggio mei",
    "june juni juin junio junho giugno",
    "july juli juillet julio julho luglio",
    "august août agosto augustus",
    "september septembre septiembre setembro settembre",
    "october oktober octobre octubre outubro ottobre",
    "november novembre noviembre novembro",
    "december dezember décembre diciembre dezembro dicembre",
)
_MONTHS = {
    name[:length]: number
    for number, names in enumerate(_MONTH_NAMES, 1)
    for name in names.split()
    for length in (3, 4, 5, None)
    if name[:length] != "jui"
}
_ENGLISH = [names.split()[0] for names in _MONTH_NAMES]

_FIELD = r"[0-9]{4}|[0-9]{1,2}|[^\W\d_]{3,10}"
_GAP = r"(?:st|nd|rd|th|er)?(?:[-/.]|[.,]? (?:of |de )?|[年月년월] ?)"
_CELL = re.compile(
    r"(?P<weekday>(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? )?"
    rf"(?P<first>{_FIELD})(?P<gap>{_GAP})(?:(?P<second>{_FIELD})(?P<second_gap>{_GAP}))?(?P<last>{_FIELD})"
    r"(?P<end>[日일.]?)"
    r"(?:(?P<join>T|,? +(?:at |- |/ )?)(?P<hour>[0-9]{1,2}):[0-5][0-9]"
    r"(?P<seconds>:[0-5][0-9](?P<part>[.,][0-9]{1,9})?)?"
    r"(?P<half> ?[AaPp][Mm])?(?P<zone> ?(?:Z|UTC|GMT|[-+][0-9]{2}(?::?[0-9]{2})?))?)?"
)
_PATTERNS = {
    "%Y": "[0-9]{4}",
    "%y": "[0-9]{2}",
    "%b": "[A-Za-z]{3}",
    "%B": "[A-Za-z]{3,9}",
    "%p": "[AaPp][Mm]",
}
_PATTERNS |= {"%n": "[0-9]{1,9}", "%z": "[-+][0-9:]{2,5}"}
_ISO_FORMAT = re.compile(r"%Y-%m-%d([T ]%H:%M:%S(\.%n)?Z?)?")
ORDERS = {"dmy": "day first", "mdy": "month first", "ymd": "year first"}
_YEARS_AHEAD = 10  # A two-digit year up to this far ahead is in this century.
_YEARS_UNCLEAR = 10  # For this many more it could be in either.
_SERIAL = re.compile(r"[1-7][0-9]{4}(\.[0-9]+)?")


@dataclass(frozen=True)
class Form:
    """A `strptime` format. A month's name that DuckDB does not know stays in it as text."""

    format: str
    month: int | None = None


def is_date(cell: str) -> bool:
    return bool(_readings(cell))


@lru_cache(maxsize=1 << 14)
def _readings(cell: str) -> dict[str, tuple[Form, date]]:
    """The form and the date of a cell under each order that makes it a real date."""
    found = _CELL.fullmatch(cell)
    if not found or (found["hour"] and int(found["hour"]) > (12 if found["half"] else 23)):
        return {}
    fields = [field for field in found.group("first", "second", "last") if field]
    named = [not field.isdigit() for field in fields]
    if len(fields) == 2:
        fixed = "my" if named == [True, False] and len(fields[1]) == 4 else ""
    elif len(fields[0]) == 4 and not named[0]:
        fixed = "ymd"
    elif any(named):
        fixed = "mdy" if named[0] else "dmy"
    else:
        is_version = found["gap"] == "." and len("".join(fields)) < 6
        if found["gap"] != found["second_gap"] or found["gap"] == " " or is_version:
            return {}
        return {order: reading for order in ORDERS if (reading := _read(found, fields, order))}
    reading = _read(found, fields, fixed) if fixed else None
    return dict.fromkeys(ORDERS, reading) if reading else {}


def _read(found: re.Match[str], fields: Sequence[str], order: str) -> tuple[Form, date] | None:
    parts = {"d": "1"} | dict(zip(order, fields, strict=True))
    year, month, day = parts["y"], parts["m"].lower(), parts["d"]
    if len(year) not in (2, 4) or len(day) > 2 or (month.isdigit() and len(month) > 2):
        return None
    try:
        when = date(int(year) + 2000 * (len(year) == 2), _MONTHS.get(month) or int(month), int(day))
    except ValueError:
        return None
    english = _ENGLISH[when.month - 1]
    month_code = "%m" if month.isdigit() else {english: "%B", english[:3]: "%b"}.get(month, parts["m"])
    codes = {"d": "%d", "m": month_code, "y": "%Y" if len(year) == 4 else "%y"}
    gaps = [gap for gap in found.group("gap", "second_gap", "end") if gap is not None]
    text = (found["weekday"] or "") + "".join(
        codes[part] + gap for part, gap in zip(order, gaps, strict=True)
    )
    return Form(text + _time_format(found), None if "%" in month_code else when.month), when


def _time_format(found: re.Match[str]) -> str:
    if not found["hour"]:
        return ""
    text = found["join"] + ("%I:%M" if found["half"] else "%H:%M") + (":%S" if found["seconds"] else "")
    text += found["part"][0] + "%n" if found["part"] else ""
    text += found["half"][:-2] + "%p" if found["half"] else ""
    return text + re.sub(r"[-+].*", "%z", found["zone"] or "")


class Dates:
    """The cells of one column that look like dates."""

    def __init__(self, sample: Sample) -> None:
        self._sample = sample
        self._cells = {cell: readings for cell in sample if (readings := _readings(cell))}
        fits = Counter(order for readings in self._cells.values() for order in readings)
        most = max(fits.values(), default=0)
        self.orders = [order for order in ORDERS if fits[order] == most]  # Those that fit the most cells.

    def customary_orders(self) -> list[str]:
        """The orders in which anyone writes such dates: no one puts the month first in 01.02.2024."""
        gaps = {found["gap"] for cell in self._open_cells() if (found := _CELL.fullmatch(cell))}
        unusual = {"mdy", "ymd"} if gaps == {"."} else {"ymd"} if gaps == {"/"} else set()
        return [order for order in self.orders if order not in unusual] or self.orders

    def shown_order(self) -> str | None:
        """The order, if the cells themselves show it."""
        orders = self.customary_orders()
        return orders[0] if len(orders) == 1 and self._open_cells() else None

    def order_question(self) -> str:
        """Empty if every order that fits gives the same dates."""
        orders = self.customary_orders()
        for cell in self._open_cells():
            dates = {order: self._cells[cell][order][1] for order in orders if order in self._cells[cell]}
            if len(set(dates.values())) > 1:
                choices = " or ".join(f"--date-order {order} for {when}" for order, when in dates.items())
                return f"{cell!r} is more than one date, and no other cell tells which. Pass {choices}"
        return ""

    def depends_on_order(self) -> bool:
        return bool(self._open_cells())

    def _open_cells(self) -> list[str]:
        """The cells whose form depends on the order."""
        return [
            cell
            for cell, readings in self._cells.items()
            if len(readings) < len(ORDERS) or readings["dmy"][0] != readings["mdy"][0]
        ]

    def short_years(self, order: str) -> dict[str, int]:
        """The cells with a year of two digits, and those digits."""
        read = ((cell, *readings[order]) for cell, readings in self._cells.items() if order in readings)
        return {cell: when.year % 100 for cell, form, when in read if "%y" in form.format}

    def convert(
        self, column: str, order: str, earliest: int | None, year_column: str | None, serials: bool
    ) -> Conversion:
        """`year_column` is SQL for the full year in the same row. `serials` admits day numbers."""
        forms = Counter(readings[order][0] for readings in self._cells.values() if order in readings)
        formats = " ".join(form.format for form in forms)
        days = [cell for cell in self._sample if serials and _SERIAL.fullmatch(cell)]
        kind = "TIMESTAMP" if "%M" in formats or any("." in cell for cell in days) else "DATE"
        short = self.short_years(order)
        last = date.today().year + _YEARS_AHEAD
        unclear = [cell for cell, year in short.items() if 0 < (year - last) % 100 <= _YEARS_UNCLEAR]
        first_year = earliest or last - 99
        branches = [_branch(column, form, kind, first_year, year_column) for form, _ in forms.most_common()]
        if days:
            seconds = f"to_seconds(round({column}::DOUBLE * 86400))"
            value = f"(TIMESTAMP '1899-12-30' + {seconds})::{kind}"
            pattern = _SERIAL.pattern if kind == "TIMESTAMP" else "[1-7][0-9]{4}"
            branches.append(f"WHEN regexp_full_match({column}, '{pattern}') THEN {value}")
        remarks = {
            f"read dates with the {ORDERS[order]}": bool(self._open_cells()),
            "took the century from the year in the same row": bool(short and year_column),
            f"read two-digit years as {first_year} to {first_year + 99}": bool(short and not year_column),
            "read a month as its first day": any("%d" not in form.format for form in forms),
            "converted times to UTC": "%z" in formats,
            "read numbers as a spreadsheet's count of days": bool(days),
        }
        question = f"the century of {some(unclear, 1)} is unclear. Pass --earliest-year, such as 1920"
        fitting = {*days, *(cell for cell, readings in self._cells.items() if order in readings)}
        guesses_century = bool(short) and not (earliest or year_column)
        return Conversion(
            f"CASE {' '.join(branches)} END",
            kind,
            tuple(remark for remark, applies in remarks.items() if applies),
            strays=tuple(cell for cell in self._sample if cell not in fitting),
            provisional=guesses_century,
            question=question if unclear and guesses_century else "",
        )


def _branch(column: str, form: Form, kind: str, first_year: int, year_column: str | None) -> str:
    pieces = re.findall(r"%.|[^%]+", form.format)
    pattern = "".join(_PATTERNS.get(p, "[0-9]{1,2}") if p[0] == "%" else re.escape(p) for p in pieces)
    if _ISO_FORMAT.fullmatch(form.format):  # A cast is the fastest way.
        value = f"TRY_CAST({column} AS {kind})"
    elif form.month:
        value = f"try_strptime({column} || ' {form.month}', {quote_text(form.format + ' %m')})::TIMESTAMP"
    else:
        value = f"try_strptime({column}, {quote_text(form.format)})::TIMESTAMP"
    if "%y" in form.format:
        start = f"TRY_CAST({year_column} AS INTEGER) - 50" if year_column else first_year
        value = f"{value} + to_years(100 * floor(({start} + 99 - year({value})) / 100)::INTEGER)"
    fits = f"regexp_full_match({column}, {quote_text(pattern)})"
    if form.format == "%Y-%m-%d":  # The commonest form of all, so it has a quicker test.
        fits = f"({column} LIKE '____-__-__' AND {column} >= '1') OR {fits}"
    return f"WHEN {fits} THEN ({value})::{kind}"
