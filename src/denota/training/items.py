"""What every trainer takes."""

from typing import Any, NamedTuple

from denota.core.example import Example


class Item(NamedTuple):
    example: Example
    world: Any
    weight: float = 1.0  # The chance that an epoch has it.
    held_out: bool = False
