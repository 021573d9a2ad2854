//! The only state that the ticking thread and the hub share.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use leveret_core::{Command, FactionId, FactionSet};
use tungstenite::Bytes;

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
    /// Each faction's published words go with the world too, as a message.
    pub published: Vec<Bytes>,
    /// In lockstep, this is what the peers are to be sent, in order.
    pub relayed: Vec<Relayed>,
    pub remarks: Vec<Remark>,
    pub requests: Vec<ClientRequest>,
    pub clients: usize,
    /// These factions have a player who is connected and ready.
    pub players: FactionSet,
    pub is_closing: bool,
}

/// The ticking thread has this to tell some of the clients.
#[derive(Debug)]
pub(super) struct Remark {
    pub text: String,
    pub audience: Audience,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Audience {
    Seat(Seat),
    /// This seat, and every client that no fog limits.
    SeatAndUnfogged(Seat),
    Everyone,
}

/// A part of the battle, for the peers.
#[derive(Debug)]
pub(crate) enum Relayed {
    /// A message for those that have the battle.
    Step(Bytes),
    /// The messages of a save, for those that have asked for one.
    Save(Vec<Bytes>),
}

/// A client has made this request, and the hub has authorised it.
#[derive(Debug)]
pub(super) enum ClientRequest {
    Command(Command),
    Pace(Pace),
    Step,
    Peer(PeerNews),
}

/// What the hub has learned from a client, in lockstep.
#[derive(Clone, Copy, Debug)]
pub(crate) enum PeerNews {
    WantsSave,
    /// A faction's player has run this many ticks.
    Progress(FactionId, u64),
    /// A peer in this seat had another hash at this tick.
    Mismatch(Seat, u64),
    /// A faction's player has sent a command that it has no right to give.
    Trespass(FactionId),
    /// A seat has sent more than may be relayed.
    Flood(Seat),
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
