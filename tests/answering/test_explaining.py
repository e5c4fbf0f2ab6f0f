import io
import json
import math
import pickle
import sys
from itertools import permutations

import numpy as np
import pytest

import denota
from denota.answering.explaining.shapley import shapley_values

QUESTIONS = [
    "How many cities have at least 25,000 people?",
    "What is the average price of the products in the tea category?",
    "Which products have a price above 20?",
    "What is the total amount of orders from customers in Cork?",
    "List the names of customers sorted by phone",
    "What is the highest population of cities in Belgium?",
    "How many orders have the status cancelled?",
    "Show the stock of each product with a price below 10",
    "For each country, how many cities are there?",
    "Which city has the lowest population?",
]
GROUPED = (
    "SELECT c.name, SUM(amount) AS spent FROM orders o JOIN customers c ON c.id = o.customer_id "
    "WHERE status = 'delivered' GROUP BY c.name HAVING spent > 3000 ORDER BY 2 DESC LIMIT 2"
)


@pytest.fixture(scope="module")
def session(shop):
    with denota.connect(shop) as opened:
        yield opened


def test_each_level_adds_to_the_one_before(session):
    answer = session.ask(QUESTIONS[2])
    low, medium, high = map(answer.explain, ("low", "medium", "high"))
    assert answer.explain() == medium
    assert all(
        (one.reading, one.confidence) == (answer.reading, answer.confidence) for one in (low, medium, high)
    )
    assert not low.words and not medium.steps and medium.words == high.words
    assert sum(word.weight for word in medium.words) == pytest.approx(1, abs=0.01)
    assert all(answer.question[word.start : word.end] == word.text for word in medium.words)
    links = {word.text: word.link for word in medium.words}
    assert (links["price"], links["20"]) == ("the column products.price", "the number 20 for products.price")
    assert [step.row_count for step in high.steps] == [10, 2, 2]
    assert all(0 < step.confidence <= 1 for step in high.steps) and "20" in high.steps[1].words


def test_removing_the_top_words_changes_the_parse_more_than_removing_others(session):
    """The words are cut from the text and it is parsed anew, which the weights themselves never do."""

    def chance(question, program):
        try:
            readings = session.readings(question, sql_only=True)
        except denota.DenotaError:
            return 0
        return sum(math.exp(reading.parse.score) for reading in readings if reading.text == program)

    top, others, last = [], [], []
    for question in QUESTIONS:
        answer = session.ask(question)
        words = sorted(answer.explain().words, key=lambda word: -word.weight)
        left = [chance(question[: word.start] + question[word.end :], answer.program) for word in words]
        top.append(left[0])
        others.append(np.mean(left[1:]))
        last.append(left[-1])
    assert np.mean(top) + 0.2 < np.mean(others) < np.mean(last)


def test_sampled_values_are_exact_when_players_interact_in_pairs():
    pairs = np.random.default_rng(0).normal(size=(5, 5))

    def worth(team):
        return np.array([sum(pairs[one, other] for one in team for other in team)])

    exact = np.zeros(5)
    for order in permutations(range(5)):
        for at, player in enumerate(order):
            exact[player] += (worth(order[: at + 1]) - worth(order[:at]))[0] / 120
    for trials in (1, 20, 32):
        assert shapley_values(5, worth, trials)[:, 0] == pytest.approx(exact)


def test_each_step_shows_the_rows_that_it_leaves(session):
    steps = session.answer_by("best buyers", GROUPED).explain("high").steps
    assert [step.text for step in steps] == [
        "Take the orders, each with its customer.",
        "Keep those whose status is 'delivered'.",
        "Make one group for each customer name.",
        "Keep the groups where the total amount is more than 3000.",
        "Sort by total amount from highest.",
        "Show the customer name and the total amount.",
        "Keep the first 2.",
    ]
    parts = [GROUPED.partition(f" {clause}")[0] for clause in ("HAVING", "ORDER")]
    delivered = session.query("SELECT * FROM orders WHERE status = 'delivered'").rows
    assert [step.row_count for step in steps[:4]] == [
        120,
        len(delivered),
        *(len(session.query(p).rows) for p in parts),
    ]
    assert steps[4].rows[:2] == steps[-1].rows == session.query(GROUPED).rows
    assert all(len(step.rows) <= 3 and step.confidence is None for step in steps)


def test_an_explanation_runs_nothing_for_an_answer_that_ran_nothing(session, monkeypatch):
    answer = session.ask(QUESTIONS[2], sql_only=True)
    monkeypatch.setattr(session.database, "run", None)
    assert not any(step.rows for step in answer.explain("high").steps)


def test_what_cannot_be_explained_says_why(session):
    assert session.ask("Delete all orders").explain("high").notes == [
        "Denota only reads. Nothing was changed."
    ]
    answer = session.ask(QUESTIONS[0])
    with pytest.raises(denota.DenotaError, match="low, medium or high"):
        answer.explain("full")
    copied = pickle.loads(pickle.dumps(answer))
    assert copied.explain("low").reading == answer.reading
    with pytest.raises(denota.DenotaError, match="only at level low"):
        copied.explain()


def test_the_terminal_gives_medium_unless_told_otherwise(cli, shop, monkeypatch):
    assert "the column products.price" in cli("ask", shop, QUESTIONS[2]).err
    low = cli("ask", shop, QUESTIONS[2], "--explain", "low")
    assert "Confidence" in low.out and "Words" not in low.out + low.err
    assert "Confidence" not in cli("ask", shop, QUESTIONS[2], "--csv", "--explain", "high").out
    (line,) = cli("ask", shop, QUESTIONS[2], "--json", "--explain", "high").objects
    assert line["explanation"]["steps"][-1]["rows"] == line["rows"]
    monkeypatch.setattr(sys, "stdin", io.StringIO(f"{QUESTIONS[2]}\nexplain\n"))
    assert "1. Take the products." in cli("ask", shop).err


def test_a_notebook_shows_cells_as_text(make_sqlite):
    boats = make_sqlite(
        """CREATE TABLE boats ("<i>" TEXT); INSERT INTO boats VALUES ('<script>x</script>');"""
    )
    with denota.connect(boats) as session:
        answer = session.answer_by("<b>boats</b>", "SELECT * FROM boats WHERE \"<i>\" <> '<u>'")
        explanation = answer.explain("high")
    json.dumps(explanation.to_json())
    for page in (answer._repr_html_(), explanation._repr_html_()):
        assert "&lt;script&gt;x" in page and not any(tag in page for tag in ("<script", "<i>", "<u>", "<b>"))


def test_a_notebook_shows_the_first_rows_of_many(session):
    page = session.answer_by("orders", "SELECT id FROM orders")._repr_html_()
    assert page.count("<tr>") == 21 and "The first 20 of 120 rows." in page
