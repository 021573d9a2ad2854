//! The manual's scenarios, tables and links. Its Rust is compiled as doctests.

use std::fs;
use std::path::{Path, PathBuf};

use leveret_core::BuiltIn;
use leveret_host::{Overrides, Scenario};
use leveret_tests::key_tables;

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    ["docs/guides", "docs/reference", "docs/internals"]
        .iter()
        .flat_map(|folder| fs::read_dir(root.join(folder)).unwrap())
        .map(|entry| entry.unwrap().path())
        .chain([root.join("README.md")])
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

fn blocks(language: &str) -> Vec<String> {
    let of_page = |page: &str| {
        page.split("```")
            .filter_map(|block| Some(block.strip_prefix(language)?.strip_prefix('\n')?.to_owned()))
            .collect::<Vec<_>>()
    };
    pages().iter().flat_map(|(_, page)| of_page(page)).collect()
}

#[test]
fn its_scenarios_and_tables_are_sound() {
    let (whole, parts): (Vec<_>, Vec<_>) = blocks("toml")
        .into_iter()
        .filter(|text| !text.contains("[dependencies]") && !text.contains("rustflags"))
        .partition(|text| text.contains("[map]") || text.contains("\nmap = "));
    assert!(whole.len() >= 2);
    for text in &whole {
        let scenario = Scenario::parse("the manual", text).unwrap();
        scenario.world(&BuiltIn).unwrap();
        for table in blocks("csv") {
            scenario
                .with_overrides(
                    &Overrides::new().with_kinds("the manual", table.as_bytes()).unwrap(),
                )
                .unwrap();
        }
    }
    for part in parts {
        Scenario::parse("the manual", &format!("map = {{ width = 9999, height = 9999 }}\n{part}"))
            .unwrap();
    }
}

#[test]
fn its_links_lead_somewhere() {
    let anchor = |heading: &str| {
        heading
            .trim()
            .to_lowercase()
            .replace(' ', "-")
            .replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), "")
    };
    for (path, page) in pages() {
        for link in page.split("](").skip(1).filter_map(|rest| rest.split(')').next()) {
            let (file, place) = link.split_once('#').unwrap_or((link, ""));
            let target =
                if file.is_empty() { path.clone() } else { path.with_file_name("").join(file) };
            let has_heading = || {
                fs::read_to_string(&target).unwrap().lines().any(|line| {
                    line.starts_with('#') && anchor(line.trim_start_matches('#')) == place
                })
            };
            assert!(
                target.exists() && (place.is_empty() || has_heading()),
                "{link} in {}",
                path.display()
            );
        }
    }
}

#[test]
fn its_tables_of_keys_are_as_the_keys_are_declared() {
    let page = fs::read_to_string(key_tables::PAGE).unwrap();
    assert!(page == key_tables::rewritten().unwrap(), "run `cargo xtask write-keys`");
}
