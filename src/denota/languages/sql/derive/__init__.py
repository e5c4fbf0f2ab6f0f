"""From a query that a person wrote to the tree of productions that says it: the inverse of `build`."""

from denota.languages.sql.derive.queries import derive_query

__all__ = ["derive_query"]
