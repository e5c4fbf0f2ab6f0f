"""Key-value caches for Transformers, for replies that branch, go back and differ in length.

Transformers gives each row of a batch its own copy of the prompt, and wants rows of one length. A tree
needs neither: all tokens lie in one row, each is told its position, and a mask lets it see only its
ancestors. Models that cannot be told those two things keep a row for each reply.
"""

import inspect
from collections import defaultdict
from collections.abc import Sequence
from copy import deepcopy
from typing import Any

import numpy as np
import torch
from torch import Tensor
from transformers.cache_utils import Cache, DynamicLayer

from denota.core.errors import SourceError
from denota.decoding.masks import shared_length
from denota.decoding.vocabulary import Tokens

_CHUNK = 512  # Tokens of a prompt in one pass, which bounds the mask.
_FULL, _SLIDING = "full_attention", "sliding_attention"


class _RoomyLayer(DynamicLayer):
    """Keeps room to grow, where Transformers' own layer copies all that it holds for each new token."""

    _rooms: Sequence[Tensor] = ()

    def update(self, key_states: Tensor, value_states: Tensor, *_: Any, **__: Any) -> tuple[Tensor, Tensor]:
        start = self.get_seq_length()
        end = start + key_states.shape[2]
        if not self._rooms or end > self._rooms[0].shape[2]:
            old = self._rooms
            self._rooms = [
                new.new_empty((*new.shape[:2], end + _CHUNK, new.shape[3]))
                for new in (key_states, value_states)
            ]
            for room, held in zip(self._rooms, old, strict=False):
                room[:, :, :start] = held[:, :, :start]
        self._rooms[0][:, :, start:end], self._rooms[1][:, :, start:end] = key_states, value_states
        self.is_initialized = True
        return self.keep(end)

    def keep(self, length: int) -> tuple[Tensor, Tensor]:
        self.keys, self.values = kept = self._rooms[0][:, :, :length], self._rooms[1][:, :, :length]
        return kept


class TreeCache:
    """The prompt's tokens but its last lie first, in order. After them come the cells of the tree."""

    def __init__(self, network: Any) -> None:
        self._network, self._config = network, network.config.get_text_config(decoder=True)
        self._cache = Cache(layer_class_to_replicate=_RoomyLayer)
        self._trunk: Tokens = ()
        self._cells: dict[tuple[int, int], int] = {}  # By the cell before, and the token.
        self._positions: list[int] = []

    @staticmethod
    def suits(network: Any) -> bool:
        config = network.config.get_text_config(decoder=True)
        return (
            not network.config.is_encoder_decoder
            and network.is_backend_compatible()  # It takes any mask, and hands it to its attention.
            and {"position_ids", "logits_to_keep"} <= set(inspect.signature(network.forward).parameters)
            and set(getattr(config, "layer_types", None) or ()) <= {_FULL, _SLIDING}
        )

    def logits(self, prompt: Tokens, replies: Sequence[Tokens], last: int) -> Tensor:
        if prompt[:-1] != self._trunk or all(len(reply) < last for reply in replies):  # A new batch.
            self._grow_trunk(prompt[:-1])
        start = len(self._positions)
        tokens: list[int] = []
        ancestors: list[list[int]] = []
        wanted: list[int] = []
        for reply in replies:
            path: list[int] = []
            for depth, token in enumerate((prompt[-1], *reply)):
                key = (path[-1] if path else -1, token)
                cell = self._cells.get(key, -1)
                if cell < (start if depth > len(reply) - last else 0):  # Logits are not cached.
                    cell = self._cells[key] = len(self._positions)
                    self._positions.append(len(self._trunk) + depth)
                    tokens.append(token)
                    ancestors.append([*path, cell])
                path.append(cell)
            wanted += [cell - start for cell in path[-last:]]
        sees = np.zeros((len(tokens), len(self._positions)), np.bool_)
        sees[:, : len(self._trunk)] = True
        for row, cells in enumerate(ancestors):
            sees[row, cells] = True
        return self._run(tokens, torch.from_numpy(sees), wanted).view(len(replies), last, -1)

    def _grow_trunk(self, trunk: Tokens) -> None:
        kept = shared_length(self._trunk, trunk)
        for layer in self._cache.layers:
            assert isinstance(layer, _RoomyLayer)
            layer.keep(kept)
        self._trunk, self._cells, self._positions = trunk, {}, list(range(kept))
        for start in range(kept, len(trunk), _CHUNK):
            tokens = trunk[start : start + _CHUNK]
            self._positions += range(start, start + len(tokens))
            self._run(tokens, torch.ones(len(tokens), len(self._positions), dtype=torch.bool).tril(start), [])

    def _run(self, tokens: Sequence[int], sees: Tensor, wanted: Sequence[int]) -> Tensor:
        device = self._network.device
        positions = torch.tensor(self._positions)
        own = positions[-len(tokens) :]
        masks: Any = self._additive(sees)
        if window := getattr(self._config, "sliding_window", None):
            near = self._additive(sees & (own[:, None] - positions < window))
            masks = {_FULL: masks, _SLIDING: near} if getattr(self._config, "layer_types", None) else near
        output = self._network(
            input_ids=torch.tensor([tokens], device=device),
            position_ids=own[None].to(device),
            attention_mask=masks,
            cache=self._cache,
            use_cache=True,
            logits_to_keep=torch.tensor(wanted, dtype=torch.long, device=device),
        )
        logits: Tensor = output.logits[0]
        return logits

    def _additive(self, sees: Tensor) -> Tensor:
        precision = self._network.dtype
        mask = torch.zeros(sees.shape, dtype=precision).masked_fill_(~sees, torch.finfo(precision).min)
        return mask[None, None].to(self._network.device)


class RowCache:
    """Replies that were computed together go on together, a token at a time."""

    def __init__(self, network: Any) -> None:
        if "cache" not in inspect.signature(network.forward).parameters:
            raise SourceError(f"{type(network).__name__} keeps no key-value cache, so Denota cannot run it.")
        self._network = network
        self._prompt: Tokens = ()
        self._encoded: Tensor | None = None
        self._rows: dict[Tokens, tuple[Any, int]] = {}  # The output that holds each reply, and its row there.

    def logits(self, prompt: Tokens, replies: Sequence[Tokens], last: int) -> Tensor:
        if prompt != self._prompt:
            self._begin(prompt)
        reached = {
            reply: max(len(held) for held in self._rows if reply[: len(held)] == held) for reply in replies
        }
        rows = {reply[:length]: self._rows[reply[:length]] for reply, length in reached.items()}
        while behind := [reply for reply, length in reached.items() if length < len(reply)]:
            batches: dict[int, list[Tokens]] = defaultdict(list)
            for longer in dict.fromkeys(reply[: reached[reply] + 1] for reply in behind):
                batches[id(rows[longer[:-1]][0])].append(longer)
            for batch in batches.values():
                cache = deepcopy(rows[batch[0][:-1]][0].cache)
                cache.reorder_cache(torch.tensor([rows[longer[:-1]][1] for longer in batch]))
                output = self._run([longer[-1:] for longer in batch], cache)
                rows |= {longer: (output, row) for row, longer in enumerate(batch)}
            reached |= {reply: reached[reply] + 1 for reply in behind}
            rows = {reply[:length]: rows[reply[:length]] for reply, length in reached.items()}
        self._rows = {(): self._rows[()]} | rows
        return torch.stack([output.logits[row, -last:] for output, row in map(rows.__getitem__, replies)])

    def _begin(self, prompt: Tokens) -> None:
        first = self._prompt = prompt
        if self._network.config.is_encoder_decoder:
            tokens = torch.tensor([prompt], device=self._network.device)
            self._encoded = self._network.get_encoder()(input_ids=tokens).last_hidden_state
            config = self._network.generation_config
            marks = (config.decoder_start_token_id, getattr(config, "forced_bos_token_id", None))
            first = tuple(token for token in marks if token is not None)
        output = self._run([first], None)
        output.logits = output.logits[:, -1:].clone()
        self._rows = {(): (output, 0)}

    def _run(self, rows: Sequence[Tokens], cache: Any) -> Any:
        tokens = torch.tensor(rows, device=self._network.device)
        if self._encoded is None:
            return self._network(input_ids=tokens, cache=cache, use_cache=True)
        encoded = (self._encoded.expand(len(rows), -1, -1),)
        return self._network(encoder_outputs=encoded, decoder_input_ids=tokens, cache=cache, use_cache=True)
