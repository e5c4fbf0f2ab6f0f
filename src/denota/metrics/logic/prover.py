"""Entailment and equivalence, decided by Z3.

A goal follows from premises if they and its negation cannot all be true. If they can, the situation that
shows it is a countermodel. First-order logic is undecidable, so the third verdict is `unknown`.

>>> entails(["all x.(owl(x) -> bird(x))", "owl(hedwig)"], "bird(hedwig)").verdict
<Verdict.ENTAILED: 'entailed'>
>>> print(entails(["bird(hedwig)"], "owl(hedwig)").countermodel)
domain => {d1}
hedwig => d1
bird => {d1}
owl => {}
"""

import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property, partial
from typing import Any, NamedTuple

from denota.core.errors import DenotaError, ProgramError
from denota.core.term import Lambda, Term, Var, apply, reduce
from denota.metrics.logic import smtlib
from denota.metrics.logic.countermodel import Countermodel, read_model
from denota.metrics.logic.sorting import Signature, as_term

DEFAULT_SECONDS = 10.0
MAX_SECONDS = 1_000_000
MAX_MEGABYTES = 2_000


class _Attempt(NamedTuple):
    share: float  # Of the time that is left.
    size: int | None = (
        None  # A bound on the number of things. Z3 can chase large models and miss a small one.
    )
    matching: bool = (
        False  # Instantiating quantifiers by pattern finds proofs, but gets in the way of models.
    )


_SMALL_SIZES = (1, 2, 3, 4, 6)
_ATTEMPTS = (
    _Attempt(0.03, matching=True),
    _Attempt(0.15),
    *(_Attempt(0.07, size) for size in _SMALL_SIZES),
    _Attempt(1.0, matching=True),
)

_thread = threading.local()  # A Z3 context is slow to make and cannot be shared between threads.


class Verdict(StrEnum):
    ENTAILED = "entailed"
    NOT_ENTAILED = "not_entailed"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Proof:
    verdict: Verdict
    reason: str | None = None  # Why the verdict is `unknown`.
    _tabulate: Callable[[], Countermodel] | None = field(default=None, repr=False, compare=False)

    @cached_property
    def countermodel(self) -> Countermodel | None:
        """For `not_entailed`, a small situation that shows it. It is worked out when first asked for."""
        return self._tabulate() if self._tabulate else None


@dataclass(frozen=True)
class Equivalence:
    forward: Proof  # That the first formula entails the second.
    backward: Proof

    @property
    def verdict(self) -> Verdict:
        """`entailed` if each entails the other, and `not_entailed` if either is refuted."""
        verdicts = {self.forward.verdict, self.backward.verdict}
        return next(v for v in (Verdict.NOT_ENTAILED, Verdict.UNKNOWN, Verdict.ENTAILED) if v in verdicts)


def entails(premises: Iterable[Term | str], goal: Term | str, seconds: float = DEFAULT_SECONDS) -> Proof:
    """Whether `goal` is true wherever all `premises` are. A free variable is read as a name."""
    problem = _Problem(premises, seconds)
    return problem.refute(f"(not {problem.expression(as_term(goal))})")


def equivalence(
    first: Term | str,
    second: Term | str,
    given: Iterable[Term | str] = (),
    seconds: float = DEFAULT_SECONDS,
) -> Equivalence:
    """Entailment each way, with `seconds` for each. Two lambdas are compared at every argument."""
    first, second = as_term(first), as_term(second)
    width = max(lambda_count(first), lambda_count(second))
    problem = _Problem(given, seconds)
    left, right = (problem.expression(opened(term, width)) for term in (first, second))
    if problem.is_plainly_false(f"(distinct {left} {right})"):  # One call settles most equivalent pairs.
        return Equivalence(Proof(Verdict.ENTAILED), Proof(Verdict.ENTAILED))
    return Equivalence(
        problem.refute(f"(and {left} (not {right}))"), problem.refute(f"(and {right} (not {left}))")
    )


def lambda_count(term: Term) -> int:
    return 1 + lambda_count(term.body) if type(term) is Lambda else 0


def opened(term: Term, width: int) -> Term:
    """`term` applied to `width` arbitrary arguments."""
    return reduce(apply(term, *[Var(f"argument#{n + 1}") for n in range(width)]))


def check_seconds(seconds: float) -> None:
    if not 0 < seconds <= MAX_SECONDS:
        raise DenotaError(f"The time limit must be above 0 and at most {MAX_SECONDS:,} s, not {seconds}.")


class _Problem:
    def __init__(self, premises: Iterable[Term | str], seconds: float) -> None:
        check_seconds(seconds)
        if isinstance(premises, str):
            raise ProgramError("Give the premises as a list of formulas.")
        self.seconds = seconds
        self.signature = Signature()
        self.premises = "".join(f"(assert {self.expression(as_term(premise))})" for premise in premises)

    def expression(self, term: Term) -> str:
        return smtlib.expression(self.signature.formula(term), self.signature)

    def script(self, denial: str) -> str:
        return f"{smtlib.declarations(self.signature)}{self.premises}(assert {denial})"

    def is_plainly_false(self, denial: str) -> bool:
        return _check(self.script(denial), _ATTEMPTS[0], min(self.seconds, 1.0))[0] == "unsat"

    def refute(self, denial: str) -> Proof:
        script = self.script(denial)
        deadline = time.monotonic() + self.seconds
        for attempt in _ATTEMPTS:
            if (left := deadline - time.monotonic()) <= 0:
                break
            outcome, solver = _check(script, attempt, left)
            if outcome == "unsat" and attempt.size is None:
                return Proof(Verdict.ENTAILED)
            gave_up = outcome == "unknown" and "incomplete" in solver.reason_unknown()
            if not self.signature.is_first_order and (outcome == "sat" or gave_up):
                # The model may give `count` or `the` a meaning that they cannot have.
                return Proof(Verdict.UNKNOWN, "No proof was found, and the formulas are not first-order.")
            if outcome == "sat":
                return Proof(Verdict.NOT_ENTAILED, None, partial(self.smallest, script, solver.model()))
        if time.monotonic() < deadline - 0.01:
            return Proof(Verdict.UNKNOWN, "The prover gave up with neither a proof nor a countermodel.")
        return Proof(Verdict.UNKNOWN, f"Neither a proof nor a countermodel was found in {self.seconds:g} s.")

    def smallest(self, script: str, model: Any) -> Countermodel:
        for size in _SMALL_SIZES:
            outcome, solver = _check(script, _Attempt(0.05, size), min(self.seconds, DEFAULT_SECONDS))
            if outcome == "sat":
                return read_model(solver.model(), self.signature)
        return read_model(model, self.signature)


def _check(script: str, attempt: _Attempt, seconds: float) -> tuple[str, Any]:
    import z3

    if not hasattr(_thread, "context"):
        _thread.context = z3.Context()
    solver = z3.SimpleSolver(_thread.context)
    solver.set(
        timeout=max(1, round(1000 * seconds * attempt.share)),
        ematching=attempt.matching,
        max_memory=MAX_MEGABYTES,
    )
    solver.from_string(script + (smtlib.at_most(attempt.size) if attempt.size else ""))
    outcome = str(solver.check())
    if outcome == "unknown" and "keyboard" in solver.reason_unknown():  # Z3 catches Ctrl-C itself.
        raise KeyboardInterrupt
    return outcome, solver
