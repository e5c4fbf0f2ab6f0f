"""Talking to a server: its limits and failures, and who gets which key."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import suppress
from urllib.request import ProxyHandler, build_opener

import pytest

from denota.parsers.prompted import remote

COUNT = "SELECT COUNT(*) FROM cities"
HOW_MANY = "How many cities are there?"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def test_a_rate_limit_is_waited_out(model, shop):
    busy = {"status": 429, "error": "Slow down"}
    assert model.ask(shop, HOW_MANY, busy, busy, COUNT).status == "answered"


def test_a_lasting_rate_limit_leaves_the_votes_that_came(model, shop):
    answer = model.ask(shop, HOW_MANY, COUNT, {"status": 429, "error": "Slow down"})
    assert (answer.status, answer.rows) == ("unsure", [(8,)])


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ({"status": 429, "error": "Slow down"}, "rate limit"),
        ({"status": 401, "error": "Bad key hush-hush"}, "Put a key for it in DENOTA_API_KEY"),
        ({"status": 404, "error": "No such model"}, "No such model"),
        ({"status": 400, "error": "The prompt is too long"}, "too long"),
        ({"status": 500, "error": "Out of memory"}, "Out of memory"),
        ({"status": 307, "error": "Moved", "headers": {"Location": "/elsewhere"}}, "answered 307"),
        ({"raw": "<html>"}, "does not answer as"),
        ({"raw": "<html>", "headers": {"Content-Type": "text/html"}}, "does not answer as"),
        ({"raw": '{"choices": []}'}, "does not answer as"),
        ({"hang": True}, "no reply in 0.5 s"),
    ],
)
def test_a_failing_server_gets_a_message(model, cli, shop, monkeypatch, step, message):
    monkeypatch.setenv("DENOTA_API_KEY", "hush-hush")
    monkeypatch.setattr(remote, "RETRIES", 0)
    model.say(step)
    finished = cli("ask", shop, HOW_MANY, *model.options, "--model-timeout", 0.5 if "hang" in step else 30)
    assert finished.status == 2 and message in finished.err and "hush-hush" not in finished.err


def test_a_cut_off_reply_is_never_run(model, shop):
    cut = {"text": "SELECT name FROM products WHERE price > 1", "finish": "length"}
    question = "Products with a price above 15"
    assert "cut off" in model.ask(shop, question, cut, samples=1).notes[0]
    assert "> 15" in model.ask(shop, question, cut, cut["text"] + "5").program
    assert [request["max_tokens"] for request in model.requests] == [1024, 8192, 8192, 8192]


def test_fields_that_a_server_refuses_are_left_out(model, shop):
    def fussy(request):
        refused = [name for name in ("max_tokens", "temperature") if name in request]
        return {"status": 400, "error": f"Unsupported parameter: '{refused[0]}'"} if refused else COUNT

    assert model.ask(shop, HOW_MANY, fussy).status == "answered"
    assert len(model.requests) == 5 and "max_completion_tokens" in model.requests[-1]


def test_a_key_goes_only_to_the_server_that_it_is_for(model, shop, monkeypatch):
    def sent():
        model.ask(shop, HOW_MANY, COUNT, samples=1)
        return model.headers[0]["Authorization"], model.headers[0]["OpenAI-Organization"]

    monkeypatch.setenv("OPENAI_API_KEY", "for-openai")
    monkeypatch.setenv("OPENAI_ORG_ID", "our-firm")
    assert sent() == ("Bearer none", None)
    monkeypatch.setenv("OPENAI_BASE_URL", model.url)
    assert sent() == ("Bearer for-openai", "our-firm")
    monkeypatch.setenv("DENOTA_API_KEY", "for-this")
    assert sent()[0] == "Bearer for-this"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ((), "Name the model's server"),
        (("--base-url", "localhost:11434"), "Name the model's server"),
        (("--base-url", "http://me:secret@localhost/v1"), "no password"),
        (("--samples", 0), "from 1 to 32"),
        (("--model-timeout", "nan"), "time limit"),
        (("--model", "openai:"), "lacks the model's name"),
        (("--model", "builtin", "--samples", 3), "--samples needs a model"),
    ],
)
def test_bad_options_are_refused_before_anything_is_sent(model, cli, shop, options, message):
    finished = cli("ask", shop, HOW_MANY, "--model", "openai:m", *options)
    assert finished.status == 2 and message in finished.err and "secret" not in finished.err


@pytest.fixture
def llama_server():
    weights, port = os.environ.get("DENOTA_TEST_GGUF"), free_port()
    if not (weights and shutil.which("llama-server")):
        pytest.skip("put llama-server on the PATH, and set DENOTA_TEST_GGUF to SmolLM2-135M-Instruct's file")
    command = ["llama-server", "-m", weights, "--host", "127.0.0.1", "--port", str(port)]
    command += ["--threads", "1", "--parallel", "1", "--ctx-size", "1024", "--api-key", "hush-hush"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            for _ in range(600):
                with (
                    suppress(OSError),
                    build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/health"),
                ):
                    break
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.terminate()


def test_llama_cpps_own_server(llama_server, cli, shop, monkeypatch, tmp_path):
    monkeypatch.setattr(remote, "REPLY_TOKENS", (60,))
    monkeypatch.setenv("DENOTA_HOME", str(tmp_path))
    (examples := tmp_path / "e.jsonl").write_text(
        "\n".join(
            f'{{"utterance": "How many {table} are there?", "program": "SELECT COUNT(*) FROM {table}"}}'
            for table in ("orders", "products", "customers")
        )
    )
    options = "--model", "openai:local", "--base-url", llama_server, "--examples", examples, "--samples", 2
    monkeypatch.setenv("DENOTA_API_KEY", "wrong")
    assert "Put a key for it in DENOTA_API_KEY" in cli("ask", shop, HOW_MANY, *options).err
    monkeypatch.setenv("DENOTA_API_KEY", "hush-hush")
    assert cli("ask", shop, HOW_MANY, *options, "--json").objects[0]["rows"] == [[8]]
    monkeypatch.setattr(remote, "REPLY_TOKENS", (3,))
    assert "cut off" in cli("ask", shop, HOW_MANY, *options, "--json").objects[0]["notes"][0]
