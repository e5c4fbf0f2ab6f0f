"""An OpenAI-compatible server on loopback that says what it is told to."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import denota


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        step = server.script[min(len(server.requests), len(server.script) - 1)]
        server.requests.append(request)
        server.headers.append(self.headers)
        step = step(request) if callable(step) else step
        step = {"text": step} if isinstance(step, str) else step
        if step.get("hang"):
            server.released.wait(5)
            return
        message = {"role": "assistant", "content": step.get("text")}
        reply = {"choices": [{"index": 0, "message": message, "finish_reason": step.get("finish", "stop")}]}
        body = step.get("raw") or json.dumps(
            {"error": {"message": step["error"]}} if "error" in step else reply
        )
        self.send_response(step.get("status", 200))
        for name, value in {
            "Content-Type": "application/json",
            "retry-after-ms": "1",
            **step.get("headers", {}),
        }.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


class Scripted(ThreadingHTTPServer):
    """Gives each step of its script in turn, and then repeats the last."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.options = ("--model", "openai:scripted", "--base-url", self.url)
        self.released = threading.Event()
        self.say("")

    def say(self, *script):
        self.script, self.requests, self.headers = script, [], []

    def ask(self, source, question, *script, sql_only=False, **options):
        self.say(*script)
        with denota.connect(
            source, **{"model": "openai:scripted", "base_url": self.url, **options}
        ) as session:
            return session.ask(question, sql_only)

    @property
    def sent(self):
        return "\n".join(message["content"] for request in self.requests for message in request["messages"])


@pytest.fixture
def model(monkeypatch, tmp_path):
    pytest.importorskip("openai")
    monkeypatch.setenv("DENOTA_HOME", str(tmp_path / "home"))
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "DENOTA_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    with Scripted() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.released.set()
        server.shutdown()
