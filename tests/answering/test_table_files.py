"""Asking table files and frames. The parser is scripted, so that no test depends on a model's skill."""

import json
from types import SimpleNamespace

import pandas
import pytest

from denota.answering.session import Session
from denota.core.example import Example
from denota.data.worlds import Worlds
from denota.languages.sql.language import SqlLanguage
from denota.linking.catalog import Catalog
from denota.worlds.sources import open_database

SQL = SqlLanguage()


def ask(source, question, sql):
    def parses(utterance, catalog, top):
        grammar = SQL.grammar(utterance, catalog)
        yield grammar.from_actions(grammar.to_actions(SQL.read(sql, catalog)))

    parser = SimpleNamespace(language=SQL, config=SimpleNamespace(calibration={}), parses=parses)
    with Session(Catalog(open_database(source)), parser) as session:
        return session.ask(question)


@pytest.fixture
def save(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return write


def test_odd_names_are_quoted(save):
    stock = save("склад.csv", "Item ,Unit Cost (€),2025-03-01\nnail,2,10\nbolt,3,5\n")
    answer = ask(stock, "Total unit cost?", 'SELECT SUM("Unit Cost (€)") FROM "склад"')
    assert (answer.status, answer.rows) == ("answered", [(5,)])


def test_a_frame_is_asked_by_year():
    loans = pandas.DataFrame({"taken": pandas.to_datetime(["2023-05-01", "2024-01-09", "2024-07-30"])})
    answer = ask({"loans": loans}, "Loans in 2024", "SELECT COUNT(*) FROM loans WHERE taken = '2024'")
    assert answer.rows == [(2,)]


def test_numbers_with_stray_text_are_not_sorted_as_text(save):
    bags = save("bags.csv", "weight\n9\n10\nabout 12\n100\n7\n")
    answer = ask(bags, "top weight", "SELECT MAX(weight) FROM bags")
    assert answer.status == "declined" and "'about 12'" in answer.notes[0]


def test_a_total_over_unmarked_sums_is_unsure(save):
    places = save(
        "places.csv", "name,people\nAria,1204337\nCora,5310992\nUnion,2088457\nDun,72451\nBel,884120\n"
    )
    total = ask(places, "total people", "SELECT SUM(people) FROM places")
    assert total.status == "unsure" and "count them twice" in total.notes[0]
    one = ask(places, "people in Union", "SELECT people FROM places WHERE name = 'Union'")
    assert (one.status, one.rows, one.notes) == ("answered", [(2088457,)], [])


@pytest.mark.parametrize("question", ["Create a list of names", "Add all the pay"])
def test_a_request_to_read_is_not_taken_for_an_order_to_write(save, question):
    assert ask(save("staff.csv", "name,pay\nAl,5\n"), question, "SELECT name FROM staff").program


@pytest.mark.parametrize(("rows", "is_tied"), [("Pier\nMill\n", False), ("Pier\nMill\nMill\n", True)])
def test_a_top_row_that_ties_says_so(save, rows, is_tied):
    rides = save("rides.csv", f"dock\nPier\n{rows}")
    answer = ask(rides, "busiest dock", "SELECT dock FROM rides GROUP BY dock ORDER BY COUNT(*) DESC LIMIT 1")
    assert len(answer.rows) == 1 and ("ties with" in " ".join(answer.notes)) == is_tied


def test_describe_quotes_no_hidden_cell(cli, save):
    staff = save("staff.csv", "name,pay\nAl,100\nBo,200\nCy,about 31337\nDi,400\nEd,500\n")
    assert "31337" in cli("describe", staff).out
    shown = cli("describe", staff, "--glossary", save("terms.toml", 'hidden = ["staff.pay"]')).out
    assert "31337" not in shown and "pay" not in shown and "notes are left out" in shown


def test_a_folder_of_tables_is_the_world_that_bears_its_name(save, tmp_path):
    save("staff.csv", "name,pay\nAl,5\n")
    assert Worlds(SQL, tmp_path).of(Example("pay", world=tmp_path.name)).schema.table("staff")


def test_eval_leaves_out_unanswerable_lines(cli, shop, save):
    good = json.dumps({"utterance": "How many orders are there?", "program": "SELECT COUNT(*) FROM orders"})
    bad = json.dumps({"utterance": "Will it rain?", "program": None, "answerable": False})
    finished = cli("eval", save("both.jsonl", f"{good}\n{bad}\n"), "--world", shop, "--json")
    assert finished.status == 0 and "Left out 1 of 2" in finished.err
    finished = cli("eval", save("none.jsonl", bad), "--world", shop)
    assert finished.status == 2 and "none to score" in finished.err
    assert "Name one with --world" in cli("eval", save("alone.jsonl", good)).err
