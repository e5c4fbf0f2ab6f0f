"""Chart parsing beside NLTK: ambiguous CCG sentences, a long one, and the ATIS grammar.

Usage: python benchmarks/chart.py

Times are CPU seconds and leave out loading. Denota starts from a freshly loaded grammar; "warm" is a second
parse, when it remembers which categories combine. NLTK is stopped after a time-out, and stops itself at a
limit on trees: the ratio is then a lower bound. It also finds meanings with arguments in the wrong places.
"""

import os
import re
import signal
import time
import zipfile
from contextlib import suppress
from pathlib import Path
from statistics import median

import nltk
from nltk.ccg import chart as nltk_ccg
from nltk.ccg import lexicon as nltk_lexicon

from denota.languages.logic.notation import read
from denota.parsers.chart import read_grammar

DATA = Path(os.environ.get("DENOTA_DATA", "../shared/data"))
TIMEOUT = 10  # Seconds.

LEXICON = r"""
:- S, NP, N
Ann => NP {ann}
saw => (S\NP)/NP {\y x.see(x,y)}
the => NP/N {\P.the(P)}
old => N/N {\P x.(old(x) & P(x))}
near => (N\N)/NP {\y P x.(P(x) & near(x,y))}
near => ((S\NP)\(S\NP))/NP {\y V x.during(V(x),near(x,y))}
"""
NOUNS = ["owl", "barn", "door", "pond", "gate", "mill", "lane", "tree", "well", "hill", "farm"]
LEXICON += "".join(f"{noun} => N {{\\x.{noun}(x)}}\n" for noun in NOUNS)

AMBIGUOUS = [
    "Ann saw the old owl near the barn",
    "the old owl saw the barn near the pond",
    "Ann saw the owl near the barn near the pond",
    "Ann saw the old owl near the barn near the pond",
    "Ann saw the owl near the barn near the pond near the mill",
]
LONG = "Ann saw the owl " + " ".join(
    f"near the {'old ' * (number < 6)}{noun}" for number, noun in enumerate(NOUNS[1:])
)


def timed(function, *arguments):
    start = time.process_time()
    return function(*arguments), time.process_time() - start


def with_timeout(function, *arguments):
    """The result and the seconds taken. The result is None if NLTK ran out of time or gave up."""

    def stop(*_):
        raise TimeoutError

    signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, TIMEOUT)
    start, result = time.process_time(), None
    with suppress(TimeoutError, ValueError):  # NLTK raises ValueError past its own limit on trees.
        result = function(*arguments)
    signal.setitimer(signal.ITIMER_PROF, 0)
    return result, time.process_time() - start


def ambiguous_ccg():
    parser = nltk_ccg.CCGChartParser(
        nltk_lexicon.fromstring(LEXICON, True), nltk_ccg.DefaultRuleSet, max_time=None
    )

    def their_meanings(words):
        return [tree.label()[0].semantics() for tree in parser.parse(words)]

    def our_meanings(grammar, words):
        return {reading.meaning for reading in grammar.parse(words).readings()}

    for words in map(str.split, AMBIGUOUS):
        grammars = [read_grammar(LEXICON) for _ in range(5)]
        ours = our_meanings(read_grammar(LEXICON), words)
        first, again = (median(timed(our_meanings, each, words)[1] for each in grammars) for _ in range(2))
        theirs, their_seconds = with_timeout(their_meanings, words)
        if theirs is None:
            outcome, bound = "without finishing", "over "
        else:
            meanings, bound = {read(str(each)) for each in theirs}, ""
            shared, others = len(meanings & ours), len(meanings - ours)
            outcome = f"for {len(theirs):,} derivations of {shared} of ours and {others} others"
        print(
            f"CCG, the {len(ours)} meanings of {len(words)} words: "
            f"Denota {first:.4f} s ({again:.4f} s warm), "
            f"NLTK {their_seconds:.2f} s {outcome}, "
            f"ratio {bound}{their_seconds / first:,.0f}x ({their_seconds / again:,.0f}x warm)"
        )


def long_sentence():
    def best(grammar):
        chart = grammar.parse(LONG)
        chart.best()
        return chart

    chart, seconds = timed(best, read_grammar(LEXICON))
    print(
        f"CCG, best reading of {len(chart.words)} words with ten stacked prepositional phrases: "
        f"Denota {seconds:.3f} s, out of {chart.count():,} derivations"
    )


def atis():
    with zipfile.ZipFile(DATA / "nltk_grammars" / "large_grammars.zip") as archive:
        text, lines = (
            archive.read(f"large_grammars/{name}").decode("latin-1")
            for name in ("atis.cfg", "atis_sentences.txt")
        )
    expected, sentences = zip(*re.findall(r"^(\d+) : (.*)", lines, re.MULTILINE), strict=True)
    grammar, parser = (
        read_grammar(text),
        nltk.parse.LeftCornerChartParser(nltk.CFG.fromstring(text), max_time=None),
    )

    def their_charts():
        """Only the charts: NLTK can count parses only by building every tree, which would take longer."""
        for sentence in sentences:
            with suppress(ValueError):  # An unknown word.
                parser.chart_parse(sentence.split())

    counts, our_seconds = timed(lambda: [grammar.parse(sentence.split()).count() for sentence in sentences])
    _, their_seconds = timed(their_charts)
    right = sum(count == int(given) for count, given in zip(counts, expected, strict=True))
    print(
        f"atis.cfg, {len(sentences)} sentences: Denota {our_seconds:.2f} s, {right} counts as given; "
        f"NLTK's left-corner parser {their_seconds:.2f} s, ratio {their_seconds / our_seconds:.1f}x"
    )


if __name__ == "__main__":
    ambiguous_ccg()
    long_sentence()
    if (DATA / "nltk_grammars").is_dir():
        atis()
    else:
        print("atis.cfg: skipped. Set DENOTA_DATA to the folder of benchmarks.")
