"""Learning a CCG lexicon from sentences and their meanings, after Zettlemoyer and Collins (2005, 2007).

1. The constants of a meaning trigger entries, which as yet have no words (`symbols`, `templates`).
2. Those entries are combined in every way that leads to the meaning (`pieces`).
3. Expectation maximization finds out which word stands for which entry (`inside`, `alignment`).
4. The entries that were used become a lexicon (`lexicon`), whose weights learn from its mistakes (`weights`).
"""
