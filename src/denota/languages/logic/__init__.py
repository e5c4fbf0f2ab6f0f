"""Lambda calculus and first-order logic: notations, types, scope, and truth in a world."""
