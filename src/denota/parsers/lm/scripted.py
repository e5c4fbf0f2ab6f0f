"""A model that says what it was told to, as far as its constraint lets it. It is for tests and examples."""

from collections.abc import Mapping, Sequence
from types import SimpleNamespace

import numpy as np
from llguidance import LLTokenizer, TokenizerWrapper
from numpy.typing import NDArray

from denota.decoding.vocabulary import SLICES, Tokens, Vocabulary
from denota.parsers.lm.model import LanguageModel

_END = b"\xff<end>"
_UNWANTED = -30.0


class _Pieces(SimpleNamespace):
    """A tokenizer as llguidance wants one. It takes the longest token each time."""

    def __call__(self, text: bytes) -> list[int]:
        tokens = []
        while text:
            piece = max(
                (piece for piece in self.tokens[256:] if text.startswith(piece)), key=len, default=b""
            )
            tokens.append(self.tokens.index(piece or text[:1]))
            text = text[len(piece) or 1 :]
        return tokens


class ScriptedModel(LanguageModel):
    """Writes one of `replies`, each as often as its weight says, or else with the first the likeliest.

    Once a constraint has turned it from a reply, it takes up the reply again after the longest stretch of
    it that the text ends with. Its tokens are the single bytes, and `pieces`.
    """

    name = "scripted"
    context = 1_000_000

    def __init__(self, replies: Sequence[str] | Mapping[str, float], pieces: Sequence[str] = ()) -> None:
        if not isinstance(replies, Mapping):
            replies = {reply: 0.5**rank for rank, reply in enumerate(dict.fromkeys(replies))}
        self._replies = {reply.encode(): weight for reply, weight in replies.items()}
        self._pieces = [*(bytes([byte]) for byte in range(256)), *(one.encode() for one in pieces), _END]
        end = len(self._pieces) - 1
        self._tokenizer = _Pieces(tokens=self._pieces, eos_token_id=end, bos_token_id=None)
        self._pieces[255] = b"\xff<unused>"  # To llguidance this byte marks a special token.
        self.vocabulary = Vocabulary(LLTokenizer(TokenizerWrapper(self._tokenizer), slices=SLICES))
        self.prompts: list[str] = []  # Each that it was given.

    def evaluate(self, prompt: Tokens, replies: Sequence[Tokens], last: int = 1) -> NDArray[np.float32]:
        if self.prompts[-1:] != [text := self.vocabulary.spell(prompt).decode()]:
            self.prompts.append(text)
        return np.array([[self._logits(self.vocabulary.spell(reply))] for reply in replies], np.float32)

    def _logits(self, written: bytes) -> NDArray[np.float64]:
        on_course = {reply: weight for reply, weight in self._replies.items() if reply.startswith(written)}
        tails = (written[start:].lower() for start in range(len(written) + 1))
        tail = next(tail for tail in tails if any(tail in reply.lower() for reply in self._replies))
        weights: NDArray[np.float64] = np.full(len(self._pieces), np.exp(_UNWANTED))
        for reply, weight in (on_course or self._replies).items():
            if (place := reply.lower().find(tail)) >= 0:
                rest = reply[place + len(tail) :]
                weights[self._tokenizer(rest[:32])[0] if rest else -1] += weight
        return np.log(weights)

    def _encode(self, text: str, add_special: bool) -> Tokens:
        return tuple(text.encode())

    def _format_chat(self, messages: list[dict[str, str]]) -> None:
        return None
