//! The commands that wait for their tick.

use crate::base::codec::Codec;
use crate::model::commands::{Action, Army, Command};
use crate::model::ids::FactionSet;
use crate::model::refusal::Refusal;

/// A waiting command, as the world's block holds it.
pub(crate) type StoredCommand = [u32; Command::ROOM];

/// Waiting commands, in the order in which they will apply.
pub(crate) struct CommandQueue<'a> {
    pub commands: &'a mut [StoredCommand],
    pub len: &'a mut u32,
}

/// The key by which commands are ordered: the tick, the issuer and the sequence, which are a
/// command's first words.
pub(crate) fn turn(stored: &StoredCommand) -> (u32, u32, u32, u32) {
    (stored[1], stored[0], stored[2], stored[3])
}

impl CommandQueue<'_> {
    /// Queues a valid command in its turn. `now` is the number of complete ticks.
    pub(crate) fn push(&mut self, command: Command, now: u64) -> Result<(), Refusal> {
        let tick = command.tick().unwrap_or(now);
        let len = *self.len as usize;
        Refusal::TooLate.unless(tick >= now)?;
        Refusal::QueueFull.unless(len < self.commands.len())?;
        let stored: StoredCommand = command.with_tick(tick).to_words();
        let at = self.commands[..len].partition_point(|earlier| turn(earlier) <= turn(&stored));
        self.commands.copy_within(at..len, at + 1);
        self.commands[at] = stored;
        *self.len += 1;
        Ok(())
    }

    /// Removes the commands that are due, handing each to `apply` in its turn.
    pub(crate) fn drain_due(&mut self, now: u64, apply: impl FnMut(Command)) {
        let len = *self.len as usize;
        let due = Self::read(&self.commands[..len])
            .take_while(|command| command.tick().is_some_and(|tick| tick <= now))
            .map(apply)
            .count();
        if due > 0 {
            self.commands.copy_within(due..len, 0);
            *self.len -= due as u32;
        }
    }

    /// Adds to `factions` those that have units due to arrive.
    pub(crate) fn with_arrivals(commands: &[StoredCommand], factions: FactionSet) -> FactionSet {
        Self::arrivals(commands).fold(factions, |factions, army| factions.with(army.faction))
    }

    /// The armies that are due to arrive.
    pub(crate) fn arrivals(commands: &[StoredCommand]) -> impl Iterator<Item = Army> {
        Self::read(commands).filter_map(|command| {
            let Action::Spawn(army) = command.action() else { return None };
            (army.count > 0).then_some(army)
        })
    }

    pub(crate) fn waiting(&self) -> &[StoredCommand] {
        &self.commands[..*self.len as usize]
    }

    pub(crate) fn read(commands: &[StoredCommand]) -> impl Iterator<Item = Command> {
        commands.iter().filter_map(|stored| Command::from_words(stored))
    }
}
