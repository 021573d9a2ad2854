"""One battle."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self, cast

import numpy as np
from numpy.typing import NDArray

from . import _native, _sources
from ._arguments import plain_value, toml_lines, whole
from ._results import Result

Columns = dict[str, NDArray[Any]]
"""Arrays of one length, by their names. `pandas.DataFrame` takes them as they are."""

Factions = str | Iterable[str] | None
FilePath = str | os.PathLike[str]

_MOST_PIXELS = 8192


class Battle:
    """A battle that can be stepped, commanded and looked at.

    `scenario` is a built-in name, a path, a scenario's text, or the bytes of a scenario, a save or a recording.
    `set` replaces its values, as in `{"kinds.hare.hp": 12}`, and `kinds` is a CSV of kinds: a path, a text or bytes.
    `files` has the sprites and the mask that a text names, by those names.

    `copy.copy`, `copy.deepcopy` and `pickle` all give a battle that goes on exactly as this one would.
    """

    def __init__(
        self,
        scenario: _sources.Scenario = "hare-war",
        *,
        seed: int | None = None,
        set: Mapping[str, object] | None = None,
        kinds: _sources.File | None = None,
        files: Mapping[str, bytes] | None = None,
    ) -> None:
        source, recipe = _sources.read(scenario, set, kinds, files)
        native = _native.Battle(source.with_seed(None if seed is None else whole("seed", seed)))
        self._hold(native, recipe.contents if native.timeline else None)

    def _hold(self, native: _native.Battle, played: bytes | None = None, events: Columns | None = None) -> None:
        self._native = native
        self._source = native.source
        # A pickle needs the recording that is being played, and a battle from one needs the events that it came with.
        self._played = played
        self._events = events

    @classmethod
    def _of(cls, native: _native.Battle, played: bytes | None = None, events: Columns | None = None) -> Self:
        battle = cls.__new__(cls)
        battle._hold(native, played, events)
        return battle

    @property
    def name(self) -> str:
        return self._source.name

    @property
    def text(self) -> str:
        """The scenario's text, without `set` and `kinds`."""
        return self._source.text

    @property
    def seed(self) -> int:
        return self._source.seed

    @property
    def map(self) -> tuple[float, float]:
        """The width and the height, in map units."""
        return self._source.map

    @property
    def factions(self) -> list[str]:
        return self._source.factions

    @property
    def kinds(self) -> list[str]:
        return self._source.kinds

    @property
    def ticks_per_second(self) -> int:
        return self._source.ticks_per_second

    def game_values(self, kind: str | None = None) -> dict[str, float | bool | str]:
        """The scenario's `[game]` table, or a kind's `game`. Nested keys are joined by dots, as in `cost.gold`."""
        if kind is not None and kind not in self.kinds:
            raise _native.ScenarioError(f"there is no kind named {kind!r}; choose from {self.kinds}")
        entries = self._source.game_values(None if kind is None else self.kinds.index(kind))
        return {key: plain_value(text) for key, text in entries}

    def hits_to_kill(self) -> Columns:
        """What it takes each kind to kill each other kind, as `leveret check` lists it."""
        rows = self._source.matchups()
        types = {"attacker": str, "victim": str, "sidearm": bool, "damage": float, "attacks": float, "seconds": float}
        return {
            name: np.array([row[index] for row in rows], dtype) for index, (name, dtype) in enumerate(types.items())
        }

    @property
    def tick(self) -> int:
        """How many ticks are complete."""
        return self._native.tick

    @property
    def decided(self) -> bool:
        return self._native.decided

    @property
    def timeline(self) -> tuple[int, int] | None:
        """The first and last ticks of the recording that is being played, if this is one."""
        return self._native.timeline

    def step(self, ticks: int = 1, *, events: bool = True) -> None:
        """Runs exactly this many ticks, decided or not. A recording stops at its end.

        Other threads run meanwhile, and Ctrl-C stops it after a whole tick. With `events=False`, none are kept.
        """
        self._advance(whole("ticks", ticks), False, events)

    def run(self, max_ticks: int = 100_000, *, events: bool = True) -> Result:
        """Runs until the battle is decided, or for `max_ticks` more, and returns the result."""
        self._advance(whole("max_ticks", max_ticks), True, events)
        return self.result()

    def _advance(self, ticks: int, until_decided: bool, events: bool) -> None:
        self._events = None
        dropped, refused, refusal = self._native.step(ticks, until_decided, events)
        if dropped:
            _sources.warn(f"{dropped:,} events found no room in their ticks; raise `limits.events`")
        if refusal:
            more = f" (and {refused - 1:,} more)" if refused > 1 else ""
            _sources.warn(f"{self._source.origin}: {refusal}{more}")

    def command(self, **keys: object) -> None:
        """Queues a command, with the keys of a scenario's `[[orders]]`.

        With no `time` or `tick`, it is for the next tick. One that is refused when its tick comes gives a warning then.
        """
        self._native.command(toml_lines(keys))

    def hash(self) -> str:
        """Sixteen hexadecimal digits, which are the same on every machine."""
        return self._native.hash()

    def result(self) -> Result:
        """How the battle stands, as `leveret run --json` prints it."""
        return cast(Result, json.loads(self._native.result()))

    def events(self) -> Columns:
        """The events of every tick of the last `step` or `run`. An id of -1 is no unit."""
        if self._events is None:
            return self._native.events()
        return {name: column.copy() for name, column in self._events.items()}

    def units(self, factions: Factions = None, *, seen_by: str | None = None) -> Columns:
        """The living units, in the order of their ids. With `seen_by`, only those that this faction sees."""
        return self._native.units(_names(factions), seen_by)

    def units_in(self, rect: Sequence[float], factions: Factions = None) -> Columns:
        """The units whose centres lie in `(x0, y0, x1, y1)`."""
        x0, y0, x1, y1 = rect
        return self._native.units_in((x0, y0), (x1, y1), _names(factions))

    def units_near(self, x: float, y: float, radius: float, factions: Factions = None) -> Columns:
        """The units whose centres lie within `radius` of a place."""
        return self._native.units_near((x, y), radius, _names(factions))

    def nearest(self, x: float, y: float, factions: Factions = None, *, count: int = 1) -> Columns:
        """Up to `count` units, the nearest to a place first."""
        return self._native.nearest((x, y), whole("count", count, most=2**32 - 1), _names(factions))

    def picture(
        self, width: int = 640, height: int = 360, *, camera: Sequence[float] | None = None, seen_by: str | None = None
    ) -> NDArray[np.uint8]:
        """Red, green and blue, in the shape `(height, width, 3)`.

        `camera` is `(x, y, zoom)`: the place in the middle, and the pixels for each map unit. By default it shows all.
        """
        pixels = np.frombuffer(self._draw(width, height, camera, seen_by, as_png=False), np.uint8)
        return pixels.reshape(height, width, 4)[:, :, :3].copy()

    def png(
        self, width: int = 640, height: int = 360, *, camera: Sequence[float] | None = None, seen_by: str | None = None
    ) -> bytes:
        """The same as `picture`, as a PNG file's bytes."""
        return self._draw(width, height, camera, seen_by, as_png=True)

    def _draw(
        self, width: int, height: int, camera: Sequence[float] | None, seen_by: str | None, as_png: bool
    ) -> bytes:
        size = whole("width", width, 1, _MOST_PIXELS), whole("height", height, 1, _MOST_PIXELS)
        if camera is None:
            return self._native.picture(size, None, seen_by, as_png)
        x, y, zoom = camera
        return self._native.picture(size, (x, y, zoom), seen_by, as_png)

    def save(self, path: FilePath | None = None) -> bytes:
        """The whole battle, which `Battle`, the command and the viewers carry on from. `path` gets it too."""
        return written(self._native.save(), path)

    def start_recording(self) -> None:
        """Records every command and tick from now on, in place of any recording so far."""
        self._native.start_recording()

    def stop_recording(self, path: FilePath | None = None) -> bytes:
        """The recording, for `leveret replay` and the viewers. If `path` cannot be written, it goes on."""
        recording = self._native.recording()
        if recording is None:
            raise ValueError("no recording is being made; call start_recording() first")
        written(recording, path)
        self._native.stop_recording()
        return recording

    def copy(self) -> Self:
        """A battle that goes on exactly as this one would, and shares nothing with it."""
        return self._of(self._native.copy(), self._played, self._events)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __getstate__(self) -> dict[str, object]:
        if self._played == b"":
            raise ValueError("a recording that came through a pipe cannot be pickled; give Battle its bytes")
        return {
            "origin": self._source.origin,
            "file": self._played or self._native.save(),
            "tick": self.tick,
            "events": self.events(),
            "recording": self._native.unfinished_recording(),
        }

    def __setstate__(self, state: Mapping[str, Any]) -> None:
        native = _native.Battle(_native.Source.read(state["origin"], state["file"], {}, None, ()))
        native.step(state["tick"] - native.tick, False, False)
        if state["recording"] is not None:
            native.resume_recording(state["recording"])
        self._hold(native, state["file"] if native.timeline else None, state["events"])

    def __repr__(self) -> str:
        alive = ", ".join(f"{side['name']!r}: {side['alive']:,}" for side in self.result()["factions"])
        return f"<Battle {self.name!r} at tick {self.tick:,}, alive {{{alive}}}>"

    def _repr_png_(self) -> bytes:
        width, height = self.map
        scale = min(720 / width, 480 / height)
        return self.png(max(1, round(width * scale)), max(1, round(height * scale)))


def written(contents: bytes, path: FilePath | None) -> bytes:
    """Returns the bytes, and writes them to any path. A failure leaves the file that was there whole."""
    if path is not None:
        _native.write(path, contents)
    return contents


def _names(factions: Factions) -> list[str] | None:
    if factions is None:
        return None
    return [factions] if isinstance(factions, str) else list(factions)
