//! What a server has sent of its battle, and a peer has yet to run.

use std::collections::VecDeque;

use crate::files::Opened;

/// A peer with this much waiting does better to start again from a save.
const MAX_TURNS: u32 = 4096;
const MAX_BYTES: usize = 16 << 20;
/// A message takes about this much memory beyond its bytes.
const OVERHEAD_BYTES: usize = 64;

#[derive(Debug, Default)]
pub(super) struct Inbox {
    /// Each message has a flag that says whether it is a turn.
    messages: VecDeque<(bool, Vec<u8>)>,
    bytes: usize,
    pub turns: u32,
    /// The parts of a save, as far as they have come.
    pub save: Vec<u8>,
}

impl Inbox {
    pub(super) fn add(&mut self, message: &[u8], is_turn: bool) -> Result<(), &'static str> {
        self.messages.push_back((is_turn, message.into()));
        self.bytes += message.len() + OVERHEAD_BYTES;
        self.turns += u32::from(is_turn);
        if self.turns > MAX_TURNS || self.bytes > MAX_BYTES {
            *self = Self::default();
            return Err("this machine has fallen too far behind");
        }
        Ok(())
    }

    pub(super) fn add_to_save(&mut self, part: &[u8]) -> Result<(), &'static str> {
        if part.len() > Opened::MAX_BYTES - self.save.len()
            || self.save.try_reserve(part.len()).is_err()
        {
            return Err("there is not enough memory for the server's battle");
        }
        self.save.extend_from_slice(part);
        Ok(())
    }

    /// Takes the next message, unless it is a turn and none is due.
    pub(super) fn take(&mut self, is_turn_due: impl FnOnce() -> bool) -> Option<Vec<u8>> {
        let (is_turn, message) = self.messages.pop_front_if(|next| !next.0 || is_turn_due())?;
        self.bytes -= message.len() + OVERHEAD_BYTES;
        self.turns -= u32::from(is_turn);
        Some(message)
    }
}
