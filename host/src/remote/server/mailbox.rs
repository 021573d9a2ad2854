//! The only state that the ticking thread and the hub share.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use leveret_core::Command;

use crate::base::HeapWorld;
use crate::remote::wire::{Pace, Seat, Verdict};
use crate::report::Tally;

/// The two threads pass each other everything through the mailbox.
#[derive(Debug)]
pub(super) struct Mailbox {
    pub world: HeapWorld,
    pub is_fresh: bool,
    pub pace: Pace,
    /// The verdict goes with the world.
    pub verdict: Option<Verdict>,
    /// The tally is left here once, with each verdict.
    pub tally: Option<Tally>,
    pub remarks: Vec<Remark>,
    pub requests: Vec<ClientRequest>,
    pub clients: usize,
    pub is_closing: bool,
}

/// The ticking thread has this to tell some of the clients.
#[derive(Debug)]
pub(super) struct Remark {
    pub text: String,
    pub seat: Seat,
    /// If this is set, it is also for every client that no fog limits.
    pub is_public: bool,
}

/// A client has made this request, and the hub has authorised it.
#[derive(Debug)]
pub(super) enum ClientRequest {
    Command(Command),
    Pace(Pace),
    Step,
}

#[derive(Debug)]
pub(super) struct Shared {
    pub mailbox: Mutex<Mailbox>,
    pub has_mail: Condvar,
}

impl Shared {
    pub(super) fn mailbox(&self) -> MutexGuard<'_, Mailbox> {
        self.mailbox.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
