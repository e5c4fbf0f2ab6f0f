"""Feature structures, and their unification.

`N[NUM=sg]` says nothing of gender, so it must be able to gain one later, and every place that shares it
must gain the same. Each structure therefore ends in a variable, `rest`, for the features it lacks.
Unifying two structures binds each one's rest to what only the other has. Sharing then needs no pointers:
structures are plain tuples, which can be hashed, compared and cached.
"""

from collections.abc import Callable, Iterator
from itertools import count
from typing import Any, NamedTuple

from denota.core.errors import LimitError
from denota.core.term import Const, Term, Var, free_variables, reduce, substitute
from denota.languages.logic.notation import write

TYPE, SLASH = "*type*", "*slash*"  # The `NP` of `X[F=NP[...]]`, and of `S/NP`.
MAX_DEPTH = 60
MAX_VALUES = 10_000
MAX_ITEMS = 1_000  # Of one tuple or set.


class Variable(str):
    __slots__ = ()


class Structure(NamedTuple):
    features: tuple[tuple[str, Any], ...]  # Sorted by name.
    rest: Variable

    def __str__(self) -> str:
        return show_value(self)


class Collection(NamedTuple):
    """A tuple or a set. With `joined`, as in `(?a + ?b)`, its items are to be run together."""

    brackets: str
    items: tuple[Any, ...]
    joined: bool = False

    def __str__(self) -> str:
        return show_value(self)


class Mismatch(NamedTuple):
    path: tuple[str, ...]
    wanted: Any
    found: Any


Bindings = dict[Variable, Any]

_fresh = (Variable(f"?#{number}") for number in count())


def fresh_variable() -> Variable:
    return next(_fresh)


def structure(features: dict[str, Any]) -> Structure:
    return Structure(tuple(sorted(features.items())), fresh_variable())


def unify(wanted: Any, found: Any, bindings: Bindings, path: tuple[str, ...] = ()) -> Mismatch | None:
    """Extend `bindings` so that the two values agree, or say where they cannot."""
    wanted, found = _follow(wanted, bindings), _follow(found, bindings)
    if wanted == found:
        return None
    if type(wanted) is Variable:
        bindings[wanted] = found
    elif type(found) is Variable:
        bindings[found] = wanted
    elif type(wanted) is Structure and type(found) is Structure:
        _check_depth(len(path))
        ours, our_rest = _all_features(wanted, bindings)
        theirs, their_rest = _all_features(found, bindings)
        if our_rest == their_rest:
            return None
        rest = fresh_variable()
        bindings[our_rest] = Structure(tuple([item for item in theirs.items() if item[0] not in ours]), rest)
        bindings[their_rest] = Structure(
            tuple([item for item in ours.items() if item[0] not in theirs]), rest
        )
        for name, value in ours.items():
            other = theirs.get(name, value)
            if other != value and (mismatch := unify(value, other, bindings, (*path, name))):
                return mismatch
    else:
        return Mismatch(path, wanted, found)
    return None


def _follow(value: Any, bindings: Bindings) -> Any:
    while type(value) is Variable and value in bindings:
        value = bindings[value]
    return value


def _all_features(value: Structure, bindings: Bindings) -> tuple[dict[str, Any], Variable]:
    features = dict(value.features)
    while value.rest in bindings:
        value = bindings[value.rest]
        features.update(value.features)
    return features, value.rest


def _check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise LimitError(f"A feature is nested over {MAX_DEPTH} deep: some rule puts a value inside itself.")


def resolver(bindings: Bindings, prefix: str) -> Callable[[Any], Any]:
    """A function that puts `bindings` into values and numbers the variables left, in order, after `prefix`.

    Values that differ only in their variables' names thus become equal, and another prefix keeps them apart.
    """
    names: dict[Variable, Variable] = {}
    size = 0

    def resolve(value: Any, depth: int = 0) -> Any:
        nonlocal size
        value = _follow(value, bindings)
        if type(value) is Variable:
            return names.get(value) or names.setdefault(value, Variable(f"{prefix}{len(names) + 1}"))
        if isinstance(value, Term):
            inner = {name: resolve(Variable(name), depth + 1) for name in _placeholders(value)}
            return reduce(substitute(value, {name: as_term(each) for name, each in inner.items()}))
        if type(value) not in (Structure, Collection):
            return value
        _check_depth(depth)
        if (size := size + len(value.features if type(value) is Structure else value.items)) > MAX_VALUES:
            raise LimitError(f"A category has over {MAX_VALUES:,} values: some rule makes it grow for ever.")
        if type(value) is Collection:
            return collect(value, [resolve(item, depth + 1) for item in value.items])
        features, rest = _all_features(value, bindings)
        items = [
            (name, each if type(each) in (str, bool) else resolve(each, depth + 1))
            for name, each in sorted(features.items())
        ]
        return Structure(tuple(items), resolve(rest))

    return resolve


def collect(template: Collection, items: list[Any]) -> Collection:
    if template.joined:
        items = [part for item in items for part in (item.items if type(item) is Collection else [item])]
    if len(items) > MAX_ITEMS:
        raise LimitError(f"A feature has over {MAX_ITEMS:,} items: some rule makes it grow for ever.")
    if template.brackets == "{}":
        items = sorted(set(items), key=show_value)
    still_joined = template.joined and any(type(item) is Variable for item in items)
    return Collection(template.brackets, tuple(items), still_joined)


def as_term(value: Any) -> Term:
    if isinstance(value, Term):
        return value
    return Var(str(value)) if type(value) is Variable else Const(show_value(value))


def _placeholders(term: Term) -> list[str]:
    return [name for name in free_variables(term) if name.startswith("?")]


def variables(value: Any) -> Iterator[Variable]:
    """Each occurrence of a variable that the grammar's author wrote."""
    if type(value) is Variable:
        yield value
    elif isinstance(value, Term):
        yield from map(Variable, _placeholders(value))
    elif type(value) in (Structure, Collection):
        for part in value.items if type(value) is Collection else dict(value.features).values():
            yield from variables(part)


def show_value(value: Any) -> str:
    """`value` in the notation of grammars. Features that are still open are left out."""
    if isinstance(value, Term):
        return f"<{write(value)}>"
    if type(value) is Collection:
        items = (" + " if value.joined else ", ").join(map(show_value, value.items))
        return value.brackets[0] + items + value.brackets[1]
    if type(value) is not Structure:
        return str(value)
    features = dict(value.features)
    name, slash = features.pop(TYPE, ""), features.pop(SLASH, False)
    listed = ", ".join(
        "-+"[each] + feature if type(each) is bool else f"{feature}={show_value(each)}"
        for feature, each in features.items()
        if type(each) is not Variable
    )
    return f"{name}{f'[{listed}]' if listed or not name else ''}{f'/{show_value(slash)}' if slash else ''}"
