//! Declares a table's keys once, for both the reader and the JSON Schema.

use std::ops::RangeInclusive;

use leveret_core::{Amount, Factor, Fixed};
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Map, Value, json};

use super::decimal::Decimal;
use super::table::{ALIASES, NAME_LIMIT};

/// Declares the keys of a table, each with a comment for its meaning and a [`Schema`] for its values.
///
/// The heading names the list that the reader takes, and the function that gives the table's schema.
/// They are apart so that a program that only reads, such as a page's module, carries no meanings.
macro_rules! keys {
    (
        $list_visibility:vis $list:ident, $function_visibility:vis $function:ident;
        $($(#[doc = $meaning:literal])+ $key:literal: $schema:expr,)+
    ) => {
        $list_visibility const $list: &[&str] = &[$($key),+];

        $function_visibility fn $function() -> Schema {
            Schema::table()$(.with($key, $schema.meaning(concat!($($meaning),+))))+
        }
    };
}
pub(super) use keys;

/// What may stand under a key.
#[derive(Clone, Default)]
pub(super) struct Schema {
    /// These are JSON Schema's own words, but for those that hold further schemas.
    keywords: Map<String, Value>,
    /// A table's keys are in the order of their declaration, which forms follow.
    properties: Vec<(&'static str, Schema)>,
    /// This is what a list holds, or a table whose keys are the user's names.
    members: Option<Box<Schema>>,
    /// Version 1 of the rules asks this of the value too. `false` refuses any value.
    under_version_1: Option<Value>,
    is_required: bool,
}

/// A value that a schema can give as a default, or as an end of a range.
pub(super) trait Literal {
    fn to_json(&self) -> Value;
}

/// A number goes through its text, so that it has the digits that the reader's messages show.
macro_rules! numbers {
    ($($type:ty),+) => {
        $(impl Literal for $type {
            fn to_json(&self) -> Value {
                serde_json::from_str(&self.to_string()).unwrap_or_default()
            }
        })+
    };
}
numbers!(i32, i128, u16, u32, u64, f64, Amount, Decimal, Factor);

impl Literal for Fixed {
    fn to_json(&self) -> Value {
        Decimal::from(*self).to_json()
    }
}

impl Literal for &str {
    fn to_json(&self) -> Value {
        (*self).into()
    }
}

impl Schema {
    fn of_type(name: &str) -> Self {
        Self::default().keyword("type", name)
    }

    fn keyword(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.keywords.insert(name.into(), value.into());
        self
    }

    pub(super) fn number(range: RangeInclusive<impl Literal>) -> Self {
        Self::of_type("number")
            .keyword("minimum", range.start().to_json())
            .keyword("maximum", range.end().to_json())
    }

    pub(super) fn whole(range: RangeInclusive<impl Literal>) -> Self {
        Self::number(range).keyword("type", "integer")
    }

    /// Leaves the least number of the range out of it.
    pub(super) fn over_its_minimum(mut self) -> Self {
        let least = self.keywords.remove("minimum");
        self.keyword("exclusiveMinimum", least)
    }

    pub(super) fn any_flag() -> Self {
        Self::of_type("boolean")
    }

    pub(super) fn flag(default: bool) -> Self {
        Self::any_flag().keyword("default", default)
    }

    pub(super) fn text() -> Self {
        Self::of_type("string")
    }

    pub(super) fn matching(self, pattern: &str) -> Self {
        self.keyword("pattern", pattern)
    }

    pub(super) fn word(words: impl IntoIterator<Item = &'static str>) -> Self {
        Self::text().keyword("enum", Value::from_iter(words))
    }

    /// Offers these words, though others are allowed too.
    pub(super) fn such_as(self, words: impl IntoIterator<Item = &'static str>) -> Self {
        self.keyword("examples", Value::from_iter(words))
    }

    pub(super) fn name() -> Self {
        Self::text().keyword("minLength", 1).keyword("maxLength", NAME_LIMIT)
    }

    /// The name of a faction, a kind, an army or a wall. An editor can offer the scenario's own by the title.
    pub(super) fn name_of(title: &str) -> Self {
        Self::name().titled(title)
    }

    /// Lets the value be this other one too, which is of another type.
    pub(super) fn or(mut self, other: Self) -> Self {
        let types = json!([self.keywords["type"], other.keywords["type"]]);
        self.keywords.extend(other.keywords);
        self.keyword("type", types)
    }

    pub(super) fn list(item: Self) -> Self {
        Self { members: Some(Box::new(item)), ..Self::of_type("array") }
    }

    pub(super) fn at_least(self, items: usize) -> Self {
        self.keyword("minItems", items)
    }

    pub(super) fn at_most(self, items: usize) -> Self {
        self.keyword("maxItems", items)
    }

    pub(super) fn any_table() -> Self {
        Self::of_type("object")
    }

    /// A table that may have only the keys that are added to it.
    pub(super) fn table() -> Self {
        Self::any_table().keyword("additionalProperties", false)
    }

    /// A table with at most this many keys, which are names of the user's.
    pub(super) fn named(value: Self, most: usize) -> Self {
        Self { members: Some(Box::new(value)), ..Self::any_table().keyword("maxProperties", most) }
    }

    /// Adds a key to a table. A dot in it leads into a table that is already there.
    pub(super) fn with(mut self, key: &'static str, value: Self) -> Self {
        if let Some((outer, inner)) = key.split_once('.') {
            return self.filling(outer, Self::table().with(inner, value));
        }
        self.properties.push((key, value));
        self
    }

    /// Adds the keys of another table.
    pub(super) fn joined(mut self, other: Self) -> Self {
        self.properties.extend(other.properties);
        self
    }

    /// Gives the table under `key` the keys of `contents`.
    pub(super) fn filling(mut self, key: &str, contents: Self) -> Self {
        if let Some((_, table)) = self.properties.iter_mut().find(|(name, _)| *name == key) {
            table.properties.extend(contents.properties);
        }
        self
    }

    /// Keeps only these keys of a table, in this order.
    pub(super) fn only(mut self, keys: &[&str]) -> Self {
        let place = |key: &str| keys.iter().position(|kept| *kept == key);
        self.properties.retain(|(key, _)| place(key).is_some());
        self.properties.sort_by_key(|(key, _)| place(key));
        self
    }

    pub(super) fn needing_any(self, keys: &[&str]) -> Self {
        let needs = |&key: &&str| json!({ "required": [key] });
        self.keyword("anyOf", Value::from_iter(keys.iter().map(needs)))
    }

    pub(super) fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    pub(super) fn by_default(self, value: impl Literal) -> Self {
        self.keyword("default", value.to_json())
    }

    pub(super) fn titled(self, title: &str) -> Self {
        self.keyword("title", title)
    }

    pub(super) fn meaning(self, text: &str) -> Self {
        let mut text = text.trim().to_owned();
        if self.keywords.get("title").is_some_and(|title| title == "Period") {
            text += " It may come to at most 65,535 ticks.";
        }
        if self.under_version_1 == Some(Value::Bool(false)) {
            text += " It needs `rules_version = 2`.";
        }
        self.keyword("description", text)
    }

    /// Says in which version of the rules the key came.
    pub(super) fn since(self, version: u32) -> Self {
        if version > 1 { self.under_version_1(false.into()) } else { self }
    }

    pub(super) fn under_version_1(self, demand: Value) -> Self {
        Self { under_version_1: Some(demand), ..self }
    }

    /// The text of a whole schema, of which this is the top level.
    pub(super) fn into_document(self) -> String {
        let demands = self.demands_of_version_1();
        let document = self
            .keyword("$schema", "http://json-schema.org/draft-07/schema#")
            .titled("Leveret scenario")
            // This holds too when the key is left out.
            .keyword("if", json!({ "properties": { "rules_version": { "const": 1 } } }))
            .keyword("then", demands);
        serde_json::to_string_pretty(&document).unwrap_or_default()
    }

    /// Gathers what version 1 of the rules asks of this value and of all that is in it.
    fn demands_of_version_1(&self) -> Option<Value> {
        if self.under_version_1.is_some() {
            return self.under_version_1.clone();
        }
        let of_type = &self.keywords["type"];
        if let Some(members) = &self.members {
            let demands = members.demands_of_version_1()?;
            return Some(json!({ "type": of_type, self.members_keyword(): demands }));
        }
        let of_key =
            |(key, value): (&str, &Self)| Some((key.into(), value.demands_of_version_1()?));
        let demands: Map<_, _> = self.spellings().filter_map(of_key).collect();
        (!demands.is_empty()).then(|| json!({ "type": of_type, "properties": demands }))
    }

    fn members_keyword(&self) -> &'static str {
        if self.keywords["type"] == "object" { "additionalProperties" } else { "items" }
    }

    /// A table's keys, each followed by its American spelling if it has one.
    fn spellings(&self) -> impl Iterator<Item = (&str, &Self)> {
        self.properties.iter().flat_map(|(key, value)| {
            let aliases = ALIASES.iter().filter(move |(_, meant)| meant == key);
            [*key].into_iter().chain(aliases.map(|&(alias, _)| alias)).map(move |key| (key, value))
        })
    }
}

impl Serialize for Schema {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for (name, value) in &self.keywords {
            map.serialize_entry(name, value)?;
        }
        let required = self.properties.iter().filter(|(_, value)| value.is_required);
        let required: Vec<_> = required.map(|(key, _)| key).collect();
        if !required.is_empty() {
            map.serialize_entry("required", &required)?;
        }
        if !self.properties.is_empty() {
            map.serialize_entry("properties", &Properties(self))?;
        }
        if let Some(members) = &self.members {
            map.serialize_entry(self.members_keyword(), members)?;
        }
        map.end()
    }
}

/// Writes a table's keys in their order, which a JSON value would not keep.
struct Properties<'a>(&'a Schema);

impl Serialize for Properties<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.spellings().map(|(key, value)| {
            let alias = ALIASES.iter().find(|(alias, _)| *alias == key);
            let note = |value: Schema, (_, meant): &(&str, &str)| {
                value.keyword("$comment", format!("Another spelling of {meant}"))
            };
            (key, alias.into_iter().fold(value.clone(), note))
        }))
    }
}
