"""Builds a SQLite file from each script in `invented`, beside it. The bundled recipe needs them."""

import sqlite3
from contextlib import closing
from pathlib import Path

for script in sorted(Path(__file__).with_name("invented").glob("*.sql")):
    script.with_suffix(".sqlite").unlink(missing_ok=True)
    with closing(sqlite3.connect(script.with_suffix(".sqlite"))) as database:
        database.executescript(f"PRAGMA synchronous = OFF; {script.read_text('utf-8')}")
