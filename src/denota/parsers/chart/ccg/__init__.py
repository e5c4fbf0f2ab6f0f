"""Combinatory Categorial Grammar: the words say what they combine with, and a few rules do the rest."""
