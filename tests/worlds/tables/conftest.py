import pytest

from denota.worlds.sources import open_database


class Read:
    """One table of a source, fetched whole."""

    def __init__(self, database, name=None):
        self.database = database
        self.table = database.schema.table(name) if name else database.schema.tables[0]
        self.names = [column.name for column in self.table.columns]
        self.rows = database.run(f'SELECT * FROM "{self.table.name}"').rows
        self.notes = "\n".join(database.notes)

    def column(self, name):
        return [row[self.names.index(name)] for row in self.rows]


@pytest.fixture(scope="session")
def fetch():
    return lambda source, table=None, **options: Read(open_database(source, **options), table)


@pytest.fixture
def read(tmp_path, fetch):
    """Saves text or bytes as a file and reads its first table."""

    def run(content, name="t.csv", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return fetch(path, **options)

    return run
