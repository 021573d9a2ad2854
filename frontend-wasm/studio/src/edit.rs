//! Changes a scenario's text in place, and leaves the rest of it as it was typed.

use serde::Deserialize;
use serde_json::Value as Json;
use toml_edit::{
    Array, ArrayOfTables, DocumentMut, InlineTable, Item, Key, Table, TomlError, Value,
};

use crate::comments;
use crate::path::{Step, child, child_mut, spelled};

#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub(crate) enum Edit {
    /// Tables and lists on the way are made if they are missing. The index after a list's last adds to it.
    Set {
        set: Vec<Step>,
        to: Json,
    },
    Remove {
        remove: Vec<Step>,
    },
    /// Adds a copy of a list's item at the end of that list, so that earlier units keep their ids.
    Copy {
        copy: Vec<Step>,
    },
    /// Gives a table's entry another key, where it stands.
    Rename {
        rename: Vec<Step>,
        to: String,
    },
}

pub(crate) fn apply(text: &str, edits: &[Edit]) -> Result<String, String> {
    let mut text = text.to_owned();
    for edit in edits {
        // Reading it afresh gives each new table a position, which the next edit may need.
        let mut document: DocumentMut =
            text.parse().map_err(|error: TomlError| error.to_string())?;
        let done = match edit {
            Edit::Set { set: path, to } => set(document.as_item_mut(), path, to, 0),
            Edit::Remove { remove: path } => remove(&mut document, path),
            Edit::Copy { copy: path } => copy(&mut document, path),
            Edit::Rename { rename: path, to } => rename(&mut document, path, to),
        };
        done.ok_or("the text has something else there; mend it by hand first")?;
        text = document.to_string();
    }
    Ok(text)
}

fn set(item: &mut Item, path: &[Step], to: &Json, depth: usize) -> Option<()> {
    let Some((step, rest)) = path.split_first() else {
        if let Some(value) = item.as_value_mut() {
            comments::keeping_column(value, |value| replace(value, to));
        } else if !to.is_object() {
            *item = Item::Value(value_of(to));
        }
        return Some(());
    };
    if child(item, step).is_none() {
        let new = new_item(item, rest, to, depth);
        add(item, step, new)?;
    }
    set(child_mut(item, step)?, rest, to, depth + 1)
}

/// A list of the same length is changed item by item, which keeps its line breaks and the spelling of its other numbers.
fn replace(value: &mut Value, to: &Json) {
    let is_same_number = |old: f64| to.as_f64() == Some(old);
    match (&mut *value, to) {
        (Value::Array(list), Json::Array(items)) if list.len() == items.len() => {
            for (value, to) in list.iter_mut().zip(items) {
                comments::keeping_column(value, |value| replace(value, to));
            }
        }
        (Value::Integer(old), _) if is_same_number(*old.value() as f64) => {}
        (Value::Float(old), _) if is_same_number(*old.value()) => {}
        (Value::InlineTable(_), Json::Object(_)) => {}
        _ => *value = value_of(to),
    }
}

/// A table starts empty. Its keys come by further edits, in their order.
fn value_of(json: &Json) -> Value {
    match json {
        Json::Bool(flag) => (*flag).into(),
        Json::String(text) => text.into(),
        Json::Number(number) => {
            number.as_i64().map_or_else(|| number.as_f64().unwrap_or(0.0).into(), Value::from)
        }
        Json::Array(items) => items.iter().map(value_of).collect(),
        Json::Object(_) | Json::Null => InlineTable::new().into(),
    }
}

/// Makes what the `rest` of a path leads into. It gets a heading where the built-in scenarios have one, and braces elsewhere.
fn new_item(parent: &Item, rest: &[Step], to: &Json, depth: usize) -> Item {
    let holds_only_headings = |table: &Table| !table.is_dotted() && table.get_values().is_empty();
    let has_heading = depth == 0
        || parent.is_array_of_tables()
        || depth == 1 && parent.as_table().is_some_and(holds_only_headings);
    match rest.first() {
        None if !to.is_object() => Item::Value(value_of(to)),
        Some(Step::Index(_)) if depth == 0 => ArrayOfTables::new().into(),
        Some(Step::Index(_)) => Item::Value(Array::new().into()),
        _ if has_heading => {
            let mut table = Table::new();
            table.set_implicit(depth == 0 && !rest.is_empty());
            table.into()
        }
        _ => Item::Value(InlineTable::new().into()),
    }
}

fn add(parent: &mut Item, step: &Step, new: Item) -> Option<()> {
    match (parent, step) {
        (Item::Table(table), Step::Key(key)) => drop(table.insert(key, new)),
        (Item::ArrayOfTables(list), Step::Index(_)) => list.push(new.into_table().ok()?),
        (Item::Value(Value::InlineTable(table)), Step::Key(key)) => {
            let value = new.into_value().ok()?;
            comments::keeping_braces(table, |table| drop(table.insert(key, value)));
        }
        (Item::Value(Value::Array(list)), Step::Index(_)) => {
            comments::push(list, new.into_value().ok()?)
        }
        _ => return None,
    }
    Some(())
}

/// Removing what is not there changes nothing.
fn remove(document: &mut DocumentMut, path: &[Step]) -> Option<()> {
    let (step, way) = path.split_last()?;
    let parent = way.iter().try_fold(document.as_item_mut(), child_mut);
    let Some(parent) = parent.filter(|parent| child(parent, step).is_some()) else {
        return Some(());
    };
    let orphans = match (parent, step) {
        (Item::Table(table), Step::Key(key)) => remove_key(table, &spelled(table, key)?),
        (Item::ArrayOfTables(list), Step::Index(index)) => orphans_of(&list.remove(*index)),
        (Item::Value(Value::InlineTable(table)), Step::Key(key)) => {
            let key = spelled(table, key)?;
            comments::keeping_braces(table, |table| drop(table.remove(&key)));
            None
        }
        (Item::Value(Value::Array(list)), Step::Index(index)) => {
            comments::remove(list, *index);
            None
        }
        _ => return None,
    };
    if let Some((position, comments)) = orphans {
        comments::hand_on(document, position, &comments);
    }
    Some(())
}

/// The comments that outlive a table, with its position.
fn orphans_of(table: &Table) -> Option<(isize, String)> {
    Some((table.position()?, comments::detached(&comments::before(table.decor()))))
}

/// The lines above a key go to the next key. If it was the last, they are returned with the table's position.
fn remove_key(table: &mut Table, key: &str) -> Option<(isize, String)> {
    let later = table.iter().skip_while(|(typed, _)| *typed != key).skip(1);
    let next = later.filter(|(_, item)| item.is_value()).map(|(typed, _)| typed.to_owned()).next();
    let (key, item) = table.remove_entry(key)?;
    if let Some(removed) =
        item.as_table().or(item.as_array_of_tables().and_then(|list| list.get(0)))
    {
        return orphans_of(removed);
    }
    let above = comments::before(key.leaf_decor());
    let lines = &above[..above.rfind('\n')? + 1];
    let Some(mut next) = next.and_then(|next| table.key_mut(&next)) else {
        return Some((table.position().unwrap_or(0), lines.into()));
    };
    let own = comments::before(next.leaf_decor());
    next.leaf_decor_mut().set_prefix(format!("{lines}{own}"));
    None
}

fn copy(document: &mut DocumentMut, path: &[Step]) -> Option<()> {
    let (step, way) = path.split_last()?;
    let list = way.iter().try_fold(document.as_item_mut(), child_mut)?;
    let mut twin = child(list, step)?.clone();
    if let Some(table) = twin.as_table_mut() {
        table.set_position(None);
        table.decor_mut().clear();
    }
    add(list, step, twin)
}

fn rename(document: &mut DocumentMut, path: &[Step], to: &str) -> Option<()> {
    let (Step::Key(old), way) = path.split_last()? else { return None };
    let table = way.iter().try_fold(document.as_item_mut(), child_mut)?.as_table_like_mut()?;
    // A table cannot change a key, so all its entries are put in again, in their order.
    let entry = |(name, item): (&str, &Item)| Some((table.key(name)?.clone(), item.clone()));
    let entries: Vec<_> = table.iter().map(entry).collect::<Option<_>>()?;
    table.clear();
    for (mut key, item) in entries {
        if key.get() == old {
            key = Key::new(to)
                .with_leaf_decor(key.leaf_decor().clone())
                .with_dotted_decor(key.dotted_decor().clone());
        }
        table.entry_format(&key).or_insert(item);
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[track_caller]
    fn check(text: &str, edits: Json, expected: &str) {
        let edits: Vec<_> = serde_json::from_value(edits).unwrap();
        assert_eq!(apply(text, &edits).unwrap(), expected);
    }

    #[test]
    fn a_renamed_entry_stays_where_it_was_with_its_comments() {
        for text in [
            "# First.\n[factions.red] # Ours.\ncolour = '#f00'\n[map]\n[factions.blue]\n",
            "# First.\nfactions.red.colour = '#f00' # Ours.\nfactions.blue = {}\n",
            "factions = { red = { colour = '#f00' }, blue = {} }\n",
        ] {
            let edits = json!([{ "rename": ["factions", "red"], "to": "old guard" }]);
            check(text, edits, &text.replace("red", "\"old guard\""));
        }
    }

    #[test]
    fn no_edit_of_a_value_touches_another_line() {
        for known in leveret_host::BuiltInScenario::ALL {
            let edits = [Edit::Set {
                set: vec![Step::Key("map".into()), Step::Key("width".into())],
                to: json!(7),
            }];
            let edited = apply(known.text(), &edits).unwrap();
            let changed = known.text().lines().zip(edited.lines()).filter(|(old, new)| old != new);
            let changed: Vec<_> = changed.map(|(_, new)| new).collect();
            assert!(matches!(changed[..], [line] if line.contains("width = 7")), "{changed:?}");
            assert_eq!(edited.lines().count(), known.text().lines().count());
        }
    }

    #[test]
    fn a_value_keeps_its_spelling_its_comment_and_that_comments_column() {
        check(
            "[[Armies]]\nAT = [1_000, 20]   # here\nkeep-ranks = false\n",
            json!([{ "set": ["armies", 0, "at"], "to": [1000, 5] }, { "set": ["armies", 0, "keep_ranks"], "to": true }]),
            "[[Armies]]\nAT = [1_000, 5]    # here\nkeep-ranks = true\n",
        );
    }

    #[test]
    fn new_tables_get_headings_and_join_their_own_sort() {
        check(
            "[map]\nwidth = 9\n\n[[armies]]\ncount = 1\n\n[[orders]]\ntime = 1\n",
            json!([
                { "set": ["armies", 1, "count"], "to": 2 },
                { "set": ["kinds", "big fox"], "to": {} },
                { "set": ["kinds", "big fox", "shot", "speed"], "to": 0.5 },
                { "set": ["kinds", "big fox", "skills", 0, "effect"], "to": "heal" },
                { "set": ["walls", 0, "name"], "to": "a\"b" },
                { "set": ["fog"], "to": true },
            ]),
            "fog = true\n[map]\nwidth = 9\n\n[[armies]]\ncount = 1\n\n[[armies]]\ncount = 2\n\n[[orders]]\ntime = 1\n\n\
            [kinds.\"big fox\"]\nshot = { speed = 0.5 }\nskills = [{ effect = \"heal\" }]\n\n[[walls]]\nname = 'a\"b'\n",
        );
    }

    #[test]
    fn a_table_goes_with_its_own_comments_and_no_others() {
        let text = "# The file.\n\n# First.\n[[walls]] # one\nhp = 1\n\n# Second.\n[[walls]] # two\nhp = 1\n\n# The end.\n";
        check(
            text,
            json!([{ "remove": ["walls", 0] }]),
            "# The file.\n\n# Second.\n[[walls]] # two\nhp = 1\n\n# The end.\n",
        );
        check(
            text,
            json!([{ "remove": ["walls", 1] }]),
            "# The file.\n\n# First.\n[[walls]] # one\nhp = 1\n\n# The end.\n",
        );
        check(
            text,
            json!([{ "remove": ["walls", 1] }, { "remove": ["walls", 0] }]),
            "# The file.\n\n# The end.\n",
        );
    }

    #[test]
    fn the_lines_above_a_key_outlive_it() {
        let text = "# The file.\nname = 'a' # its own\n# Chance.\nseed = 2\n\n[map]\n";
        check(text, json!([{ "remove": ["name"] }]), "# The file.\n# Chance.\nseed = 2\n\n[map]\n");
        check(
            text,
            json!([{ "remove": ["seed"] }, { "remove": ["fog"] }]),
            "# The file.\nname = 'a' # its own\n# Chance.\n\n[map]\n",
        );
    }

    #[test]
    fn a_list_in_brackets_keeps_each_comment_beside_its_item() {
        let text = "armies = [ # all\n  { count = 1 }, # one\n  { count = 2 }, # two\n]\n";
        check(
            text,
            json!([{ "remove": ["armies", 0] }]),
            "armies = [ # all\n  { count = 2 }, # two\n]\n",
        );
        check(
            text,
            json!([{ "remove": ["armies", 1] }]),
            "armies = [ # all\n  { count = 1 }, # one\n]\n",
        );
        check(
            text,
            json!([{ "copy": ["armies", 0] }, { "set": ["armies", 2, "at"], "to": [1, 2] }]),
            "armies = [ # all\n  { count = 1 }, # one\n  { count = 2 }, # two\n  { count = 1, at = [1, 2] },\n]\n",
        );
        check(
            "walls = [{hp=1, gate=true}, {hp=2}]\n",
            json!([{ "remove": ["walls", 1] }, { "remove": ["walls", 0, "gate"] }, { "set": ["walls", 1, "hp"], "to": 3 }]),
            "walls = [{hp=1}, { hp = 3 }]\n",
        );
    }

    #[test]
    fn a_copy_goes_after_the_last_of_its_sort() {
        check(
            "# Blue.\n[[armies]]\ncount = 1 # few\n\n[[armies]]\ncount = 2\n\n[map]\n",
            json!([{ "copy": ["armies", 0] }]),
            "# Blue.\n[[armies]]\ncount = 1 # few\n\n[[armies]]\ncount = 2\n\n[[armies]]\ncount = 1 # few\n\n[map]\n",
        );
    }

    #[test]
    fn dotted_keys_and_braces_take_more_of_the_same() {
        check(
            "kinds.fox.hp = 3\nmap = { width = 1 }\n",
            json!([{ "set": ["kinds", "fox", "speed"], "to": 4 }, { "set": ["kinds", "owl"], "to": {} }, { "set": ["map", "height"], "to": 2 }]),
            "kinds.fox.hp = 3\nkinds.fox.speed = 4\nkinds.owl = {}\nmap = { width = 1, height = 2 }\n",
        );
    }

    #[test]
    fn a_path_through_the_wrong_sort_of_value_is_refused() {
        let edits: Vec<_> =
            serde_json::from_value(json!([{ "set": ["armies", 0, "count"], "to": 1 }])).unwrap();
        assert!(apply("armies = 5", &edits).unwrap_err().contains("something else"));
    }
}
