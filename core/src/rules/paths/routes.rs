//! Short ways through narrow gaps, found from the obstacles' exact shapes.

use super::gaps::Vicinity;
use crate::base::math::{Fixed, Point, Vector, square};
use crate::model::limits;
use crate::rules::tuning;
use crate::state::terrain::Terrain;

/// The places that a route may pass. The first two are its ends.
type Places = heapless::Vec<Vector, { tuning::MOST_ROUTE_PLACES }>;
const START: usize = 0;
const END: usize = 1;

/// A way between two places.
pub(super) struct Route {
    /// Its first few turns, or all of them and its end. There is at least one.
    pub turns: heapless::Vec<Vector, 4>,
    length: u32,
}

fn distance(from: Vector, to: Vector) -> u32 {
    (to - from).polar().1 as u32
}

impl Terrain<'_> {
    /// The shortest way between two places that keeps near the line between them.
    #[inline(never)]
    pub(super) fn route(&self, from: Vector, to: Vector, radius: i32) -> Option<Route> {
        if self.fits_along(from, to, radius) {
            return Some(Route { turns: [to].into_iter().collect(), length: distance(from, to) });
        }
        let mut places = Places::new();
        places.extend([from, to]);
        self.add_corners(&mut places, radius);
        self.shortest_through(&places, radius)
    }

    /// The search is A*, from the end, so that each place learns the one after it.
    #[inline(never)]
    fn shortest_through(&self, places: &[Vector], radius: i32) -> Option<Route> {
        let mut lengths = [u32::MAX; tuning::MOST_ROUTE_PLACES];
        let mut next = [0_u8; tuning::MOST_ROUTE_PLACES];
        let mut is_done = [false; tuning::MOST_ROUTE_PLACES];
        lengths[END] = 0;
        loop {
            let open = (0..places.len()).filter(|&at| !is_done[at] && lengths[at] < u32::MAX);
            let nearest = open.min_by_key(|&at| {
                lengths[at].saturating_add(distance(places[at], places[START]))
            })?;
            if nearest == START {
                let passed =
                    core::iter::successors(Some(START), |&at| (at != END).then(|| next[at].into()));
                let mut route = Route { turns: heapless::Vec::new(), length: lengths[START] };
                route
                    .turns
                    .extend(passed.skip(1).take(route.turns.capacity()).map(|at| places[at]));
                return Some(route);
            }
            is_done[nearest] = true;
            for other in (0..places.len()).filter(|&other| !is_done[other]) {
                let length =
                    lengths[nearest].saturating_add(distance(places[other], places[nearest]));
                if length < lengths[other]
                    && self.fits_along(places[other], places[nearest], radius)
                {
                    lengths[other] = length;
                    next[other] = nearest as u8;
                }
            }
        }
    }

    /// Whether a route between two anchors is direct enough to link their cells.
    pub(super) fn has_short_route(&self, from: Vector, to: Vector, radius: i32) -> bool {
        let detour = self.cell_side() / 2 + tuning::LINK_DETOUR_RADII * radius;
        self.route(from, to, radius)
            .is_some_and(|route| route.length <= distance(from, to) + detour as u32)
    }

    /// Adds the free corners of the obstacles near a route's two ends.
    #[inline(never)]
    fn add_corners(&self, places: &mut Places, radius: i32) {
        let half = (places[END] - places[START]).half();
        let middle = places[START] + half;
        let bulge = self.cell_side().min(1 << 26) / 2 + tuning::ROUTE_BULGE_RADII * radius;
        let reach = half.polar().1 + bulge;
        let vicinity = Vicinity::new(self, middle, reach + radius, radius);
        let offset = radius + tuning::ROUTE_MARGIN.of(radius);
        let corners = vicinity.obstacles().iter().flat_map(|outline| {
            // A wider curve needs more pieces, or their corners would stand out into the gap.
            let pieces = ((outline.rounding() + offset) / radius) as u32;
            outline.corners(offset, (pieces.isqrt() + 1).clamp(2, tuning::MOST_PIECES_PER_QUARTER))
        });
        let corners =
            corners.map(|corner| self.grid.map().clamp(corner.point()).raw()).filter(|&corner| {
                middle.distance_squared(corner) <= square(reach) && vicinity.has_room_at(corner)
            });
        places.extend(corners.take(places.capacity() - places.len()));
    }

    /// A place where the [path cells](crate::Capacity::path_cells) are too coarse to be sure of every
    /// gap for a body of this radius, if there is one. That is where one cell has several separate
    /// gaps, or very many obstacles. Such gaps are only sought from version 2 of the rules.
    #[doc(hidden)]
    pub fn place_too_fine_for_paths(&self, radius: Fixed) -> Option<Point> {
        let terrain = self.with_buildings();
        let grid = self.grid;
        let radius = radius.clamp(*limits::RADIUS.start(), *limits::RADIUS.end()).to_bits();
        let is_in_doubt = |&cell: &Vector| {
            let vicinity = Vicinity::of_cell(&terrain, cell, radius);
            let anchor = vicinity.anchor();
            let is_joined = |gap: Vector| {
                anchor.is_some_and(|anchor| terrain.route(anchor, gap, radius).is_some())
            };
            // Among many walls, a way that must turn inside the cell may leave it and come back.
            let is_winding = |gap: Vector| {
                vicinity.obstacles().len() > tuning::MOST_PLAIN_OBSTACLES
                    && anchor.is_some_and(|anchor| !terrain.is_passable(anchor, gap, 0))
            };
            // A cell that is no wider than the body cannot hold two ways.
            grid.side() > 2 * radius
                && (vicinity.is_crowded
                    || vicinity
                        .gaps(grid.side())
                        .filter(|&gap| grid.cell(gap) == cell)
                        .any(|gap| !is_joined(gap) || is_winding(gap)))
        };
        let cells = (0..grid.rows)
            .flat_map(|row| (0..grid.columns).map(move |column| Vector::new(column, row)));
        let cell = cells.filter(|&cell| terrain.is_tight(cell, radius)).find(is_in_doubt)?;
        Some(grid.centre(cell).point())
    }
}
