"""One battle as a PettingZoo parallel environment."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from .._battle import Battle, FilePath
from .._sources import Scenario
from ._batched import BatchedEnv, Step
from ._spaces import RENDER_MODES, checked_render_mode, observation_box

Observations = dict[str, NDArray[Any]]
Infos = dict[str, dict[str, Any]]


class BattleParallelEnv(ParallelEnv):  # type: ignore[misc]
    """Its agents are named `blue_0`, `blue_1`, … Each has its `action_mask` in its info. One with no action stops."""

    def __init__(self, scenario: Scenario, *, render_mode: str | None = None, **options: Any) -> None:
        self._batched = BatchedEnv(scenario, battles=1, **options)
        self.render_mode = checked_render_mode(render_mode)
        self.metadata = {
            "name": "leveret_v0",
            "render_modes": RENDER_MODES,
            "render_fps": self._batched.steps_per_second,
            "is_parallelizable": True,
        }
        teams = self._batched.teams.items()
        self.possible_agents = [f"{name}_{index}" for name, team in teams for index in range(team.stop - team.start)]
        self.agents: list[str] = []
        self._indexes = {agent: index for index, agent in enumerate(self.possible_agents)}
        self._names = np.array(self.possible_agents, dtype=object)
        self._was_alive = np.zeros(self._batched.agents, dtype=np.bool_)
        # A space takes a while to make, and a large battle's agents may never be asked for theirs.
        self._observation_spaces: dict[str, Box] = {}
        self._action_spaces: dict[str, Discrete[np.int64]] = {}

    def observation_space(self, agent: str) -> Box:
        if agent not in self._observation_spaces:
            self._index_of(agent)
            self._observation_spaces[agent] = observation_box(self._batched)
        return self._observation_spaces[agent]

    def action_space(self, agent: str) -> Discrete[np.int64]:
        if agent not in self._action_spaces:
            # Reinforcements are not among `agents` when a caller seeds their spaces, so each starts with a seed.
            seed = self._batched.seeds[0] + self._index_of(agent)
            self._action_spaces[agent] = Discrete(self._batched.actions, seed=seed)
        return self._action_spaces[agent]

    @property
    def observation_spaces(self) -> dict[str, Box]:
        return {agent: self.observation_space(agent) for agent in self.possible_agents}

    @property
    def action_spaces(self) -> dict[str, Discrete[np.int64]]:
        return {agent: self.action_space(agent) for agent in self.possible_agents}

    def _index_of(self, agent: str) -> int:
        try:
            return self._indexes[agent]
        except KeyError:
            raise KeyError(f"there is no agent named {agent!r}") from None

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> tuple[Observations, Infos]:
        step = self._until_any_is_alive(self._batched.reset(seed))
        self._was_alive = step.alive[0] & ~(step.terminated[0] | step.truncated[0])
        self.agents = self._names[self._was_alive].tolist()
        return self._observed(step, self._was_alive, self.agents)

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        if not self.agents:
            # The batch would begin the next episode, and here only a reset may.
            return {}, {}, {}, {}, {}
        numbers = np.zeros((1, self._batched.agents), dtype=np.int64)
        if actions:
            given = np.asarray(list(actions.values()))
            if given.dtype.kind not in "iu" or given.size != len(actions):
                raise TypeError("each action must be one whole number")
            numbers[0, [self._index_of(agent) for agent in actions]] = given.ravel()
        first = self._batched.step(numbers)
        step = self._until_any_is_alive(first)

        alive = step.alive[0]
        told = self._was_alive | alive
        agents = self._names[told].tolist()
        terminated = ~alive | step.terminated[0]
        truncated = ~terminated & step.truncated[0]
        self._was_alive = ~(terminated | truncated)
        self.agents = self._names[self._was_alive].tolist()
        observations, infos = self._observed(step, told, agents)
        rewards, terminations, truncations = (
            dict(zip(agents, values[told].tolist(), strict=True))
            for values in (first.rewards[0], terminated, truncated)
        )
        return observations, rewards, terminations, truncations, infos

    def _until_any_is_alive(self, step: Step) -> Step:
        """To PettingZoo an episode with no agents is over, so a wait for reinforcements is skipped."""
        while not (step.alive.any() or step.terminated[0] or step.truncated[0]):
            step = self._batched.step(np.zeros((1, self._batched.agents), dtype=np.int64))
        return step

    def _observed(self, step: Step, told: NDArray[np.bool_], agents: list[str]) -> tuple[Observations, Infos]:
        which = slice(None) if len(agents) == len(told) else told
        masks = step.masks[0, which].view(np.int8)
        observations = dict(zip(agents, step.observations[0, which], strict=True))
        return observations, {agent: {"action_mask": mask} for agent, mask in zip(agents, masks, strict=True)}

    def render(self) -> NDArray[np.uint8] | None:
        return self.battle().picture() if self.render_mode else None

    def battle(self) -> Battle:
        """A copy of the battle as it now is."""
        return self._batched.battle()

    def recording(self, path: FilePath | None = None) -> bytes:
        """The episode up to now, if the environment was made with `record=True`. `path` gets it too."""
        return self._batched.recording(0, path)
