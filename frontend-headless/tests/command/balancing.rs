use std::collections::BTreeMap;
use std::fs;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::Folder;

const RAID: &str = "map = { width = 900, height = 500 }
    kinds.archer = { attack = 4, accuracy = 0.8, shot = { spread = 4 } }
    armies = [{ faction = 'blue', count = 20, at = [50, 200], order = 'charge' },
              { name = 'bows', faction = 'red', kind = 'archer', count = 5, at = [700, 200] }]";

fn rows(csv: &str) -> Vec<BTreeMap<&str, &str>> {
    let titles: Vec<_> = csv.lines().next().unwrap().split(',').collect();
    csv.lines().skip(1).map(|line| titles.iter().copied().zip(line.split(',')).collect()).collect()
}

#[test]
fn set_and_kinds_give_the_battle_of_the_edited_file() {
    let folder = Folder::with(&[
        ("raid.toml", RAID),
        ("edited.toml", &RAID.replace("attack = 4", "attack = 7")),
        ("stats.csv", "kind;attack\nArcher;7"),
    ]);
    let edited = folder.json("run edited.toml --ticks 120");
    assert_ne!(folder.json("run raid.toml --ticks 120"), edited);
    for change in ["--set kinds.archer.attack=7", "--kinds stats.csv"] {
        assert_eq!(folder.json(&format!("run raid.toml --ticks 120 {change}")), edited);
        assert_eq!(folder.json(&format!("batch raid.toml --ticks 120 --runs 1 {change}")), edited);
        assert_eq!(
            folder.json(&format!("bench raid.toml --ticks 120 {change}"))["hash"],
            edited["hash"]
        );
    }
    assert!(
        folder
            .leveret("run --ticks 0 --kinds stats.csv")
            .err
            .contains("no army is of the kind `Archer`")
    );
}

#[test]
fn each_point_of_a_sweep_is_a_batch_with_the_same_seeds() {
    let folder = Folder::with(&[("raid.toml", RAID)]);
    let sweep = "batch raid.toml --runs 2 --seed 7 --sweep armies.bows.count=2..14:12 --sweep kinds.archer.accuracy=0.5..1:0.25";
    let lines: Vec<Value> = folder
        .leveret(&format!("{sweep} --json"))
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let mut alone = folder
        .json("run raid.toml --seed 8 --set armies.bows.count=14 --set kinds.archer.accuracy=0.75");
    alone["sweep"] = json!({"armies.bows.count": 14, "kinds.archer.accuracy": 0.75});
    assert_eq!((lines.len(), &lines[9]), (12, &alone));

    let table = folder.out(&format!("{sweep} --chart c.png"));
    let cells: Vec<_> = table.lines().nth(2).unwrap().split_whitespace().collect();
    assert_eq!(cells[..6], ["2", "0.5", "100.0%", "34.2%", "to", "100.0%"]);
    assert!(fs::read(folder.0.path().join("c.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn the_csv_accounts_for_every_death_and_point_of_health() {
    let poisoners = RAID.replace(
        "attack = 4,",
        "attack = 0, skills = [{ effect = 'poison', amount = 4, range = 400 }],",
    );
    let mortars = RAID
        .replace("spread = 4", "blast = 900")
        .replace("attack = 4", "attack = 2")
        .replace("count = 5", "count = 9");
    for text in [RAID, &poisoners, &mortars] {
        let folder = Folder::with(&[("raid.toml", text)]);
        folder.out("batch raid.toml --runs 3 --ticks 600 --csv runs.csv");
        let csv = folder.read("runs.csv");
        assert_eq!(rows(&csv).len(), 3);
        for row in rows(&csv) {
            assert_eq!([row["blue_hare_kills"], row["red_archer_losses"]], [row["red_dead"]; 2]);
            assert_eq!([row["red_archer_kills"], row["blue_hare_losses"]], [row["blue_dead"]; 2]);
            folder.out(&format!(
                "run raid.toml --ticks 600 --seed {} --units-csv units.csv",
                row["seed"]
            ));
            let left: u32 = rows(&folder.read("units.csv"))
                .iter()
                .filter(|unit| unit["faction"] == "blue")
                .map(|unit| unit["hp"].parse::<u32>().unwrap())
                .sum();
            assert!(left < 200 && row["red_archer_damage"] == (200 - left).to_string(), "{csv}");
        }
    }
}

#[test]
fn check_gives_periods_in_ticks_and_what_a_kill_takes() {
    let said = Folder::with(&[("raid.toml", RAID)])
        .out("check raid.toml --set kinds.archer.attack_period=0.25");
    let lines: Vec<String> =
        said.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    for line in ["archer.attack_period 8 0.267", "hare archer 1 10 2.00", "archer hare 3 4 1.33"] {
        assert!(lines.iter().any(|it| it == line), "{said}");
    }
}

#[test]
fn check_takes_a_games_brains_on_trust_only_by_name() {
    let folder = Folder::with(&[("raid.toml", RAID)]);
    let status = |brains: &str| {
        folder
            .leveret(&format!("check raid.toml --set kinds.archer.brain=skulk --brains {brains}"))
            .status
    };
    assert_eq!([status("flee,skulk"), status("flee")], [0, 2]);
}

#[test]
fn batch_says_when_seeds_change_nothing() {
    let duel = "map = { width = 99, height = 99 }\narmies = [{ faction = 'a', count = 1, at = [20, 20] }, { faction = 'b', count = 1, at = [42, 20] }]";
    let folder = Folder::with(&[("raid.toml", RAID), ("duel.toml", duel)]);
    assert!(folder.out("batch duel.toml --runs 5").contains("every seed gave the same battle"));
    assert!(
        folder
            .leveret("batch duel.toml --runs 5 --json")
            .err
            .contains("every seed gave the same battle")
    );
    assert!(!folder.out("batch raid.toml --runs 5").contains("same battle"));
}

#[test]
fn a_bad_change_is_refused_before_anything_is_written() {
    let folder = Folder::with(&[("raid.toml", RAID), ("stats.csv", "kind,hp\nhare,5")]);
    for (flags, words) in [
        ("--set kinds.archr.hp=3", "did you mean `archer`?"),
        ("--set hp", "KEY=VALUE"),
        ("--sweep kinds.hare.hp=1..2:0.5", "kinds.hare.hp=1.5: `hp` must be a whole number"),
        ("--sweep armies.bows.count=5..500:99", "at the sweep's point armies.bows.count=203"),
        ("--sweep kinds.hare.hp=9..1", "upwards"),
        ("--sweep kinds.hare.hp=1..1001", "at most 1000"),
        ("--sweep kinds.hare.hp=1..101 --sweep kinds.hare.attack=1..100", "limit is 10000"),
        ("--sweep kinds.hare.hp=1..2 --chart runs.csv", "two outputs"),
        ("--kinds stats.csv --sweep kinds.hare.hp=1..2 --chart stats.csv", "would overwrite"),
    ] {
        let ran = folder.leveret(&format!("batch raid.toml --runs 2 --csv runs.csv {flags}"));
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(words),
            "{flags}: {}",
            ran.err
        );
    }
    assert_eq!(folder.files(), 2);
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_what_a_batch_has_done() {
    let folder = Folder::with(&[("raid.toml", RAID)]);
    let mut running = folder
        .command("batch raid.toml --runs 100000000 --csv runs.csv")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    folder.wait_until_grown("runs.csv", 1000, &mut running);
    Command::new("sh").args(["-c", &format!("kill -INT {}", running.id())]).status().unwrap();
    let ended = running.wait_with_output().unwrap();
    let csv = folder.read("runs.csv");
    let done = rows(&csv).len();
    assert_eq!(
        (ended.status.code(), rows(&csv)[done - 1]["seed"]),
        (Some(130), done.to_string().as_str())
    );
    assert!(String::from_utf8_lossy(&ended.stdout).contains(&format!("seeds 1 to {done},")));
    assert!(String::from_utf8_lossy(&ended.stderr).contains(&format!("--seed {} ", done + 1)));
}

#[test]
fn a_game_key_that_the_scenario_lacks_brings_a_warning() {
    let text = format!("rules_version = 2\ngame.gold = 5\nkinds.hare.game.price = 3\n{RAID}");
    let folder = Folder::with(&[("raid.toml", &text)]);
    for (change, is_typo) in [
        ("--set game.gold=9", false),
        ("--set game.golt=9", true),
        ("--sweep kinds.archer.game.price=1..2", false),
        ("--sweep kinds.archer.game.prise=1..2", true),
    ] {
        let errors = folder.leveret(&format!("batch raid.toml --ticks 1 --runs 1 {change}")).err;
        assert_eq!(errors.matches("check its spelling").count(), usize::from(is_typo), "{errors}");
    }
}
