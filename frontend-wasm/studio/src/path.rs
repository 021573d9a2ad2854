//! The way from the top of a scenario to one of its values.

use leveret_host::scenario::spelling::canonical;
use serde::Deserialize;
use toml_edit::{Document, Item, TableLike};

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub(crate) enum Step {
    Index(usize),
    Key(String),
}

/// The key as the table spells it. A name of the user's can differ from another in its spelling alone, so an exact match goes first.
pub(crate) fn spelled(table: &dyn TableLike, key: &str) -> Option<String> {
    let keys = || table.iter().map(|(typed, _)| typed);
    let exact = keys().find(|typed| typed.trim() == key);
    exact.or_else(|| keys().find(|typed| canonical(typed) == key)).map(String::from)
}

pub(crate) fn child<'a>(item: &'a Item, step: &Step) -> Option<&'a Item> {
    match step {
        Step::Index(index) => item.get(index),
        Step::Key(key) => item.get(spelled(item.as_table_like()?, key)?),
    }
}

pub(crate) fn child_mut<'a>(item: &'a mut Item, step: &Step) -> Option<&'a mut Item> {
    match step {
        Step::Index(index) => item.get_mut(index),
        Step::Key(key) => item.get_mut(spelled(item.as_table_like()?, key)?),
    }
}

/// The line, counting from 1, on which a value starts.
pub(crate) fn line_of(text: &str, path: &[Step]) -> Option<usize> {
    let document = Document::parse(text).ok()?;
    let start = path.iter().try_fold(document.as_item(), child)?.span()?.start;
    Some(1 + text[..start].matches('\n').count())
}
