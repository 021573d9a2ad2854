//! Turns Ctrl-C, and the like, into a request to stop, so that files can be finished first.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::failure::{Failure, INTERRUPTED_STATUS};

pub(crate) struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// Starts to catch the signals. A second signal ends the program at once.
    pub(crate) fn catch() -> io::Result<Self> {
        let is_requested = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            flag::register_conditional_shutdown(
                signal,
                INTERRUPTED_STATUS.into(),
                Arc::clone(&is_requested),
            )?;
            flag::register(signal, Arc::clone(&is_requested))?;
        }
        // A terminal that closes may send this twice, so the second does not end the program.
        #[cfg(unix)]
        if !is_ignored(libc::SIGHUP) {
            flag::register(libc::SIGHUP, Arc::clone(&is_requested))?;
        }
        // A file that passes the size limit is then an error, and does not kill the program.
        #[cfg(unix)]
        flag::register(libc::SIGXFSZ, Arc::default())?;
        Ok(Self(is_requested))
    }

    pub(crate) fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub(crate) fn outcome(&self) -> Result<(), Failure> {
        if self.is_requested() { Err(Failure::Interrupted) } else { Ok(()) }
    }
}

/// Whether the program was started with a signal ignored, as `nohup` does. Catching it would undo that.
#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe call reads a signal's action")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only writes the old one.
    unsafe {
        let mut old: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut old) == 0
            && old.sa_sigaction == libc::SIG_IGN
    }
}
