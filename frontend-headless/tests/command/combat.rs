//! The keys of combat, as a balancer uses them.
//!
//! The stats are from SiegeEngineers/aoe2techtree and uoe-agents/smaclite.

use crate::support::Folder;

const DUEL: &str = "rules_version = 2
    map = { width = 900, height = 500 }
    kinds.pikeman = { hp = 55, attack = 4, defence = 0, tags = ['spear'], bonus = { mounted = 22 } }
    kinds.knight = { hp = 100, attack = 10, armour = { melee = 2, pierce = 2 }, tags = ['mounted'] }
    kinds.crossbowman = { hp = 35, attack = 5, defence = 0, damage_type = 'pierce', shot = {}, bonus = { spear = 3 } }
    armies = [{ faction = 'blue', kind = 'pikeman', count = 1, at = [100, 100], order = 'charge' },
              { faction = 'red', kind = 'knight', count = 1, at = [300, 100], order = 'charge' }]";

const SHEET: &str = "kind,hp,shield.hp,defence,attack,hits
marine,45,,0,6,
zealot,100,50,1,8,2
zergling,35,,0,5,";

fn to_kill<'a>(report: &'a str, pair: [&str; 2]) -> [&'a str; 2] {
    let mut rows = report.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let row = rows.find(|row| row.starts_with(&pair)).unwrap();
    [row[2], row[3]]
}

#[test]
fn check_gives_other_games_hits_to_kill() {
    let folder = Folder::with(&[("duel.toml", DUEL), ("stats.csv", SHEET)]);
    let report = folder.out("check duel.toml");
    assert_eq!(to_kill(&report, ["pikeman", "knight"]), ["24", "5"]);
    assert_eq!(to_kill(&report, ["knight", "pikeman"]), ["10", "6"]);
    assert_eq!(to_kill(&report, ["crossbowman", "pikeman"]), ["8", "7"]);
    assert_eq!(to_kill(&report, ["crossbowman", "knight"]), ["3", "34"]);

    let report = folder.leveret("check duel.toml --kinds stats.csv").out;
    assert_eq!(to_kill(&report, ["attacker", "victim"]), ["damage", "attacks"]);
    assert_eq!(to_kill(&report, ["marine", "zealot"]), ["5", "29"]);
    assert_eq!(to_kill(&report, ["zealot", "zergling"]), ["8", "3"]);
    assert_eq!(to_kill(&report, ["zergling", "zealot"]), ["4", "35"]);
}

#[test]
fn a_sweep_of_a_bonus_finds_where_the_duel_turns() {
    let folder = Folder::with(&[("duel.toml", DUEL)]);
    folder.out(
        "batch duel.toml --runs 1 --sweep kinds.pikeman.bonus.mounted=12.5..22.5:5 --csv runs.csv",
    );
    let table = folder.read("runs.csv");
    let column =
        table.lines().next().unwrap().split(',').position(|title| title == "winner").unwrap();
    let winners: Vec<_> =
        table.lines().skip(1).map(|row| row.split(',').nth(column).unwrap()).collect();
    assert_eq!(winners, ["red", "", "blue"]);
}

#[test]
fn the_table_of_units_has_exact_health_and_shields() {
    let folder = Folder::with(&[("duel.toml", DUEL)]);
    folder.leveret("run duel.toml --ticks 0 --set kinds.knight.hp=99.5 --set kinds.knight.shield.hp=7.25 --units-csv units.csv");
    let table = folder.read("units.csv");
    assert!(table.starts_with("id,faction,kind,x,y,hp,doing,health,shield\n"));
    assert!(table.ends_with("1,red,knight,300,100,100,standing,99.5,7.25\n"), "{table}");
}

#[test]
fn a_batch_warns_of_what_would_make_its_numbers_wrong() {
    let sheets = [
        ("duel.toml", DUEL),
        ("zeros.csv", "kind,shot blast\npikeman,0\nknight,\ncrossbowman,0"),
        ("roster.csv", "kind,Bonus vs Mounted\npikeman,22\nknight,\nmonk,"),
    ];
    let folder = Folder::with(&sheets);
    let batch = |args: &str| folder.leveret(&format!("batch duel.toml --runs 1 {args}"));
    assert!(batch("--set kinds.pikeman.bonus.muonted=1").err.contains("did you mean `mounted`"));
    assert!(
        batch("--sweep kinds.pikeman.bonus.muonted=1..2:1").err.contains("did you mean `mounted`")
    );
    assert!(batch("--sweep kinds.knight.defence=1..2:1").out.contains("had no effect"));
    assert!(!batch("--sweep kinds.knight.hp=10..90:80").out.contains("had no effect"));
    let idle = "--max-ticks 9 --set armies.0.order=hold --set armies.1.order=hold";
    assert!(batch(idle).out.contains("no unit died in any run"));

    let warned = batch("--kinds zeros.csv").err;
    assert!(
        warned.contains("`pikeman` shoots only because") && warned.lines().count() == 1,
        "{warned}"
    );
    assert_eq!(folder.json("run duel.toml --kinds roster.csv"), folder.json("run duel.toml"));
    assert!(batch("--kinds roster.csv --set kinds.monk.hp=3").err.contains("kind `monk`"));
}

#[test]
fn a_column_from_another_games_table_is_told_its_key() {
    for (title, cell, hint) in [
        ("Pierce Armor", "2", "`armour.pierce`"),
        ("Reload Time", "2", "`attack_period`"),
        ("Cost", "2", "`game.cost`"),
        ("armor", "2", "use `defence`"),
        ("speed", "-", "leave a cell empty"),
    ] {
        let sheet = format!("kind,{title}\nknight,{cell}");
        let folder = Folder::with(&[("duel.toml", DUEL), ("stats.csv", &sheet)]);
        let said = folder.leveret("check duel.toml --kinds stats.csv").err;
        assert!(said.contains(hint), "{title}: {said}");
    }
}

#[test]
fn a_parent_is_not_idle_and_a_key_that_starts_with_vs_stays_whole() {
    let text = DUEL.replace(
        "kinds.knight = { hp = 100,",
        "kinds.base = {}\nkinds.knight = { extends = 'base',",
    );
    let sheet = "kind,game.against_walls\nknight,3\npikeman,";
    let folder = Folder::with(&[("duel.toml", &text), ("stats.csv", sheet)]);
    let run = |args: &str| folder.leveret(&format!("run duel.toml --ticks 0 {args}")).err;
    assert_eq!(run("--set kinds.base.hp=50"), "");
    assert_eq!(run("--kinds stats.csv --set kinds.knight.game.against_walls=4"), "");
}
