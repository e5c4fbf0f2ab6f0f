"""Models in GGUF files, run by llama.cpp.

llama.cpp keeps one key-value cache whose cells may belong to several numbered sequences. At each step,
every reply takes a new number and claims the cells of the longest prefix that it shares with an old one.
Nothing is copied, so samples share their prompt, and a prompt shares its start with the last.
"""

import ctypes
import os
import weakref
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import llama_cpp as llama
import numpy as np
from jinja2 import TemplateError
from llama_cpp.llama_chat_format import Jinja2ChatFormatter
from llguidance.llamacpp import lltokenizer_from_vocab
from numpy.typing import NDArray

from denota.core.errors import DenotaError, LimitError, SourceError
from denota.decoding.generation import WIDEST_BATCH
from denota.decoding.masks import shared_length
from denota.decoding.vocabulary import SLICES, Tokens, Vocabulary
from denota.parsers.lm.model import LanguageModel

MOST_CELLS = 8192  # For the prompt and all the replies of a batch.

_CHUNK = 512
_SEQUENCES = 2 * WIDEST_BATCH  # The old and the new.
_SILENCE = llama.llama_log_callback(lambda level, text, data: None)


class GgufModel(LanguageModel):
    def __init__(self, path: str | Path, threads: int | None = None) -> None:
        self.name = f"gguf:{path}"
        model = _load(Path(path).expanduser())
        self._vocab = vocab = llama.llama_model_get_vocab(model)
        # The more bytes a weight has, the more of a step goes to reading it, whatever the number of tokens.
        self.guess_cost = min(0.3 * llama.llama_model_n_params(model) / llama.llama_model_size(model), 0.6)
        self.context = min(llama.llama_model_n_ctx_train(model), MOST_CELLS)
        options = llama.llama_context_default_params()
        options.n_ctx, options.n_batch, options.n_seq_max = MOST_CELLS, _CHUNK, _SEQUENCES
        options.kv_unified = options.swa_full = True
        options.n_threads = options.n_threads_batch = threads or _cores()
        self._runner = llama.llama_init_from_model(model, options)
        self._batch = llama.llama_batch_init(_CHUNK, 0, 1)
        weakref.finalize(self, _free, model, self._runner, self._batch)
        if not self._runner:
            raise SourceError(f"llama.cpp cannot run {path}. There may be too little memory.")
        self._memory = llama.llama_get_memory(self._runner)
        self._held: dict[int, Tokens] = {}  # What each sequence has in the cache.
        self._size = llama.llama_vocab_n_tokens(vocab)
        ends = [token for token in range(self._size) if llama.llama_vocab_is_eog(vocab, token)]
        self.vocabulary = Vocabulary(lltokenizer_from_vocab(vocab, eos_token=ends, slices=SLICES))
        self._template: bytes | None = llama.llama_model_chat_template(model, None)

    def evaluate(self, prompt: Tokens, replies: Sequence[Tokens], last: int = 1) -> NDArray[np.float32]:
        if len(replies) > 1 and not any(held[: len(prompt)] == prompt for held in self._held.values()):
            self.evaluate(prompt, [()])  # So that they share it.
        old, self._held = self._held, {}
        try:
            numbers = [number for number in range(_SEQUENCES) if number not in old]
            new = {number: prompt + reply for number, reply in zip(numbers, replies, strict=False)}
            work = []
            for number, tokens in new.items():
                shared = ((shared_length(held, tokens), source) for source, held in old.items())
                kept, source = max(shared, default=(0, 0))
                if kept := min(kept, len(tokens) - last):
                    llama.llama_memory_seq_cp(self._memory, source, number, 0, kept)
                wanted = len(tokens) - last
                work += [(number, at, tokens[at], at >= wanted) for at in range(kept, len(tokens))]
            for number in old:
                llama.llama_memory_seq_rm(self._memory, number, -1, -1)
            rows = [row for at in range(0, len(work), _CHUNK) for row in self._decode(work[at : at + _CHUNK])]
        except BaseException:  # After Ctrl-C, say, it is not known what the cache holds.
            llama.llama_memory_clear(self._memory, False)
            raise
        self._held = new
        return np.reshape(rows, (len(replies), last, self._size))

    def _decode(self, work: Sequence[tuple[int, int, int, bool]]) -> list[NDArray[np.float32]]:
        batch = self._batch
        batch.n_tokens = len(work)
        for place, (number, position, token, wanted) in enumerate(work):
            batch.token[place], batch.pos[place], batch.logits[place] = token, position, wanted
            batch.n_seq_id[place], batch.seq_id[place][0] = 1, number
        if (status := llama.llama_decode(self._runner, batch)) == 1:
            raise LimitError(
                f"The prompt and its replies need more than {MOST_CELLS:,} tokens together. "
                "Ask for fewer samples or shorter ones."
            )
        if status:
            raise DenotaError(f"llama.cpp failed on {self.name} with status {status}.")
        rows: Any = (llama.llama_get_logits_ith(self._runner, at) for at, one in enumerate(work) if one[-1])
        return [np.ctypeslib.as_array(row, (self._size,)).copy() for row in rows]

    def _encode(self, text: str, add_special: bool) -> Tokens:
        data = text.encode()
        tokens = (llama.llama_token * (len(data) + 8))()
        count = llama.llama_tokenize(self._vocab, data, len(data), tokens, len(tokens), add_special, True)
        return tuple(tokens[:count])

    def _format_chat(self, messages: list[Any]) -> str | None:
        if not self._template:
            return None
        marks = (llama.llama_vocab_eos(self._vocab), llama.llama_vocab_bos(self._vocab))
        end, start = (
            "" if one < 0 else llama.llama_vocab_get_text(self._vocab, one).decode() for one in marks
        )
        try:
            return str(Jinja2ChatFormatter(self._template.decode(), end, start)(messages=messages).prompt)
        except (TemplateError, ValueError) as error:
            raise DenotaError(f"The chat template of {self.name} refuses the prompt: {error}") from error


def _load(path: Path) -> Any:
    if not path.is_file():
        raise SourceError(f"There is no file {path}.")
    llama.llama_log_set(_SILENCE, ctypes.c_void_p(0))
    llama.llama_backend_init()
    if not (model := llama.llama_model_load_from_file(bytes(path), llama.llama_model_default_params())):
        raise SourceError(
            f"llama.cpp cannot load {path}: it is not a whole GGUF model of a kind that it knows."
        )
    if any(
        test(model)
        for test in (
            llama.llama_model_has_encoder,
            llama.llama_model_is_recurrent,
            llama.llama_model_is_hybrid,
        )
    ):
        llama.llama_model_free(model)
        raise SourceError(f"{path} has an encoder or recurrent layers. gguf: runs causal transformers only.")
    return model


def _free(model: llama.llama_model_p, runner: llama.llama_context_p | None, batch: llama.llama_batch) -> None:
    llama.llama_batch_free(batch)
    if runner:
        llama.llama_free(runner)
    llama.llama_model_free(model)


def _cores() -> int:
    """As many threads as OpenMP was told to use, or else as there are cores, up to what memory can feed."""
    given = os.environ.get("OMP_NUM_THREADS", "")
    return int(given) if given.isdecimal() and int(given) else min(os.cpu_count() or 1, 8)
