"""Examples made by a synchronous grammar, which writes each phrase together with its program."""

from denota.data.synthesis.examples import Tally, grammar_for, synthesize
from denota.data.synthesis.rules import Style, SynchronousGrammar, load_synchronous_grammar

__all__ = ["Style", "SynchronousGrammar", "Tally", "grammar_for", "load_synchronous_grammar", "synthesize"]
