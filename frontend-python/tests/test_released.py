"""What programs may rely on in the released package. A later release may only add to it.

`released.txt` has a line for each public name. To add to it at a release, run this file as a program.
"""

import dataclasses
import inspect
import pickle
from pathlib import Path

import leveret
from leveret import envs

RELEASED = Path(__file__).with_name("released.txt")
FORMATS = Path(__file__).parents[2] / "tests/formats"
SCENARIO = FORMATS / "scenario-1-rules-2.toml"


def parameters(name, function):
    """A parameter that may be given by its position keeps that position too."""
    yield f"{name}()"
    for index, parameter in enumerate(inspect.signature(function).parameters.values()):
        place = f" at {index}" if parameter.kind is parameter.POSITIONAL_OR_KEYWORD else ""
        default = "" if parameter.default is parameter.empty else f" = {parameter.default!r}"
        yield f"{name}({parameter.name}{default}){place}"


def members(name, instance):
    """Lists what Leveret itself gives an object, without what it inherits from other libraries."""
    for member in sorted({*vars(type(instance)), *getattr(instance, "__dict__", ())}):
        if not member.startswith("_"):
            value = getattr(instance, member)
            yield from parameters(f"{name}.{member}", value) if inspect.ismethod(value) else [f"{name}.{member}"]


def arrays(name, columns):
    for key, array in columns.items():
        yield f"{name}[{key}]: {'text' if array.dtype.kind in 'OUT' else array.dtype}"


def surface():
    for module in (leveret, envs):
        for name in module.__all__:
            item = getattr(module, name)
            yield f"{module.__name__}.{name}"
            if inspect.isfunction(item) or item in (
                leveret.Battle,
                envs.BatchedEnv,
                envs.Grid,
                envs.Nearest,
                envs.Rewards,
            ):
                yield from parameters(name, item)
    battle = leveret.Battle(SCENARIO)
    battle.step(150)
    yield from members("Battle", battle)
    yield from arrays("units()", battle.units())
    yield from arrays("events()", battle.events())
    yield from (f"table()[{key}]" for key in leveret.table(leveret.batch("skirmish", 1, ticks=1))[0])
    for make in (envs.BatchedEnv, envs.env, envs.vector_env, envs.parallel_env):
        yield from members(make.__name__, make())
    for observation in ("nearest", "grid"):
        env = envs.BatchedEnv(SCENARIO, observation=observation, control="blue", set={"limits.commands": 99})
        env.reset(1)
        for action in range(20):
            step = env.step([[(action + agent) % env.actions for agent in range(env.agents)]])
        # A trained model depends on what each action does, and on what each number of an observation means.
        yield f"{observation} episode: {env.battle().hash()}, {step.rewards.sum():.3f}"
        sums = step.observations.reshape(-1, step.observations.shape[-1]).sum(axis=0, dtype=float)
        yield f"{observation} observation {env.observation_shape}: {' '.join(f'{total:.2f}' for total in sums)}"
        yield from arrays(f"{observation} step", dataclasses.asdict(step))


def test_all_that_was_released_is_still_there():
    assert set(RELEASED.read_text().splitlines()) - set(surface()) == set()


def test_a_released_pickle_goes_on_as_it_would_have():
    battle = pickle.loads((FORMATS / "battle-1.pickle").read_bytes())
    assert len(battle.events()["event"]) > 0
    battle.step(250)
    again = leveret.Battle(SCENARIO)
    again.step(400)
    assert battle.hash() == again.hash()
    assert leveret.Battle(battle.stop_recording()).timeline == (0, 400)


if __name__ == "__main__":
    lines = dict.fromkeys([*RELEASED.read_text().splitlines(), *surface()])
    RELEASED.write_text("".join(f"{line}\n" for line in lines))
