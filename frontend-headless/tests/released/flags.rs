//! The released subcommands, flags and defaults.

use std::env::temp_dir;

use crate::leveret;

const SOURCE: &str = "skirmish --seed 18446744073709551615 --set a=1 --set b=2 --kinds a.csv";
const OUTPUTS: &str = "--json --units-csv a.csv --save a.save --png a.png --gif a.gif \
    --chart b.png --size 8192x1 --camera -1,2.5,3 --seen-by blue --every 1 \
    --trace b.csv --events c.csv";

/// The parser checks every word before `--help`, and then stops, so nothing is run or written.
fn parse(args: &str) -> Result<String, String> {
    leveret(&format!("{args} --help"), &temp_dir())
}

#[test]
fn every_released_flag_is_accepted() {
    let lines = [
        format!("run {SOURCE} {OUTPUTS} --ticks 0 --threads 64 --record a.replay --sync-test"),
        "run --max-ticks 9 --camera 1,2".into(),
        format!("batch {SOURCE} --runs 1000000000 --ticks 9 --threads 2 --json --csv a.csv"),
        "batch --max-ticks 9 --sweep a=1..9:2 --sweep b=1..2:1 --chart a.png --size 90x90".into(),
        format!("bench {SOURCE} --ticks 10000000 --threads 2 --json"),
        "check a.toml --set a=1 --set b=2 --kinds a.csv --brains one,two".into(),
        format!("replay a.replay {OUTPUTS} --ticks 9 --threads 2"),
        "diff a.save b.save".into(),
        format!("serve {SOURCE} --bind ::1 --port 0 --web dist --paused --ticks 9 --json"),
        "serve --allow-origin a --allow-origin * --max-clients 9 --budget 999 --record a".into(),
        format!("export {SOURCE} --output a.leveret --lean"),
        "export -o a.leveret".into(),
        "serve --lockstep --delay 2000 --players 8".into(),
        "scenarios skirmish".into(),
        "schema".into(),
        "-V".into(),
        "--version".into(),
        "-h".into(),
    ];
    let shells = ["bash", "elvish", "fish", "powershell", "zsh"];
    for line in lines.into_iter().chain(shells.map(|shell| format!("completions {shell}"))) {
        assert_eq!(parse(&line).err(), None, "leveret {line}");
    }
}

#[test]
fn help_does_not_hide_a_mistake() {
    for line in ["walk", "run --sede 1", "run --seed", "run --seed one", "run skirmish --json 1"] {
        assert!(parse(line).is_err(), "leveret {line}");
    }
}

#[test]
fn the_defaults_are_as_released() {
    let released: [(&str, &[&str]); 6] = [
        ("run", &["hare-war", "100000", "1280x720", "15"]),
        ("batch", &["hare-war", "100000", "1280x720"]),
        ("bench", &["hare-war", "600"]),
        ("replay", &["1280x720", "15"]),
        ("serve", &["hare-war", "127.0.0.1", "7878", "128", "131072"]),
        ("export", &["hare-war"]),
    ];
    for (subcommand, defaults) in released {
        let help = parse(subcommand).unwrap();
        for default in defaults {
            assert!(help.contains(&format!("[default: {default}]")), "{default} in:\n{help}");
        }
    }
}
