//! The ways in which a server can fail to start.

use std::{fmt, io};

use crate::base::InputError;

/// Why a [`Server`](super::Server) did not start.
#[derive(Debug)]
#[non_exhaustive]
pub enum ServerError {
    /// The scenario or an option is invalid.
    Input(InputError),
    /// The server could not listen on its address.
    Io(io::Error),
}

impl fmt::Display for ServerError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(f),
            Self::Io(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for ServerError {}

impl From<InputError> for ServerError {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

impl From<io::Error> for ServerError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
