import json
import os
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

from denota.cli.app import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_home(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DENOTA_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="session")
def data_folder():
    """The public benchmarks. Tests that need them are skipped where they are absent."""
    folder = os.environ.get("DENOTA_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("set DENOTA_DATA to the folder of benchmarks")
    return Path(folder)


@dataclass
class Finished:
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def cli(capsys):
    """Runs `denota` with the given arguments, in this process."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return Finished(stopped.value.code, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def shop():
    return Path(__file__).parent / "examples" / "shop.sqlite"


@pytest.fixture
def make_sqlite(tmp_path):
    """Writes a SQLite file from a script."""

    def make(script, name="made.sqlite"):
        with closing(sqlite3.connect(tmp_path / name)) as database:
            database.executescript(script)
        return tmp_path / name

    return make
