"""Thin shells over the Python API."""
