import duckdb
import pytest

from denota.core.errors import LimitError, ProgramError, SourceError
from denota.worlds.database import Limits
from denota.worlds.duck import DuckFile
from denota.worlds.schema import ColumnKind, ForeignKey
from denota.worlds.sources import open_database


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("duck")
    (folder / "pet.csv").write_text("id\n1\n")
    with duckdb.connect(folder / "my pets.duckdb") as connection:
        connection.execute("""
            CREATE TABLE pet(id INT PRIMARY KEY, born TIMESTAMPTZ);
            INSERT INTO pet VALUES (1, '2024-01-31 23:00:00-02');
            CREATE TABLE visit(pet_id INT REFERENCES PET(ID));
            CREATE VIEW young AS FROM pet;
            COMMENT ON COLUMN pet.born IS 'as told by the owner';
            CREATE SCHEMA old; CREATE TABLE old.pet(x INT); CREATE TABLE old.vet(x INT);
        """)
    return folder


@pytest.fixture(scope="module")
def pets(folder):
    with DuckFile(folder / "my pets.duckdb") as database:
        yield database


def test_schema(pets):
    assert [(t.name, t.is_view) for t in pets.schema.tables] == [
        ("pet", False),
        ("visit", False),
        ("young", True),
        ("vet", False),
    ]
    key, born = pets.schema.table("pet").columns
    assert (key.primary, born.kind, born.description) == (True, ColumnKind.DATE, "as told by the owner")
    assert pets.schema.foreign_keys == (ForeignKey("visit", ("pet_id",), "pet", ("id",)),)
    assert "old.pet" in pets.notes[0]
    assert (pets.row_estimate("young"), pets.row_estimate("vet")) == (1, 0)


def test_times_do_not_depend_on_the_machines_zone(pets):
    assert pets.run("SELECT born FROM young").rows == [("2024-02-01 01:00:00+00:00",)]


@pytest.mark.parametrize("source", ["my pets.duckdb", "pet.csv"])
def test_the_engine_refuses_even_what_the_guard_would_not_pass(folder, source):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with open_database(folder / source) as database:
        for sql in (
            "DELETE FROM pet",
            "DROP TABLE pet CASCADE",
            "CREATE TABLE memory.main.other(a INT)",
            f"SELECT * FROM '{folder}/pet.csv'",
            f"COPY pet TO '{folder}/out.csv'",
            f"ATTACH '{folder}/new.duckdb'",
            f"LOAD '{folder}/own.duckdb_extension'",
            "SET enable_external_access = true",
            "SET lock_configuration = false",
        ):
            with pytest.raises(ProgramError):
                database._execute(sql, Limits())
        assert database.run("SELECT id FROM pet").rows == [(1,)]
        for setting in ("autoinstall_known_extensions", "autoload_known_extensions"):
            assert database.run(f"SELECT current_setting('{setting}')").rows == [(False,)]
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_limits_of_time_and_rows(pets):
    with pytest.raises(LimitError, match="--timeout"):
        pets.run("SELECT SUM(hash(range)) FROM range(1000000000000)", Limits(seconds=0.05))
    result = pets.run("SELECT * FROM range(1000000000000)", Limits(rows=2))
    assert (result.rows, result.truncated) == ([(0,), (1,)], True)
    assert [len(batch) for batch in pets.stream("SELECT * FROM range(5000)", 10, batch=3000)] == [3000, 2000]


def test_sealing_leaves_the_users_own_connection_alone(folder, pets):
    with duckdb.connect(folder / "my pets.duckdb", read_only=True) as own:
        assert own.execute(f"SELECT * FROM '{folder}/pet.csv'").fetchall() == [(1,)]


def test_a_damaged_file_and_a_closed_one(tmp_path, folder):
    (tmp_path / "bad.duckdb").write_bytes(b"12345678DUCK" + bytes(5000))
    with pytest.raises(SourceError, match="Cannot read"):
        open_database(tmp_path / "bad.duckdb")
    database = open_database(folder / "pet.csv")
    database.close()
    with pytest.raises(SourceError, match="closed"):
        database.run("SELECT 1")
