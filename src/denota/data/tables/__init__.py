"""Benchmarks of questions about one table, rewritten so that each table looks as a user's file would."""
