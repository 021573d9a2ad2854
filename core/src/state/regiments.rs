//! Regiments: formations that fight in their ranks.

use super::formations::FormationState;
use super::units::{Units, UnitsMut};
use crate::base::math::{Angle, Fixed, Heading, Vector};
use crate::model::commands::{Formation, March, Order};

/// What a regiment is doing.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Status {
    /// It stands or moves in its ranks.
    Formed,
    /// Its front is locked with the enemy.
    Fighting,
    /// Its riders are pulling out, to charge again.
    Withdrawing,
    /// Its members go their own ways, since they rout or a wall is in its way.
    Dissolved,
}

/// A formation whose present leg keeps ranks. It is kept as a [`FormationState`] is, with other
/// meanings for some words, so that a battle with no regiments pays nothing for them.
#[derive(Clone, Copy)]
pub(crate) struct Regiment {
    /// Its goal is where a guard belongs, and its columns are its files.
    pub leg: March,
    pub status: Status,
    /// The order that it carries out as a body.
    pub order: Order,
    /// The middle of its front rank.
    pub front: Vector,
    pub facing: Angle,
    pub pace: i32,
    /// The ticks that it has been fighting, or the distance that it has left to withdraw.
    pub progress: i32,
    /// How many stood in its ranks when these last had no gaps.
    pub closed: u32,
}

impl Regiment {
    /// Its statuses are stored after those of other formations.
    const FIRST_STATUS: u32 = FormationState::HALTED + 1;
    /// Neither files nor ranks outnumber what a [`Place`] can name.
    pub(crate) const MOST_FILES: u32 = u16::MAX as u32;

    pub(crate) fn of(formation: &FormationState) -> Option<Self> {
        if !formation.is_regiment() {
            return None;
        }
        let [status, order, ..] = formation.status.to_le_bytes();
        let statuses = [Status::Formed, Status::Fighting, Status::Withdrawing, Status::Dissolved];
        Some(Self {
            leg: formation.leg()?,
            status: *statuses.get(u32::from(status).checked_sub(Self::FIRST_STATUS)? as usize)?,
            order: Order::from_code(order),
            front: formation.heading,
            facing: Angle::from_bits(formation.facing),
            pace: formation.pace,
            progress: formation.remaining,
            closed: formation.assigned,
        })
    }

    pub(crate) fn is_fighting(formation: &FormationState) -> bool {
        formation.status & 0xFF == Self::FIRST_STATUS + Status::Fighting as u32
    }

    pub(crate) fn store(&self, formation: &mut FormationState) {
        formation.set_leg(self.leg);
        formation.status =
            (Self::FIRST_STATUS + self.status as u32) | u32::from(self.order.code()) << 8;
        formation.heading = self.front;
        formation.facing = self.facing.to_bits();
        formation.pace = self.pace;
        formation.remaining = self.progress;
        formation.assigned = self.closed;
    }

    pub(crate) fn files(&self) -> u32 {
        self.leg.columns.clamp(1, Self::MOST_FILES)
    }

    pub(crate) fn spacing(&self) -> i32 {
        self.leg.spacing.max(Fixed::DELTA).to_bits()
    }

    /// The length of so many half spacings, kept short enough to add to a place on the map.
    fn half_spacings(&self, count: i64) -> i32 {
        (count * i64::from(self.spacing()) / 2).clamp(-(1 << 27), 1 << 27) as i32
    }

    /// From its middle to the outermost file.
    pub(crate) fn half_width(&self) -> i32 {
        self.half_spacings(i64::from(self.files()) - 1)
    }

    /// From its front to its middle, if it has so many members.
    pub(crate) fn half_depth(&self, members: u32) -> i32 {
        self.half_spacings(i64::from(members.div_ceil(self.files()).max(1)) - 1)
    }

    /// Where a place lies on the map. `ahead` is the way that the regiment faces.
    #[inline]
    pub(crate) fn position_of(&self, ahead: Heading, place: Place) -> Vector {
        let across = 2 * i64::from(place.file) + 1 - i64::from(self.files());
        // A wedge's files stand farther back, the farther out they are.
        let stagger = if self.leg.style.formation == Formation::Wedge { across.abs() } else { 0 };
        self.front + ahead.right().times(self.half_spacings(across))
            - ahead.times(self.half_spacings(2 * i64::from(place.rank) + stagger))
    }
}

/// A member's place in its regiment. Files count from the left, and ranks from the front.
///
/// A member chases nobody, so this is kept where the start of its chase would be.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub file: u16,
    pub rank: u16,
}

impl Place {
    #[inline]
    pub(crate) fn of(units: &Units<'_>, row: usize) -> Self {
        let word = units.columns.chase_starts[units.columns.tags[row].slot() as usize];
        Self { file: (word >> 16) as u16, rank: word as u16 }
    }

    /// A number that puts places in order of file, and then of rank.
    pub(crate) fn word(self) -> u32 {
        u32::from(self.file) << 16 | u32::from(self.rank)
    }

    pub(crate) fn give_to(self, units: &mut UnitsMut<'_>, row: usize) {
        units.columns.chase_starts[units.columns.tags[row].slot() as usize] = self.word();
    }
}
