//! Where a command's words and JSON go.

use std::io::{self, ErrorKind, Write};

/// Standard output, or standard error if a file goes to standard output.
///
/// A write to it never fails, so that a reader who leaves early cannot cut the files short. Its
/// first error is kept for [`finish`](Self::finish).
#[derive(Default)]
pub(crate) struct Console {
    is_diverted: bool,
    error: Option<io::Error>,
}

impl Console {
    /// Leaves standard output to a file.
    pub(crate) fn divert(&mut self) {
        self.is_diverted = true;
    }

    /// Whether nothing more can be written.
    pub(crate) fn is_closed(&self) -> bool {
        self.error.is_some()
    }

    /// A closed pipe is no failure: it means that a reader such as `head` has all that it wants.
    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        let name = if self.is_diverted { "standard error" } else { "standard output" };
        match self.error {
            Some(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(io::Error::other(format!("{name} cannot be written: {error}")))
            }
            _ => Ok(()),
        }
    }

    fn attempt(&mut self, work: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if self.error.is_none() {
            let outcome =
                if self.is_diverted { work(&mut io::stderr()) } else { work(&mut io::stdout()) };
            self.error = outcome.err();
        }
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|stream| stream.write_all(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(|stream| stream.flush());
        Ok(())
    }
}
