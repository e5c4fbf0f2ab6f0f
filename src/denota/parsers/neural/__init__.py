"""A trained parser: an encoder over words and candidates, and a decoder over the actions of a grammar."""
