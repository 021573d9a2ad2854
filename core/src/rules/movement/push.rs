//! How far one body pushes another that overlaps it.

use super::marks::Marks;
use super::surroundings::Surroundings;
use crate::base::math::{Heading, Vector, square};
use crate::rules::tuning;
use crate::rules::tuning::slop;
use crate::state::units::UnitColumns;

/// The pushes on one unit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Pushes {
    /// The sums are wide, because a giant may overlap any number of others.
    x: i64,
    y: i64,
    /// Whether anything presses on the unit. It may do so and not move it.
    pub is_any: bool,
}

impl Pushes {
    #[inline(always)]
    pub(super) fn add(&mut self, push: Vector) {
        self.x += i64::from(push.x);
        self.y += i64::from(push.y);
        self.is_any = true;
    }

    #[inline(always)]
    pub(super) fn sum(&self) -> Vector {
        let safe = |sum: i64| sum.clamp(-(1 << 28), 1 << 28) as i32;
        if self.is_any { Vector::new(safe(self.x), safe(self.y)) } else { Vector::ZERO }
    }
}

impl Surroundings<'_> {
    /// Adds the push on `row` from `other`, if there is one, and nudges `other`.
    #[cfg_attr(small_module, optimize(speed))]
    #[cfg_attr(any(small_module, not(vector_unit)), inline(never))]
    #[cfg_attr(all(vector_unit, not(small_module)), inline(always))]
    pub(super) fn add_push(
        &self,
        row: usize,
        other: usize,
        pushes: &mut Pushes,
        marks: &mut Marks<'_>,
    ) {
        if let Some(push) = self.push(row, other) {
            pushes.add(push);
            marks.nudge(row, other);
        }
    }

    /// The caller must have found that `row` cannot pass through `other`.
    ///
    /// This gives the push on `row`, or `None` if the two do not press on each other. The lighter
    /// of the two gives more ground.
    #[inline(always)]
    pub(super) fn push(&self, row: usize, other: usize) -> Option<Vector> {
        // With the columns cut to one length, one check of each row serves them all.
        let UnitColumns { x, y, tags, kinds, .. } = *self.columns();
        let y = &y[..x.len()];
        let tags = &tags[..x.len()];
        let away = Vector::new(x[row] - x[other], y[row] - y[other]);
        let mine = &kinds[tags[row].kind()];
        let theirs = &kinds[tags[other].kind()];
        let contact = mine.traits.radius + theirs.traits.radius;
        if away.length_squared() >= square(contact - slop(mine.traits.radius, theirs.traits.radius))
        {
            return None;
        }
        if mine.traits.is_immovable() {
            return Some(Vector::ZERO);
        }
        let (mut heading, distance) = away.polar();
        if (away.x == 0 || away.y == 0) && distance < tuning::BUCKLING_DISTANCE.of(contact) {
            let skew =
                tuning::BUCKLING_SKEW.of(distance).max(tuning::LEAST_BUCKLING_SKEW.of(contact));
            heading = (away + self.parting_way(row, other).times(skew)).polar().0;
        }
        let undone = tuning::OVERLAP_UNDONE.of(contact - distance);
        Some(heading.times(if theirs.traits.is_immovable() {
            undone
        } else if mine.mass == theirs.mass {
            undone / 2
        } else {
            (i64::from(undone) * i64::from(theirs.mass)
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
