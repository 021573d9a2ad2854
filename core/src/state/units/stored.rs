//! A unit as words that do not depend on the columns: for the hash, and for saves.

use super::fields::{Aim, Health, Home, NOBODY, SlotEntry, Step, Tag, UnitState};
use super::header::RETIRED;
use super::{Units, UnitsMut};
use crate::base::math::Vector;
use crate::model::commands::Order;
use crate::model::ids::{ArmyId, FactionId, KindId};
use crate::model::kinds::PreparedKind;

/// All that there is to a living unit but its generation and its memory. It names its target by slot.
#[derive(Clone, Copy)]
pub(crate) struct UnitRecord {
    pub tag: Tag,
    pub position: Vector,
    pub step: Vector,
    pub state: UnitState,
    pub aim: u32,
    pub health: Health,
    pub entry: SlotEntry,
    pub home: Home,
}

impl UnitRecord {
    pub(crate) const WORDS: usize = 11;

    pub(crate) fn to_words(self) -> [u32; Self::WORDS] {
        let Self { tag, position, step, state, aim, health, entry, home } = self;
        let flags =
            [tag.is_slipping(), entry.has_arrived(), state.is_blocked(), state.is_left_handed()];
        let flags = flags.into_iter().fold(0, |bits, flag| bits << 1 | u8::from(flag));
        let halves = |low: u16, high: u16| u32::from(high) << 16 | u32::from(low);
        [
            u32::from_le_bytes([tag.faction().0, tag.kind() as u8, entry.order().code(), flags]),
            u32::from_le_bytes([state.aim() as u8, state.doing() as u8, state.facing, 0]),
            halves(state.cooldown, home.army().map_or(u16::MAX, |army| army.0)),
            halves(health.hp, health.hurt),
            aim,
            position.x as u32,
            position.y as u32,
            step.x as u32,
            step.y as u32,
            home.place().x as u32,
            home.place().y as u32,
        ]
    }

    /// `None` unless it gives these very words back.
    pub(crate) fn from_words(slot: usize, words: &[u32; Self::WORDS]) -> Option<Self> {
        let [faction, kind, order, flags] = words[0].to_le_bytes();
        let [aim, doing, facing, _] = words[1].to_le_bytes();
        let vector = |at: usize| Vector::new(words[at] as i32, words[at + 1] as i32);
        let mut record = Self {
            tag: Tag::new(slot as u32, KindId(kind & 31), FactionId(faction & 7)),
            position: vector(5),
            step: vector(7),
            state: UnitState {
                cooldown: words[2] as u16,
                facing,
                flags: (doing & 7) << 3 | aim & 7,
            },
            aim: words[4],
            health: Health { hp: words[3] as u16, hurt: (words[3] >> 16) as u16 },
            entry: SlotEntry::new(0, Order::from_code(order)),
            home: Home::new(vector(9), Some(ArmyId((words[2] >> 16) as u16))),
        };
        record.tag.set_slipping(flags & 8 != 0);
        record.entry.set_arrived(flags & 4 != 0);
        record.state.set_blocked(flags & 2 != 0);
        record.state.set_left_handed(flags & 1 != 0);
        (record.to_words() == *words).then_some(record)
    }

    /// Whether a unit of this profile could have taken its step.
    pub(crate) fn has_step_of(&self, prepared: &PreparedKind) -> bool {
        let is_short = |part: i32| {
            part.unsigned_abs() <= (prepared.step_limit + prepared.step_limit / 1024) as u32
        };
        is_short(self.step.x)
            && is_short(self.step.y)
            && Step::new(self.step, prepared.step_shift).vector(prepared.step_shift) == self.step
    }
}

impl Units<'_> {
    pub(crate) fn record(&self, row: usize) -> UnitRecord {
        let columns = &self.columns;
        let tag = columns.tags[row];
        let state = columns.states[row];
        UnitRecord {
            tag,
            position: self.position(row),
            step: columns.steps[row].vector(self.prepared_kind(row).step_shift),
            state,
            aim: match state.aim() {
                Aim::WalkTo | Aim::Steer | Aim::Chop => columns.aims[row],
                _ => self.target_of(row).map_or(NOBODY, |target| columns.tags[target].slot()),
            },
            health: columns.health[row],
            entry: columns.entries[tag.slot() as usize],
            home: columns.homes[tag.slot() as usize],
        }
    }
}

impl UnitsMut<'_> {
    /// Fills the next slot, and gives the row of its unit if it has one.
    pub(crate) fn restore_slot(
        &mut self,
        generation: u32,
        record: Option<UnitRecord>,
    ) -> Option<usize> {
        let columns = &mut self.columns;
        let slot = self.header.slots as usize;
        let row = self.header.rows as usize;
        columns.generations[slot] = generation;
        columns.entries[slot] = SlotEntry::VACANT;
        self.header.slots += 1;
        self.header.retired_slots += u32::from(generation == RETIRED);
        let UnitRecord { tag, position, step, state, aim, health, entry, home } = record?;
        self.header.has_reused_slots |= generation > 0;
        columns.x[row] = position.x;
        columns.y[row] = position.y;
        columns.tags[row] = tag;
        columns.steps[row] = Step::new(step, columns.kinds[tag.kind()].step_shift);
        columns.states[row] = state;
        columns.aims[row] = aim;
        columns.health[row] = health;
        columns.entries[slot] = entry;
        columns.homes[slot] = home;
        columns.entries[slot].set_row(row);
        self.count_in(tag, home.army());
        Some(row)
    }

    /// Once every slot is filled, turns targets from slots into rows.
    pub(crate) fn restore_targets(&mut self) {
        for row in 0..self.header.rows as usize {
            if let Some(slot) = self.shared().target_of(row) {
                self.columns.aims[row] = self.columns.entries[slot].taken_row() as u32;
            }
        }
    }
}
