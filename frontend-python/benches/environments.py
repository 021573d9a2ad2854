"""Agent-steps a second, beside MAgent2's `battle_v4` in the same run. `cargo xtask bench-python` runs it."""

import math
import os
import statistics
import time
from collections.abc import Callable
from typing import Any

# MAgent2 reads this when it is loaded.
os.environ["OMP_NUM_THREADS"] = "1"

import numpy as np
from magent2.environments import battle_v4

from leveret.envs import BatchedEnv, parallel_env

ROUNDS = 5
SECONDS = 1.0
# Both sides start again after this many steps, and that is timed too.
EPISODE_STEPS = 1000
# A body is as wide as one of MAgent2's cells.
CELL = 20

# A stepper takes one step with random actions, and returns how many agents acted.
Stepper = Callable[[], int]
rng = np.random.default_rng(0)


def map_size(agents: int) -> int:
    """MAgent2 fills 8% of its map with agents."""
    return math.ceil(math.sqrt(agents / 0.08))


def scenario(agents: int) -> str:
    """As in `battle_v4`, two squares stand a few cells apart, with a free cell between neighbours."""
    side = map_size(agents) * CELL
    columns = math.isqrt(agents // 2 - 1) + 1
    width = 2 * CELL * (columns - 1)
    top = (side - width) // 2
    army = f"count = {agents // 2}, columns = {columns}, spacing = {2 * CELL}"
    return f"""
        rules_version = 2
        map = {{ width = {side}, height = {side} }}
        armies = [
            {{ faction = "blue", at = [{side // 2 - 3 * CELL - width}, {top}], {army} }},
            {{ faction = "red", at = [{side // 2 + 3 * CELL}, {top}], {army} }},
        ]
    """


def options(threads: int = 1) -> dict[str, Any]:
    return {"observation": "grid", "ticks_per_step": 1, "max_ticks": EPISODE_STEPS, "threads": threads}


def our_arrays(agents: int, battles: int = 1, threads: int = 1) -> Stepper:
    env = BatchedEnv(scenario(agents), battles=battles, **options(threads))
    last = env.reset()

    def step() -> int:
        nonlocal last
        acting = np.count_nonzero(last.alive)
        last = env.step(rng.integers(env.actions, size=(battles, env.agents)))
        return int(acting)

    return step


def their_arrays(agents: int) -> Stepper:
    env = battle_v4.parallel_env(map_size=map_size(agents))
    world = env.env
    steps = 0

    def step() -> int:
        nonlocal steps
        if steps % EPISODE_STEPS == 0:
            env.reset()
        steps += 1
        acting = 0
        for team in env.handles:
            world.get_observation(team)
            count = world.get_num(team)
            world.set_action(team, rng.integers(21, size=count, dtype=np.int32))
            acting += count
        world.step()
        for team in env.handles:
            world.get_reward(team)
            world.get_alive(team)
        world.clear_dead()
        return acting

    return step


def through_pettingzoo(env: Any) -> Stepper:
    env.reset()
    actions = env.action_space(env.agents[0]).n

    def step() -> int:
        if not env.agents:
            env.reset()
        agents = env.agents
        env.step(dict(zip(agents, rng.integers(actions, size=len(agents)).tolist(), strict=True)))
        return len(agents)

    return step


def rate(step: Stepper) -> float:
    start = time.perf_counter()
    acted = 0
    while time.perf_counter() - start < SECONDS:
        acted += step()
    return acted / (time.perf_counter() - start)


def compare(name: str, ours: Stepper, theirs: Stepper) -> None:
    """The two take turns, so that whatever else the machine does weighs on both."""
    pairs = [(rate(ours), rate(theirs)) for _ in range(ROUNDS)]
    our_rate, their_rate = (statistics.median(rates) / 1e6 for rates in zip(*pairs, strict=True))
    ratio = statistics.median(one / other for one, other in pairs)
    print(f"| {name} | {our_rate:.2f} | {their_rate:.2f} | {ratio:.1f} |", flush=True)


def main() -> None:
    print("| Interface, and agents | Leveret, millions a second | MAgent2 | Ratio |\n|---|---|---|---|")
    for agents in (160, 10_000, 100_000):
        compare(f"Arrays, {agents:,}", our_arrays(agents), their_arrays(agents))
    for agents in (160, 10_000):
        ours = parallel_env(scenario(agents), **options())
        theirs = battle_v4.parallel_env(map_size=map_size(agents), max_cycles=EPISODE_STEPS)
        compare(f"PettingZoo, {agents:,}", through_pettingzoo(ours), through_pettingzoo(theirs))
    print("\n| Batch | Two cores, millions a second | One core | Ratio |\n|---|---|---|---|")
    compare("64 battles of 160", our_arrays(160, 64, threads=2), our_arrays(160, 64))


if __name__ == "__main__":
    main()
