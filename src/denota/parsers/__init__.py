"""Utterance and world in, scored parses out."""
