//! Each entry point here takes text through the parser, the overrides and the reader.

use std::sync::Arc;

use leveret_core::Command;

use super::builtin::BuiltInScenario;
use super::definition::Scenario;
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
        let overrides = Arc::new(overrides);
        let read = syntax::parse(text).and_then(|mut document| {
            overrides.apply(&mut document, text, read::KEYS)?;
            read::scenario(origin, text, &overrides, &document)
        });
        read.map_err(|fault| overrides.locate(fault, origin, text))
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

    pub(crate) fn from_text_bytes(
        origin: &str,
        bytes: &[u8],
        overrides: &Overrides,
    ) -> Result<Self, InputError> {
        Self::parse_with(origin, &encoding::decode(origin, bytes)?, overrides.clone())
    }

    /// One of the [built-in](BuiltInScenario::ALL) scenarios.
    pub fn built_in(name: &str) -> Result<Self, InputError> {
        let found = BuiltInScenario::named(name)?;
        Self::parse(found.name(), found.text())
    }
}
