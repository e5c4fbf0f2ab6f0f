"""Rewrites a query made for SQLite so that another engine gives the same rows.

Respelling is not enough. `7 / 2` is 3 in SQLite and 3.5 in DuckDB, MySQL finds 'rock' equal to 'Röck',
and PostgreSQL refuses to compare a number with text. What to write depends on the types of the operands,
so a port binds each name to its column (`names`), puts the clauses in standard form (`queries`), and then
rewrites each expression from the leaves up (`expressions`, `dates`). All that one engine spells
differently from the next is in one table, in `target`.
"""
