"""Denota turns a sentence into a program, runs it, and shows its work."""
