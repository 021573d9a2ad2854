//! Slowing the walkers that touch a standing tree.

use super::group::Group;
use crate::base::math::Vectors;
use crate::base::simd::Ints;
use crate::rules::movement::surroundings::Surroundings;
use crate::rules::tuning;

/// Lanes look for trees together if they are within this many of the forest's cells of one of them.
const NEARBY_CELLS: i32 = 3;

impl Surroundings<'_> {
    /// Whether some lane is near enough to the forest's bounds that it could touch a tree.
    #[inline(always)]
    pub(super) fn is_any_near_the_forest<I: Ints>(&self, group: &Group<I>) -> bool {
        let Some(bounds) = self.forest.bounds() else { return false };
        let min = bounds.min.raw();
        let max = bounds.max.raw();
        let reach = group.traits.radius + self.forest.widest().to_bits();
        let Vectors { x, y } = group.positions;
        let is_before = (x + reach - min.x) | (y + reach - min.y);
        let is_beyond = (reach - x + max.x) | (reach - y + max.y);
        (!(is_before | is_beyond)).any()
    }

    #[inline(always)]
    pub(super) fn among_trees_each<I: Ints>(
        &self,
        group: &Group<I>,
        walks: Vectors<I>,
    ) -> Vectors<I> {
        let slowed = group.traits.speed.map(
            #[inline(always)]
            |speed| self.speed_among_trees(speed),
        );
        let mut waiting = !walks.are_within(tuning::with_rounding_margin_each(slowed));
        let flying = self.units.header.combat.flying;
        if !flying.is_empty() {
            waiting = waiting & !group.tags.are_among(flying.bits());
        }
        let mut touches = waiting.all(0);
        while waiting.any() {
            let lanes =
                group.near_the_first(waiting, self.forest.cell_side().saturating_mul(NEARBY_CELLS));
            touches = touches | lanes & self.touch_trees(group, lanes);
            waiting = waiting & !lanes;
        }
        // Those that touch a tree walk faster than this, so it is small enough for the lanes.
        walks.replaced_if(touches, walks.only_if(touches).capped(slowed.only_if(touches)))
    }

    /// Whether each of some lanes touches a standing tree. The other lanes mean nothing.
    #[inline(always)]
    fn touch_trees<I: Ints>(&self, group: &Group<I>, lanes: I) -> I {
        let area = group.boxes(lanes, self.forest.widest().to_bits()).whole();
        let mut touches = lanes.all(0);
        self.forest.visit_near(
            area,
            #[inline(always)]
            |tree| {
                let centre = tree.position();
                let offsets =
                    Vectors { x: group.positions.x - centre.x, y: group.positions.y - centre.y };
                let is_under = offsets.are_under(group.traits.radius + self.forest.radius(tree));
                touches = touches | is_under & -i32::from(tree.is_standing());
            },
        );
        touches
    }
}
