import random

import pytest

from denota.core.errors import LimitError
from denota.languages.logic.notation import read
from denota.parsers.chart import read_grammar

FLIGHTS = r"""
:- S, NP, N, PP
VP :: S\NP
United => NP {united}
Miami => NP {miami}
Geneva => NP {geneva}
London => NP {london}
New York => NP {new_york}
IcelandAir => NP {icelandair}
SwissAir => NP {swissair}
we => NP {we}
serves => VP/NP {\y x.serves(x,y)}
diverted => VP/NP {\y x.diverted(x,y)}
cancelled => VP/NP {\y x.cancelled(x,y)}
cancelling => VP[ing]/NP {\y x.cancelled(x,y)}
gave => (VP/NP)/NP {\z y x.gave(x,y,z)}
sell => (VP/NP)/NP {\z y x.sell(x,y,z)}
flew => (VP/PP)/NP {\y z x.flew(x,y,z)}
might => VP/VP {\V x.might(V(x))}
said => VP/S {\p x.said(x,p)}
landed => VP {\x.landed(x)}
today => VP\VP {\V x.today(V(x))}
without => (VP\VP)/VP[ing] {\W V x.(V(x) & -W(x))}
to => PP/NP {\x.x}
the => NP/N {\P.the(P)}
flight => N {\x.flight(x)}
late => N/N {\P x.(P(x) & late(x))}
full => N/N {\P x.(P(x) & full(x))}
that => (N\N)/(S/NP) {\Q P x.(P(x) & Q(x))}
and => conj
or => conj
% start S, NP
"""
FLIGHT = r"the(\x.flight(x))"


def meanings(grammar, sentence):
    grammar = read_grammar(grammar) if isinstance(grammar, str) else grammar
    return [reading.meaning for reading in grammar.parse(sentence).readings()]


@pytest.mark.parametrize(
    ("sentence", "meaning", "rule"),
    [
        ("United serves New York", "serves(united,new_york)", "application"),
        ("the flight that United diverted", r"the(\x.(flight(x) & diverted(united,x)))", "raising"),
        (
            "the flight that we said United diverted",
            r"the(\x.(flight(x) & said(we,diverted(united,x))))",
            "composition",
        ),
        ("the flight that we flew to Miami", r"the(\x.(flight(x) & flew(we,x,miami)))", "crossed"),
        ("the flight that we diverted today", r"the(\x.(flight(x) & today(diverted(we,x))))", "crossed"),
        (
            "the flight that we diverted without cancelling",
            r"the(\x.(flight(x) & diverted(we,x) & -cancelled(we,x)))",
            "substitution",
        ),
        (
            "We flew IcelandAir to Geneva and SwissAir to London",
            "flew(we,icelandair,geneva) & flew(we,swissair,london)",
            "raising",
        ),
        ("United gave Miami the flight", f"gave(united,{FLIGHT},miami)", "application"),
        (
            "we diverted or cancelled the flight",
            f"diverted(we,{FLIGHT}) | cancelled(we,{FLIGHT})",
            "application",
        ),
        (
            "we gave and might sell Miami United",
            "gave(we,united,miami) & might(sell(we,united,miami))",
            "generalized",
        ),
        (
            "we diverted and United cancelled SwissAir",
            "diverted(we,swissair) & cancelled(united,swissair)",
            "raising",
        ),
        ("we and United and SwissAir landed", "landed(we) & landed(united) & landed(swissair)", None),
        ("the late or full flight", r"the(\x.(flight(x) & late(x) | flight(x) & full(x)))", "application"),
    ],
)
def test_a_construction_has_its_one_meaning_and_needs_its_rule(sentence, meaning, rule):
    grammar = read_grammar(FLIGHTS if rule else FLIGHTS.replace("% start S, NP", ""))
    assert meanings(grammar, sentence) == [read(meaning)]
    if rule == "application":
        assert meanings(grammar.configured([rule]), sentence) == [read(meaning)]
    elif rule:
        assert not grammar.configured(grammar.settings.rules - {rule}).parse(sentence)


def test_strictly_left_to_right():
    best = read_grammar(FLIGHTS).configured(left_to_right=True).parse("United serves Miami").best()
    assert best.meaning == read("serves(united,miami)")
    assert [step.rule.name for step in best.derivation.walk() if step.rule.name] == [">", ">B", ">T"]


@pytest.mark.parametrize("meaning", [r"\q p.(p & q)", r"\Q P x.(P(x) & Q(x))"])
def test_nltks_coordinator_joins_any_category(meaning):
    grammar = FLIGHTS.replace("and => conj", rf"and => var\.,var/.,var {{{meaning}}}")
    assert meanings(grammar, "we diverted and cancelled United") == [
        read("diverted(we,united) & cancelled(we,united)")
    ]
    assert meanings(grammar, "we landed and United landed") == [read("landed(we) & landed(united)")]


def test_a_coordinator_that_is_no_connective_joins_individuals_as_they_are():
    grammar = FLIGHTS.replace("and => conj", r"and => conj {\y x.group(x,y)}")
    assert meanings(grammar, "we and United landed") == [read("landed(group(we,united))")]


def test_many_derivations_give_one_reading():
    grammar = read_grammar(r"""
        :- S, NP, N
        the => NP/N {\P.the(P)}
        door => N {\x.door(x)}
        barn => N {\x.barn(x)}
        of => (N\N)/NP {\y P x.(P(x) & part(x,y))}
        creaks => S\NP {\x.creak(x)}
    """)
    sentence, unfiltered = "the door of the barn creaks", grammar.configured(normal_form=False)
    expected = [read(r"creak(the(\x.(door(x) & part(x,the(\y.barn(y))))))")]
    assert meanings(grammar, sentence) == meanings(unfiltered, sentence) == expected
    assert unfiltered.parse(sentence).count() > 20


OWLS = r"""
:- S, NP, N
the => NP[num=?n]/N[num=?n]
owl => N[num=sg]
owls => N[num=pl]
sheep => N
hoot => S\NP[num=pl]
see => (S\NP[num=pl])/NP
that => (N[num=?n]\N[num=?n])/(S/NP)
"""


def test_feature_variables_carry_agreement():
    grammar = read_grammar(OWLS)
    assert grammar.parse("the owls hoot") and grammar.parse("the sheep hoot")
    assert grammar.parse("the owls that the owls see see the owl")
    assert not grammar.parse("the owls that the owl see hoot")  # Raising must not lose the feature.
    assert not grammar.parse("the owl that the owls see hoot")
    clash = "Clash: 'hoot' needs num=pl on its left, but 'the owl' has num=sg."
    assert grammar.parse("the owl hoot").explain().endswith(clash)


def test_a_slot_takes_what_has_at_least_its_flags_even_when_raised():
    grammar = read_grammar(r"""
        :- S, NP
        he => NP[sg,nom]
        it => NP
        sees => (S[dcl]\NP[sg])/NP
        saw => (S[dcl]\NP)/NP
    """)
    for each in (grammar, grammar.configured(left_to_right=True)):
        assert each.parse("he sees it") and each.parse("he saw it")
        assert not each.parse("it sees it")


EXISTS_ALL = read("exists x.(person(x) & all y.taste(x,y))")
ALL_EXISTS = read("all y.exists x.(person(x) & taste(x,y))")


@pytest.mark.parametrize(
    ("subject", "object_", "verb", "expected"),
    [
        ("NP", "NP", r"\y x.taste(x,y)", [EXISTS_ALL, ALL_EXISTS]),
        ("NP", "NP", r"\O S.S(\x.O(\y.taste(x,y)))", [EXISTS_ALL]),
        (r"S/(S\NP)", "NP", r"\O x.O(\y.taste(x,y))", [EXISTS_ALL]),
        (r"S/(S\NP)", r"S\(S/NP)", r"\y x.taste(x,y)", [ALL_EXISTS]),
    ],
)
def test_quantifiers_leave_no_lambda_and_parse_the_same_twice(subject, object_, verb, expected):
    grammar = read_grammar(rf"""
        :- S, NP
        someone => {subject} {{\P.exists x.(person(x) & P(x))}}
        everything => {object_} {{\P.all x.P(x)}}
        tastes => (S\NP)/NP {{{verb}}}
    """)
    for _ in range(2):
        assert meanings(grammar, "someone tastes everything") == expected


def test_unary_rules_weights_and_cycles():
    grammar = r"""
        :- S, NP, N
        owls => N[num=pl] {owl}
        hoot => S\NP {hoot} [0.25]
        hoot => S\NP {jeer} [0.75]
        % unary N[num=?n] => NP[num=?n] {\P.kind(P)} [0.5]
        % unary NP => N[num=pl] {\x.members(x)}
    """
    chart = read_grammar(grammar).parse("owls hoot")
    assert list(chart.probabilities().items()) == [
        (read("jeer(kind(owl))"), pytest.approx(0.75)),
        (read("hoot(kind(owl))"), pytest.approx(0.25)),
    ]
    with pytest.raises(LimitError, match="grow for ever"):
        read_grammar(grammar + "% unary var => var/var").parse("owls hoot")


def random_derivable_sentence(chance):
    """Categories that reduce to S, made by undoing application, composition and raising."""
    row = [("S",)]
    for _ in range(chance.randint(2, 5)):
        at = chance.randrange(len(row))
        whole, middle = (
            row[at],
            chance.choice([("A",), ("B",), ("S",), (("A",), "/", ("B",)), (("A",), "\\", ("B",))]),
        )
        slash = chance.choice(["/", "\\", "/", "\\", "/.", "\\.", "/,"])
        if len(whole) == 3 and chance.random() < 0.3:
            opposite = "\\" if slash[0] == "/" else "/"
            pair = [("B",), ((whole[0], opposite, ("B",)), *whole[1:])]
        elif len(whole) == 3 and chance.random() < 0.4:
            pair = [(whole[0], slash, middle), (middle, *whole[1:])]
        else:
            pair = [(whole, slash, middle), middle]
        row[at : at + 1] = pair if slash[0] == "/" else pair[::-1]
    return row


def spelled(category):
    return (
        category[0] if len(category) == 1 else f"({spelled(category[0])}{category[1]}{spelled(category[2])})"
    )


def test_normal_form_loses_no_meaning():
    parsed = thinned = 0
    for seed in range(400):
        row = random_derivable_sentence(random.Random(seed))
        words = [f"word{number}" for number in range(len(row))]
        entries = (f"{word} => {spelled(category)}" for word, category in zip(words, row, strict=True))
        grammar = read_grammar("\n".join([":- S, A, B", *entries]))
        # With both rules, composing first would slip a raised phrase past the ban on reordering arguments.
        rules = grammar.settings.rules - {"crossed" if seed % 2 else "raising"}
        normal, full = (grammar.configured(rules, normal_form=each).parse(words) for each in (True, False))
        assert set(normal.readings()) == set(full.readings()), seed
        parsed += bool(normal)
        thinned += normal.count() < full.count()
    assert parsed > 200 and thinned > 150


BIRDS = r"""
:- S, NP, N
Ann => NP {ann}
Bob => NP {bob}
the => NP/N {\P.the(P)}
owl => N {\x.owl(x)}
flying => N/N {\P x.(P(x) & fly(x))}
old => N/N {\P x.(P(x) & old(x))}
near => (N\N)/NP {\y P x.(P(x) & near(x,y))}
hoots => S\NP {\x.hoot(x)}
flies => S\NP {\x.fly(x)}
sees => (S\NP)/NP {\y x.see(x,y)}
thinks => (S\NP)/S {\p x.think(x,p)}
that => (N\N)/(S\NP) {\V P x.(P(x) & V(x))}
and => conj
or => conj
"""
DETERMINERS = [
    "an => NP/N {quant(some)}\nno => NP/N {quant(no)}",
    "an => NP/N {\\P Q.exists x.(P(x) & Q(x))}\nno => NP/N {\\P Q.-exists x.(P(x) & Q(x))}",
    "an => N/N {\\P.P}\n% unary N => NP {quant(some)}\nno => NP/N {quant(no)}",
]


@pytest.mark.parametrize("determiners", DETERMINERS)
@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("an owl hoots and flies", ["exists x.(owl(x) & hoot(x) & fly(x))"]),
        ("an owl hoots and an owl flies", ["exists x.(owl(x) & hoot(x)) & exists x.(owl(x) & fly(x))"]),
        ("no owl hoots or flies", ["-exists x.(owl(x) & (hoot(x) | fly(x)))"]),
        ("Ann and Bob hoots", ["hoot(ann) & hoot(bob)"]),
        ("Ann and no owl hoots", ["hoot(ann) & -exists x.(owl(x) & hoot(x))"]),
        ("Ann thinks no owl hoots", ["think(ann,-exists x.(owl(x) & hoot(x)))"]),
        (
            "Ann and Bob sees an owl",
            [
                "exists x.(owl(x) & see(ann,x)) & exists x.(owl(x) & see(bob,x))",
                "exists x.(owl(x) & see(ann,x) & see(bob,x))",
            ],
        ),
    ],
)
def test_a_quantifier_in_an_individuals_place_takes_the_right_scope(determiners, sentence, expected):
    readings = list(read_grammar(BIRDS + determiners).parse(sentence).readings())
    assert [reading.meaning for reading in readings] == list(map(read, expected))
    assert "#" not in str(readings[0].derivation)


def test_a_quantifier_that_is_copied_with_its_formula_stays_in_each_copy():
    owl = "owl(x) & -exists y.(owl(y) & near(x,y))"
    found = meanings(BIRDS + DETERMINERS[0], "the old or flying owl near no owl hoots")
    assert read(rf"hoot(the(\x.({owl} & old(x) | {owl} & fly(x))))") in found


def test_nothing_crosses_into_a_noun_phrase_unless_asked():
    grammar, sentence = read_grammar(BIRDS), "the owl that hoots flies"
    assert meanings(grammar, sentence) == [read(r"fly(the(\x.(owl(x) & hoot(x))))")]
    assert not grammar.parse("the hoots owl")
    assert grammar.configured(grammar.settings.rules | {"scrambling"}).parse("the hoots owl")


def test_an_entry_makes_a_plural_of_two_singulars():
    grammar = OWLS + r"and => (NP[num=pl]\.,NP)/.,NP {\y x P.(P(x) & P(y))}"
    assert meanings(grammar, "the owl and the sheep hoot") == [read("hoot(the(owl)) & hoot(the(sheep))")]


def test_the_start_may_be_a_function():
    assert meanings(read_grammar(BIRDS, start=r"S\NP"), "sees Ann") == [read(r"\x.see(x,ann)")]
