import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from denota.core.errors import ProgramError
from denota.languages.logic.evaluation import evaluate
from denota.languages.logic.files import parse_facts
from denota.languages.logic.normal import canonical, normalize
from denota.languages.logic.notation import read, write
from denota.metrics.logic import Verdict, entails, equivalence, write_tptp
from denota.worlds.facts import Facts

PARITY = ["all x.(odd(x) | even(x))", "-exists x.(odd(x) & even(x))"]
ENDLESS = ["all x.exists y.before(x,y)", "all x.-before(x,x)"]
ENDLESS += ["all x y z.(before(x,y) & before(y,z) -> before(x,z))"]
RIDE = "exists x e.(ride(e) & (subj(e) = x))"


@pytest.mark.parametrize(
    ("premises", "goal", "verdict"),
    [
        (PARITY, "exists x.dragon(x)", "not_entailed"),
        (PARITY, "all x.(odd(x) <-> -even(x))", "entailed"),
        ([RIDE], RIDE, "entailed"),
        (["ann = mother(bo)", "owl(ann)"], "owl(mother(bo))", "entailed"),
        ([], "f(a) = f(b) | f(b) = f(c) | f(a) = f(c)", "not_entailed"),
        (["exists y.all x.see(x,y)"], "all x.exists y.see(x,y)", "entailed"),
        (["all x.exists y.see(x,y)"], "exists y.all x.see(x,y)", "not_entailed"),
        (["in(ann)", "in(ann,in)"], "exists x.in(x,in)", "entailed"),
        (["age(ann) > 20.5"], "age(ann) >= 18", "entailed"),
        (["age(ann) >= -3"], "age(ann) > -3", "not_entailed"),
        (["age(ann) = 3"], "age(ann) != 4", "entailed"),
        (["rain & -rain"], "False", "entailed"),
        ([r"count(\x.(owl(x) & old(x))) = 2"], r"count(\x.(old(x) & owl(x))) > 1", "entailed"),
        ([r"count(\x.owl(x)) = 2"], "exists x.owl(x)", "unknown"),
        (['"(assert false)"(ann)'], "rain", "not_entailed"),
    ],
)
def test_verdicts(premises, goal, verdict):
    assert entails(premises, goal).verdict == verdict


def test_a_countermodel_is_found_among_many_variables():
    ring = " & ".join(f"kind{n}(x{n}) & next(x{n},x{(n + 1) % 10})" for n in range(10))
    ring = f"exists {' '.join(f'x{n}' for n in range(10))}.({ring})"
    assert entails([ring], ring.replace("next(x1,x2)", "next(x2,x1)")).verdict is Verdict.NOT_ENTAILED


def test_a_time_out_is_unknown():
    proof = entails(ENDLESS, "rain", seconds=0.3)  # Its only countermodels are infinite.
    assert (proof.verdict, proof.countermodel) == (Verdict.UNKNOWN, None)
    assert proof.reason


def test_equivalence_tells_the_two_directions_apart():
    both = equivalence(r"\x.(owl(x) & old(x))", r"\y.owl(y)")
    assert (both.forward.verdict, both.backward.verdict) == ("entailed", "not_entailed")
    assert equivalence(r"\x.(owl(x) & old(x))", r"\y.owl(y)", ["all x.old(x)"]).verdict == "entailed"


def test_verdicts_agree_with_evaluation(formulas, small_worlds):
    texts, verdicts = formulas(160, depth=3), set()
    for premise, goal in zip(texts[::2], texts[1::2], strict=True):
        proof, denial = entails([premise], goal), read(f"({premise}) & -({goal})")
        verdicts.add(proof.verdict)
        if proof.verdict is Verdict.ENTAILED:
            assert not any(evaluate(denial, Facts.of(facts)) for facts in small_worlds)
        else:
            assert evaluate(denial, parse_facts(str(proof.countermodel))) is True
    assert verdicts == {Verdict.ENTAILED, Verdict.NOT_ENTAILED}


def test_a_countermodel_shows_numbers_where_order_matters():
    model = entails(["age(ann) >= 18"], "age(ann) > 18").countermodel
    assert evaluate(read("age(ann)"), parse_facts(str(model))) == 18


@pytest.mark.parametrize("normal_form", [normalize, canonical])
def test_normal_forms_keep_the_meaning(normal_form, formulas, small_worlds):
    for term in map(read, formulas(100, depth=5)):
        normal = read(write(normal_form(term)))
        assert equivalence(term, normal).verdict is Verdict.ENTAILED, write(term)
        for world in map(Facts.of, small_worlds):
            assert evaluate(term, world) == evaluate(normal, world)


def test_normalizing_twice_changes_nothing(formulas):
    for text in formulas(200, depth=5):
        once = write(normalize(read(text)))
        assert write(normalize(read(once))) == once


@pytest.mark.parametrize(
    ("text", "normal"),
    [
        ("exists y.owl(y) & exists y.vole(y)", "exists x1 x2.(owl(x1) & vole(x2))"),
        ("-exists x9.(owl(x9) & exists e2.hoot(e2,x9))", "-exists e1 x2.(owl(x2) & hoot(e1,x2))"),
        ("exists y.see(y,x1)", "exists x2.see(x2,x1)"),
    ],
)
def test_normal_form(text, normal):
    assert write(normalize(read(text))) == normal


def test_canonical_form_ignores_order():
    one = "exists x y e.(owl(x) & vole(y) & see(e) & (subj(e) = x) & (obj(e) = y))"
    other = "exists e.(see(e) & exists y.((y = obj(e)) & vole(y)) & exists z.(owl(z) & (subj(e) = z)))"
    assert canonical(read(one)) == canonical(read(other))


def test_threads_may_prove_at_once():
    with ThreadPoolExecutor(2) as pool:
        verdicts = pool.map(lambda goal: entails(PARITY, goal).verdict, ["odd(a) | even(a)", "odd(a)"] * 10)
    assert list(verdicts) == ["entailed", "not_entailed"] * 10


@pytest.mark.parametrize("text", [r"\x.owl(x)", "exists P.P(ann)", "all x.x", "(rain & snow)(ann)"])
def test_only_formulas_can_be_proved(text):
    with pytest.raises(ProgramError):
        entails([], text)


def test_tptp_gives_each_use_of_a_name_its_own_plain_symbol():
    assert write_tptp(["in(ann) & in(ann,Łódź)"], "o'clock(3.0) | -True").split("\n") == [
        "fof(premise_1, axiom, (in(ann) & in_2(ann,u0141u00f3du017a))).",
        'fof(goal, conjecture, (ou0027clock("3") | (~ $true))).',
    ]
    with pytest.raises(ProgramError, match="comparisons"):
        write_tptp([], "age(ann) > 3")


@pytest.mark.skipif(not shutil.which("eprover"), reason="needs the E prover")
def test_another_prover_reaches_the_same_verdicts_from_tptp(formulas):
    texts = formulas(60, depth=2)
    for premise, goal in zip(texts[::2], texts[1::2], strict=True):
        problem = write_tptp([premise], goal)
        run = subprocess.run(
            ["eprover", "--auto", "--cpu-limit=5"], input=problem, capture_output=True, text=True
        )
        assert ("Proof found" in run.stdout) == (entails([premise], goal).verdict is Verdict.ENTAILED)
        assert not run.stderr


def test_prove_prints_a_countermodel(cli):
    arguments = ["prove", "exists x.dragon(x)", "--given", PARITY[0], "--given", PARITY[1]]
    assert cli(*arguments).out.startswith("not entailed\nCountermodel:\n  domain => {d1}\n")
    (line,) = cli(*arguments, "--json").objects
    assert (line["verdict"], line["countermodel"]["relations"]["dragon"]) == ("not_entailed", [])


def test_prove_reads_premises_from_a_file(cli, tmp_path):
    (tmp_path / "owls.fol").write_text(
        "# Owls\r\n∀x (owl(x) → bird(x))\r\n\r\nowl(ann).\r\n", encoding="utf-8-sig"
    )
    assert cli("prove", "bird(ann)", "--premises", tmp_path / "owls.fol").out == "entailed\n"


def test_prove_takes_a_goal_that_starts_with_a_dash(cli):
    assert cli("prove", "-exists x.owl(x)", "--given", "all x.-owl(x)").out == "entailed\n"


def test_prove_equivalence_and_tptp(cli):
    assert cli("prove", "rain -> wet", "--equivalent-to", "wet | -rain").out == "equivalent\n"
    assert "GOAL, given the other formula: not entailed" in cli("prove", "P & Q", "--equivalent-to", "P").out
    assert cli("prove", "rain", "--tptp").out == "fof(goal, conjecture, rain).\n"


def test_prove_points_out_an_unbound_variable(cli):
    assert "No quantifier binds x" in cli("prove", "all x.owl(x) -> bird(x)").err


@pytest.mark.parametrize(
    "arguments", [["owl(x"], ["rain", "--timeout", "0"], ["rain", "--premises", "no.fol"]]
)
def test_prove_refuses_bad_input(cli, arguments):
    finished = cli("prove", *arguments)
    assert (finished.status, finished.out) == (2, "")


def test_a_short_file_of_logical_symbols_is_read_as_utf8(cli, tmp_path):
    (tmp_path / "short.fol").write_text("∃x P(x)\n∀x ¬Q(x)\n", encoding="utf-8")
    assert cli("prove", "∃x (P(x) ∧ ¬Q(x))", "--premises", tmp_path / "short.fol").out == "entailed\n"


@pytest.mark.parametrize(
    ("goal", "message"),
    [("a = b = c", "do not chain"), ("1 < 2 < 3", "do not chain"), ("all x: P(x)", "a dot")],
)
def test_habits_from_other_notations_are_refused_not_misread(cli, goal, message):
    assert message in cli("prove", goal).err


def test_arithmetic_is_said_to_be_a_name(cli):
    assert "x+1 is read as one name" in cli("prove", "all x.(x+1 > x)").err


def test_the_signs_for_truth_and_falsehood():
    assert entails([], "⊤ ∧ ¬⊥").verdict is Verdict.ENTAILED
