"""A recipe is a TOML file that says how one result is made: data, settings, and what to score."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, TypeVar

from denota.core.errors import SourceError, did_you_mean
from denota.core.example import Example
from denota.core.files import read_text
from denota.data.readers import read_examples
from denota.training.settings import Settings

_Section = TypeVar("_Section")


@dataclass(frozen=True)
class Data:
    """Paths start at the recipe's folder, or at `{data}`, the folder of outside data."""

    examples: str  # May hold `*`.
    world: str | None = None
    weight: float = 1.0  # The chance that an epoch has each example.
    mode: str = "default"  # The rules by which SQL is scored.


@dataclass(frozen=True)
class Recipe:
    folder: Path
    data_folder: Path
    language: str
    train: list[Data]
    score: list[Data] = field(default_factory=list)
    settings: Settings = field(default_factory=Settings)
    exclude: list[str] = field(default_factory=list)  # Worlds that are left out.
    hold_out: list[str] = field(default_factory=list)  # Worlds that check and calibrate, and do not train.
    export: bool = False

    def locate(self, path: str) -> Path:
        return self.folder / path.replace("{data}", str(self.data_folder.resolve()))

    def examples(self, data: Data) -> Iterator[Example]:
        pattern = self.locate(data.examples)
        for path in sorted(pattern.parent.glob(pattern.name)) or [pattern]:
            yield from (
                one for one in read_examples(path) if one.answerable and one.world not in self.exclude
            )


def read_recipe(path: Path, data_folder: Path) -> Recipe:
    try:
        written = tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise SourceError(f"{path} is not valid TOML: {error}.") from error
    for name in ("train", "score"):
        if name in written:
            sections = written[name] if isinstance(written[name], list) else [written[name]]
            written[name] = [_fill(Data, section, f"{path}, [[{name}]]") for section in sections]
    written["settings"] = _fill(Settings, written.get("settings", {}), f"{path}, [settings]")
    return _fill(Recipe, written, str(path), folder=path.parent, data_folder=data_folder)


def _fill(section: type[_Section], written: Any, place: str, **given: Any) -> _Section:
    known = {entry.name: entry.type for entry in fields(section) if entry.name not in given}  # type: ignore[arg-type]
    if not isinstance(written, dict):
        raise SourceError(f"{place}: expected a table of keys.")
    for key, value in written.items():
        if key not in known:
            raise SourceError(f"{place}: there is no key {key!r}.{did_you_mean(key, known)}")
        wanted: Any = known[key]
        if not isinstance(value, int | float if wanted is float else getattr(wanted, "__origin__", wanted)):
            raise SourceError(f"{place}: {key} cannot be {value!r}.")
    try:
        return section(**written, **given)
    except TypeError as error:
        raise SourceError(
            f"{place}: {str(error).partition('() ')[2].replace('positional argument', 'key')}."
        ) from error
