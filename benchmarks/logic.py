"""Reading and reducing formulas beside NLTK, and proving SICK formulas equivalent to their normal forms.

Usage: python benchmarks/logic.py [SPLIT], where SPLIT is test (the default), trial or train.
"""

import csv
import gc
import gzip
import os
import sys
import time
from collections import Counter
from pathlib import Path

from nltk.sem.logic import Expression

from denota.core.term import reduce
from denota.languages.logic.normal import normalize
from denota.languages.logic.notation import read, write
from denota.metrics.logic import Verdict, equivalence

DATA = Path(os.environ.get("DENOTA_DATA", "../shared/data"))

DETERMINERS = [r"\P Q.all x.(P(x) -> Q(x))", r"\P Q.exists x.(P(x) & Q(x))", r"\P Q.-exists x.(P(x) & Q(x))"]


def sick_formulas(folder, split):
    with gzip.open(DATA / "sick_fol" / folder / f"{split}.csv.gz", "rt", encoding="utf-8") as file:
        return [row["formula"] for row in csv.DictReader(file)]


def composed_sentences():
    """What a grammar hands to the reducer: "every owl sees a vole near a barn", not yet reduced."""
    for number in range(300):
        subject, other = DETERMINERS[number % 3], DETERMINERS[number // 3 % 3]
        phrase = rf"({other})(\x.thing{number}(x))"
        for _ in range(number % 4):
            noun = rf"(\X P x.(P(x) & X(\y.near(x,y))))({phrase})(\x.vole(x))"
            phrase = f"({other})({noun})"
        yield rf"({subject})(\x.owl(x))((\X x.X(\y.see(x,y)))({phrase}))"


def timed(function, items):
    """The results, and the least CPU time of three runs."""
    seconds = []
    for _ in range(3):
        gc.collect()
        start = time.process_time()
        results = [function(item) for item in items]
        seconds.append(time.process_time() - start)
    return results, min(seconds)


def beside_nltk(task, ours, our_items, theirs, their_items):
    our_results, our_seconds = timed(ours, our_items)
    their_results, their_seconds = timed(theirs, their_items)
    agreed = sum(read(str(b)) == a for a, b in zip(our_results, their_results, strict=True))
    print(
        f"{task}: Denota {our_seconds:.3f} s, NLTK {their_seconds:.3f} s, "
        f"ratio {their_seconds / our_seconds:.1f}x; {agreed:,} of {len(our_items):,} results agree"
    )
    return our_results, their_results


def prove_pairs(task, pairs):
    """The prover alone decides each pair: nothing is settled by comparing normal forms."""
    start, cpu_start = time.perf_counter(), time.process_time()
    verdicts = Counter(equivalence(*pair).verdict for pair in pairs)
    rate = verdicts.total() / (time.perf_counter() - start)
    cpu_rate = verdicts.total() / (time.process_time() - cpu_start)
    print(
        f"{task}: {verdicts[Verdict.ENTAILED]:,} of {verdicts.total():,} proved equivalent, "
        f"{verdicts[Verdict.NOT_ENTAILED]:,} refuted, {verdicts[Verdict.UNKNOWN]:,} unknown; "
        f"{rate:,.0f} pairs a second ({cpu_rate:,.0f} a CPU second)"
    )


def main(split="test"):
    nested = sick_formulas("formula", split)
    beside_nltk(f"Read sick_fol {split}", read, nested, Expression.fromstring, nested)
    texts = list(composed_sentences())
    ours, theirs = beside_nltk("Read composed meanings", read, texts, Expression.fromstring, texts)
    beside_nltk("Reduce composed meanings", reduce, ours, lambda term: term.simplify(), theirs)
    equivalence("rain", "rain")  # Loads Z3.
    prove_pairs("Each formula and its normal form", ((text, write(normalize(read(text)))) for text in nested))


if __name__ == "__main__":
    main(*sys.argv[1:])
