//! The only state that the ticking thread and the hub share.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use leveret_core::Command;

use crate::base::HeapWorld;
use crate::remote::wire::Pace;

/// The two threads pass each other everything through the mailbox.
#[derive(Debug)]
pub(super) struct Mailbox {
    pub world: HeapWorld,
    pub is_fresh: bool,
    pub pace: Pace,
    pub requests: Vec<ClientRequest>,
    pub clients: usize,
    pub is_closing: bool,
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
