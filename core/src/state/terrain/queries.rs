//! What the tick asks of obstacles. No answer depends on the order in which they are found.

use core::sync::atomic::Ordering::Relaxed;

use super::access::Terrain;
use super::columns::{SLOW, SOLID, StoredObstacle};
use crate::base::math::Outline;
use crate::base::math::{Bits, Fixed, Heading, Point, Rect, Vector, Vectors};
use crate::base::simd::Ints;
use crate::model::limits::HAS_TACTICS;

impl<'a> Terrain<'a> {
    /// Whether a point is in a wall or a closed gate. One that is off the map counts as the nearest on it.
    pub fn is_in_wall(&self, point: Point) -> bool {
        self.any_near(self.grid.map().clamp(point).raw(), 0, SOLID, |_| true)
    }

    /// Whether no wall or closed gate is between two points.
    pub fn is_clear_between(&self, from: Point, to: Point) -> bool {
        self.sees(self.grid.map().clamp(from).raw(), self.grid.map().clamp(to).raw())
    }

    /// Whether it is sure, without a search, that no obstacle is within `reach`.
    #[inline]
    pub(crate) fn is_far_from_obstacles(&self, place: Vector, reach: i32) -> bool {
        let clearance = self.columns.clearance.get(self.grid.index(self.grid.cell(place)));
        clearance
            .is_none_or(|&quarters| i64::from(reach) < i64::from(quarters) << (self.grid.shift - 2))
    }

    /// Does what [`is_far_from_obstacles`](Self::is_far_from_obstacles) does, for places on the map.
    #[inline(always)]
    pub(crate) fn are_far_from_obstacles<I: Ints>(&self, places: Vectors<I>, reach: I) -> I {
        let grid = self.grid;
        let cells =
            places.shifted_right(grid.shift).clamped(Vector::new(grid.columns - 1, grid.rows - 1));
        let quarters = (cells.y * grid.columns + cells.x).map(
            #[inline(always)]
            |cell| self.columns.clearance.get(cell as usize).map_or(i32::MAX, |&room| room.into()),
        );
        (reach >> (grid.shift - 2)) - quarters
    }

    /// Whether `found` accepts any obstacle of a layer that is within `clearance` of a place.
    #[inline]
    fn any_near(
        &self,
        place: Vector,
        clearance: i32,
        layer: u16,
        mut found: impl FnMut(&'a StoredObstacle) -> bool,
    ) -> bool {
        if self.is_far_from_obstacles(place, clearance) {
            return false;
        }
        let area = Rect::around(place.point(), Fixed::from_bits(clearance));
        let mut walk = self.walk;
        let obstacles =
            core::iter::from_fn(|| walk.next(layer.into(), |bounds| bounds.intersects(area)));
        obstacles.map(|slot| self.filed(slot)).any(|stored| {
            stored.layer & layer != 0 && stored.outline.is_near(place, clearance) && found(stored)
        })
    }

    /// Whether no wall is within `clearance` of a place.
    pub(crate) fn is_free(&self, place: Vector, clearance: i32) -> bool {
        !self.any_near(place, clearance, self.blocking, |_| true)
    }

    /// Shows `visit` all that stops a body and is within `reach` of a place, in any order.
    pub(crate) fn visit_blocking(
        &self,
        place: Vector,
        reach: i32,
        visit: &mut dyn FnMut(&Outline),
    ) {
        self.any_near(place, reach, self.blocking, |stored| {
            visit(&stored.outline);
            false
        });
    }

    /// Whether nothing that stops a body is within `clearance` of a line.
    #[inline]
    pub(crate) fn is_passable(&self, from: Vector, to: Vector, clearance: i32) -> bool {
        self.is_clear(from, to, clearance, self.blocking)
    }

    /// The least share of its speed that the ground within `reach` leaves a unit.
    pub(crate) fn pace_percent(&self, place: Vector, reach: i32) -> i32 {
        let mut least = 100;
        self.any_near(place, reach, SLOW, |stored| {
            least = least.min(stored.pace_percent);
            false
        });
        least.into()
    }

    /// Whether nothing in these layers is within `clearance` of a line, which starts on the map.
    #[inline]
    pub(crate) fn is_clear(&self, from: Vector, to: Vector, clearance: i32, layers: u16) -> bool {
        let x = (to.x - from.x).abs();
        let y = (to.y - from.y).abs();
        !HAS_TACTICS
            || self.is_far_from_obstacles(from, x.max(y) + x.min(y) / 2 + clearance + 1)
            || !self.is_crossed_by(from, to, clearance, layers, |_| true)
    }

    /// Whether an obstacle that `counts` is within `clearance` of a line.
    pub(crate) fn is_crossed_by(
        &self,
        from: Vector,
        to: Vector,
        clearance: i32,
        layers: u16,
        counts: impl Fn(&StoredObstacle) -> bool,
    ) -> bool {
        let min = Vector::new(from.x.min(to.x) - clearance, from.y.min(to.y) - clearance);
        let max = Vector::new(from.x.max(to.x) + clearance, from.y.max(to.y) + clearance);
        let normal = Vector::new(from.y - to.y, to.x - from.x);
        let may_cross = |bounds: Rect| {
            let low = bounds.min.raw();
            let high = bounds.max.raw();
            low.x <= max.x && min.x <= high.x && low.y <= max.y && min.y <= high.y && {
                let half = Vector::new((high.x - low.x + 1) >> 1, (high.y - low.y + 1) >> 1);
                (low + half - from).dot(normal).abs()
                    <= (half + Vector::new(clearance, clearance))
                        .dot(Vector::new(normal.x.abs(), normal.y.abs()))
            }
        };
        let crosses = |slot: u32| {
            let stored = self.filed(slot);
            stored.layer & layers != 0
                && stored.outline.crosses(from, to, clearance)
                && counts(stored)
        };
        let mut walk = self.walk;
        let last = self.last_crossed.map_or(usize::MAX, |last| last.load(Relaxed));
        if walk.get(last, layers.into(), may_cross).is_some_and(crosses) {
            return true;
        }
        let is_new_hit = |&index: &usize| index != last && crosses(self.walk.value(index));
        let area = Rect { min: min.point(), max: max.point() };
        let crossed = match walk.few_touching(layers.into(), area) {
            Some(near) => Bits(near)
                .filter(|&index| walk.get(index, layers.into(), may_cross).is_some())
                .find(is_new_hit),
            None => {
                core::iter::from_fn(|| walk.next_entry(layers.into(), may_cross)).find(is_new_hit)
            }
        };
        if let (Some(index), Some(last)) = (crossed, self.last_crossed) {
            last.store(index, Relaxed);
        }
        crossed.is_some()
    }

    #[inline]
    pub(crate) fn sees(&self, from: Vector, to: Vector) -> bool {
        self.is_clear(from, to, 0, SOLID)
    }

    /// How far a body is into the wall that it is deepest in, and the way out.
    pub(crate) fn deepest(&self, centre: Vector, radius: i32) -> (i32, Heading) {
        let mut deepest = (0, 0, 0);
        self.any_near(centre, radius, self.blocking, |stored| {
            let (way, distance) = stored.outline.way_out(centre);
            deepest = deepest.max((radius - distance, way.x, way.y));
            false
        });
        (deepest.0, Heading { x: deepest.1, y: deepest.2 })
    }
}
