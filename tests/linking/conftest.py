import sqlite3
from contextlib import closing

import pytest

from denota.linking.catalog import Catalog
from denota.worlds.sources import open_database


class Workshop:
    """One SQLite file, which a test fills, changes and opens."""

    def __init__(self, folder):
        self.path, self.glossary, self.cache = folder / "test.sqlite", folder / "terms.toml", folder / "cache"

    def write(self, script="", **rows):
        with closing(sqlite3.connect(self.path)) as connection, connection:
            connection.executescript(f"BEGIN; {script}; COMMIT")
            for table, values in rows.items():
                values = [value if isinstance(value, tuple) else (value,) for value in values]
                connection.executemany(
                    f"INSERT INTO {table} VALUES ({','.join('?' * len(values[0]))})", values
                )
        return self

    def open(self, glossary=None):
        if glossary is not None:
            self.glossary.write_text(glossary, encoding="utf-8")
        catalog = Catalog(open_database(self.path), None if glossary is None else self.glossary)
        _ = catalog.values  # Large tables are indexed on first use.
        return catalog

    def cached_files(self):
        return sorted(path for path in self.cache.rglob("*") if path.is_file())


@pytest.fixture
def workshop(tmp_path, monkeypatch):
    monkeypatch.setenv("DENOTA_HOME", str(tmp_path))
    return Workshop(tmp_path)


@pytest.fixture
def small_limits(monkeypatch):
    """Makes a table of a few hundred rows behave as a huge one does."""
    monkeypatch.setattr("denota.linking.indexing.FIRST_ROWS", 20)
    monkeypatch.setattr("denota.linking.indexing.MOST_MEASURES", 50)
    monkeypatch.setattr("denota.linking.indexing._REMEMBERED", 30)


@pytest.fixture
def always_cached(monkeypatch):
    monkeypatch.setattr("denota.linking.snapshot.QUICK_TO_REBUILD", 0)
