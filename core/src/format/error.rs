//! Why a save could not be loaded.

use core::fmt;

use crate::world::SetupError;

/// The version of the format that saves are written in.
pub(super) const VERSION: u32 = 1;

/// Why a [`Save`](crate::Save) could not be loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveError {
    /// The bytes are not a save at all.
    Foreign,
    /// They are of this version of the format, which is newer than this release.
    Newer(u32),
    /// They stop before their end.
    Cut,
    /// They do not match their checksum.
    Damaged,
    /// They match their checksum, but hold something that this release does not know.
    Unreadable,
    /// They hold what no battle could: the thing of this name, with this number.
    Impossible(&'static str, usize),
    /// The world could not be built.
    Setup(SetupError),
}

impl From<SetupError> for SaveError {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Foreign => f.write_str("this is not a save"),
            Self::Newer(version) => write!(
                f,
                "the save is of version {version}, and this release reads up to {VERSION}"
            ),
            Self::Cut => f.write_str("the save is cut short"),
            Self::Damaged => f.write_str("the save is damaged: it does not match its checksum"),
            Self::Unreadable => {
                f.write_str("the save holds something that this release does not know")
            }
            Self::Impossible(thing, index) => {
                write!(f, "the save holds what no battle could: see {thing} {index}")
            }
            Self::Setup(error) => write!(f, "the saved battle cannot be built: {error}"),
        }
    }
}

impl core::error::Error for SaveError {}
