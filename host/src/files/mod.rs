//! Opening a scenario, a save or a recording, and writing files without losing the old ones.

#[cfg(feature = "os")]
mod load;
mod opened;
#[cfg(feature = "os")]
mod output;
#[cfg(feature = "os")]
mod program;
#[cfg(feature = "os")]
mod recording_file;
#[cfg(feature = "os")]
mod streams;

pub use opened::Opened;
#[cfg(feature = "os")]
pub use output::{DraftFile, GrowingFile, OutputFile};
#[cfg(feature = "os")]
pub use program::program_name;
#[cfg(feature = "os")]
pub use recording_file::RecordingFile;
