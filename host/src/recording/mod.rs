//! Recordings: a battle's start, every command, regular hashes and occasional keyframes.

mod entry;
mod playback;
mod recorder;

pub(crate) use entry::MAX_FILE_BYTES;
pub(crate) use playback::difference;
pub use playback::{Recording, ReplayError};
pub use recorder::Recorder;
