"""Languages in users' Python files, and how a model folder carries one.

A folder has a copy of the file, so that it works anywhere. But a folder may come from anyone, and loading a
model must not run a stranger's code. So naming a file, as in `--language home.py:home`, runs it and records
its digest, and a folder's copy runs only if it has a digest that the user has recorded in that way.
"""

import hashlib
import json
import re
import shutil
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

from denota.core.errors import DenotaError, SourceError, did_you_mean
from denota.core.files import data_folder, read_text

FORMAT = 1
PACK_FILE, CODE_FILE, WORLD_STEM = "language.json", "language.py", "world"
REGISTERED = re.compile(r"[\w-]+")

_IN_A_FILE = re.compile(r"(.+\.py):(\w+)")
_METHODS = ("open_world", "read", "write", "execute")
_code: dict[str, str] = {}  # Of each language that has been loaded from a file, by its name.


def names_file(name: str) -> bool:
    return name.endswith(".py") or bool(_IN_A_FILE.fullmatch(name))


def load_file(name: str) -> Any:
    """The language that `FILE.py:NAME` names. This runs the file."""
    if not (found := _IN_A_FILE.fullmatch(name)):
        raise DenotaError(f"Say which language in {name} is meant, as {name}:NAME.")
    path = Path(found[1]).expanduser()
    language = _run(code := read_text(path), path, found[2], name)
    with suppress(OSError):  # It is still trusted for as long as this process lives.
        _receipt(code).parent.mkdir(parents=True, exist_ok=True)
        _receipt(code).touch()
    return language


def needs_packing(language: Any) -> bool:
    return language.name in _code or hasattr(language, "stored")


def pack(language: Any, world: Path | None, folder: Path) -> None:
    """`world` is the file of the one world that the model is for."""
    name, copy = language.name, world and WORLD_STEM + "".join(world.suffixes[-1 - (world.suffix == ".gz") :])
    try:
        if name in _code:
            (folder / CODE_FILE).write_text(_code[name], "utf-8")
            name = f"{CODE_FILE}:{name.rpartition(':')[2]}"
        if world and copy:
            shutil.copyfile(world, folder / copy)
        own = language.stored() if hasattr(language, "stored") else {}
        stored = {"format": FORMAT, "language": name, "world": copy, **own}
        (folder / PACK_FILE).write_text(json.dumps(stored) + "\n", "utf-8")
    except OSError as error:
        raise SourceError(f"Cannot write to {folder}: {error.strerror}.") from error


def packed_files(folder: Path) -> list[Path]:
    files = [folder / CODE_FILE, *folder.glob(f"{WORLD_STEM}*"), folder / PACK_FILE]
    return [path for path in files if path.is_file()] if files[-1].exists() else []


def check_packed(name: str, folder: Path) -> None:
    """Refuse a language that was loaded from a file, unless the folder has that very code."""
    if not (copy := folder / CODE_FILE).is_file():
        raise DenotaError(f"The model {folder} was not trained on {name}.")
    if read_text(copy) != _code[name]:
        raise DenotaError(f"{name} differs from the model's own {copy}. To use it, copy it there.")


def unpack(path: Path, load_registered: Callable[[str], Any]) -> Any:
    try:
        stored = json.loads(read_text(path))
        if stored["format"] != FORMAT:
            raise SourceError(f"{path} has format {stored['format']}. Upgrade Denota to open it.")
        name, world = stored["language"], stored["world"]
        if world is not None and Path(world).name != world:
            raise ValueError("The world is outside the folder.")
        if REGISTERED.fullmatch(name):
            language = load_registered(name)
        elif found := re.fullmatch(rf"{re.escape(CODE_FILE)}:(\w+)", name):
            language = _run_if_trusted(path.with_name(CODE_FILE), found[1])
        else:
            raise ValueError("The code is outside the folder.")
        home = path.with_name(world) if world else None
        return language.restored(stored, home) if hasattr(language, "restored") else language
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise SourceError(f"{path} is damaged.") from error


def _run_if_trusted(path: Path, variable: str) -> Any:
    code = read_text(path)
    if code not in _code.values() and not _receipt(code).exists():
        raise DenotaError(
            f"This model's language is Python code that you have not run before. Read {path}, and if you "
            f"trust it, add this once: --language {path}:{variable}"
        )
    return _run(code, path, variable, f"{path}:{variable}")


def _digest(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()


def _receipt(code: str) -> Path:
    return data_folder() / "trusted" / _digest(code)


def _run(code: str, path: Path, variable: str, name: str) -> Any:
    """The very text that was checked is run, and its folder is not searched for imports."""
    module = ModuleType(f"denota_language_{_digest(code)[:12]}")
    module.__file__, sys.modules[module.__name__] = str(path), module
    try:
        exec(compile(code, path, "exec", dont_inherit=True), vars(module))
        language = vars(module).get(variable)
        language = language() if isinstance(language, type) and _is_language(language) else language
    except (Exception, SystemExit) as error:
        lines = [
            frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)
        ]
        place = f"{path}, line {lines[-1]}" if lines else path
        kind = "" if isinstance(error, DenotaError) else f"{type(error).__name__}: "
        raise SourceError(f"{place}: {kind}{error}") from error
    if language is None or not _is_language(language):
        known = [
            key for key, value in vars(module).items() if _is_language(value) and not isinstance(value, type)
        ]
        hint = did_you_mean(variable, known) or "".join(f" There is {key!r}." for key in known[:1])
        raise SourceError(f"{path} defines no language named {variable!r}.{hint}")
    language.name, _code[name] = name, code
    return language


def _is_language(value: Any) -> bool:
    return all(hasattr(value, method) for method in _METHODS)
