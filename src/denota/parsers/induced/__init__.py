"""Parsing with a CCG lexicon that was learned from examples. `training.induction` learns it."""
