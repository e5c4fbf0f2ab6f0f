"""A situation in which the premises are true and the goal is false, in a form that a person can check."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, product
from typing import Any

from denota.core.errors import LimitError
from denota.metrics.logic.smtlib import symbol_name
from denota.metrics.logic.sorting import Signature, Sort, is_number

MAX_CELLS = 50_000


@dataclass(frozen=True)
class Countermodel:
    """A function is listed as a relation whose last place holds its value."""

    domain: list[str]
    names: dict[str, str]
    relations: dict[str, list[tuple[str, ...]]]
    functions: dict[str, list[tuple[str, ...]]]

    def lines(self) -> Iterator[str]:
        """The model as an NLTK valuation, which is also a file of facts."""
        yield f"domain => {{{', '.join(self.domain)}}}"
        yield from (f"{name} => {thing}" for name, thing in self.names.items())
        for name, rows in (*self.relations.items(), *self.functions.items()):
            if () in rows:
                yield name
            members = [row[0] if len(row) == 1 else f"({', '.join(row)})" for row in rows if row]
            if members or not rows:
                yield f"{name} => {{{', '.join(members)}}}"

    def __str__(self) -> str:
        return "\n".join(self.lines())


def read_model(model: Any, signature: Signature) -> Countermodel:
    """Tabulate a Z3 model. Things are d1, d2 and so on, or numbers where their order matters."""
    import z3

    thing = z3.DeclareSort("Thing", model.ctx)
    universe = list(model.get_universe(thing)) if thing in model.sorts() else []
    universe = universe or [model.eval(z3.Const("anything", thing), model_completion=True)]
    if sum(len(universe) ** len(symbol.arguments) for symbol in signature.symbols) > MAX_CELLS:
        raise LimitError(f"There is a countermodel, but its tables have more than {MAX_CELLS:,} cells.")

    def value(name: str, arguments: tuple[Any, ...], result: Any) -> Any:
        function = z3.Function(name, *[thing] * len(arguments), result)
        return model.eval(function(*arguments), model_completion=True)

    taken = {symbol.name for symbol in signature.symbols}
    unused = (f"d{n}" for n in count(1) if f"d{n}" not in taken)
    labels = {each.get_id(): next(unused) for each in universe}
    if signature.has_order:
        for each in universe:
            labels[each.get_id()] = (
                value("amount", (each,), z3.RealSort(model.ctx)).as_decimal(12).rstrip("?")
            )
    for symbol, number in signature.symbols.items():
        if is_number(symbol):
            labels[value(symbol_name(number), (), thing).get_id()] = symbol.name

    found = Countermodel(list(labels.values()), {}, {}, {})
    for symbol, number in signature.symbols.items():
        name = symbol_name(number)
        for arguments in product(universe, repeat=len(symbol.arguments)):
            row = tuple(labels[argument.get_id()] for argument in arguments)
            if symbol.result is Sort.TRUTH:
                rows = found.relations.setdefault(symbol.name, [])
                rows += [row] if z3.is_true(value(name, arguments, z3.BoolSort(model.ctx))) else []
            elif not is_number(symbol):
                result = labels.get(value(name, arguments, thing).get_id(), found.domain[0])
                if arguments:
                    found.functions.setdefault(symbol.name, []).append((*row, result))
                else:
                    found.names[symbol.name] = result
    return found
