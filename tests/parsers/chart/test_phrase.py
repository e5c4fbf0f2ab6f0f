import pytest

from denota.core.errors import LimitError
from denota.languages.logic.notation import read
from denota.parsers.chart import read_grammar


def meanings(grammar, sentence):
    return [reading.meaning for reading in read_grammar(grammar).parse(sentence).readings()]


def test_a_shared_structure_gathers_features_from_every_side():
    grammar = read_grammar("""
        S -> NP[AGR=?a] V[AGR=?a]
        NP[AGR=?a] -> D[AGR=?a] N[AGR=?a]
        D[AGR=[NUM=sg]] -> 'one'
        N[AGR=[GND=f]] -> 'hen'
        V[AGR=[NUM=sg, GND=f]] -> 'lays'
        V[AGR=[NUM=sg, GND=m]] -> 'crows'
        V[AGR=[NUM=pl]] -> 'lay'
    """)
    assert grammar.parse("one hen lays")
    assert (
        "needs AGR.GND=f after 'one hen', but 'crows' has AGR.GND=m"
        in grammar.parse("one hen crows").explain()
    )
    assert "needs AGR.NUM=sg" in grammar.parse("one hen lay").explain()


@pytest.mark.parametrize("shared", ["A=(1)[P=1], B->(1)", "A=?x, B=?x"])
def test_sharing_outlives_the_rule_that_made_it(shared):
    grammar = read_grammar(f"""
        S -> X[A=[Q=1], B=[Q=1]] 'same' | X[A=[Q=1], B=[Q=2]] 'other'
        X[{shared}] -> 'x'
    """)
    assert grammar.parse("x same") and not grammar.parse("x other")


def test_variables_of_different_phrases_stay_apart():
    assert read_grammar("S -> X[F=1] X[F=2]\nX[F=?f] -> 'x'").parse("x x")


def test_a_gap_is_filled_exactly_once():
    grammar = read_grammar("""
        S -> NP VP | 'who' S/NP
        S/?x -> NP VP/?x
        VP -> 'see' NP
        VP/?x -> 'see' NP/?x
        NP/NP ->
        NP -> 'we'
    """)
    parsed = [bool(grammar.parse(s)) for s in ("who we see", "we see we", "we see", "who we see we")]
    assert parsed == [True, True, False, False]


def test_a_grammar_may_test_its_meanings():
    grammar = """
        S[SEM=<same(?m)>] -> N[SEM=?m] N[SEM=?m]
        N[SEM=<owl>] -> 'owl' | 'hibou'
        N[SEM=<bat>] -> 'bat'
    """
    assert meanings(grammar, "owl hibou") == [read("same(owl)")]
    assert meanings(grammar, "owl bat") == []


def test_pieces_of_text_are_run_together():
    grammar = """
        S[SEM=(SELECT + ?what + '' + 'FROM birds')] -> 'list' N[SEM=?what]
        N[SEM='"wing span"'] -> 'wing spans'
    """
    assert meanings(grammar, "list wing spans") == ['SELECT "wing span" FROM birds']


def test_a_cooper_store_gives_every_scope_with_a_variable_for_each_phrase():
    grammar = r"""
        S[SEM=[CORE=<see(?a,?b)>, STORE=(?s+?t)]] -> \
            NP[SEM=[CORE=?a, STORE=?s]] 'sees' NP[SEM=[CORE=?b, STORE=?t]]
        NP[SEM=[CORE=<@x>, STORE=(<bo(?q,@x)>)]] -> Q[SEM=?q]
        Q[SEM=<\P.all x.P(x)>] -> 'everyone'
        Q[SEM=<\P.exists x.P(x)>] -> 'someone'
    """
    expected = [read("all x.exists y.see(x,y)"), read("exists y.all x.see(x,y)")]
    assert meanings(grammar, "everyone sees someone") == expected


def test_discourse_boxes_become_formulas():
    grammar = r"""
        S[SEM=<?d(?n,?v)>] -> D[SEM=?d] N[SEM=?n] N[SEM=?v]
        D[SEM=<\P Q.DRS([],[(DRS([y],[]) + P(y)) -> Q(y)])>] -> 'each'
        D[SEM=<\P Q.(DRS([y],[one(y)]) + P(y) + Q(y))>] -> 'one'
        N[SEM=<\x.DRS([],[owl(x)])>] -> 'owl'
        N[SEM=<\x.DRS([e,z],[eat(e,x,z), vole(z)])>] -> 'feeds'
    """
    feeds = "exists e z.(eat(e,x,z) & vole(z))"
    assert meanings(grammar, "each owl feeds") == [read(f"all x.(owl(x) -> {feeds})")]
    assert meanings(grammar, "one owl feeds") == [read(f"exists x.(one(x) & owl(x) & {feeds})")]


def test_weights_features_and_meanings_mix():
    grammar = """
        S[SEM=<?v(ann)>] -> 'Ann' V[+FIN, SEM=?v][1]
        V[+FIN, SEM=<rest>] -> 'lies' [2e-1]
        V[+FIN, SEM=<fib>] -> 'lies' [0.8]
        V[+FIN, SEM=<never>] -> 'lies' [0]
    """
    assert meanings(grammar, "Ann lies") == [read("fib(ann)"), read("rest(ann)")]


@pytest.mark.parametrize(
    "parent", ["S[F=[G=?x]]", "S[F=[G=?x, H=?x]]", "S[F=(?x + a)]", "S[F=(?x + a)] -> S[F=?x]\nS[F=(?x + b)]"]
)
def test_a_feature_that_grows_for_ever_is_an_error(parent):
    with pytest.raises(LimitError, match="some rule"):
        read_grammar(f"{parent} -> S[F=?x]\nS[F=a] -> 'a'").parse("a")
