"""Gets a text file into UTF-8, the one encoding that DuckDB reads at full speed."""

import codecs
import gzip
import io
import re
import shutil
import uuid
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import IO

from denota.core.errors import SourceError

CHUNK_BYTES = 2**20
_EVIDENCE_BYTES = 2**16
# What spreadsheets and Windows save in. The rest of the library's list only adds wrong guesses.
_LATIN = ["cp1252", "cp1250", "cp1254"]
_OTHERS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1251", "cp1253", "cp1255", "cp1256", "cp874"]
_OTHERS += ["cp932", "gb18030", "cp949", "big5"]


def as_utf8(
    path: Path, encoding: str | None, scratch: Path, trust_start: bool = False
) -> tuple[Path, list[str]]:
    """The file itself if it is plain UTF-8, or else a copy in `scratch`, and a note of any guess.

    With `trust_start`, a file that starts as UTF-8 is taken to be so, and the caller checks the rest.
    """
    chunks = islice(_chunks(path), 1 if trust_start and not _is_compressed(path) else None)
    guess = None if encoding else _detect(chunks, path)
    chosen = encoding or guess or "utf-8"
    if codecs.lookup(chosen).name == "utf-8" and (trust_start or not encoding) and not _is_compressed(path):
        return path, []
    copy = scratch / uuid.uuid4().hex
    try:
        with (
            io.TextIOWrapper(_open(path), encoding=chosen) as source,
            copy.open("w", encoding="utf-8", newline="") as target,
        ):
            shutil.copyfileobj(source, target, CHUNK_BYTES)
    except UnicodeError as error:
        raise SourceError(f"{path} is not all {chosen} text. Pass --encoding with the right name.") from error
    notes = [f"read the text as {guess}; if letters look wrong, pass --encoding"] if guess else []
    return copy, notes


def _is_compressed(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def _open(path: Path) -> IO[bytes]:
    return gzip.open(path) if _is_compressed(path) else path.open("rb")  # type: ignore[return-value]


def _chunks(path: Path) -> Iterator[bytes]:
    with _open(path) as file:
        yield from iter(lambda: file.read(CHUNK_BYTES), b"")


def _detect(chunks: Iterable[bytes], path: Path) -> str | None:
    """None for UTF-8. The first accent may be a million lines in, so that is where the library looks."""
    decoder = codecs.getincrementaldecoder("utf-8")()
    for number, chunk in enumerate(chunks):
        if number == 0 and 8 * chunk.count(0, 0, 4096) > len(chunk[:4096]):  # UTF-16, or not text at all.
            return _best_encoding(chunk[:_EVIDENCE_BYTES], path)
        try:
            decoder.decode(chunk, final=len(chunk) < CHUNK_BYTES)
        except UnicodeDecodeError:
            if number == 0 and chunk.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                return "utf_16"
            lines = chunk.splitlines()[number > 0 : -1 if len(chunk) == CHUNK_BYTES else None]
            return _best_encoding(
                b"\n".join([line for line in lines if not line.isascii()][:500]) or chunk, path
            )
    return None


def _best_encoding(evidence: bytes, path: Path) -> str:
    import chardet

    # Accents sit inside Latin words. Read as Chinese, each would swallow the letter after it.
    runs = re.findall(rb"([A-Za-z]{0,2})[\x80-\xff]+(?=([A-Za-z]{0,2}))", evidence)
    is_latin = 2 * sum(2 in map(len, run) for run in runs) > len(runs)
    is_mac = bool(re.search(rb"[\x81\x87-\x90\x9a\x9f]", evidence))  # Its commonest accented letters.
    allowed = _LATIN + ["mac_roman"] * is_mac + _OTHERS * (not is_latin)
    found = chardet.detect(evidence, include_encodings=allowed, compat_names=False, no_match_encoding=None)
    if not found["encoding"]:
        raise SourceError(f"{path} is not a text file in a known encoding. If it is text, pass --encoding.")
    return found["encoding"]
