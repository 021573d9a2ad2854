//! The commands that wait for their tick.

use super::{Action, Army, Command};
use crate::ids::FactionSet;
use crate::refusal::Refusal;
use crate::words::Words;

/// A waiting command, as the world's block holds it.
pub(crate) type Slip = [u32; Command::WORDS];

/// Waiting commands, in the order in which they will apply.
pub(crate) struct Queue<'a> {
    pub slips: &'a mut [Slip],
    pub len: &'a mut u32,
}

/// Tick, issuer and sequence, which are a command's first words.
pub(crate) fn turn(slip: &Slip) -> (u32, u32, u32, u32) {
    (slip[1], slip[0], slip[2], slip[3])
}

impl Queue<'_> {
    /// `now` is the number of complete ticks.
    pub(crate) fn push(&mut self, command: Command, now: u64) -> Result<(), Refusal> {
        let tick = command.tick().unwrap_or(now);
        let len = *self.len as usize;
        Refusal::TooLate.unless(tick >= now)?;
        Refusal::QueueFull.unless(len < self.slips.len())?;
        let slip: Slip = command.with_tick(tick).to_words();
        let at = self.slips[..len].partition_point(|earlier| turn(earlier) <= turn(&slip));
        self.slips.copy_within(at..len, at + 1);
        self.slips[at] = slip;
        *self.len += 1;
        Ok(())
    }

    /// Removes the commands that are due, handing each to `apply` in its turn.
    pub(crate) fn drain_due(&mut self, now: u64, apply: impl FnMut(Command)) {
        let len = *self.len as usize;
        let due = Self::read(&self.slips[..len])
            .take_while(|command| command.tick <= now)
            .map(apply)
            .count();
        if due > 0 {
            self.slips.copy_within(due..len, 0);
            *self.len -= due as u32;
        }
    }

    /// These factions, and those with units due to arrive.
    pub(crate) fn with_arrivals(slips: &[Slip], factions: FactionSet) -> FactionSet {
        Self::arrivals(slips).fold(factions, |factions, army| factions.with(army.faction))
    }

    pub(crate) fn arrivals(slips: &[Slip]) -> impl Iterator<Item = Army> {
        Self::read(slips).filter_map(|command| match command.action {
            Action::Spawn(army) if army.count > 0 => Some(army),
            _ => None,
        })
    }

    pub(crate) fn waiting(&self) -> &[Slip] {
        &self.slips[..*self.len as usize]
    }

    pub(crate) fn read(slips: &[Slip]) -> impl Iterator<Item = Command> {
        slips.iter().filter_map(|slip| Command::from_words(slip))
    }
}
