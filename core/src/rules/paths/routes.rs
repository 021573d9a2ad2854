//! Short ways through narrow gaps, found from the obstacles' exact shapes.

use super::gaps::Vicinity;
use crate::base::math::{Fixed, Point, Vector, square};
use crate::model::limits;
use crate::rules::tuning;
use crate::state::terrain::Terrain;

/// The places that a route may pass, and then those that it does.
pub(super) type Places = heapless::Vec<Vector, { tuning::MOST_ROUTE_PLACES }>;

impl Terrain<'_> {
    /// The turns of the shortest way between two places that keeps near the line between them. It
    /// ends with `to`.
    #[inline(never)]
    pub(super) fn route(&self, from: Vector, to: Vector, radius: i32) -> Option<Places> {
        if self.fits_along(from, to, radius) {
            return Some(Places::from_iter([to]));
        }
        let places = self.places_between(from, to, radius);
        // The search is Dijkstra's, from the end, so that each place learns the one after it.
        let mut lengths = [i64::MAX; tuning::MOST_ROUTE_PLACES];
        let mut next = [0; tuning::MOST_ROUTE_PLACES];
        let mut is_done = [false; tuning::MOST_ROUTE_PLACES];
        let distance = |a: usize, b: usize| i64::from((places[a] - places[b]).polar().1);
        lengths[END] = 0;
        loop {
            let open = (0..places.len()).filter(|&at| !is_done[at] && lengths[at] < i64::MAX);
            let nearest = open.min_by_key(|&at| lengths[at] + distance(at, START))?;
            if nearest == START {
                let turns =
                    core::iter::successors(Some(START), |&at| (at != END).then(|| next[at]));
                return Some(turns.skip(1).map(|at| places[at]).collect());
            }
            is_done[nearest] = true;
            for other in (0..places.len()).filter(|&other| !is_done[other]) {
                let length = lengths[nearest] + distance(other, nearest);
                if length < lengths[other]
                    && self.fits_along(places[other], places[nearest], radius)
                {
                    lengths[other] = length;
                    next[other] = nearest;
                }
            }
        }
    }

    /// Whether a route between two anchors is direct enough to link their cells.
    pub(super) fn has_short_route(&self, from: Vector, to: Vector, radius: i32) -> bool {
        let length = |from: Vector, to: Vector| i64::from((to - from).polar().1);
        let most =
            length(from, to) + i64::from(self.cell_side() / 2 + tuning::LINK_DETOUR_RADII * radius);
        self.route(from, to, radius).is_some_and(|turns| {
            let starts = [from].into_iter().chain(turns.iter().copied());
            starts.zip(&turns).map(|(start, &end)| length(start, end)).sum::<i64>() <= most
        })
    }

    /// The two ends, and the free corners of the obstacles near them.
    fn places_between(&self, from: Vector, to: Vector, radius: i32) -> Places {
        let half = (to - from).half();
        let middle = from + half;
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
        [from, to].into_iter().chain(corners).take(tuning::MOST_ROUTE_PLACES).collect()
    }

    /// A place where the [path cells](crate::Capacity::path_cells) are too coarse to be sure of every
    /// gap for a body of this radius, if there is one. That is where one cell has several separate
    /// gaps, or very many obstacles. Such gaps are only sought from version 2 of the rules.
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
            // A cell that is no wider than the body cannot hold two ways.
            grid.side() > 2 * radius
                && (vicinity.is_crowded
                    || !vicinity
                        .gaps(grid.side())
                        .filter(|&gap| grid.cell(gap) == cell)
                        .all(is_joined))
        };
        let cells = (0..grid.rows)
            .flat_map(|row| (0..grid.columns).map(move |column| Vector::new(column, row)));
        let cell = cells.filter(|&cell| terrain.is_tight(cell, radius)).find(is_in_doubt)?;
        Some(grid.centre(cell).point())
    }
}

/// The indices of a route's two ends among its places.
const START: usize = 0;
const END: usize = 1;
