//! What is shown to a person at a terminal: tables, progress and warnings.

pub(crate) mod console;
pub(crate) mod progress;
pub(crate) mod table;
pub(crate) mod warnings;

pub(crate) use warnings::warn;
