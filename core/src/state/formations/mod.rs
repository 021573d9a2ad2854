//! Formations: bodies of units that march together.

mod ranks;

pub(crate) use ranks::{Axis, Ranks};

use bytemuck::{Pod, Zeroable};

use crate::base::codec::Codec;
use crate::base::math::{Heading, Rect, Vector};
use crate::model::commands::March;
use crate::model::limits;

/// A formation. Its members are the units whose courses name it, and each one's post is its place at the end of the
/// present leg. On the way, its place is `remaining` short of that, along `heading`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct FormationState {
    /// Zero if it is vacant.
    pub leg_count: u32,
    pub phase: u32,
    heading: Vector,
    /// The way that its shape faces, as an angle's bits.
    pub facing: u32,
    pub remaining: i32,
    pub pace: i32,
    /// How many it had when places were last handed out.
    pub assigned: u32,
    /// The present one first.
    legs: [[u32; March::WORDS]; limits::WAYPOINTS],
}

/// What is counted of a band's members from time to time. It has no meaning from one tick to the next.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct MemberCounts {
    pub members: u32,
    /// Those who can get to their places, and of them, those who are going round something, and those who are out of line.
    pub walkers: u32,
    pub on_detour: u32,
    pub stragglers: u32,
    pub slowest: i64,
    /// Sums over the walkers of the way that they have to go, and of its length.
    pub way: [i64; 2],
    pub distance: i64,
}

impl FormationState {
    pub(crate) const WORDS: usize = size_of::<Self>() / 4;
    /// It keeps its shape as it goes.
    pub(crate) const MARCHING: u32 = 0;
    /// Some are going round something, so each makes its own way.
    pub(crate) const FUNNELLING: u32 = 1;
    /// It has arrived.
    pub(crate) const HALTED: u32 = 2;

    pub(crate) fn leg(&self) -> Option<March> {
        March::from_words(&self.legs[0]).filter(|_| self.leg_count > 0)
    }

    pub(crate) fn set_leg(&mut self, march: March) {
        self.legs[0] = march.to_words();
    }

    /// Says whether there was room.
    pub(crate) fn queue(&mut self, march: March) -> bool {
        let queued =
            self.legs.get_mut(self.leg_count as usize).map(|leg| *leg = march.to_words()).is_some();
        self.leg_count += u32::from(queued);
        queued
    }

    pub(crate) fn drop_leg(&mut self) {
        self.legs.copy_within(1.., 0);
        self.legs[limits::WAYPOINTS - 1] = [0; March::WORDS];
        self.leg_count = self.leg_count - 1;
    }

    pub(crate) fn heading(&self) -> Heading {
        Heading { x: self.heading.x, y: self.heading.y }
    }

    pub(crate) fn set_heading(&mut self, heading: Heading) {
        self.heading = heading.vector();
    }

    /// A little under the speed of its slowest, so that even those can catch up; and more so while it takes its shape.
    pub(crate) fn set_pace(&mut self, slowest: i32, is_forming: bool) {
        self.pace = slowest - slowest / if is_forming { 4 } else { 32 };
    }

    pub(crate) fn is_valid(&self, map: Rect) -> bool {
        let is_leg = |words: &[u32; March::WORDS]| {
            March::from_words(words).is_some_and(|march| {
                map.contains(march.to) && limits::SPACING.contains(&march.spacing)
            })
        };
        self.leg_count as usize <= limits::WAYPOINTS
            && self.legs.iter().all(is_leg)
            && self.heading.length_squared() <= 3 << 29
            && (0..=1 << 29).contains(&self.remaining)
            && (0..=1 << 28).contains(&self.pace)
    }
}
