"""A grammar that is walked one action at a time.

A program is a tree, written top down and left to right. Each open place in the tree is a slot with a
type. An action fills the next slot: it expands a production, picks a candidate that the world offers,
or copies a word of the utterance. Types say what fits a slot anywhere; a scope narrows that to what
fits here, given all that came before. Whatever they allow can be completed.

A grammar that can only say programs would force one on any utterance. So it may also have the refusals
`LACKING`, which points at a word that the world has nothing for, and `OFF_TOPIC`. Either ends the walk.

Actions are numbers, so that a network can score them: productions first, then candidates, then words.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, Self

from denota.core.errors import ProgramError
from denota.core.example import Parse, Program

WORD = "word"  # The type of a slot that is filled by copying. A span is its first word and its last.
LACKING, OFF_TOPIC = REFUSALS = "lacking", "off_topic"


@dataclass(frozen=True)
class Production:
    name: str
    types: tuple[str, ...]  # Of the slots that it fits.
    children: tuple[str, ...] = ()
    template: str = ""  # How it is written, with `{0}` for its first child.


@dataclass(frozen=True)
class Candidate:
    """Something in the world that a program may name."""

    words: tuple[str, ...]
    types: tuple[str, ...]
    traits: tuple[str, ...] = ()
    parent: int | None = None  # The index of an earlier candidate that it is part of.


class Link(NamedTuple):
    """A hint for the parser that two things are related. They are counted candidates first, then words."""

    kind: str
    source: int
    target: int


class Slot(NamedTuple):
    type: str
    production: str = ""  # It is child number `position` of this production, which filled `parent`.
    position: int = 0
    parent: "Slot | None" = None

    @property
    def role(self) -> str:
        return f"{self.production}.{self.position}"

    def ancestry(self) -> Iterator["Slot"]:
        """This slot, then each one around it."""
        slot: Slot | None = self
        while slot is not None:
            yield slot
            slot = slot.parent


class Scope(Protocol):
    """The context-sensitive part of a grammar. It never changes: each action gives a new one."""

    def narrow(self, slot: Slot, actions: Sequence[int]) -> Sequence[int]: ...

    def after(self, slot: Slot, action: int) -> Self: ...


class State(NamedTuple):
    slots: tuple[Slot, ...]  # Those still open, the next one last.
    scope: Scope
    actions: tuple[int, ...] = ()


class Node(NamedTuple):
    """A production by name, with its children. A leaf is the index of a candidate or of a word."""

    name: str
    children: tuple["Node | int", ...] = ()


class Grammar(ABC, Generic[Program]):
    """The programs that one utterance may mean in one world."""

    links: Sequence[Link] = ()

    def __init__(
        self,
        productions: Sequence[Production],
        root: str,
        words: Sequence[str],
        candidates: Sequence[Candidate] = (),
    ) -> None:
        self.productions, self.root, self.words, self.candidates = productions, root, words, candidates
        self.first_candidate = len(productions)
        self.first_word = len(productions) + len(candidates)
        self.size = self.first_word + len(words)
        self._numbers = {production.name: action for action, production in enumerate(productions)}
        self._fitting: dict[str, list[int]] = {WORD: list(range(self.first_word, self.size))}
        fillers: list[Production | Candidate] = [*productions, *candidates]
        for action, filler in enumerate(fillers):
            for type_name in filler.types:
                self._fitting.setdefault(type_name, []).append(action)

    @abstractmethod
    def outer_scope(self) -> Scope: ...

    @abstractmethod
    def derive(self, program: Program) -> Node:
        """The tree of a program. Raises `ProgramError` if this grammar cannot say it."""

    @abstractmethod
    def build(self, tree: Node, score: float = 0.0) -> Parse[Program]:
        """The program of a tree: the inverse of `derive`."""

    def start(self) -> State:
        return State((Slot(self.root),), self.outer_scope())

    def allowed(self, state: State) -> Sequence[int]:
        """What may come next. Nothing may once the program is complete."""
        if not state.slots:
            return ()
        slot = state.slots[-1]
        return state.scope.narrow(slot, self._fitting[slot.type])

    def advance(self, state: State, action: int) -> State:
        slot, rest = state.slots[-1], state.slots[:-1]
        if action < self.first_candidate:
            production = self.productions[action]
            children = [Slot(kind, production.name, i, slot) for i, kind in enumerate(production.children)]
            rest = (*(() if production.name in REFUSALS else rest), *reversed(children))
        return State(rest, state.scope.after(slot, action), (*state.actions, action))

    def to_actions(self, program: Program) -> list[int]:
        return list(self._flatten(self.derive(program), self.root))

    def from_actions(self, actions: Iterable[int], score: float = 0.0) -> Parse[Program]:
        tree = self._unflatten(iter(actions))
        assert isinstance(tree, Node)
        return self.build(tree, score)

    def refuse(self, missing: str = "") -> list[int]:
        """The actions that refuse the utterance at once, for the `missing` word if it has that."""
        if OFF_TOPIC not in self._numbers:
            raise ProgramError("The grammar cannot refuse an utterance.")
        starts = tuple(word[:5] for word in missing.lower().split())  # It may be inflected.
        places = [at for at, word in enumerate(self.words) if word.lower().startswith(starts)]
        return (
            [self._numbers[LACKING], self.first_word + places[-1]] if places else [self._numbers[OFF_TOPIC]]
        )

    def refusal(self, actions: Sequence[int]) -> str | None:
        """Why these actions refuse the utterance, if they do."""
        if actions[-1] == self._numbers.get(OFF_TOPIC):
            return "This does not look like a question about the data."
        if len(actions) > 1 and actions[-2] == self._numbers.get(LACKING):
            return self.say_lacking(actions[-1] - self.first_word)
        return None

    def say_lacking(self, word: int) -> str:
        return f"Found nothing about {self.words[word]!r}."

    def omissions(self, actions: Sequence[int]) -> Iterator[tuple[Sequence[int], Sequence[int]]]:
        """Sets of candidates without which the utterance must be refused, and the words then left over."""
        return iter(())

    def walk(self, actions: Iterable[int]) -> Iterator[tuple[Slot, Sequence[int], int]]:
        """Each action after its slot and its rivals. Raises `ProgramError` on an illegal one."""
        state = self.start()
        for action in actions:
            allowed = self.allowed(state)
            if action not in allowed:
                raise ProgramError(
                    f"The grammar does not allow {self.name(action)!r} where the program has it."
                )
            yield state.slots[-1], allowed, action
            state = self.advance(state, action)

    def name(self, action: int) -> str:
        if action < self.first_candidate:
            return self.productions[action].name
        if action < self.first_word:
            return " ".join(self.candidates[action - self.first_candidate].words)
        return self.words[action - self.first_word]

    def _flatten(self, tree: Node | int, type_name: str) -> Iterator[int]:
        if isinstance(tree, int):
            yield tree + (self.first_word if type_name == WORD else self.first_candidate)
            return
        action = self._numbers[tree.name]
        yield action
        for child, child_type in zip(tree.children, self.productions[action].children, strict=True):
            yield from self._flatten(child, child_type)

    def _unflatten(self, actions: Iterator[int]) -> Node | int:
        action = next(actions)
        if action >= self.first_candidate:
            return action - (self.first_word if action >= self.first_word else self.first_candidate)
        production = self.productions[action]
        return Node(production.name, tuple(self._unflatten(actions) for _ in production.children))
