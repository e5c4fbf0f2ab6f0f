"""Finds the header among the first rows of a table, and makes one name of each stack of cells.

A header is known by contrast: it has words over columns that hold numbers or dates further down. Of the
rows like that, the one that names the most columns is the main one. Rows above it may group the columns,
and rows below it may give units. They join the names only where the names need them to differ.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from denota.worlds.tables.cells import VALUE_KINDS, Kind, kind_of
from denota.worlds.tables.numbers import UNIT
from denota.worlds.tables.raw import RawColumn, Row

_ROWS_STUDIED = 200
_MAX_STACK = 4
_YEAR = re.compile(r"(1[6-9]|2[01])[0-9]{2}")
_UNIT_CELL = re.compile(rf"[(\[].*[)\]]|(in )?({UNIT})(/\w+)?|(?i:units?)")


def filled(row: Row) -> list[str]:
    return [cell for cell in row if cell]


def is_remark(row: Row) -> bool:
    """Whether a row is a line such as `Exported:,2024-01-31` or `# by the till`."""
    cells = filled(row)
    return bool(cells) and (cells[0].startswith("# ") or (cells[0][-1] == ":" and cells[-1][-1] != ":"))


class Profile:
    """What the columns of some rows hold, judged from the lower of the rows that are mostly filled."""

    def __init__(self, rows: Sequence[Row]) -> None:
        rows = rows[:_ROWS_STUDIED]
        self.width = max((len(filled(row)) for row in rows if not is_remark(row)), default=0)
        wide = [row for row in rows if self.is_wide(row)]
        if len(wide) < 3:  # The header may be the only full row.
            wide += [row for row in rows[rows.index(wide[-1]) + 1 :] if any(row)] if wide else []
        self.body = wide[max(1, min(len(wide) // 3, 20)) :]
        self.kinds: dict[int, Kind] = {}
        for index, cells in enumerate(zip(*self.body, strict=True)):
            votes = Counter(map(kind_of, cells))
            kind = max(VALUE_KINDS, key=lambda kind: votes[kind])
            if votes[kind] and votes[kind] >= votes[Kind.TEXT]:
                self.kinds[index] = kind

    def is_wide(self, row: Row) -> bool:
        return 2 * len(filled(row)) > self.width

    def values(self, row: Row) -> list[str]:
        """The cells that are of their column's kind."""
        return [row[index] for index, kind in self.kinds.items() if kind_of(row[index]) is kind]

    def labels(self, row: Row) -> list[str]:
        """The cells that are not. A column may be named x, which further down would be a mark."""
        return [
            row[index]
            for index, kind in self.kinds.items()
            if kind_of(row[index]) not in (kind, Kind.EMPTY, Kind.MISSING) or row[index] in ("x", "X")
        ]

    def has_numbers_as_names(self, row: Row) -> bool:
        """Whether the row's numbers are years, or steps of a scale, where those below are not."""
        values = self.values(row)
        places = [index for index, kind in self.kinds.items() if kind_of(row[index]) is kind]
        below = [[other[index] for index in places] for other in self.body[:20] if other is not row]
        if not values or not below:
            return False
        if all(map(_YEAR.fullmatch, values)):
            is_run = len(values) > 1 and all(abs(int(b) - int(a)) == 1 for a, b in pairwise(values))
            cells = [cell for cells in below for cell in cells if cell]
            return is_run or 2 * sum(bool(_YEAR.fullmatch(cell)) for cell in cells) < len(cells)
        return len(values) > 2 and _rises(values) and 2 * sum(map(_rises, below)) < len(below)


def _rises(cells: Sequence[str]) -> bool:
    if not all(re.fullmatch(r"[0-9]+(\.[0-9]+)?", cell) for cell in cells):
        return False
    return all(float(a) < float(b) for a, b in pairwise(cells))


@dataclass(frozen=True)
class Header:
    """`rows[start:end]` is the header, which is empty if the table has none."""

    start: int
    end: int
    columns: list[RawColumn]


def find_header(rows: Sequence[Row], profile: Profile) -> Header:
    main, first_data = _main_row(rows, profile) if profile.kinds else (_first_full_row(rows, profile), None)
    if main is None:
        return Header(first_data or 0, first_data or 0, [RawColumn("") for _ in rows[0]])
    start, end = main, main + 1
    while end < min(len(rows) - 1, main + _MAX_STACK) and _continues(rows[main], rows[end], profile):
        end += 1
    while start > max(0, main - _MAX_STACK) and _groups(rows[start - 1], rows[start:end], profile):
        start -= 1
    return Header(start, end, name_columns(rows[start:end], main - start, profile))


def _main_row(rows: Sequence[Row], profile: Profile) -> tuple[int | None, int | None]:
    """The row that names the columns, or else the first row of a table with no header."""
    best, best_rank, is_complete = None, (False, 0, 0), False
    for number, row in enumerate(rows[:_ROWS_STUDIED]):
        if (
            not any(row)
            and best is not None
            and _is_named(rows[number + 1 : number + 2], rows[best], profile)
        ):
            best_rank = (False, 0, 0)  # What came before was a title.
        if not profile.is_wide(row) or (
            is_remark(row) and _is_named(rows[number + 1 : number + 9], row, profile)
        ):
            continue
        labels, values = profile.labels(row), profile.values(row)
        if values and not is_complete and profile.has_numbers_as_names(row):
            names = labels + values
        elif values and (len(values) > len(labels) or is_complete):
            if best is None and _is_named(rows[number + 1 : number + 9], [*row, "more"], profile):
                continue  # Details of the export, above a wider table.
            return best, number
        else:
            names = labels
        words = {cell for cell in row if kind_of(cell) not in (Kind.EMPTY, Kind.MISSING) or cell in names}
        if (rank := (bool(names), len(words), len(labels))) > best_rank:
            best, best_rank = number, rank
        is_complete = is_complete or len(names) == len(profile.kinds)
    return best, None


def _is_named(rows: Sequence[Row], rival: Row, profile: Profile) -> bool:
    """Whether one of the rows has words over all the typed columns, and is as full as its rival."""
    return any(
        len(profile.labels(row)) == len(profile.kinds) and len(filled(row)) >= len(filled(rival))
        for row in rows
    )


def _first_full_row(rows: Sequence[Row], profile: Profile) -> int:
    """With only text to go by, the header is the first row that is about as full as any."""
    wide = [n for n, row in enumerate(rows[:_ROWS_STUDIED]) if profile.is_wide(row) and not is_remark(row)]
    for number in wide[:10]:
        gaps = profile.width - len(filled(rows[number]))
        is_corner_blank = gaps == 1 and not rows[number][0]
        is_set_off = not all(map(any, rows[number + 1 : number + 6]))
        if not gaps or is_corner_blank or (gaps == 1 and not is_set_off):
            return number
    return wide[0] if wide else next((number for number, row in enumerate(rows) if any(row)), 0)


def _continues(main: Row, row: Row, profile: Profile) -> bool:
    """Whether the row under a header belongs to it. Taking data for a header would lose a row."""
    labels, below = profile.labels(row), [other for other in profile.body if other is not row]
    if not below or not any(row) or row == main:
        return False
    first = next(index for index, cell in enumerate(below[0]) if cell)
    has_no_subject = row[first] in ("", main[first]) and all(other[first] for other in below)
    if profile.values(row):
        return has_no_subject and len(profile.values(row)) > 1 and profile.has_numbers_as_names(row)
    if labels:
        words = {label for label in labels if not re.search("[0-9]", label)}
        names_all = len(words) == len(profile.kinds) > 1 and len(filled(row)) == profile.width
        return has_no_subject or names_all or any(map(_UNIT_CELL.fullmatch, labels))
    # Under a survey's questions come words such as Response, which are never among the answers.
    answers = [(cell, [other[index] for other in below]) for index, cell in enumerate(row) if cell]
    strangers = [cell not in column for cell, column in answers if 4 * len(set(column)) <= len(column)]
    return has_no_subject and len(strangers) > 1 and all(strangers)


def _groups(row: Row, stack: Sequence[Row], profile: Profile) -> bool:
    """Whether the row above a header says which columns belong together."""
    cells = filled(row)
    if not cells or is_remark(row) or cells[0].endswith(":") or len(set(cells)) < 2:
        return False
    first = next(index for index, column in enumerate(zip(*stack, *profile.body, strict=True)) if any(column))
    return not row[first] or len(cells) == profile.width or not _are_distinct(_joined(stack), profile)


def _joined(stack: Sequence[Row]) -> list[str]:
    """Each column's cells from the top down, without one that the next repeats."""
    names = []
    for column in zip(*stack, strict=True):
        parts = [" ".join(cell.split()) for cell in column if cell]
        names.append(" ".join(a for a, b in pairwise([*parts, ""]) if not f"{b} ".startswith(f"{a} ")))
    return names


def _are_distinct(names: Sequence[str], profile: Profile) -> bool:
    used = [name.lower() for index, name in enumerate(names) if name or any(r[index] for r in profile.body)]
    return all(used) and len(set(used)) == len(used)


def name_columns(stack: Sequence[Row], main: int, profile: Profile) -> list[RawColumn]:
    rows = _spread(stack)
    # A row as full and varied as the main one is the other half of wrapped names.
    width = len(set(filled(stack[main])))
    is_wrapped = [len(set(filled(row))) == width and not any(map(_UNIT_CELL.fullmatch, row)) for row in stack]
    chosen = {main} | {number for number, wrapped in enumerate(is_wrapped) if wrapped and width > 1}
    for number in [*range(main - 1, -1, -1), *range(main + 1, len(stack))]:
        names = _joined([rows[n] for n in sorted(chosen)])
        if all(stack[main]) or len(set(filled(names))) < len(filled(names)):
            chosen |= set() if _are_distinct(names, profile) else {number}
    names = _joined([rows[number] for number in sorted(chosen)])
    rest = _joined([row for number, row in enumerate(rows) if number not in chosen] or [[""] * len(names)])
    return [
        RawColumn(name, "" if other == name else other) if name else RawColumn(other)
        for name, other in zip(names, rest, strict=True)
    ]


def _spread(stack: Sequence[Row]) -> list[Row]:
    """The stack with each group's name over all its columns, as a merged cell shows it."""
    rows = [list(row) for row in stack]
    for number, row in enumerate(rows[:-1]):
        for index in range(1, len(row)):
            starts_group = any(upper[index] != upper[index - 1] for upper in rows[:number])
            spans_both = all(any(lower[i] for lower in stack[number + 1 :]) for i in (index - 1, index))
            if not row[index] and not starts_group and spans_both:
                row[index] = row[index - 1]
    return rows
