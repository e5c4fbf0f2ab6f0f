import json
import math
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from denota.data.sampling import Sampler, Tree, abstract_template, atoms, choose, compounds, program_tree
from denota.languages.logic.notation import read
from denota.languages.sql.text import read_sql

FAMILIES = {"lt": "comparison", "gt": "comparison", "and": None}
trees = st.recursive(
    st.sampled_from([Tree("column"), Tree("value")]),
    lambda inner: st.builds(
        lambda label, children: Tree(label, tuple(children), FAMILIES[label]),
        st.sampled_from(list(FAMILIES)),
        st.lists(inner, min_size=1, max_size=2),
    ),
    max_leaves=4,
)
pools = st.lists(trees, min_size=1, max_size=14)


def template(sql):
    return abstract_template(program_tree(read_sql(sql)))


def entropy(items):
    return -sum(n / len(items) * math.log(n / len(items)) for n in Counter(items).values())


def diversity(sample):
    return sum(entropy([item for tree in sample for item in parts(tree)]) for parts in (atoms, compounds))


def test_a_template_forgets_names_values_and_which_operator():
    assert template("SELECT MAX(a) FROM t WHERE b > 5") == template(
        "SELECT min(T1.c) AS least FROM u AS T1 WHERE (T1.d = 'x')"
    )
    assert template("SELECT a FROM t ORDER BY b") == template("SELECT a FROM t ORDER BY b DESC")


def test_a_template_keeps_structure():
    endings = ["", "WHERE b = 1", "WHERE b = c", "WHERE b LIKE 'x' OR c = 1", "WHERE b NOT LIKE 'x'"]
    endings += [
        "GROUP BY a",
        "ORDER BY a",
        "JOIN u ON b = c",
        "LEFT JOIN u ON b = c",
        "UNION SELECT a FROM t",
    ]
    queries = [*(f"SELECT a FROM t {ending}" for ending in endings), "SELECT DISTINCT a FROM t"]
    assert len(set(map(template, queries))) == len(queries)


def test_logic_has_templates_too():
    first, second = (
        program_tree(read(text)) for text in ("all x.(a1(x) -> b1(x,al))", "exists y.(p(y) & q(y,bo))")
    )
    assert first != second
    assert abstract_template(first) == abstract_template(second)


def test_compounds_stop_at_two_levels():
    chain = Tree("a", (Tree("b", (Tree("c", (Tree("d"),)),)),))
    assert compounds(chain) == ["a(b)", "a(b(c))", "b(c)", "b(c(d))", "c(d)"]
    assert atoms(chain) == ["a", "b", "c", "d"]


@given(pools, st.sampled_from(Sampler), st.integers(0, 9))
def test_every_sampler_draws_without_replacement_and_by_its_seed(pool, sampler, seed):
    whole = choose(pool, len(pool), sampler, seed)
    assert sorted(whole) == list(range(len(pool)))
    assert choose(pool, len(pool) // 2, sampler, seed) == whole[: len(pool) // 2]


@given(pools, st.sampled_from([Sampler.CMAXENT, Sampler.CMAXENT_UAT]))
def test_each_greedy_choice_is_the_best_by_brute_force(pool, sampler):
    left, taken = dict(enumerate(pool)), []
    for at in choose(pool, len(pool), sampler):
        rivals = left.values()
        if sampler is Sampler.CMAXENT_UAT:
            rivals = [tree for tree in rivals if abstract_template(tree) == abstract_template(pool[at])]
        best = max(diversity([*taken, rival]) for rival in rivals)
        taken.append(left.pop(at))
        assert diversity(taken) == pytest.approx(best)


@pytest.mark.parametrize(
    ("sampler", "chances"),
    [
        (Sampler.UNIFORM, [1 / 4] * 4),
        (Sampler.UAT, [1 / 6, 1 / 6, 1 / 6, 1 / 2]),
        (Sampler.CMAXENT_UAT, [1 / 6, 1 / 6, 1 / 6, 1 / 2]),
    ],
)
def test_the_first_draw_has_the_stated_chances(sampler, chances):
    less, more = (Tree(label, (Tree("column"),), "comparison") for label in ("lt", "gt"))
    drawn = Counter(choose([less, less, more, Tree("value")], 1, sampler, seed)[0] for seed in range(1500))
    assert [drawn[at] / 1500 for at in range(4)] == pytest.approx(chances, abs=0.04)


@pytest.fixture
def pool(tmp_path):
    programs = [f"SELECT a FROM t WHERE b = {n}" for n in range(76)]
    programs += [f"SELECT {', '.join('a' * n)} FROM t" for n in range(1, 5)]
    lines = [{"utterance": f"q{n}", "program": program, "note": n} for n, program in enumerate(programs)]
    lines += [{"utterance": f"no {n}", "program": None, "answerable": False} for n in range(20)]
    (tmp_path / "pool.jsonl").write_text("\n".join(map(json.dumps, lines)))
    return tmp_path / "pool.jsonl"


@pytest.mark.parametrize("sampler", ["uat", "cmaxent", "cmaxent+uat"])
def test_the_command_finds_rare_templates_and_keeps_the_unanswerable_share(cli, pool, sampler):
    lines = cli("data", "sample", pool, "--size", 40, "--sampler", sampler).objects
    written = [line for line in lines if line["program"]]
    assert (len(lines), len(written)) == (40, 32)
    assert len({line["template"] for line in written}) == 5
    assert all(line["utterance"] == f"q{line['note']}" for line in written)


def test_bad_input_is_named(cli, pool):
    too_many = cli("data", "sample", pool, "--size", 101)
    assert (too_many.status, "101 of 100" in too_many.err) == (2, True)
    pool.write_text('{"utterance": "oops", "program": "SELECT FROM WHERE"}')
    broken = cli("data", "sample", pool, "--size", 1)
    assert (broken.status, "'oops'" in broken.err) == (2, True)
