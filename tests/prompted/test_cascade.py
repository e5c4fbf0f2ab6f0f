"""The bundled model first, a language model for the rest, and the file that remembers it."""

import statistics
import subprocess
import sys

import pytest

import denota
from denota.answering.config import config_path
from denota.core.example import Parse
from denota.core.protocols import load_language

EASY = "How many cities have at least 25,000 people?"
HARD = "What is the variance of the price of the products?"
VARIANCE = "SELECT AVG(price * price) - AVG(price) * AVG(price) FROM products"


@pytest.fixture
def cascade(model, shop):
    return lambda question, *script: model.ask(shop, question, *script, model=None, fallback="openai:big")


def test_what_the_first_is_sure_of_is_not_sent(model, cascade):
    assert (cascade(EASY, VARIANCE).rows, model.requests) == ([(6,)], [])
    assert (cascade("Delete all orders", VARIANCE).status, model.requests) == ("declined", [])


def test_the_rest_is_passed_on_with_hints(model, cascade, shop):
    guess = model.ask(shop, HARD, model="builtin", base_url=None)
    answer = cascade(HARD, VARIANCE)
    assert (answer.status, answer.notes) == ("answered", ["Passed on to openai:big."])
    with denota.connect(shop) as session:
        prices = [price for (price,) in session.query("SELECT price FROM products").rows]
    assert answer.rows == [(pytest.approx(statistics.pvariance(prices)),)]
    assert guess.program in model.sent and answer.alternatives[-1].program == guess.program


@pytest.mark.parametrize("step", ["Hello!", {"status": 503, "error": "Loading"}])
def test_the_first_guess_stands_if_the_fallback_fails(cascade, step):
    answer = cascade(HARD, step)
    assert answer.status == "unsure" and "The fallback openai:big did not help" in answer.notes[-1]


def test_the_fallbacks_refusal_stands(cascade):
    assert cascade(HARD, "CANNOT: It is not stored.").program is None


def test_the_choice_is_remembered(model, cli, shop):
    model.say(VARIANCE)
    assert cli("config", "--fallback", "openai:big", "--base-url", model.url).status == 0
    assert (
        cli("config", "--no-values", "--json").objects[0].items()
        >= {"fallback": "openai:big", "values": False}.items()
    )
    assert cli("ask", shop, HARD, "--fallback", "none", "--json").objects[0]["status"] != "answered"
    assert not model.requests
    assert cli("ask", shop, HARD, "--json").objects[0]["status"] == "answered"
    assert model.requests[0]["model"] == "big" and "coffee" not in model.sent
    assert "Nothing is remembered" in cli("config", "--clear").err


def test_a_fallback_that_is_not_needed_is_not_loaded(model, cli, shop):
    cli("config", "--fallback", "openai:big", "--base-url", model.url)
    code = f"import denota, sys; denota.connect({str(shop)!r}).ask({EASY!r}); print('openai' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_a_choice_that_cannot_work_is_not_remembered(model, cli):
    assert (
        cli("config", "--fallback", "openai:big").status == cli("config", "--model", "nonesuch").status == 2
    )
    assert not config_path().exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("value = false", "Did you mean 'values'"),
        ('values = "false"', "true or false"),
        ("version = 2", "reads version 1"),
        ("fallback = openai:big", "not valid TOML"),
    ],
)
def test_a_slip_in_the_file_is_named(model, cli, shop, text, message):
    config_path().parent.mkdir()
    config_path().write_text(text)
    finished = cli("ask", shop, EASY)
    assert finished.status == 2 and message in finished.err


def test_a_session_takes_any_parser(shop):
    class Fixed:
        language = load_language("sql")

        def parses(self, utterance, world, top):
            yield Parse(self.language.read("SELECT COUNT(*) FROM cities", world), 0.0)

    with denota.Session(Fixed.language.open_world(shop), Fixed()) as session:
        assert session.ask("How many cities?").rows == [(8,)]
