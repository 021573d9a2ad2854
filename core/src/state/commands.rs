//! The commands that wait for their tick.

use core::ops::Range;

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

/// How many of these commands, which are in order, go before a new one.
fn place_among(commands: &[StoredCommand], new: &StoredCommand) -> usize {
    commands.partition_point(|earlier| turn(earlier) <= turn(new))
}

impl CommandQueue<'_> {
    /// Queues a valid command in its turn, and returns its place. `now` is the number of complete
    /// ticks.
    pub(crate) fn push(
        &mut self,
        command: Command,
        now: u64,
    ) -> Result<&mut StoredCommand, Refusal> {
        let len = self.counts.all as usize;
        let stored = self.admit(command, now)?;
        let at = place_among(&self.commands[..len], &stored);
        self.commands.copy_within(at..len, at + 1);
        self.commands[at] = stored;
        Ok(&mut self.commands[at])
    }

    /// Counts a command in, if it is in time and has room. The caller must then store it.
    fn admit(&mut self, command: Command, now: u64) -> Result<StoredCommand, Refusal> {
        let tick = command.tick().unwrap_or(now);
        let len = self.counts.all as usize;
        let in_rules_room = takes_rules_room(&command, self.rules_room);
        let free_for_rules = (self.rules_room - self.counts.in_rules_room) as usize;
        let free_for_others = self.commands.len() - len - free_for_rules;
        let free = if in_rules_room { free_for_rules } else { free_for_others };
        Refusal::TooLate.unless(tick >= now)?;
        Refusal::QueueFull.unless(free > 0)?;

        self.counts.all += 1;
        self.counts.in_rules_room += u32::from(in_rules_room);
        Ok(command.with_tick(tick).to_words())
    }

    /// Removes the commands that are due, handing each to `apply` in its turn, with those that went before it.
    pub(crate) fn drain_due(&mut self, now: u64, mut apply: impl FnMut(Command, &[StoredCommand])) {
        let len = self.counts.all as usize;
        let is_due = |command: &Command| command.tick().is_some_and(|tick| tick <= now);
        let mut due = 0;
        for command in Self::read(&self.commands[..len]).take_while(is_due) {
            self.counts.in_rules_room -= u32::from(takes_rules_room(&command, self.rules_room));
            apply(command, &self.commands[..due]);
            due += 1;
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

/// The queue as a gap buffer, for many pushes in a row.
///
/// Its free room stays where the last command went. So the rules can give each unit a command for
/// the next tick, and those that wait for later ticks move only twice. Dropping it closes the gap.
pub(crate) struct CommandBatch<'a> {
    queue: CommandQueue<'a>,
    gap: Range<usize>,
}

impl<'a> CommandBatch<'a> {
    pub(crate) fn new(queue: &'a mut CommandQueue<'_>) -> Self {
        Self {
            gap: queue.counts.all as usize..queue.commands.len(),
            queue: CommandQueue {
                commands: queue.commands,
                counts: queue.counts,
                rules_room: queue.rules_room,
            },
        }
    }

    /// Does what [`CommandQueue::push`] does.
    pub(crate) fn push(&mut self, command: Command, now: u64) -> Result<(), Refusal> {
        let stored = self.queue.admit(command, now)?;
        let commands = &mut *self.queue.commands;
        let Range { start, end } = self.gap;
        let later = start - place_among(&commands[..start], &stored);
        let earlier = place_among(&commands[end..], &stored);
        // At most one of these two moves anything.
        commands.copy_within(start - later..start, end - later);
        commands.copy_within(end..end + earlier, start);
        let at = start + earlier - later;
        commands[at] = stored;
        self.gap = at + 1..end + earlier - later;
        Ok(())
    }
}

impl Drop for CommandBatch<'_> {
    fn drop(&mut self) {
        self.queue.commands.copy_within(self.gap.end.., self.gap.start);
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    const ROOM: usize = 24;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: prop::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_batch_gives_the_queue_that_single_pushes_give(
            turns in vec((0..5_u64, 0..3_u32, any::<bool>()), 0..40),
            waiting in 0..12_usize,
            rules_room in 0..12_u32,
        ) {
            let commands = turns.iter().zip(0..).map(|(&(tick, sequence, is_of_rules), number)| {
                let issuer = if is_of_rules { Issuer::Rules } else { Issuer::Host };
                let command = Command::new(Action::Signal([number; 4]));
                command.with_tick(tick).with_issuer(issuer).with_sequence(sequence)
            });
            let [single, batched] = [usize::MAX, waiting].map(|singly| {
                let mut queue = CommandQueue {
                    commands: &mut [[0; Command::ROOM]; ROOM],
                    counts: &mut QueueCounts::default(),
                    rules_room,
                };
                let mut commands = commands.clone();
                let first = commands.by_ref().take(singly);
                let mut outcomes: std::vec::Vec<_> =
                    first.map(|command| queue.push(command, 1).map(drop)).collect();
                let mut batch = CommandBatch::new(&mut queue);
                outcomes.extend(commands.map(|command| batch.push(command, 1)));
                drop(batch);
                (outcomes, queue.waiting().to_vec())
            });
            prop_assert_eq!(single, batched);
        }
    }
}
