//! The act phase with no vector unit.
//!
//! Units in neighbouring rows are neighbours on the map. So a block of rows shares one list of
//! leaves, and a short run of rows shares one list of bodies.

use core::ops::Range;

use super::contacts::{Contacts, OVERLAP_MARGIN, Probe, ROUNDING_STEPS};
use super::marks::Marks;
use super::plan::Plan;
use super::surroundings::{MovingRows, Surroundings};
use crate::base::math::{Fixed, Rect, Vector};
use crate::base::simd::Simd;
use crate::base::spatial::LeafList;
use crate::base::spatial::pyramid::LEAF;
use crate::model::ids::FactionSet;
use crate::state::units::{NOBODY, SearchMask};

/// This many rows share a list of leaves.
const BLOCK: usize = 64;
/// At most this many rows share a list of bodies.
const RUN: usize = 8;
/// A run ends at a unit that is this many coarse steps from its first, as where the curve jumps.
const RUN_SPAN: i32 = 1 << 13;
/// A unit with more bodies than this round its run searches alone.
const MOST_BODIES: usize = 56;

/// A solid unit, at a coarse offset from the corner of a run's area.
#[derive(Clone, Copy, Default)]
struct Body {
    x: u16,
    y: u16,
    row: u32,
}

/// What is near the rows that are acting.
struct Neighbourhood {
    leaves: LeafList,
    /// The list of leaves serves the rows before this one, if it `has_leaves`.
    end_of_block: usize,
    has_leaves: bool,
    bodies: heapless::Vec<Body, MOST_BODIES>,
    corner: Vector,
    /// The list of bodies serves the rows before this one, if it `has_bodies`.
    end_of_run: usize,
    has_bodies: bool,
    /// The farthest that any small unit can feel the centre of another.
    reach: i32,
}

impl Surroundings<'_> {
    #[inline(always)]
    pub(super) fn act_one_by_one<S: Simd>(
        &self,
        simd: S,
        moving: &mut MovingRows<'_>,
        marks: &mut Marks<'_>,
    ) {
        let mut near = Neighbourhood {
            leaves: LeafList::EMPTY,
            end_of_block: 0,
            has_leaves: false,
            bodies: heapless::Vec::new(),
            corner: Vector::ZERO,
            end_of_run: 0,
            has_bodies: false,
            reach: self.longest_probe()
                + self.units.header.grid.widest[0]
                + (ROUNDING_STEPS << self.contact_shifts[0]),
        };
        for at in 0..moving.len {
            let row = moving.first_row + at;
            let state = &mut moving.states[at];
            let is_buried = self.columns().tags[row].is_buried();
            if state.is_idle() && !is_buried && self.units.course(row).flags == 0 {
                moving.victims[at] = NOBODY;
                continue;
            }
            let plan = self.plan(row, *state);
            let contacts = if state.is_asleep() && plan.pace == 0 && !is_buried {
                Contacts::default()
            } else {
                self.contacts_in_run(simd, row, &plan, &mut near, marks)
            };
            moving.victims[at] = self.stride(row, &plan, &contacts, &mut moving.steps[at], state);
        }
    }

    /// The longest probe that any small unit can have.
    fn longest_probe(&self) -> i32 {
        let kinds = self.units.kinds().iter().enumerate();
        let small = kinds.filter(|&(kind, _)| !self.units.header.grid.is_big(kind));
        let longest =
            small.map(|(_, kind)| kind.traits.radius + kind.step_limit.min(kind.traits.radius));
        longest.max().unwrap_or(0)
    }

    #[inline(always)]
    fn contacts_in_run<S: Simd>(
        &self,
        simd: S,
        row: usize,
        plan: &Plan,
        near: &mut Neighbourhood,
        marks: &mut Marks<'_>,
    ) -> Contacts {
        if row >= near.end_of_run {
            near.has_bodies = self.list_bodies(simd, row, near);
        }
        if !near.has_bodies {
            return self.contacts_alone(simd, row, plan, marks);
        }
        let shift = self.contact_shifts[0];
        let probe = self.probe(row, plan, shift);
        let range = probe.length + (self.units.header.grid.widest[0] >> shift) + OVERLAP_MARGIN;
        let centre = probe.centre - near.corner;
        let mut contacts = Contacts::default();
        let mut bodies = near.bodies.as_slice();
        while let Some(found) = next_within(&mut bodies, centre, range) {
            self.feel_apart(&probe, found, &mut contacts, marks);
        }
        contacts
    }

    #[inline(never)]
    fn feel_apart(
        &self,
        probe: &Probe,
        other: (usize, Vector),
        contacts: &mut Contacts,
        marks: &mut Marks<'_>,
    ) {
        self.feel(probe, other, contacts, marks);
    }

    /// Starts a run at row `first`, and says whether its bodies could be listed. They cannot if
    /// they are too many, or if any is big.
    #[inline(never)]
    fn list_bodies<S: Simd>(&self, simd: S, first: usize, near: &mut Neighbourhood) -> bool {
        let pyramid = self.units.pyramid();
        let points = pyramid.shape.points();
        if first >= points {
            return false;
        }
        let shift = self.contact_shifts[0];
        let solid = SearchMask::solid(FactionSet::ALL);
        let reach = Fixed::from_bits(near.reach);
        if first >= near.end_of_block {
            let (area, end) = self.area_of(first..points.min(first + BLOCK), i32::MAX);
            near.end_of_block = end;
            near.has_leaves =
                near.leaves.fill(simd, &pyramid, &pyramid.window(area.grown(reach), solid.0));
        }
        let (area, end) =
            self.area_of(first..near.end_of_block.min(first + RUN), RUN_SPAN << shift);
        near.end_of_run = end;
        let area = area.grown(reach);
        let window = pyramid.window(area, solid.0);
        if self.is_any_big_near(area)
            || !near.has_leaves && !near.leaves.fill(simd, &pyramid, &window)
        {
            return false;
        }

        let min = area.min.raw();
        near.corner = Vector::new(min.x >> shift, min.y >> shift);
        near.bodies.clear();
        for place in near.leaves.touching(simd, &window) {
            let leaf = near.leaves.number(place);
            let mut rows = leaf * LEAF..points.min((leaf + 1) * LEAF);
            while let Some(row) = self.next_solid_in(&mut rows, area) {
                let place = self.units.position(row);
                let x = ((place.x >> shift) - near.corner.x) as u16;
                let y = ((place.y >> shift) - near.corner.y) as u16;
                if near.bodies.push(Body { x, y, row: row as u32 }).is_err() {
                    return false;
                }
            }
        }
        true
    }

    /// The box round the centres of some rows, and the row at which it ends. It ends early at one
    /// that is over `span` from the first.
    #[inline(never)]
    fn area_of(&self, rows: Range<usize>, span: i32) -> (Rect, usize) {
        let first = self.units.position(rows.start);
        let mut min = first;
        let mut max = first;
        let mut end = rows.start;
        for (&x, &y) in self.columns().x[rows.clone()].iter().zip(&self.columns().y[rows]) {
            if (x - first.x).abs() > span || (y - first.y).abs() > span {
                break;
            }
            min = Vector::new(min.x.min(x), min.y.min(y));
            max = Vector::new(max.x.max(x), max.y.max(y));
            end += 1;
        }
        (Rect { min: min.point(), max: max.point() }, end)
    }

    /// Takes rows off the front of a range, up to one whose unit is solid and in an area.
    #[inline(always)]
    fn next_solid_in(&self, rows: &mut Range<usize>, area: Rect) -> Option<usize> {
        let columns = self.columns();
        let min = area.min.raw();
        let size = area.max.raw() - min;
        let x = &columns.x[..rows.end];
        let y = &columns.y[..rows.end];
        while rows.start < rows.end {
            let row = rows.start;
            rows.start += 1;
            if (x[row] - min.x) as u32 <= size.x as u32
                && (y[row] - min.y) as u32 <= size.y as u32
                && !columns.tags[row].is_buried()
            {
                return Some(row);
            }
        }
        None
    }
}

/// Takes bodies off the front of a list, up to one that is within `range`. It gives that one's row
/// and offset.
#[inline(always)]
fn next_within(bodies: &mut &[Body], centre: Vector, range: i32) -> Option<(usize, Vector)> {
    while let [body, rest @ ..] = *bodies {
        *bodies = rest;
        let x = i32::from(body.x) - centre.x;
        if (x + range) as u32 <= 2 * range as u32 {
            let y = i32::from(body.y) - centre.y;
            if x * x + y * y < range * range {
                return Some((body.row as usize, Vector::new(x, y)));
            }
        }
    }
    None
}
