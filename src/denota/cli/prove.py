"""`denota prove`: whether a formula follows from others, and a countermodel if it does not."""

import re
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from denota.cli.options import JsonOption
from denota.cli.output import print_json, print_lines, print_note
from denota.core.errors import LimitError
from denota.core.term import Const, Term, apply, subterms
from denota.languages.logic import operators as op
from denota.languages.logic.files import read_formulas
from denota.metrics.logic import Countermodel, Proof, Verdict, entails, equivalence, write_tptp
from denota.metrics.logic.causes import unbound_variables
from denota.metrics.logic.prover import DEFAULT_SECONDS, lambda_count, opened
from denota.metrics.logic.sorting import as_term

SETTINGS = {"ignore_unknown_options": True}  # A negated goal starts with a dash.

_ARITHMETIC = re.compile(r"[\w.]+(?:[+*/][\w.]+)+")
_EQUIVALENCE = {Verdict.ENTAILED: "equivalent", Verdict.NOT_ENTAILED: "not equivalent"}


def command(
    goal: Annotated[str, Argument(metavar="GOAL", help="A formula in NLTK's notation or in Unicode.")],
    given: Annotated[list[str] | None, Option(metavar="FORMULA", help="A premise. May be repeated.")] = None,
    premises: Annotated[Path | None, Option(metavar="FILE", help="A file of premises, one a line.")] = None,
    equivalent_to: Annotated[
        str | None, Option(metavar="FORMULA", help="Prove that this and GOAL entail each other.")
    ] = None,
    timeout: Annotated[
        float, Option(metavar="SECONDS", help="After this long, the verdict is unknown.")
    ] = DEFAULT_SECONDS,
    tptp: Annotated[bool, Option("--tptp", help="Print the problem for another prover instead.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Decide whether GOAL follows from the premises. The exit status is 0 whatever the verdict."""
    known = [*(read_formulas(premises) if premises else []), *map(as_term, given or [])]
    sides = [as_term(text) for text in (goal, equivalent_to) if text is not None]
    for name in dict.fromkeys(name for term in (*known, *sides) for name in unbound_variables(term)):
        print_note(f"No quantifier binds {name}, so it is read as a name. Are brackets missing after a dot?")
    names = (part.name for term in (*known, *sides) for part in subterms(term) if type(part) is Const)
    for name in dict.fromkeys(filter(_ARITHMETIC.fullmatch, names)):
        print_note(f"There is no arithmetic, so {name} is read as one name.")
    if tptp:
        width = max(map(lambda_count, sides))
        conjecture = apply(op.IFF, *[opened(side, width) for side in sides]) if sides[1:] else sides[0]
        text = write_tptp(known, conjecture)
        print_json({"tptp": text}) if as_json else print_lines(text.split("\n"))
    elif sides[1:]:
        _print_equivalence(sides, known, timeout, as_json)
    else:
        proof = entails(known, sides[0], timeout)
        print_json(_fields(proof)) if as_json else print_lines(_lines(proof))


def _print_equivalence(sides: list[Term], known: list[Term], timeout: float, as_json: bool) -> None:
    both = equivalence(sides[0], sides[1], known, timeout)
    if as_json:
        print_json(
            {"verdict": both.verdict, "forward": _fields(both.forward), "backward": _fields(both.backward)}
        )
        return
    print_lines([_EQUIVALENCE.get(both.verdict, "unknown")])
    if both.verdict is not Verdict.ENTAILED:
        print_lines(["", *_lines(both.forward, "The other formula, given GOAL: ")])
        print_lines(["", *_lines(both.backward, "GOAL, given the other formula: ")])


def _fields(proof: Proof) -> dict[str, Any]:
    model = _countermodel(proof)
    return {"verdict": proof.verdict, "reason": proof.reason, "countermodel": model and asdict(model)}


def _lines(proof: Proof, heading: str = "") -> Iterator[str]:
    yield heading + proof.verdict.replace("_", " ")
    if proof.reason:
        yield proof.reason
    if model := _countermodel(proof):
        yield "Countermodel:"
        yield from (f"  {line}" for line in model.lines())


def _countermodel(proof: Proof) -> Countermodel | None:
    try:
        return proof.countermodel
    except LimitError as error:
        print_note(str(error))
        return None
