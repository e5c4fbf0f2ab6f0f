"""Grammars written for NLTK give the same parses and meanings. docs/grammars.md lists the differences."""

import math
import random
import re
import zipfile
from pathlib import Path

import pytest

from denota.core.errors import NotationError
from denota.core.files import read_text
from denota.languages.logic.notation import read, write
from denota.metrics.logic import Verdict, equivalence
from denota.parsers.chart import load_grammar

nltk = pytest.importorskip("nltk")

SMALL = """
    basque1.cfg basque2.cfg basque3.cfg basque1.pcfg basque2.pcfg basque1.fcfg basque2.fcfg basque3.fcfg
    spanish1.cfg spanish2.cfg spanish3.cfg spanish1.pcfg spanish2.pcfg spanish1.fcfg spanish2.fcfg
    toy.cfg np.fcfg feat0.fcfg feat1.fcfg german.fcfg gluesemantics.fcfg sql.fcfg sql0.fcfg
    sql1.fcfg sem0.fcfg sem1.fcfg sem2.fcfg simple-sem.fcfg event.fcfg hole.fcfg discourse.fcfg drt.fcfg
    storage.fcfg bindop.fcfg
""".split()  # noqa: SIM905


@pytest.fixture(scope="module")
def files(data_folder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("grammars")
    for archive in (data_folder / "nltk_grammars").glob("*.zip"):
        with zipfile.ZipFile(archive) as opened:
            opened.extractall(folder)
    return {path.name: path for path in folder.rglob("*.*")}


def sentences(grammar, count):
    """Random sentences of the grammar without its features, so that some parse and some do not."""
    chance, found = random.Random(0), set()
    for _ in range(count * 30):
        words, pending = [], [grammar.start]
        while pending and len(words) + len(pending) < 9:
            category = pending.pop()
            choices = [each.children for each in grammar.productions if each.parent.name == category.name]
            if category.word:
                words.append(category.word)
            elif choices:
                pending += reversed(chance.choice(choices))
        if words and not pending:
            found.add(tuple(words))
        if len(found) == count:
            break
    return sorted(found)


def nltk_parser(path: Path):
    text = read_text(path)
    if path.suffix != ".fcfg":
        kind = nltk.PCFG if path.suffix == ".pcfg" else nltk.CFG
        return (nltk.InsideChartParser if kind is nltk.PCFG else nltk.ChartParser)(kind.fromstring(text))
    logic = nltk.sem.drt.DrtParser() if path.name == "drt.fcfg" else None
    charts = nltk.parse.featurechart
    kind = charts.InstantiateVarsChart if "@x" in text else charts.FeatureChart
    grammar = nltk.grammar.FeatureGrammar.fromstring(text, logic_parser=logic)
    return charts.FeatureChartParser(grammar, chart_class=kind)


def nltk_meanings(tree):
    meaning = tree.label().get("SEM", tree.label().get("sem"))
    if isinstance(meaning, tuple):
        return {" ".join(piece for piece in meaning if piece)}
    if isinstance(meaning, nltk.FeatStruct):
        from nltk.sem.cooper_storage import CooperStore

        store = CooperStore(
            {"CORE": meaning["CORE"], "STORE": tuple(meaning.get("STORE", meaning.get("BO")))}
        )
        store.s_retrieve()
        return {read(str(each)) for each in store.readings}
    meaning = meaning.simplify()
    return {read(str(meaning.fol() if hasattr(meaning, "fol") else meaning))}


@pytest.mark.parametrize("name", SMALL)
def test_counts_meanings_and_probabilities_agree(files, name):
    ours, theirs = load_grammar(files[name]), nltk_parser(files[name])
    parsed = 0
    for words in sentences(ours, 40 if name == "spanish2.fcfg" else 15):
        chart, trees = ours.parse(words), list(theirs.parse(words))
        # Two rules of feat0 build one tree: two derivations here, but one reading.
        assert (len(list(chart.readings())) if name == "feat0.fcfg" else chart.count()) == len(trees), words
        parsed += bool(trees)
        if trees and name.endswith(".pcfg"):
            scores = [math.exp(each.score) for each in chart.derivations()]
            assert scores == pytest.approx([tree.prob() for tree in trees])
        elif trees and name.endswith(".fcfg") and {"SEM", "sem"} & set(trees[0].label()):
            found, expected = (
                {each.meaning for each in chart.readings()},
                set().union(*map(nltk_meanings, trees)),
            )
            if name == "drt.fcfg":  # NLTK gathers the referents at the front.
                assert equivalence(write(*found), write(*expected)).verdict is Verdict.ENTAILED, words
            else:
                assert found == expected, words
    assert parsed


@pytest.mark.parametrize(("name", "count"), [("atis.cfg", 98), ("commandtalk.cfg", 162), ("alvey.fcfg", 30)])
def test_large_grammars_give_the_counts_in_their_sentence_files(files, name, count):
    grammar = load_grammar(files[name])
    text = files[f"{Path(name).stem}_sentences.txt"].read_text("latin-1")
    cases = re.findall(r"^(\d+) ?: (.*)", text, re.MULTILINE)[:count]
    assert len(cases) == count
    assert [grammar.parse(sentence.split()).count() for _, sentence in cases] == [
        int(given) for given, _ in cases
    ]


def test_a_file_of_names_loads(files):
    assert load_grammar(files["chat_pnames.fcfg"]).parse("Italy").best().meaning == read(r"\P.P(italy)")


def test_the_file_that_nltk_rejects_is_rejected_at_its_first_old_term(files):
    with pytest.raises(NotationError, match=r"chat80\.fcfg:19: "):
        load_grammar(files["chat80.fcfg"])


@pytest.mark.parametrize("name", ["geoquery", "geoquery_new", "reagan", "reagan_new"])
def test_lexicons_give_the_same_derivations_under_application(data_folder, monkeypatch, name):
    from nltk.ccg import api, chart, lexicon

    # NLTK lets S\NP fill a slot for S/NP. Without that, the counts are the same.
    monkeypatch.setattr(api.Direction, "can_unify", lambda self, other: [] if self == other else None)

    folder = data_folder / "nltk_grammars" / "ccg_lexicons"
    ours = load_grammar(folder / f"{name}.ccg").configured(["application"])
    theirs = chart.CCGChartParser(
        lexicon.fromstring(read_text(folder / f"{name}.ccg")), chart.ApplicationRuleSet
    )
    lines = read_text(folder / f"{name.removesuffix('_new')}_sentences.txt").splitlines()
    short = [words for line in lines if len(words := line.split()[:-1]) < 8 and "or" not in words][:60]
    counts = [ours.parse(words).count() for words in short]
    assert counts == [len(list(theirs.parse(words))) for words in short]
    assert any(counts)
