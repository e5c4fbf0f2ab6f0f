"""Sources that carry their own types: Parquet, JSON Lines and DataFrames.

Their numbers and dates stand as they are. Nested records become columns, and strings are read like the
cells of any other table, since that is where dates and sums of money usually are.
"""

import re
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import duckdb
from duckdb.sqltypes import DuckDBPyType

from denota.core.errors import SourceError
from denota.worlds.duck import quote_name, quote_text
from denota.worlds.tables.cells import clean
from denota.worlds.tables.encoding import as_utf8
from denota.worlds.tables.options import ReadingOptions
from denota.worlds.tables.raw import SAMPLE_ROWS, RawColumn, RawTable, some
from denota.worlds.tables.staging import exact_path

_NO_DATE = "%Y-%m-%d is never guessed"  # DuckDB would pick an order for 01-02-03 without asking.


def read_parquet(connection: duckdb.DuckDBPyConnection, path: Path, name: str) -> RawTable:
    """`path` may be a folder of parts, as Spark and Arrow write them."""
    files = sorted(path.rglob("*.parquet")) if path.is_dir() else [path]
    paths = ", ".join(map(exact_path, files))
    source = f"read_parquet([{paths}], union_by_name = true, hive_partitioning = {path.is_dir()})"
    return _read_relation(connection, source, name, digits_are_text=True)


def read_json(
    connection: duckdb.DuckDBPyConnection, path: Path, name: str, options: ReadingOptions, scratch: Path
) -> RawTable:
    text, notes = as_utf8(path, options.encoding, scratch)
    with text.open("rb") as file:
        start = file.read(4096)
    if start.startswith(b"\xef\xbb\xbf"):  # DuckDB's JSON reader rejects a byte-order mark.
        text, _ = as_utf8(text, "utf-8-sig", scratch)
    if not start.removeprefix(b"\xef\xbb\xbf").strip():
        raise SourceError(f"{path} is empty.")
    source = (
        f"read_json({exact_path(text)}, sample_size = -1, compression = 'uncompressed', "
        f"map_inference_threshold = -1, field_appearance_threshold = 0, maximum_depth = 8, "
        f"hive_partitioning = false, dateformat = '{_NO_DATE}', timestampformat = '{_NO_DATE}')"
    )
    staged = (
        f"temp.{quote_name(uuid.uuid4().hex)}"  # Finding the types takes a pass, which is made only once.
    )
    connection.execute(f"CREATE TEMPORARY TABLE {staged} AS FROM {source}")
    found = connection.sql(f"FROM {staged}")
    if found.columns == ["json"] and found.types[0].id != "struct":
        raise SourceError(f"{path} does not hold records: objects whose keys differ by more than case.")
    lists = [
        key
        for key, kind in zip(found.columns, found.types, strict=True)
        if re.fullmatch(r"STRUCT.*\[]", str(kind))
    ]
    if path.suffix.lower() == ".json" and len(lists) == 1 and len(found) == 1:  # As web services answer.
        staged = f"(SELECT record.* FROM (SELECT unnest({quote_name(lists[0])}) AS record FROM {staged}))"
        notes.append(f"read the records under {lists[0]!r}")
    table = _read_relation(connection, staged, name, digits_are_text=False)
    table.notes[:0] = notes
    return table


def is_frame(source: Any) -> bool:
    return hasattr(source, "__arrow_c_stream__") or type(source).__name__ in ("DataFrame", "LazyFrame")


def read_frame(connection: duckdb.DuckDBPyConnection, frame: Any, name: str) -> RawTable:
    if hasattr(frame, "to_frame"):
        frame = frame.to_frame()
    if type(frame).__name__ == "LazyFrame":
        frame = frame.collect()
    if hasattr(frame, "reset_index"):
        frame = _flatten_pandas(frame)
    view = uuid.uuid4().hex
    connection.register(view, frame)
    return _read_relation(connection, quote_name(view), name, digits_are_text=True)


def _flatten_pandas(frame: Any) -> Any:
    """The frame with plain column names, and with its index as a column unless that only numbers the rows."""
    if any(frame.index.names) or frame.index.dtype.kind not in "iu":
        frame = frame.reset_index(allow_duplicates=True)
    names = [" ".join(map(str, name)).strip() if isinstance(name, tuple) else str(name) for name in frame]
    frame = frame.set_axis(names, axis="columns")
    for place, kind in enumerate(frame.dtypes):
        inner = kind.categories.dtype if hasattr(kind, "categories") else kind
        if str(inner).startswith(("period", "interval", "complex")):  # DuckDB has no such types.
            frame.isetitem(place, frame.iloc[:, place].astype("string"))
    return frame


def _read_relation(
    connection: duckdb.DuckDBPyConnection, source: str, name: str, digits_are_text: bool
) -> RawTable:
    found = connection.sql(f"FROM {source}")
    fields = [
        field
        for column, kind in zip(found.columns, found.types, strict=True)
        for field in _fields(column, quote_name(column), kind)
    ]
    columns = [column for column, _ in fields]
    values = ", ".join(f"{value} AS c{index}" for index, (_, value) in enumerate(fields))
    relation = f"(SELECT {values} FROM {source})"
    count = connection.execute(f"SELECT count(*) FROM {source}").fetchall()[0][0]
    texts = ", ".join(f"c{index}" if column.is_text else "NULL" for index, column in enumerate(columns))
    sample = [
        [clean(cell or "") for cell in row]
        for offset in (0, max(SAMPLE_ROWS, count - SAMPLE_ROWS))
        for row in connection.execute(
            f"SELECT {texts} FROM {relation} LIMIT {SAMPLE_ROWS} OFFSET {offset}"
        ).fetchall()
    ]
    nested = [column for column, kind in zip(found.columns, found.types, strict=True) if kind.id == "struct"]
    notes = [f"made a column of each field of {some(nested)}"] if nested else []
    return RawTable(
        name, columns, relation, sample, count == len(sample), notes, digits_are_text=digits_are_text
    )


def _fields(name: str, value: str, kind: DuckDBPyType) -> Iterator[tuple[RawColumn, str]]:
    """The columns that one value makes, each with its SQL."""
    name = " ".join(clean(name).split())
    if kind.id == "struct" and kind.children:
        for field, inner in kind.children:
            assert isinstance(inner, DuckDBPyType)
            yield from _fields(f"{name}_{field}", f"{value}[{quote_text(field)}]", inner)
    elif str(kind) == "JSON":  # Values of mixed types.
        yield RawColumn(name), f"({value} ->> '$')"
    elif kind.id in ("varchar", "enum", "uuid", "null"):
        yield RawColumn(name), f"{value}::VARCHAR"
    elif kind.id in ("float", "double"):  # One NaN would make every sum NaN.
        yield RawColumn(name, is_text=False), f"CASE WHEN NOT isnan({value}) THEN {value} END"
    else:
        yield RawColumn(name, is_text=False), value
