"""Scores for SQL: by what a query returns, and by how it is written."""
