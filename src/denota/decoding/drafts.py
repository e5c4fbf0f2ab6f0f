"""The constraint on a language model: a grammar, its scope, banned words and limits of length.

A search only ever goes forward, but a draft may go back: from a dead end to the token before it, or to
wherever a scope's revision starts. So a hypothesis's actions are all the choices that were made, while its
draft's tokens are the text as it now stands. Search and sampling need to know nothing of this.
"""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from denota.core.text_grammar import Revision, TextGrammar
from denota.decoding.masks import Cursor, open_cursor, shared_length
from denota.decoding.vocabulary import Tokens, Vocabulary, Word

MOST_REVISIONS = 16

_NOTHING = np.empty(0, np.intp)


class Status(StrEnum):
    COMPLETE = "complete"
    CUT = "cut"  # It ran out of tokens.
    FAILED = "failed"  # The constraint left it no way to finish.
    REJECTED = "rejected"  # It was whole, but failed the caller's check.


class Draft(NamedTuple):
    tokens: Tokens
    written: bytes
    cursor: Cursor | None
    allowed: NDArray[np.intp] = _NOTHING
    status: Status = Status.FAILED  # What it is if it goes no further.
    revisions: tuple[str, ...] = ()
    choices: Sequence[Tokens] = ()  # The texts of a revision, while the model is choosing among them.


class TextConstraint:
    """With `spaced`, a first space is no part of the text: SentencePiece starts every text with one."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        grammar: TextGrammar | None = None,
        bans: Sequence[Word] = (),
        min_tokens: int = 0,
        max_tokens: int = 256,
        spaced: bool = False,
    ) -> None:
        self._vocabulary, self._bans, self._spaced = vocabulary, bans, spaced
        self._min_tokens, self._max_tokens = min_tokens, max_tokens
        self._scope = grammar.scope if grammar else None
        self._cursor = open_cursor(grammar.lark, vocabulary, spaced) if grammar else None
        self._dead_ends: dict[Tokens, list[int]] = defaultdict(list)

    def start(self) -> Draft:
        return self._offer(self._moved(Draft((), b"", self._cursor), ()))

    def allowed(self, draft: Draft) -> NDArray[np.intp]:
        return draft.allowed

    def advance(self, draft: Draft, token: int) -> Draft:
        if draft.cursor and draft.cursor.tokens != draft.tokens:  # Another branch has taken it.
            draft = draft._replace(cursor=draft.cursor.copy())
        if token in self._vocabulary.ends:
            return self._review(draft, finished=True)
        if draft.choices:
            return self._choose(draft, [one for one in draft.choices if one[len(draft.tokens)] == token])
        return self._review(self._moved(draft, (*draft.tokens, token)))

    def text(self, draft: Draft) -> str:
        text = draft.written.decode(errors="replace")
        return text.removeprefix(" ") if self._spaced else text

    def _moved(self, draft: Draft, tokens: Tokens) -> Draft:
        if draft.cursor and not draft.cursor.move(tokens):
            raise AssertionError("The grammar refused a token that it had offered.")
        return Draft(tokens, self._vocabulary.spell(tokens), draft.cursor, revisions=draft.revisions)

    def _review(self, draft: Draft, finished: bool = False) -> Draft:
        if draft.cursor and draft.cursor.is_finished() and len(draft.tokens) >= self._min_tokens:
            finished = True
        # Until its last letter has all its bytes, the text is not yet one that could be revised.
        ready = finished or not self.text(draft).endswith("\ufffd")
        if self._scope and ready and (revision := self._scope(self.text(draft), finished)):
            return self._revise(draft, revision)
        return draft._replace(allowed=_NOTHING, status=Status.COMPLETE) if finished else self._offer(draft)

    def _offer(self, draft: Draft) -> Draft:
        if len(draft.tokens) >= self._max_tokens:
            return draft._replace(status=Status.CUT)
        while not len(allowed := self._mask(draft).nonzero()[0]) and draft.tokens:
            self._dead_ends[draft.tokens[:-1]].append(draft.tokens[-1])
            draft = self._moved(draft, draft.tokens[:-1])
        return draft._replace(allowed=allowed)

    def _mask(self, draft: Draft) -> NDArray[np.bool_]:
        mask = draft.cursor.mask() if draft.cursor else np.ones(self._vocabulary.size, np.bool_)
        for word in self._bans:
            mask[word.completions(draft.written)] = False
        if len(draft.tokens) < self._min_tokens:
            mask[list(self._vocabulary.ends)] = False
        if draft.tokens in self._dead_ends:
            mask[self._dead_ends[draft.tokens]] = False
        return mask

    def _revise(self, draft: Draft, revision: Revision) -> Draft:
        cursor = draft.cursor
        assert cursor
        draft = draft._replace(allowed=_NOTHING, revisions=(*draft.revisions, revision.reason))
        if len(draft.revisions) > MOST_REVISIONS:
            return draft
        space = b" " if self._spaced and draft.written.startswith(b" ") else b""
        choices = []
        for written in (space + text.encode() for text in revision.texts):
            tokens = tuple(self._vocabulary.tokenizer.tokenize_bytes(written))
            banned = any(word.occurs_in(written) for word in self._bans)
            if not banned and self._vocabulary.spell(tokens) == written and cursor.move(tokens):
                choices.append(tokens)
        return self._choose(draft, choices) if choices else draft

    def _choose(self, draft: Draft, choices: Sequence[Tokens]) -> Draft:
        """Write what all the choices start with, and offer the tokens at which they part."""
        agreed = choices[0][: shared_length(min(choices), max(choices))]
        draft = self._moved(draft, agreed)
        if len(agreed) > self._max_tokens:
            return self._offer(self._moved(draft, agreed[: self._max_tokens]))
        if agreed in choices:
            return self._review(draft)
        return draft._replace(allowed=np.unique([one[len(agreed)] for one in choices]), choices=choices)
