//! The exact push for each pair of bodies that may overlap.

use super::group::{GROUPS, Group};
use crate::base::math::{Bits, Heading};
use crate::base::simd::{Ints, MAX_LANES, Simd};
use crate::rules::movement::marks::Marks;
use crate::rules::movement::surroundings::Surroundings;
use crate::rules::tuning;

/// This is room for sixteen presses on each unit of a block.
const ROOM: usize = 2048;
/// A lane's sum of pushes is exact up to this.
const MOST_PUSH: u32 = 1 << 28;

/// Pairs of bodies that may overlap.
pub(super) struct Presses {
    /// The one that would be pushed, as its group's place in the block times [`MAX_LANES`], plus its lane.
    places: [u32; ROOM],
    /// The other one's row.
    others: [u32; ROOM],
    len: usize,
}

impl Presses {
    pub(super) const NONE: Self = Self { places: [0; ROOM], others: [0; ROOM], len: 0 };

    /// Lists the pairs in some lanes of a group, which is given with its place in the block.
    #[inline(always)]
    pub(super) fn add<S: Simd>(
        &mut self,
        simd: S,
        (index, group): (usize, &mut Group<S::Ints>),
        lanes: S::Ints,
        others: S::Ints,
    ) {
        let len = self.len;
        if len > ROOM - MAX_LANES {
            group.is_alone = group.is_alone | lanes;
            return;
        }
        simd.store_numbers(index * MAX_LANES, lanes.signs(), &mut self.places, len);
        others.store_chosen(lanes.signs(), &mut self.others, len);
        self.len = len + lanes.count();
    }

    /// Adds each push to its lane, and empties the list.
    #[inline(always)]
    pub(super) fn push_all<I: Ints>(
        &mut self,
        surroundings: &Surroundings<'_>,
        groups: &mut [Group<I>],
        marks: &mut Marks<'_>,
    ) {
        let len = core::mem::take(&mut self.len);
        for (&place, &other) in self.places[..len].iter().zip(&self.others) {
            let group = &mut groups[place as usize / MAX_LANES % GROUPS];
            let lane = place as usize % MAX_LANES;
            let row = group.first_row + lane;
            let Some(push) = surroundings.push(row, other as usize) else { continue };
            marks.nudge(row, other as usize);
            let sum = group.pushes.lane(lane) + push;
            if sum.x.unsigned_abs() | sum.y.unsigned_abs() < MOST_PUSH {
                group.pushes.set_lane(lane, sum);
                group.is_pressed.set_lane(lane, -1);
            } else {
                group.is_alone.set_lane(lane, -1);
            }
        }
    }
}

impl Surroundings<'_> {
    /// Pushes some lanes of a group away from one other unit each, all with like bodies. It gives
    /// the lanes that it leaves to the code for one pair.
    #[inline(always)]
    pub(super) fn push_alike<I: Ints>(
        &self,
        group: &mut Group<I>,
        lanes: I,
        others: I,
        marks: &mut Marks<'_>,
    ) -> I {
        if self.columns().kinds[group.tags.kinds().lane(0) as usize].traits.is_immovable() {
            return lanes;
        }
        let away = group.positions - self.positions_of(others.only_if(lanes));
        let radius = group.traits.radius;
        let contact = radius + radius;
        let may_buckle = lanes & (away.x.equals(0) | away.y.equals(0));
        let is_pressed =
            lanes & !may_buckle & away.are_under(contact - (radius >> tuning::SLOP_SHIFT));
        let (headings, distance) = away.only_if(is_pressed).polar();
        // The slop is more than the error in a distance, so the overlap is not negative.
        let length = tuning::OVERLAP_UNDONE.of_each(contact - distance) >> 1;
        let is_long = is_pressed & (-length + (1 << Heading::BITS));
        let is_pushed = is_pressed & !is_long;

        group.pushes = group.pushes + headings.times(length).only_if(is_pushed);
        group.is_pressed = group.is_pressed | is_pushed;
        let sum = group.pushes.x.abs() | group.pushes.y.abs();
        group.is_alone = group.is_alone | -(sum & -(MOST_PUSH as i32));
        for lane in Bits(is_pushed.signs()) {
            marks.nudge(group.first_row + lane, others.lane(lane) as usize);
        }
        may_buckle | is_long
    }
}
