//! Starts the server's threads.

use std::io;
use std::thread::{Builder, JoinHandle};

/// The system says only that a resource is lacking, so the error here says which it may be.
pub(super) fn spawn(
    name: &str,
    work: impl FnOnce() + Send + 'static,
) -> io::Result<JoinHandle<()>> {
    Builder::new().name(name.into()).spawn(work).map_err(|error| {
        io::Error::new(
            error.kind(),
            format!("too little memory, or too many threads, to start the server: {error}"),
        )
    })
}
