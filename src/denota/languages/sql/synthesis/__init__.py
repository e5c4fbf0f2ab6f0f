"""Questions about any database: a synchronous grammar (in `grammar`), and the lexicon that it draws from."""
