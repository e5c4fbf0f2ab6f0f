"""Scores for SQL: by what a query returns, and by how it is written."""

from typing import TYPE_CHECKING, Any

from denota.metrics.sql.modes import Mode

if TYPE_CHECKING:
    from denota.metrics.sql.files import score_sql_files
    from denota.metrics.sql.score import score_sql

__all__ = ["Mode", "score_sql", "score_sql_files"]


def __getattr__(name: str) -> Any:
    """Load the scorer on first use: the command line needs `Mode`, and `denota ask` needs `results`."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from denota.metrics.sql import files, score

    return score.score_sql if name == "score_sql" else files.score_sql_files
