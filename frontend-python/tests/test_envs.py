import multiprocessing
import pickle
from dataclasses import astuple
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import leveret
from leveret.envs import BatchedEnv, Grid, Nearest, Rewards, Step

SCENARIOS = Path(__file__).parents[2] / "xtask/scenarios"
DUEL = """rules_version = 2
map = { width = 1000, height = 600 }
armies = [
    { faction = "blue", count = 1, at = [500, 300] },
    { faction = "red", count = 1, at = [500, 360], order = "wait" },
]
"""


def random_actions(step, rng):
    return (rng.random(step.masks.shape) * step.masks).argmax(axis=-1)


def play(env, steps, seed=1):
    rng = np.random.default_rng(0)
    played = [env.reset(seed)]
    for _ in range(steps):
        played.append(env.step(random_actions(played[-1], rng)))
    return played


def assert_same(one, other):
    for step, twin in zip(one, other, strict=True):
        for array, again in zip(astuple(step), astuple(twin), strict=True):
            np.testing.assert_array_equal(array, again)


@pytest.mark.parametrize("observation", ["nearest", "grid"])
@pytest.mark.parametrize("scenario", [*(set(leveret.scenarios()) - {"hare-war-1m"}), *SCENARIOS.iterdir()], ids=str)
def test_any_scenario_works(scenario, observation):
    env = BatchedEnv(scenario, observation=observation, ticks_per_step=3)
    last = play(env, 2)[-1]
    battle = env.battle()
    assert battle.tick == 6
    assert sorted(last.ids[last.alive]) == list(battle.units()["id"])
    assert not last.observations[~last.alive].any()
    assert observation == "grid" or np.abs(last.observations).max() <= 1


@pytest.mark.parametrize("observation", ["nearest", "grid"])
def test_a_seed_repeats_an_episode_on_any_threads_and_in_any_batch(observation):
    def make(**options):
        return BatchedEnv("skirmish", observation=observation, max_ticks=100, **options)

    assert_same(play(make(battles=3, threads=1), 30), play(make(battles=3, threads=2), 30))
    together = make(battles=3)
    alone = make()
    steps = [together.reset(5)]
    lone_steps = [alone.reset(7)]
    rng = np.random.default_rng(1)
    for _ in range(30):
        actions = random_actions(steps[-1], rng)
        steps.append(together.step(actions))
        lone_steps.append(alone.step(actions[2:]))
    assert_same([Step(*(array[2:] for array in astuple(step))) for step in steps], lone_steps)
    assert [index for index, step in enumerate(lone_steps) if step.truncated[0]] == [13, 27]
    assert alone.seeds == [7 + 2 * 2**32]
    assert not np.array_equal(lone_steps[0].observations, lone_steps[14].observations)


def test_each_move_goes_its_way_and_a_stop_stops():
    env = BatchedEnv(DUEL, control="blue", battles=9, ticks_per_step=4)
    env.reset()
    env.step(np.arange(9).reshape(9, 1))
    env.step(np.zeros((9, 1), dtype=int))
    for action in range(9):
        units = env.battle(action).units("blue")
        way = np.exp(1j * np.pi / 4 * (action - 1)) if action else 0
        # Each tick, a steered unit gains half of what it lacks of its full speed of 5.
        walked = 2.5 + 3.75 + 4.375 + 4.6875
        assert complex(units["x"][0] - 500, units["y"][0] - 300) == pytest.approx(walked * way, abs=0.2)


@pytest.mark.parametrize(("observation", "attack"), [("nearest", 9), ("grid", 11)])
def test_attacks_kill_and_earn_the_rewards(observation, attack):
    env = BatchedEnv(DUEL, observation=observation, rewards=Rewards(damage=1, harm=-0.5, kill=10, win=100))
    step = env.reset()
    assert list(np.flatnonzero(step.masks[0, 0])) == [*range(9), attack]
    earned = np.zeros(2)
    for _ in range(50):
        step = env.step([[attack, 0]])
        earned += step.rewards[0]
        if step.terminated[0]:
            break
    assert list(earned) == pytest.approx([111, -0.5])
    assert (list(step.alive[0]), list(step.winners[0]), step.truncated[0]) == ([True, False], [True, False], False)
    assert list(env.step([[0, 0]]).alive[0]) == [True, True]


@pytest.mark.parametrize("fog", [False, True])
def test_the_nearest_equal_brute_force(fog):
    env = BatchedEnv("skirmish", observation=Nearest(friends=2, enemies=3), set={"fog": fog, "kinds.hare.sight": 60})
    for step in play(env, 40)[-1:]:
        units = pd.DataFrame(env.battle().units()).set_index("id")
        places = units.x + 1j * units.y
        enemies_seen = 0
        for unit, features in zip(step.ids[step.alive], step.observations[step.alive], strict=True):
            own = units.loc[unit]
            scale = 70 if own.kind == "hare" else 514
            assert list(features[:3]) == pytest.approx([1, own.x / 1200, own.y / 800])
            offsets = (places - places[unit]).drop(unit)
            is_friend = units.faction.drop(unit) == own.faction
            friends = offsets[is_friend].abs().nsmallest(2)
            enemies = offsets[~is_friend].abs()
            radii = units.kind[enemies.index].map({"hare": 10, "badger": 14})
            enemies = (enemies[enemies <= scale + radii] if fog else enemies).nsmallest(3)
            enemies_seen += len(enemies)
            expected = np.zeros((5, 5))
            for row, (other, distance) in [*enumerate(friends.items()), *enumerate(enemies.items(), 2)]:
                way = offsets[other] / distance
                health = units.hp[other] / (10 if units.kind[other] == "hare" else 30)
                expected[row] = 1, way.real, way.imag, distance / (distance + scale), health
            np.testing.assert_allclose(features[8:].reshape(5, 7)[:, :5], expected, atol=1e-4)
        assert (enemies_seen < 3 * len(units)) == fog
        assert enemies_seen > 0


@pytest.mark.parametrize("fog", [False, True])
def test_a_grid_equals_brute_force(fog):
    values = {"fog": fog, "kinds.hare.sight": 30, "kinds.badger.sight": 30, "walls": [{"area": [600, 0, 650, 300]}]}
    env = BatchedEnv("skirmish", observation=Grid(size=9, cell=50), set=values)
    step = play(env, 40)[-1]
    battle = env.battle()
    hidden = 0
    for faction, team in env.teams.items():
        units = pd.DataFrame(battle.units(seen_by=faction if fog else None)).set_index("id")
        hidden += len(battle.units()["id"]) - len(units)
        columns = np.minimum(units.x // 50, 23).astype(int) + 4
        rows = np.minimum(units.y // 50, 15).astype(int) + 4
        whole = np.zeros((24, 32, 5), dtype=np.uint8)
        whole[:, :, 0] = 255
        whole[4:-4, 4:-4, 0] = 0
        whole[4:10, 16, 0] = 255
        for unit, own in units.iterrows():
            cell = whole[rows[unit], columns[unit], 1 if own.faction == faction else 3 :]
            cell[:2] = cell[0] + 1, max(cell[1], int(255 * own.hp / (10 if own.kind == "hare" else 30) + 0.501))
        for unit, grid, mask in zip(step.ids[0, team], step.observations[0, team], step.masks[0, team], strict=True):
            if unit >= 0:
                window = whole[rows[unit] - 4 : rows[unit] + 5, columns[unit] - 4 : columns[unit] + 5]
                # Whether a wall is seen is the engine's business.
                np.testing.assert_array_equal(grid[:, :, int(fog) :], window[:, :, int(fog) :])
                ways = {round(np.arctan2(y - 4, x - 4) / (np.pi / 4)) % 8 for y, x in np.argwhere(window[:, :, 3])}
                assert set(np.flatnonzero(mask[9:])) == (set(range(8)) if window[4, 4, 3] else ways)
    assert (hidden > 0) == fog


def test_in_fog_a_giant_is_seen_behind_a_hidden_unit():
    scenario = """rules_version = 2
        fog = true
        map = { width = 900, height = 600 }
        kinds = { scout = { sight = 60 }, giant = { radius = 60 } }
        armies = [
            { faction = "blue", kind = "scout", count = 1, at = [300, 300] },
            { faction = "red", kind = "scout", count = 1, at = [200, 300] },
            { faction = "red", kind = "giant", count = 1, at = [425, 300] },
        ]
    """
    step = BatchedEnv(scenario, control="blue", observation=Nearest(friends=0, enemies=1)).reset()
    assert list(step.observations[0, 0, 8:12]) == pytest.approx([1, 1, 0, 125 / (125 + 70)])
    assert step.masks[0, 0, 9]


def test_a_grids_attacks_pass_over_flyers_that_cannot_be_hit():
    scenario = """rules_version = 2
        map = { width = 900, height = 600 }
        kinds.bat.flying = true
        armies = [
            { faction = "blue", count = 1, at = [310, 310] },
            { faction = "red", kind = "bat", count = 1, at = [250, 310], order = "wait" },
            { faction = "red", count = 1, at = [370, 310], order = "wait" },
            { faction = "red", kind = "bat", count = 1, at = [370, 310], order = "wait" },
        ]
    """
    env = BatchedEnv(scenario, control="blue", observation="grid")
    assert list(np.flatnonzero(env.reset().masks[0, 0, 9:])) == [0]
    env.step([[9]])
    assert list(env.battle().units("blue")["target"]) == [2]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize(("scenario", "battles"), [("skirmish", 4), ("hare-war-100k", 1)])
def test_a_forked_child_does_not_wait_for_its_parents_threads(scenario, battles):
    env = BatchedEnv(scenario, battles=battles, observation=Grid(size=3), ticks_per_step=1, threads=2)
    battle = leveret.Battle(scenario)

    def advance():
        play(env, 1)
        battle.step(1)

    advance()
    child = multiprocessing.get_context("fork").Process(target=advance, daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0


def test_an_environment_is_copied_only_before_it_begins():
    env = BatchedEnv("skirmish", control="red", battles=2, set={"kinds.hare.hp": 3}, rewards=Rewards(kill=5))
    assert_same(play(pickle.loads(pickle.dumps(env)), 30), play(env, 30))
    with pytest.raises(TypeError, match="before its first reset"):
        pickle.dumps(env)


def test_a_decided_save_starts_no_episode():
    battle = leveret.Battle("skirmish")
    battle.run()
    with pytest.raises(leveret.ScenarioError, match="is decided"):
        BatchedEnv(battle.save()).reset()


def test_a_grid_follows_gates_slow_ground_and_trees():
    ground = """
        walls = [{ name = "gate", from = [550, 0], to = [550, 600], width = 1, gate = true }]
        slow_ground = [{ area = [400, 0, 420, 600] }]
        woods = [{ area = [461, 301, 479, 319], trees = 1 }]
        orders = [{ tick = 2, open = "gate" }]
    """
    env = BatchedEnv(DUEL + ground, control="blue", observation="grid")
    assert list(env.reset().observations[0, 0, 6, :, 0]) == [0, 128, 0, 0, 64, 0, 0, 0, 255, 0, 0, 0, 0]
    assert list(env.step([[0]]).observations[0, 0, 6, :, 0]) == [0, 128, 0, 0, 64, 0, 0, 0, 0, 0, 0, 0, 0]


def test_reinforcements_are_agents_who_come_alive_later():
    env = BatchedEnv("king-of-the-hill", control=["red"], ticks_per_step=230)
    assert env.agents == 381
    assert [np.count_nonzero(step.alive[0, 301:]) for step in play(env, 2)] == [0, 0, 80]


def test_the_other_factions_keep_their_brains_and_their_commander():
    commanders = {"factions.blue.commander": "computer", "factions.red.commander": "computer"}
    env = BatchedEnv("skirmish", control="blue", set=commanders, ticks_per_step=100)
    start = env.reset()
    step = env.step(np.zeros((1, env.agents), dtype=int))
    np.testing.assert_array_equal(step.observations[..., 1:3], start.observations[..., 1:3])
    assert set(env.battle().units("blue")["wants"]) == {"steered"}
    # The scenario alone has these on guard until tick 150.
    assert set(env.battle().units("red")["wants"]) == {"charge"}

    uncommanded = BatchedEnv("skirmish", control="blue", ticks_per_step=100)
    uncommanded.reset()
    uncommanded.step(np.zeros((1, env.agents), dtype=int))
    assert "guard" in uncommanded.battle().units("red")["wants"]


def test_an_episode_is_recorded_for_the_command_and_the_viewers(command):
    env = BatchedEnv("volley", control="blue", battles=2, record=True)
    play(env, 40)
    env.recording(1, "episode.replay")
    assert command.result("replay", "episode.replay") == env.battle(1).result()


@pytest.mark.parametrize(
    "call",
    [
        lambda: BatchedEnv(control="green"),
        lambda: BatchedEnv(control=[]),
        lambda: BatchedEnv(battles=0),
        lambda: BatchedEnv(observation="pixels"),
        lambda: BatchedEnv(observation=Grid(size=4)),
        lambda: BatchedEnv(observation=Grid(cell=0.001)),
        lambda: BatchedEnv(observation=Grid(cell=float("nan"))),
        lambda: BatchedEnv(observation=Nearest(enemies=0)),
        lambda: BatchedEnv(rewards=Rewards(win=float("inf"))),
        lambda: BatchedEnv(DUEL).step([[0, 0]]),
        lambda: BatchedEnv(DUEL).battle(),
        lambda: BatchedEnv(DUEL).reset([1, 2]),
    ],
)
def test_a_wrong_environment_raises(call):
    with pytest.raises((RuntimeError, ValueError)):
        call()


@pytest.mark.parametrize("actions", [[0, 0], [[0, 13]], [[-1, 0]], [[0.0, 1.0]], np.full((1, 2), 2**63, np.uint64)])
def test_wrong_actions_raise_and_change_nothing(actions):
    env = BatchedEnv(DUEL)
    env.reset()
    with pytest.raises((TypeError, ValueError)):
        env.step(actions)
    assert env.battle().tick == 0
