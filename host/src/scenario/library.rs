//! The scenarios and the art that a program carries inside it.

use super::builtin::BuiltInScenario;
use crate::base::InputError;

#[derive(Clone, Debug)]
pub(crate) struct Library {
    /// A game's own come first, and then the engine's. The first is the default.
    pub scenarios: Vec<BuiltInScenario>,
    pub files: Vec<(&'static str, &'static [u8])>,
}

impl Library {
    pub(crate) fn new() -> Self {
        Self { scenarios: BuiltInScenario::ALL.to_vec(), files: Vec::new() }
    }

    pub(crate) fn add_scenario(&mut self, name: &'static str, text: &'static str) {
        let added = self.scenarios.len() - BuiltInScenario::ALL.len();
        self.scenarios.insert(added, BuiltInScenario::of_game(name, text));
    }

    pub(crate) fn scenario(&self, name: &str) -> Result<BuiltInScenario, InputError> {
        BuiltInScenario::among(&self.scenarios, name)
    }

    pub(crate) fn file(&self, name: &str) -> Option<&'static [u8]> {
        self.files.iter().find(|file| file.0 == name).map(|file| file.1)
    }
}
