"""Parsing with a written grammar: phrase-structure rules or CCG, on one packed chart.

A grammar (`phrase/`, `ccg/`) only decides which constituents exist and packs them into a `forest`. All
else is written once, over that forest: sums and marginals (`semirings`), the best readings (`ranking`),
pictures (`drawing`) and the account of a failure (`failure`).
"""

from denota.parsers.chart.chart import Chart, ChartGrammar, Reading
from denota.parsers.chart.derivation import Derivation
from denota.parsers.chart.failure import NoParseError
from denota.parsers.chart.loading import load_grammar, read_grammar
from denota.parsers.chart.semirings import Semiring

__all__ = [
    "Chart",
    "ChartGrammar",
    "Derivation",
    "NoParseError",
    "Reading",
    "Semiring",
    "load_grammar",
    "read_grammar",
]
