"""Reads a battle from a name, a path, a text or a file's bytes."""

import os
import re
import sys
import warnings
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from . import _native
from ._arguments import toml_value

Scenario = str | os.PathLike[str] | bytes | bytearray | memoryview
File = str | os.PathLike[str] | bytes

_PACKAGE = str(Path(__file__).parent)


def scenarios() -> dict[str, str]:
    """The names of the built-in scenarios, each with a line about it."""
    return dict(_native.scenarios())


@dataclass(frozen=True)
class Recipe:
    """A scenario with all that it needs, so that another machine can read it with no file."""

    origin: str
    contents: bytes
    files: dict[str, bytes]
    kinds: tuple[str, bytes] | None
    values: tuple[tuple[str, str], ...]

    def read(self) -> _native.Source:
        return _native.Source.read(self.origin, self.contents, self.files, self.kinds, self.values)

    def with_values(self, values: Mapping[str, object]) -> "Recipe":
        """The same recipe, with these values in place of its own."""
        return replace(self, values=_values(values))


def read(
    scenario: Scenario,
    values: Mapping[str, object] | None,
    kinds: File | None,
    files: Mapping[str, bytes] | None,
) -> tuple[_native.Source, Recipe]:
    """Gives the battle as the engine has read it, and the recipe from which it can be read again."""
    sheet = _sheet(kinds)
    overrides = _values({} if values is None else values)
    if isinstance(scenario, bytes | bytearray | memoryview):
        recipe = Recipe("scenario", bytes(scenario), dict(files or {}), sheet, overrides)
    elif isinstance(scenario, str) and _is_text(scenario):
        recipe = Recipe("scenario", scenario.encode(), dict(files or {}), sheet, overrides)
    elif isinstance(scenario, str | os.PathLike):
        if files:
            raise ValueError("`files` is for a text or bytes; a scenario's path has its pictures beside it")
        source = _native.Source.load(scenario, sheet, overrides)
        _warn_of(source)
        contents = _bytes_of_stored(scenario) if source.has_begun else source.text.encode()
        return source, Recipe(source.origin, contents, source.files, sheet, overrides)
    else:
        raise TypeError(f"a scenario must be a built-in name, a path, a text or a file's bytes, not {scenario!r}")
    source = recipe.read()
    _warn_of(source)
    return source, recipe


def warn(message: str) -> None:
    """Blames the first caller outside the package."""
    depth = 1
    frame = sys._getframe()
    while frame.f_back is not None and frame.f_code.co_filename.startswith(_PACKAGE):
        frame = frame.f_back
        depth += 1
    warnings.warn(message, stacklevel=depth)


def _warn_of(source: _native.Source) -> None:
    for message in source.warnings + source.likely_mistakes():
        warn(f"{source.origin}: {message}")


def _bytes_of_stored(path: str | os.PathLike[str]) -> bytes:
    """A pipe has given its bytes already, and would never give more."""
    return Path(path).read_bytes() if Path(path).is_file() else b""


def _is_text(scenario: str) -> bool:
    """Every scenario has a `map`, so one line of it starts with that key. A path may have `=` too."""
    return "\n" in scenario or re.match(r"\s*\"?map\"?\s*=", scenario, re.IGNORECASE) is not None


def _sheet(kinds: File | None) -> tuple[str, bytes] | None:
    if kinds is None:
        return None
    if isinstance(kinds, bytes):
        return "kinds", kinds
    if isinstance(kinds, str) and "\n" in kinds:
        return "kinds", kinds.encode()
    if not isinstance(kinds, str | os.PathLike):
        raise TypeError("`kinds` must be a CSV, as a path, a text or bytes; from pandas, use to_csv(index=False)")
    with open(os.fspath(kinds), "rb") as file:
        # The reader refuses a table that is over its limit, and an endless stream must not be read first.
        return os.fspath(kinds), file.read((16 << 20) + 1)


def _values(values: Mapping[str, object]) -> tuple[tuple[str, str], ...]:
    if not isinstance(values, Mapping) or not all(isinstance(key, str) for key in values):
        raise TypeError(f"values are set by a dict such as {{'kinds.hare.hp': 12}}, not by {values!r}")
    return tuple((key, toml_value(key, value)) for key, value in values.items())
