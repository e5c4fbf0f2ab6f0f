"""Running a checked program. Nothing but a declared function is ever called.

Readings are run to be listed, scored and searched, and most of them are wrong. So a function that acts is
only described, unless the caller asks for the deed.
"""

from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass
from datetime import date, time
from decimal import Decimal
from enum import Enum
from functools import partial
from numbers import Integral, Real
from typing import Any

from denota.core.errors import DenotaError, ProgramError
from denota.languages.functions.checking import Branch, Leaf
from denota.languages.functions.declarations import Function
from denota.languages.functions.world import written_form


def run(tree: Branch, data: Any, acting: bool) -> Any:
    """The function's own result when `acting`, and else a plain one."""
    try:
        value = _evaluate(tree, data, acting)
        return value if acting else plain(value)
    except DenotaError:
        raise
    except Exception as error:  # The language's own code, in a conversion or a generator.
        raise ProgramError(f"The program failed: {type(error).__name__}: {error}") from error


def plain(value: Any) -> Any:
    """As JSON can hold it. A set is sorted, and an object is its text, or its fields if it has no text."""
    if isinstance(value, Enum):
        return written_form(value)
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Real | Decimal):
        return int(number) if (number := float(value)).is_integer() else number
    if isinstance(value, date | time):
        return value.isoformat().removesuffix(":00") if isinstance(value, time) else value.isoformat()
    if any("__str__" in vars(parent) for parent in type(value).__mro__[:-1]):
        return str(value)
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {str(plain(key)): plain(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(
            map(plain, value), key=lambda one: (0, one) if type(one) in (int, float) else (1, str(one))
        )
    return list(map(plain, value)) if isinstance(value, Iterable) else str(value)


def _evaluate(tree: Branch | Leaf, data: Any, acting: bool) -> Any:
    if isinstance(tree, Leaf):
        return tree.vocabulary.meaning(tree.value.written)
    arguments, function = [_evaluate(each, data, acting) for each in tree.arguments], tree.instance.function
    if function is None:
        return [arguments[0], *arguments[1]] if arguments else []
    if not tree.instance.is_call:
        return partial(_call_with_needed, function, data)
    given = {
        parameter.name: argument
        for parameter, argument in zip(function.parameters, arguments, strict=True)
        if argument is not ...
    }
    return {"do": function.name, **given} if function.acts and not acting else _call(function, data, given)


def _call_with_needed(function: Function, data: Any, *arguments: Any) -> Any:
    names = [parameter.name for parameter in function.parameters if not parameter.optional]
    return _call(function, data, dict(zip(names, arguments, strict=True)))


def _call(function: Function, data: Any, given: Mapping[str, Any]) -> Any:
    try:
        return function.run(**given, **dict.fromkeys(function.world_parameters, data))
    except DenotaError:
        raise
    except Exception as error:
        raise ProgramError(f"{function.name} failed: {type(error).__name__}: {error}") from error
