//! The released fields of every `--json` output, and the released columns of every CSV.
//!
//! In `json.txt`, a line that starts with `$` is a command, and the lines after it are what it
//! printed. `"<number>"` and `"<string>"` stand for values that differ from run to run.

use serde_json::Value;
use tempfile::TempDir;

use crate::leveret;

/// An object may have gained fields. Everything else must be equal.
fn assert_keeps(now: &Value, released: &Value, path: &str) {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => {
            for (key, released) in released {
                let now = now.get(key).unwrap_or_else(|| panic!("{path}.{key} has gone"));
                assert_keeps(now, released, &format!("{path}.{key}"));
            }
        }
        (Value::Array(now), Value::Array(released)) if now.len() == released.len() => {
            for (now, released) in now.iter().zip(released) {
                assert_keeps(now, released, &format!("{path}[]"));
            }
        }
        (Value::Number(_), _) if released == "<number>" => {}
        (Value::String(_), _) if released == "<string>" => {}
        _ => assert_eq!(now, released, "{path} has changed"),
    }
}

#[test]
fn every_released_field_is_still_printed() {
    let folder = TempDir::new().unwrap();
    let parse = |line: &str| serde_json::from_str(line).unwrap();
    let examples: Vec<_> = include_str!("json.txt").split("$ leveret ").skip(1).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let (args, released) = example.split_once('\n').unwrap();
        // The built-in scenarios have moved to later rules. A recording keeps its own.
        let has_rules = args.starts_with("replay") || args.contains("rules_version");
        let rules = if has_rules { "" } else { " --set rules_version=1" };
        let now = leveret(&format!("{args}{rules}"), folder.path()).unwrap();
        assert_keeps(
            &Value::Array(now.lines().map(parse).collect()),
            &Value::Array(released.lines().map(parse).collect()),
            &format!("`leveret {args}`"),
        );
    }
}

/// Later columns may follow the released ones.
#[test]
fn every_released_column_of_a_csv_is_still_in_its_place() {
    let folder = TempDir::new().unwrap();
    for args in [
        "run counters --ticks 1 --units-csv units.csv --trace trace.csv --events events.csv",
        "batch skirmish --runs 1 --ticks 1 --sweep kinds.hare.hp=9..9:1 --csv runs.csv",
    ] {
        leveret(args, folder.path()).unwrap();
    }
    for line in include_str!("columns.txt").lines() {
        let (name, released) = line.split_once(": ").unwrap();
        let now = std::fs::read_to_string(folder.path().join(name)).unwrap();
        let titles = format!("{},", now.lines().next().unwrap());
        assert!(titles.starts_with(&format!("{released},")), "{name} has {titles}");
    }
}
