//! Passes the board's memory map to the linker, and the battle to the program.

use std::path::PathBuf;
use std::{env, fs, io};

/// Reads an environment variable, or returns `default` if it is not set.
fn choice(variable: &str, default: &str) -> String {
    println!("cargo::rerun-if-env-changed={variable}");
    env::var(variable).unwrap_or_else(|_| default.into())
}

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets this"));
    let board = format!("boards/{}.x", choice("LEVERET_BOARD", "microbit"));
    let battle = choice("LEVERET_BATTLE", "skirmish.leveret");
    for (from, to) in
        [(board.as_str(), "memory.x"), ("stack.x", "stack.x"), (&battle, "battle.leveret")]
    {
        println!("cargo::rerun-if-changed={from}");
        fs::copy(from, out.join(to))
            .map_err(|error| io::Error::other(format!("{from}: {error}")))?;
    }
    let save = choice("LEVERET_SAVE", "");
    fs::write(
        out.join("battle.save"),
        if save.is_empty() {
            Vec::new()
        } else {
            println!("cargo::rerun-if-changed={save}");
            fs::read(save)?
        },
    )?;
    println!("cargo::rustc-env=LEVERET_MAX_TICKS={}", choice("LEVERET_MAX_TICKS", "100000"));
    println!("cargo::rustc-link-search={}", out.display());
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rustc-link-arg=-Tstack.x");
    Ok(())
}
