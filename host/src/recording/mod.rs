//! Recordings: a battle's start, every command, regular hashes and occasional keyframes.

mod entry;
mod playback;
mod recorder;
mod transcript;
mod writer;

pub(crate) use playback::difference;
pub use playback::{Recording, ReplayError};
pub use recorder::Recorder;
pub(crate) use transcript::Transcript;
#[cfg(feature = "os")]
pub(crate) use writer::RecordingWriter;
#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
pub(crate) use writer::is_hash_due;
