//! Errors on a socket that never waits.

use std::io::ErrorKind;

use tungstenite::Error;

/// Gives `None` if the call would have had to wait, and any other error as a message.
pub(super) fn unless_blocked<T>(outcome: Result<T, Error>) -> Result<Option<T>, String> {
    match outcome {
        Err(Error::Io(error))
            if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
        {
            Ok(None)
        }
        Err(Error::Protocol(tungstenite::error::ProtocolError::ResetWithoutClosingHandshake)) => {
            Err("the other end has gone".into())
        }
        outcome => outcome.map(Some).map_err(|error| error.to_string()),
    }
}
