//! Each entry point here takes text through the parser, the overrides and the reader.

use std::sync::Arc;

use leveret_core::Command;
use toml::Spanned;
use toml::de::DeValue;

use super::builtin::BuiltInScenario;
use super::definition::Scenario;
use super::fault::Fault;
use super::overrides::Overrides;
use super::{encoding, read, syntax};
use crate::base::InputError;

impl Scenario {
    /// Reads a scenario from its text. Errors name `origin` as the file.
    pub fn parse(origin: &str, text: &str) -> Result<Self, InputError> {
        Self::parse_with(origin, text, Overrides::new())
    }

    pub(crate) fn parse_with(
        origin: &str,
        text: &str,
        overrides: Overrides,
    ) -> Result<Self, InputError> {
        encoding::check_size(origin, text.len())?;
        let text = text.trim_start_matches('\u{FEFF}');
        let document =
            syntax::parse(text).map_err(|fault| overrides.locate(fault, origin, text))?;
        #[cfg(feature = "os")]
        let overrides = overrides.respelled(&document);
        let overrides = Arc::new(overrides);
        read_document(origin, text, &overrides, document).map_err(|fault| {
            #[cfg(feature = "os")]
            if overrides.cell_at(&fault, text).is_some() {
                let mistakes = mistakes_in_cells(origin, text, (*overrides).clone());
                return InputError::of_all(mistakes)
                    .unwrap_or(overrides.locate(fault, origin, text));
            }
            overrides.locate(fault, origin, text)
        })
    }

    /// Reads the scenario's text again with these overrides, and keeps its files. That is an error
    /// for a save.
    pub fn with_overrides(&self, overrides: &Overrides) -> Result<Self, InputError> {
        if self.is_saved() {
            return Err(InputError::new(
                &self.origin,
                "a battle that has begun cannot take other values",
            ));
        }
        let all = Overrides([self.overrides.0.as_slice(), &overrides.0].concat());
        Self::parse_with(&self.origin, &self.text, all)?.with_files(|name| self.file(name))
    }

    /// Reads one command, written with this scenario's names and the keys of an `[[orders]]` table.
    /// With no `time` or `tick`, it is for the next tick.
    ///
    /// ```
    /// let scenario = leveret_host::Scenario::built_in("skirmish")?;
    /// let command = scenario.command("army = 'reserve'\norder = 'charge'\ntime = 2")?;
    /// assert_eq!(command.tick(), Some(60));
    /// # Ok::<(), leveret_host::InputError>(())
    /// ```
    pub fn command(&self, text: &str) -> Result<Command, InputError> {
        encoding::check_size("command", text.len())?;
        syntax::parse(text)
            .and_then(|document| read::command(self, &document))
            .map_err(|fault| Overrides::new().locate(fault, "command", text))
    }

    /// Reads a scenario file's bytes with overrides, which may define kinds that the scenario names.
    #[doc(hidden)]
    pub fn from_text_bytes(
        origin: &str,
        bytes: &[u8],
        overrides: &Overrides,
    ) -> Result<Self, InputError> {
        Self::parse_with(origin, &encoding::decode(origin, bytes)?, overrides.clone())
    }

    /// A JSON Schema of scenario files, for an editor to complete and check them with.
    ///
    /// It has each key with its meaning, its range and its default, in the manual's spelling. It cannot
    /// check one key against another, such as a place against the map, so the reader refuses more than it does.
    pub fn json_schema() -> String {
        read::schema().into_document()
    }

    /// One of the [built-in](BuiltInScenario::ALL) scenarios.
    pub fn built_in(name: &str) -> Result<Self, InputError> {
        let found = BuiltInScenario::named(name)?;
        Self::parse(found.name(), found.text())
    }
}

fn read_document<'a>(
    origin: &str,
    text: &str,
    overrides: &'a Arc<Overrides>,
    mut document: Spanned<DeValue<'a>>,
) -> Result<Scenario, Fault> {
    overrides.apply(&mut document, text, read::KEYS)?;
    read::scenario(origin, text, overrides, &document)
}

/// Lists the cells of a table of kinds that the reader refuses. The reader stops at its first
/// fault, so each such cell is set aside and the scenario is read again.
#[cfg(feature = "os")]
pub(super) fn mistakes_in_cells(origin: &str, text: &str, overrides: Overrides) -> Vec<InputError> {
    /// A value of 1 stands in for a wrong cell, so that the cells that need it are not blamed.
    const STAND_IN: &str = "1";
    let most_readings =
        (2 * Scenario::MAX_BYTES / text.len().max(1)).min(2 * InputError::MAX_LISTED + 2);
    let mut overrides = Arc::new(overrides);
    let mut set_aside = Vec::new();
    let mut mistakes = Vec::new();
    for _ in 0..most_readings {
        let read = syntax::parse(text)
            .and_then(|document| read_document(origin, text, &overrides, document));
        let Err(fault) = read else { break };
        let Some(index) = overrides.cell_at(&fault, text) else { break };
        let place = overrides.0[index].origin.clone();
        if set_aside.contains(&place) {
            Arc::make_mut(&mut overrides).0.remove(index);
            continue;
        }
        mistakes.push(overrides.locate(fault, origin, text));
        set_aside.push(place);
        let cells = &mut Arc::make_mut(&mut overrides).0;
        if cells[index].value.is_empty() {
            // The name is wrong, and every other cell of its row would say so again.
            break;
        }
        cells[index].value = STAND_IN.into();
    }
    mistakes
}
