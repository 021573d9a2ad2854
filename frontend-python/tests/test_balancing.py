"""What a balancer needs beyond a batch's win rates."""

import math

import pandas as pd
import pytest

import leveret

DUEL = """rules_version = 2
map = { width = 900, height = 500 }
game = { title = "Duel", waves = [3, 4.5], hard = true }
kinds.pikeman = { hp = 55, attack = 4, defence = 0, bonus = { mounted = 22 }, game.cost = 60 }
kinds.knight = { hp = 100, attack = 10, attack_period = 1.8, defence = 2, tags = ["mounted"] }
kinds.monk = { attack = 0 }
armies = [
    { name = "a", faction = "blue", kind = "pikeman", count = 4, scatter = [50, 50, 200, 400], order = "charge" },
    { name = "b", faction = "red", kind = "knight", count = 9, scatter = [500, 50, 700, 400], order = "charge" },
]
"""


def test_the_table_by_kind_is_the_commands_csv(command):
    assert command.run("batch", "skirmish", "--runs", 3, "--csv", "runs.csv").returncode == 0
    ours = pd.DataFrame(leveret.table(leveret.batch("skirmish", 3, by_kind=True)))
    pd.testing.assert_frame_equal(ours, pd.read_csv("runs.csv"), check_like=True)


def test_a_lone_result_makes_a_table_of_one_row():
    assert [row["winner"] for row in leveret.table(leveret.Battle("skirmish").run())] == ["blue"]


def test_each_point_of_a_list_has_only_its_own_values():
    points = [{"armies.a.kind": "knight", "armies.a.count": 20}, {"kinds.knight.hp": 1}, {}]
    rows = leveret.batch(DUEL, 1, sweep=points, set={"kinds.knight.hp": 90})
    assert [row["sweep"] for row in rows] == points
    for row, point in zip(rows, points, strict=True):
        assert row["hash"] == leveret.Battle(DUEL, set={"kinds.knight.hp": 90, **point}).run()["hash"]


def test_hits_to_kill_and_game_values():
    battle = leveret.Battle(DUEL)
    table = pd.DataFrame(battle.hits_to_kill()).set_index(["attacker", "victim"])
    assert list(table.loc["pikeman", "knight"]) == [False, 24, 5, 1]
    assert table.loc["knight", "pikeman"].seconds == pytest.approx(6 * 1.8)
    assert table.loc["monk", "knight"].attacks == math.inf
    assert battle.game_values() == {"title": "Duel", "waves.0": 3, "waves.1": 4.5, "hard": True}
    assert battle.game_values("pikeman") == {"cost": 60}
    with pytest.raises(leveret.ScenarioError, match="no kind named"):
        battle.game_values("wolf")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"set": {"kinds.pikeman.bonus.muonted": 1}}, "did you mean `mounted`"),
        ({"set": {"kinds.pikeman.game.cots": 1}}, "no `game` table has the key `cots`"),
        ({"set": {"kinds.monk.hp": 1}}, "no army is of the kind `monk`"),
        ({"kinds": "kind,shot blast\npikeman,0\nknight,\n"}, "`pikeman` shoots only because"),
        ({"sweep": [{}, {"kinds.knight.hp": 9, "kinds.knight.bonus.muonted": 1}]}, "did you mean `mounted`"),
        ({"sweep": {"kinds.pikeman.game.cost": [1, 2]}}, "the swept values had no effect"),
    ],
)
def test_a_likely_mistake_gives_a_warning(options, words):
    with pytest.warns(UserWarning, match=words):
        leveret.batch(DUEL, 1, **options)
