//! The act phase with no vector unit.
//!
//! Units in neighbouring rows are neighbours on the map. So a block of rows shares one list of
//! leaves, and a short run of rows shares one list of bodies.

use core::ops::Range;

use super::contacts::{Contacts, OVERLAP_MARGIN, ROUNDING_STEPS};
use super::marks::Marks;
use super::plan::Plan;
use super::surroundings::{MovingRows, Surroundings};
use crate::base::math::{Fixed, Rect, Vector};
use crate::base::simd::{Simd, pair, unpair};
use crate::base::spatial::LeafList;
use crate::base::spatial::pyramid::{LEAF, Leaf};
use crate::model::ids::FactionSet;
use crate::state::units::{NOBODY, SearchMask, Tag};

/// This many rows share a list of leaves.
const BLOCK: usize = 64;
/// At most this many rows share a list of bodies.
const RUN: usize = 8;
/// A run ends at a unit that is this many scaled steps from its first, as where the curve jumps.
const RUN_SPAN: i32 = 1 << 13;
/// A unit with more bodies than this round its run searches alone.
const MOST_BODIES: usize = 64;

/// What is near the rows that are acting.
struct Neighbourhood {
    leaves: LeafList,
    /// The list of leaves serves the rows before this one, if it `has_leaves`.
    end_of_block: usize,
    has_leaves: bool,
    /// The bodies, as scaled [`pair`]s from the corner of the run's area.
    places: [i32; MOST_BODIES],
    rows: [u32; MOST_BODIES],
    len: usize,
    corner: Vector,
    /// This is room for a short list of bodies, or of a leaf's points.
    indices: [u8; MOST_BODIES],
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
            places: [0; _],
            rows: [0; _],
            len: 0,
            corner: Vector::ZERO,
            indices: [0; _],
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
        let kinds = self.units.kinds().iter().enumerate().filter(|(_, kind)| kind.alive > 0);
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
        self.contacts_among_bodies(row, plan, near, marks)
    }

    #[inline(never)]
    fn contacts_among_bodies(
        &self,
        row: usize,
        plan: &Plan,
        near: &mut Neighbourhood,
        marks: &mut Marks<'_>,
    ) -> Contacts {
        let shift = self.contact_shifts[0];
        let probe = self.probe(row, plan, shift);
        let range = probe.length + (self.units.header.grid.widest[0] >> shift) + OVERLAP_MARGIN;
        let centre = probe.centre - near.corner;
        let mut contacts = Contacts::default();
        for &index in in_square(&near.places[..near.len], centre, range, &mut near.indices) {
            let index = usize::from(index) % MOST_BODIES;
            let (x, y) = unpair(near.places[index]);
            let offset = Vector::new(x, y) - centre;
            self.feel(&probe, (near.rows[index] as usize, offset), &mut contacts, marks);
        }
        contacts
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
            near.end_of_block = points.min((first + 1).next_multiple_of(BLOCK));
            let area = pyramid.area_of(first / LEAF..near.end_of_block.div_ceil(LEAF));
            near.has_leaves = near.leaves.fill(
                simd,
                &pyramid,
                &pyramid.window(area.grown(reach), solid.0).coarse,
            );
        }
        let (area, end) = self.area_of_run(first..near.end_of_block.min(first + RUN));
        near.end_of_run = end;
        let area = area.grown(reach);
        let window = pyramid.window(area, solid.0).coarse;
        if self.is_any_big_near(area)
            || !near.has_leaves && !near.leaves.fill(simd, &pyramid, &window)
        {
            return false;
        }

        let min = area.min.raw();
        near.corner = Vector::new(min.x >> shift, min.y >> shift);
        near.len = 0;
        for place in near.leaves.touching(simd, &window) {
            let number = near.leaves.number(place);
            let leaf = pyramid.points.leaf(number);
            for &at in in_area(leaf, points - number * LEAF, area, &mut near.indices) {
                let at = usize::from(at) % LEAF;
                if Tag(leaf.labels[at]).is_buried() {
                    continue;
                } else if near.len >= MOST_BODIES {
                    return false;
                }
                let offset = Vector::new(leaf.x[at] >> shift, leaf.y[at] >> shift) - near.corner;
                near.places[near.len] = pair(offset.x, offset.y);
                near.rows[near.len] = (number * LEAF + at) as u32;
                near.len += 1;
            }
        }
        true
    }

    /// The box round the centres of some rows, and the row at which it ends. It ends early at one
    /// that is far from the first.
    #[inline(never)]
    fn area_of_run(&self, rows: Range<usize>) -> (Rect, usize) {
        let span = RUN_SPAN << self.contact_shifts[0];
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
}

// The two loops below run most often of all. Each is a function of its own, so that a chip can keep
// all that it needs in registers.

/// Lists which of the first `count` points of a leaf lie in an area.
#[inline(never)]
fn in_area<'a>(
    leaf: Leaf<'_>,
    count: usize,
    area: Rect,
    room: &'a mut [u8; MOST_BODIES],
) -> &'a [u8] {
    let min = area.min.raw();
    let size = area.max.raw() - min;
    let mut len = 0;
    for at in 0..count.min(LEAF) {
        if (leaf.x[at] - min.x) as u32 <= size.x as u32
            && (leaf.y[at] - min.y) as u32 <= size.y as u32
        {
            room[len % LEAF] = at as u8;
            len += 1;
        }
    }
    &room[..len]
}

/// Lists which places are within `range` of a centre on each axis.
#[inline(never)]
fn in_square<'a>(
    places: &[i32],
    centre: Vector,
    range: i32,
    room: &'a mut [u8; MOST_BODIES],
) -> &'a [u8] {
    let min = pair((centre.x - range).max(0), (centre.y - range).max(0));
    let max = pair(centre.x + range, centre.y + range);
    let mut len = 0;
    for (index, place) in places.iter().enumerate() {
        // Either half is negative for a place that is outside on that axis.
        if ((place - min) | (max - place)) & pair(1 << 15, 1 << 15) == 0 {
            room[len % MOST_BODIES] = index as u8;
            len += 1;
        }
    }
    &room[..len]
}
