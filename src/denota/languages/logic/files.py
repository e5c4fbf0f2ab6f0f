"""Files of formulas or of facts, one to a line. Facts may also be written as NLTK's valuations.

    fact := atom | atom "=" name | name "=>" name | name "=>" "{" (name | "(" name, ... ")"), ... "}"

A line may end in a full stop, as in Prolog, and `#` or `%` starts a comment.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from decimal import Decimal
from pathlib import Path
from typing import TypeVar

from denota.core.errors import NotationError
from denota.core.files import read_text
from denota.core.term import Apply, Const, Term, Var
from denota.languages.logic import operators as op
from denota.languages.logic.notation import read
from denota.worlds.facts import Fact, Facts, Value

Result = TypeVar("Result")

_QUOTED = r""""[^"\n]*"|(?<!\w)'[^'\n]*'"""
_CONTENT = re.compile(rf"(?:{_QUOTED}|[^#%])*")
_VALUATION = re.compile(r"\s*([^\s(=]+)\s*=+>\s*(.*)")
_NAME = rf"""(?:{_QUOTED}|[^\s(){{}},"]+)"""
_MEMBER = re.compile(rf"\s*(?:\(\s*({_NAME}(?:\s*,\s*{_NAME})*)\s*\)|({_NAME}))\s*(?:,\s*|$)")


def read_formulas(path: str | Path) -> list[Term]:
    """The formulas in a file, such as one of NLTK's `.fol` files."""
    return _each_statement(read_text(path), str(path), read)


def read_facts(path: str | Path) -> Facts:
    """The world that a file states."""
    return parse_facts(read_text(path), str(path))


def parse_facts(text: str, file: str | None = None) -> Facts:
    facts: dict[str, list[Fact]] = defaultdict(list)
    names: dict[str, Value] = {}
    _each_statement(text, file, lambda line: _add(line, facts, names))
    return Facts.of(facts, names)


def _each_statement(text: str, file: str | None, handle: Callable[[str], Result]) -> list[Result]:
    """Handle each line that says something. A fault is reported with its place in the whole text."""
    results, start = [], 0
    for line in text.split("\n"):
        content = _CONTENT.match(line)
        try:
            if content and (statement := content[0].rstrip().removesuffix(".").rstrip()):
                results.append(handle(statement))
        except NotationError as error:
            raise NotationError(error.problem, text, start + error.offset, file) from None
        start += len(line) + 1
    return results


def value_of(name: str) -> Value:
    """The number or text that a name spells."""
    value = op.literal(Const(name))
    if isinstance(value, Decimal):
        return float(value) if "." in name else int(value)
    return name if value is None else value


def _add(line: str, facts: dict[str, list[Fact]], names: dict[str, Value]) -> None:
    if not (valuation := _VALUATION.fullmatch(line)):
        name, fact = _fact(read(line), line)
        facts[name].append(fact)
    elif re.fullmatch(_NAME, valuation[2]):
        if names.setdefault(valuation[1], value_of(valuation[2])) != value_of(valuation[2]):
            raise NotationError(f"{valuation[1]} already names something else.", line, valuation.start(1))
    elif valuation[2].startswith("{") and line.endswith("}"):
        facts[valuation[1]] += _members(line, valuation.start(2) + 1)
    else:
        raise NotationError("Expected a name, or a set in braces on one line.", line, valuation.start(2))


def _members(line: str, position: int) -> list[Fact]:
    members = []
    end = len(line[:-1].rstrip())
    while position < end:
        if not (member := _MEMBER.match(line, position, end)):
            raise NotationError("Expected a name or a tuple such as (a, b), then a comma.", line, position)
        members.append(tuple(map(value_of, re.findall(_NAME, member[1] or member[2]))))
        position = member.end()
    return members


def _fact(term: Term, line: str) -> tuple[str, Fact]:
    result: tuple[Term, ...] = ()
    if type(term) is Apply and term.function == op.EQUALS:
        result, term = term.arguments[1:], term.arguments[0]
    parts = (term.function, *term.arguments, *result) if type(term) is Apply else (term, *result)
    names = [part.name for part in parts if isinstance(part, Const | Var)]
    if len(names) < len(parts) or parts[0] in op.LOGICAL or (result and type(term) is not Apply):
        problem = "A fact looks like borders(texas,utah) or area(utah) = 84900, with names alone inside."
        raise NotationError(problem, line, len(line) - len(line.lstrip()))
    return names[0], tuple(map(value_of, names[1:]))
