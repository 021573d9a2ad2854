//! Whatever a user may open: a scenario, a save or a recording.

use leveret_core::Save;

use crate::base::InputError;
use crate::recording::Recording;
use crate::scenario::{MAX_FILE_BYTES, Overrides, Scenario};

/// A file's contents, told apart by its first bytes and not by its name.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Opened {
    /// A scenario or a save.
    Scenario(Scenario),
    /// A recording.
    Recording(Recording),
}

impl Opened {
    /// The longest save or recording, in bytes.
    pub const MAX_BYTES: usize = MAX_FILE_BYTES;

    /// Reads a file's bytes. Errors name `origin` as the file.
    pub fn from_bytes(origin: &str, bytes: Vec<u8>) -> Result<Self, InputError> {
        match bytes.first_chunk() {
            Some(&Recording::MARK) => Recording::from_bytes(origin, bytes).map(Self::Recording),
            Some(&Save::MARK) => Scenario::from_save(origin, bytes).map(Self::Scenario),
            _ => Scenario::from_text_bytes(origin, &bytes, &Overrides::new()).map(Self::Scenario),
        }
    }

    /// Replaces the seed, if one is given. That is an error for a save or a recording.
    pub fn with_seed(self, seed: Option<u64>) -> Result<Self, InputError> {
        match (self, seed) {
            (opened, None) => Ok(opened),
            (Self::Scenario(scenario), Some(seed)) if !scenario.is_saved() => {
                Ok(Self::Scenario(scenario.with_seed(seed)))
            }
            (opened, _) => Err(InputError::new(
                opened.scenario().origin(),
                "a battle that has begun cannot take another seed",
            )),
        }
    }

    /// As [`Scenario::with_files`]. A save or a recording carries its files, so `fetch` is not
    /// asked for them.
    pub fn with_files(
        self,
        fetch: impl FnMut(&str) -> Result<Vec<u8>, String>,
    ) -> Result<Self, InputError> {
        match self {
            Self::Scenario(scenario) if !scenario.is_saved() => {
                scenario.with_files(fetch).map(Self::Scenario)
            }
            whole => Ok(whole),
        }
    }

    /// The scenario or the save from which the battle starts.
    pub fn scenario(&self) -> &Scenario {
        match self {
            Self::Scenario(scenario) => scenario,
            Self::Recording(recording) => recording.scenario(),
        }
    }

    /// The scenario or the save. A recording is an error.
    pub fn into_scenario(self) -> Result<Scenario, InputError> {
        match self {
            Self::Scenario(scenario) => Ok(scenario),
            Self::Recording(recording) => Err(InputError::new(
                recording.scenario().origin(),
                "this is a recording, not a scenario or a save",
            )
            .with_hint(Some("play it with `leveret replay` or `leveret-view`".into()))),
        }
    }

    /// The warnings to show the user before the battle runs.
    pub fn warnings(&self) -> Vec<String> {
        let cut = match self {
            Self::Recording(recording) if !recording.is_whole() => Some(format!(
                "the recording was cut off, and plays up to tick {}",
                recording.ticks().end()
            )),
            _ => None,
        };
        let unlabelled = self.scenario().label_error().map(|cause| {
            format!(
                "its names and pictures are left out, since its scenario cannot be read: {cause}"
            )
        });
        let warnings = cut.into_iter().chain(unlabelled);
        #[cfg(feature = "os")]
        let warnings = warnings.chain(self.scenario().doubts());
        warnings.collect()
    }
}

impl Scenario {
    /// Reads a save, or a scenario file: UTF-8 or UTF-16, with or without a byte-order mark.
    pub fn from_bytes(origin: &str, bytes: &[u8]) -> Result<Self, InputError> {
        Opened::from_bytes(origin, bytes.to_vec())?.into_scenario()
    }
}

impl From<Scenario> for Opened {
    fn from(scenario: Scenario) -> Self {
        Self::Scenario(scenario)
    }
}

impl From<Recording> for Opened {
    fn from(recording: Recording) -> Self {
        Self::Recording(recording)
    }
}
