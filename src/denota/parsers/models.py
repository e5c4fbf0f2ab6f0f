"""What `--model` names."""

from functools import cache
from pathlib import Path

from denota.core.errors import SourceError
from denota.parsers.neural.parser import NeuralParser

BUILTIN = "builtin"
BUILTIN_FOLDER = Path(__file__).parent / "builtin"


def load_parser(model: str | Path = BUILTIN) -> NeuralParser:
    """The bundled parser, or the one in a model folder."""
    if model == BUILTIN:
        return _builtin()
    if not Path(model).is_dir():
        raise SourceError(
            f"There is no model {str(model)!r}. Name {BUILTIN!r} or a folder made by `denota train`."
        )
    return NeuralParser(Path(model))


@cache
def _builtin() -> NeuralParser:
    return NeuralParser(BUILTIN_FOLDER)
