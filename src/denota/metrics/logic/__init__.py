"""Judging formulas by what they mean: entailment, equivalence and the causes of error."""

from denota.metrics.logic.countermodel import Countermodel
from denota.metrics.logic.prover import Equivalence, Proof, Verdict, entails, equivalence
from denota.metrics.logic.scoring import logic_template, score_logic
from denota.metrics.logic.tptp import write_tptp

__all__ = [
    "Countermodel",
    "Equivalence",
    "Proof",
    "Verdict",
    "entails",
    "equivalence",
    "logic_template",
    "score_logic",
    "write_tptp",
]
