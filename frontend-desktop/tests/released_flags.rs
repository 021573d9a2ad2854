//! The released flags and defaults of `leveret-view`. A later release may only add to them.

use std::process::Command;

/// The parser checks every word before `--help`, and then stops, so no window opens.
fn parse(args: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_leveret-view"));
    let output = command.args(args.split_whitespace()).arg("--help").output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn every_released_flag_is_accepted() {
    let lines = [
        "skirmish --seed 18446744073709551615 --paused --record a.replay",
        "--connect ws://127.0.0.1:7878 --token secret --slack 65535",
        "skirmish --play blue",
        "--play --paused",
        "--connect ws://127.0.0.1:7878 --lockstep",
        "--completions bash",
        "--completions elvish",
        "--completions fish",
        "--completions powershell",
        "--completions zsh",
        "--version",
        "-V",
        "-h",
    ];
    for line in lines {
        assert_eq!(parse(line).err(), None, "leveret-view {line}");
    }
}

#[test]
fn help_does_not_hide_a_mistake() {
    for line in ["--sede 1", "--seed", "--seed one", "skirmish --paused 1"] {
        assert!(parse(line).is_err(), "leveret-view {line}");
    }
}

#[test]
fn the_defaults_are_as_released() {
    let help = parse("").unwrap();
    assert!(help.contains("[default: hare-war]") && help.contains("[default: 25]"), "{help}");
}
