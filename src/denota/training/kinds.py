"""What `--parser` names. A kind imports its libraries only when it trains."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

from denota.core.errors import DenotaError, did_you_mean, require_extra
from denota.core.protocols import Language, load_grammar_language, load_language
from denota.parsers.neural.config import CONFIG_FILE, WEIGHTS_FILE
from denota.training.items import Item
from denota.training.settings import Settings


class ParserKind(Protocol):
    last_file: str  # A folder that has it holds a finished model.
    is_network: bool  # Only a network is exported, trained in stages, or checked on held-out worlds.

    def language(self, name: str) -> Language[Any]:
        """The language of that name, if this kind of parser can learn it."""

    def require_libraries(self) -> None: ...

    def train(
        self, items: Sequence[Item], language: Any, folder: Path, settings: Settings, resume: bool
    ) -> None: ...

    def is_main_process(self) -> bool:
        """Of the processes that trained, the one that goes on to export, score and report."""


class _Neural:
    last_file, is_network = WEIGHTS_FILE, True

    def language(self, name: str) -> Language[Any]:
        if name == "logic":
            raise DenotaError("Logic has no grammar of actions for a neural parser. Pass --parser ccg.")
        return load_grammar_language(name)

    def require_libraries(self) -> None:
        require_extra("train", "torch", "transformers", "accelerate", "safetensors", "onnx", "onnxscript")

    def train(
        self, items: Sequence[Item], language: Any, folder: Path, settings: Settings, resume: bool
    ) -> None:
        from denota.training.train import train

        train(items, language, folder, settings, resume)

    def is_main_process(self) -> bool:
        from accelerate import PartialState

        return bool(PartialState().is_main_process)


class _Lexicon:
    last_file, is_network = CONFIG_FILE, False

    def language(self, name: str) -> Language[Any]:
        if name != "logic":
            raise DenotaError(f"A CCG lexicon is learned from lambda terms: the language logic, not {name}.")
        return load_language(name)

    def require_libraries(self) -> None:
        """The base install has them."""

    def train(
        self, items: Sequence[Item], language: Any, folder: Path, settings: Settings, resume: bool
    ) -> None:
        from denota.training.induction.train import train

        train(items, folder, settings)

    def is_main_process(self) -> bool:
        return True


_KINDS: dict[str, ParserKind] = {"neural": _Neural(), "ccg": _Lexicon()}


def parser_kind(name: str) -> ParserKind:
    if name not in _KINDS:
        hint = did_you_mean(name, _KINDS) or f" There are: {', '.join(_KINDS)}."
        raise DenotaError(f"There is no parser {name!r}.{hint}")
    return _KINDS[name]
