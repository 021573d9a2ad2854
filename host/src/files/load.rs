//! Loads a battle by its name or its path.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use leveret_core::Save;

use super::opened::Opened;
use crate::base::InputError;
use crate::base::spelling::nearest;
use crate::base::text::grouped;
use crate::recording::Recording;
use crate::scenario::{BuiltInScenario, Library, Overrides, Scenario};

impl Opened {
    /// Loads this file or, if there is no such file, the built-in scenario of this name. The files
    /// that a scenario names are read from its folder.
    pub fn load(name_or_path: impl AsRef<Path>) -> Result<Self, InputError> {
        Self::load_with(name_or_path, &Overrides::new())
    }

    /// As [`load`](Self::load), with overrides, which may define kinds that the scenario names. It
    /// is an error to override a save or a recording.
    pub fn load_with(
        name_or_path: impl AsRef<Path>,
        overrides: &Overrides,
    ) -> Result<Self, InputError> {
        Self::load_from(&Library::new(), name_or_path.as_ref(), overrides)
    }

    /// The library's art stands in for a file that is not beside the scenario.
    pub(crate) fn load_from(
        library: &Library,
        path: &Path,
        overrides: &Overrides,
    ) -> Result<Self, InputError> {
        let origin = path.to_string_lossy();
        let beside = |name: &str| {
            read(&path_beside(path, name))
                .or_else(|error| library.file(name).map(Vec::from).ok_or(error.to_string()))
        };
        if let Some(known) = library.scenario(&origin).ok().filter(|_| !path.is_file()) {
            return Scenario::parse_with(known.name(), known.text(), overrides.clone())?
                .with_files(beside)
                .map(Self::Scenario);
        }
        match read(path) {
            Ok(bytes) if !is_save_or_recording(&bytes) => {
                Scenario::from_text_bytes(&origin, &bytes, overrides)?
                    .with_files(beside)
                    .map(Self::Scenario)
            }
            Ok(_) if !overrides.is_empty() => {
                Err(InputError::new(&origin, "a battle that has begun cannot take other values"))
            }
            Ok(bytes) => Self::from_bytes(&origin, bytes),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let hint =
                    match nearest(&origin, library.scenarios.iter().map(BuiltInScenario::name)) {
                        Some(name) => format!("did you mean `{name}`?"),
                        None if origin.contains("://") => {
                            "to watch a server, use `leveret-view --connect URL`".into()
                        }
                        None => "`leveret scenarios` lists the built-in ones".into(),
                    };
                Err(InputError::new(&origin, "there is no such file or built-in scenario")
                    .with_hint(Some(hint)))
            }
            Err(error) => Err(InputError::new(&origin, format!("cannot be read: {error}"))),
        }
    }
}

impl Scenario {
    /// As [`Opened::load`], for a scenario or a save.
    pub fn load(name_or_path: impl AsRef<Path>) -> Result<Self, InputError> {
        Opened::load(name_or_path)?.into_scenario()
    }

    /// The files that were read to [load](Self::load) it from `path`: that one, its sprites and its
    /// mask. No output should replace any of them.
    #[doc(hidden)]
    pub fn files_read(&self, path: &Path) -> Vec<PathBuf> {
        let named = self.files_named().filter(|_| !self.is_saved());
        named.map(|name| path_beside(path, name)).chain([path.into()]).collect()
    }
}

impl Overrides {
    /// As [`with_kinds`](Self::with_kinds), from a file.
    pub fn with_kinds_from(self, path: impl AsRef<Path>) -> Result<Self, InputError> {
        let origin = path.as_ref().to_string_lossy();
        self.with_kinds(
            &origin,
            &read(path.as_ref())
                .map_err(|error| InputError::new(&origin, format!("cannot be read: {error}")))?,
        )
    }
}

fn path_beside(scenario: &Path, name: &str) -> PathBuf {
    scenario.with_file_name("").join(name.replace('\\', "/"))
}

fn is_save_or_recording(bytes: &[u8]) -> bool {
    bytes.starts_with(&Save::MARK) || bytes.starts_with(&Recording::MARK)
}

/// Reads a file, but at most one byte past its size limit, so that an endless stream is refused.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut file = File::open(path)?;
    let mut bytes = Vec::new();
    (&mut file).take(Scenario::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if is_save_or_recording(&bytes) {
        let most = Opened::MAX_BYTES as u64;
        if file.metadata()?.len() > most {
            return Err(io::Error::other(format!(
                "it is over the limit of {} bytes",
                grouped(most)
            )));
        }
        file.take(most - bytes.len() as u64).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
