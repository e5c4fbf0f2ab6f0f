"""The value index, key inference and the glossary give the same on every engine."""

import pytest
from sqlglot import exp

from denota.linking.catalog import Catalog
from denota.linking.values import Match
from denota.worlds.glossary import expand_definition
from denota.worlds.sources import open_database

GLOSSARY = """
[tables.Trip.definitions]
pace = "km / hours"
long = "km > 58"
label = "town || '!'"
"""


@pytest.fixture(scope="module")
def source(workshop, engine):
    towns = [*(f"town {n}" for n in range(57)), "São Paulo", "SAO PAULO", "Bristol"]
    trips = (f"({n}, '{town}', {n % 2 * 40 + 1}, {n}, 2, '2021-03-04')" for n, town in enumerate(towns))
    return workshop.make(
        engine,
        'CREATE TABLE "Van" (id INTEGER PRIMARY KEY, "Paint Colour" VARCHAR(20), price DECIMAL(8, 2))',
        f"""INSERT INTO "Van" VALUES {", ".join(f"({n}, 'Deep Red', 9.50)" for n in range(60))}""",
        'CREATE TABLE "Trip" (id INT, town VARCHAR(30), van_id INTEGER, km INT, hours INT, day DATE)',
        f'INSERT INTO "Trip" VALUES {", ".join(trips)}',
    )


@pytest.fixture(params=[10_000, 20], ids=["read at once", "streamed"])
def catalog(request, source, tmp_path, monkeypatch):
    monkeypatch.setenv("DENOTA_HOME", str(tmp_path))
    monkeypatch.setattr("denota.linking.indexing.FIRST_ROWS", request.param)
    monkeypatch.setattr("denota.linking.snapshot.QUICK_TO_REBUILD", 0)
    (glossary := tmp_path / "terms.toml").write_text(GLOSSARY)
    with open_database(source) as database:
        yield Catalog(database, glossary)


def test_values_and_keys_are_found(catalog):
    mentions = catalog.values.mentions("red vans at 9.5 to sao paulo in 2021")
    expected = [("Paint Colour", "part"), ("price", "number"), ("town", "whole"), ("day", "part")]
    assert [(mention.column, mention.kind) for mention in mentions] == expected
    town = catalog.schema.table("Trip").column("town")
    assert catalog.values.lookup(town, "sao paulo") == Match(("SAO PAULO", "São Paulo"), exact=False)
    assert [(key.columns, key.target) for key in catalog.schema.foreign_keys] == [(("van_id",), "Van")]


def test_terms_run_and_their_values_are_found(catalog):
    pace, long, label = map(catalog.schema.table("Trip").column, ("pace", "long", "label"))
    query = exp.select(expand_definition(pace, "t")).from_("Trip AS t").where(expand_definition(long, "t"))
    assert catalog.database.run(query).rows == [(29.5,)]
    assert catalog.values.lookup(label, "sao paulo").cells == ("SAO PAULO!", "São Paulo!")


def test_the_cache_holds_nothing_of_the_address(catalog, source, tmp_path):
    assert catalog.values.mentions("Bristol")
    saved = b"".join(file.read_bytes() for file in (tmp_path / "cache" / "values").iterdir())
    password_or_path = source.rpartition("@")[0].rpartition(":")[2] or source
    assert b"Bristol" in saved and password_or_path.encode() not in saved
