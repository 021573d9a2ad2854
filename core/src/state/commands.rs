//! The commands that wait for their tick.

use crate::base::codec::Codec;
use crate::model::commands::{Action, Army, Command, Issuer};
use crate::model::ids::FactionSet;
use crate::model::refusal::Refusal;

/// A waiting command, as the world's block holds it.
pub(crate) type StoredCommand = [u32; Command::ROOM];

/// Waiting commands, in the order in which they will apply.
pub(crate) struct CommandQueue<'a> {
    pub commands: &'a mut [StoredCommand],
    pub counts: &'a mut QueueCounts,
    /// This many places are kept for the rules, which then take no others.
    pub rules_room: u32,
}

/// How full the queue is.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct QueueCounts {
    pub all: u32,
    in_rules_room: u32,
}

/// A stored command has its issuer in the low half of this word.
const ISSUER_WORD: usize = 2;
/// This bit of that word marks an *unscheduled* spawn, which came from outside during the battle.
/// Peers learn of one at different times, so nothing may depend on it before its tick.
const UNSCHEDULED: u32 = 1 << 31;

pub(crate) fn is_unscheduled(stored: &StoredCommand) -> bool {
    stored[ISSUER_WORD] & UNSCHEDULED != 0
}

pub(crate) fn mark_unscheduled(stored: &mut StoredCommand) {
    stored[ISSUER_WORD] |= UNSCHEDULED;
}

pub(crate) fn decode(stored: &StoredCommand) -> Option<Command> {
    let mut words = *stored;
    words[ISSUER_WORD] &= !UNSCHEDULED;
    Command::from_words(&words)
}

/// Whether a command waits in the rules' own room, in a world that has this much of it.
pub(crate) fn takes_rules_room(command: &Command, rules_room: u32) -> bool {
    rules_room > 0 && command.issuer() == Issuer::Rules
}

/// The key by which commands are ordered: the tick, the issuer and the sequence, which are a
/// command's first words.
pub(crate) fn turn(stored: &StoredCommand) -> (u32, u32, u32, u32) {
    (stored[1], stored[0], stored[ISSUER_WORD] & !UNSCHEDULED, stored[3])
}

impl CommandQueue<'_> {
    /// Queues a valid command in its turn, and returns its place. `now` is the number of complete
    /// ticks.
    pub(crate) fn push(
        &mut self,
        command: Command,
        now: u64,
    ) -> Result<&mut StoredCommand, Refusal> {
        let tick = command.tick().unwrap_or(now);
        let len = self.counts.all as usize;
        let in_rules_room = takes_rules_room(&command, self.rules_room);
        let free_for_rules = (self.rules_room - self.counts.in_rules_room) as usize;
        let free_for_others = self.commands.len() - len - free_for_rules;
        let free = if in_rules_room { free_for_rules } else { free_for_others };
        Refusal::TooLate.unless(tick >= now)?;
        Refusal::QueueFull.unless(free > 0)?;

        let stored: StoredCommand = command.with_tick(tick).to_words();
        let at = self.commands[..len].partition_point(|earlier| turn(earlier) <= turn(&stored));
        self.commands.copy_within(at..len, at + 1);
        self.commands[at] = stored;
        self.counts.all += 1;
        self.counts.in_rules_room += u32::from(in_rules_room);
        Ok(&mut self.commands[at])
    }

    /// Removes the commands that are due, handing each to `apply` in its turn.
    pub(crate) fn drain_due(&mut self, now: u64, mut apply: impl FnMut(Command)) {
        let len = self.counts.all as usize;
        let is_due = |command: &Command| command.tick().is_some_and(|tick| tick <= now);
        let mut due = 0;
        for command in Self::read(&self.commands[..len]).take_while(is_due) {
            self.counts.in_rules_room -= u32::from(takes_rules_room(&command, self.rules_room));
            due += 1;
            apply(command);
        }
        if due > 0 {
            self.commands.copy_within(due..len, 0);
            self.counts.all -= due as u32;
        }
    }

    /// Adds to `factions` those that have units due to arrive.
    pub(crate) fn with_arrivals(commands: &[StoredCommand], factions: FactionSet) -> FactionSet {
        Self::arrivals(commands).fold(factions, |factions, army| factions.with(army.faction))
    }

    /// The armies that are due to arrive, and that every peer knows of.
    pub(crate) fn arrivals(commands: &[StoredCommand]) -> impl Iterator<Item = Army> {
        commands.iter().filter(|stored| !is_unscheduled(stored)).filter_map(|stored| {
            let Action::Spawn(army) = decode(stored)?.action() else { return None };
            (army.count > 0).then_some(army)
        })
    }

    pub(crate) fn waiting(&self) -> &[StoredCommand] {
        &self.commands[..self.counts.all as usize]
    }

    pub(crate) fn read(commands: &[StoredCommand]) -> impl Iterator<Item = Command> {
        commands.iter().filter_map(decode)
    }
}
