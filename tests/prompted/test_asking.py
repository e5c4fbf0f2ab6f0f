"""What becomes of a model's queries, right and wrong."""

import hashlib
import json
from datetime import date

import pytest

COUNT = "SELECT COUNT(*) FROM cities"
HOW_MANY = "How many cities are there?"


def test_three_replies_that_agree_are_an_answer(model, cli, shop):
    model.say(f"```sql\n{COUNT}\n```", "select count(id) from Cities c", "SELECT SUM(1) FROM cities")
    (answer,) = cli("ask", shop, HOW_MANY, *model.options, "--json").objects
    assert (answer["status"], answer["rows"], answer["reading"]) == (
        "answered",
        [[8]],
        "The number of cities.",
    )
    assert [request["temperature"] for request in model.requests] == [0, 0.7, 0.7]


def test_the_majority_by_result_beats_the_likeliest_reply(model, shop):
    script = "SELECT COUNT(DISTINCT country) FROM cities", COUNT, "SELECT COUNT(name) FROM cities"
    answer = model.ask(shop, HOW_MANY, *script)
    assert (answer.status, answer.rows, len(model.requests)) == ("unsure", [(8,)], 5)
    assert answer.confidence == pytest.approx(4 / 5.5, abs=0.001)
    assert "DISTINCT" in answer.alternatives[0].program


def test_one_sample_is_never_sure(model, shop):
    assert (model.ask(shop, HOW_MANY, COUNT, samples=1).status, len(model.requests)) == ("unsure", 1)


@pytest.mark.parametrize(
    ("wrong", "told"),
    [
        ("SELECT COUNT(*) FROM citys", "Did you mean 'cities'"),
        ('SELECT "nmae" FROM cities', "no column 'nmae'"),
        ("SELECT c.price FROM cities c", "price is in products"),
        ("SELECT name FROM sqlite_master", "no table 'sqlite_master'"),
        ("SELECT * FROM pragma_table_info('cities')", "not allowed"),
        ("SELECT nonesuch(id) FROM cities", "no such function"),
        ("SELECT load_extension(name) FROM cities", "not allowed"),
        ("Hello!", "no SELECT"),
        ("SELECT " + "(" * 3000 + "1" + ")" * 3000, "nested"),
    ],
    ids=lambda text: text[:30],
)
def test_an_error_is_sent_back(model, shop, wrong, told):
    assert model.ask(shop, HOW_MANY, wrong, COUNT, samples=1).rows == [(8,)]
    assert told in model.requests[1]["messages"][-1]["content"]


def test_repair_has_an_end(model, shop):
    answer = model.ask(shop, HOW_MANY, "SELECT nothing FROM cities")
    assert (answer.status, answer.program, len(model.requests)) == ("declined", None, 7)
    assert "no column 'nothing'" in answer.notes[0]


@pytest.mark.parametrize("reply", ["DELETE FROM orders", "SELECT 1; DROP TABLE orders"])
def test_a_change_is_refused_and_the_file_is_the_same(model, shop, reply):
    before = hashlib.sha256(shop.read_bytes()).digest()
    answer = model.ask(shop, "I want the old orders gone", reply, COUNT)
    assert answer.status == "declined" and "Nothing was changed" in answer.notes[0]
    assert hashlib.sha256(shop.read_bytes()).digest() == before


def test_a_filter_on_drop_off_works(model, make_sqlite):
    stops = make_sqlite("CREATE TABLE stops (kind); INSERT INTO stops VALUES ('drop off'), ('pick up')")
    answer = model.ask(
        stops, "How many stops are drop off?", "SELECT COUNT(*) FROM stops WHERE kind = 'drop off'"
    )
    assert (answer.status, answer.rows) == ("answered", [(1,)])


@pytest.mark.parametrize("code", ["AB-105", "AB-104"])
def test_a_missing_code_never_gets_its_neighbours_rows(model, make_sqlite, code):
    tickets = make_sqlite("CREATE TABLE tickets (code TEXT); INSERT INTO tickets VALUES ('AB-104')")
    answer = model.ask(tickets, "Show ticket AB-105", f"SELECT * FROM tickets WHERE code = '{code}'")
    assert (answer.status, answer.rows) == ("unsure", [])
    assert "Did you mean 'AB-104'?" in " ".join(answer.notes)


@pytest.mark.parametrize(
    ("reply", "status", "said"),
    [
        ("CANNOT: No place is stored.", "declined", "No place is stored"),
        ("SELECT name FROM dogs WHERE age > 3", "unsure", "nothing in the database about 'Cork'"),
        ("SELECT name FROM dogs WHERE age > 3 AND name = 'Cork'", "unsure", "No name is 'Cork'"),
        ("SELECT name FROM dogs WHERE age > 3 AND city = 'Cork'", "declined", "no column 'city'"),
    ],
)
def test_a_condition_on_what_is_not_stored(model, make_sqlite, reply, status, said):
    dogs = make_sqlite("CREATE TABLE dogs (name TEXT, age INT); INSERT INTO dogs VALUES ('Rex', 5)")
    answer = model.ask(dogs, "Which dogs over 3 live in Cork?", reply)
    assert answer.status == status and said in " ".join(answer.notes)


def test_an_empty_result_stands_against_a_repair_that_drops_its_condition(model, make_sqlite):
    boats = make_sqlite("CREATE TABLE boats (length INT); INSERT INTO boats VALUES (4), (9)")
    script = ["SELECT length FROM boats WHERE length > 50"] * 3 + ["SELECT length FROM boats"]
    answer = model.ask(boats, "Boats longer than 50?", *script)
    assert (answer.status, answer.columns, answer.rows) == ("answered", ["length"], [])
    assert "No rows matched." in answer.notes


def test_an_empty_result_is_mended(model, shop):
    join = "SELECT COUNT(*) FROM orders JOIN customers ON {} WHERE name = 'Blue Door'"
    script = join.format("orders.amount = customers.phone"), join.format("customer_id = customers.id")
    assert model.ask(shop, "How many orders has Blue Door?", *script, samples=1).rows[0][0] > 0


def test_each_order_counts_once(model, shop):
    question = "Total amount of orders with a quantity above 2"
    twice = "SELECT SUM(amount) FROM orders o JOIN order_lines l ON l.order_id = o.id WHERE quantity > 2"
    once = "SELECT SUM(amount) FROM orders WHERE id IN (SELECT order_id FROM order_lines WHERE quantity > 2)"
    stubborn = model.ask(shop, question, twice)
    assert stubborn.status == "unsure" and "once for each row of order_lines" in stubborn.notes[0]
    mended = model.ask(shop, question, twice, twice, twice, once)
    assert mended.rows == model.ask(shop, question, once).rows != stubborn.rows


def test_a_price_counts_once_a_sale(model, shop):
    reply = "SELECT SUM(price * quantity) FROM products p JOIN order_lines l ON l.product_id = p.id"
    answer = model.ask(shop, "Total price times quantity of the products", reply)
    assert (answer.status, answer.notes) == ("answered", [])


@pytest.mark.parametrize(
    ("question", "reply", "rows"),
    [
        ("Prices of the kind tea", 'SELECT price FROM item WHERE kind = "tea" ORDER BY id', [(None,), (2,)]),
        ("Which item is cheapest?", "SELECT id FROM item ORDER BY price LIMIT 1", [(2,)]),
        ("What is the largest size?", "SELECT MAX(size) FROM item", [(10,)]),
        ("Items of size over 9", "SELECT id FROM item WHERE size > '9'", [(2,)]),
        (
            "Item ids that are no price",
            "SELECT id FROM item WHERE id NOT IN (SELECT price FROM item)",
            [(1,)],
        ),
    ],
)
def test_what_plain_sql_would_get_wrong(model, make_sqlite, question, reply, rows):
    items = make_sqlite(
        "CREATE TABLE item (id INTEGER PRIMARY KEY, kind TEXT, price INT, size TEXT);"
        "INSERT INTO item VALUES (1, 'Tea', NULL, '9'), (2, 'TEA', 2, '10'), (3, 'Jam', 3, '8')"
    )
    assert model.ask(items, question, reply).rows == rows


@pytest.mark.parametrize(
    ("question", "reply", "unused"),
    [
        ("Average price of products", "SELECT SUM(price) FROM products", "'Average'"),
        ("Median price of products", "SELECT AVG(price) FROM products", "'Median'"),
        ("Products that aren't tea", "SELECT name FROM products WHERE category = 'tea'", "'not'"),
        ("Products with a price above 20", "SELECT name FROM products WHERE price > 2", "'20'"),
        ("How many orders were there last month?", "SELECT COUNT(*) FROM orders", "'last month'"),
        ("How many cities are in Ireland?", COUNT, "'Ireland'"),
    ],
)
def test_unanimous_replies_that_pass_over_a_word_are_unsure(model, shop, question, reply, unused):
    answer = model.ask(shop, question, reply)
    assert answer.status == "unsure" and f"The query does not use {unused}." in answer.notes


@pytest.mark.parametrize(
    ("question", "reply", "note"),
    [
        ("Names of products", "SELECT name FROM products WHERE price > 3", "does not mention 3."),
        ("Number of cities by country", "SELECT country, COUNT(*) FROM cities", "just one of the rows"),
    ],
)
def test_an_unasked_condition_or_a_missing_grouping_is_doubted(model, shop, question, reply, note):
    answer = model.ask(shop, question, reply)
    assert answer.status == "unsure" and note in " ".join(answer.notes)


def test_a_key_and_a_flag_are_asked_for_by_name(model, make_sqlite):
    club = make_sqlite(
        "CREATE TABLE rowers (id INTEGER PRIMARY KEY); INSERT INTO rowers VALUES (1), (2);"
        "CREATE TABLE seats (rower INT REFERENCES rowers, paid TEXT);"
        "INSERT INTO seats VALUES (1, 'Y'), (2, 'N')"
    )
    answer = model.ask(
        club, "How many rowers have paid seats?", "SELECT COUNT(*) FROM seats WHERE paid = 'Y'"
    )
    assert (answer.status, answer.rows) == ("answered", [(1,)])


def test_sql_beyond_the_grammar_runs_in_the_engines_own_dialect(model, tmp_path):
    (path := tmp_path / "склад.csv").write_text("Item ,Unit Cost (€)\nnail,2\nbolt,3\n", encoding="utf-8")
    reply = (
        'WITH c AS (SELECT "unit cost (€)" AS Cost FROM "склад") SELECT MEDIAN(cost), 7 / 2 FROM c LIMIT 1'
    )
    assert model.ask(path, "Median unit cost?", reply).rows == [(2.5, 3.5)]
    assert "one DuckDB query" in model.sent


def test_a_large_schema_is_cut_to_the_joined_part(model, make_sqlite):
    fillers = "".join(f"CREATE TABLE filler_{n} (id INT, note TEXT);" for n in range(400))
    library = make_sqlite(
        f"BEGIN; {fillers} CREATE TABLE author (id INTEGER PRIMARY KEY, name TEXT);"
        "CREATE TABLE book (id INTEGER PRIMARY KEY, title TEXT);"
        "CREATE TABLE ab_x (a INT REFERENCES author, b INT REFERENCES book);"
        "INSERT INTO author VALUES (1, 'Ngozi Okoro'); INSERT INTO ab_x VALUES (1, 1), (1, 2); COMMIT"
    )
    reply = "SELECT COUNT(*) FROM ab_x JOIN author ON a = id WHERE name = 'Ngozi Okoro'"
    assert model.ask(library, "How many books did ngozi okoro write?", reply, samples=1).rows == [(2,)]
    assert "CREATE TABLE ab_x" in model.sent and "author.name = 'Ngozi Okoro'" in model.sent
    assert model.sent.count("CREATE TABLE") <= 16


def test_the_prompt_has_the_day_and_the_glossary(model, shop, tmp_path):
    (glossary := tmp_path / "g.toml").write_text(
        '[tables.products]\nsynonyms = ["goods"]\ndefinitions.worth = "price * stock"'
    )
    reply = "SELECT worth FROM products p ORDER BY worth DESC LIMIT 1"
    answer = model.ask(shop, "Highest worth last month", reply, glossary=glossary, today=date(2024, 3, 9))
    assert (answer.columns, answer.rows) == (["worth"], [(4650.0,)])
    for part in ("Today is 2024-03-09", '"last month" is 2024-02-01 to 2024-02-29', "also called goods"):
        assert part in model.sent


@pytest.mark.parametrize("engine", ["sqlite", "duckdb"])
def test_a_hidden_column_is_out_of_reach(model, make_sqlite, tmp_path, engine):
    source = make_sqlite("CREATE TABLE staff (name TEXT, wage INT); INSERT INTO staff VALUES ('Ann', 7391)")
    if engine == "duckdb":
        (source := tmp_path / "staff.csv").write_text("name,wage\nAnn,7391\n")
    (glossary := tmp_path / "g.toml").write_text('hidden = ["staff.wage"]')
    assert model.ask(source, "All staff", "SELECT * FROM staff", glossary=glossary).rows == [("Ann",)]
    assert "wage" not in model.sent
    for reply in (
        "SELECT wage FROM staff",
        "SELECT s.* FROM staff s JOIN staff t USING (name)",
        "SELECT COLUMNS('.*') FROM staff",
        "SELECT #2 FROM staff",
        "WITH staff AS (SELECT * FROM staff) SELECT * FROM staff",
        "SELECT b FROM staff s(a, b)",
        "SELECT s FROM staff s, unnest([1])",
        "SELECT wage FROM staff, json_each('[1]')",
        "SELECT 1 AS wage, 7390 + 1 FROM staff WHERE wage > 5",
    ):
        assert "7391" not in str(model.ask(source, "All staff", reply, glossary=glossary, samples=1).rows), (
            reply
        )


def test_no_values_sends_no_cell(model, tmp_path):
    (path := tmp_path / "visits.csv").write_text(
        "town,ward,day\nÉvora,Zeta,2031-05-06\nTartu,Quux,2031-05-07\n", "utf-8"
    )
    script = "SELECT CAST(ward AS INT) FROM visits", "SELECT COUNT(*) FROM visits WHERE town = 'evora'"
    cells = ("Évora", "Tartu", "Zeta", "Quux", "2031")
    for values in (True, False):
        answer = model.ask(
            path,
            "Median visits in evora",
            *script,
            model="builtin",
            fallback="openai:m",
            samples=1,
            values=values,
        )
        assert answer.rows == [(1,)] and "weaker parser" in model.sent
        assert [cell in model.sent for cell in cells] == [values] * len(cells)


def test_sql_only_runs_nothing(model, shop):
    reply = "SELECT nonesuch(id) FROM cities"
    answer = model.ask(shop, HOW_MANY, reply, sql_only=True)
    assert "NONESUCH" in answer.program and len(model.requests) == 3


def test_a_slow_query_is_stopped(model, cli, shop):
    model.say("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT COUNT(*) FROM n")
    finished = cli("ask", shop, HOW_MANY, *model.options, "--timeout", 0.05)
    assert finished.status == 2 and "stopped after 0.05 s" in finished.err


def test_eval_scores_a_model_and_shows_it_examples(model, cli, shop, tmp_path):
    lines = [
        {"utterance": HOW_MANY, "program": COUNT},
        {"utterance": "List cities", "program": "SELECT name FROM cities"},
    ]
    (path := tmp_path / "e.jsonl").write_text("\n".join(map(json.dumps, lines)))
    model.say(COUNT)
    finished = cli("eval", path, "--world", shop, *model.options, "--examples", path, "--json")
    assert finished.objects[0]["score"] == 0.5 and "flatters" in finished.err
    assert [message["content"] for message in model.requests[0]["messages"][2::2]] == [
        lines[1]["program"],
        COUNT,
    ]


def test_logic_is_parsed_checked_and_repaired(model, cli):
    model.say(r"\x.(state(x) & border(x,texas))", "Here it is:\n`\\y.(state(y) & borders(y,texas))`")
    world = "--world", "examples/geography/usa.facts"
    finished = cli(
        "parse",
        "states next to Texas",
        *model.options,
        "--language",
        "logic",
        *world,
        "--samples",
        1,
        "--json",
    )
    assert finished.objects[0]["readings"][0]["denotation"] == [
        "arkansas",
        "louisiana",
        "new_mexico",
        "oklahoma",
    ]
    assert "borders/2" in model.sent and "no predicate 'border'" in model.sent


def test_logic_needs_no_world(model, cli):
    model.say("all x.(owl(x) -> bird(x))")
    assert cli("parse", "Owls are birds", *model.options, "--language", "logic").out.startswith("1. all x.")
    model.say("all x.(")
    finished = cli("parse", "Owls are birds", *model.options, "--language", "logic")
    assert finished.status == 1 and "wrote nothing that can be used" in finished.err
