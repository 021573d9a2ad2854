//! Formations: bodies of units that march together.

use bytemuck::{Pod, Zeroable};

use crate::base::codec::{Codec, record};
use crate::base::math::{Heading, Rect, Vector};
use crate::model::commands::March;
use crate::model::limits;

/// The words that the block has for one leg of a march.
const LEG_WORDS: usize = 7;

record! {
    /// A formation. Its members are the units whose courses name it.
    ///
    /// Each member's home is its place at the end of the present leg. On the way, its place is
    /// `remaining` short of that, along `heading`. A [regiment](super::regiments::Regiment) is kept here too.
    #[derive(Clone, Copy, Pod, Zeroable)]
    #[repr(C)]
    pub(crate) struct FormationState {
        /// A formation with no legs is vacant.
        pub leg_count: u32 => named("legs"),
        /// One of the constants of this type.
        pub status: u32 => named("phase"),
        pub heading: Vector,
        /// The way that its shape faces, as an angle's bits.
        pub facing: u32 => named("heading"),
        pub remaining: i32,
        pub pace: i32,
        /// How many members it had when places were last handed out.
        pub assigned: u32 => named("members"),
        /// The marches ahead of it, starting with the present one.
        pub legs: [[u32; LEG_WORDS]; limits::WAYPOINTS] => named("march"),
    }
}

/// What is counted of a formation's members. It has no meaning from one tick to the next.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct MemberCounts {
    pub members: u32,
    /// The members who can get to their places.
    pub walkers: u32,
    /// The walkers who are going round an obstacle.
    pub on_detour: u32,
    /// The walkers who are out of line.
    pub stragglers: u32,
    /// The speed of the slowest walker.
    pub slowest: i64,
    /// The sum of the walkers' ways to their homes, in x and in y.
    pub way: [i64; 2],
    /// The sum of the lengths of those ways.
    pub distance: i64,
    pub reassignment: Reassignment,
}

impl MemberCounts {
    /// Counts in a regiment's member, for its [`centre`](Self::centre). Those out of the ranks count for little.
    #[inline]
    pub(crate) fn add_position(&mut self, position: Vector, is_in_ranks: bool) {
        let weight = if is_in_ranks { 256 } else { 1 };
        self.way[0] += weight * i64::from(position.x);
        self.way[1] += weight * i64::from(position.y);
        self.distance += weight;
    }

    /// The middle of a regiment's members.
    pub(crate) fn centre(&self) -> Vector {
        let [x, y] = self.way.map(|sum| (sum / self.distance.max(1)) as i32);
        Vector::new(x, y)
    }
}

/// Why places are being handed out.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Occasion {
    /// A command has started a march.
    Order,
    /// The last leg ended here.
    NextLeg(Vector),
    /// Some have died, or all have come through a gap in whatever order.
    Regrouping,
}

/// A formation's need for new places, if it has one, while the members of many are listed together.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Reassignment {
    /// This is 0 for no need, and otherwise stands for an [`Occasion`].
    code: u32,
    last_leg_end: Vector,
    /// Where its next member goes in the list.
    next_place: u32,
}

impl Reassignment {
    pub(crate) fn new(occasion: Occasion, first_place: u32) -> Self {
        let (code, last_leg_end) = match occasion {
            Occasion::Order => (1, Vector::ZERO),
            Occasion::NextLeg(end) => (2, end),
            Occasion::Regrouping => (3, Vector::ZERO),
        };
        Self { code, last_leg_end, next_place: first_place }
    }

    pub(crate) fn occasion(&self) -> Option<Occasion> {
        match self.code {
            1 => Some(Occasion::Order),
            2 => Some(Occasion::NextLeg(self.last_leg_end)),
            3 => Some(Occasion::Regrouping),
            _ => None,
        }
    }

    /// Gives the next member's place in the list, if the formation needs new places.
    pub(crate) fn take_place(&mut self) -> Option<usize> {
        self.occasion()?;
        self.next_place += 1;
        Some(self.next_place as usize - 1)
    }
}

impl FormationState {
    /// The formation keeps its shape as it goes.
    pub(crate) const MARCHING: u32 = 0;
    /// Some members are going round an obstacle, so each makes its own way.
    pub(crate) const FUNNELLING: u32 = 1;
    /// The formation has arrived.
    pub(crate) const HALTED: u32 = 2;

    #[inline(always)]
    pub(crate) fn is_regiment(&self) -> bool {
        limits::HAS_COMBAT && self.status > Self::HALTED && self.leg_count > 0
    }

    pub(crate) fn leg(&self) -> Option<March> {
        March::from_words(&self.legs[0]).filter(|_| self.leg_count > 0)
    }

    pub(crate) fn set_leg(&mut self, march: March) {
        self.legs[0] = march.to_words();
    }

    /// Adds a leg at the end of its way, and says whether there was room.
    pub(crate) fn queue(&mut self, march: March) -> bool {
        let queued =
            self.legs.get_mut(self.leg_count as usize).map(|leg| *leg = march.to_words()).is_some();
        self.leg_count += u32::from(queued);
        queued
    }

    pub(crate) fn drop_leg(&mut self) {
        self.legs.copy_within(1.., 0);
        self.legs[limits::WAYPOINTS - 1] = [0; LEG_WORDS];
        self.leg_count -= 1;
    }

    pub(crate) fn heading(&self) -> Heading {
        Heading { x: self.heading.x, y: self.heading.y }
    }

    pub(crate) fn set_heading(&mut self, heading: Heading) {
        self.heading = heading.vector();
    }

    pub(crate) fn is_valid(&self, map: Rect) -> bool {
        let is_leg = |words: &[u32; LEG_WORDS]| {
            March::from_words(words).is_some_and(|march| {
                map.contains(march.to) && limits::SPACING.contains(&march.spacing)
            })
        };
        let has_valid_heading = if self.is_regiment() {
            map.contains(self.heading.point())
        } else {
            self.heading.length_squared() <= 3 << 29
        };
        self.leg_count as usize <= limits::WAYPOINTS
            && self.legs.iter().all(is_leg)
            && has_valid_heading
            && (0..=1 << 29).contains(&self.remaining)
            && (0..=1 << 28).contains(&self.pace)
    }
}
