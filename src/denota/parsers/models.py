"""What `--model` names."""

from functools import cache
from pathlib import Path

from denota.core.errors import SourceError
from denota.parsers.neural.parser import NeuralParser

BUILTIN = "builtin"
BUILTIN_FOLDER = Path(__file__).parent / "builtin"


def load_parser(model: str | Path = BUILTIN) -> NeuralParser:
    """The bundled parser, or the one in a model folder."""
    return _builtin() if model == BUILTIN else NeuralParser(locate_model(model))


def locate_model(model: str | Path) -> Path:
    if model != BUILTIN and not Path(model).is_dir():
        raise SourceError(
            f"There is no model {str(model)!r}. Name {BUILTIN!r} or a folder made by `denota train`."
        )
    return BUILTIN_FOLDER if model == BUILTIN else Path(model)


@cache
def _builtin() -> NeuralParser:
    return NeuralParser(BUILTIN_FOLDER)
