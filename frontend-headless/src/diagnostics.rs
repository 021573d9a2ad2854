//! Where warnings and errors go.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

static IS_DIVERTED: AtomicBool = AtomicBool::new(false);

/// Leaves standard error to a file, which a warning would damage.
pub(crate) fn divert() {
    IS_DIVERTED.store(true, Ordering::Relaxed);
}

/// Standard error, or standard output if a file goes to standard error.
pub(crate) fn stream() -> Box<dyn Write> {
    if IS_DIVERTED.load(Ordering::Relaxed) {
        Box::new(io::stdout())
    } else {
        Box::new(io::stderr())
    }
}

/// Prints a line. If that fails, there is no other way to tell the user.
pub(crate) fn tell(line: &str) {
    let _ = writeln!(stream(), "{line}");
}
