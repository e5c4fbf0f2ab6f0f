import csv
import gzip

import pytest

from denota.languages.logic.normal import normalize
from denota.languages.logic.notation import read, write
from denota.metrics.item import Outcome
from denota.metrics.logic import Verdict, equivalence, logic_template, score_logic

GOLD = "all x.(owl(x) -> exists y.(vole(y) & see(x,y)))"


@pytest.mark.parametrize(
    ("predicted", "score", "outcome", "cause"),
    [
        ("∀z (owl(z) → ∃x (see(z,x) ∧ vole(x)))", 1, "scored", None),
        ("-exists x.(owl(x) & all y.(see(x,y) -> -vole(y)))", 1, "scored", None),
        ("all x.(owl(x) -> exists y.(vole(y) & see(y,x)))", 0, "scored", "variable indexing"),
        ("all x.(owl(x) -> exists y.(mouse(y) & see(x,y)))", 0, "scored", "predicate naming"),
        ("exists y.(vole(y) & all x.(owl(x) -> see(x,y)))", 0, "scored", "variable binding"),
        ("all x.(owl(x) -> all y.(vole(y) & see(x,y)))", 0, "scored", "variable binding"),
        ("all x.(owl(x) -> (vole(y) & see(x,y)))", 0, "ill_formed", "variable binding"),
        ("all x.(owl(x) -> exists y.(vole(y) & -see(x,y)))", 0, "scored", "structure"),
        ("all x.(owl(x) -> exists y.see(x,y))", 0, "scored", "structure"),
        (r"\x.owl(x)", 0, "scored", "structure"),
        ("all x.(owl(x) ->", 0, "ill_formed", "syntax"),
        ("", 0, "ill_formed", "syntax"),
        (r"all x.\y.see(x,y)", 0, "ill_formed", "not a formula"),
        (r"(\P.P(P))(\P.P(P))", 0, "ill_formed", "not a formula"),
    ],
)
def test_scores_and_causes(predicted, score, outcome, cause):
    item = score_logic(GOLD, predicted)
    assert (item.score, item.outcome, item.cause) == (score, outcome, cause)


def test_an_item_says_what_differs():
    item = score_logic(GOLD, "all x.(owl(x) -> exists y.see(x,y))")
    assert (item.missing, item.extra) == (("vole(x2)",), ())
    assert (item.measures["gold entails prediction"], item.measures["prediction entails gold"]) == (1, 0)
    assert (item.size, item.constructions) == (4, {"universal", "existential", "implication"})


def test_a_faulty_gold_formula_is_reported():
    assert score_logic("owl(", "owl(ann)").outcome is Outcome.BAD_GOLD


def test_a_time_out_scores_nothing_but_keeps_its_bound():
    endless = "all x.exists y.r(x,y) & all x.-r(x,x) & all x y z.(r(x,y) & r(y,z) -> r(x,z))"
    item = score_logic(endless, "False", seconds=0.2)
    assert (item.score, item.upper_bound, item.cause) == (0, 1, "unknown")


def test_questions_and_descriptions_are_scored():
    assert score_logic(r"\x.(state(x) & big(x))", r"\y.-(big(y) -> -state(y))").score == 1
    assert score_logic(r"count(\x.state(x))", "count(state)").score == 1
    assert score_logic(r"count(\x.state(x))", r"count(\x.city(x))").score == 0


def test_templates_mask_names_and_order():
    assert logic_template("exists x.(owl(x) & see(x,ann))") == logic_template("exists y.(eat(y,bo) & cat(y))")
    assert logic_template("exists x.owl(x)") != logic_template("all x.owl(x)")


def test_sick_formulas_are_equivalent_to_their_normal_forms(data_folder):
    with gzip.open(data_folder / "sick_fol/formula/trial.csv.gz", "rt") as file:
        for row in csv.DictReader(file):
            assert (
                equivalence(row["formula"], write(normalize(read(row["formula"])))).verdict
                is Verdict.ENTAILED
            )
