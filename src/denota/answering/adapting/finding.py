"""The adapter of one source and one model, and whether it still fits them both."""

import hashlib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, cast

from denota.answering.adapting.parser import AdaptedParser
from denota.answering.adapting.store import (
    Adapter,
    UnreadableAdapterError,
    list_columns,
    read_adapter,
    write_adapter,
)
from denota.answering.home import source_folder
from denota.core.errors import DenotaError, SourceError
from denota.core.protocols import Parser
from denota.linking.catalog import Catalog
from denota.parsers.models import BUILTIN, BUILTIN_FOLDER
from denota.parsers.neural.onnx_runtime import OnnxRuntime, digest_graphs
from denota.parsers.neural.parser import NeuralParser
from denota.worlds.schema import Schema

_MOST_NAMED = 3


class Found(NamedTuple):
    """With neither, there is no adapter."""

    parser: AdaptedParser | None = None
    problem: str | None = None  # Why it is set aside.


class SourceAdapter:
    """`session.adapter`. What any process stores or removes shows at the next question."""

    def __init__(self, catalog: Catalog, model: Parser[Any], wanted: bool = True) -> None:
        self.model, self._catalog, self._wanted = model, catalog, wanted
        self.path: Path | None = None  # A DataFrame's adapter has none, and lasts as long as the session.
        if can_adapt(model) and isinstance(model, NeuralParser) and (home := source_folder(catalog.database)):
            self.path = home / f"adapter-{_name(model.folder)}.npz"
        self._unstored = Found()
        self._checked: tuple[object, Schema | None, Found] = None, None, Found()

    @property
    def parser(self) -> Parser[Any]:
        """The one to ask."""
        return (self._wanted and self.find().parser) or self.model

    @property
    def notes(self) -> list[str]:
        problem = self._wanted and self.find(refresh=False).problem
        advice = "Run `denota adapt` again, or with --remove."
        return [f"The adapter for this source is set aside: {problem}. {advice}"] if problem else []

    def find(self, refresh: bool = True) -> Found:
        if (stamp := self._stamp()) is None:
            return Found()
        if refresh:
            self._catalog.refresh()
        checked, schema = self._checked, self._catalog.schema
        if checked[0] != stamp or checked[1] is not schema:
            model = cast(NeuralParser, self.model)
            found = _load(self.path, stamp, model) if self.path else self._unstored
            if found.parser and (change := _say_change(found.parser.adapter.columns, list_columns(schema))):
                found = Found(problem=change)
            checked = self._checked = stamp, schema, found
        return checked[2]

    def keep(self, adapter: Adapter) -> None:
        assert isinstance(self.model, NeuralParser)
        if self.path:
            write_adapter(adapter, self.path)
        else:
            self._unstored = Found(AdaptedParser(self.model, adapter))

    def remove(self) -> None:
        if self._stamp() is None:
            raise DenotaError("This source has no adapter for this model.")
        self._unstored = Found()
        try:
            if self.path:
                self.path.unlink(missing_ok=True)
        except OSError as error:
            raise SourceError(f"Cannot remove {self.path}: {error.strerror}.") from error

    def _stamp(self) -> object:
        """Changes whenever the adapter does. None if there is none."""
        if self.path is None:
            return self._unstored.parser
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns, status.st_size


def can_adapt(model: Parser[Any]) -> bool:
    is_plain = isinstance(model, NeuralParser) and not isinstance(model, AdaptedParser)
    return is_plain and isinstance(getattr(model, "runtime", None), OnnxRuntime)


@lru_cache(maxsize=2)  # Sessions on one source share its graphs.
def _load(path: Path, stamp: object, model: NeuralParser) -> Found:
    try:
        adapter = read_adapter(path)
    except UnreadableAdapterError as error:
        return Found(problem=str(error))
    if adapter.model != digest_graphs(model.folder):
        return Found(problem="the model has changed since it was made")
    return Found(AdaptedParser(model, adapter))


def _name(folder: Path) -> str:
    place = str(folder.resolve()).encode(errors="replace")
    return BUILTIN if folder == BUILTIN_FOLDER else hashlib.sha256(place).hexdigest()[:16]


def _say_change(then: Sequence[str], now: Sequence[str]) -> str | None:
    changes = {"gained": set(now) - set(then), "lost": set(then) - set(now)}
    said = [
        f"{verb} {', '.join(sorted(names)[:_MOST_NAMED])}{' and more' * (len(names) > _MOST_NAMED)}"
        for verb, names in changes.items()
        if names
    ]
    return f"the schema, with its glossary, has {' and '.join(said)}" if said else None
