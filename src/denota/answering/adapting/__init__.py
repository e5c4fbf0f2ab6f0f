"""A parser adapted to one source: making its adapter, checking it, storing it and finding it again."""
