//! The name under which this program was started.

use std::path::PathBuf;

use crate::base::text::printable;

/// The name of the running program's file, for messages and completions, or else `usual`.
#[doc(hidden)]
pub fn program_name(usual: &str) -> String {
    let path = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    path.file_stem().map_or(usual.into(), |stem| printable(&stem.to_string_lossy()))
}
