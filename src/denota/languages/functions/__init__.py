"""Languages made of annotated Python functions, whose signatures are grammar, type checker and executor."""

from denota.languages.functions.declarations import Keyword, Name, Text
from denota.languages.functions.language import Functions
from denota.languages.functions.world import Constraints
from denota.worlds.facts import Facts

__all__ = ["Constraints", "Facts", "Functions", "Keyword", "Name", "Text"]
