"""Recipes and evaluation runs."""
