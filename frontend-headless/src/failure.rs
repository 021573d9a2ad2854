//! The ways that a command can fail, each with its exit status.

use std::io;
use std::process::ExitCode;

use leveret_host::InputError;

use crate::diagnostics;

/// A shell gives this status to a program that Ctrl-C has ended.
pub(crate) const INTERRUPTED_STATUS: u8 = 130;

pub(crate) enum Failure {
    /// The arguments or an input file are wrong.
    Input(String),
    Io(io::Error),
    Mismatch(String),
    /// `diff` found a difference, and has already printed it.
    Differs,
    Interrupted,
}

impl Failure {
    pub(crate) fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::Io(error) => (error.to_string(), 1),
            Self::Input(message) => (message, 2),
            Self::Mismatch(message) => (message, 1),
            Self::Differs => return ExitCode::FAILURE,
            Self::Interrupted => {
                ("interrupted; what was done so far has been written".into(), INTERRUPTED_STATUS)
            }
        };
        diagnostics::tell(&format!("error: {message}"));
        ExitCode::from(status)
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::Input(error.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Joins the errors of several outputs, so that each is reported.
pub(crate) fn all_written(outcomes: impl IntoIterator<Item = io::Result<()>>) -> io::Result<()> {
    let errors: Vec<_> =
        outcomes.into_iter().filter_map(Result::err).map(|error| error.to_string()).collect();
    if errors.is_empty() { Ok(()) } else { Err(io::Error::other(errors.join("\nerror: "))) }
}
