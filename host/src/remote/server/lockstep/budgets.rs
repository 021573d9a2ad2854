//! Every peer is sent every command, so each seat may add only so much to the others' links.

use leveret_core::Command;

use crate::remote::server::access::{ACCOUNTS, account_of};
use crate::remote::wire::{self, Seat};

const BYTES_IN_HAND: u64 = 128 << 10;
const BYTES_PER_SECOND: u64 = 16 << 10;
/// A peer keeps each command in its recordings, so even the shortest counts as this long.
const LEAST_BYTES: u64 = 24;

/// Each seat has this many bytes left to spend.
pub(crate) struct RelayBudgets([u64; ACCOUNTS]);

impl RelayBudgets {
    pub(crate) fn new() -> Self {
        Self([BYTES_IN_HAND; _])
    }

    pub(crate) fn refill(&mut self, ticks: u64, ticks_per_second: u16) {
        let earned = ticks * BYTES_PER_SECOND / u64::from(ticks_per_second);
        self.0 = self.0.map(|left| BYTES_IN_HAND.min(left + earned));
    }

    /// Takes a command's bytes from a seat's budget. It returns false, and takes nothing, if too few are left.
    pub(crate) fn pay(&mut self, seat: Seat, command: &Command) -> bool {
        let left = &mut self.0[account_of(seat)];
        let cost = LEAST_BYTES.max(wire::squeezed(command, None).len() as u64);
        left.checked_sub(cost).map(|rest| *left = rest).is_some()
    }
}
