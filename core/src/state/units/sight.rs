//! What a faction can see.

use super::access::Units;
use super::search::SearchMask;
use super::unit::Unit;
use crate::base::math::{Bits, Fixed, ONE, Outline, Point, Rect, Vector, square};
use crate::base::simd::vectorised;
use crate::base::spatial::Seeker;
use crate::model::ids::{FactionId, FactionSet};
use crate::model::kinds::StoredKind;
use crate::model::limits;

impl<'a> Units<'a> {
    /// Whether a faction sees a body of this radius at `centre`: whether that is within the [sight](crate::Kind::sight) of any
    /// of its units or its allies', edge to edge. Walls and trees hide nothing from a faction.
    pub fn is_seen_by(&self, faction: FactionId, centre: Point, radius: Fixed) -> bool {
        Vision::for_one_question(*self, faction)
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
    /// The rows of the few units that see much farther than the rest. They are asked one by one, so
    /// that they do not widen every search.
    lookouts: [u32; MOST_LOOKOUTS],
    lookout_count: usize,
    /// The most that any other unit sees from its centre.
    farthest: i32,
    /// The centre of the last unit that saw anything, and how far it sees from there.
    last_viewer: Option<(Vector, i32)>,
    /// A place within [`BLIND_RADIUS`] of which nothing is seen.
    blind_spot: Option<Vector>,
}

const MOST_LOOKOUTS: usize = if cfg!(vector_unit) { 128 } else { 8 };
const BLIND_RADIUS: i32 = 256 * ONE;

fn is_within(from: Vector, to: Vector, reach: i32) -> bool {
    reach >= 0 && from.distance_squared(to) <= square(reach)
}

impl<'a> Vision<'a> {
    /// Prepares for many questions, with a quick look at every unit if some kinds see far.
    pub(crate) fn new(units: Units<'a>, faction: FactionId) -> Self {
        let mut vision = Self::for_one_question(units, faction);
        // Each turn leaves kinds that see at most half as far as the last turn's.
        loop {
            let far =
                vision.kinds_where(|range| vision.farthest / 2 < range && range <= vision.farthest);
            let rest = vision.kinds_where(|range| range <= vision.farthest / 2);
            if rest == 0 || !vision.add_lookouts(far) {
                return vision;
            }
            vision.farthest = vision.farthest_of(rest);
        }
    }

    fn for_one_question(units: Units<'a>, faction: FactionId) -> Self {
        let mut vision = Self {
            units,
            friends: units.settings.friends_of(faction),
            lookouts: [0; _],
            lookout_count: 0,
            farthest: 0,
            last_viewer: None,
            blind_spot: None,
        };
        vision.farthest = vision.farthest_of(vision.kinds_where(|_| true));
        vision
    }

    /// A bit for each kind that the friends have fielded, and whose range passes a test.
    fn kinds_where(&self, test: impl Fn(i32) -> bool) -> u32 {
        let fielded = self.friends.iter().map(|friend| self.units.header.fielded[friend.index()]);
        let fielded = Bits(fielded.fold(0, |all, kinds| all | kinds));
        let passing = fielded.filter(|&kind| test(range(&self.units.columns.kinds[kind].traits)));
        passing.fold(0, |all, kind| all | 1 << kind)
    }

    fn farthest_of(&self, kinds: u32) -> i32 {
        Bits(kinds).map(|kind| range(&self.units.columns.kinds[kind].traits)).fold(0, i32::max)
    }

    /// Lists all the friends of some kinds as lookouts, or none if they are too many.
    fn add_lookouts(&mut self, kinds: u32) -> bool {
        let units = self.units;
        let mut count = self.lookout_count;
        vectorised!(units.width, |simd| {
            for row in units.rows_of_kinds(simd, kinds) {
                if self.friends.contains(units.columns.tags[row].faction()) {
                    let Some(lookout) = self.lookouts.get_mut(count) else { return false };
                    *lookout = row as u32;
                    count += 1;
                }
            }
            self.lookout_count = count;
            true
        })
    }

    fn lookouts(&self) -> impl Iterator<Item = usize> {
        self.lookouts[..self.lookout_count].iter().map(|&row| row as usize)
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
            .chain(self.lookouts())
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
        for row in self.lookouts() {
            search.offer(row, centre.distance_squared(self.units.position(row)));
            if search.found.is_some() {
                return search.found;
            }
        }
        self.units.seek_small(centre, SearchMask::all(self.friends), &mut search);
        self.units.seek_big(centre, SearchMask::all(self.friends), &mut search);
        search.found
    }
}

fn range_of(units: &Units<'_>, row: usize) -> i32 {
    range(units.traits(row))
}

/// How far a kind sees from its centre.
fn range(traits: &StoredKind) -> i32 {
    traits.sight() + traits.radius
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
