//! What a faction can see.

use super::access::Units;
use super::search::SearchMask;
use super::unit::Unit;
use crate::base::math::{Fixed, ONE, Outline, Point, Rect, Vector, square};
use crate::base::spatial::Seeker;
use crate::model::ids::{FactionId, FactionSet};
use crate::model::limits;

impl<'a> Units<'a> {
    /// Whether a faction sees a body of this radius at `centre`: whether that is within the [sight](crate::Kind::sight) of any
    /// of its units or its allies', edge to edge. Walls and trees hide nothing from a faction.
    pub fn is_seen_by(&self, faction: FactionId, centre: Point, radius: Fixed) -> bool {
        Vision::new(*self, faction)
            .viewer(centre.raw(), radius.clamp(Fixed::ZERO, *limits::RANGE.end()).to_bits())
            .is_some()
    }

    /// The units that a faction [sees](Self::is_seen_by), its own and its allies' among them.
    pub fn seen_by(&self, faction: FactionId) -> impl Iterator<Item = Unit> + use<'a> {
        let units = *self;
        let mut vision = Vision::new(*self, faction);
        (0..units.len()).filter(move |&row| vision.see_unit(row)).map(move |row| units.at(row))
    }
}

/// A faction's sight. It is fastest when each question is about a place near the last.
#[derive(Clone, Copy)]
pub(crate) struct Vision<'a> {
    units: Units<'a>,
    pub friends: FactionSet,
    /// The most that any kind sees from its centre.
    farthest: i32,
    /// The centre of the last unit that saw anything, and how far it sees from there.
    last_viewer: Option<(Vector, i32)>,
    /// A place within [`BLIND_RADIUS`] of which nothing is seen.
    blind_spot: Option<Vector>,
}

const BLIND_RADIUS: i32 = 256 * ONE;

fn is_within(from: Vector, to: Vector, reach: i32) -> bool {
    reach >= 0 && from.distance_squared(to) <= square(reach)
}

impl<'a> Vision<'a> {
    pub(crate) fn new(units: Units<'a>, faction: FactionId) -> Self {
        let farthest = units
            .kinds()
            .iter()
            .map(|kind| kind.traits.sight() + kind.traits.radius)
            .fold(0, i32::max);
        Self {
            units,
            friends: units.settings.friends_of(faction),
            farthest,
            last_viewer: None,
            blind_spot: None,
        }
    }

    pub(crate) fn see_unit(&mut self, row: usize) -> bool {
        self.friends.contains(self.units.columns.tags[row].faction())
            || self.see(self.units.position(row), self.units.traits(row).radius)
    }

    /// Whether any unit sees part of a disc. With a negative radius, it asks whether one unit sees
    /// all of such a disc.
    pub(crate) fn see(&mut self, centre: Vector, radius: i32) -> bool {
        if self.last_viewer.is_some_and(|(viewer, range)| is_within(viewer, centre, range + radius))
        {
            return true;
        } else if self
            .blind_spot
            .is_some_and(|spot| is_within(spot, centre, BLIND_RADIUS - 1 - radius.max(0)))
        {
            return false;
        }
        let viewer = self.viewer(centre, radius);
        if viewer.is_none()
            && (0..BLIND_RADIUS / 4).contains(&radius)
            && self.viewer(centre, BLIND_RADIUS).is_none()
        {
            self.blind_spot = Some(centre);
        }
        self.last_viewer = viewer.or(self.last_viewer);
        viewer.is_some()
    }

    /// Whether any unit sees part of an outline.
    pub(crate) fn see_outline(&self, outline: &Outline) -> bool {
        let near = outline.bounds().grown(Fixed::from_bits(self.farthest));
        self.units
            .rows_in(near, SearchMask::all(self.friends))
            .any(|row| outline.is_near(self.units.position(row), range_of(&self.units, row)))
    }

    /// Shows `visit` rectangles that cover, of the squares that touch `area`, just those whose middles are not seen. The
    /// squares' side is two to the power `shift`, which is at most 29.
    pub(crate) fn visit_fog(&mut self, area: Rect, shift: u32, visit: &mut dyn FnMut(Rect)) {
        let map = self.units.settings.map();
        let block = (shift + 4).min(28).max(shift);
        let area = Rect::new(map.clamp(area.min), map.clamp(area.max));
        for y in area.min.raw().y >> block..=area.max.raw().y >> block {
            for x in area.min.raw().x >> block..=area.max.raw().x >> block {
                self.quarter(Vector::new(x << block, y << block), [block, shift], area, visit);
            }
        }
    }

    /// Only a block that the edge of sight may cross is cut up, so the cost follows that edge.
    fn quarter(
        &mut self,
        corner: Vector,
        [shift, least]: [u32; 2],
        area: Rect,
        visit: &mut dyn FnMut(Rect),
    ) {
        let half = 1 << shift >> 1;
        let middle = corner + Vector::new(half, half);
        let block =
            Rect::new(corner.point(), (corner + Vector::new(1 << shift, 1 << shift)).point());
        let to_corner = if shift == least { 0 } else { half + half / 2 };
        if !block.intersects(area) {
        } else if !self.see(middle, to_corner) {
            visit(block);
        } else if shift > least && !self.see(middle, -to_corner) {
            for (x, y) in [(0, 0), (half, 0), (0, half), (half, half)] {
                self.quarter(corner + Vector::new(x, y), [shift - 1, least], area, visit);
            }
        }
    }

    #[inline(never)]
    fn viewer(&self, centre: Vector, radius: i32) -> Option<(Vector, i32)> {
        let mut search = Search {
            units: &self.units,
            radius,
            limit: square((self.farthest + radius).max(0)),
            found: None,
        };
        self.units.seek_small(centre, SearchMask::all(self.friends), &mut search);
        self.units.seek_big(centre, SearchMask::all(self.friends), &mut search);
        search.found
    }
}

fn range_of(units: &Units<'_>, row: usize) -> i32 {
    units.traits(row).sight() + units.traits(row).radius
}

/// Stops at the first unit that sees a body.
struct Search<'a> {
    units: &'a Units<'a>,
    radius: i32,
    limit: u64,
    found: Option<(Vector, i32)>,
}

impl Seeker for Search<'_> {
    fn limit(&self) -> u64 {
        self.limit
    }

    fn offer(&mut self, row: usize, distance_squared: u64) {
        let range = range_of(self.units, row);
        if range + self.radius >= 0 && distance_squared <= square(range + self.radius) {
            self.found = Some((self.units.position(row), range));
            self.limit = 0;
        }
    }
}
