//! `xtask-bindgen MODULE FOLDER [--plain]`: writes `engine.js`, its types and `engine_bg.wasm`.
//!
//! With `--plain`, no time is spent on making the module smaller or faster.

mod functions;
mod kernels;
mod locals;
mod names;
mod order;
mod spelling;
mod twins;
mod values;

use std::fs;
use std::io;
use std::path::PathBuf;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::read::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

/// The order of the functions takes this many passes to settle, since each renumbers the calls that the next compares.
const SETTLING_PASSES: usize = 3;
const ROUNDS: usize = 2;

fn main() -> Result<()> {
    let [module, folder] = [1, 2].map(|index| std::env::args_os().nth(index));
    let folder = PathBuf::from(folder.context("name the folder")?);
    let is_plain = std::env::args_os().nth(3).is_some_and(|flag| flag == "--plain");
    Bindgen::new()
        .input_path(module.context("name the module")?)
        .web(true)?
        .out_name("engine")
        .typescript(true)
        .omit_default_module_path(true)
        // The kernels are found by name. A later pass drops the names, as it reorders the functions.
        .remove_name_section(is_plain)
        .remove_producers_section(true)
        .generate(&folder)?;
    if is_plain {
        return Ok(());
    }
    let path = folder.join("engine_bg.wasm");
    let mut glue = fs::read_to_string(folder.join("engine.js"))?;
    let module = kernels::with_plain_stores(&fs::read(&path)?)?;
    let module = names::shortened(&module, &mut glue)?;
    fs::write(folder.join("engine.js"), glue)?;
    let mut module = twins::merged(spelling::for_gzip(&module)?)?;
    for _ in 0..SETTLING_PASSES {
        module = order::for_gzip(&module)?;
    }
    // Rounds differ by some hundreds of bytes either way, so the best is kept.
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        module = locals::for_gzip(&order::for_gzip(&module)?)?;
        rounds.push((gzipped_bytes(&module)?, module.clone()));
    }
    let (_, module) = rounds.into_iter().min().context("there was no round")?;
    Ok(fs::write(&path, module)?)
}

fn gzipped_bytes(module: &[u8]) -> io::Result<u64> {
    io::copy(&mut GzEncoder::new(module, Compression::default()), &mut io::sink())
}
