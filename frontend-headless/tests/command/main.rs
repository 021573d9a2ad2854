//! The `leveret` command, as a user runs it.

mod balancing;
mod checking;
mod combat;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(unix)]
mod outputs;
mod reporting;
mod support;
mod tables;
mod tracing;

use std::fs;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use support::Folder;

const ROUT: &str = "map = { width = 500, height = 500 }
    armies = [{ faction = 'blue', count = 1, at = [10.5, 0.125] }, { faction = 'red', count = 5, at = [200, 100] }]";

#[test]
fn run_reports_a_battle_in_words_and_in_json() {
    let folder = Folder::with(&[("rout.toml", ROUT)]);
    let result = folder.json("run rout.toml --seed 7");
    let expected = json!({
        "seed": 7, "ticks": result["ticks"], "hash": result["hash"], "decided": true, "winner": "red", "winners": ["red"],
        "factions": [{"name": "blue", "alive": 0, "dead": 1, "fled": 0}, {"name": "red", "alive": 5, "dead": 0, "fled": 0}],
        "rules_version": 1,
        "shots": {"fired": 0, "refused": 0}, "trees": {"alive": 0, "stumps": 0},
    });
    assert_eq!(result, expected);
    let words = folder.out("run rout.toml --seed 7");
    let hash = result["hash"].as_str().unwrap();
    assert!(
        words.contains(&format!("red wins after {} ticks", result["ticks"]))
            && words.contains(hash)
            && hash.len() == 16,
        "{words}"
    );
}

#[test]
fn the_tick_flags_set_where_a_run_stops() {
    let folder = Folder::with(&[("rout.toml", ROUT)]);
    let stop = |args: &str| {
        ["ticks", "decided", "winner"].map(|field| folder.json(args)[field].to_string()).join(" ")
    };
    assert_eq!(stop("run rout.toml --ticks 500"), "500 true \"red\"");
    assert_eq!(stop("run rout.toml --max-ticks 3"), "3 false null");
    assert_eq!(stop("run --ticks 0"), "0 false null");
    assert_eq!(folder.json("run --ticks 0")["factions"][1]["alive"], 5000);
}

#[test]
fn units_csv_has_exact_places_and_names_that_stay_text() {
    let folder = Folder::with(&[("odd.toml", &ROUT.replace("'blue'", r#""=1+1,\"\u001b""#))]);
    assert!(!folder.out("run odd.toml --ticks 0 --units-csv units.csv").contains('\x1b'));
    let expected = "id,faction,kind,x,y,hp,doing\n0,\"'=1+1,\"\"\\u{1b}\",hare,10.5,0.125,10,standing\n1,red,hare,200,100,10,standing\n";
    assert!(folder.read("units.csv").starts_with(expected), "{}", folder.read("units.csv"));
    assert_eq!(folder.files(), 2);
}

#[test]
fn batch_gives_each_seeds_run_in_order_or_a_summary() {
    let folder = Folder::with(&[("rout.toml", ROUT)]);
    let one_by_one: String =
        (5..11).map(|seed| folder.out(&format!("run skirmish --json --seed {seed}"))).collect();
    assert_eq!(folder.out("batch skirmish --runs 6 --seed 5 --json"), one_by_one);
    assert!(folder.out("batch rout.toml --runs 10").contains("100.0%   72.2% to 100.0%"));
}

#[test]
fn bench_times_the_battle_that_run_fights() {
    let folder = Folder::with(&[]);
    let figures = folder.json("bench skirmish --ticks 50 --threads 1");
    assert_eq!(
        (&figures["ticks"], &figures["threads"], &figures["hash"]),
        (&json!(50), &json!(1), &folder.json("run skirmish --ticks 50")["hash"])
    );
    assert!(
        ["mean_ms", "p99_ms", "worst_ms", "ns_per_unit_tick"]
            .iter()
            .all(|field| figures[field].is_f64())
            && figures["phases"]["act"].is_f64()
    );
    assert!(folder.out("check skirmish").contains(&format!("{} bytes", figures["world_bytes"])));
}

#[test]
fn a_printed_scenario_is_the_built_in_one() {
    let folder = Folder::with(&[]);
    assert!(folder.out("scenarios").starts_with("hare-war "));
    let copy = Folder::with(&[("mine.toml", &folder.out("scenarios skirmish"))]);
    assert_eq!(copy.json("run mine.toml"), folder.json("run skirmish"));
}

#[test]
fn export_writes_what_the_core_loads_and_says_its_size() {
    let folder = Folder::with(&[("rout.toml", ROUT)]);
    for (args, file, units) in [("", "rout.leveret", 22), (" --lean -o small.bin", "small.bin", 6)]
    {
        let said = folder.out(&format!("export rout.toml{args}"));
        let capacity = leveret_core::Export::open(&fs::read(folder.0.path().join(file)).unwrap())
            .unwrap()
            .capacity();
        assert!(
            capacity.units() == units && said.contains(&format!("gives {}", capacity.words())),
            "{said}"
        );
    }
}

#[test]
fn bad_input_exits_2_and_writes_nothing() {
    let folder = Folder::with(&[
        ("bad.toml", &ROUT.replace("count = 5", "cuont = 5")),
        ("rout.toml", ROUT),
        ("old.csv", "kept"),
    ]);
    let cases = [
        ("run bad.toml --units-csv new.csv", "bad.toml:2:87: unknown key `cuont`"),
        ("run bad.toml --units-csv old.csv", "did you mean `count`?"),
        ("check bad.toml", "bad.toml:2:"),
        ("run rout.toml --units-csv ./rout.toml", "would overwrite"),
        ("run harewar", "did you mean `hare-war`?"),
        ("run .", "cannot be read"),
        ("scenarios skirmsh", "did you mean `skirmish`?"),
        ("run --ticks 1 --max-ticks 1", "cannot be used with"),
        ("batch --runs 0", "--runs"),
        ("batch --runs 2 --seed 18446744073709551615", "past the largest"),
    ];
    for (args, words) in cases {
        let ran = folder.leveret(args);
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(words),
            "{args}: {}",
            ran.err
        );
    }
    assert_eq!(
        (folder.files(), folder.read("old.csv").as_str(), folder.read("rout.toml").as_str()),
        (3, "kept", ROUT)
    );
}

#[test]
fn an_unwritable_output_is_found_before_the_run() {
    for path in ["nowhere/units.csv", "."] {
        // The run itself would take days.
        let ran = Folder::with(&[]).leveret(&format!("run --ticks 99999999999 --units-csv {path}"));
        assert!(
            ran.status == 1 && ran.err.contains(&format!("{path}: cannot be written")),
            "{}",
            ran.err
        );
    }
}

#[test]
fn a_closed_pipe_ends_a_batch_quietly() {
    let folder = Folder::with(&[]);
    let mut batch = folder
        .command("batch skirmish --runs 1000000000 --json")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(batch.stdout.take());
    let ended = batch.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), vec![]));
}

#[test]
fn pictures_have_the_size_and_the_camera_that_were_asked_for() {
    let folder = Folder::with(&[]);
    let bytes = |name: &str| fs::read(folder.0.path().join(name)).unwrap();
    let drawn = folder
        .json("run skirmish --ticks 50 --size 300x200 --png a.png --gif a.gif --chart chart.png");
    assert_eq!(
        drawn,
        folder.json("run skirmish --ticks 50 --size 300x200 --png b.png --camera 400,400,2")
    );
    for name in ["a.png", "b.png", "chart.png"] {
        assert_eq!(bytes(name)[16..24], [0, 0, 1, 44, 0, 0, 0, 200]);
    }
    assert!(
        bytes("a.png") != bytes("b.png") && bytes("a.gif").starts_with(b"GIF89a\x2C\x01\xC8\x00")
    );
    for flags in ["--size 0x5", "--size 9000x5", "--camera 1,2,0", "--chart c.png"] {
        assert_eq!(folder.leveret(&format!("run skirmish --png c.png {flags}")).status, 2);
    }
    assert!(!folder.0.path().join("c.png").exists());
}

#[test]
fn a_save_carries_on_and_a_recording_verifies() {
    let folder = Folder::with(&[]);
    folder.out("run skirmish --ticks 70 --save a.save --record a.replay --sync-test");
    assert_eq!(folder.json("replay a.replay"), folder.json("run a.save --ticks 0"));
    assert_eq!(folder.out("diff a.save a.replay"), "no difference\n");
    assert_eq!(
        folder.json("run a.save --ticks 30 --save a.save"),
        folder.json("run skirmish --ticks 100")
    );

    folder.out("run skirmish --ticks 100 --seed 2 --save b.save");
    let differing = folder.leveret("diff a.save b.save");
    assert_eq!(
        (differing.status, differing.out.as_str()),
        (1, "tick 100, settings: seed is 1 against 2\n")
    );
    for (args, cause) in [
        ("run a.save --seed 3", "another seed"),
        ("batch a.save --runs 2", "this is a save"),
        ("run a.replay", "this is a recording"),
        ("replay a.save", "not a recording"),
        ("replay a.replay --save a.replay", "overwrite"),
        ("run skirmish --save x --record x", "two outputs"),
    ] {
        let ran = folder.leveret(args);
        assert!(ran.status == 2 && ran.err.contains(cause), "{args}: {}", ran.err);
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_good_files_and_a_kill_a_recording_that_plays() {
    for signal in ["-INT", "-KILL"] {
        let folder = Folder::with(&[]);
        let mut command =
            folder.command("run skirmish --ticks 9000000000 --save a.save --record a.replay");
        let mut running = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        folder.wait_until_grown("a.replay", 50_000, &mut running);
        Command::new("sh")
            .args(["-c", &format!("kill {signal} {}", running.id())])
            .status()
            .unwrap();
        let status = running.wait().unwrap().code();
        let replayed = folder.leveret("replay a.replay");
        assert_eq!(
            (replayed.status, replayed.err.contains("was cut off")),
            (0, signal == "-KILL"),
            "{}",
            replayed.err
        );
        if signal == "-INT" {
            assert_eq!(
                (status, folder.out("diff a.save a.replay").as_str()),
                (Some(130), "no difference\n")
            );
        }
    }
}

#[cfg(unix)]
#[test]
fn serve_records_a_players_order_and_closes_cleanly_at_ctrl_c() {
    use leveret_core::{Action, FactionId, Order, Scene, UnitId};
    let folder = Folder::with(&[]);
    let mut running = folder
        .command("serve skirmish --port 0 --json --record a.replay")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines =
        std::io::BufRead::lines(std::io::BufReader::new(running.stdout.take().unwrap()))
            .map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    let said = lines.next().unwrap();
    let url = said["url"].as_str().unwrap();
    let mut dialler = leveret_host::Dialler::new(&format!(
        "{url}/#token={}",
        said["factions"][0]["token"].as_str().unwrap()
    ))
    .unwrap();
    let mut watcher = leveret_host::Watcher::new(640, 480).with_token(dialler.token().unwrap());
    let obeyed = (0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        dialler.pump(&mut watcher);
        watcher.pass(std::time::Duration::from_millis(1));
        watcher.submit(Action::Order(FactionId::new(0).into(), Order::Wait));
        watcher.mirror().unit(UnitId::from_bits(0)).is_some_and(|unit| unit.wants == Order::Wait)
    });
    let taken = folder.leveret(&format!("serve --port {}", url.rsplit(':').next().unwrap()));
    Command::new("sh").args(["-c", &format!("kill -INT {}", running.id())]).status().unwrap();
    assert!(running.wait().unwrap().success() && obeyed && url.starts_with("ws://127.0.0.1:"));
    assert!(taken.status == 1 && taken.err.contains("cannot listen"), "{}", taken.err);
    let result = lines.next().unwrap();
    assert_eq!(folder.json("replay a.replay"), result);
    assert_ne!(folder.json(&format!("run skirmish --ticks {}", result["ticks"])), result);
    for bad in ["--web nowhere", "--allow-origin example.org", "--budget 9", "--max-clients 0"] {
        assert_eq!(folder.leveret(&format!("serve --port 0 {bad}")).status, 2, "{bad}");
    }
}
