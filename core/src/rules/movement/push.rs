//! How far one body pushes another that overlaps it.

use super::Surroundings;
use crate::base::math::{Heading, Vector, square};
use crate::rules::brains::slop;

impl Surroundings<'_> {
    /// Half of an overlap is undone in a tick, shared out by mass: a quarter each between equals.
    /// `None` if the two do not press on each other.
    #[inline(always)]
    pub(super) fn push(&self, row: usize, other: usize) -> Option<Vector> {
        let mine = self.units.prepared_kind(row);
        let theirs = self.units.prepared_kind(other);
        let away = self.units.position(row) - self.units.position(other);
        let contact = mine.traits.radius + theirs.traits.radius;
        if away.length_squared() >= square(contact - slop(mine.traits.radius, theirs.traits.radius))
        {
            return None;
        }
        let tags = self.columns().tags;
        let collision_masks = &self.units.header.collision_masks;
        if (collision_masks[tags[row].mask_index()] >> tags[other].collision_group()) & 1 == 0 {
            return None;
        } else if mine.traits.is_immovable() {
            return Some(Vector::ZERO);
        }
        let (mut heading, distance) = away.polar();
        if (away.x == 0 || away.y == 0) && distance < contact * 3 / 4 {
            // A file squeezed along an edge of the map would never buckle of itself.
            heading = (away + self.parting_way(row, other).times((distance / 4).max(contact / 16)))
                .polar()
                .0;
        }
        let half = (contact - distance) / 2;
        Some(heading.times(if theirs.traits.is_immovable() {
            half
        } else if mine.mass == theirs.mass {
            half / 2
        } else {
            (i64::from(half) * i64::from(theirs.mass)
                / (i64::from(mine.mass) + i64::from(theirs.mass))) as i32
        }))
    }

    /// Opposite ways for the two units of a pair, along a line that the seed picks.
    #[inline(never)]
    fn parting_way(&self, row: usize, other: usize) -> Heading {
        let mine = self.columns().tags[row].slot();
        let theirs = self.columns().tags[other].slot();
        let line = Heading::of(
            self.parting
                .of(u64::from(mine.min(theirs)) << 32 | u64::from(mine.max(theirs)))
                .angle(),
        );
        if mine < theirs { line } else { -line }
    }
}
