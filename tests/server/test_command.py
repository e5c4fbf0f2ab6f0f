"""`denota serve` on a real port of loopback."""

import importlib.util
import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

pytest.importorskip("fastapi")

from denota.server.listening import listen


def post(url, path, fields, **headers):
    with closing(HTTPConnection(urlsplit(url).netloc, timeout=60)) as connection:
        connection.request("POST", path, json.dumps(fields), {"content-type": "application/json", **headers})
        response = connection.getresponse()
        return response.status, json.load(response)


def test_it_serves_on_loopback_until_interrupted(shop):
    options = ["--port", "0", "--json", "--max-rows", "2", "--allow-host", "data.example"]
    environment = {name: value for name, value in os.environ.items() if name != "DENOTA_TOKEN"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, "-m", "denota", "serve", shop, *options], env=environment, **pipes
    ) as run:
        try:
            started = json.loads(run.stdout.readline())
            url, query = started["url"], {"sql": "SELECT id FROM orders"}
            assert url.startswith("http://127.0.0.1:")
            assert post(url, "/api/query", query)[0] == 401
            assert post(url, "/api/query", query, authorization=f"Bearer {started['token']}")[1]["rows"] == [
                [1],
                [2],
            ]
            run.send_signal(signal.SIGINT)
            out, err = run.communicate(timeout=30)
        finally:
            run.kill()
    assert (run.returncode, out, "Traceback" in err) == (0, "", False)


def test_32_clients_at_once_each_get_their_own_answer(serve, bundled):
    url = serve(bundled)

    def ask(number):
        question = f"How many orders have an amount above {10 * number}?"
        sql = f"SELECT COUNT(*), {number} FROM orders"
        return post(url, "/api/ask", {"question": question})[1], post(url, "/api/query", {"sql": sql})[1]

    with ThreadPoolExecutor(32) as pool:
        replies = list(pool.map(ask, range(1, 33)))
    for number, (answer, result) in enumerate(replies, 1):
        assert answer["rows"] == [
            list(bundled.query(f"SELECT COUNT(*) FROM orders WHERE amount > {10 * number}").rows[0])
        ]
        assert result["rows"] == [[120, number]]


def test_a_port_in_use_is_named(cli, shop):
    with listen("localhost", 0) as taken:
        finished = cli("serve", shop, "--port", port := taken.getsockname()[1])
    assert finished.status == 2 and f"Port {port} is in use" in finished.err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--host", "my machine"], "--host takes an address"),
        (["--port", 70_000], "65535"),
        (["--mcp", "--port", 9], "opens no port"),
        (["--port", 0, "--max-rows", 0], "row limit"),
        (["--port", 0, "--allow-host", "*"], "bare name"),
    ],
)
def test_bad_options_are_refused(cli, shop, options, message):
    finished = cli("serve", shop, *options)
    assert (finished.status, finished.out) == (2, "") and message in finished.err


@pytest.mark.parametrize("options", [["--port", 0], ["--mcp"]])
def test_a_missing_source_or_extra_is_named(cli, tmp_path, monkeypatch, options):
    finished = cli("serve", tmp_path / "gone.sqlite", *options)
    assert finished.status == 2 and "gone.sqlite" in finished.err
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    assert 'pip install ".[serve]"' in cli("serve", tmp_path / "gone.sqlite", *options).err
