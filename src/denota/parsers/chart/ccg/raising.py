r"""What a phrase may be raised over.

Type raising could apply for ever, and to any result. Here a phrase is raised only over a function that
the sentence holds: NP becomes `S/(S\NP)` only if some word to its right ends up as `S\NP`. That is all a
raised phrase can ever be applied to, and it keeps every category finite and free of new variables.
"""

from collections.abc import Sequence

from denota.parsers.chart.ccg import categories as cat
from denota.parsers.chart.ccg.categories import FORWARD, Atom, Category, Slash
from denota.parsers.chart.ccg.combinators import Settings
from denota.parsers.chart.ccg.lexicon import Entry, UnaryRule


class Slots:
    """The functions in a sentence that take an atom."""

    def __init__(
        self,
        length: int,
        entries: Sequence[tuple[int, Entry]],
        unary: Sequence[UnaryRule],
        settings: Settings,
    ) -> None:
        self._length = length
        self._first: dict[Slash, int] = {}  # The earliest end of a word that looks right for the atom.
        self._last: dict[Slash, int] = {}  # The latest start of a word that looks left for it.
        if "raising" not in settings.rules:
            return
        # A word's first argument can simply be applied to. Raising it is of use only for coordination.
        coordinates = any(cat.target_name(entry.sign.category) is None for _, entry in entries)
        skip = settings.normal_form and not coordinates
        for start, entry in entries:
            self._note(entry.sign.category, start, start + len(entry.words), skip)
        for rule in unary:
            self._note(rule.result, length, 0)
            self._note_wanted(rule.source)

    def _note(self, category: Category, start: int, end: int, skip_first: bool = False) -> None:
        for function in cat.spine(category):
            self._note_wanted(function.argument)
            if type(function.argument) is not Atom or not cat.target_name(function):
                continue
            if skip_first and function is category:
                continue
            if function.direction == FORWARD:
                self._first[function] = min(end, self._first.get(function, end))
            else:
                self._last[function] = max(start, self._last.get(function, start))

    def _note_wanted(self, wanted: Category) -> None:
        """A word that asks for a raised phrase allows one anywhere."""
        for function in cat.spine(wanted):
            self._note(function.argument, self._length, 0)

    def around(self, start: int, end: int) -> list[Slash]:
        on_the_left = [slot for slot, position in self._first.items() if position <= start]
        return on_the_left + [slot for slot, position in self._last.items() if position >= end]
