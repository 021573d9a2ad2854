//! The edge of each limit in the manual, under a cap on memory.

use std::fs;
use std::process::Command;

use crate::support::Folder;

const BASE: &str = "map = { width = 900, height = 900 }
    forest = { max_trees = 9, max_stumps = 9, species = [{ scale = 1 }] }
    kinds.hare = { shot = {}, morale = 1, mana = 65535, charge = {}, skills = [{ effect = 'poison' }] }
    armies = [{ faction = 'blue', count = 1, at = [0, 0], spacing = 0 }]
    walls = [{ from = [500, 0], to = [500, 9] }]
    slow_ground = [{ area = [0, 0, 9, 9] }]
    victory = [{ time_limit = 1 }]
    orders = [{ time = 1, faction = 'blue', order = 'heal', amount = 1 }]\n";

/// Keys, then each edge with the first value past it.
type Edges = &'static [(&'static str, &'static [(&'static str, &'static str)])];

const EDGES: Edges = &[
    ("format", &[("1", "2")]),
    ("seed", &[("0", "-1"), ("18446744073709551615", "18446744073709551616")]),
    ("ticks_per_second", &[("1", "0"), ("1000", "1001")]),
    (
        "think_period kinds.hare.attack_period kinds.hare.rally_time kinds.hare.mana_period kinds.hare.skills.0.cooldown",
        &[("2184", "2185")],
    ),
    (
        "map.width map.height kinds.hare.speed kinds.hare.shot.speed armies.0.spacing",
        &[("65536", "65536.001")],
    ),
    (
        "kinds.hare.hp kinds.hare.skills.0.amount kinds.hare.charge.stamina forest.species.0.hp",
        &[("1", "0"), ("65535", "65536")],
    ),
    (
        "kinds.hare.attack kinds.hare.defence kinds.hare.morale kinds.hare.mana kinds.hare.skills.0.cost orders.0.amount",
        &[("0", "-1"), ("65535", "65536")],
    ),
    ("kinds.hare.radius", &[("0.25", "0.249"), ("500", "500.001")]),
    (
        "kinds.hare.reach kinds.hare.sight kinds.hare.skills.0.range",
        &[("0", "-0.001"), ("100000", "100000.001")],
    ),
    ("kinds.hare.accuracy forest.walking_speed", &[("0", "-0.001"), ("1", "1.001")]),
    ("kinds.hare.mass", &[("0.00025", "0"), ("500000", "500001")]),
    ("kinds.hare.shot.radius", &[("500", "500.001")]),
    ("kinds.hare.shot.spread", &[("360", "360.001")]),
    ("kinds.hare.shot.blast", &[("5000", "5000.001")]),
    (
        "armies.0.count armies.0.columns limits.units limits.shots limits.big_units limits.corpses",
        &[("4000000", "4000001")],
    ),
    ("armies.0.angle", &[("-36000", "-36000.1"), ("36000", "36000.1")]),
    ("armies.0.at.0 walls.0.to.1", &[("0", "-0.001"), ("900", "900.001")]),
    (
        "armies.0.arrives orders.0.time victory.0.time_limit",
        &[("0", "-1"), ("1e9", "1000000000.1")],
    ),
    ("walls.0.width", &[("0.25", "0.249"), ("4000", "4000.001")]),
    ("slow_ground.0.speed", &[("0.01", "0.009"), ("1", "1.001")]),
    (
        "forest.max_trees forest.max_stumps forest.grow_count forest.check_count",
        &[("0", "-1"), ("1000000", "1000001")],
    ),
    ("forest.grow_period forest.check_period", &[("0.001", "0.0009"), ("1000000", "1000001")]),
    ("forest.initial", &[("9", "10")]),
    ("forest.radius", &[("0.25", "0.249"), ("100", "100.001")]),
    ("forest.species.0.scale", &[("0.125", "0.124"), ("4", "4.001")]),
    ("limits.commands limits.obstacles limits.formations", &[("65535", "65536")]),
    ("limits.events", &[("8000000", "8000001")]),
    ("limits.brain_words", &[("64", "65")]),
    ("limits.rules_words", &[("1048576", "1048577")]),
    ("limits.path_cells", &[("4194304", "4194305")]),
    ("limits.path_fields", &[("32", "33")]),
];

const BASE_OF_VERSION_2: &str = "rules_version = 2
    map = { width = 900, height = 900 }
    armies = [{ faction = 'blue', count = 1, at = [0, 0] }]
    walls = [{ from = [500, 0], to = [500, 9], hp = 1, keeper = 'blue' }]
    woods = [{ area = [0, 0, 900, 900], trees = 1 }]
    orders = [{ time = 1, faction = 'blue', order = 'modify', attack = 1, duration = 1 }]
    [kinds.hare]
    shot = { blast = 1 }
    reach = 100000
    attack_period = 2184
    morale = 1
    charge = {}
    shield.hp = 1
    auras = [{ range = 1, attack = 1 }]\n";

const EDGES_OF_VERSION_2: Edges = &[
    ("rules_version", &[("2", "3")]),
    ("kinds.hare.hp", &[("0.0001", "0"), ("65534.9999", "65535.0001")]),
    (
        "min_damage kinds.hare.attack kinds.hare.defence kinds.hare.regeneration kinds.hare.bonus.wall kinds.hare.shield.hp kinds.hare.shield.regeneration",
        &[("0", "-0.001"), ("65535", "65535.001")],
    ),
    (
        "kinds.hare.armour.shot kinds.hare.auras.0.hp kinds.hare.auras.0.attack orders.0.defence orders.0.regeneration",
        &[("-65535", "-65535.001"), ("65535", "65535.001")],
    ),
    ("kinds.hare.auras.0.morale orders.0.morale", &[("-65535", "-65536"), ("65535", "65536")]),
    ("orders.0.speed", &[("-65536", "-65536.001"), ("65536", "65536.001")]),
    ("orders.0.reach", &[("-100000", "-100000.001"), ("100000", "100000.001")]),
    ("orders.0.attack_period", &[("-2184", "-2185"), ("2184", "2185")]),
    ("kinds.hare.windup kinds.hare.shield.delay orders.0.duration", &[("2184", "2185")]),
    ("kinds.hare.multiplier.wall", &[("0", "-0.001"), ("1000", "1000.001")]),
    (
        "kinds.hare.resistance.shot kinds.hare.block.chance kinds.hare.shot.falloff",
        &[("0", "-0.001"), ("1", "1.001")],
    ),
    ("kinds.hare.block.arc", &[("360", "360.001")]),
    ("kinds.hare.hits kinds.hare.sidearm.hits", &[("1", "0"), ("64", "65")]),
    (
        "kinds.hare.leash kinds.hare.min_reach kinds.hare.auras.0.range",
        &[("0", "-0.001"), ("100000", "100000.001")],
    ),
    ("kinds.hare.turn_rate", &[("0.001", "0.0009"), ("1000000", "1000001")]),
    ("kinds.hare.acceleration", &[("0.001", "0"), ("65536", "65536.001")]),
    ("kinds.hare.charge.knockback", &[("0", "-0.001"), ("5000", "5000.001")]),
    ("walls.0.hp", &[("1", "0"), ("65535", "65536")]),
    ("woods.0.trees limits.buildings", &[("1000000", "1000001")]),
];

/// The exit status and the errors, with 400 MB of address space.
fn capped(folder: &Folder, args: &str) -> (Option<i32>, String) {
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -v 400000 && exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_leveret")]);
    let output = shell.args(args.split(' ')).current_dir(folder.0.path()).output().unwrap();
    (output.status.code(), String::from_utf8_lossy(&output.stderr).into())
}

#[test]
fn each_range_holds_to_its_edge_and_no_further() {
    check_edges(BASE, EDGES);
}

#[test]
fn each_range_of_version_2_holds_to_its_edge_and_no_further() {
    check_edges(BASE_OF_VERSION_2, EDGES_OF_VERSION_2);
}

fn check_edges(base: &str, edges: Edges) {
    let folder = Folder::with(&[("a.toml", base)]);
    for (key, (edge, past)) in edges.iter().flat_map(|(keys, edges)| {
        keys.split(' ').flat_map(|key| edges.iter().map(move |edge| (key, edge)))
    }) {
        // The widest wall would leave no ground on this map.
        let room = if key == "walls.0.width" { " --set map.width=3000" } else { "" };
        assert_eq!(
            capped(&folder, &format!("check a.toml --set {key}={edge}{room}")),
            (Some(0), String::new()),
            "{key}={edge}"
        );
        let (status, said) = capped(&folder, &format!("run a.toml --set {key}={past}"));
        assert!(
            status == Some(2) && said.starts_with(&format!("error: {key}={past}: ")),
            "{key}={past}: {said}"
        );
    }
}

#[test]
fn each_count_holds_to_its_edge_and_no_further() {
    let lists: [(&str, usize); 14] = [
        ("[factions.f#]", 8),
        ("[kinds.k#]", 32),
        ("[[kinds.hare.skills]]\neffect = 'heal'", 4),
        ("[[victory]]\ntime_limit = 1", 64),
        ("[[forest.species]]\nscale = 1", 8),
        ("[[armies]]\nfaction = 'a'\ncount = 0\nat = [0, 0]", 65_535),
        ("[[orders]]\ntick = #\nsignal = []", 65_535),
        ("[[walls]]\narea = [0, 0, 1, 1]", 65_535),
        ("[[walls]]\nname = 'w#'\narea = [0, 0, 1, 1]", 1000),
        ("[[woods]]\narea = [0, 0, 9, 9]\ntrees = 1", 4096),
        ("[[kinds.hare.auras]]\nrange = 9\nattack = 1", 4),
        ("kinds.hare.bonus.t# = 1", 12),
        ("kinds.hare.resistance.t# = 1", 12),
        ("game.v# = 1", 4096),
    ];
    for (item, most) in lists {
        let text = |count: usize| {
            (0..count).fold(
                "rules_version = 2\nmap = { width = 9, height = 9 }".to_owned(),
                |text, index| text + "\n" + &item.replace('#', &index.to_string()),
            )
        };
        let folder = Folder::with(&[("edge.toml", &text(most)), ("past.toml", &text(most + 1))]);
        let (at_edge, said_there) = capped(&folder, "check edge.toml");
        let (status, said) = capped(&folder, "run past.toml");
        assert!(
            (at_edge, status) == (Some(0), Some(2))
                && said.replace(',', "").contains(&most.to_string()),
            "{item}: {said_there}{said}"
        );
    }
}

#[test]
fn what_is_too_big_for_the_machine_or_the_format_is_an_error() {
    let dense = format!("map = {{ width = 9, height = 9 }}\nname = [{}]", "1,".repeat(8_000_000));
    let folder = Folder::with(&[
        ("a.toml", BASE),
        ("long.toml", &" ".repeat((16 << 20) + 1)),
        ("dense.toml", &dense),
        ("vast.save", "LVRS"),
    ]);
    fs::File::options()
        .write(true)
        .open(folder.0.path().join("vast.save"))
        .unwrap()
        .set_len(2 << 30)
        .unwrap();
    for (args, words) in [
        ("run long.toml", "at most 16 MiB"),
        ("run /dev/zero", "at most 16 MiB"),
        ("run a.toml --kinds /dev/zero", "at most 16 MiB"),
        ("run dense.toml", "values"),
        ("run vast.save", "over the limit"),
        ("run a.toml --set armies.0.count=4000000", "not enough memory"),
        ("batch a.toml --runs 2 --set armies.0.count=4000000", "not enough memory"),
        ("serve a.toml --port 0 --set armies.0.count=1500000", "not enough memory"),
        (
            "run a.toml --set rules_version=2 --set limits.rules_commands=8000000",
            "not enough memory",
        ),
        (
            "run a.toml --set rules_version=2 --set limits.rules_commands=8000001",
            "from 0 to 8000000",
        ),
        ("run a.toml --png a.png --size 8193x1", "1 to 8192"),
        (&format!("run a.toml --set armies.0.name={}", "x".repeat(65)), "1 to 64 characters"),
        (&format!("run a.toml --set kinds.hare.brain={}", "x".repeat(33)), "at most 32 bytes"),
    ] {
        let (status, said) = capped(&folder, args);
        assert!(status == Some(2) && said.contains(words), "{args}: {status:?} {said}");
    }
}

#[test]
fn totals_of_version_2_hold_to_their_edges_and_no_further() {
    let check = |most: usize, words: &str, body: &dyn Fn(usize) -> String| {
        let text = |count| {
            format!("rules_version = 2\nmap = {{ width = 65536, height = 999 }}\n{}", body(count))
        };
        let folder = Folder::with(&[("edge.toml", &text(most)), ("past.toml", &text(most + 1))]);
        let (status, said) = capped(&folder, "run edge.toml --ticks 2");
        assert_eq!(status, Some(0), "{words}: {said}");
        let (status, said) = capped(&folder, "run past.toml --ticks 2");
        assert!(status == Some(2) && said.replace(',', "").contains(words), "{words}: {said}");
    };
    let each =
        |count: usize, item: &dyn Fn(usize) -> String| (0..count).map(item).collect::<String>();
    // Three tags are built in.
    check(61, "64", &|count| {
        format!("kinds.hare.tags = [{}]", each(count, &|tag| format!("'t{tag}',")))
    });
    check(1_000_000, "1000000", &|trees| {
        let wood = |trees| format!("[[woods]]\narea = [0, 0, 65536, 999]\ntrees = {trees}\n");
        wood(500_000) + &wood(trees - 500_000)
    });
    // Each of these walls is cut into 655 pieces.
    check(100, "65535", &|count| {
        let wall =
            |y| format!("[[walls]]\nfrom = [0, {y}]\nto = [65500, {y}]\nhp = 1\nkeeper = 'a'\n");
        format!("factions.a = {{}}\n{}", each(count, &wall))
    });
    check(31, "32", &|count| {
        format!(
            "kinds.k0 = {{}}\n{}",
            each(count, &|kind| format!("kinds.k{}.extends = 'k{kind}'\n", kind + 1))
        )
    });
}

#[test]
fn the_flags_of_lockstep_hold_to_their_edges_and_no_further() {
    let folder = Folder::with(&[]);
    for (flag, edge, past) in [("delay", 2000, 2001), ("players", 2, 3)] {
        let serve = |value| {
            capped(
                &folder,
                &format!("serve skirmish --lockstep --port 0 --ticks 0 --{flag} {value}"),
            )
        };
        assert_eq!(serve(edge).0, Some(0), "--{flag} {edge}");
        assert_eq!(serve(past).0, Some(2), "--{flag} {past}");
    }
}
