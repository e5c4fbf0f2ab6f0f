import random

import pytest

from denota.linking.retrieval import Retriever, fits
from denota.worlds.schema import Column, ForeignKey, Schema, Table


def table(name, *columns):
    return Table(name, tuple(Column(name, column, primary=column == "id") for column in ("id", *columns)))


def key(source, column, target):
    return ForeignKey(source, (column,), target, ("id",))


def names(schema):
    return {table.name for table in schema.tables}


FILLERS = [table(f"filler_{n}", "name", "status", "tenant") for n in range(400)]


def test_a_small_schema_is_given_whole(workshop):
    catalog = workshop.write("CREATE TABLE pet (name); CREATE TABLE vet (name)").open()
    assert catalog.link("How many pets?")[0] is catalog.schema


def test_a_link_table_is_found_through_its_keys(workshop):
    fillers = "".join(
        f"CREATE TABLE f{n} (id INTEGER PRIMARY KEY, state); INSERT INTO f{n} VALUES (1, 'new');"
        for n in range(400)
    )
    script = f"""{fillers}
        CREATE TABLE author (id INTEGER PRIMARY KEY, name);
        CREATE TABLE book (id INTEGER PRIMARY KEY, title, state);
        CREATE TABLE ab_x (a REFERENCES author, b REFERENCES book)"""
    catalog = workshop.write(
        script, author=[(1, "Mira Voss")], book=[(1, "Tides", "new")], ab_x=[(1, 1)]
    ).open()
    question = "How many new books did Mira Voss write?"
    schema, mentions = catalog.link(question)
    assert names(schema) == {"author", "book", "ab_x"}
    assert {(key.table, key.target) for key in schema.foreign_keys} == {("ab_x", "author"), ("ab_x", "book")}
    # "new" is everywhere, so it chooses no table, but it is still linked in the ones chosen.
    assert [m.table for m in catalog.values.mentions(question)] == ["author"]
    assert [(m.table, m.column) for m in mentions] == [("book", "state"), ("author", "name")]


def test_a_long_path_is_completed():
    chain = ["author", "x1", "x2", "x3", "prize"]
    tables = [table(name, "next") for name in chain]
    keys = [key(name, "next", chain[at + 1]) for at, name in enumerate(chain[:-1])]
    schema = Retriever(Schema((*FILLERS, *tables), tuple(keys))).retrieve("Prizes of each author", [])
    assert schema.foreign_keys == tuple(keys)


def test_a_link_table_is_preferred_to_a_hub():
    tables = (
        *FILLERS,
        table("tenant"),
        table("author", "tenant"),
        table("book", "tenant"),
        table("z", "a", "b"),
    )
    keys = [key(t.name, "tenant", "tenant") for t in tables if t.column("tenant")]
    keys += [key("z", "a", "author"), key("z", "b", "book")]
    assert {"author", "book", "z"} <= names(
        Retriever(Schema(tables, tuple(keys))).retrieve("Books by author", [])
    )


def test_the_named_columns_of_a_wide_table_are_kept():
    wide = table("survey", *(f"q{n}" for n in range(900)), "HH_INCOME_AMT", "zipcode")
    kept = Retriever(Schema((wide,))).retrieve("Average income by zip code", []).tables[0]
    assert len(kept.columns) == 70
    assert kept.column("HH_INCOME_AMT") and kept.column("zipcode")


@pytest.mark.parametrize("details", [{"synonyms": ("refund",)}, {"description": "Refunds to buyers"}])
def test_synonyms_and_comments_lead_to_a_table(details):
    cryptic = Table("t77", (Column("t77", "c1", **details),))
    assert "t77" in names(Retriever(Schema((*FILLERS, cryptic))).retrieve("Total refunds?", []))


@pytest.mark.parametrize("seed", range(30))
def test_any_part_is_a_sound_schema_within_the_limits(seed):
    chance = random.Random(seed)
    words = [f"w{chr(97 + a)}{chr(97 + b)}x" for a in range(15) for b in range(15)]
    tables = [
        table(name, *chance.sample(words, chance.choice([1, 5, 120]))) for name in chance.sample(words, 60)
    ]
    ends = [chance.choices(tables[: chance.choice([3, 60])], k=2) for _ in range(chance.choice([0, 60, 600]))]
    keys = tuple(dict.fromkeys(key(a.name, chance.choice(a.columns).name, b.name) for a, b in ends))
    retriever = Retriever(Schema(tuple(tables), keys))
    for length in (0, 1, 4, 30):
        part = retriever.retrieve(" ".join(chance.sample(words, length)), [])
        assert fits(part) and part.tables and all(t.columns for t in part.tables)
        for k in part.foreign_keys:
            assert part.table(k.table).column(k.columns[0]) and part.table(k.target).column("id")
