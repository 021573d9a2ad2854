"""Checks what callers pass, and writes it as the TOML that the scenario reader takes."""

import json
import math
import numbers
import operator
import os
import tomllib
from collections.abc import Mapping
from decimal import Decimal
from typing import SupportsIndex

import numpy as np

LARGEST_SEED = 2**64 - 1
MOST_THREADS = 64
_DEEPEST = 8


def whole(name: str, value: SupportsIndex, least: int = 0, most: int = LARGEST_SEED) -> int:
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise TypeError(f"`{name}` must be a whole number, not {value!r}")
    number = operator.index(value)
    if not least <= number <= most:
        raise ValueError(f"`{name}` must be from {least} to {most}, not {number}")
    return number


def thread_count(threads: int | None) -> int:
    """By default, that is all the cores that this process may use."""
    if threads is not None:
        return whole("threads", threads, 1, MOST_THREADS)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_THREADS)


def toml_lines(table: Mapping[str, object]) -> str:
    return "\n".join(_pairs(table, 0))


def toml_value(key: str, value: object, depth: int = 0) -> str:
    """A float is written with its shortest digits, so `0.1` means what it does in a file."""
    if depth > _DEEPEST:
        raise ValueError(f"`{key}` is nested too deeply")
    if isinstance(value, float | np.floating) and math.isnan(value):
        raise ValueError(f"`{key}` must be a number, not NaN")
    if isinstance(value, np.floating):
        # A 32-bit float would gain stray digits as a Python float.
        return str(value)
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, bool | str):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, numbers.Integral | float | Decimal):
        return str(value)
    if isinstance(value, list | tuple):
        return f"[{', '.join(toml_value(key, item, depth + 1) for item in value)}]"
    if isinstance(value, Mapping):
        return f"{{ {', '.join(_pairs(value, depth + 1))} }}"
    raise TypeError(f"`{key}` must be a number, a string, a bool, a list or a dict, not {value!r}")


def _pairs(table: Mapping[str, object], depth: int) -> list[str]:
    given = [(str(key), value) for key, value in table.items() if value is not None]
    return [f"{_toml_key(key)} = {toml_value(key, value, depth)}" for key, value in given]


def _toml_key(key: str) -> str:
    return key if key.isascii() and key.isidentifier() else json.dumps(key, ensure_ascii=False)


def plain_value(text: str) -> float | bool | str:
    """Reads a value of a `game` table, which the engine keeps as text."""
    try:
        value = tomllib.loads(f"value = {text}")["value"]
    except tomllib.TOMLDecodeError:
        return text
    return value if isinstance(value, int | float) else text
