"""Gets a text file into UTF-8, the one encoding that DuckDB reads at full speed."""

import codecs
import gzip
import io
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import mkstemp
from typing import IO

from denota.core.errors import SourceError

_CHUNK_BYTES = 2**20
_EVIDENCE_BYTES = 2**16
# What spreadsheets and Windows save in. The rest of the library's list only adds wrong guesses.
_LATIN = ["cp1252", "cp1250", "cp1254", "mac_roman"]
_OTHERS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1251", "cp1253", "cp1255", "cp1256", "cp874"]
_OTHERS += ["cp932", "gb18030", "cp949", "big5"]
_WESTERN_HEAD_START = 0.03  # Short Western text fits several encodings equally, and is by far the commonest.


def as_utf8(path: Path, encoding: str | None, scratch: Path) -> tuple[Path, list[str]]:
    """The file itself if it is plain UTF-8, or else a copy in `scratch`, and a note of any guess."""
    guess = None if encoding else _detect(path)
    chosen = encoding or guess or "utf-8"
    if not encoding and not guess and not _is_compressed(path):
        return path, []
    handle, copy = mkstemp(dir=scratch)
    try:
        with (
            io.TextIOWrapper(_open(path), encoding=chosen) as source,
            open(handle, "w", encoding="utf-8", newline="") as target,
        ):
            shutil.copyfileobj(source, target, _CHUNK_BYTES)
    except UnicodeError as error:
        raise SourceError(f"{path} is not all {chosen} text. Pass --encoding with the right name.") from error
    notes = [f"read the text as {guess}; if letters look wrong, pass --encoding"] if guess else []
    return Path(copy), notes


def _is_compressed(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def _open(path: Path) -> IO[bytes]:
    return gzip.open(path) if _is_compressed(path) else path.open("rb")  # type: ignore[return-value]


def _chunks(path: Path) -> Iterator[bytes]:
    with _open(path) as file:
        yield from iter(lambda: file.read(_CHUNK_BYTES), b"")


def _detect(path: Path) -> str | None:
    """None for UTF-8. The first accent may be a million lines in, so that is where the library looks."""
    decoder = codecs.getincrementaldecoder("utf-8")()
    for number, chunk in enumerate(_chunks(path)):
        if number == 0 and 8 * chunk.count(0, 0, 4096) > len(chunk[:4096]):  # UTF-16, or not text at all.
            return _best_encoding(chunk[:_EVIDENCE_BYTES], path)
        try:
            decoder.decode(chunk, final=len(chunk) < _CHUNK_BYTES)
        except UnicodeDecodeError:
            if number == 0 and chunk.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                return "utf_16"
            lines = chunk.splitlines()[number > 0 : -1 if len(chunk) == _CHUNK_BYTES else None]
            return _best_encoding(
                b"\n".join([line for line in lines if not line.isascii()][:500]) or chunk, path
            )
    return None


def _best_encoding(evidence: bytes, path: Path) -> str:
    from charset_normalizer import from_bytes

    # Accents sit inside Latin words. Read as Chinese, each would swallow the letter after it.
    runs = re.findall(rb"([A-Za-z]{0,2})[\x80-\xff]+(?=([A-Za-z]{0,2}))", evidence)
    is_latin = 2 * sum(2 in map(len, run) for run in runs) > len(runs)
    ranked = []
    for match in from_bytes(evidence, cp_isolation=_LATIN if is_latin else _LATIN + _OTHERS, threshold=0.5):
        is_western = "cp1252" in match.could_be_from_charset
        fit = 0.1 * match.coherence - match.chaos + _WESTERN_HEAD_START * is_western
        ranked.append((fit, "cp1252" if is_western else match.encoding))
    if not ranked:
        raise SourceError(f"{path} is not a text file in a known encoding. If it is text, pass --encoding.")
    return max(ranked, key=lambda pair: pair[0])[1]
