//! The core's modules import only downwards.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// What the code under a path names after `crate::`, leaving out comments and tests.
fn imports(path: &Path) -> BTreeSet<String> {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .filter(|path| !path.ends_with("oracle.rs"))
            .flat_map(|path| imports(&path))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text
        .lines()
        .take_while(|line| *line != "mod tests {")
        .filter(|line| !line.trim_start().starts_with("//"));
    let names = code.flat_map(|line| line.split("crate::").skip(1));
    names
        .map(|rest| {
            rest.chars().take_while(|&letter| letter.is_alphanumeric() || letter == '_').collect()
        })
        .collect()
}

#[test]
fn no_module_imports_from_above_or_in_a_circle() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../core/src");
    let (root, mut waiting) = (fs::read_to_string(source.join("lib.rs")).unwrap(), BTreeMap::new());
    let mut placed = BTreeSet::from(["RULES_VERSION".to_owned()]);
    // Each paragraph of `mod` lines is a floor.
    for floor in root.split("\n\n") {
        for name in floor.lines().filter_map(|line| {
            line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')
        }) {
            let path = Some(source.join(name))
                .filter(|path| path.is_dir())
                .unwrap_or(source.join(name).with_extension("rs"));
            waiting.insert(name, imports(&path));
        }
        while let Some((&name, _)) = waiting
            .iter()
            .find(|(name, needs)| needs.iter().all(|need| need == *name || placed.contains(need)))
        {
            placed.insert(name.into());
            waiting.remove(name);
        }
        assert!(waiting.is_empty(), "{waiting:?}");
    }
    assert!(placed.contains("view"));
}
