//! How commands lie in a message.

use leveret_core::Command;

/// A command as a batch holds it.
pub(crate) fn packed(command: &Command) -> Vec<u8> {
    let bytes = command.to_bytes();
    let len = bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    [&[len as u8], &bytes[..len]].concat()
}

/// The first byte of a squeezed command's part is one of these, plus a count of bytes.
const PLAIN: u8 = 0;
const ZEROS: u8 = Command::BYTES as u8;
const ONES: u8 = 2 * ZEROS;

/// A command as a batch in lockstep holds it. Every peer pays for it, and most of a roster is runs of 0 or of 255.
pub(crate) fn squeezed(command: &Command) -> Vec<u8> {
    let sort_of = |byte: u8| match byte {
        0 => ZEROS,
        255 => ONES,
        _ => PLAIN,
    };
    let mut squeezed = Vec::new();
    for run in command.to_bytes().chunk_by(|&one, &next| sort_of(one) == sort_of(next)) {
        let sort = sort_of(run[0]);
        squeezed.push(sort + run.len() as u8 - 1);
        squeezed.extend_from_slice(if sort == PLAIN { run } else { &[] });
    }
    squeezed
}

/// A batch of commands.
#[derive(Debug)]
pub(crate) struct Commands<'a> {
    rest: &'a [u8],
    is_squeezed: bool,
}

impl<'a> Commands<'a> {
    /// Each command is a length byte and then its bytes, without their trailing zeros.
    pub(super) fn packed(batch: &'a [u8]) -> Self {
        Self { rest: batch, is_squeezed: false }
    }

    pub(crate) fn squeezed(batch: &'a [u8]) -> Self {
        Self { rest: batch, is_squeezed: true }
    }

    fn unpack(&mut self, bytes: &mut [u8]) -> Option<()> {
        let len = usize::from(*self.rest.split_off_first()?);
        bytes.get_mut(..len)?.copy_from_slice(self.rest.split_off(..len)?);
        Some(())
    }

    fn unsqueeze(&mut self, mut bytes: &mut [u8]) -> Option<()> {
        while !bytes.is_empty() {
            let first = *self.rest.split_off_first()?;
            let run = bytes.split_off_mut(..=usize::from(first % ZEROS))?;
            match first - first % ZEROS {
                PLAIN => run.copy_from_slice(self.rest.split_off(..run.len())?),
                ZEROS => {}
                ONES => run.fill(255),
                _ => return None,
            }
        }
        Some(())
    }
}

impl Iterator for Commands<'_> {
    /// A command that cannot be decoded is `None`.
    type Item = Option<Command>;

    fn next(&mut self) -> Option<Option<Command>> {
        self.rest.first()?;
        let mut bytes = [0; Command::BYTES];
        let read =
            if self.is_squeezed { self.unsqueeze(&mut bytes) } else { self.unpack(&mut bytes) };
        Some(read.and_then(|()| Command::from_bytes(&bytes)))
    }
}

#[cfg(test)]
mod tests {
    use leveret_core::{Action, Group, Order, UnitId};

    use super::*;

    #[test]
    fn squeezed_commands_come_back_the_same_and_a_whole_army_is_short() {
        for stride in [1, 2, 7, 9, 100] {
            let mut ids: Vec<_> = (5..5000).step_by(stride).map(UnitId::from_bits).collect();
            let group = Group::new(&mut ids).actions(|units| Action::Order(units, Order::Hold));
            let signal = Command::new(Action::Signal([0, 1, u32::MAX, 0xFF00])).with_tick(9);
            let commands: Vec<_> = group.map(Command::new).chain([signal]).collect();
            let batch: Vec<_> = commands.iter().flat_map(squeezed).collect();
            assert!(Commands::squeezed(&batch).eq(commands.iter().copied().map(Some)));
            assert_eq!(Commands::squeezed(&batch[..batch.len() - 1]).last(), Some(None));
            assert!(stride > 1 || batch.len() < 200, "{}", batch.len());
        }
    }
}
