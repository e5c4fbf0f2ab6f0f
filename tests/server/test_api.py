"""The HTTP API, called inside this process."""

import csv
import hashlib
import io
import json
import re
import sqlite3
from contextlib import closing
from xml.etree import ElementTree

import pytest

pytest.importorskip("fastapi")

import denota
from denota.server import messages, playground, service
from denota.server.app import MAX_BODY_BYTES, PAGE

COUNTING = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n{}) SELECT {} FROM n"
JSON = {"content-type": "application/json"}


@pytest.fixture
def client(client_of, bundled):
    return client_of(bundled)


def strict_json(response):
    return json.loads(response.text, parse_constant=pytest.fail)


def test_an_answer_is_the_python_apis_and_has_the_documented_fields(client, bundled):
    question = "What is the average price of the products?"
    reply = client.post("/api/ask", json={"question": question}).json()
    own = json.loads(json.dumps(bundled.ask(question).to_json()))
    assert {name: reply[name] for name in own} == own | {"seconds": reply["seconds"]}
    assert reply["explanation"] is None
    assert messages.ExplainedAnswer(**reply).model_dump(mode="json") == reply


def test_each_level_of_explanation_adds_to_the_last(client):
    def explained(level):
        asked = {"question": "Which products have a price above 20?", "explain": level}
        explanation = client.post("/api/ask", json=asked).json()["explanation"]
        return [bool(explanation[part]) for part in ("reading", "words", "steps")]

    assert [sum(explained(level)) for level in ("low", "medium", "high")] == [1, 2, 3]


def test_a_follow_up_refines_the_context_that_the_client_sends_back(client_of, scripted):
    client = client_of(scripted("SELECT name, price FROM products ORDER BY price DESC"))
    first = client.post("/api/ask", json={"question": "products by price"}).json()
    second = client.post("/api/ask", json={"question": "top 3", "after": first["context"]}).json()
    assert (second["rows"], second["follows"]) == (first["rows"][:3], ["products by price"])
    assert client.post("/api/ask", json={"question": "top 3"}).json()["follows"] == []


def test_teaching_takes_effect_and_can_be_undone(client_of, scripted):
    client = client_of(scripted("SELECT COUNT(*) FROM orders"))

    def rows():
        return client.post("/api/ask", json={"question": "How big is the range?"}).json()["rows"]

    lesson = {"question": "How big is the range?", "sql": "SELECT COUNT(*) FROM products"}
    assert client.post("/api/taught", json=lesson | {"sql": "SELECT colour FROM products"}).status_code == 400
    example = client.post("/api/taught", json=lesson).json()
    assert (rows(), client.get("/api/taught").json()) == ([[10]], [example])
    assert [client.delete(f"/api/taught/{example['id']}").status_code for _ in range(2)] == [200, 400]
    assert rows() == [[120]]


def test_the_schema_is_what_describe_prints(client, cli, shop):
    schema = client.get("/api/schema").json()
    assert [schema] == cli("describe", shop, "--json").objects
    assert messages.SchemaReply(**schema).model_dump(mode="json") == schema
    assert [table["rows"] for table in client.get("/api/schema?table=ORDERS").json()["tables"]] == [120]
    assert "Did you mean 'orders'" in client.get("/api/schema?table=ordrs").json()["detail"]


def test_a_hidden_column_is_not_in_the_schema(client_of, shop, tmp_path):
    (tmp_path / "glossary.toml").write_text('hidden = ["customers.phone"]')
    with denota.connect(shop, glossary=tmp_path / "glossary.toml") as session:
        text = client_of(session).get("/api/schema").text
    assert "city_id" in text and "phone" not in text


def test_a_changed_table_file_shows_at_the_next_query(client_of, scripted, tmp_path):
    (path := tmp_path / "pets.csv").write_text("name,age\nBo,9\n")
    client = client_of(scripted(source=path))
    path.write_text("name,age\nBo,9\nAl,2\n")
    reply = client.post("/api/query", json={"sql": "SELECT COUNT(*) FROM pets"}).json()
    assert (reply["rows"], reply["reading"]) == ([[2]], "The number of pets.")


def test_every_cell_survives_a_javascript_parser(client_of, scripted, tmp_path):
    (path := tmp_path / "one.csv").write_text("name,age\nBo,9\n")
    cells = {
        r"'\x00\xFF'::BLOB": "0x00ff",
        "'NaN'::DOUBLE": "NaN",
        "'-inf'::DOUBLE": "-Infinity",
        "DATE '2024-03-31'": "2024-03-31",
        "9007199254740991": 2**53 - 1,
        "-9007199254740993": "-9007199254740993",
        "12345678901234567.89::DECIMAL(38, 2)": "12345678901234567.89",
        "[{'at': DATE '2024-03-31', 'x': 'NaN'::DOUBLE}]": [{"at": "2024-03-31", "x": "NaN"}],
        "MAP {DATE '2024-03-31': TRUE}": {"2024-03-31": True},
        "'Łódź 🚲 </script>'": "Łódź 🚲 </script>",
        "NULL": None,
    }
    response = client_of(scripted(source=path)).post("/api/query", json={"sql": f"SELECT {', '.join(cells)}"})
    assert strict_json(response)["rows"] == [list(cells.values())]


def test_the_rows_of_an_explanations_steps_survive_too(client_of, scripted, make_sqlite):
    source = make_sqlite("CREATE TABLE pets (photo, age); INSERT INTO pets VALUES (x'ff', 9e999)")
    client = client_of(scripted("SELECT photo, age FROM pets WHERE age > 1", source=source))
    reply = strict_json(client.post("/api/ask", json={"question": "pets over 1", "explain": "high"}))
    assert reply["rows"] == reply["explanation"]["steps"][-1]["rows"] == [["0xff", "Infinity"]]


def test_a_download_has_every_row_and_no_formula(client_of, scripted):
    client = client_of(scripted(rows=5))
    sql = """SELECT '=1+1' AS "@name", -5, 'a;+b', 'é "x",' || char(10), NULL, x'00' FROM orders"""
    reply = client.post("/api/query", json={"sql": sql}).json()
    assert (len(reply["rows"]), reply["truncated"]) == (5, True)
    content = client.post("/api/csv", json={"sql": sql}).content
    head, *rows = csv.reader(io.StringIO(content.decode(), newline=""))
    assert head[0] == "\ufeff'@name"
    assert rows == [["'=1+1", "-5", "a;'+b", 'é "x",\n', "", "0x00"]] * 120


@pytest.mark.parametrize(
    ("path", "sql", "message"),
    [
        ("query", "SELECT colour FROM orders", "no such column: colour"),
        ("query", "SELEC 1", "SELEC"),
        ("query", "", "empty"),
        ("query", "SELECT 'a\0b'", "quer"),
        ("query", "DELETE FROM orders", "DELETE"),
        ("csv", "SELECT 1; DROP TABLE orders", "one statement"),
        ("csv", COUNTING.format("", "i"), "at most 100,000 rows"),
        ("query", f"SELECT zeroblob({service.MOST_CELL_BYTES // 100}) FROM orders", "limit is 20 MB"),
    ],
)
def test_a_bad_query_is_refused_with_its_cause(client, shop, path, sql, message):
    before = hashlib.sha256(shop.read_bytes()).digest()
    response = client.post(f"/api/{path}", json={"sql": sql})
    assert response.status_code == 400 and message in response.json()["detail"]
    assert hashlib.sha256(shop.read_bytes()).digest() == before


def test_a_slow_query_is_stopped(client_of, scripted):
    response = client_of(scripted(seconds=0.05)).post(
        "/api/query", json={"sql": COUNTING.format("", "MAX(i)")}
    )
    assert "stopped after 0.05 s" in response.json()["detail"]


@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        ("", 422, "JSON object"),
        ("{", 422, "JSON object"),
        ("[]", 422, "JSON object"),
        ("{}", 422, "question: Field required"),
        ('{"question": NaN}', 422, "question:"),
        ('{"question": "a\\ud800"}', 422, "question:"),
        ('{"question": "a", "explian": "low"}', 422, "explian:"),
        ('{"question": "a", "explain": "all"}', 422, "'low', 'medium' or 'high'"),
        ('{"question": "a", "after": {"questions": [], "program": ""}}', 422, "after.questions:"),
        ('{"question": " ?! "}', 400, "empty"),
        pytest.param(json.dumps({"question": "a" * 2_001}), 422, "at most 2000", id="long"),
        pytest.param(" " * (MAX_BODY_BYTES + 1), 413, "Too Large", id="huge"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(client, body, status, message):
    response = client.post("/api/ask", content=body, headers=JSON)
    assert (response.status_code, message in response.text) == (status, True)


@pytest.mark.parametrize("program", ["", "SELEC", "DELETE FROM orders", "SELECT a FROM gone"])
def test_a_bad_context_gives_no_answer(client, program):
    after = {"questions": ["orders"], "program": program}
    response = client.post("/api/ask", json={"question": "top 3", "after": after})
    assert response.status_code == 400 or response.json()["status"] == "declined"


def test_a_source_that_is_gone_is_not_the_callers_fault(client_of, scripted, make_sqlite):
    client = client_of(scripted(source=(path := make_sqlite("CREATE TABLE pets (name)"))))
    path.unlink()
    assert client.get("/api/schema").status_code == 503
    with closing(sqlite3.connect(path)) as database:
        database.execute("CREATE TABLE owls (name)")
    assert [table["name"] for table in client.get("/api/schema").json()["tables"]] == ["owls"]


def test_a_fault_of_ours_shows_nothing_of_itself(client_of, scripted, monkeypatch):
    monkeypatch.setattr(session := scripted(), "query", lambda sql: {}["a secret"])
    response = client_of(session, raise_server_exceptions=False).post("/api/query", json={"sql": "SELECT 1"})
    assert response.status_code == 500 and "secret" not in response.json()["detail"]


def test_the_playground_draws_each_reading_with_its_words_as_text(client):
    asked = {"grammar": "S -> S S | '<b>'", "sentence": "<b> <b> <b> <b>", "top": 2}
    reply = messages.ParseReply(**client.post("/api/parse", json=asked).json())
    assert (len(reply.readings), reply.more, reply.derivations) == (2, True, 5)
    assert [node.text for node in ElementTree.fromstring(reply.readings[0].svg)].count("<b>") == 4


def test_the_playground_says_what_is_wrong(client):
    response = client.post("/api/parse", json={"grammar": "S -> 'a'\nS => [", "sentence": "a"})
    assert response.status_code == 400 and re.match(r"(?s)line 2: .*\^$", response.json()["detail"])
    assert "no word 'b'" in playground.draw("S -> 'a'", "b", None, False, False, 1)["reason"]
    with pytest.raises(denota.DenotaError, match="not a lexicon"):
        playground.draw("S -> 'a'", "a", None, False, True, 1)


def test_a_slow_parse_is_stopped_and_leaves_no_process(client, monkeypatch):
    this = pytest.importorskip("psutil").Process()
    monkeypatch.setattr(playground, "SECONDS", 0.5)
    before = this.children()
    response = client.post("/api/parse", json={"grammar": "S -> S S | 'a'", "sentence": "a " * 220})
    assert "stopped after 0.5 s" in response.json()["detail"]
    assert set(this.children()) <= set(before)


def test_each_call_is_described_and_its_example_works(client_of, scripted):
    client = client_of(scripted("SELECT COUNT(*) FROM orders"))
    spec = client.get("/openapi.json").json()
    posts = {path: methods["post"] for path, methods in spec["paths"].items() if "post" in methods}
    assert len(posts) == 5
    for path, operation in posts.items():
        name = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
        fields = spec["components"]["schemas"][name]["properties"].items()
        example = {key: field["examples"][0] for key, field in fields if "examples" in field}
        assert operation["description"] and client.post(path, json=example).status_code == 200


def test_the_page_names_no_other_site_and_parses_no_text_as_html():
    text = "".join(path.read_text("utf-8") for path in PAGE.iterdir())
    assert set(re.findall(r"https?://[^\"'\s]*", text)) == {"http://www.w3.org/2000/svg"}
    assert not re.search("innerHTML|outerHTML|insertAdjacentHTML|document.write", text)
