"""PettingZoo's and Gymnasium's own tests, and what they leave out."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test
from pettingzoo.utils import parallel_to_aec

from leveret import envs

SMALL = """rules_version = 2
map = { width = 300, height = 200 }
armies = [
    { faction = "blue", count = 3, scatter = [0, 0, 99, 199] },
    { faction = "blue", count = 2, scatter = [0, 0, 99, 199], arrives = 0.5 },
    { faction = "red", count = 4, scatter = [200, 0, 299, 199], order = "charge" },
]
"""
OPTIONS = [{"control": ["blue"]}, {"observation": "grid", "max_ticks": 200}]


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("scenario", [SMALL, "skirmish"], ids=["small", "skirmish"])
@pytest.mark.parametrize("options", OPTIONS)
def test_pettingzoos_parallel_tests(scenario, options):
    parallel_api_test(envs.parallel_env(scenario, **options))
    parallel_seed_test(lambda: envs.parallel_env(scenario, **options))


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("options", OPTIONS)
def test_pettingzoos_turn_based_tests(options):
    def make():
        return parallel_to_aec(envs.parallel_env(SMALL, set={"armies.1.arrives": 0}, **options))

    api_test(make(), num_cycles=200)
    seed_test(make, num_cycles=200)


def test_pettingzoo_gives_what_the_arrays_have():
    env = envs.parallel_env(SMALL, render_mode="rgb_array")
    batched = envs.BatchedEnv(SMALL)
    env.reset(seed=3)
    batched.reset(3)
    rng = np.random.default_rng(0)
    while env.agents:
        actions = rng.integers(batched.actions, size=(1, batched.agents))
        step = batched.step(actions)
        observations, rewards, *_, infos = env.step(dict(zip(env.possible_agents, actions[0], strict=True)))
        for agent, observation in observations.items():
            index = env.possible_agents.index(agent)
            assert np.array_equal(observation, step.observations[0, index])
            assert np.array_equal(infos[agent]["action_mask"], step.masks[0, index])
            assert rewards[agent] == step.rewards[0, index]
    assert env.battle().result() == batched.battle().result()
    assert env.render().shape == (360, 640, 3)


def test_pettingzoo_skips_the_wait_for_an_army_that_arrives_later():
    env = envs.parallel_env(SMALL, control="blue", set={"armies.0.arrives": 5, "armies.1.arrives": 6})
    observations, _ = env.reset()
    assert (list(observations), env.battle().tick) == (["blue_0", "blue_1", "blue_2"], 152)


@pytest.mark.parametrize("options", OPTIONS)
def test_gymnasiums_checker(options):
    check_env(envs.env(SMALL, **options), skip_render_check=True)


@pytest.mark.parametrize("options", OPTIONS)
def test_the_vector_environment_equals_gymnasiums_own_over_single_ones(options):
    ours = envs.vector_env(SMALL, 3, **options)
    theirs = gymnasium.vector.SyncVectorEnv([lambda: envs.env(SMALL, **options)] * 3)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    ours, theirs = (gymnasium.wrappers.vector.RecordEpisodeStatistics(env) for env in (ours, theirs))
    assert data_equivalence(ours.reset(seed=4), theirs.reset(seed=4), exact=True)
    ours.action_space.seed(0)
    for _ in range(300):
        actions = ours.action_space.sample()
        *arrays, info = ours.step(actions)
        *expected, their_info = theirs.step(actions)
        assert arrays[0] in ours.observation_space
        assert data_equivalence(tuple(arrays), tuple(expected))
        assert data_equivalence(info["action_mask"], their_info["action_mask"], exact=True)
    assert ours.episode_count == theirs.episode_count > 3
