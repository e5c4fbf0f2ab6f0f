"""Meaning representations: each reads, writes and runs its programs."""
