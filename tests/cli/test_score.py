import json
import sqlite3
from contextlib import closing

import pytest

OWL, CAT = "(s / sing-01 :ARG0 (o / owl))", "(s / sing-01 :ARG0 (c / cat))"


@pytest.fixture
def write(tmp_path):
    def write(name, *items, separator="\n"):
        (tmp_path / name).write_text(separator.join(items) + "\n", encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def pets(tmp_path):
    with closing(sqlite3.connect(tmp_path / "pets.sqlite")) as connection:
        connection.executescript("CREATE TABLE pet(name, age); INSERT INTO pet VALUES ('Bo', 9), ('Cy', 2)")
    return tmp_path / "pets.sqlite"


def labels(report, slicing):
    return {group["label"]: group["score"]["value"] for group in report["slices"][slicing]}


def test_smatch_goes_on_past_faults_on_either_side(cli, write):
    gold = write("gold.amr", OWL, "(b / broken", OWL, OWL, separator="\n\n")
    predicted = write("predicted.amr", CAT, OWL, "(s / sing-01 :ARG0 (o", OWL, separator="\n\n")
    finished = cli("score", "smatch", gold, predicted, "--json")
    (report,) = finished.objects
    assert (finished.status, report["score"]) == (0, 14 / 20)
    assert [item["score"] for item in report["items"]] == [0.75, 0, 0, 1]
    assert "gold item 2: The graph ends" in finished.err
    assert "prediction 3: The graph ends" in finished.err


def test_the_whole_report_as_text_and_as_a_page(cli, write, tmp_path):
    gold = write("gold.amr", f"# ::snt Owls sing. ::genre fable\n{OWL}", f"# ::genre news\x1b[2J\n{CAT}")
    options = [
        "--baseline",
        write("other.amr", OWL, CAT),
        "--by",
        "genre",
        "--html",
        tmp_path / "report.html",
    ]
    finished = cli("score", "smatch", gold, write("ours.amr", OWL, OWL), *options)
    assert finished.out.startswith("Smatch (amr): 87.5 (95% interval 75.0 to 100.0) on 2 items\n")
    assert "Against the baseline's 100.0: -12.5" in finished.out
    assert r"news\x1b[2J" in finished.out
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "Owls sing." in page
    assert "<del>c/cat</del>" in page


@pytest.mark.parametrize(
    ("text", "notation"), [("owl.n.01 fly.v.01 Agent -1", "sbn"), ("(p(a) | q(a))", "logic")]
)
def test_the_notation_is_that_of_the_gold_file(cli, write, text, notation):
    file = write("items.txt", text, text)
    (report,) = cli("score", "smatch", file, file, "--json").objects
    assert (report["metric"], report["score"], len(report["items"])) == (f"Smatch ({notation})", 1, 2)


def test_sql_sliced_by_fields_and_by_templates(cli, write, pets):
    gold = write("gold.sql", "SELECT name FROM pet WHERE age > 3", "SELECT COUNT(*) FROM pet")
    predicted = write("predicted.sql", "SELECT name FROM pet WHERE 3 < age", "SELECT 7")
    lines = [json.dumps({"utterance": "?", "program": "", "level": level}) for level in ("hard", "easy")]
    train = write("train.sql", "SELECT title FROM book WHERE pages > 100\tlibrary", "SELEC")
    options = ["--source", pets, "--examples", write("e.jsonl", *lines), "--by", "level", "--train", train]
    finished = cli("score", "sql", gold, predicted, *options, "--json")
    (report,) = finished.objects
    assert labels(report, "level") == {"hard": 1, "easy": 0}
    assert labels(report, "template") == {"seen": 1, "unseen": 0}
    assert "1 of the programs in" in finished.err


def test_sql_on_a_table_file_with_its_reading_options(cli, write):
    source = write("loans.csv", "id,taken", "1,01/02/2024", "2,03/04/2024")
    gold, predicted = (
        write("gold.sql", "SELECT MIN(taken) FROM loans"),
        write("ours.sql", "SELECT '2024-02-01'"),
    )
    arguments = ["score", "sql", gold, predicted, "--source", source, "--mode", "source", "--json"]
    assert [cli(*arguments, "--date-order", order).objects[0]["score"] for order in ("dmy", "mdy")] == [1, 0]


def test_logic_sets_graph_match_against_proof(cli, write):
    gold = write("gold.txt", "all x.(owl(x) -> bird(x))", "exists x.(owl(x) & old(x) & wise(x))", "p(a)")
    predicted = write(
        "ours.txt", "-exists y.(owl(y) & -bird(y))", "exists x.(owl(x) & old(x) & shy(x))", "p("
    )
    (report,) = cli("score", "logic", gold, predicted, "--train", gold, "--json").objects
    equivalent, near, broken = report["items"]
    assert [equivalent["score"], near["score"], broken["outcome"]] == [1, 0, "ill_formed"]
    assert equivalent["measures"]["graph match"] < 0.9 < near["measures"]["graph match"]
    assert labels(report, "template") == {"seen": 1 / 3}


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ("smatch two one", "differ in length"),
        ("logic two one", "differ in length"),
        ("smatch two two --baseline one", "differ in length"),
        ("smatch two absent", "Cannot read absent"),
        ("smatch empty empty", "nothing to score"),
        ("smatch two two --language sbn", "No gold item can be used"),
        ("smatch two two --language ucca", "Choose from"),
        ("smatch two two --by genre", "no field 'genre'"),
        ("smatch two two --html two", "would overwrite"),
        ("smatch two two --html absent/report.html", "no folder"),
        ("smatch two two --timeout nan", "--timeout must be"),
        ("smatch two two --train empty", "No program in empty"),
        ("smatch two two --source pets.sqlite", "goes with `denota score sql`"),
        ("sql two two", "--source"),
    ],
)
def test_bad_input(cli, write, tmp_path, monkeypatch, arguments, problem):
    write("two", OWL, CAT), write("one", OWL), write("empty")
    monkeypatch.chdir(tmp_path)
    finished = cli("score", *arguments.split())
    assert (finished.status, finished.out) == (2, "")
    assert problem in finished.err
