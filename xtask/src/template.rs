//! The template of a game: copying it, and checking it as its user would.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use xtask::process::{output, shown};
use xtask::workspace::{built, copy_folder, root};

use crate::web;

const MOST_LINES: usize = 299;

/// The copy depends on this checkout, by its path.
pub(crate) fn copy_to(folder: &Path) -> Result<()> {
    let is_free = fs::read_dir(folder).map_or(!folder.exists(), |mut files| files.next().is_none());
    ensure!(is_free, "{} is there already; name a new folder, or an empty one", folder.display());
    copy_folder(&root().join("template"), folder, &["target", "dist"])?;
    // The engine's own lock file gives the versions that it was tested with.
    for name in ["Cargo.lock", "rustfmt.toml"] {
        fs::copy(root().join(name), folder.join(name))?;
    }
    let quoted_root = serde_json::to_string(&root().join(""))?;
    for name in ["Cargo.toml", ".cargo/config.toml"] {
        let text = fs::read_to_string(folder.join(name))?;
        fs::write(folder.join(name), text.replace("\"../", quoted_root.trim_end_matches('"')))?;
    }
    eprintln!("the game is in {}; to play it, run `cargo run -- --play` there", folder.display());
    Ok(())
}

pub(crate) fn test() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let game = scratch.path().join("my game");
    copy_to(&game)?;
    let mut lines = 0;
    for name in ["lib.rs", "bin/hill.rs", "bin/hill-view.rs"] {
        lines += fs::read_to_string(game.join("src").join(name))?.lines().count();
    }
    ensure!(lines <= MOST_LINES, "the template has grown to {lines} lines");

    // The builds are kept from run to run.
    let target = root().join("target/template");
    fs::create_dir(scratch.path().join(".cargo"))?;
    let setting = format!("build.target-dir = {}", serde_json::to_string(&target)?);
    fs::write(scratch.path().join(".cargo/config.toml"), setting)?;
    let cargo = |words: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(words.split(' ')).current_dir(&game).env_remove("CARGO_TARGET_DIR");
        cargo
    };
    output(&mut cargo("build --quiet"))?;
    output(&mut cargo("clippy --quiet -- -D warnings"))?;
    output(&mut cargo("web"))?;
    shown(
        web::node_test()
            .arg("tests/template/template.test.js")
            .env("GAME", &game)
            .env("GAME_PROGRAMS", target.join("debug"))
            .env("LEVERET", built("leveret")?),
    )
}
