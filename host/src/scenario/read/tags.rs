//! Tags and damage types, which a file names and the core numbers.

use leveret_core::{TagId, limits};

use crate::scenario::fault::Fault;
use crate::scenario::table::{Name, Table, Value, folded};

/// The names that have a number so far.
pub(super) struct TagNames {
    /// These are in the order of their numbers.
    pub names: Vec<String>,
    /// A bit for each that the file has used. The default damage types have numbers from the start.
    used: u64,
}

impl TagNames {
    /// The default damage types and the tag of walls come first, as the core numbers them.
    pub(super) fn new() -> Self {
        Self { names: vec!["melee".into(), "shot".into(), "wall".into()], used: 0 }
    }

    /// The number of a name that the file has used.
    pub(super) fn find_named(&self, name: &str) -> Option<TagId> {
        self.find(name).filter(|tag| (self.used >> tag.index()) & 1 != 0)
    }

    /// Names match as keys do.
    fn find(&self, name: &str) -> Option<TagId> {
        let index = self.names.iter().position(|known| folded(known) == folded(name))?;
        Some(TagId::new(index as u8))
    }

    /// The number of a name, which gets one if it is new.
    pub(super) fn number(&mut self, name: &Name<'_>) -> Result<TagId, Fault> {
        let tag = self.find(name.text).unwrap_or(TagId::new(self.names.len() as u8));
        if tag.index() == limits::TAGS {
            let message = format!(
                "a battle may have at most {} tags and damage types, counting `melee`, `shot` and `wall`",
                limits::TAGS
            );
            return Err(Fault::new(name.span.clone(), message));
        } else if tag.index() == self.names.len() {
            self.names.push(name.text.into());
        }
        self.used |= 1 << tag.index();
        Ok(tag)
    }

    /// Reads a list of names, if there is one.
    pub(super) fn list(&mut self, value: Option<Value<'_>>) -> Result<Vec<TagId>, Fault> {
        let names = value.map(Value::names).transpose()?.unwrap_or_default();
        names.iter().map(|name| self.number(name)).collect()
    }

    /// Reads the table under `key`, which has a value for each of some names. A kind's own entries
    /// replace those that it inherits.
    pub(super) fn table<'a>(
        &mut self,
        kind: &Table<'a>,
        key: &str,
    ) -> Result<Vec<(TagId, Value<'a>)>, Fault> {
        let mut entries: Vec<(TagId, Value<'a>)> = Vec::new();
        for layer in kind.layers(key) {
            let example =
                || layer.fault(format!("must be a table, such as {key} = {{ NAME = 1 }}"));
            let mut own = Vec::new();
            for (name, value) in layer.named().map_err(|_| example())? {
                let tag = self.number(&name)?;
                if own.contains(&tag) {
                    return Err(value.fault("is given twice, in different spellings"));
                }
                own.push(tag);
                entries.retain(|&(earlier, _)| earlier != tag);
                entries.push((tag, value));
                if entries.len() > limits::TAG_VALUES {
                    return Err(value.fault(format!(
                        "is past the limit of {} entries in `{key}`",
                        limits::TAG_VALUES
                    )));
                }
            }
        }
        Ok(entries)
    }
}
