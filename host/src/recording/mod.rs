//! Recordings: a battle's start, every command, regular hashes and occasional keyframes.

mod entry;
mod playback;
mod recorder;
mod writer;

pub(crate) use playback::difference;
pub use playback::{Recording, ReplayError};
pub use recorder::Recorder;
#[cfg(feature = "os")]
pub(crate) use writer::RecordingWriter;
