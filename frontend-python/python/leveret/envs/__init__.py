"""Environments for learning, in which each unit of some factions is an agent.

`BatchedEnv` needs only numpy. The others need `pip install "leveret[envs]"`, and take the same options.
"""

from typing import TYPE_CHECKING, Any

from .._sources import Scenario
from ._batched import BatchedEnv, Step
from ._options import Grid, Nearest, Rewards

if TYPE_CHECKING:
    from ._gymnasium import BattleEnv, BattleVectorEnv
    from ._pettingzoo import BattleParallelEnv

__all__ = ["BatchedEnv", "Grid", "Nearest", "Rewards", "Step", "env", "parallel_env", "vector_env"]

_ADVICE = 'this environment needs the extra: pip install "leveret[envs]"'


def parallel_env(scenario: Scenario = "skirmish", **options: Any) -> "BattleParallelEnv":
    """A PettingZoo parallel environment. It takes `render_mode`, and the options of `BatchedEnv` but `battles`."""
    try:
        from ._pettingzoo import BattleParallelEnv
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(_ADVICE, name=error.name) from error
    return BattleParallelEnv(scenario, **options)


def vector_env(scenario: Scenario = "skirmish", num_envs: int = 1, **options: Any) -> "BattleVectorEnv":
    """A Gymnasium vector environment of `num_envs` battles. In each, one learner acts for all the agents."""
    try:
        from ._gymnasium import BattleVectorEnv
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(_ADVICE, name=error.name) from error
    return BattleVectorEnv(scenario, num_envs, **options)


def env(scenario: Scenario = "skirmish", **options: Any) -> "BattleEnv":
    """One battle of `vector_env`, as a plain Gymnasium environment."""
    try:
        from ._gymnasium import BattleEnv
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(_ADVICE, name=error.name) from error
    return BattleEnv(scenario, **options)
