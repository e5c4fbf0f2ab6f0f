"""Host, Origin and token. The names here are only headers of requests that never leave this process."""

import pytest

pytest.importorskip("fastapi")

from denota import DenotaError
from denota.server.access import Access

TOKEN = "sixteen-letters-or-more"
QUERY = {"sql": "SELECT 1"}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"host": "127.0.0.1:9000"}, 200),  # The port differs at the far end of a tunnel.
        ({"host": "[::1]:8765"}, 200),
        ({"host": "LOCALHOST"}, 200),
        ({"origin": "http://localhost:8765"}, 200),
        ({"host": "other.example"}, 403),
        ({"host": "other.example:8765", "origin": "http://other.example:8765"}, 403),
        ({"host": "localhost.other.example"}, 403),
        ({"host": "127.0.0.1.other.example"}, 403),
        ({"host": "localhost@other.example"}, 403),
        ({"host": "192.0.2.1"}, 403),
        ({"host": ""}, 403),
        ({"origin": "http://other.example"}, 403),
        ({"origin": "http://localhost:3000"}, 403),
        ({"origin": "null"}, 403),
    ],
)
def test_on_loopback_only_its_own_names_and_page_are_served(client_of, bundled, headers, status):
    client = client_of(bundled)
    responses = client.post("/api/query", json=QUERY, headers=headers), client.get("/", headers=headers)
    for response in responses:
        assert response.status_code == status
        assert "default-src 'none'" in response.headers["content-security-policy"]
        assert "access-control-allow-origin" not in response.headers


@pytest.mark.parametrize("headers", [{}, {"content-type": "text/plain"}])
def test_a_body_that_any_form_could_send_is_not_read(client_of, bundled, headers):
    assert (
        client_of(bundled).post("/api/query", content='{"sql": "SELECT 1"}', headers=headers).status_code
        == 422
    )


def test_a_token_is_made_wherever_another_machine_could_call():
    assert Access.on("127.0.0.1").token is Access.on("::1", ["localhost"]).token is None
    exposed = [*map(Access.on, ["0.0.0.0", "::", "192.0.2.1"]), Access.on("127.0.0.1", ["data.example"])]
    assert len({access.token for access in exposed if len(access.token) >= 32}) == 4
    assert Access.on("127.0.0.1", token=TOKEN).token == TOKEN
    assert TOKEN not in repr(Access(TOKEN))


@pytest.mark.parametrize(
    "settings",
    [{"token": ""}, {"token": "short"}, {"token": f"{TOKEN} é"}, {"names": ["*"]}, {"names": ["a:80"]}],
)
def test_a_weak_token_or_a_pattern_of_names_is_refused(settings):
    with pytest.raises(DenotaError):
        Access.on("0.0.0.0", **settings)


def test_every_call_needs_the_token(client_of, bundled):
    client = client_of(bundled, Access(TOKEN))
    paths = client.get("/openapi.json").json()["paths"]
    calls = [(method, path.replace("{id}", "1")) for path, methods in paths.items() for method in methods]
    wrong = [b"", b"Bearer", f"Bearer {TOKEN}x".encode(), f"Basic {TOKEN}".encode(), b"Bearer \xe9"]
    assert len(calls) == 8
    for method, path in calls:
        statuses = {
            client.request(method, path, json=QUERY, headers={"authorization": w}).status_code for w in wrong
        }
        assert statuses == {401}


def test_with_the_token_host_and_origin_still_count(client_of, bundled):
    client = client_of(bundled, Access.on("0.0.0.0", ["Data.Example"], TOKEN))

    def status(**headers):
        return client.post(
            "/api/query", json=QUERY, headers={"authorization": f"Bearer {TOKEN}", **headers}
        ).status_code

    assert status(host="192.0.2.1:8765") == status(host="data.example", origin="https://data.example") == 200
    assert status(host="other.example") == status(host="data.example", origin="https://other.example") == 403
