"""Archers learn to beat a stronger force of brutes, in numpy alone.

Archers who hold their ground are overrun. They are a little faster than the brutes, though, so they can win by
shooting and falling back in turn. Nothing here tells them that: one small policy, which all of them share, is trained
by REINFORCE on many battles at once.

    python kiting.py [RECORDING]
"""

import sys

import numpy as np
from numpy.typing import NDArray

import leveret
from leveret.envs import BatchedEnv, Nearest, Rewards, Step

SCENARIO = """
name = "Kiting"
rules_version = 2
think_period = 0.1
map = { width = 4000, height = 4000 }

[kinds.archer]
hp = 10
attack = 4
attack_period = 1
speed = 170
reach = 300
shot = { speed = 1200 }

[kinds.brute]
hp = 30
attack = 6
attack_period = 0.5
speed = 110
sprite = "badger"

[[armies]]
name = "archers"
faction = "blue"
kind = "archer"
count = 6
scatter = [1800, 1850, 1950, 2150]
order = "hold"

[[armies]]
faction = "red"
kind = "brute"
count = 8
scatter = [2350, 1800, 2550, 2200]
order = "charge"
"""

BATTLES = 64
ROUNDS = 25
LEARNING_RATE = 0.15
DISCOUNT = 0.95
MAX_TICKS = 1800
TRIALS = 200

Floats = NDArray[np.float64]


def make_env(battles: int, record: bool = False) -> BatchedEnv:
    return BatchedEnv(
        SCENARIO,
        control="blue",
        battles=battles,
        observation=Nearest(friends=0, enemies=1),
        rewards=Rewards(damage=1, harm=-1, win=0),
        max_ticks=MAX_TICKS,
        record=record,
    )


def features_of(step: Step) -> Floats:
    """The policy is linear, so it is also given the way to the enemy, weighted by how near that is."""
    _, x, y, *_, way_x, way_y, distance, _, _, in_reach = np.moveaxis(step.observations.astype(np.float64), -1, 0)
    nearness = np.maximum(0, 1 - 3 * distance)
    columns = [np.ones_like(x), 2 * x - 1, 2 * y - 1, way_x, way_y, nearness, nearness * way_x, nearness * way_y]
    return np.stack([*columns, in_reach], axis=-1)


def chances_of(weights: Floats, features: Floats, masks: NDArray[np.bool_]) -> Floats:
    scores = np.where(masks, features @ weights, -np.inf)
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    chances: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return chances


def play(env: BatchedEnv, weights: Floats, seed: int, rng: np.random.Generator) -> tuple[float, Floats]:
    """Plays one episode in each battle. Returns the share that the archers won, and the policy's gradient."""
    step = env.reset(seed)
    is_running = np.ones(env.battles, dtype=np.bool_)
    wins = 0
    history = []
    while is_running.any():
        features = features_of(step)
        chances = chances_of(weights, features, step.masks)
        draws = rng.random((env.battles, env.agents, 1))
        actions = np.minimum((chances.cumsum(axis=-1) < draws).sum(axis=-1), env.actions - 1)
        # A battle that has ended starts again by itself, and that next episode does not count.
        counts = step.alive & is_running[:, np.newaxis]
        step = env.step(actions)
        history.append((features, np.eye(env.actions)[actions] - chances, step.rewards * counts, counts))
        wins += int(np.count_nonzero(step.winners[is_running, env.factions.index("blue")]))
        is_running &= ~(step.terminated | step.truncated)

    gradient = np.zeros_like(weights)
    returns = np.zeros((env.battles, env.agents))
    for features, surprise, rewards, counts in reversed(history):
        returns = rewards + DISCOUNT * returns
        if counts.any():
            advantage = returns[counts] - returns[counts].mean()
            gradient += features[counts].T @ (surprise[counts] * advantage[:, np.newaxis])
    return wins / env.battles, gradient


def train(rng: np.random.Generator) -> Floats:
    env = make_env(BATTLES)
    weights = np.zeros((features_of(env.reset()).shape[-1], env.actions))
    # This is Adam: each weight moves by its mean gradient, over the size of that gradient.
    mean = np.zeros_like(weights)
    square = np.zeros_like(weights)
    for number in range(1, ROUNDS + 1):
        won, gradient = play(env, weights, number * BATTLES, rng)
        mean = 0.8 * mean + 0.2 * gradient
        square = 0.99 * square + 0.01 * gradient**2
        weights += LEARNING_RATE * (mean / (1 - 0.8**number)) / (np.sqrt(square / (1 - 0.99**number)) + 1e-8)
        if number == 1 or number % 5 == 0:
            print(f"round {number:3}: won {won:.0%}")
    return weights


def main() -> None:
    # Training never uses these seeds.
    trial_seed = 1_000_000
    rows = leveret.batch(SCENARIO, runs=TRIALS, seed=trial_seed, max_ticks=MAX_TICKS)
    print(f"holding: won {sum(row['winner'] == 'blue' for row in rows) / TRIALS:.0%} of {TRIALS} battles")

    rng = np.random.default_rng(0)
    weights = train(rng)
    won, _ = play(make_env(TRIALS), weights, trial_seed, rng)
    print(f"trained: won {won:.0%} of {TRIALS} battles")

    if len(sys.argv) > 1:
        env = make_env(1, record=True)
        play(env, weights, trial_seed, rng)
        env.recording(path=sys.argv[1])
        print(f"watch one with: leveret-view {sys.argv[1]}")


if __name__ == "__main__":
    main()
