"""Where the things that a user made for one source are kept: taught examples and an adapted model."""

import hashlib
from pathlib import Path

from denota.core.files import data_folder
from denota.worlds.database import Database


def source_folder(database: Database) -> Path | None:
    """It may not exist yet. A DataFrame has none: no later process could tell it from another."""
    if database.dialect == "duckdb" and database.fingerprint() is None:
        return None
    return _folder(database.identity)


def former_folder(path: Path) -> Path:
    """That of a file or folder that need no longer exist."""
    return _folder(str(path.expanduser().resolve()))


def _folder(identity: str) -> Path:
    return data_folder() / "sources" / hashlib.sha256(identity.encode(errors="replace")).hexdigest()[:32]
