"""Phrase-structure grammars with features, weights and meanings: NLTK's .cfg, .pcfg and .fcfg."""
