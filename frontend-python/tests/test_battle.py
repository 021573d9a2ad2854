import copy
import pickle
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import leveret
from leveret import Battle, ScenarioError

ROOT = Path(__file__).parents[2]
PICTURE = (ROOT / "template/tower.png").read_bytes()
MASKED = """map = { width = 600, height = 400 }
terrain.mask = "ground.png"
armies = [{ faction = "a", count = 9, at = [20, 20], order = "charge" }, { faction = "b", count = 1, at = [90, 20] }]
"""


def assert_same_columns(one, other):
    pd.testing.assert_frame_equal(pd.DataFrame(one), pd.DataFrame(other))


@pytest.mark.parametrize("name", [name for name in leveret.scenarios() if name != "hare-war-1m"])
def test_each_built_in_scenario_gives_the_commands_result(command, name):
    battle = Battle(name, seed=5)
    battle.step(20 if name.endswith("100k") else 200)
    assert battle.result() == command.result("run", name, "--seed", 5, "--ticks", battle.tick)
    assert battle.hash() == battle.result()["hash"]


def test_a_name_a_path_a_text_and_bytes_give_one_battle(command):
    text = Battle("skirmish").text
    Path("a=b.toml").write_text(text)
    expected = command.result("run", "skirmish", "--set", "kinds.hare.hp=12", "--set", "armies.0.at=[250, 200.5]")
    for scenario in ["skirmish", "a=b.toml", Path("a=b.toml"), text, text.encode("utf-16"), bytearray(text.encode())]:
        values = {"kinds.hare.hp": np.int32(12), "armies.0.at": np.array([250, 200.5])}
        assert Battle(scenario, set=values).run() == expected


def test_kinds_come_from_a_table_and_pictures_from_files(command):
    table = "kind,hp\nbadger,70\n"
    Path("kinds.csv").write_text(table)
    expected = command.result("run", "skirmish", "--kinds", "kinds.csv")
    assert [Battle("skirmish", kinds=kinds).run() for kinds in ["kinds.csv", table, table.encode()]] == [expected] * 3

    Path("masked.toml").write_text(MASKED)
    Path("ground.png").write_bytes(PICTURE)
    assert Battle(MASKED, files={"ground.png": PICTURE}).run() == command.result("run", "masked.toml")
    with pytest.raises(ScenarioError, match=r"ground\.png"):
        Battle(MASKED)


def test_a_mistake_has_the_commands_message(command):
    Path("wrong.toml").write_text("map = { width = 9, hieght = 9 }\n")
    with pytest.raises(ScenarioError) as raised:
        Battle("wrong.toml")
    assert command.run("run", "wrong.toml").stderr == f"error: {raised.value}\n"


def test_a_command_is_the_same_as_an_order_in_the_file(command):
    battle = Battle("skirmish")
    Path("more.toml").write_text(f"{battle.text}\n[[orders]]\ntick = 40\nunit = 3\norder = 'move'\nat = [0.1, 700]\n")
    battle.step(40)
    battle.command(unit=battle.units()["id"][3], order="move", at=(np.float32(0.1), 700), target=None)
    assert battle.run() == command.result("run", "more.toml")


def test_a_command_that_is_refused_at_its_tick_warns():
    battle = Battle("skirmish")
    battle.command(unit=3, order="remove")
    battle.command(unit=3, order="hold", tick=5)
    with pytest.warns(UserWarning, match="refused") as caught:
        battle.step(10)
    assert caught[0].filename == __file__
    assert list(battle.events()["event"]) == ["removed", "refused"]


def test_units_and_events_are_the_commands_tables(command):
    battle = Battle("air-raid")
    battle.step(300)
    command.result("run", "air-raid", "--ticks", 300, "--units-csv", "units.csv", "--events", "events.csv")
    units = pd.read_csv("units.csv")
    pd.testing.assert_frame_equal(pd.DataFrame(battle.units())[units.columns], units, check_dtype=False)

    events = pd.read_csv("events.csv")
    blanks = {"unit": -1, "by": -1, "target": -1, "damage": 0, "amount": 0, "faction": "", "kind": "", "detail": ""}
    pd.testing.assert_frame_equal(pd.DataFrame(battle.events()), events.fillna(blanks), check_dtype=False)
    assert {"hit", "died", "fired"} <= set(events.event)
    battle.step(0)
    assert list(pd.DataFrame(battle.events())) == list(events)


def test_queries_equal_brute_force():
    battle = Battle("king-of-the-hill")
    battle.step(100)
    units = pd.DataFrame(battle.units())
    x, y = units.x[7], units.y[7]
    distances = np.hypot(units.x - x, units.y - y)
    is_blue = units.faction == "blue"
    assert list(battle.units("red")["id"]) == list(units.id[~is_blue])
    assert list(battle.units_near(x, y, 99.9, ["blue"])["id"]) == list(units.id[is_blue & (distances <= 99.9)])
    assert list(battle.units_in((x, 2000, 0, y))["id"]) == list(units.id[(units.x <= x) & (units.y >= y)])
    assert list(battle.nearest(x, y, "red", count=5)["id"]) == list(units.id[distances[~is_blue].nsmallest(5).index])
    assert set(battle.units(seen_by="blue")["faction"]) == {"blue"}


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda battle: pickle.loads(pickle.dumps(battle))])
def test_a_copy_goes_on_exactly_as_the_original(clone):
    battle = Battle(ROOT / "xtask/scenarios/every-combat-trait.toml", seed=2**64 - 1, set={"friendly_fire": True})
    battle.start_recording()
    battle.step(120)
    battle.command(faction=battle.factions[0], order="hold", tick=150)
    twin = clone(battle)
    assert_same_columns(twin.events(), battle.events())
    assert (twin.name, twin.seed, twin.save()) == (battle.name, battle.seed, battle.save())
    battle.step(200)
    assert twin.tick == 120
    twin.step(200)
    assert twin.result() == battle.result()
    assert_same_columns(twin.events(), battle.events())
    recording = battle.stop_recording()
    assert twin.stop_recording() == recording

    playing = Battle(recording)
    playing.step(130)
    assert clone(playing).run() == playing.run()


def test_a_copy_keeps_the_verdict_of_a_battle_that_has_run_on():
    battle = Battle("skirmish")
    battle.step(1000)
    assert pickle.loads(pickle.dumps(battle)).result()["verdict"] == Battle("skirmish").run()


def test_saves_and_recordings_go_to_the_command_and_back(command):
    battle = Battle("skirmish")
    battle.start_recording()
    battle.command(army="reserve", order="charge", time=2)
    battle.step(100)
    battle.save("mid.save")
    result = battle.run()
    with pytest.raises(OSError, match="nowhere"):
        battle.stop_recording("nowhere/whole.replay")
    battle.stop_recording("whole.replay")
    assert command.result("run", "mid.save") == command.result("replay", "whole.replay") == result

    command.result("run", "volley", "--ticks", 90, "--save", "end.save", "--record", "theirs.replay")
    playing = Battle("theirs.replay")
    playing.step(1000)
    assert (playing.timeline, playing.hash()) == ((0, 90), Battle(Path("end.save").read_bytes()).hash())


def test_a_picture_is_the_commands(command):
    battle = Battle("king-of-the-hill")
    battle.step(30)
    flags = ["--size", "300x200", "--camera", "900,1000,0.5", "--seen-by", "blue", "--png", "end.png"]
    command.result("run", "king-of-the-hill", "--ticks", 30, *flags)
    assert battle.png(300, 200, camera=(900, 1000, 0.5), seen_by="blue") == Path("end.png").read_bytes()
    pixels = battle.picture(300, 200)
    assert pixels.shape == (200, 300, 3)
    assert pixels[100, :150, 2].max() > 200 > pixels[100, 150:, 2].max()
    assert battle._repr_png_().startswith(b"\x89PNG")


WRONG_CALLS = [
    lambda _: Battle(7),
    lambda _: Battle("skirmsh"),
    lambda _: Battle("sk\0"),
    lambda _: Battle(b"LVRS" + bytes(99)),
    lambda _: Battle("skirmish", seed=-1),
    lambda _: Battle("skirmish", seed=1.5),
    lambda _: Battle("skirmish", set=["hp"]),
    lambda _: Battle("skirmish", set={"kinds.hare.hp": float("nan")}),
    lambda _: Battle("skirmish", set={"kinds.hare.hp": None}),
    lambda _: Battle("skirmish", set={"kinds.hare.brain": "mine"}),
    lambda battle: Battle(battle.save(), seed=1),
    lambda battle: Battle(battle.save(), set={"fog": True}),
    lambda battle: battle.step(-1),
    lambda battle: battle.step(2**64),
    lambda battle: battle.step("1"),
    lambda battle: battle.command(),
    lambda battle: battle.command(army="\ud800", order="hold"),
    lambda battle: battle.command(faction="red", order="move", at=[float("inf"), 0]),
    lambda battle: battle.command(spawn={"faction": "red", "count": 100_000, "scatter": [0, 0, 9, 9]}),
    lambda battle: battle.units("green"),
    lambda battle: battle.units_near(float("nan"), 0, 1),
    lambda battle: battle.units_in([1, 2, 3]),
    lambda battle: battle.nearest(0, 0, count=-1),
    lambda battle: battle.picture(0, 9),
    lambda battle: battle.picture(9, 99_999),
    lambda battle: battle.picture(camera=(0, 0, 0)),
    lambda battle: battle.stop_recording(),
]


@pytest.mark.parametrize("call", WRONG_CALLS)
def test_a_bad_argument_raises_and_changes_nothing(call):
    battle = Battle("skirmish")
    before = battle.save()
    with pytest.raises((TypeError, ValueError)):
        call(battle)
    assert battle.save() == before


def test_extreme_lengths_are_answered():
    battle = Battle("skirmish")
    assert (
        len(battle.units_near(0, 0, 1e300)["id"]) == len(battle.units_in((-1e99, -1e99, np.inf, np.inf))["id"]) == 100
    )
    assert len(battle.units_near(260, 260, -5)["id"]) <= 1
    assert len(battle.nearest(-1e99, 1e99, count=2**32 - 1)["id"]) == 100
    assert battle.picture(9, 9, camera=(1e99, -1e99, 1e99)).shape == (9, 9, 3)


def test_stepping_lets_other_threads_run():
    battle = Battle("hare-war")
    stepping = threading.Thread(target=battle.step, args=(300,))
    stepping.start()
    # Only while the other thread is inside its step can the battle be found to be in use.
    was_in_use = False
    while stepping.is_alive() and not was_in_use:
        try:
            battle.hash()
        except RuntimeError:
            was_in_use = True
    stepping.join()
    assert was_in_use


@pytest.mark.parametrize("work", ["battle.step(10**15)", "leveret.batch('skirmish', 4, ticks=10**15)"])
def test_ctrl_c_interrupts(work):
    program = f"""if True:
        import signal, threading, leveret
        signal.signal(signal.SIGINT, signal.default_int_handler)
        battle = leveret.Battle("skirmish")
        try:
            threading.Timer(0.2, lambda: print(flush=True)).start()
            {work}
        except KeyboardInterrupt:
            battle.step()
            print("interrupted")
    """
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, text=True) as child:
        try:
            child.stdout.readline()
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=60)[0] == "interrupted\n"
        finally:
            child.kill()
