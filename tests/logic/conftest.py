import random
from itertools import product

import pytest

THINGS = ["ann", "bo", "cy"]


def random_formula(rng, depth, scope=()):
    def thing():
        name = rng.choice([*scope, *scope, "ann", "bo"])
        return f"mother({name})" if rng.random() < 0.15 else name

    if depth == 0 or rng.random() < 0.1:
        atoms = [
            f"owl({thing()})",
            f"vole({thing()})",
            f"see({thing()},{thing()})",
            f"({thing()} = {thing()})",
        ]
        return rng.choice(atoms)
    form = rng.choice(["&", "&", "|", "->", "<->", "-", "exists", "exists", "all"])
    if form == "-":
        return "-" + random_formula(rng, depth - 1, scope)
    if form in ("exists", "all"):
        variable = rng.choice(["x", "y", "e1"])  # Few names, so that one often hides another.
        return f"{form} {variable}.{random_formula(rng, depth - 1, (*scope, variable))}"
    return f"({random_formula(rng, depth - 1, scope)} {form} {random_formula(rng, depth - 1, scope)})"


@pytest.fixture
def formulas():
    """Seeded formulas as text, free in the variables of `scope`."""

    def make(count, depth=4, scope=()):
        rng = random.Random(count)
        return [random_formula(rng, depth, scope) for _ in range(count)]

    return make


@pytest.fixture
def small_worlds():
    """The relations of a few seeded worlds in which those formulas can be evaluated."""
    rng = random.Random(0)
    return [
        {
            name: [row for row in product(THINGS, repeat=places) if rng.random() < 0.5]
            for name, places in [("owl", 1), ("vole", 1), ("see", 2)]
        }
        | {"mother": [(thing, rng.choice(THINGS)) for thing in THINGS]}
        for _ in range(5)
    ]
