"""How many of a model's terms for Geo880 are well-typed by the data set's own ontology, sub-types included.

    python benchmarks/geo880_types.py runs/geo880_ccg/trained DATA/geoquery/lambda/test.ccg

The learner never sees the ontology. As in SPF, an argument fits if its type is above or below the wanted one.
"""

import re
import sys
from collections import defaultdict
from itertools import product
from pathlib import Path

from denota.core.errors import DenotaError
from denota.core.term import Bound, Const, Lambda
from denota.core.types import ENTITY, TRUTH, Basic, Function, read_type
from denota.data.readers import read_examples
from denota.languages.logic import operators as op
from denota.parsers.models import load_parser
from denota.training.induction.pieces import order_free


class Ontology:
    def __init__(self, folder):
        self.parents = dict(re.findall(r"\((\w+) (\w+)\)", (folder / "geo.types").read_text()))
        self.declared = defaultdict(list)
        for name, written in re.findall(r"(\S+?):(<\S+)", (folder / "geo.preds.ont").read_text()):
            self.declared[op.EXISTS.name if name == "exists" else name].append(read_type(written))

    def types(self, term):
        """Each type that the term can have, since some names are declared twice."""
        if type(term) is Bound:
            return [ENTITY]
        if type(term) is Const:
            return [Basic("i" if op.NUMBER.fullmatch(term.name) else term.name.partition(":")[2])]
        if type(term) is Lambda:
            return [Function(ENTITY, body) for body in self.types(term.body)]
        given = [self.types(argument) for argument in term.arguments]
        if term.function in op.CONNECTIVES:
            return [TRUTH] if all(TRUTH in each for each in given) else []
        results = (
            self.result(each, *arguments)
            for each, *arguments in product(self.declared[term.function.name], *given)
        )
        return [each for each in results if isinstance(each, Basic)]

    def result(self, function, *arguments):
        for argument in arguments:
            if not isinstance(function, Function) or not self.fits(function.argument, argument):
                return None
            function = function.result
        return function

    def fits(self, wanted, given):
        if isinstance(wanted, Function) and isinstance(given, Function):
            return self.fits(wanted.argument, given.argument) and self.fits(wanted.result, given.result)
        return str(wanted) in self.above(str(given)) or str(given) in self.above(str(wanted))

    def above(self, name):
        return [name, *(self.above(self.parents[name]) if name in self.parents else ())]


def main(model, examples):
    parser, ontology = load_parser(model), Ontology(examples.parent)
    read, parsed, typed, right = read_examples(examples), 0, 0, 0
    for example in read:
        try:
            term = next(parser.parses(example.utterance, None, 1)).program
        except DenotaError:
            continue
        parsed += 1
        right += order_free(term) == order_free(parser.language.read(example.program))
        if ontology.types(term):
            typed += 1
        else:
            print(f"Ill-typed: {example.utterance}: {parser.language.write(term)}")
    print(f"Of {len(read)} questions, {parsed} are parsed and {typed} of those are well-typed.")
    print(f"{right} match the gold term but for the order of conjuncts.")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
