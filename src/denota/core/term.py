r"""Lambda terms: the programs of logic and of function languages.

`\x.owl(x)` and `\y.owl(y)` mean the same, and putting `x` for `y` in `\x.sees(x,y)` must not give
`\x.sees(x,x)`. Both troubles come from naming bound variables, so terms do not name them. An occurrence
counts the lambdas between itself and its binder (a de Bruijn index), and a lambda keeps its name only as
a hint for printing. Equality is then alpha-equivalence, and no substitution can capture.

Free variables do have names. Build terms with `apply` and `abstract`, take a lambda apart with
`instantiate`, and you never meet an index:

>>> x, y, owl = Var("x"), Var("y"), Const("owl")
>>> abstract("x", apply(owl, x)) == abstract("y", apply(owl, y))
True
>>> reduce(apply(abstract("x", apply(owl, x)), y)) == apply(owl, y)
True
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NoReturn, Self

from denota.core.errors import LimitError

MAX_DEPTH = 250  # No deeper term can be built, so recursion over any term fits Python's stack.
MAX_SIZE = 1_000_000  # Nodes, counting a shared part each time it occurs.
MAX_STEPS = 10_000
TOO_DEEP = f"The term is nested more than {MAX_DEPTH} levels deep."

_set = object.__setattr__


class Term:
    """A `Const`, `Var`, `Bound`, `Lambda` or `Apply`. Terms are immutable and hash in constant time."""

    __slots__ = ()
    __match_args__: tuple[str, ...]
    _hash: int
    size = 1
    depth = 1
    reach = 0  # How many lambdas outside the term its variables need.
    is_reduced = True

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("Terms are immutable.")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("Terms are immutable.")

    def _parts(self) -> tuple[object, ...]:
        return tuple(getattr(self, name) for name in self.__match_args__)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        if self is other:
            return True
        return isinstance(other, type(self)) and self._hash == other._hash and self._matches(other)

    def _matches(self, other: Self) -> bool:
        raise NotImplementedError

    def __reduce__(self) -> tuple[type["Term"], tuple[object, ...]]:
        return type(self), self._parts()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self._parts()))})"


class Const(Term):
    """A name that a world interprets: an entity, a predicate, a function or a connective."""

    __slots__ = ("_hash", "name")
    __match_args__ = ("name",)
    name: str

    def __init__(self, name: str) -> None:
        _set(self, "name", name)
        _set(self, "_hash", hash(name))

    def _matches(self, other: Self) -> bool:
        return self.name == other.name


class Associative(Const):
    """An operator, such as conjunction, for which bracketing means nothing. `apply` keeps it flat."""

    __slots__ = ()


class Var(Term):
    """A free variable."""

    __slots__ = ("_hash", "name")
    __match_args__ = ("name",)
    name: str

    def __init__(self, name: str) -> None:
        _set(self, "name", name)
        _set(self, "_hash", hash((name,)))

    def _matches(self, other: Self) -> bool:
        return self.name == other.name


class Bound(Term):
    """The variable of an enclosing lambda: 0 is the nearest."""

    __slots__ = ("_hash", "index", "reach")
    __match_args__ = ("index",)
    index: int

    def __init__(self, index: int) -> None:
        _set(self, "index", index)
        _set(self, "reach", index + 1)
        _set(self, "_hash", index)

    def _matches(self, other: Self) -> bool:
        return self.index == other.index


class _Compound(Term):
    __slots__ = ("_hash", "depth", "is_reduced", "reach", "size")

    def _measure(self, hashed: int, size: int, depth: int, reach: int, is_reduced: bool) -> None:
        if depth > MAX_DEPTH:
            raise LimitError(TOO_DEEP)
        if size > MAX_SIZE:
            raise LimitError(f"The term has more than {MAX_SIZE:,} parts.")
        _set_hash(self, hashed)
        _set_size(self, size)
        _set_depth(self, depth)
        _set_reach(self, reach)
        _set_is_reduced(self, is_reduced)


# Building terms is the inner loop of reading and parsing, and a slot's own setter is the quickest way in.
_set_hash, _set_size, _set_depth, _set_reach, _set_is_reduced = (
    vars(_Compound)[slot].__set__ for slot in ("_hash", "size", "depth", "reach", "is_reduced")
)


class Lambda(_Compound):
    """A function. `hint` suggests a name for its variable and plays no part in equality."""

    __slots__ = ("body", "hint")
    __match_args__ = ("hint", "body")
    hint: str
    body: Term

    def __init__(self, hint: str, body: Term) -> None:
        _set(self, "hint", hint)
        _set(self, "body", body)
        reach = body.reach and body.reach - 1
        self._measure(hash((body._hash,)), body.size + 1, body.depth + 1, reach, body.is_reduced)

    def _matches(self, other: Self) -> bool:
        return self.body == other.body


class Apply(_Compound):
    """A function with all its arguments. Build it with `apply`, which makes `f(a)(b)` into `f(a,b)`."""

    __slots__ = ("arguments", "function")
    __match_args__ = ("function", "arguments")
    function: Term
    arguments: tuple[Term, ...]

    def __init__(self, function: Term, arguments: tuple[Term, ...]) -> None:
        _set(self, "function", function)
        _set(self, "arguments", arguments)
        hashed, size, depth, reach = function._hash, function.size, function.depth, function.reach
        is_reduced = function.is_reduced and type(function) is not Lambda
        for argument in arguments:
            hashed = hash((hashed, argument._hash))
            size += argument.size
            if argument.depth > depth:
                depth = argument.depth
            if argument.reach > reach:
                reach = argument.reach
            if not argument.is_reduced:
                is_reduced = False
        self._measure(hashed, size + 1, depth + 1, reach, is_reduced)

    def _matches(self, other: Self) -> bool:
        pending: list[tuple[Term, Term]] = [(self, other)]  # A loop: `==` on tuples uses much stack.
        while pending:
            left, right = pending.pop()
            if left is right:
                continue
            if type(left) is Apply and type(right) is Apply and len(left.arguments) == len(right.arguments):
                pending.append((left.function, right.function))
                pending.extend(zip(left.arguments, right.arguments, strict=True))
            elif type(left) is Lambda and type(right) is Lambda:
                pending.append((left.body, right.body))
            elif type(left) is Apply or left != right:
                return False
        return True


def apply(function: Term, *arguments: Term) -> Term:
    """`function(arguments...)`, not yet reduced."""
    if not arguments:
        return function
    if type(function) is Associative:
        operands: list[Term] = []
        for argument in arguments:
            if (
                type(argument) is Apply
                and type(argument.function) is Associative
                and argument.function == function
            ):
                operands += argument.arguments
            else:
                operands.append(argument)
        return Apply(function, tuple(operands)) if len(operands) > 1 else operands[0]
    if type(function) is Apply and type(function.function) is not Associative:
        return Apply(function.function, function.arguments + arguments)
    return Apply(function, arguments)


def abstract(name: str, body: Term) -> Lambda:
    """The lambda that binds the free variable `name` in `body`."""
    variable = Var(name)
    return Lambda(name, map_leaves(body, lambda leaf, depth: Bound(depth) if leaf == variable else leaf))


def instantiate(function: Lambda, value: Term) -> Term:
    """The body of `function` with `value` for its variable: one step of reduction."""
    return _fill(function.body, (value,), 0)


def substitute(term: Term, values: Mapping[str, Term]) -> Term:
    """`term` with the named free variables replaced all at once, not yet reduced."""
    return map_leaves(term, lambda leaf, _: values.get(leaf.name, leaf) if type(leaf) is Var else leaf)


def map_leaves(term: Term, change: Callable[[Term, int], Term], depth: int = 0) -> Term:
    """`term` with `change(leaf, number of lambdas above it)` for each variable and constant."""
    if type(term) is Apply:
        function = map_leaves(term.function, change, depth)
        return apply(function, *[map_leaves(argument, change, depth) for argument in term.arguments])
    if type(term) is Lambda:
        return Lambda(term.hint, map_leaves(term.body, change, depth + 1))
    return change(term, depth)


def subterms(term: Term) -> Iterator[Term]:
    """Every part of `term`, itself first and then from left to right."""
    pending = [term]
    while pending:
        yield (part := pending.pop())
        if type(part) is Apply:
            pending += reversed(part.arguments)
            pending.append(part.function)
        elif type(part) is Lambda:
            pending.append(part.body)


def free_variables(term: Term) -> tuple[str, ...]:
    """The names of the free variables, in order of first occurrence."""
    return tuple(dict.fromkeys(part.name for part in subterms(term) if type(part) is Var))


def reduce(term: Term, max_steps: int = MAX_STEPS) -> Term:
    """The beta-normal form. Reducing the outermost application first finds one whenever there is one."""
    steps = 0

    def normal_form(term: Term) -> Term:
        nonlocal steps
        while type(term) is Apply and type(term.function) is Lambda:
            body: Term = term.function
            taken = 0
            while type(body) is Lambda and taken < len(term.arguments):
                body, taken = body.body, taken + 1
            steps += taken
            if steps > max_steps:
                raise LimitError(f"The term is still reducing after {max_steps:,} steps; it may never end.")
            term = apply(_fill(body, term.arguments[:taken], 0), *term.arguments[taken:])
        if term.is_reduced:
            return term
        if type(term) is Lambda:
            return Lambda(term.hint, normal_form(term.body))
        assert type(term) is Apply
        return apply(normal_form(term.function), *[normal_form(part) for part in term.arguments])

    try:
        return normal_form(term)
    except RecursionError:  # A term that grows inwards for ever never gets as far as being built.
        raise LimitError(f"{TOO_DEEP} Its reduction may never end.") from None


def eta_reduce(term: Term) -> Term:
    r"""`term` with each `\x.f(x)` shortened to `f`: a key under which the two are one meaning."""
    if type(term) is Apply:
        return apply(eta_reduce(term.function), *[eta_reduce(argument) for argument in term.arguments])
    if type(term) is not Lambda:
        return term
    body = eta_reduce(term.body)
    if type(body) is Apply and body.arguments[-1] == Bound(0) and type(body.function) is not Associative:
        function = apply(body.function, *body.arguments[:-1])
        if not uses_variable(function):
            return shift(function, -1)
    return Lambda(term.hint, body)


def uses_variable(body: Term, index: int = 0) -> bool:
    """Whether the variable of the lambda around `body` occurs in it."""
    if body.reach <= index + 1:
        return body.reach == index + 1
    if type(body) is Apply:
        return any(uses_variable(part, index) for part in (body.function, *body.arguments))
    return type(body) is Lambda and uses_variable(body.body, index + 1)


def _fill(term: Term, values: Sequence[Term], depth: int) -> Term:
    """Remove the `len(values)` lambdas that stand `depth` lambdas above `term`, outermost first."""
    if term.reach <= depth:
        return term
    if type(term) is Apply:
        return apply(_fill(term.function, values, depth), *[_fill(a, values, depth) for a in term.arguments])
    if type(term) is Lambda:
        return Lambda(term.hint, _fill(term.body, values, depth + 1))
    position = term.reach - depth
    if position > len(values):
        return Bound(term.reach - 1 - len(values))
    return shift(values[-position], depth)


def shift(term: Term, by: int, depth: int = 0) -> Term:
    """Adjust the variables that reach out of `term`, which has moved under `by` more lambdas."""
    if term.reach <= depth or not by:
        return term
    if type(term) is Apply:
        return Apply(shift(term.function, by, depth), tuple([shift(a, by, depth) for a in term.arguments]))
    if type(term) is Lambda:
        return Lambda(term.hint, shift(term.body, by, depth + 1))
    return Bound(term.reach - 1 + by)
