"""A recipe is a TOML file that says how one result is made: data, settings, and what to score.

Each table of the file is a dataclass here, so a misspelt key or a wrong type is refused before any training.
"""

import re
import tomllib
from dataclasses import MISSING, dataclass, field, fields, is_dataclass, replace
from enum import StrEnum
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Self, get_args, get_origin

from denota.core.errors import DenotaError, SourceError, did_you_mean
from denota.core.files import read_text
from denota.core.packing import names_file
from denota.core.protocols import Language
from denota.data.sampling import Sampler
from denota.metrics.sql import Mode
from denota.training.kinds import ParserKind, parser_kind
from denota.training.settings import Settings


class Part(StrEnum):
    TRAIN = "train"
    TEST = "test"


@dataclass(frozen=True)
class Synthesis:
    count: int  # For each world.
    worlds: list[str] = field(default_factory=list)  # Names in the section's folder. They may hold `*`.
    worlds_of: str | None = None  # A file of examples, for the worlds that it names.
    grammar: str | None = None
    seed: int = 0

    def __post_init__(self) -> None:
        _require(self.count > 0, "count must be above 0")


@dataclass(frozen=True)
class Sample:
    size: int
    sampler: Sampler = Sampler.UAT
    seed: int = 0

    def __post_init__(self) -> None:
        _require(self.size > 0, "size must be above 0")


@dataclass(frozen=True)
class Data:
    """Paths start at the recipe's folder, or at `{data}`, the folder of outside data."""

    examples: str | None = None  # May hold `*`.
    synthesize: Synthesis | None = None
    world: str | None = None
    where: dict[str, Any] = field(default_factory=dict)  # Values that an example's fields must have.
    lines: list[int] = field(default_factory=list)  # The first and the last example to take, from 1.
    part: Part | None = None  # Of the template split.
    sample: Sample | None = None
    programs: Sample | None = None  # Only these keep their programs. The rest have their answers instead.
    weight: float = 1.0  # The chance that an epoch has each example.
    exact: bool = False  # Whether a function language is scored by its programs, and not by what they give.
    mode: Mode = Mode.DEFAULT  # The rules by which SQL is scored.

    def __post_init__(self) -> None:
        _require((self.examples is None) != (self.synthesize is None), "give either examples or synthesize")
        _require(not (self.part and self.synthesize), "only examples from a file have a part")
        is_range = len(self.lines) == 2 and 0 < self.lines[0] <= self.lines[1]
        _require(is_range or not self.lines, "lines must be the first and the last, such as [1, 100]")

    @property
    def title(self) -> str:
        source = (self.examples or "synthesized examples").removeprefix("{data}/")
        source += f", {self.lines[0]:,} to {self.lines[1]:,}" if self.lines else ""
        return f"the {self.part} templates of {source}" if self.part else source


@dataclass(frozen=True)
class Split:
    test_share: float = 0.2  # Of the examples.
    pinned: int = 3  # So many of the commonest templates always train.
    seed: int = 0

    def __post_init__(self) -> None:
        _require(0 < self.test_share < 1, "test_share must be between 0 and 1")
        _require(self.pinned >= 0, "pinned cannot be negative")


@dataclass(frozen=True)
class Stage:
    """Training that comes before the recipe's own. The next stage starts from its model."""

    name: str
    train: list[Data]
    settings: Settings

    def __post_init__(self) -> None:
        _require(re.fullmatch(r"[\w-]+", self.name), "name may hold only letters, digits, - and _")


@dataclass(frozen=True)
class Study:
    """The recipe is run for each sampler, size and seed, and for each seed without its stages."""

    sizes: list[int]
    samplers: list[Sampler] = field(default_factory=lambda: list(Sampler))
    seeds: list[int] = field(default_factory=lambda: [0])
    processes: int = 1  # How many seeds run at once.

    def __post_init__(self) -> None:
        for name in ("sizes", "samplers", "seeds"):
            values = getattr(self, name)
            _require(0 < len(values) == len(set(values)), f"{name} must list one value or more, each once")
        _require(min(self.sizes) > 0 and min(self.seeds) >= 0, "sizes must be above 0, and seeds 0 or more")
        _require(self.processes > 0, "processes must be above 0")


@dataclass(frozen=True)
class Recipe:
    folder: Path
    data_folder: Path
    language: str
    train: list[Data]
    settings: Settings
    stage: list[Stage] = field(default_factory=list)
    score: list[Data] = field(default_factory=list)
    split: Split = field(default_factory=Split)
    study: Study | None = None
    exclude: list[str] = field(default_factory=list)  # Worlds that are left out.
    hold_out: list[str] = field(default_factory=list)  # Worlds that check and calibrate, and do not train.
    export: bool = False
    mean: bool = False  # Whether to report the mean of the scores too.
    parser: str = "neural"

    def __post_init__(self) -> None:
        for_networks = self.stage or self.export or self.hold_out or any(d.weight != 1 for d in self.train)
        _require(
            self.kind.is_network or not for_networks, "stage, export, hold_out and weight need a network"
        )
        _require(len({stage.name for stage in self.stage}) == len(self.stage), "two stages have one name")
        if self.study:
            sampled = any(data.sample for stage in self.stage for data in stage.train)
            _require(
                sampled and len(self.score) == 1, "a study needs a stage with a sample, and one [[score]]"
            )

    @property
    def kind(self) -> ParserKind:
        return parser_kind(self.parser)

    def constrained(self, constraints: str) -> Self:
        stages = [replace(one, settings=replace(one.settings, constraints=constraints)) for one in self.stage]
        return replace(self, stage=stages, settings=replace(self.settings, constraints=constraints))

    def load_language(self) -> Language[Any]:
        return self.kind.language(
            str(self.locate(self.language)) if names_file(self.language) else self.language
        )

    def locate(self, path: str) -> Path:
        return self.folder / path.replace("{data}", str(self.data_folder.resolve()))


def read_recipe(path: Path, data_folder: Path) -> Recipe:
    try:
        written = tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise SourceError(f"{path} is not valid TOML: {error}.") from error
    shared = written.setdefault("settings", {})
    _fill(Settings, shared, f"{path}, settings")
    for stage in _listed(written.get("stage", [])):
        if isinstance(stage, dict) and isinstance(stage.setdefault("settings", {}), dict):
            stage["settings"] = shared | stage["settings"]
    recipe: Recipe = _fill(Recipe, written, str(path), folder=path.parent, data_folder=data_folder)
    return recipe


def _fill(section: Any, written: Any, place: str, **given: Any) -> Any:
    known = {entry.name: entry for entry in fields(section) if entry.name not in given}
    if not isinstance(written, dict):
        raise SourceError(f"{place}: expected a table of keys.")
    for key, value in written.items():
        if key not in known:
            raise SourceError(f"{place}: there is no key {key!r}.{did_you_mean(key, known)}")
        given[key] = _convert(known[key].type, value, place, key)
    for key, entry in known.items():
        if key not in given and entry.default is MISSING and entry.default_factory is MISSING:
            raise SourceError(f"{place}: the key {key!r} is missing.")
    try:
        return section(**given)
    except DenotaError as error:
        raise SourceError(f"{place}: {error}") from error


def _convert(wanted: Any, value: Any, place: str, key: str) -> Any:
    if get_origin(wanted) is UnionType:
        (wanted,) = set(get_args(wanted)) - {NoneType}
    kind = get_origin(wanted) or wanted
    if kind is list:
        return [_convert(get_args(wanted)[0], item, place, key) for item in _listed(value)]
    if is_dataclass(kind):
        return _fill(kind, value, f"{place}, {key}")
    if issubclass(kind, StrEnum):
        if value not in list(kind):
            raise SourceError(f"{place}: {key} cannot be {value!r}. Choose from {', '.join(kind)}.")
        return kind(value)
    if type(value) is not kind and (kind, type(value)) != (float, int):
        raise SourceError(f"{place}: {key} cannot be {value!r}.")
    return value


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise DenotaError(f"{otherwise}.")
