"""Many battles, stepped together, with arrays in and arrays out."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native, _sources
from .._arguments import LARGEST_SEED, thread_count, whole
from .._battle import Battle, FilePath, written
from ._options import Grid, Nearest, Rewards

_MOST_BATTLES = 65_536
_MOST_TICKS_PER_STEP = 1000
_OBSERVATIONS: dict[object, Nearest | Grid] = {"nearest": Nearest(), "grid": Grid()}


# It is not a tuple, so that a later release can add a field.
@dataclass(slots=True, eq=False)
class Step:
    """What a reset or a step gives. Each array is new, and its first axis is the battles."""

    observations: NDArray[Any]
    """One for each agent, which is all zeros unless the agent is alive."""
    masks: NDArray[np.bool_]
    """For each agent, which actions can have an effect. A stop always can."""
    rewards: NDArray[np.float32]
    alive: NDArray[np.bool_]
    """For each agent, whether it is on the map. Reinforcements come alive later."""
    ids: NDArray[np.int64]
    """For each agent, its unit's id in `Battle.units()`, or -1."""
    winners: NDArray[np.bool_]
    """For each of `BatchedEnv.factions`, whether it has just won."""
    terminated: NDArray[np.bool_]
    """Whether the battle is decided, or has no agents left."""
    truncated: NDArray[np.bool_]
    """Whether it has reached `max_ticks` instead."""


class BatchedEnv:
    """`battles` battles of one scenario, which are stepped on all cores.

    Each unit of the factions in `control` is an agent. By default those are all the factions. The others keep their
    orders and their brains, or their commander. `scenario`, `set`, `kinds` and `files` are as for `Battle`.

    An action is a number: 0 stops, 1 to 8 walk (1 is to the right, and they go on clockwise), and the rest attack.
    A step lasts `ticks_per_step` ticks. A battle that has ended is reset by the next step, which ignores its actions.
    With `record=True`, each episode can be had as a recording.
    """

    def __init__(
        self,
        scenario: _sources.Scenario = "skirmish",
        *,
        control: str | Iterable[str] | None = None,
        battles: int = 1,
        observation: Nearest | Grid | str = "nearest",
        rewards: Rewards | None = None,
        ticks_per_step: int = 8,
        max_ticks: int = 9000,
        set: Mapping[str, object] | None = None,
        kinds: _sources.File | None = None,
        files: Mapping[str, bytes] | None = None,
        threads: int | None = None,
        record: bool = False,
    ) -> None:
        source, self._recipe = _sources.read(scenario, set, kinds, files)
        sensor = _OBSERVATIONS.get(observation, observation)
        if not isinstance(sensor, Nearest | Grid):
            raise ValueError(f'`observation` must be "nearest", "grid", a Nearest or a Grid, not {observation!r}')
        if not isinstance(rewards, Rewards | None):
            raise TypeError(f"`rewards` must be a Rewards, such as Rewards(win=2), not {rewards!r}")
        chosen = source.factions if control is None else [control] if isinstance(control, str) else control

        self.factions: list[str] = source.factions
        self.control: list[str] = list(dict.fromkeys(chosen))
        self.battles: int = whole("battles", battles, 1, _MOST_BATTLES)
        self.observation: Nearest | Grid = sensor
        self._options = {
            "control": self.control,
            "battles": self.battles,
            "threads": thread_count(threads),
            "friends": sensor.friends if isinstance(sensor, Nearest) else 0,
            "enemies": sensor.enemies if isinstance(sensor, Nearest) else 0,
            "grid_size": sensor.size if isinstance(sensor, Grid) else None,
            "cell": sensor.cell if isinstance(sensor, Grid) else None,
            "ticks_per_step": whole("ticks_per_step", ticks_per_step, 1, _MOST_TICKS_PER_STEP),
            "max_ticks": whole("max_ticks", max_ticks, 1),
            "weights": astuple(rewards or Rewards()),
            "record": bool(record),
        }
        self._native = _native.Battles(source, self._options)
        self._has_begun = False

        self.teams: dict[str, slice] = {}
        """Each controlled faction has these of the agents."""
        self.agents: int = 0
        for faction, count in zip(self.control, self._native.teams, strict=True):
            self.teams[faction] = slice(self.agents, self.agents + count)
            self.agents += count
        self.actions: int = self._native.actions
        self.observation_shape: tuple[int, ...] = tuple(self._native.observation_shape)
        self.steps_per_second: float = source.ticks_per_second / ticks_per_step

    def __getstate__(self) -> dict[str, object]:
        """A copy of a running episode would silently start again, so it is refused."""
        if self._has_begun:
            raise TypeError("an environment can be copied only before its first reset; battle() copies a battle")
        return {name: value for name, value in vars(self).items() if name != "_native"}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        self._native = _native.Battles(self._recipe.read(), self._options)

    @property
    def seeds(self) -> list[int]:
        """The seed of each battle's present episode."""
        return self._native.seeds

    def reset(self, seed: int | Sequence[int | None] | None = None) -> Step:
        """Starts every battle again, with the seeds `seed`, `seed + 1`, … or with one each.

        With none, the first episodes count from the scenario's seed, and a battle's next has a seed 2**32 greater.
        """
        if isinstance(seed, Sequence | np.ndarray):
            if len(seed) != self.battles:
                raise ValueError(f"there must be a seed for each of the {self.battles} battles, not {len(seed)}")
            seeds = [None if one is None else whole("seed", one) for one in seed]
        elif seed is None:
            seeds = [None] * self.battles
        else:
            first = whole("seed", seed)
            seeds = [(first + index) % (LARGEST_SEED + 1) for index in range(self.battles)]
        self._has_begun = True
        return Step(*self._native.reset(seeds))

    def step(self, actions: ArrayLike) -> Step:
        """Takes whole numbers in the shape `(battles, agents)`. An attack that its mask forbids is a stop."""
        numbers = np.asarray(actions)
        if numbers.dtype.kind not in "iu":
            raise TypeError(f"actions must be whole numbers, not {numbers.dtype}")
        if numbers.shape != (self.battles, self.agents):
            raise ValueError(f"actions must have the shape {(self.battles, self.agents)}, not {numbers.shape}")
        return Step(*self._native.step(np.ascontiguousarray(numbers, dtype=np.int64)))

    def battle(self, index: int = 0) -> Battle:
        """A copy of one battle as it now is, for its picture, its units or its result."""
        return Battle._of(self._native.battle(whole("index", index)))

    def recording(self, index: int = 0, path: FilePath | None = None) -> bytes:
        """One battle's present episode up to now, for the viewers and `leveret replay`. `path` gets it too."""
        recording = self._native.recording(whole("index", index))
        if recording is None:
            raise ValueError("no recording is being made; make the environment with record=True")
        return written(recording, path)
