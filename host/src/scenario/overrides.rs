//! Values that replace those in a scenario's text.
//!
//! Overrides are applied to the parsed document, so the ordinary reader checks them. Each has a
//! made-up span past the end of the text, which traces a fault back to it.

use std::borrow::Cow;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::fault::{Details, Fault};
use super::table::canonical;
use crate::base::InputError;
#[cfg(feature = "os")]
use crate::base::spelling::composed;
use crate::base::spelling::suggestion;

/// Values that replace a scenario's own, as `--set` and `--kinds` give them. Of two for one key,
/// the later counts.
///
/// ```
/// use leveret_host::{Overrides, Scenario};
///
/// let fiercer = Overrides::new().with("kinds.hare.attack", "3").with("armies.0.count", "4000");
/// let scenario = Scenario::built_in("hare-war")?.with_overrides(&fiercer)?;
/// assert_eq!(scenario.setup().kinds()[0].attack(), 3);
/// # Ok::<(), leveret_host::InputError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Overrides(pub(super) Vec<Override>);

#[derive(Clone, Debug)]
pub(super) struct Override {
    pub path: Vec<String>,
    pub value: String,
    /// Errors name this as the override's source.
    pub origin: String,
    pub source: Source,
}

/// Where an override came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// It was typed, so a kind that the scenario lacks is reported as a typo.
    Key,
    /// It is a cell of a table of kinds, which may add a kind.
    #[cfg(feature = "os")]
    Cell,
    /// It was one of those, and a save has kept it.
    Save,
}

impl Override {
    /// Whether it only makes a kind exist, as the name in a row of a table does.
    fn only_names_a_kind(&self) -> bool {
        self.source != Source::Key
            && self.value.is_empty()
            && self.path.len() == 2
            && self.path[0] == "kinds"
    }
}

impl Overrides {
    /// An empty set of overrides.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds an override. `key` has dots between its parts, and a part that holds a dot goes in
    /// quotes. A part picks from a list by `name`, by a number from 0, or by a `faction` or `kind`
    /// that only one entry has. `value` is as in TOML, but text needs no quotes. Both are checked
    /// when they are applied to a scenario.
    #[must_use]
    pub fn with(mut self, key: &str, value: &str) -> Self {
        let mut path = vec![String::new()];
        let mut is_quoted = false;
        for letter in key.trim().chars() {
            match (letter, path.last_mut()) {
                ('"', _) => is_quoted = !is_quoted,
                (']', _) if !is_quoted => {}
                ('.' | '[', _) if !is_quoted => path.push(String::new()),
                (_, part) => part.into_iter().for_each(|part| part.push(letter)),
            }
        }
        self.0.push(Override {
            path,
            value: value.trim().into(),
            origin: format!("{key}={value}"),
            source: Source::Key,
        });
        self
    }

    /// Whether there are no overrides.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn apply<'a>(
        &'a self,
        document: &mut Spanned<DeValue<'a>>,
        text: &str,
        root_keys: &[&str],
    ) -> Result<(), Fault> {
        let mut kinds = names_in_armies(document, "kind");
        let factions = names_in_armies(document, "faction");
        kinds.push("hare".into());
        for (at, replacement) in (text.len() + 1..).zip(&self.0) {
            let span = at..at + 1;
            let mut node = &mut *document;
            if replacement.path.len() > 1
                && kinds.contains(&replacement.path[0])
                && !root_keys.contains(&canonical(&replacement.path[0]).as_str())
            {
                return Err(Fault::new(span, "a kind's key starts with `kinds.`"));
            } else if replacement.path.len() > 8 {
                return Err(Fault::new(span, "no key has so many parts"));
            }
            for (depth, part) in replacement.path.iter().enumerate() {
                let names = match canonical(&replacement.path[0]).as_str() {
                    "kinds" if depth == 1 => {
                        Some(("kind", kinds.as_slice(), replacement.source != Source::Key))
                    }
                    "factions" if depth == 1 => Some(("faction", factions.as_slice(), false)),
                    _ => None,
                };
                node = match node.get_mut() {
                    DeValue::Table(table) => entry(table, part.trim(), names, span.clone())?,
                    DeValue::Array(items) => item(items, part.trim(), span.clone())?,
                    _ => {
                        return Err(Fault::new(
                            span,
                            format!(
                                "`{}` is one value, and has no `{part}`",
                                replacement.path[depth - 1]
                            ),
                        ));
                    }
                };
            }
            if !replacement.only_names_a_kind() {
                *node = value(&replacement.value, span)?;
            }
        }
        Ok(())
    }

    /// Spells each kind and faction as the scenario does, if only the form of an accent differs.
    #[cfg(feature = "os")]
    pub(super) fn respelled(mut self, document: &Spanned<DeValue<'_>>) -> Self {
        for (table, key) in [("kinds", "kind"), ("factions", "faction")] {
            let tables = document.get_ref().as_table().into_iter().flatten();
            let declared = tables
                .filter(|(typed, _)| canonical(typed.get_ref()) == table)
                .filter_map(|(_, names)| names.get_ref().as_table())
                .flat_map(|names| names.keys().map(|name| name.get_ref().to_string()));
            let mut known: Vec<String> = declared.chain(names_in_armies(document, key)).collect();
            for replacement in self.0.iter_mut().filter(|one| one.source != Source::Save) {
                if let [first, name, ..] = &mut replacement.path[..]
                    && canonical(first) == table
                    && !known.contains(name)
                {
                    match known.iter().find(|known| composed(known) == composed(name)) {
                        Some(spelled) => name.clone_from(spelled),
                        None => known.push(name.clone()),
                    }
                }
            }
        }
        self
    }

    /// The index of the table's cell that a fault in `text` lies in, if it lies in one.
    #[cfg(feature = "os")]
    pub(super) fn cell_at(&self, fault: &Fault, text: &str) -> Option<usize> {
        let index = fault.offset().checked_sub(text.len() + 1)?;
        (self.0.get(index)?.source == Source::Cell).then_some(index)
    }

    /// Turns a fault into an error that shows its place in `text`, or names the override at fault.
    pub(super) fn locate(&self, fault: Fault, origin: &str, text: &str) -> InputError {
        let Details { span, message, hint } = fault.into_details();
        self.error(origin, text, span, message).with_hint(hint)
    }

    /// Makes an error at a span of `text`, or at the override that the span stands for.
    pub(super) fn error(
        &self,
        origin: &str,
        text: &str,
        span: Range<usize>,
        message: impl AsRef<str>,
    ) -> InputError {
        match span.start.checked_sub(text.len() + 1).and_then(|index| self.0.get(index)) {
            Some(replacement) => InputError::new(&replacement.origin, message),
            None => InputError::new(origin, message).at(text, span),
        }
    }
}

fn text_under<'a>(item: &'a Spanned<DeValue<'_>>, key: &str) -> Option<&'a str> {
    item.get_ref()
        .as_table()?
        .iter()
        .find(|(typed, _)| canonical(typed.get_ref()) == key)?
        .1
        .get_ref()
        .as_str()
        .map(str::trim)
}

/// Lists the distinct names that the armies give under `key`.
fn names_in_armies(document: &Spanned<DeValue<'_>>, key: &str) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for (_, armies) in document
        .get_ref()
        .as_table()
        .into_iter()
        .flatten()
        .filter(|(typed, _)| canonical(typed.get_ref()) == "armies")
    {
        for name in armies
            .get_ref()
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|army| text_under(army, key))
        {
            // A scenario with more names than this is refused later anyway.
            if names.len() < 64 && names.iter().all(|known| known != name) {
                names.push(name.into());
            }
        }
    }
    names
}

/// Finds a table's entry, and adds it if it is missing. For a table of kinds or factions, `names`
/// holds the noun for them, the names that exist without an entry, and whether a new name is
/// allowed.
fn entry<'t, 'a>(
    table: &'t mut DeTable<'a>,
    part: &str,
    names: Option<(&str, &[String], bool)>,
    span: Range<usize>,
) -> Result<&'t mut Spanned<DeValue<'a>>, Fault> {
    let known: Vec<&str> = table
        .keys()
        .map(|key| key.get_ref().as_ref())
        .chain(names.iter().flat_map(|names| names.1).map(String::as_str))
        .collect();
    let found = known
        .iter()
        .find(|&&key| key == part)
        .or_else(|| known.iter().find(|key| canonical(key) == canonical(part)))
        .copied();
    let key = match (found, names) {
        (None, Some((what, _, false))) => {
            return Err(Fault::new(span, format!("there is no {what} named `{part}`"))
                .hint(suggestion(part, known)));
        }
        _ => found.unwrap_or(part).to_owned(),
    };
    Ok(table
        .entry(Spanned::new(span.clone(), Cow::Owned(key)))
        .or_insert(Spanned::new(span, DeValue::Table(DeTable::new()))))
}

fn item<'t, 'a>(
    items: &'t mut [Spanned<DeValue<'a>>],
    part: &str,
    span: Range<usize>,
) -> Result<&'t mut Spanned<DeValue<'a>>, Fault> {
    let only_one_with = |key: &str| {
        let mut fitting = (0..items.len()).filter(|&index| {
            text_under(&items[index], key).is_some_and(|text| text.eq_ignore_ascii_case(part))
        });
        fitting.next().filter(|_| fitting.next().is_none())
    };
    let named = only_one_with("name")
        .or(part.parse().ok())
        .or_else(|| only_one_with("faction"))
        .or_else(|| only_one_with("kind"));
    match named.filter(|&index| index < items.len()) {
        Some(index) => Ok(&mut items[index]),
        None => {
            let message = format!(
                "`{part}` picks no single one of these {} entries; give its `name`, or its number counting from 0",
                items.len()
            );
            Err(Fault::new(span, message)
                .hint(suggestion(part, items.iter().filter_map(|item| text_under(item, "name")))))
        }
    }
}

/// Parses an override's value. The reader accepts numbers and flags as text, so only lists, tables
/// and quoted text need the TOML parser.
fn value(typed: &str, span: Range<usize>) -> Result<Spanned<DeValue<'_>>, Fault> {
    if !typed.starts_with(['[', '{', '"', '\'']) {
        return Ok(Spanned::new(span, DeValue::String(typed.into())));
    }
    let parsed = DeValue::parse(typed).map_err(|error| {
        Fault::new(span.clone(), format!("this is not valid TOML: {}", error.message()))
    })?;
    Ok(with_span(parsed, &span))
}

/// Gives a value and everything in it the same span. The parser has limited the depth of this
/// recursion.
fn with_span<'a>(value: Spanned<DeValue<'a>>, span: &Range<usize>) -> Spanned<DeValue<'a>> {
    let value = match value.into_inner() {
        DeValue::Array(items) => {
            DeValue::Array(items.into_iter().map(|item| with_span(item, span)).collect())
        }
        DeValue::Table(table) => DeValue::Table(
            table
                .into_iter()
                .map(|(key, item)| {
                    (Spanned::new(span.clone(), key.into_inner()), with_span(item, span))
                })
                .collect(),
        ),
        plain => plain,
    };
    Spanned::new(span.clone(), value)
}
