//! How commands lie in a message.

use leveret_core::Command;
use leveret_core::interest::bits::{Reader, Writer};

/// A command as a batch holds it.
pub(crate) fn packed(command: &Command) -> Vec<u8> {
    let bytes = command.to_bytes();
    let len = bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    [&[len as u8], &bytes[..len]].concat()
}

/// A command's head holds its tick, its issuer, its sort of action and a roster's first slot. Little of that changes within a group.
const HEAD_BYTES: usize = 28;
const BITS: usize = 8 * Command::BYTES;
/// No run costs more than two bits for each of its own, and the count of runs takes at most 3 bytes.
const MAX_SQUEEZED_BYTES: usize = 2 * Command::BYTES + 4;

/// A command as a batch in lockstep holds it, after `previous`.
///
/// Every peer pays for it. Neighbours on the map mostly have neighbouring slots, so a roster is a few long runs of bits.
pub(crate) fn squeezed(command: &Command, previous: Option<&Command>) -> Vec<u8> {
    let mut bytes = command.to_bytes();
    flip_head(&mut bytes, previous);
    let mut runs = Vec::new();
    let mut run = 0;
    for index in 0..BITS {
        let bit = usize::from(bytes[index / 8] >> (index % 8) & 1);
        if bit == runs.len() % 2 {
            run += 1;
        } else {
            runs.push(std::mem::take(&mut run));
        }
    }

    let mut squeezed = vec![0; MAX_SQUEEZED_BYTES];
    let mut writer = Writer::new(&mut squeezed);
    writer.number(runs.len() as u32, 0);
    runs.iter().for_each(|&run| writer.number(run, 0));
    let len = writer.finish().unwrap_or_default();
    squeezed.truncate(len);
    squeezed
}

/// Flips each bit of the head that is set in the previous command's. Doing so again restores it.
fn flip_head(bytes: &mut [u8; Command::BYTES], previous: Option<&Command>) {
    if let Some(previous) = previous.map(Command::to_bytes) {
        (0..HEAD_BYTES).for_each(|index| bytes[index] ^= previous[index]);
    }
}

/// A batch of commands.
#[derive(Debug)]
pub(crate) struct Commands<'a> {
    rest: &'a [u8],
    is_squeezed: bool,
    previous: Option<Command>,
}

impl<'a> Commands<'a> {
    /// Each command is a length byte and then its bytes, without their trailing zeros.
    pub(super) fn packed(batch: &'a [u8]) -> Self {
        Self { rest: batch, is_squeezed: false, previous: None }
    }

    pub(crate) fn squeezed(batch: &'a [u8]) -> Self {
        Self { rest: batch, is_squeezed: true, previous: None }
    }

    fn unpack(&mut self, bytes: &mut [u8]) -> Option<()> {
        let len = usize::from(*self.rest.split_off_first()?);
        bytes.get_mut(..len)?.copy_from_slice(self.rest.split_off(..len)?);
        Some(())
    }

    fn unsqueeze(&mut self, bytes: &mut [u8; Command::BYTES]) -> Option<()> {
        let mut reader = Reader::new(self.rest);
        let mut start = 0_usize;
        for _ in 0..reader.number(0)? {
            let edge = start.checked_add(reader.number(0)? as usize)?;
            let [first, rest @ ..] = bytes.get_mut(edge / 8..)? else { return None };
            *first ^= u8::MAX << (edge % 8);
            rest.iter_mut().for_each(|byte| *byte = !*byte);
            start = edge + 1;
        }
        self.rest = reader.rest();
        flip_head(bytes, self.previous.as_ref());
        Some(())
    }
}

impl Iterator for Commands<'_> {
    /// A command that cannot be decoded is `None`, and is the last.
    type Item = Option<Command>;

    fn next(&mut self) -> Option<Option<Command>> {
        self.rest.first()?;
        let mut bytes = [0; Command::BYTES];
        let read =
            if self.is_squeezed { self.unsqueeze(&mut bytes) } else { self.unpack(&mut bytes) };
        self.previous = read.and_then(|()| Command::from_bytes(&bytes));
        if self.previous.is_none() {
            // Nothing says where the next one starts.
            self.rest = &[];
        }
        Some(self.previous)
    }
}

#[cfg(test)]
mod tests {
    use leveret_core::{Action, Dice, Group, Order, UnitId};

    use super::*;

    fn batch_of(commands: &[Command]) -> Vec<u8> {
        let before = |index: usize| commands[..index].last();
        (0..commands.len()).flat_map(|index| squeezed(&commands[index], before(index))).collect()
    }

    fn order_to(slots: impl Iterator<Item = u64>) -> Vec<Command> {
        let mut ids: Vec<_> = slots.map(UnitId::from_bits).collect();
        let actions = Group::new(&mut ids).actions(|units| Action::Order(units, Order::Hold));
        actions.map(|action| Command::new(action).with_tick(1234)).collect()
    }

    #[test]
    fn squeezed_commands_come_back_the_same() {
        let mut dice = Dice::new(1);
        let signal = Command::new(Action::Signal([0, 1, u32::MAX, 0x3333_3333]));
        let patterns =
            (1..20).map(|period| order_to((5..2000).filter(|slot| slot / period % 2 == 0)));
        let chances =
            (1..100).map(|chance| order_to((5..2000).filter(|_| dice.below(100) < chance)));
        for order in patterns.chain(chances) {
            let commands = [&[signal][..], &order, &[signal, signal]].concat();
            let batch = batch_of(&commands);
            assert!(Commands::squeezed(&batch).eq(commands.iter().copied().map(Some)));
            assert_eq!(Commands::squeezed(&batch[..batch.len() - 1]).last(), Some(None));
        }
    }

    #[test]
    fn neighbours_are_cheap_and_any_3000_of_50000_are_under_4_kb() {
        assert!(batch_of(&order_to(0..30_000)).len() < 600);
        assert!(batch_of(&order_to((0..30_000).filter(|slot| slot % 500 < 50))).len() < 600);
        let mut dice = Dice::new(1);
        assert!(batch_of(&order_to((0..50_000).filter(|_| dice.below(50) < 3))).len() < 4000);
    }

    #[test]
    fn a_run_past_the_end_of_a_command_ends_the_batch() {
        let mut bytes = [0; 8];
        let mut writer = Writer::new(&mut bytes);
        [1, BITS as u32].into_iter().for_each(|number| writer.number(number, 0));
        writer.finish().unwrap();
        assert!(Commands::squeezed(&bytes).eq([None]));
    }
}
