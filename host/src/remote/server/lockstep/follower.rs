//! The hub keeps two queues for each peer: the messages that wait to be sent, and its delayed commands.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use tungstenite::Bytes;

use crate::remote::server::mailbox::Relayed;

/// A peer is dropped if a message has waited this long for it. It may then join again.
const LONGEST_WAIT: Duration = Duration::from_secs(120);
/// Beyond this many messages, a peer's commands are not delayed any longer.
const MAX_DELAYED: usize = 64;

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Joining,
    Following,
    /// It has had a mismatch, and follows until it has the save that ends its recordings.
    Leaving,
    Stopped,
}

/// A client that has asked to join in lockstep.
#[derive(Default)]
pub(crate) struct Follower {
    stage: Stage,
    /// Each message is kept with the time at which it was queued. The bytes are shared with the other peers.
    outbox: VecDeque<(Bytes, Instant)>,
    /// Each batch of commands is kept with the tick that it waits for.
    delayed: VecDeque<(u64, Vec<u8>)>,
}

impl Follower {
    pub(crate) fn is_following(&self) -> bool {
        self.stage == Stage::Following
    }

    pub(crate) fn leave(&mut self) {
        self.stage = Stage::Leaving;
    }

    pub(crate) fn queue(&mut self, relayed: &Relayed, now: Instant) {
        let (messages, next) = match (relayed, self.stage) {
            (Relayed::Save(parts), Stage::Joining) => (&parts[..], Stage::Following),
            (Relayed::Save(parts), Stage::Leaving) => (&parts[..], Stage::Stopped),
            (Relayed::Step(message), Stage::Following | Stage::Leaving) => {
                (std::slice::from_ref(message), self.stage)
            }
            _ => return,
        };
        self.outbox.extend(messages.iter().map(|message| (message.clone(), now)));
        self.stage = next;
    }

    pub(crate) fn take_message(&mut self) -> Option<Bytes> {
        self.outbox.pop_front().map(|(message, _)| message)
    }

    pub(crate) fn has_messages(&self) -> bool {
        !self.outbox.is_empty()
    }

    pub(crate) fn is_too_slow(&self, now: Instant) -> bool {
        self.outbox.front().is_some_and(|&(_, queued)| now - queued > LONGEST_WAIT)
    }

    pub(crate) fn delay(&mut self, until: u64, commands: &[u8]) {
        self.delayed.push_back((until, commands.into()));
    }

    /// Takes the oldest batch of commands, if it has waited for long enough.
    pub(crate) fn take_due(&mut self, tick: u64) -> Option<Vec<u8>> {
        let is_crowded = self.delayed.len() > MAX_DELAYED;
        self.delayed.pop_front_if(|batch| batch.0 <= tick || is_crowded).map(|batch| batch.1)
    }
}
