//! A library's rustdoc JSON, and the paths by which users reach its items.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use rustdoc_types::{Crate, Id, Item, ItemEnum};

pub(crate) struct Library {
    pub json: Crate,
    pub exports: Vec<Export>,
}

/// An item that users can name.
pub(crate) struct Export {
    pub id: Id,
    /// This is its shortest public path.
    pub path: String,
    /// These longer paths also lead to it.
    pub other_paths: Vec<String>,
    /// This names the module that defines it, which may be private.
    pub topic: String,
}

impl Library {
    pub(crate) fn load(path: &Path) -> Result<Self> {
        let text = fs::read(path).with_context(|| format!("reading {}", path.display()))?;
        let json: Crate = serde_json::from_slice(&text)
            .context("the version of rustdoc-types must match this rustdoc's format")?;
        let mut found = Vec::new();
        walk(&json, json.root, name(&json.index[&json.root]), &mut found);
        found.sort_by_key(|(path, _)| (path.matches("::").count(), path.clone()));

        let mut exports: Vec<Export> = Vec::new();
        for (path, id) in found {
            if let Some(export) = exports.iter_mut().find(|export| export.id == id) {
                export.other_paths.push(path);
                continue;
            }
            let topic = match json.paths[&id].path.as_slice() {
                [_crate, modules @ .., _item] if !modules.is_empty() => modules.join("_"),
                _ => "root".to_owned(),
            };
            exports.push(Export { id, path, other_paths: Vec::new(), topic });
        }
        Ok(Self { json, exports })
    }

    pub(crate) fn name(&self) -> &str {
        name(&self.json.index[&self.json.root])
    }

    /// Returns the public path of the item that is defined at `definition`.
    pub(crate) fn public_path(&self, definition: &[String]) -> Option<&str> {
        let is_it = |export: &&Export| self.json.paths[&export.id].path == definition;
        self.exports.iter().find(is_it).map(|export| export.path.as_str())
    }
}

pub(crate) fn name(item: &Item) -> &str {
    item.name.as_deref().expect("the item has a name")
}

/// Collects every path that leads through `id`, which is itself at `path`.
fn walk(json: &Crate, id: Id, path: &str, found: &mut Vec<(String, Id)>) {
    let item = json.index.get(&id).unwrap_or_else(|| panic!("{path} is from another crate"));
    let ItemEnum::Module(module) = &item.inner else {
        found.push((path.to_owned(), id));
        return;
    };
    for child in module.items.iter().map(|id| &json.index[id]) {
        match &child.inner {
            ItemEnum::Use(import) => {
                let target = import.id.expect("a re-export names an item");
                if import.is_glob {
                    walk(json, target, path, found);
                } else {
                    walk(json, target, &format!("{path}::{}", import.name), found);
                }
            }
            _ => walk(json, child.id, &format!("{path}::{}", name(child)), found),
        }
    }
}
