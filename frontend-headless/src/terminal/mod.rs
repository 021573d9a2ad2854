//! What is shown to a person at a terminal: tables, progress and warnings.

pub(crate) mod progress;
pub(crate) mod table;

use std::io::{self, Write};

use leveret_host::text::printable;

pub(crate) fn warn(warning: &str) {
    // A warning that cannot be shown is no reason to stop.
    let _ = writeln!(io::stderr(), "warning: {}", printable(warning));
}
