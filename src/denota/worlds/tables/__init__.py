"""Table files and DataFrames, read as a person would read them.

A reader (`delimited`, `workbook`, `typed`) gets cells out of a format. `layout` and `header` find the
table among titles and footnotes. `columns`, with `numbers` and `dates`, proposes from a sample how each
column converts, and `loading` has DuckDB apply and check that on every row. `totals` then takes out rows
that would be counted twice. `opening` puts the steps together.
"""
