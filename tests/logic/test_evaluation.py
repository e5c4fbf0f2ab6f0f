import sqlite3
from contextlib import closing

import pytest

from denota.core.errors import LimitError, NotationError, ProgramError
from denota.core.protocols import load_language
from denota.languages.logic.evaluation import evaluate
from denota.languages.logic.files import parse_facts
from denota.languages.logic.language import open_world
from denota.languages.logic.notation import read
from denota.worlds.facts import Facts

STATES = """
# Areas are in square miles.
state(texas)
state(oklahoma).
state("New Mexico")   % As in Prolog.
borders => {(texas, oklahoma), (oklahoma, texas), (texas, "New Mexico"), ("New Mexico", texas)}
area(texas) = 268596
area(oklahoma) = 69899.5
area("New Mexico") = 69899.5
capital(texas, austin)
island => {}
home => texas
"""


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (r"\x.(state(x) & borders(x,texas))", ["New Mexico", "oklahoma"]),
        ("borders(new_mexico,home)", True),
        ("state", ["New Mexico", "oklahoma", "texas"]),
        (r"\x y.capital(x,y)", [["texas", "austin"]]),
        ("all x.(state(x) -> exists y.(state(y) & borders(x,y)))", True),
        ("exists y.(state(y) & all x.(state(x) -> borders(x,y)))", False),
        (r"\x.(state(x) & -borders(x,texas))", ["texas"]),
        (r"\x.(area(x) > 100000)", ["texas"]),
        (r"\x.(capital(x) = austin)", ["texas"]),
        (r"\n.(n = count(state))", [3]),
        ("capital(texas)", "austin"),
        ("capital(oklahoma)", None),
        (r"count(\x.island(x))", 0),
        ("sum(state,area)", 408395),
        ("argmax(state,area)", "texas"),
        (r"argmax(state,\x.count(\y.borders(x,y)))", "texas"),
        ("argmin(state,area)", ["New Mexico", "oklahoma"]),
        (r"area(the(\x.borders(x,oklahoma)))", 268596),
        ("iota x.state(x)", None),
        (r"most(state,\x.borders(x,texas))", True),
        (r"most(state,\x.borders(x,oklahoma))", False),
        ('state("Atlantis")', False),
    ],
)
def test_denotations(text, expected):
    assert evaluate(read(text), parse_facts(STATES)) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("state(texas) | boarders(texas,texas)", "no predicate 'boarders'. Did you mean 'borders'"),
        ("state(texas) | state(texs)", "called 'texs'. Did you mean 'texas'"),
        ("state(texas,texas)", "has arity 1, not 2"),
        ("exists x.state(x) & borders(x,texas)", "variable x is not bound"),
        (r"\P.P(texas)", "first-order"),
        (r"\x.area(x)", "has arity 2, not 1"),
        ("state(texas & texas)", "where a thing should"),
        ("sum(state,capital)", "needs numbers"),
        ("quant(every,state,state)", "scope"),
    ],
)
def test_what_cannot_be_evaluated_is_an_error_and_not_false(text, message):
    with pytest.raises(ProgramError, match=message):
        evaluate(read(text), parse_facts(STATES))


def brute_force(expression, facts, values):
    """The textbook definition of truth, over NLTK's reading of the text."""

    def value(part, **more):
        return brute_force(part, facts, values | more)

    match type(expression).__name__.removesuffix("Expression"):
        case "Exists" | "All" as kind:
            cases = (value(expression.term, **{str(expression.variable): x}) for x, _ in facts["mother"])
            return all(cases) if kind == "All" else any(cases)
        case "Negated":
            return not value(expression.term)
        case "And" | "Or" | "Imp" | "Iff" | "Equality" as kind:
            a, b = value(expression.first), value(expression.second)
            return {"And": a and b, "Or": a or b, "Imp": not a or b}.get(kind, a == b)
        case "Application":
            name, row = str(expression.pred), tuple(map(value, expression.args))
            return dict(facts[name])[row[0]] if name == "mother" else row in facts[name]
    return values.get(str(expression), str(expression))


def test_joins_agree_with_brute_force(formulas, small_worlds):
    logic = pytest.importorskip("nltk.sem.logic")
    things = ["ann", "bo", "cy"]
    for text in formulas(150, scope=("x", "y")):
        question, expression = read(rf"\x y.({text})"), logic.Expression.fromstring(text)
        for facts in small_worlds[:3]:
            expected = [
                [x, y] for x in things for y in things if brute_force(expression, facts, {"x": x, "y": y})
            ]
            assert evaluate(question, Facts.of(facts)) == expected, text


def test_a_chain_of_variables_is_a_join():
    world = Facts.of({"next": [(n, n + 1) for n in range(5000)]})
    question = r"\x.exists y z w.(next(x,y) & next(y,z) & next(z,w) & next(w,5000))"
    assert evaluate(read(question), world) == [4996]


def test_a_search_that_cannot_be_a_join_is_stopped():
    world = Facts.of({"next": [(n, n + 1) for n in range(5000)]})
    with pytest.raises(LimitError, match="stopped"):
        evaluate(read("exists x y z.(x < y & y < z & z < x)"), world, seconds=0.05)


@pytest.mark.parametrize(
    "line", ["all x.state(x)", "state(capital(utah))", "state(utah", "big => {a b}", "a = b"]
)
def test_a_faulty_line_is_shown(tmp_path, line):
    (tmp_path / "us.facts").write_text(f"state(texas)\n\n{line}\n")
    with pytest.raises(NotationError, match=r"us\.facts:3: "):
        open_world(tmp_path / "us.facts")


def test_the_language_plugs_in(tmp_path):
    (tmp_path / "us.facts").write_text(STATES, encoding="utf-16")
    language = load_language("logic")
    world = language.open_world(str(tmp_path / "us.facts"))
    program = language.read(r"(\y x.borders(x,y))(oklahoma)", world)
    assert language.write(program, world) == r"\x.borders(x,oklahoma)"
    assert language.execute(program, world) == ["texas"]


@pytest.fixture
def atlas(tmp_path):
    with closing(sqlite3.connect(tmp_path / "atlas.sqlite")) as connection:
        connection.executescript("""
            CREATE TABLE states(id INTEGER PRIMARY KEY, name TEXT, population INT, "Bird" TEXT);
            CREATE TABLE city(id INTEGER PRIMARY KEY, name TEXT, population TEXT,
                              state_id REFERENCES states(id));
            CREATE TABLE borders(one TEXT, other TEXT);
            CREATE TABLE river(river_name TEXT, traverse TEXT);
            INSERT INTO states VALUES (1, 'New York', 19, 'bluebird'), (2, 'Ohio', 11, NULL),
                                      (3, 'Vermont', 1, NULL);
            INSERT INTO city VALUES (1, 'New York', 8, 1), (2, 'Troy', 2, 1), (3, 'Troy', 1, 2);
            INSERT INTO borders VALUES ('Vermont', 'New York'), ('New York', 'Vermont');
            INSERT INTO river VALUES ('Hudson', 'New York'), ('Ohio', 'Ohio'), ('Hudson', 'Vermont');
            CREATE TABLE visit(id INTEGER PRIMARY KEY, city REFERENCES city(id), days INT);
            INSERT INTO visit VALUES (7, 2, 4), (8, 3, 5), (9, 3, 1);
        """)
    with closing(open_world(tmp_path / "atlas.sqlite")) as world:
        yield world


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (r"\x.(state(x) & borders(x,new_york))", ["Vermont"]),
        ("count(city)", 3),
        ("count(river)", 2),
        ("days(7)", 4),
        (r"count(\y.exists x.(visit(x) & city(x,y)))", 2),
        (r"\x.(city(x) & (state_id(x) = new_york))", ["New York", "Troy"]),
        (r"\x.(river(x) & state(x))", []),
        (r"\x.(city(x) & population(x) > 10)", []),
        (r"sum(\x.state_id(x,new_york),population)", 10),
        ("population(state:new_york)", 19),
        ("state_population(new_york)", 19),
        (r"\x.traverse(hudson,x)", ["New York", "Vermont"]),
        (r"\x.bird(x,bluebird)", ["New York"]),
        (r"\x.(state(x) & -exists y.bird(x,y))", ["Ohio", "Vermont"]),
    ],
)
def test_a_database_is_a_world(atlas, text, expected):
    assert evaluate(read(text), atlas) == expected


def test_a_name_that_could_mean_two_rows_is_not_guessed(atlas):
    with pytest.raises(ProgramError, match="state:new_york, city:new_york"):
        evaluate(read("population(new_york)"), atlas)
