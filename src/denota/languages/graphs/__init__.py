"""Meanings as graphs: AMR, discourse structures in SBN, and formulas. Each is a `penman.Graph`."""
