"""Where the things that a user made for one source are kept: taught examples and an adapted model."""

import hashlib
from pathlib import Path

from denota.core.files import data_folder
from denota.worlds.database import Database


def source_folder(database: Database) -> Path | None:
    """It may not exist yet. A DataFrame has none: no later process could tell it from another."""
    if database.dialect == "duckdb" and database.fingerprint() is None:
        return None
    digest = hashlib.sha256(database.identity.encode(errors="replace")).hexdigest()
    return data_folder() / "sources" / digest[:32]
