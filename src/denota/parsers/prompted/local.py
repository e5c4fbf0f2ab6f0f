"""A model that runs in this process, where the grammar decides which tokens it may write."""

import math
import threading
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from denota.parsers.prompted.chat import TEMPERATURE, Message, Reply

REPLY_TOKENS = 200
LOCAL_SAMPLES = 8
LOCAL_SHOTS = 2  # On a CPU, reading an example takes half as long as writing the reply.


class LocalChat:
    constrained = True

    def __init__(self, name: str, load: Callable[[], Any]) -> None:
        """`load` gives the `LanguageModel`. It waits for a question, which a fallback may never get."""
        self.name, self._load = name, cache(load)
        self._loading = threading.Lock()

    def replies(self, messages: Sequence[Message], draws: range, grammar: Callable[[], Any]) -> list[Reply]:
        from denota.decoding.generation import Settings

        settings = Settings(
            samples=len(draws),
            temperature=None if draws == range(1) else TEMPERATURE,
            max_tokens=REPLY_TOKENS,
            seed=draws.start,
            tries=1,
        )
        with self._loading:
            model = self._load()
        written = model.generate(list(messages), grammar(), settings)
        return [
            Reply(each.text.strip(), each.complete, math.exp(each.log_probability), each.revisions)
            for each in written
        ]
