import os
import sqlite3
import stat
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from denota.linking.catalog import Catalog
from denota.worlds.sources import open_database

pytestmark = pytest.mark.usefixtures("always_cached", "small_limits")


@pytest.fixture
def town(workshop):
    script = """CREATE TABLE town (id INTEGER PRIMARY KEY, name TEXT, mayor TEXT, user_password TEXT);
        CREATE TABLE road (town_id INT)"""
    return workshop.write(script, town=[(n, f"Town {n}", "Quill", "hunter2") for n in range(60)], road=[1, 1])


def knows(catalog, text):
    return any(mention.kind == "whole" for mention in catalog.values.mentions(text))


def test_a_cached_source_is_not_read_again(town, monkeypatch):
    first, database = town.open(), open_database(town.path)
    monkeypatch.setattr(database, "_fetch", None)
    second = Catalog(database)
    assert second.schema == first.schema and second.schema.foreign_keys[0].inferred
    assert knows(second, "town 59")


def test_the_schema_alone_needs_no_large_table_read_in_full(town, monkeypatch):
    database = open_database(town.path)
    monkeypatch.setattr(database, "stream", None)
    assert Catalog(database).schema.foreign_keys[0].inferred


def test_a_quick_index_is_not_saved(town, monkeypatch):
    monkeypatch.setattr("denota.linking.snapshot.QUICK_TO_REBUILD", 60)
    assert knows(town.open(), "town 59") and town.cached_files() == []


def test_changes_show_after_a_refresh_and_in_a_new_catalog(town):
    catalog = town.open()
    values = catalog.values
    catalog.refresh()
    assert catalog.values is values
    town.write("UPDATE town SET name = 'Ennis' WHERE id = 59; CREATE TABLE river (name)")
    catalog.refresh()
    for each in (catalog, town.open()):
        assert knows(each, "ennis") and not knows(each, "town 59") and each.schema.table("river")
    assert len(town.cached_files()) == 2


def test_a_slow_index_lags_for_a_while_and_the_source_is_asked(town, monkeypatch):
    monkeypatch.setattr("denota.linking.snapshot.SLOW_TO_REBUILD", 0)
    monkeypatch.setattr("denota.linking.snapshot._LAG_PER_SECOND", 10**7)
    catalog = town.open()
    town.write(town=[(60, "Ennis", "", ""), (61, "TOWN 5", "", "")])
    catalog.refresh()
    name = catalog.schema.table("town").column("name")
    assert not knows(catalog, "ennis")
    assert catalog.values.lookup(name, "ennis").cells == ("Ennis",)
    assert catalog.values.lookup(name, "Town 5").cells == ("TOWN 5", "Town 5")
    later = time.time() + 10**9
    monkeypatch.setattr(time, "time", lambda: later)
    catalog.refresh()
    assert knows(catalog, "ennis")


def test_hiding_a_column_takes_it_out_of_the_cache(town, monkeypatch):
    monkeypatch.setattr("denota.linking.snapshot.SLOW_TO_REBUILD", 0)
    monkeypatch.setattr("denota.linking.snapshot._LAG_PER_SECOND", 10**7)
    town.open()
    assert all(b"Quill" in file.read_bytes() for file in town.cached_files())
    assert not knows(town.open('hidden = ["town.mayor"]'), "Quill")
    saved = b"".join(file.read_bytes() for file in town.cached_files()).lower()
    assert b"town 59" in saved and b"quill" not in saved and b"mayor" not in saved


def test_the_cache_is_private_and_holds_no_passwords(town):
    town.open()
    for file in town.cached_files():
        assert b"hunter2" not in file.read_bytes() and str(town.path).encode() not in file.read_bytes()
        assert os.name == "nt" or (
            stat.S_IMODE(file.stat().st_mode),
            stat.S_IMODE(file.parent.stat().st_mode),
        ) == (0o600, 0o700)


@pytest.mark.parametrize("kept", [0, 10, 5000])
def test_a_damaged_cache_is_rebuilt(town, kept):
    town.open()
    for file in town.cached_files():
        file.write_bytes(file.read_bytes()[:kept])
    assert knows(town.open(), "town 59")


def test_a_cache_of_another_format_is_rebuilt(town):
    town.open()
    for file in town.cached_files():
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript("DELETE FROM cells; PRAGMA user_version = 999")
    assert knows(town.open(), "town 59")


def test_a_cache_that_cannot_be_written_is_done_without(town):
    town.cache.write_text("a file where the folder should be")
    assert knows(town.open(), "town 59")


def test_files_long_unused_are_removed(town):
    (old := town.cache / "values" / "gone.first.sqlite").parent.mkdir(parents=True)
    old.touch()
    os.utime(old, (0, 0))
    town.open()
    assert not old.exists()


def test_threads_share_a_catalog(town):
    catalog = town.open()
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(lambda n: knows(catalog, f"is town {n} big"), range(60)))
