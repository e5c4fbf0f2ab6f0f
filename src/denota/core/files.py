"""Users' text files, and the folders where Denota keeps things."""

import os
from pathlib import Path

from denota.core.errors import SourceError


def read_text(path: str | Path) -> str:
    """The text of a file in any encoding, with `\\n` for each line ending."""
    from charset_normalizer import from_bytes

    try:
        match = from_bytes(Path(path).read_bytes()).best()
    except OSError as error:
        raise SourceError(f"Cannot read {path}: {error.strerror}.") from error
    if match is None:
        raise SourceError(f"{path} is not a text file.")
    return str(match).replace("\r\n", "\n").replace("\r", "\n")


def cache_folder() -> Path:
    """Where things that can be rebuilt are kept. It may not exist yet."""
    if home := os.environ.get("DENOTA_HOME"):
        return Path(home) / "cache"
    from platformdirs import user_cache_path

    return user_cache_path("denota")
