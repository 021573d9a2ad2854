"""Fights many seeds, on this machine's cores or on any executor."""

import itertools
import json
import math
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import cast

import numpy as np

from . import _native, _sources
from ._arguments import LARGEST_SEED, thread_count, whole
from ._results import KindResult, Result

_MOST_POINTS = 10_000
_MOST_RUNS = 1_000_000_000
# An executor gets about this many tasks, which is enough to keep a cluster's workers evenly busy.
_TASKS = 256

Point = dict[str, object]
Sweep = Mapping[str, Iterable[object] | str] | Sequence[Mapping[str, object]]


@dataclass(frozen=True)
class _Fight:
    """How each battle is fought."""

    ticks: int
    until_decided: bool
    by_kind: bool


def batch(
    scenario: _sources.Scenario = "hare-war",
    runs: int = 100,
    *,
    seed: int | None = None,
    set: Mapping[str, object] | None = None,
    kinds: _sources.File | None = None,
    files: Mapping[str, bytes] | None = None,
    sweep: Sweep | None = None,
    by_kind: bool = False,
    max_ticks: int | None = None,
    ticks: int | None = None,
    executor: Executor | None = None,
    threads: int | None = None,
    runs_per_task: int | None = None,
) -> list[Result]:
    """Fights `runs` seeds, counting up from `seed`, and returns the rows of `leveret batch --json` in seed order.

    `scenario`, `set`, `kinds` and `files` are as for `Battle`. A battle stops at its verdict or after `max_ticks`,
    which is 100,000 by default, or with `ticks` after exactly so many.

    `sweep` fights the same seeds with each of some values, as in `{"kinds.hare.hp": [8, 10]}` or `"8..12:2"`.
    Several keys make a grid, in which the last varies fastest. A list of dicts gives the points one by one instead.
    Each row then has its values under `sweep`. `by_kind` adds each kind's kills, losses and damage, as `kinds`.

    With no `executor`, it uses `threads` of this machine, or all its cores. An executor gets tasks of `runs_per_task`
    battles, each for one core. Its workers need this package, and no file.
    """
    runs = whole("runs", runs, 1, _MOST_RUNS)
    fight = _Fight(*_length(max_ticks, ticks), bool(by_kind))
    points = _points({} if sweep is None else sweep)
    # A key may need a swept one, as `mana_period` needs `mana`.
    fixed = {} if set is None else set
    source, recipe = _sources.read(scenario, {**fixed, **points[0]}, kinds, files)
    if source.has_begun:
        raise _native.ScenarioError(f"{source.origin}: this battle has begun, and a batch of seeds needs a scenario")
    first_seed = source.seed if seed is None else whole("seed", seed)
    if first_seed + runs - 1 > LARGEST_SEED:
        raise ValueError(f"the seeds would run past the largest, {LARGEST_SEED}")
    # A point need not have the first point's keys, so each starts from the values of `set` alone.
    recipes = [recipe.with_values({**fixed, **point}) for point in points]
    # Every point is read first, so that a bad value is found before any battle is fought.
    sources = [recipe.read() for recipe in recipes]
    _warn_of_later_points(points, sources)

    if executor is None:
        rows = _fight_here(sources, range(first_seed, first_seed + runs), fight, thread_count(threads))
    else:
        usual = math.ceil(runs * len(points) / _TASKS)
        size = usual if runs_per_task is None else whole("runs_per_task", runs_per_task, 1)
        rows = _share_out(executor, recipes, range(first_seed, first_seed + runs), size, fight)

    if sweep:
        for index, row in enumerate(rows):
            row["sweep"] = dict(points[index // runs])
    are_alike = all(row["hash"] == rows[index % runs]["hash"] for index, row in enumerate(rows))
    if len(points) > 1 and fight.until_decided and are_alike:
        _sources.warn("every point of the sweep gave the same battles, so the swept values had no effect")
    return rows


def _warn_of_later_points(points: Sequence[Point], sources: Sequence[_native.Source]) -> None:
    """The points of a list may have other keys than the first, and so other mistakes."""
    if len(points) == 1:
        return
    told = sources[0].likely_mistakes()
    for source in {frozenset(point): source for point, source in zip(points, sources, strict=True)}.values():
        for message in source.likely_mistakes():
            if message not in told:
                told.append(message)
                _sources.warn(f"{source.origin}: {message}")


def _length(max_ticks: int | None, ticks: int | None) -> tuple[int, bool]:
    """The most ticks of a battle, and whether it stops at its verdict."""
    if ticks is None:
        return 100_000 if max_ticks is None else whole("max_ticks", max_ticks), True
    if max_ticks is not None:
        raise ValueError("give `ticks` or `max_ticks`, not both")
    return whole("ticks", ticks), False


def _share_out(
    executor: Executor, recipes: Sequence[_sources.Recipe], seeds: range, size: int, fight: _Fight
) -> list[Result]:
    """A result depends only on its task, so an executor may run a task again after a worker is lost."""
    if not callable(getattr(executor, "submit", None)):
        raise TypeError(f"`executor` must be a concurrent.futures.Executor, not {executor!r}")
    futures = []
    try:
        for recipe in recipes:
            for start in range(0, len(seeds), size):
                futures.append(executor.submit(_task, recipe, seeds[start : start + size], fight))
        return [row for future in futures for row in future.result()]
    finally:
        for future in futures:
            future.cancel()


def _task(recipe: _sources.Recipe, seeds: range, fight: _Fight) -> list[Result]:
    return _fight_here([recipe.read()], seeds, fight, 1)


def _fight_here(sources: Sequence[_native.Source], seeds: range, fight: _Fight, threads: int) -> list[Result]:
    rows = []
    for text, scores in _native.fight(
        sources, seeds.start, len(seeds), fight.ticks, fight.until_decided, fight.by_kind, threads
    ):
        row = cast(Result, json.loads(text))
        if scores is not None:
            row["kinds"] = [
                KindResult(faction=faction, kind=kind, kills=kills, losses=losses, damage=damage)
                for faction, kind, kills, losses, damage in scores
            ]
        rows.append(row)
    return rows


def _points(sweep: Sweep) -> list[Point]:
    if isinstance(sweep, Mapping):
        return _grid(sweep)
    if not (isinstance(sweep, Sequence) and sweep and all(isinstance(point, Mapping) for point in sweep)):
        raise TypeError(
            f"`sweep` must be a dict such as {{'kinds.hare.hp': [8, 10]}} or a list of dicts, not {sweep!r}"
        )
    if len(sweep) > _MOST_POINTS:
        raise ValueError(f"`sweep` has more points than the limit of {_MOST_POINTS:,}")
    return [{key: _values(key, [value])[0] for key, value in point.items()} for point in sweep]


def _grid(sweep: Mapping[str, Iterable[object] | str]) -> list[Point]:
    axes = [_values(key, values) for key, values in sweep.items()]
    count = math.prod(len(values) for values in axes)
    if count > _MOST_POINTS:
        raise ValueError(f"`sweep` has more points than the limit of {_MOST_POINTS:,}")
    return [dict(zip(sweep, values, strict=True)) for values in itertools.product(*axes)]


def _values(key: str, values: Iterable[object] | str) -> list[object]:
    if str(key).strip().lower() == "seed":
        raise ValueError("for seeds, use `seed` and `runs`")
    if isinstance(values, str):
        return [json.loads(value) for value in _native.sweep_values(f"{key}={values}")]
    if not isinstance(values, Iterable):
        raise TypeError(f"`sweep` needs a list of values for `{key}`, not {values!r}")
    listed = list(itertools.islice(values, _MOST_POINTS + 1))
    if not listed:
        raise ValueError(f"`sweep` has no values for `{key}`")
    return [_plain(value) for value in listed]


def _plain(value: object) -> object:
    if isinstance(value, np.floating):
        return float(str(value))
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else value


def table(rows: Iterable[Result] | Result) -> list[dict[str, object]]:
    """Flattens results for `pandas.DataFrame`, into the columns of `leveret batch --csv`."""
    flat = []
    for row in cast(Iterable[Result], [rows] if isinstance(rows, Mapping) else rows):
        cells: dict[str, object] = {**row.get("sweep", {})}
        cells.update(seed=row["seed"], ticks=row["ticks"], decided=row["decided"], winner=row["winner"])
        for faction in row["factions"]:
            name = faction["name"]
            cells[f"{name}_won"] = int(name in row["winners"])
            cells[f"{name}_alive"] = faction["alive"]
            cells[f"{name}_dead"] = faction["dead"]
            cells[f"{name}_fled"] = faction["fled"]
        for score in row.get("kinds", []):
            name = f"{score['faction']}_{score['kind']}"
            cells[f"{name}_kills"] = score["kills"]
            cells[f"{name}_losses"] = score["losses"]
            cells[f"{name}_damage"] = score["damage"]
        flat.append(cells)
    return flat
