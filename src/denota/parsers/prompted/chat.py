"""All that the prompted parser needs of a language model, wherever it runs."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

Message = dict[str, str]  # Its `role` and its `content`.

TEMPERATURE = 0.7  # Of samples. Lower and they all repeat one mistake; higher and few of them run.


class Reply(NamedTuple):
    text: str
    complete: bool = True  # One that was cut off may look whole: `age > 1` when `age > 15` was coming.
    probability: float = 0.0  # Of the whole reply, where the model says.
    revisions: Sequence[str] = ()  # Why the grammar made the model take something back, each time.


class Chat(Protocol):
    name: str
    constrained: bool  # Whether its replies are bare programs that follow the grammar.

    def replies(self, messages: Sequence[Message], draws: range, grammar: Callable[[], Any]) -> list[Reply]:
        """One for each draw. Draw 0 comes alone and is the likeliest reply. Any other is a seeded sample."""


def exchange(request: str, reply: str) -> list[Message]:
    return [{"role": "user", "content": request}, {"role": "assistant", "content": reply}]
