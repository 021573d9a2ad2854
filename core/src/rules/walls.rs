//! How bodies meet walls: where they can walk, slide and stand.

use crate::base::math::{Angle, Heading, ONE, Sweep, Vector, square};
use crate::model::ids::ObstacleId;
use crate::rules::tuning;
use crate::state::terrain::{SOLID, Terrain};

impl Terrain<'_> {
    /// Whether a body could walk a line. One that rests against a wall counts as clear of it.
    #[inline]
    pub(crate) fn can_walk(&self, from: Vector, to: Vector, radius: i32) -> bool {
        self.is_passable(from, to, radius - tuning::GRAZING_DEPTH.of(radius))
    }

    /// Whether a body could walk a line with no sliding. Unlike [`can_walk`](Self::can_walk), this
    /// is never so of a gap that is too narrow for it.
    pub(crate) fn fits_along(&self, from: Vector, to: Vector, radius: i32) -> bool {
        self.is_passable(from, to, radius - tuning::STEPPING_DEPTH.of(radius))
    }

    /// The point of a piece of wall that is struck from a place.
    #[inline(never)]
    pub(crate) fn point_to_strike(&self, piece: ObstacleId, from: Vector) -> Vector {
        let outline = self.outline_of(piece);
        outline.on_face(from, outline.side_of(from), 0)
    }

    /// How far a path stays clear of walls, if that is less than `distance`.
    pub(crate) fn stop_on(&self, sweep: &Sweep, distance: i32, clearance: i32) -> Option<i32> {
        let is_clear = |distance: i32| self.is_passable(sweep.from, sweep.at(distance), clearance);
        let mut clear = 0;
        let mut barred = Some(distance).filter(|&distance| !is_clear(distance))?;
        while barred - clear > tuning::WALL_PRECISION {
            let middle = clear.midpoint(barred);
            if is_clear(middle) {
                clear = middle;
            } else {
                barred = middle;
            }
        }
        Some(clear)
    }

    /// A step, bent along the walls that it runs into. It is only a proposal, for [`allows`](Self::allows).
    pub(crate) fn slide(&self, from: Vector, step: Vector, radius: i32) -> Vector {
        let mut to = from + step;
        if is_long(step, radius) {
            let sweep = Sweep { from, step, length: step.polar().1.max(1) };
            to = self
                .stop_on(&sweep, sweep.length, tuning::LONG_STEP.of(radius))
                .map_or(to, |distance| sweep.at(distance));
        }
        for _ in 0..tuning::SLIDING_TRIES {
            match self.deepest(to, radius) {
                (depth, way) if depth > tuning::SLIDING_DEPTH.of(radius) => to += way.times(depth),
                _ => break,
            }
        }
        to - from
    }

    /// Whether a body may stand at a place.
    #[inline]
    pub(crate) fn has_room_for(&self, centre: Vector, radius: i32) -> bool {
        self.is_free(centre, radius - tuning::STEPPING_DEPTH.of(radius))
    }

    /// Whether a step ends where the body may stand, and passes through no wall.
    pub(crate) fn allows(&self, from: Vector, step: Vector, radius: i32) -> bool {
        self.has_room_for(from + step, radius)
            && (!is_long(step, radius) || self.is_passable(from, from + step, 0))
    }

    /// A place nearby at which a body is clear of walls. That is the place itself if it can be, and
    /// otherwise one with no other wall between.
    pub(crate) fn free_place_near(&self, place: Vector, radius: i32) -> Option<Vector> {
        let is_free = |at: &Vector| {
            self.grid.map().contains(at.point())
                && self.is_free(*at, radius - tuning::PLACING_DEPTH.of(radius))
        };
        if is_free(&place) {
            return Some(place);
        }
        let (depth, way) = self.deepest(place, radius);
        let free_places = || {
            [place + way.times(depth)]
                .into_iter()
                .chain(self.rings(place, tuning::FIRST_RING.of(radius)))
                .filter(is_free)
        };
        let is_this_side = |&other: &Vector| {
            !self.is_crossed_by(place, other, 0, SOLID, |stored| !stored.outline.is_near(place, 0))
        };
        free_places()
            .take(tuning::FREE_PLACE_TRIES)
            .find(is_this_side)
            .or_else(|| free_places().next())
    }

    /// A place nearby that is not in a wall, for the centre of a body that fits nowhere.
    pub(crate) fn free_point_near(&self, place: Vector) -> Option<Vector> {
        let on_map = self.rings(place, ONE).map(|at| self.grid.map().clamp(at.point()).raw());
        [place].into_iter().chain(on_map).find(|&at| self.is_free(at, 0))
    }

    /// The places on ever wider rings, until those leave the map.
    fn rings(&self, centre: Vector, first_radius: i32) -> impl Iterator<Item = Vector> + use<> {
        let farthest = self.grid.map().max.raw().polar().1;
        let radii = core::iter::successors(Some(first_radius), move |&radius| {
            (radius < farthest).then_some(radius + tuning::RING_GROWTH.of(radius))
        });
        let apart = u32::MAX / tuning::PLACES_PER_RING + 1;
        radii.flat_map(move |radius| {
            (0..tuning::PLACES_PER_RING).map(move |index| {
                centre + Heading::of(Angle::from_bits(index * apart)).times(radius)
            })
        })
    }
}

/// Whether a step could cross a wall and end clear of it.
fn is_long(step: Vector, radius: i32) -> bool {
    step.length_squared() > square(tuning::LONG_STEP.of(radius))
}
