r"""Simple types, and finding them for terms that state none.

`e` is a thing, `t` a truth value, and `<a,b>` a function from `a` to `b`. Inference gives each unknown a
type variable and makes each application an equation between types, which unification solves.

>>> from denota.core.term import Const, Var, abstract, apply
>>> lifted = abstract("P", apply(Var("P"), Const("john")))
>>> print(infer(lifted, {"john": read_type("e")}).type)
<<e,?a>,?a>
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count

from denota.core.errors import LimitError, NotationError, ProgramError
from denota.core.term import Apply, Associative, Bound, Const, Lambda, Term, Var, instantiate

MAX_TYPE_DEPTH = 100
MAX_TYPE_SIZE = 10_000  # Each `\x.f(x,x)` doubles a type, so a short term can have a vast one.


@dataclass(frozen=True)
class Basic:
    name: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Function:
    argument: "Type"
    result: "Type"

    def __str__(self) -> str:
        return f"<{self.argument},{self.result}>"


@dataclass(frozen=True)
class TypeVariable:
    name: str

    def __str__(self) -> str:
        return f"?{self.name}"


Type = Basic | Function | TypeVariable

ENTITY, TRUTH = Basic("e"), Basic("t")


class TypeClashError(ProgramError):
    """A term has no type."""


@dataclass(frozen=True)
class Typing:
    type: Type
    symbols: Mapping[str, Type]  # The constants and free variables that the signature left out.


def read_type(text: str) -> Type:
    """type := name | "?" name? | "<" type "," type ">". Each bare `?` is a new variable."""
    tokens = re.finditer(r"\?\w*|\w+|\S|$", text)

    def expect(wanted: str) -> None:
        if (token := next(tokens))[0] != wanted:
            raise NotationError(f"Expected {repr(wanted) if wanted else 'the end'}.", text, token.start())

    def read(depth: int) -> Type:
        token = next(tokens)
        if depth > MAX_TYPE_DEPTH:
            raise NotationError(f"A type may nest {MAX_TYPE_DEPTH} levels deep.", text, token.start())
        if token[0] == "<":
            argument = read(depth + 1)
            expect(",")
            result = read(depth + 1)
            expect(">")
            return Function(argument, result)
        if token[0].startswith("?"):
            return TypeVariable(token[0][1:] or str(token.start()))
        if not token[0].isidentifier():
            raise NotationError("Expected a type, such as e or <e,t>.", text, token.start())
        return Basic(token[0])

    whole = read(0)
    expect("")
    return whole


def infer(term: Term, signature: Mapping[str, Type]) -> Typing:
    """The most general type of `term`. A type in `signature` is instantiated afresh at each use."""
    inference = Inference(signature.get)
    return inference.typing(inference.type_of(term))


class Inference:
    """The equations met so far, solved. A language drives this itself to add conventions of its own."""

    def __init__(self, declared: Callable[[str], Type | None], show: Callable[[Term], str] = repr) -> None:
        self.declared, self.show = declared, show
        self.symbols: dict[str, Type] = {}
        self.instances: list[Type] = []  # The variables that were made for uses of declared types.
        self.passed: list[Type] = []  # The types of all arguments.
        self._solved: dict[TypeVariable, Type] = {}
        self._numbers = count()

    def type_of(self, term: Term, scope: tuple[tuple[str, Type], ...] = ()) -> Type:
        if type(term) is Bound:
            return scope[term.index][1]
        if type(term) is Lambda:
            argument = self._fresh()
            return Function(argument, self.type_of(term.body, ((term.hint, argument), *scope)))
        if isinstance(term, Const | Var):
            if declared := self.declared(term.name):
                return self._instance(declared, {})
            return self.symbols.setdefault(term.name, self._fresh())
        assert type(term) is Apply
        result = self.type_of(term.function, scope)
        for position, part in enumerate(term.arguments):
            if position > 1 and type(term.function) is Associative:
                result = Function(result, result)
            given, function, result = self.type_of(part, scope), result, self._fresh()
            self.passed.append(given)
            if not self.unify(function, Function(given, result)):
                raise self._clash(term, position, function, given, scope)
        return result

    def unify(self, left: Type, right: Type) -> bool:
        """Make two types equal, if they can be."""
        pending, seen = [(left, right)], set()
        while pending:
            left, right = map(self.head, pending.pop())
            if isinstance(right, TypeVariable):
                left, right = right, left
            if isinstance(left, Function) and isinstance(right, Function):
                if (id(left), id(right)) not in seen:
                    seen.add((id(left), id(right)))
                    pending += [(left.result, right.result), (left.argument, right.argument)]
            elif left != right:
                if not isinstance(left, TypeVariable) or left in self.unknowns(right):
                    return False
                self._solved[left] = right
        return True

    def head(self, of: Type) -> Type:
        """`of`, or what it has been found to be if it is a variable."""
        while isinstance(of, TypeVariable) and of in self._solved:
            of = self._solved[of]
        return of

    def unknowns(self, of: Type) -> Iterator[TypeVariable]:
        pending = [(of, 0)]
        for _ in range(MAX_TYPE_SIZE):
            if not pending:
                return
            of, depth = pending.pop()
            if depth > MAX_TYPE_DEPTH:
                break
            if isinstance(of := self.head(of), Function):
                pending += [(of.result, depth + 1), (of.argument, depth + 1)]
            elif isinstance(of, TypeVariable):
                yield of
        raise LimitError(f"A type may have {MAX_TYPE_SIZE:,} parts and nest {MAX_TYPE_DEPTH} levels deep.")

    def typing(self, of: Type) -> Typing:
        whole, *others = self._finished(of, *self.symbols.values())
        return Typing(whole, dict(zip(self.symbols, others, strict=True)))

    def _finished(self, *types: Type) -> list[Type]:
        """`types` with all that is known filled in, and what is not named ?a, ?b and so on."""
        unknowns = dict.fromkeys(unknown for each in types for unknown in self.unknowns(each))
        names = {old: chr(ord("a") + n % 26) + str(n // 26 or "") for n, old in enumerate(unknowns)}

        def finished(of: Type) -> Type:
            if isinstance(of := self.head(of), Function):
                return Function(finished(of.argument), finished(of.result))
            return TypeVariable(names[of]) if isinstance(of, TypeVariable) else of

        return list(map(finished, types))

    def _fresh(self) -> TypeVariable:
        return TypeVariable(str(next(self._numbers)))

    def _instance(self, of: Type, fresh: dict[TypeVariable, Type]) -> Type:
        if isinstance(of, Function):
            return Function(self._instance(of.argument, fresh), self._instance(of.result, fresh))
        if isinstance(of, TypeVariable) and of not in fresh:
            fresh[of] = self._fresh()
            self.instances.append(fresh[of])
        return fresh[of] if isinstance(of, TypeVariable) else of

    def _clash(
        self, term: Apply, position: int, function: Type, given: Type, scope: tuple[tuple[str, Type], ...]
    ) -> TypeClashError:
        def shown(part: Term) -> str:
            for name, _ in scope:
                part = instantiate(Lambda(name, part), Var(name))
            return text if len(text := self.show(part)) <= 80 else text[:79] + "…"

        place, argument = f"In {shown(term)}", shown(term.arguments[position])
        function, given = self._finished(function, given)
        if isinstance(function, Function):
            return TypeClashError(
                f"{place}, {argument} has type {given} where {function.argument} is needed."
            )
        if isinstance(function, TypeVariable):
            return TypeClashError(f"{place}, {argument} would need a type that contains itself.")
        return TypeClashError(
            f"{place}, {argument} is given to something of type {function}, not a function."
        )
