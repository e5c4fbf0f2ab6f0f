"""Users' text files, and the folders where Denota keeps things."""

import gzip
import os
import zlib
from pathlib import Path

from denota.core.errors import SourceError

_SAVED_BY_WINDOWS = ["cp1252", "utf-16", "utf-32"]


def read_text(path: str | Path) -> str:
    """The text of a file, which may be gzipped, with `\\n` for each line ending."""
    try:
        data = Path(path).read_bytes()
        data = gzip.decompress(data) if Path(path).suffix == ".gz" else data
    except (OSError, EOFError, zlib.error) as error:
        raise SourceError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from error
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        import chardet

        text = data.decode(
            chardet.detect(data, include_encodings=_SAVED_BY_WINDOWS)["encoding"] or "cp1252", "replace"
        )
    if "\0" in text:
        raise SourceError(f"{path} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def data_folder() -> Path:
    """Where things that the user made are kept. It may not exist yet."""
    if home := os.environ.get("DENOTA_HOME"):
        return Path(home)
    from platformdirs import user_data_path

    return user_data_path("denota")


def cache_folder() -> Path:
    """Where things that can be rebuilt are kept. It may not exist yet."""
    if home := os.environ.get("DENOTA_HOME"):
        return Path(home) / "cache"
    from platformdirs import user_cache_path

    return user_cache_path("denota")
