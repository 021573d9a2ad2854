//! What the tick asks of obstacles. No answer depends on the order in which they are found.

use super::{StoredObstacle, Terrain};
use crate::base::math::{Angle, Fixed, Heading, ONE, Rect, Sweep, Vector, square};
use crate::model::limits::HAS_TACTICS;

/// The layer of walls and closed gates.
pub(crate) const SOLID: u16 = 1;
pub(crate) const SLOW: u16 = 2;

/// Free places that are tried for one on the same side of the walls, before any will do.
const MOST_TRIED: usize = 128;

impl<'a> Terrain<'a> {
    /// Whether it is sure, without a search, that no obstacle is within `reach`.
    #[inline]
    pub(crate) fn is_far_from_obstacles(&self, place: Vector, reach: i32) -> bool {
        let room = self.columns.clearance.get(self.grid.index(self.grid.cell(place)));
        room.is_none_or(|&room| i64::from(reach) < i64::from(room) << (self.grid.shift - 2))
    }

    /// Stops at the first that `found` accepts, and says whether any was.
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
        let mut walk = self.walk();
        let obstacles =
            core::iter::from_fn(|| walk.next(layer.into(), |bounds| bounds.intersects(area)));
        obstacles.map(|slot| &self.columns.obstacles[slot as usize]).any(|stored| {
            stored.layer == layer && stored.outline.is_near(place, clearance) && found(stored)
        })
    }

    /// Whether no wall is within `clearance` of a place.
    pub(crate) fn is_free(&self, place: Vector, clearance: i32) -> bool {
        !self.any_near(place, clearance, SOLID, |_| true)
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

    fn is_crossed_by(
        &self,
        from: Vector,
        to: Vector,
        clearance: i32,
        layers: u16,
        counts: impl Fn(&StoredObstacle) -> bool,
    ) -> bool {
        let area = Rect::new(from.point(), to.point()).grown(Fixed::from_bits(clearance));
        let normal = Vector::new(from.y - to.y, to.x - from.x);
        let may_cross = |bounds: Rect| {
            bounds.intersects(area) && {
                let half = (bounds.max.raw() - bounds.min.raw()).half();
                (bounds.min.raw() + half - from).dot(normal).abs()
                    <= (half + Vector::new(clearance, clearance))
                        .dot(Vector::new(normal.x.abs(), normal.y.abs()))
            }
        };
        let mut walk = self.walk();
        let obstacles = core::iter::from_fn(|| walk.next(layers.into(), may_cross));
        obstacles.map(|slot| &self.columns.obstacles[slot as usize]).any(|stored| {
            stored.layer & layers != 0
                && stored.outline.crosses(from, to, clearance)
                && counts(stored)
        })
    }

    #[inline]
    pub(crate) fn sees(&self, from: Vector, to: Vector) -> bool {
        self.is_clear(from, to, 0, SOLID)
    }

    /// Whether a body could walk a line. One that rests against a wall counts as clear of it.
    #[inline]
    pub(crate) fn can_walk(&self, from: Vector, to: Vector, radius: i32) -> bool {
        self.is_clear(from, to, radius - radius / 8, SOLID)
    }

    /// How far a path stays clear of walls, if that is less than `distance`.
    pub(crate) fn stop_on(&self, sweep: &Sweep, distance: i32, clearance: i32) -> Option<i32> {
        let is_clear =
            |distance: i32| self.is_clear(sweep.from, sweep.at(distance), clearance, SOLID);
        let mut clear = 0;
        let mut barred = Some(distance).filter(|&distance| !is_clear(distance))?;
        while barred - clear > ONE / 16 {
            let middle = clear.midpoint(barred);
            *(if is_clear(middle) { &mut clear } else { &mut barred }) = middle;
        }
        Some(clear)
    }

    /// How far a body is into the wall that it is deepest in, and the way out.
    fn deepest(&self, centre: Vector, radius: i32) -> (i32, Heading) {
        let mut deepest = (0, 0, 0);
        self.any_near(centre, radius, SOLID, |stored| {
            let (way, distance) = stored.outline.way_out(centre);
            deepest = deepest.max((radius - distance, way.x, way.y));
            false
        });
        (deepest.0, Heading { x: deepest.1, y: deepest.2 })
    }

    /// A step, bent along the walls that it runs into. It is only a proposal, for [`allows`](Self::allows).
    pub(crate) fn slide(&self, from: Vector, step: Vector, radius: i32) -> Vector {
        let mut to = from + step;
        if is_long(step, radius) {
            let sweep = Sweep { from, step, length: step.polar().1.max(1) };
            to = self
                .stop_on(&sweep, sweep.length, radius * 3 / 4)
                .map_or(to, |distance| sweep.at(distance));
        }
        for _ in 0..3 {
            match self.deepest(to, radius) {
                (depth, way) if depth > radius / 64 => to += way.times(depth),
                _ => break,
            }
        }
        to - from
    }

    /// The last word on a step: it ends no more than a sixteenth of the radius into a wall, and passes through none.
    pub(crate) fn allows(&self, from: Vector, step: Vector, radius: i32) -> bool {
        self.is_free(from + step, radius - radius / 16)
            && (!is_long(step, radius) || self.sees(from, from + step))
    }

    /// Somewhere near at which a body is clear of walls: the place itself if it can be, or else one with no other wall between.
    pub(crate) fn free_place_near(&self, place: Vector, radius: i32) -> Option<Vector> {
        let is_free = |at: &Vector| {
            self.grid.map().contains(at.point()) && self.is_free(*at, radius - radius / 32)
        };
        if is_free(&place) {
            return Some(place);
        }
        let (depth, way) = self.deepest(place, radius);
        let free_places = || {
            [place + way.times(depth)]
                .into_iter()
                .chain(self.rings(place, radius / 2))
                .filter(is_free)
        };
        let is_this_side = |&other: &Vector| {
            !self.is_crossed_by(place, other, 0, SOLID, |stored| !stored.outline.is_near(place, 0))
        };
        free_places().take(MOST_TRIED).find(is_this_side).or_else(|| free_places().next())
    }

    /// For a body that fits nowhere: somewhere that at least its centre is clear of walls.
    pub(crate) fn nook_near(&self, place: Vector) -> Option<Vector> {
        let on_map = self.rings(place, ONE).map(|at| self.grid.map().clamp(at.point()).raw());
        [place].into_iter().chain(on_map).find(|&at| self.is_free(at, 0))
    }

    /// Sixteen places on each of ever wider rings, until those leave the map.
    fn rings(&self, centre: Vector, first_radius: i32) -> impl Iterator<Item = Vector> + use<> {
        let farthest = self.grid.map().max.raw().polar().1;
        let radii = core::iter::successors(Some(first_radius), move |&radius| {
            (radius < farthest).then_some(radius + radius / 4)
        });
        radii.flat_map(move |radius| {
            (0..16)
                .map(move |turn| centre + Heading::of(Angle::from_bits(turn << 28)).times(radius))
        })
    }
}

/// A shorter step cannot cross a wall and end clear of it.
fn is_long(step: Vector, radius: i32) -> bool {
    step.length_squared() > square(radius * 3 / 4)
}
