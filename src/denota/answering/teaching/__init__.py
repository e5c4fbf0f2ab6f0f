"""Corrections that take effect at once, with no training: stored, checked and fitted to new questions."""
