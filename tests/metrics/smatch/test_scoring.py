import gzip
import re

import pytest

from denota.core.errors import DenotaError
from denota.languages.graphs.corpora import split_sbn
from denota.metrics.item import ItemScore, Outcome
from denota.metrics.report import build_report
from denota.metrics.smatch import add_graph_match, gains, graph_template, score_smatch, score_smatch_files


def test_repeating_an_edge_changes_nothing():
    once, twice = "(r / rain-01 :polarity -)", "(r / rain-01 :polarity - :polarity -)"
    assert score_smatch(twice, twice).counts == score_smatch(once, twice).counts == (3, 3, 3)
    gold = "(s / sing-01 :ARG0 (o / owl) :time (n / night))"
    repeated = score_smatch(gold, "(s / sing-01 :ARG0 (o / owl :ARG0-of s) :ARG0 o)")
    assert repeated.score == score_smatch(gold, "(s / sing-01 :ARG0 (o / owl))").score < 1


@pytest.mark.parametrize("role", [":op{}", ":op"])
def test_like_branches_in_reverse_order(role):
    branches = [
        f"{role.format(n)} (s{n} / see-01 :ARG0 (o{n} / owl :mod (g{n} / grey)))" for n in range(1, 7)
    ]
    forwards, backwards = (f"(a / and {' '.join(each)})" for each in (branches, branches[::-1]))
    assert score_smatch(forwards, backwards).score == 1


def test_the_top_triple_is_about_the_node_and_not_its_concept():
    assert score_smatch("(o / owl)", "(c / cat)").counts == (1, 2, 2)
    other_top = score_smatch("(s / sing-01 :ARG0 (o / owl))", "(o / owl :ARG0-of (s / sing-01))")
    assert (other_top.counts, other_top.cause) == ((3, 4, 4), "top or attachment")


def test_case_and_quotes_do_not_count_but_constants_do():
    assert score_smatch('(n / Name :OP1 "Al")', "(n / name :op1 al)").score == 1
    assert score_smatch("(c / chapter :mod 4)", "(c / chapter :mod 5)").counts == (2, 3, 3)
    assert score_smatch('(a / x :op1 "a")', "(a / x :op1 a)").counts == (2, 3, 3)


def test_text_that_looks_the_same_matches():
    assert score_smatch("(c / café :mod (o / old))", "(c / cafe\u0301\xa0:mod (o / old))").score == 1


def test_aspects_and_differences():
    item = score_smatch(
        '(w / want-01 :ARG0 (p / person :name (n / name :op1 "Al" :op2 "Bo"))'
        " :ARG1 (g / go-02 :ARG0 p :polarity -))",
        '(x / want-01 :polarity - :ARG0 (y / person :name (z / name :op2 "Bo" :op1 "Al")) :ARG1 (v / go-02))',
    )
    assert item.aspects == {
        "negation": (0, 1, 1),
        "names": (1, 1, 1),
        "concepts": (4, 4, 4),
        "re-entrancy": (0, 0, 2),
        "roles": (5, 6, 7),
    }
    assert item.missing == ("g/go-02 :polarity -", "g/go-02 :arg0 p/person")
    assert item.extra == ("x/want-01 :polarity -",)
    assert (item.cause, item.constructions) == ("negation", {"negation", "names", "re-entrancy"})


def test_sbn_is_scored_as_a_graph_and_not_as_a_sequence():
    gold = 'owl.n.01 Name "Al" NEGATION <1 hoot.v.01 Agent -1 Time +1 time.n.08 EQU now'
    reordered = 'owl.n.01 Name "Al" NEGATION <1 time.n.08 EQU now hoot.v.01 Time -1 Agent -2'
    assert score_smatch(gold, reordered).score == 1
    positive = score_smatch(gold, gold.replace("NEGATION <1 ", ""))
    assert positive.counts == (12, 14, 16)
    assert (positive.aspects["negation"], positive.aspects["names"]) == ((0, 0, 2), (1, 1, 1))


@pytest.mark.parametrize(
    ("gold", "predicted", "same"),
    [
        (
            "exists x.(owl(x) & exists e.(fly(e) & subj(e) = x))",
            "exists e y.(y = subj(e) & fly(e) & owl(y))",
            True,
        ),
        ("all x y.(r(x,y) | s(y))", "all y x.(s(y) | r(x,y))", True),
        (r"(\x.owl(x))(al)", "owl(al)", True),
        ("all x.exists y.sees(x,y)", "exists y.all x.sees(x,y)", False),
        ("-exists x.owl(x)", "exists x.-owl(x)", False),
        ("p(a) -> q(a)", "q(a) -> p(a)", False),
        ("exists x y.(owl(x) & sees(x,y))", "exists x y.(owl(x) & sees(y,x))", False),
        ("owl(al)", "Owl(al)", False),
        (r"\P.P(b0)", r"\P.P(b1)", False),
    ],
)
def test_formulas_as_graphs(gold, predicted, same):
    score = score_smatch(gold, predicted).score
    assert score == 1 if same else 0 < score < 1


def test_graph_match_stands_beside_a_proof():
    item = add_graph_match(ItemScore(0, "owl(a) & wise(a)", "owl(a) & old(a)", measures={"entails": 0}))
    assert (item.score, item.measures) == (0, {"entails": 0, "graph match": 7 / 8})


def test_faults_are_laid_at_the_right_door():
    broken = score_smatch("(o / owl)", "(o / owl")
    assert (broken.outcome, broken.score, broken.counts) == (Outcome.ILL_FORMED, 0, (0, 0, 2))
    assert score_smatch("(o / owl", "(o / owl)").outcome is Outcome.BAD_GOLD
    with pytest.raises(DenotaError, match="Choose from amr, sbn, logic"):
        score_smatch("(o / owl)", "(o / owl)", "ucca")


def test_graphs_too_alike_to_enumerate_are_undecided(monkeypatch):
    monkeypatch.setattr(gains, "MAX_CANDIDATES", 1)
    item = score_smatch("(o / owl)", "(o / owl)")
    assert (item.outcome, item.score, item.upper_bound) == (Outcome.SCORED, 0, 1)
    assert "pairs of like triples" in item.message


def test_a_template_ignores_concepts():
    template = score_smatch("(s / sing-01 :ARG0 (o / owl))", "").template
    assert template == graph_template("(c / cat :ARG0-of (p / purr-01))")
    assert template != graph_template("(c / cat :ARG1-of (p / pat-01))")


def test_real_parser_outputs_against_the_original_smatch(data_folder):
    smatch = pytest.importorskip("smatch")
    folder = data_folder / "amr/parse_eval_little_prince"
    items = score_smatch_files(folder / "tgt.test.amr", folder / "src.test.amr")
    assert build_report(items).score.value == pytest.approx(0.748, abs=0.0005)
    for item in items[::4]:
        smatch.match_triple_dict.clear()
        matched, *sizes = smatch.get_amr_match(item.predicted, item.gold)
        assert item.counts[0] >= matched
        lost = [len(re.findall(r":mod \d", text)) for text in (item.predicted, item.gold)]  # By smatch.
        assert item.counts[1:] == (sizes[0] + lost[0], sizes[1] + lost[1])


def test_the_meaning_bank_is_read_whole(data_folder):
    text = gzip.decompress((data_folder / "pmb/pmb-5.1.0/en/dev/standard.sbn.gz").read_bytes()).decode()
    assert [score_smatch(item.program, item.program).score for item in split_sbn(text)] == [1] * 1195
