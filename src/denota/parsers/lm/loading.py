"""What `hf:NAME` and `gguf:PATH` name."""

from __future__ import annotations

from typing import TYPE_CHECKING

from denota.core.errors import DenotaError, require_extra

if TYPE_CHECKING:
    from denota.parsers.lm.model import LanguageModel


def load_language_model(name: str) -> LanguageModel:
    """`hf:` takes a name on the Hugging Face hub or a folder, and `gguf:` takes a file for llama.cpp."""
    kind, _, place = name.partition(":")
    if kind == "hf" and place:
        require_extra("hf", "torch", "transformers")
        from denota.parsers.lm.hf import load_transformer

        return load_transformer(place)
    if kind == "gguf" and place:
        require_extra("gguf", "llama_cpp")
        from denota.parsers.lm.gguf import GgufModel

        return GgufModel(place)
    raise DenotaError(f"{name!r} is no local language model. Name one as hf:NAME, hf:FOLDER or gguf:FILE.")
