//! Turns Ctrl-C, and the like, into a request to stop, so that files can be finished first.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Instant;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

use crate::failure::{Failure, INTERRUPTED_STATUS};

/// Signals this close together are one request. `timeout`, for one, signals a program and then its group.
const SAME_REQUEST_MILLISECONDS: u64 = 250;

pub(crate) struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// Starts to catch the signals. A second request ends the program at once.
    pub(crate) fn catch() -> io::Result<Self> {
        let is_requested = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            exit_when_repeated(signal)?;
            flag::register(signal, Arc::clone(&is_requested))?;
        }
        // A terminal that closes may send this twice, so the second does not end the program.
        #[cfg(unix)]
        if !is_ignored(libc::SIGHUP) {
            flag::register(libc::SIGHUP, Arc::clone(&is_requested))?;
        }
        Ok(Self(is_requested))
    }

    pub(crate) fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub(crate) fn outcome(&self) -> Result<(), Failure> {
        if self.is_requested() { Err(Failure::Interrupted) } else { Ok(()) }
    }
}

#[allow(unsafe_code, reason = "no safe call gives the time at which a signal came")]
fn exit_when_repeated(signal: i32) -> io::Result<()> {
    let start = Instant::now();
    let first = AtomicU64::new(u64::MAX);
    let action = move || {
        let now = start.elapsed().as_millis() as u64;
        if now.saturating_sub(first.fetch_min(now, Ordering::Relaxed)) > SAME_REQUEST_MILLISECONDS {
            low_level::exit(INTERRUPTED_STATUS.into());
        }
    };
    // SAFETY: the clock, an atomic and `_exit` may all be used in a signal's handler.
    unsafe { low_level::register(signal, action) }.map(drop)
}

/// Makes a file that passes the size limit an error. By default, that kills the program.
pub(crate) fn survive_size_limit() -> io::Result<()> {
    #[cfg(unix)]
    flag::register(libc::SIGXFSZ, Arc::default())?;
    Ok(())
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
