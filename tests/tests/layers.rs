//! The source imports only downwards, and never in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The core's folders, from the bottom up.
const CORE_LAYERS: [&str; 7] = ["base", "model", "state", "rules", "world", "format", "view"];
/// The host's folders, from the bottom up.
const HOST_LAYERS: [&str; 10] = [
    "base",
    "scenario",
    "recording",
    "files",
    "pictures",
    "run",
    "report",
    "session",
    "remote",
    "app",
];
/// The root file of each crate.
const CRATES: [&str; 14] = [
    "core/src/lib.rs",
    "host/src/lib.rs",
    "frontend-headless/src/lib.rs",
    "frontend-headless/firmware/src/main.rs",
    "frontend-headless/rp2040/src/main.rs",
    "frontend-desktop/src/lib.rs",
    "frontend-python/src/lib.rs",
    "frontend-wasm/src/lib.rs",
    "frontend-wasm/studio/src/lib.rs",
    "tests/src/lib.rs",
    "xtask/src/lib.rs",
    "xtask/src/main.rs",
    "xtask/engine/src/main.rs",
    "xtask/rust-api/src/main.rs",
];

/// A module's path from its crate's root, which is itself the empty path.
type Module = Vec<String>;
/// The code of each module that has a file.
type Sources = BTreeMap<Module, String>;
/// The modules that each module imports from.
type Graph = BTreeMap<Module, BTreeSet<Module>>;

fn read_crate(root: &str) -> Sources {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(root);
    let mut sources = Sources::new();
    read_module(&root, root.parent().unwrap(), Module::new(), &mut sources);
    sources
}

/// Reads a module and those that it declares, without their comments and their tests.
fn read_module(file: &Path, folder: &Path, module: Module, sources: &mut Sources) {
    let text =
        fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    let lines = text.lines().take_while(|line| *line != "mod tests {");
    let lines: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
    for (index, line) in lines.iter().enumerate() {
        let declaration = line
            .split_once("mod ")
            .filter(|(before, _)| before.is_empty() || before.starts_with("pub"));
        let name = declaration.and_then(|(_, rest)| rest.strip_suffix(';'));
        let is_for_tests = index > 0 && lines[index - 1] == "#[cfg(test)]";
        let Some(name) = name.filter(|_| !is_for_tests) else { continue };
        let own_folder = folder.join(name);
        let file = if own_folder.is_dir() {
            own_folder.join("mod.rs")
        } else {
            own_folder.with_extension("rs")
        };
        read_module(&file, &own_folder, [&module[..], &[name.into()]].concat(), sources);
    }
    sources.insert(module, lines.join("\n"));
}

/// Every path in some code that has a `::`, with the braces of `use` multiplied out.
fn paths_in(code: &str) -> Vec<Vec<&str>> {
    let is_in_path = |letter: char| letter.is_alphanumeric() || "_:".contains(letter);
    let mut paths = Vec::new();
    // Each open brace has the path that it continues, which is empty for a block.
    let mut prefixes: Vec<Vec<&str>> = Vec::new();
    let mut last_piece = "";
    for piece in code.split_inclusive(|letter| !is_in_path(letter)) {
        let word = piece.trim_end_matches(|letter| !is_in_path(letter));
        let mut path = prefixes.last().cloned().unwrap_or_default();
        path.extend(word.split("::").filter(|segment| !segment.is_empty()));
        if piece.ends_with("::{") {
            prefixes.push(path);
        } else {
            // The path in `pub(in path)` is not an import.
            if path.len() > 1 && !word.is_empty() && last_piece != "in " {
                paths.push(path);
            }
            if piece.ends_with('}') {
                prefixes.pop();
            }
        }
        last_piece = piece;
    }
    paths
}

/// The innermost module with a file that a path leads into, unless it leads out of the crate.
fn resolve(path: &[&str], from: &Module, sources: &Sources) -> Option<Module> {
    let mut module = from.clone();
    for (index, &segment) in path.iter().enumerate() {
        let child = [&module[..], &[segment.into()]].concat();
        match segment {
            "crate" => module.clear(),
            "super" => _ = module.pop(),
            "self" => {}
            _ if sources.contains_key(&child) => module = child,
            _ if index == 0 => return None,
            _ => break,
        }
    }
    Some(module)
}

fn imports_between_files(sources: &Sources) -> Graph {
    let imports_of = |(module, code): (&Module, &String)| {
        let paths = paths_in(code);
        let others = paths.iter().filter_map(|path| resolve(path, module, sources));
        (module.clone(), others.filter(|other| other != module).collect())
    };
    sources.iter().map(imports_of).collect()
}

/// Each import, taken up to the two files or folders that stand side by side above its ends.
fn imports_between_siblings(files: &Graph) -> Graph {
    let mut siblings = Graph::new();
    for (from, others) in files {
        for to in others {
            if let Some(depth) = from.iter().zip(to).position(|(a, b)| a != b) {
                siblings.entry(from[..=depth].into()).or_default().insert(to[..=depth].into());
            }
        }
    }
    siblings
}

/// The imports that are part of a circle.
fn circles_in(graph: &Graph) -> Vec<String> {
    let name = |module: &Module| if module.is_empty() { "crate".into() } else { module.join("::") };
    let imports = graph.iter().flat_map(|(from, others)| others.iter().map(move |to| (from, to)));
    let circular = imports.filter(|(from, to)| reachable_from(to, graph).contains(from));
    circular.map(|(from, to)| format!("{} -> {}", name(from), name(to))).collect()
}

fn reachable_from<'a>(start: &'a Module, graph: &'a Graph) -> BTreeSet<&'a Module> {
    let mut reached = BTreeSet::new();
    let mut waiting = vec![start];
    while let Some(module) = waiting.pop() {
        if reached.insert(module) {
            waiting.extend(graph.get(module).into_iter().flatten());
        }
    }
    reached
}

fn circles_of(sources: &Sources) -> Vec<String> {
    let files = imports_between_files(sources);
    let siblings = imports_between_siblings(&files);
    [circles_in(&files), circles_in(&siblings)].concat()
}

#[test]
fn each_layer_imports_only_from_those_below() {
    for (root, layers) in [("core/src/lib.rs", &CORE_LAYERS[..]), ("host/src/lib.rs", &HOST_LAYERS)]
    {
        let sources = read_crate(root);
        let found: BTreeSet<_> =
            sources.keys().filter_map(|module| Some(module.first()?.as_str())).collect();
        assert_eq!(found, layers.iter().copied().collect());

        let height = |module: &Module| layers.iter().position(|layer| *layer == module[0]);
        let siblings = imports_between_siblings(&imports_between_files(&sources));
        let imports =
            siblings.iter().flat_map(|(from, others)| others.iter().map(move |to| (from, to)));
        assert!(imports.clone().any(|(from, to)| height(to) < height(from)));
        for (from, to) in imports {
            assert!(height(to) <= height(from), "{from:?} imports from {to:?}, above it");
        }
    }
}

#[test]
fn no_files_or_folders_import_each_other_in_a_circle() {
    let circles = CRATES.map(|root| (root, circles_of(&read_crate(root))));
    let found: Vec<_> = circles.iter().filter(|(_, circles)| !circles.is_empty()).collect();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn circles_are_seen_however_they_are_written() {
    let circles = |files: &[(&str, &str)]| {
        let module = |name: &str| name.split_terminator('/').map(String::from).collect();
        circles_of(&files.iter().map(|&(name, code)| (module(name), code.into())).collect())
    };
    let root = ("", "");
    let folder = ("a", "");
    let between_files = [root, folder, ("a/x", "use super::y::Y;"), ("a/y", "crate::a::x::f()")];
    assert!(circles(&between_files).contains(&"a::y -> a::x".into()));
    let through_a_parent = [root, ("a", "pub use x::X;"), ("a/x", "use super::{A, B};")];
    assert_eq!(circles(&through_a_parent), ["a -> a::x", "a::x -> a"]);
    let between_folders =
        [root, folder, ("a/x", "use crate::{b::{B}};"), ("a/y", ""), ("b", "use crate::a::y;")];
    assert_eq!(circles(&between_folders), ["a -> b", "b -> a"]);
    let downwards = [root, ("a", "use x::X;"), ("a/x", "pub(in crate::a) use std::fmt;")];
    assert_eq!(circles(&downwards), [""; 0]);
}
