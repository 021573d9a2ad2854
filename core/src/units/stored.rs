//! A unit as words that do not depend on the columns: for the hash, and for saves.

use super::roster::RETIRED;
use super::{Aim, Health, NOBODY, Post, Seat, State, Step, Tag, Units, UnitsMut};
use crate::command::Order;
use crate::ids::{ArmyId, FactionId, KindId};
use crate::kinds::Profile;
use crate::math::Vector;

/// All that there is to a living unit but its generation and its memory. It names its target by slot.
#[derive(Clone, Copy)]
pub(crate) struct Record {
    pub tag: Tag,
    pub position: Vector,
    pub step: Vector,
    pub state: State,
    pub aim: u32,
    pub health: Health,
    pub seat: Seat,
    pub post: Post,
}

impl Record {
    pub(crate) const WORDS: usize = 11;

    pub(crate) fn to_words(self) -> [u32; Self::WORDS] {
        let Self { tag, position, step, state, aim, health, seat, post } = self;
        let flags =
            [tag.is_slipping(), seat.has_arrived(), state.is_blocked(), state.is_left_handed()];
        let flags = flags.into_iter().fold(0, |bits, flag| bits << 1 | u8::from(flag));
        let halves = |low: u16, high: u16| u32::from(high) << 16 | u32::from(low);
        [
            u32::from_le_bytes([tag.faction().0, tag.kind() as u8, seat.order().code(), flags]),
            u32::from_le_bytes([state.aim() as u8, state.doing() as u8, state.facing, 0]),
            halves(state.cooldown, post.army().map_or(u16::MAX, |army| army.0)),
            halves(health.hp, health.hurt),
            aim,
            position.x as u32,
            position.y as u32,
            step.x as u32,
            step.y as u32,
            post.place().x as u32,
            post.place().y as u32,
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
            state: State { cooldown: words[2] as u16, facing, flags: (doing & 7) << 3 | aim & 7 },
            aim: words[4],
            health: Health { hp: words[3] as u16, hurt: (words[3] >> 16) as u16 },
            seat: Seat::new(0, Order::from_code(order)),
            post: Post::new(vector(9), Some(ArmyId((words[2] >> 16) as u16))),
        };
        record.tag.set_slipping(flags & 8 != 0);
        record.seat.set_arrived(flags & 4 != 0);
        record.state.set_blocked(flags & 2 != 0);
        record.state.set_left_handed(flags & 1 != 0);
        (record.to_words() == *words).then_some(record)
    }

    /// Whether a unit of this profile could have taken its step.
    pub(crate) fn has_step_of(&self, profile: &Profile) -> bool {
        let is_short = |part: i32| {
            part.unsigned_abs() <= (profile.step_limit + profile.step_limit / 1024) as u32
        };
        is_short(self.step.x)
            && is_short(self.step.y)
            && Step::new(self.step, profile.step_shift).vector(profile.step_shift) == self.step
    }
}

impl Units<'_> {
    pub(crate) fn record(&self, row: usize) -> Record {
        let columns = &self.columns;
        let tag = columns.tags[row];
        let state = columns.states[row];
        Record {
            tag,
            position: self.position(row),
            step: columns.steps[row].vector(self.profile(row).step_shift),
            state,
            aim: match state.aim() {
                Aim::WalkTo | Aim::Steer | Aim::Chop => columns.aims[row],
                _ => self.target_of(row).map_or(NOBODY, |target| columns.tags[target].slot()),
            },
            health: columns.health[row],
            seat: columns.seats[tag.slot() as usize],
            post: columns.posts[tag.slot() as usize],
        }
    }
}

impl UnitsMut<'_> {
    /// Fills the next slot, and gives the row of its unit if it has one.
    pub(crate) fn restore_slot(
        &mut self,
        generation: u32,
        record: Option<Record>,
    ) -> Option<usize> {
        let columns = &mut self.columns;
        let slot = self.roster.slots as usize;
        let row = self.roster.rows as usize;
        columns.generations[slot] = generation;
        columns.seats[slot] = Seat::VACANT;
        self.roster.slots += 1;
        self.roster.retired_slots += u32::from(generation == RETIRED);
        let Record { tag, position, step, state, aim, health, seat, post } = record?;
        self.roster.has_reused_slots |= generation > 0;
        columns.x[row] = position.x;
        columns.y[row] = position.y;
        columns.tags[row] = tag;
        columns.steps[row] = Step::new(step, columns.kinds[tag.kind()].step_shift);
        columns.states[row] = state;
        columns.aims[row] = aim;
        columns.health[row] = health;
        columns.seats[slot] = seat;
        columns.posts[slot] = post;
        columns.seats[slot].set_row(row);
        self.count_in(tag, post.army());
        Some(row)
    }

    /// Once every slot is filled, turns targets from slots into rows.
    pub(crate) fn restore_targets(&mut self) {
        for row in 0..self.roster.rows as usize {
            if let Some(slot) = self.shared().target_of(row) {
                self.columns.aims[row] = self.columns.seats[slot].taken_row() as u32;
            }
        }
    }
}
