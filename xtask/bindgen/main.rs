//! `xtask-bindgen MODULE FOLDER`: writes `engine.js`, its types and `engine_bg.wasm`.

mod functions;
mod locals;
mod names;
mod order;
mod spelling;
mod twins;
mod values;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [module, folder] = [1, 2].map(|index| std::env::args_os().nth(index));
    let folder = PathBuf::from(folder.context("name the folder")?);
    Bindgen::new()
        .input_path(module.context("name the module")?)
        .web(true)?
        .out_name("engine")
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&folder)?;
    let path = folder.join("engine_bg.wasm");
    let mut glue = fs::read_to_string(folder.join("engine.js"))?;
    let module = names::shortened(&fs::read(&path)?, &mut glue)?;
    fs::write(folder.join("engine.js"), glue)?;
    let mut module = twins::merged(spelling::for_gzip(&module)?)?;
    // Each step gives the other more to work with, so further rounds gain a little.
    for _ in 0..3 {
        module = locals::for_gzip(&order::for_gzip(&module)?)?;
    }
    Ok(fs::write(&path, module)?)
}
