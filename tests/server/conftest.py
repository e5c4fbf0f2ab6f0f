import math
import shutil
import threading
from contextlib import ExitStack

import pytest

import denota
from denota.answering.session import Session
from denota.core.example import Parse
from denota.languages.sql.language import SqlLanguage
from denota.languages.sql.text import read_sql
from denota.linking.catalog import Catalog
from denota.worlds.database import Limits
from denota.worlds.sources import open_database


class ScriptedParser:
    """Gives the same queries for any question, each a little less likely than the last."""

    language = SqlLanguage()

    def __init__(self, queries):
        self.queries = queries

    def parses(self, utterance, world, top):
        return [Parse(read_sql(sql), math.log(0.5 - 0.1 * at)) for at, sql in enumerate(self.queries)]


@pytest.fixture(scope="session")
def bundled(shop):
    """The shop with the bundled model. Tests that teach use `scripted`."""
    with denota.connect(shop, max_rows=1_000) as session:
        yield session


@pytest.fixture
def scripted(shop, tmp_path):
    """Opens a session with a scripted parser, by default on a copy of the shop that nothing was taught."""
    with ExitStack() as stack:

        def open_session(*queries, source=None, rows=1_000, seconds=30):
            source = source or shutil.copy(shop, tmp_path)
            catalog = Catalog(stack.enter_context(open_database(source)))
            return Session(catalog, ScriptedParser(queries), Limits(seconds, rows))

        yield open_session


@pytest.fixture
def client_of():
    """A client that calls a session's app inside this process."""
    pytest.importorskip("fastapi")
    from fastapi.testclient import TestClient

    from denota.server.app import create_app

    with ExitStack() as stack:
        yield lambda session, access=None, **options: stack.enter_context(
            TestClient(create_app(session, access), base_url="http://localhost:8765", **options)
        )


@pytest.fixture
def serve():
    """Serves a session on a free port of loopback, and returns the address."""
    pytest.importorskip("fastapi")
    from denota.server.app import create_app
    from denota.server.listening import listen, server_for, url_of

    with ExitStack() as stack:

        def start(session, access=None):
            listener = stack.enter_context(listen("127.0.0.1", 0))
            server = server_for(create_app(session, access))
            thread = threading.Thread(target=server.run, args=([listener],))
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            return url_of(listener)

        yield start
