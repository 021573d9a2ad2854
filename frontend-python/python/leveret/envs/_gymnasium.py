"""Battles as Gymnasium environments, in each of which one learner acts for all the agents.

The reward is the sum of the agents'. The info has `rewards`, `alive` and `action_mask`, with a row for each agent.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import Env
from gymnasium.error import ResetNeeded
from gymnasium.spaces import MultiDiscrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .._battle import Battle, FilePath
from .._sources import Scenario
from ._batched import BatchedEnv, Step
from ._spaces import RENDER_MODES, checked_render_mode, observation_box

Array = NDArray[Any]


def _info_of(step: Step) -> dict[str, Array]:
    return {"rewards": step.rewards, "alive": step.alive, "action_mask": step.masks.view(np.int8)}


def _action_space(batched: BatchedEnv) -> MultiDiscrete[np.int64]:
    return MultiDiscrete(np.full(batched.agents, batched.actions))


class BattleVectorEnv(VectorEnv[Array, Array, Array]):
    """A battle that has ended is reset by the next step."""

    def __init__(self, scenario: Scenario, num_envs: int, *, render_mode: str | None = None, **options: Any) -> None:
        self._batched = BatchedEnv(scenario, battles=num_envs, **options)
        self.num_envs = self._batched.battles
        self.render_mode = checked_render_mode(render_mode)
        self.metadata = {
            "autoreset_mode": AutoresetMode.NEXT_STEP,
            "render_modes": RENDER_MODES,
            "render_fps": self._batched.steps_per_second,
        }
        self.single_observation_space = observation_box(self._batched, self._batched.agents)
        self.single_action_space = _action_space(self._batched)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        if options and "reset_mask" in options:
            raise ValueError("a battle is reset by the step after its end, so `reset_mask` is not supported")
        step = self._batched.reset(seed)
        super().reset(seed=None if seed is None else self._batched.seeds[0])
        return step.observations, self._info_of(step)

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        step = self._batched.step(actions)
        rewards = step.rewards.sum(axis=1, dtype=np.float64)
        return step.observations, rewards, step.terminated, step.truncated, self._info_of(step)

    def _info_of(self, step: Step) -> dict[str, Any]:
        """Beside each key, Gymnasium wants one that says which environments have it."""
        info = _info_of(step)
        return info | {f"_{key}": np.ones(self.num_envs, dtype=np.bool_) for key in info}

    def render(self) -> tuple[Any, ...] | None:
        return tuple(self.battle(index).picture() for index in range(self.num_envs)) if self.render_mode else None

    def battle(self, index: int = 0) -> Battle:
        """A copy of one battle as it now is."""
        return self._batched.battle(index)

    def recording(self, index: int = 0, path: FilePath | None = None) -> bytes:
        """One battle's episode up to now, if the environment was made with `record=True`. `path` gets it too."""
        return self._batched.recording(index, path)


class BattleEnv(Env[Array, Array]):
    def __init__(self, scenario: Scenario, *, render_mode: str | None = None, **options: Any) -> None:
        self._batched = BatchedEnv(scenario, battles=1, **options)
        self._is_running = False
        self.render_mode = checked_render_mode(render_mode)
        self.metadata = {"render_modes": RENDER_MODES, "render_fps": self._batched.steps_per_second}
        self.observation_space = observation_box(self._batched, self._batched.agents)
        self.action_space = _action_space(self._batched)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Array, dict[str, Any]]:
        step = self._batched.reset(seed)
        super().reset(seed=None if seed is None else self._batched.seeds[0])
        self._is_running = True
        return step.observations[0], self._info_of(step)

    def step(self, action: Array) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        if not self._is_running:
            raise ResetNeeded("call reset() before step(), and again after an episode has ended")
        step = self._batched.step(np.asarray(action)[np.newaxis])
        terminated = bool(step.terminated[0])
        truncated = bool(step.truncated[0])
        self._is_running = not (terminated or truncated)
        reward = float(step.rewards.sum(dtype=np.float64))
        return step.observations[0], reward, terminated, truncated, self._info_of(step)

    def _info_of(self, step: Step) -> dict[str, Any]:
        return {key: values[0] for key, values in _info_of(step).items()}

    def render(self) -> Any:
        return self.battle().picture() if self.render_mode else None

    def battle(self) -> Battle:
        """A copy of the battle as it now is."""
        return self._batched.battle()

    def recording(self, path: FilePath | None = None) -> bytes:
        """The episode up to now, if the environment was made with `record=True`. `path` gets it too."""
        return self._batched.recording(0, path)
