"""What adapting a parser to one database needs of SQL: freer synthesis, and filters learned from examples."""
