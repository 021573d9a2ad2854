//! Following a flow field through a narrow gap, or waiting clear of one that is too narrow.

use super::following::{FieldCells, Way};
use crate::base::math::{Vector, square};
use crate::rules::tuning;
use crate::state::terrain::Terrain;

impl Terrain<'_> {
    /// Does what [`follow`](Self::follow) does, and keeps to the anchors where cells are tight.
    pub(super) fn follow_among_gaps(
        &self,
        cells: FieldCells<'_>,
        from: Vector,
        destination: Vector,
        stride: i32,
    ) -> Option<Way> {
        let is_usable = |cell: Vector| cells.is_usable(cell);
        let is_tight = |cell: Vector| cells.is_tight(cell);
        let entry = self.entry(from, is_usable);
        let is_plain = |&entry: &Vector| {
            !is_tight(self.grid.cell(from))
                && !is_tight(entry)
                && !cells.after(entry).is_some_and(is_tight)
        };
        if let Some(entry) = entry.filter(is_plain) {
            return self.follow(cells, entry, from, destination, stride);
        }
        let entry = self.entry_among_gaps(from, cells.radius, &is_usable, &is_tight)?;
        self.thread(cells, entry, from, destination, stride)
    }

    /// The usable cell round a place whose anchor a body there can get to: its own, or the nearest.
    #[inline(never)]
    pub(super) fn entry_among_gaps(
        &self,
        place: Vector,
        radius: i32,
        is_usable: &dyn Fn(Vector) -> bool,
        is_tight: &dyn Fn(Vector) -> bool,
    ) -> Option<Vector> {
        let own = self.grid.cell(place);
        // Neighbours may lead opposite ways, so a unit keeps to its own cell while it can.
        let own_anchor = is_usable(own).then(|| self.anchor(own, is_tight(own), radius)).flatten();
        if own_anchor.is_some_and(|anchor| self.has_short_route(place, anchor, radius)) {
            return Some(own);
        }
        let around = (0..9).map(|index| own + Vector::new(index % 3 - 1, index / 3 - 1));
        let usable = around.filter(|&cell| self.grid.has(cell) && is_usable(cell));
        let anchors: heapless::Vec<_, 9> = usable
            .filter_map(|cell| Some((cell, self.anchor(cell, is_tight(cell), radius)?)))
            .collect();
        let nearest = |is_reached: &dyn Fn(Vector) -> bool| {
            let mut best: Option<(u64, Vector)> = None;
            for &(cell, anchor) in &anchors {
                let distance = place.distance_squared(anchor);
                if best.is_none_or(|(least, _)| distance < least) && is_reached(anchor) {
                    best = Some((distance, cell));
                }
            }
            best.map(|(_, cell)| cell)
        };
        nearest(&|anchor| self.fits_along(place, anchor, radius))
            .or_else(|| nearest(&|anchor| self.route(place, anchor, radius).is_some()))
    }

    /// Makes for an anchor some cells ahead.
    #[inline(never)]
    fn thread(
        &self,
        cells: FieldCells<'_>,
        entry: Vector,
        from: Vector,
        destination: Vector,
        stride: i32,
    ) -> Option<Way> {
        let radius = cells.radius;
        let is_cut_off = cells.is_cut_off(entry);
        let mut goals = heapless::Vec::<Vector, { tuning::MOST_CELLS_AHEAD + 1 }>::new();
        let mut is_ending = false;
        for cell in core::iter::successors(Some(entry), |&cell| cells.after(cell))
            .take(tuning::MOST_CELLS_AHEAD)
        {
            let anchor = self.anchor(cell, cells.is_tight(cell), radius);
            goals.extend(anchor.filter(|anchor| !goals.contains(anchor)));
            is_ending = cells.after(cell).is_none();
            if goals.len() > tuning::ANCHORS_AHEAD
                && anchor.is_some_and(|anchor| from.distance_squared(anchor) >= square(stride))
            {
                break;
            }
        }
        let last = *goals.last()?;
        if is_ending && is_cut_off && goals.len() == 1 {
            return Some(Way { waypoint: last, is_cut_off, is_end: true });
        }
        let is_near = last.distance_squared(destination)
            <= square(self.cell_side().saturating_mul(tuning::CLOSE_CELLS));
        let to_destination = (is_ending && !is_cut_off && is_near)
            .then(|| self.route(from, destination, radius))
            .flatten();
        if to_destination.is_none() && is_ending && goals.len() == 1 {
            return None;
        }

        let (near, far) = goals.split_at(goals.len().min(tuning::ANCHORS_AHEAD + 1));
        let straight = far.iter().rev().find(|&&goal| self.fits_along(from, goal, radius));
        let route = to_destination.or_else(|| {
            straight
                .into_iter()
                .chain(near.iter().rev())
                .find_map(|&goal| self.route(from, goal, radius))
        })?;
        // A unit slides round a corner, so it need not stop at each turn that is within a stride.
        let later = route
            .turns
            .windows(2)
            .take_while(|pair| from.distance_squared(pair[0]) < square(stride / 2));
        let cuts_corner =
            |pair: &&[Vector]| self.is_passable(from, pair[1], tuning::CORNER_CLEARANCE.of(radius));
        let waypoint = later.take_while(cuts_corner).last().map_or(route.turns[0], |pair| pair[1]);
        Some(Way { waypoint, is_cut_off, is_end: false })
    }

    /// Where a body that is cut off should stand, if it is near the end of its way. That is `room`
    /// short of the end, where there may be a gap that others can use.
    #[inline(never)]
    pub(super) fn waiting_place(
        &self,
        cells: FieldCells<'_>,
        from: Vector,
        room: i32,
        stride: i32,
    ) -> Option<Vector> {
        let entry = self.entry(from, |cell| cells.is_usable(cell))?;
        let is_near = |&cell: &Vector| {
            from.distance_squared(self.grid.centre(cell))
                <= square(room.saturating_add(stride).saturating_add(self.cell_side()))
        };
        let trail = core::iter::successors(Some(entry), |&cell| cells.after(cell));
        let end = trail
            .take(tuning::MOST_CELLS_TO_DEAD_END)
            .take_while(is_near)
            .find(|&cell| cells.after(cell).is_none())?;
        let end = self.grid.centre(end);
        if !self.sees(from, end) {
            // The end is round a corner, so it is farther than it seems.
            return None;
        }
        let (heading, distance) = (from - end).polar();
        if distance.abs_diff(room) <= cells.radius as u32 / 2 {
            return Some(from);
        }
        // One that is at the very end backs away from the wall.
        let (_, off_the_wall) = self.deepest(from, cells.radius + room);
        let heading = if distance < room {
            (from - end + off_the_wall.times(room)).polar().0
        } else {
            heading
        };
        let place = self.grid.map().clamp((end + heading.times(room)).point()).raw();
        Some(if self.can_walk(from, place, cells.radius) { place } else { from })
    }
}
