r"""Formulas as text: NLTK's notation and Unicode in and out, and LaTeX out.

>>> term = read(r"\P.all x.(owl(x) -> P(x))")
>>> print(write(term, "unicode"))
λP.∀x.(owl(x) → P(x))
>>> read(write(term, "unicode")) == term
True
"""

from denota.languages.logic.reading import read
from denota.languages.logic.writing import Notation, write

__all__ = ["Notation", "read", "write"]
