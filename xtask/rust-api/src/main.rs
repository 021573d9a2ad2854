//! `xtask-rust-api FOLDER JSON...` writes a crate's source in FOLDER, which uses every public item
//! that the JSON files describe. That crate stops compiling if an item goes or changes.
//!
//! This program panics at any syntax that it does not know, so that no item is skipped unseen.

mod functions;
mod library;
mod members;
mod syntax;
mod traits;
mod types;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rustdoc_types::ItemEnum;

use library::{Export, Library};
use syntax::{Imports, Printer};

const NOTICE: &str = "// `cargo xtask keep-api` wrote this file. Do not edit it.\n\n";
const ROOT: &str = "\
//! This crate uses every item of Leveret's libraries as the last release declared it.
//! If it does not compile, a change has broken users' code.

// The code is only type-checked, and it keeps the shape of what it checks.
#![allow(dead_code, deprecated, unreachable_patterns, unused_variables, clippy::all)]

";

fn main() -> Result<()> {
    let mut paths = std::env::args_os().skip(1).map(PathBuf::from);
    let folder = paths.next().context("name the folder")?;
    let libraries = paths.map(|path| Library::load(&path)).collect::<Result<Vec<_>>>()?;
    let mut root = ROOT.to_owned();
    for library in &libraries {
        let module = library.name().trim_start_matches("leveret_");
        write_library(library, &libraries, &folder.join(module))?;
        root += &format!("mod {module};\n");
    }
    write(&folder.join("lib.rs"), &root)
}

/// Writes a file for each of the library's topics.
fn write_library(library: &Library, all: &[Library], folder: &Path) -> Result<()> {
    let mut topics: BTreeMap<&str, Vec<&Export>> = BTreeMap::new();
    for export in &library.exports {
        topics.entry(&export.topic).or_default().push(export);
    }
    fs::create_dir_all(folder)?;
    for (topic, exports) in &topics {
        let imports = Imports::default();
        let printer = Printer::new(library, all, &imports);
        let code: Vec<_> = exports.iter().map(|export| check(printer, export)).collect();
        write(&folder.join(format!("{topic}.rs")), &(imports.to_code() + &code.join("\n")))?;
    }
    let modules: String = topics.keys().map(|topic| format!("mod {topic};\n")).collect();
    write(&folder.join("mod.rs"), &modules)
}

/// Returns the code that uses one item, in a block of its own so that names cannot clash.
fn check(printer: Printer<'_>, export: &Export) -> String {
    let item = printer.item(export.id);
    let path = &export.path;
    let mut parts = match &item.inner {
        ItemEnum::Struct(definition) => types::check_struct(printer, item, definition),
        ItemEnum::Enum(definition) => types::check_enum(printer, item, definition),
        ItemEnum::TypeAlias(alias) => vec![types::check_alias(printer, item, alias)],
        ItemEnum::Trait(definition) => traits::check_trait(printer, item, definition),
        ItemEnum::Function(function) => {
            vec![functions::wrapper(printer, library::name(item), path, function, &[])]
        }
        ItemEnum::Constant { type_, .. } => {
            vec![format!("const _: {} = {path};", printer.ty(type_))]
        }
        // The template calls the one macro, and CI builds that for a page.
        ItemEnum::Macro(_) => vec![format!("{{ #[allow(unused_imports)] use {path}; }}")],
        _ => panic!("{path} is a kind of item that has no check yet"),
    };
    for path in &export.other_paths {
        parts.push(format!("{{ #[allow(unused_imports)] use {path}; }}"));
    }
    format!("// {path}\nconst _: () = {{\n{}\n}};\n", parts.join("\n"))
}

fn write(path: &Path, code: &str) -> Result<()> {
    fs::write(path, [NOTICE, code].concat()).with_context(|| format!("writing {}", path.display()))
}
