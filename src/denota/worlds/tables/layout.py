"""Finds the tables in a grid of cells that was laid out for the eye.

Besides data, a sheet may hold titles, footnotes, blank rows, a header repeated on each page, headings
over sections, and further tables. A row is left out only on evidence, and each one left out is noted.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from denota.core.errors import SourceError
from denota.worlds.tables.cells import SUMMARY_LABEL, Kind, kind_of
from denota.worlds.tables.header import Header, Profile, filled, find_header, is_remark, name_columns
from denota.worlds.tables.options import ReadingOptions
from denota.worlds.tables.raw import RawColumn, Row, counted, some

_MAX_TITLE_ROWS = 40
_MAX_FOOTER_ROWS = 200
_RULE = re.compile(r":?[-_=]{3,}[-_=+:]*")
_FOOTNOTE = re.compile(
    r"(?i)(sources?|(foot)?notes?|quellen?|fuente|fonte|hinweis|anmerkung(en)?|stand|last updated?) ?:.*"
    r"|total ?: ?\S.*"
    r"|(generated|exported|printed|downloaded|prepared|updated) (on|by|at|from)\b.*"
    r"|end of (report|file|data).*|```|\x1a"
    r"|([*†‡©¹²³]+|\(c\)|copyright|[(\[]?[0-9a-z][)\]]|#) ?\S.* .*|\(?[0-9]+ (rows?|records?)\b.*",
    re.DOTALL,
)


@dataclass
class Layout:
    """One table of a grid. `body` holds the numbers of its rows of data, counted from 0."""

    header: Header
    body: list[int]
    footer: list[int]
    sections: list[str] = field(default_factory=list)  # For each row of the body, the heading it is under.
    is_filled_down: bool = False
    notes: list[str] = field(default_factory=list)

    def columns(self) -> list[RawColumn]:
        return self.header.columns + [RawColumn("section")] * bool(self.sections)

    def rows(self, grid: Sequence[Row]) -> list[Row]:
        if self.sections:
            return [
                [*grid[number], section] for number, section in zip(self.body, self.sections, strict=True)
            ]
        return [grid[number] for number in self.body]


def find_tables(grid: Sequence[Row], options: ReadingOptions) -> list[Layout]:
    """The tables of a grid whose rows are equally long, the one with the most rows first."""
    starts = [0] if options.header_row is not None else _table_starts(grid)
    spans = list(pairwise([*starts, len(grid)]))
    layouts = [lay_out(grid, start if start > starts[0] else 0, start, end, options) for start, end in spans]
    return sorted(layouts, key=lambda layout: -len(layout.body))


def _is_blank(row: Row) -> bool:
    return not any(row) or (row[0][:1] in "-_=:" and all(map(_RULE.fullmatch, filled(row))))


def _table_starts(grid: Sequence[Row]) -> list[int]:
    """A table starts with each block of rows that has a header of its own over values."""
    starts: list[int] = []
    headers: list[Row] = []
    for is_blank, run in groupby(range(len(grid)), key=lambda number: not any(grid[number])):
        numbers = list(run)
        rows = grid[numbers[0] : numbers[-1] + 1][:50]
        first = next((row for row in rows if len(filled(row)) > 1), None)
        if is_blank or not first or first in headers or (starts and kind_of(filled(first)[-1]) is Kind.DATE):
            continue
        if _is_table(rows, is_first=not starts):
            starts.append(numbers[0])
            headers += rows[:5]
    before = [row for row in grid[: starts[0]] if any(row)] if starts else []
    is_title = len(before) <= _MAX_TITLE_ROWS and sum(len(filled(row)) > 3 for row in before) < 2
    return starts if starts and is_title else [0, *starts]


def _is_table(rows: Sequence[Row], is_first: bool) -> bool:
    profile = Profile(rows)
    if not profile.kinds or profile.width < 2:
        return False
    header = find_header(rows, profile)
    names, below = rows[header.start : header.end], rows[header.end :]
    if (
        not names
        or not below
        or not any(profile.labels(row) or len(profile.values(row)) > 1 for row in names)
    ):
        return False
    if not is_first and any(kind_of(cell) is Kind.NUMBER for row in names for cell in row):
        years = profile.values(names[-1])
        return len(years) > 1 and all(len(year) == 4 for year in years)
    # Details of an export come in pairs too, but of mixed kinds.
    is_details = any(map(is_remark, rows[header.start :][:3])) or len(below) < 2 or profile.labels(below[0])
    return not (profile.width <= 3 and is_details and is_first and len(rows) < 10)


def lay_out(grid: Sequence[Row], top: int, start: int, end: int, options: ReadingOptions) -> Layout:
    """The table in `grid[start:end]`. The rows from `top` to `start` are known to be titles."""
    header = _header(grid, start, end, options)
    names = [row for row in grid[header.start : header.end] if len(set(filled(row))) > 1 or len(row) == 1]
    rows = [number for number in range(header.end, end) if not _is_blank(grid[number])]
    repeats = {number for number in rows if len(grid[number]) > 1 and grid[number] in names}
    rows = [number for number in rows if number not in repeats]
    profile = Profile([*grid[header.start : header.end][-1:], *(grid[number] for number in rows[:200])])
    cut = len(rows) if options.keep_all_rows else _footer_start(grid, rows, profile)
    layout = Layout(header, rows[:cut], rows[cut:])
    for place, numbers in (("above", range(top, header.start)), ("below", layout.footer)):
        if lines := [" ".join(filled(grid[number])) for number in numbers if not _is_blank(grid[number])]:
            layout.notes.append(f"skipped {counted(len(lines), 'row')} {place} the table ({some(lines, 2)})")
    if header.start == header.end:
        layout.notes.append("found no header; if there is one, pass --header-row with its number")
    if header.end - header.start > 1:
        layout.notes.append(f"read rows {header.start + 1} to {header.end} as the header")
    if repeats:
        layout.notes.append(f"skipped {counted(len(repeats), 'repeat')} of the header")
    if layout.body and (blanks := sum(_is_blank(row) for row in grid[header.end : layout.body[-1]])):
        layout.notes.append(f"skipped {counted(blanks, 'blank row')}")
    _read_sections(grid, layout, profile)
    _repeat_group_names(grid, layout)
    layout.notes += _side_by_side(header.columns, [grid[number] for number in layout.body[-200:]])
    return layout


def _header(grid: Sequence[Row], start: int, end: int, options: ReadingOptions) -> Header:
    if options.header_row is None:
        rows = [[""] * len(row) if _is_blank(row) else row for row in grid[start : min(end, start + 300)]]
        found = find_header(rows, Profile(rows))
        return Header(start + found.start, start + found.end, found.columns)
    row = options.header_row
    if row > end:
        raise SourceError(f"--header-row is {row}, but there are only {counted(end, 'row')}.")
    if row == 0:
        return Header(0, 0, [RawColumn("") for _ in grid[0]])
    return Header(row - 1, row, name_columns(grid[row - 1 : row], 0, Profile(grid[row - 1 : row + 200])))


def _footer_start(grid: Sequence[Row], rows: Sequence[int], profile: Profile) -> int:
    """Where the notes under a table begin. A last row with its values missing is still data."""
    start = len(rows)
    while start > max(1, len(rows) - _MAX_FOOTER_ROWS) and _may_be_note(grid[rows[start - 1]], profile):
        start -= 1
    data = [grid[number] for number in rows[max(0, start - 200) : start]]
    if start == len(rows) or not data:
        return len(rows)
    for place in range(start, len(rows)):
        row = grid[rows[place]]
        is_set_off = rows[place] > rows[place - 1] + 1 and profile.width > 1
        # In a table whose rows are often set off, that says nothing.
        is_set_off = is_set_off and (start < 3 or rows[start - 1] == rows[start - 2] + 1 or not row[0])
        is_sparse = len(filled(row)) < min(len(filled(other)) for other in data)
        # "Rent:,500" is a row like any other, unless it stands apart.
        is_marked = _is_footnote(row) and (is_set_off or len(filled(row)) < max(profile.width, 2))
        if is_marked or (is_set_off and is_sparse):
            return place
        if profile.width > 1 and _is_out_of_place(row, data, profile):
            is_data_full = all(map(profile.is_wide, data))
            return start if is_data_full and len(filled(row)[0].split()) < 6 else place
    return len(rows)


def _is_footnote(row: Row) -> bool:
    return is_remark(row) or bool(_FOOTNOTE.fullmatch(filled(row)[0]))


def _may_be_note(row: Row, profile: Profile) -> bool:
    cells = filled(row)
    if len(cells) > 1 and re.fullmatch(SUMMARY_LABEL, cells[0]):
        return False  # Totals are judged by their arithmetic.
    if profile.width == 1:
        return _is_footnote(row) and not any(map(_is_footnote, profile.body[:-3]))
    if _is_footnote(row) and len(cells) <= 3 and not any(map(_is_footnote, profile.body[:-3])):
        return is_remark(row) or not profile.values(row)
    return not profile.values(row) and (len(cells) == 1 or not profile.is_wide(row))


def _is_out_of_place(row: Row, data: Sequence[Row], profile: Profile) -> bool:
    """Whether a sparse row has text where values go, lacks the cell that all rows have, or is prose."""
    if len(filled(row)) > 1 and any(list(map(bool, other)) == list(map(bool, row)) for other in data):
        return False
    first = next(index for index, cell in enumerate(data[0]) if cell)
    index = next(index for index, cell in enumerate(row) if cell)
    is_prose = len(row[index].split()) > 4 and len(row[index]) > 1.5 * max(
        len(other[index]) for other in data
    )
    lacks_subject = not row[first] and all(other[first] for other in data)
    return bool(profile.labels(row)) or is_prose or (lacks_subject and all(map(profile.is_wide, data)))


def _read_sections(grid: Sequence[Row], layout: Layout, profile: Profile) -> None:
    """Turn headings that stand alone over groups of rows into a column."""
    body = layout.body
    if profile.width < 2 or not body:
        return
    first = next(index for index, cell in enumerate(grid[body[0]]) if cell)
    lone = [
        number
        for number in body
        if grid[number].count("") == len(grid[number]) - 1 and kind_of(grid[number][first]) is Kind.TEXT
    ]
    headings = set(lone)
    is_set_off = all(_is_blank(grid[number - 1]) or grid[number][first][-1] == ":" for number in lone[1:])
    is_apart = first in profile.kinds or not any(grid[n][first] for n in body if n not in headings)
    if len(lone) > 1 and lone[0] == body[0] and lone[-1] != body[-1] and (is_set_off or is_apart):
        layout.body, heading = [], ""
        for number in body:
            if number in headings:
                heading = grid[number][first].rstrip(":")
            else:
                layout.body.append(number)
                layout.sections.append(heading)
        names = some([grid[number][first] for number in lone])
        layout.notes.append(f"moved the headings {names} into the column 'section'")
    elif lone and profile.width > 2:
        names = some([grid[number][first] for number in lone])
        layout.notes.append(f"kept {counted(len(lone), 'row')} with only a first cell ({names})")


def _repeat_group_names(grid: Sequence[Row], layout: Layout) -> None:
    """Fill a first column that names each group only once, as a pivot table or a merged cell leaves it."""
    rows = [grid[number] for number in layout.body]
    first = next((index for index, cell in enumerate(rows[0][:-1]) if cell), None) if rows else None
    if first is None or any(row[index] for row in rows for index in range(first)):
        return
    members = [row for row in rows if row[first + 1]]
    names = [row[first] for row in members if row[first]]
    if not 2 <= len(set(names)) == len(names) <= 2 * len(members) / 3:
        return
    owners: list[str] = []
    for row in members:
        owners.append(row[first] or (owners[-1] if owners else ""))
    pairs = {(owner, row[first + 1]) for owner, row in zip(owners, members, strict=True)}
    name = layout.header.columns[first].name
    # It is a breakdown if the next column's values recur between groups and never within one.
    if len(pairs) == len(members) and len({item for _, item in pairs}) <= 2 * len(members) / 3:
        for owner, row in zip(owners, members, strict=True):
            row[first] = owner
        layout.is_filled_down = True
        layout.notes.append(f"repeated each value of {name!r} in the blank cells below it")
    else:
        layout.notes.append(f"took the blank cells of {name!r} as missing, not as the value above them")


def _side_by_side(columns: Sequence[RawColumn], rows: Sequence[Row]) -> Iterator[str]:
    """A note if a blank column parts two groups of columns that end on different rows."""
    used = [bool(column.name) or any(row[index] for row in rows) for index, column in enumerate(columns)]
    groups = [list(group) for is_used, group in groupby(range(len(used)), used.__getitem__) if is_used]
    groups = [group for group in groups if len(group) > 1]
    if rows and len({any(rows[-1][index] for index in group) for group in groups}) > 1:
        yield "this may be tables side by side, read as one; if so, give each a sheet or file of its own"
