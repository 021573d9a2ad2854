//! Ctrl-C, as a request to stop with the files in good order.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::failure::{Failure, INTERRUPTED_STATUS};

pub(crate) struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// A second signal ends the program at once.
    pub(crate) fn catch() -> io::Result<Self> {
        let has_come = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            flag::register_conditional_shutdown(
                signal,
                INTERRUPTED_STATUS.into(),
                Arc::clone(&has_come),
            )?;
            flag::register(signal, Arc::clone(&has_come))?;
        }
        Ok(Self(has_come))
    }

    pub(crate) fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub(crate) fn outcome(&self) -> Result<(), Failure> {
        if self.has_come() { Err(Failure::Interrupted) } else { Ok(()) }
    }
}
