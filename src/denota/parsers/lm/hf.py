"""Models of Hugging Face Transformers, causal or with an encoder."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from jinja2 import TemplateError
from llguidance.hf import from_tokenizer
from numpy.typing import NDArray
from safetensors import SafetensorError

from denota.core.errors import DenotaError, SourceError
from denota.decoding.vocabulary import SLICES, Tokens, Vocabulary
from denota.parsers.lm.caches import RowCache, TreeCache
from denota.parsers.lm.model import LanguageModel

_UNSTATED_CONTEXT = 4096  # For a model with relative positions.
_HALVES = (torch.float16, torch.bfloat16)
_PACKING_ENGINES = ("x86", "fbgemm")


def load_transformer(name: str) -> "HfModel":
    """Only safetensors weights are loaded, and no code that comes with them is run."""
    folder = Path(name).expanduser()
    if name.startswith(("/", ".", "~")) and not folder.is_dir():
        raise SourceError(f"There is no folder {name}.")
    place = str(folder) if folder.is_dir() else name
    transformers.logging.disable_progress_bar()
    try:
        config = transformers.AutoConfig.from_pretrained(place, trust_remote_code=False)
        kind = (
            transformers.AutoModelForSeq2SeqLM
            if config.is_encoder_decoder
            else transformers.AutoModelForCausalLM
        )
        # Most processors have no arithmetic in half precision.
        device, precision = ("cuda", "auto") if torch.cuda.is_available() else ("cpu", "float32")
        network = kind.from_pretrained(place, dtype=precision, use_safetensors=True, trust_remote_code=False)
        tokenizer = transformers.AutoTokenizer.from_pretrained(place, trust_remote_code=False)
        packed = (
            device == "cpu"
            and config.dtype in _HALVES
            and torch.backends.quantized.engine in _PACKING_ENGINES
        )
        if packed:
            _pack_weights(network)
        return HfModel(
            network.to(device), tokenizer, f"hf:{name}", 0.1 if packed or device == "cuda" else 0.6
        )
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        raise SourceError(f"Cannot load hf:{name}: {str(error).strip().partition(chr(10))[0]}") from error


def _pack_weights(network: torch.nn.Module) -> None:
    """Let linear layers read their weights in half precision, while they compute in single.

    A step takes as long as the weights take to read, and those that were saved in half lose nothing.
    """
    for layer in network.modules():
        if type(layer) is torch.nn.Linear:
            packed = torch.ops.quantized.linear_prepack_fp16(layer.weight.detach(), layer.bias)
            layer.forward = partial(torch.ops.quantized.linear_dynamic_fp16, W_prepack=packed)  # type: ignore[method-assign]


class HfModel(LanguageModel):
    def __init__(self, network: Any, tokenizer: Any, name: str, guess_cost: float) -> None:
        self.name, self.network, self.tokenizer = name, network.eval(), tokenizer
        config = network.config.get_text_config(decoder=True)
        self.has_encoder = network.config.is_encoder_decoder
        self.context = getattr(config, "max_position_embeddings", None) or _UNSTATED_CONTEXT
        stated = network.generation_config.eos_token_id
        ends = [tokenizer.eos_token_id, *(stated if isinstance(stated, list) else [stated])]
        ends = [token for token in dict.fromkeys(ends) if token is not None]
        if not ends:
            raise SourceError(f"{name} has no token that ends a text, so it is no model for generating.")
        self.vocabulary = Vocabulary(from_tokenizer(tokenizer, None, ends, SLICES), config.vocab_size)
        self._cache = TreeCache(network) if TreeCache.suits(network) else RowCache(network)
        if isinstance(self._cache, TreeCache):
            self.guess_cost = guess_cost

    @torch.inference_mode()
    def evaluate(self, prompt: Tokens, replies: Sequence[Tokens], last: int = 1) -> NDArray[np.float32]:
        try:
            return self._cache.logits(prompt, replies, last).float().cpu().numpy()
        except BaseException:  # After Ctrl-C, say, it is not known what the cache holds.
            self._cache = type(self._cache)(self.network)
            raise

    def _encode(self, text: str, add_special: bool) -> Tokens:
        return tuple(self.tokenizer.encode(text, add_special_tokens=add_special, verbose=False))

    def _format_chat(self, messages: list[dict[str, str]]) -> str | None:
        if not self.tokenizer.chat_template:
            return None
        try:
            return str(
                self.tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True)
            )
        except (TemplateError, ValueError) as error:
            raise DenotaError(f"The chat template of {self.name} refuses the prompt: {error}") from error
