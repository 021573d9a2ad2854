//! Following a flow field.

use crate::base::math::{Fixed, Rect, Vector, square};
use crate::rules::tuning;
use crate::state::terrain::PathGrid;
use crate::state::terrain::{Destination, Terrain};

/// The code of a cell that a body cannot leave.
pub(super) const UNUSABLE: u8 = 127;
const CUT_OFF: u8 = 128;
/// The longer part of a way. Each part is one digit of its code.
const STEPS: i32 = 5;
const BASE: i32 = 2 * STEPS + 1;
/// The codes of tight cells come after those of other ways, and stand for these.
const FIRST_TIGHT: u8 = (BASE * BASE) as u8;
const TIGHT_WAYS: [Vector; 5] =
    [Vector::ZERO, Vector::new(1, 0), Vector::new(-1, 0), Vector::new(0, 1), Vector::new(0, -1)];

/// The step to the neighbouring cell that lies most nearly along a way. A link always joins the two.
fn step_along(way: Vector) -> Vector {
    if way.x.abs() >= way.y.abs() {
        Vector::new(way.x.signum(), 0)
    } else {
        Vector::new(0, way.y.signum())
    }
}

/// The code of a tight cell, which leads only to a neighbour.
pub(super) fn tight_code(way: Vector, is_cut_off: bool) -> u8 {
    let index = TIGHT_WAYS.iter().position(|&step| step == step_along(way)).unwrap_or(0);
    (FIRST_TIGHT + index as u8) | if is_cut_off { CUT_OFF } else { 0 }
}

/// A direction, or zero at the end of the way, in a byte.
pub(super) fn code(way: Vector, is_cut_off: bool) -> u8 {
    let longer = way.x.abs().max(way.y.abs()).max(1);
    let digit = |part: i32| (2 * STEPS * (part + longer) + longer) / (2 * longer);
    (digit(way.y) * BASE + digit(way.x)) as u8 | if is_cut_off { CUT_OFF } else { 0 }
}

fn way_of(code: u8) -> Vector {
    let digits = i32::from(code & !CUT_OFF);
    Vector::new(digits % BASE - STEPS, (digits / BASE).min(BASE - 1) - STEPS)
}

/// One flow field's cells, for reading.
#[derive(Clone, Copy)]
pub(super) struct FieldCells<'a> {
    codes: &'a [u8],
    grid: PathGrid,
    /// The radius of the bodies that it is for.
    pub radius: i32,
}

impl FieldCells<'_> {
    fn code(&self, cell: Vector) -> u8 {
        self.codes[self.grid.index(cell)]
    }

    pub(super) fn is_usable(&self, cell: Vector) -> bool {
        self.code(cell) != UNUSABLE
    }

    pub(super) fn is_cut_off(&self, cell: Vector) -> bool {
        self.code(cell) & CUT_OFF != 0
    }

    fn tight_way(&self, cell: Vector) -> Option<Vector> {
        TIGHT_WAYS.get(usize::from((self.code(cell) & !CUT_OFF).checked_sub(FIRST_TIGHT)?)).copied()
    }

    pub(super) fn is_tight(&self, cell: Vector) -> bool {
        self.tight_way(cell).is_some()
    }

    /// The neighbour that a cell leads to, unless the way ends there.
    pub(super) fn after(&self, cell: Vector) -> Option<Vector> {
        let step = self.tight_way(cell).unwrap_or_else(|| step_along(way_of(self.code(cell))));
        Some(cell + step).filter(|&next| next != cell && self.grid.has(next))
    }
}

/// Where a field leads from some place.
pub(super) struct Way {
    pub waypoint: Vector,
    pub is_cut_off: bool,
    /// Whether it is cut off, and no cell is nearer.
    pub is_end: bool,
}

impl<'a> Terrain<'a> {
    pub(super) fn cells_of(&self, field: usize) -> FieldCells<'a> {
        let codes = &self.columns.cell_codes[self.columns.distances.len() * (1 + field)..];
        FieldCells { codes, grid: self.grid, radius: self.columns.fields[field].radius }
    }

    /// The field that serves a destination best, with the square of how far its own destination is from that. A field serves
    /// any place that can be walked to straight from its own.
    pub(super) fn field_for(
        &self,
        destination: Destination,
        radius: i32,
        must_be_ready: bool,
    ) -> Option<(usize, u64)> {
        let mut best: Option<(usize, u64)> = None;
        for (index, field) in
            self.columns.fields.iter().enumerate().filter(|(_, field)| {
                field.radius == radius && (field.is_ready != 0 || !must_be_ready)
            })
        {
            match (field.destination(), destination) {
                (own, _) if own == destination => return Some((index, 0)),
                (Destination::Place(own), Destination::Place(place))
                    if best.is_none_or(|(_, least)| own.distance_squared(place) < least)
                        && self.can_walk(own, place, radius) =>
                {
                    best = Some((index, own.distance_squared(place)));
                }
                _ => {}
            }
        }
        best
    }

    pub(super) fn is_ready(&self, field: usize) -> bool {
        self.columns.fields[field].is_ready != 0
    }

    /// The nearest cell that is `usable` and whose centre is in sight, of those round a place.
    pub(super) fn entry(&self, place: Vector, usable: impl Fn(Vector) -> bool) -> Option<Vector> {
        let grid = &self.grid;
        let own = self.grid.cell(place);
        if usable(own) && self.is_passable(place, grid.centre(own), 0) {
            return Some(own);
        }
        let mut best: Option<(u64, Vector)> = None;
        for cell in (0..9)
            .map(|index| own + Vector::new(index % 3 - 1, index / 3 - 1))
            .filter(|&cell| grid.has(cell) && usable(cell))
        {
            let distance = place.distance_squared(grid.centre(cell));
            if best.is_none_or(|(least, _)| distance < least)
                && self.is_passable(place, grid.centre(cell), 0)
            {
                best = Some((distance, cell));
            }
        }
        best.map(|(_, cell)| cell)
    }

    /// A place along a field that is up to `stride` on from `from`, and can be walked to. It gives `None` if the field has no
    /// better advice than to make for `destination`.
    pub(super) fn follow(
        &self,
        cells: FieldCells<'_>,
        entry: Vector,
        from: Vector,
        destination: Vector,
        stride: i32,
    ) -> Option<Way> {
        let grid = &self.grid;
        let radius = cells.radius;
        let code_at = |cell: Vector| cells.code(cell);
        let centre = grid.centre(entry);
        let first_way = way_of(code_at(entry));
        let is_cut_off = code_at(entry) & CUT_OFF != 0;
        if first_way == Vector::ZERO {
            let nearest = Rect::around(
                centre.point(),
                Fixed::from_bits(tuning::DEAD_END_REACH.of(grid.side())),
            )
            .clamp(destination.point());
            return is_cut_off.then_some(Way { waypoint: nearest.raw(), is_cut_off, is_end: true });
        }
        let mut trail = heapless::Vec::<Vector, { tuning::MOST_CELLS_AHEAD }>::new();
        let mut at = if entry == grid.cell(from) { from } else { centre };
        let mut way = first_way;
        while way != Vector::ZERO && (trail.len() < 2 || from.distance_squared(at) < square(stride))
        {
            at = grid
                .map()
                .clamp(
                    (at + Vector::new(
                        way.x * (grid.side() / STEPS),
                        way.y * (grid.side() / STEPS),
                    ))
                    .point(),
                )
                .raw();
            let code = code_at(grid.cell(at));
            if code == UNUSABLE || cells.is_tight(grid.cell(at)) || trail.push(at).is_err() {
                break;
            }
            way = way_of(code);
        }
        // A link joins the centre to this one, so there is always somewhere to go.
        let fallback = cells.after(entry).map(|cell| grid.centre(cell));

        let waypoint = trail
            .into_iter()
            .rev()
            .chain(fallback)
            .find(|&place| self.is_passable(from, place, tuning::CORNER_CLEARANCE.of(radius)));
        Some(Way { waypoint: waypoint.unwrap_or(centre), is_cut_off, is_end: false })
    }
}
