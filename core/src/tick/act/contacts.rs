//! What a group of units feels of its neighbours: who blocks them, and who pushes.
//!
//! The lanes of the kernel are the group's units, and each neighbour is tried against all at once.
//! It decides blocking outright. Overlaps, which are rare, it only flags for exact arithmetic.

use super::{Plan, Stage};
use crate::brain::slop;
use crate::ids::FactionSet;
use crate::math::{Bits, Fixed, Heading, Rect, Vector, mask_of, shift_to_fit, square};
use crate::spatial::pyramid::LEAF;
use crate::units::{Among, Tag};

pub(super) const LANES: usize = 8;
/// In the kernel, lengths are shifted right until a unit's widest contact fits in this many bits.
const CONTACT_BITS: u32 = 14;
/// Headings have this many fractional bits there.
const HEADING_BITS: u32 = 12;

#[derive(Clone, Copy, Default)]
pub(super) struct Felt {
    /// Wide, because a giant may overlap any number of others.
    push: [i64; 2],
    pub blocked_ahead: bool,
    pub blocked_aside: bool,
}

impl Felt {
    #[inline(always)]
    fn add_push(&mut self, push: Vector) {
        self.push = [self.push[0] + i64::from(push.x), self.push[1] + i64::from(push.y)];
    }

    /// The sum of the pushes, held to a size that is safe to add to a step.
    #[inline(always)]
    pub(super) fn push(&self) -> Vector {
        let [x, y] = self.push.map(|part| part.clamp(-(1 << 28), 1 << 28) as i32);
        Vector::new(x, y)
    }
}

/// A neighbour, in the kernel's units.
#[derive(Clone, Copy)]
struct Body {
    x: i32,
    y: i32,
    radius: i32,
    tag: Tag,
}

/// The group, in the kernel's units. A lane that is not in use meets nobody.
#[derive(Default)]
struct Lanes {
    x: [i32; LANES],
    y: [i32; LANES],
    tag: [u32; LANES],
    radius: [i32; LANES],
    /// The radius, and how far it looks ahead.
    feeler: [i32; LANES],
    heading_x: [i32; LANES],
    heading_y: [i32; LANES],
    /// 1 for a right-handed unit, and -1 for a left-handed one.
    hand: [i32; LANES],
    /// A bit for each [`Tag::bearing`] of neighbour that it cannot pass through.
    meets: [u32; LANES],
    brushes_aside: [u32; LANES],
}

/// What the kernel has found so far, as a mask for each lane.
#[derive(Default)]
struct Found {
    ahead: [u32; LANES],
    aside: [u32; LANES],
    /// The neighbours that may overlap it, by their bits.
    overlaps: [u32; LANES],
}

#[inline(always)]
fn all_if(condition: bool) -> u32 {
    u32::from(condition).wrapping_neg()
}

impl Lanes {
    #[inline(always)]
    fn try_body<const WALKING: bool>(&self, body: Body, bit: u32, found: &mut Found) {
        const FAR: i32 = 1 << CONTACT_BITS;
        let (bearing, kind) = (1 << body.tag.bearing(), 1 << body.tag.kind());
        for lane in 0..LANES {
            let dx = body.x.wrapping_sub(self.x[lane]).clamp(-FAR, FAR);
            let dy = body.y.wrapping_sub(self.y[lane]).clamp(-FAR, FAR);
            let distance_squared = dx.wrapping_mul(dx).wrapping_add(dy.wrapping_mul(dy));
            let nearer_than = |limit: i32| all_if(distance_squared < limit.wrapping_mul(limit));
            let meets =
                all_if(self.meets[lane] & bearing != 0) & all_if(self.tag[lane] != body.tag.0);

            // The margin covers all the rounding, so that no true overlap is missed.
            let contact = self.radius[lane]
                .wrapping_add(body.radius)
                .wrapping_sub(slop(self.radius[lane], body.radius));
            found.overlaps[lane] |= meets & nearer_than(contact.wrapping_add(4)) & bit;

            if WALKING {
                let (hx, hy) = (self.heading_x[lane], self.heading_y[lane]);
                let forward = dx.wrapping_mul(hx).wrapping_add(dy.wrapping_mul(hy));
                let sideways = dy
                    .wrapping_mul(hx)
                    .wrapping_sub(dx.wrapping_mul(hy))
                    .wrapping_mul(self.hand[lane]);
                // 7/4 is the tangent of 60 degrees, near enough.
                let within_cone = |along: i32, across: i32| {
                    all_if(along.wrapping_mul(7) > across.wrapping_abs().wrapping_mul(4))
                };
                let blocks = meets
                    & all_if(self.brushes_aside[lane] & kind == 0)
                    & nearer_than(self.feeler[lane].wrapping_add(body.radius));
                found.ahead[lane] |= blocks & within_cone(forward, sideways);
                found.aside[lane] |= blocks & within_cone(sideways, forward);
            }
        }
    }
}

impl Stage<'_> {
    /// Fills `felt` for the rows from `first` on: several small units, or one big one.
    #[inline(always)]
    pub(super) fn feel(&self, first: usize, plans: &[Plan], felt: &mut [Felt; LANES]) {
        let (units, roster) = (&self.units, self.units.roster);
        let shift = |size: usize| shift_to_fit(3 * roster.grid.widest[size], CONTACT_BITS);
        let own_shift = shift(usize::from(first >= roster.shape.points()));
        let (lanes, area) = self.lanes(first, plans, own_shift);
        let walking = plans.iter().any(|plan| plan.pace > 0);
        let (solid, mut found) = (Among::solid(FactionSet::ALL), Found::default());

        let pyramid = units.pyramid();
        for (start, others) in
            pyramid.leaves_in(area.grown(Fixed::from_bits(roster.grid.widest[0])), solid.0)
        {
            let (x, y, labels) = (
                &pyramid.points.x[start / LEAF],
                &pyramid.points.y[start / LEAF],
                &pyramid.points.labels[start / LEAF],
            );
            for other in others {
                let body = self.body(
                    Vector::new(x[other % LEAF], y[other % LEAF]),
                    Tag(labels[other % LEAF]),
                    own_shift,
                );
                if walking {
                    lanes.try_body::<true>(body, 1 << other, &mut found);
                } else {
                    lanes.try_body::<false>(body, 1 << other, &mut found);
                }
            }
            self.push_apart(first, start, &mut found, felt);
        }
        if roster.big_units > 0 {
            self.feel_big(first, plans, area, shift(1), &mut found, felt);
        }
        for (lane, felt) in felt.iter_mut().enumerate() {
            (felt.blocked_ahead, felt.blocked_aside) =
                (found.ahead[lane] != 0, found.aside[lane] != 0);
        }
    }

    #[inline(always)]
    fn feel_big(
        &self,
        first: usize,
        plans: &[Plan],
        area: Rect,
        shift: u32,
        found: &mut Found,
        felt: &mut [Felt; LANES],
    ) {
        let (mut big, mut lanes) = (self.units.big_rows(Among::solid(FactionSet::ALL)), None);
        while let Some(other) = big.next(|bounds| bounds.intersects(area)) {
            let lanes = lanes.get_or_insert_with(|| self.lanes(first, plans, shift).0);
            lanes.try_body::<true>(
                self.body(self.units.position(other), self.columns().tags[other], shift),
                1,
                found,
            );
            self.push_apart(first, other, found, felt);
        }
    }

    #[inline(always)]
    fn body(&self, position: Vector, tag: Tag, shift: u32) -> Body {
        let radius = self.columns().kinds[tag.kind()].traits.radius;
        Body { x: position.x >> shift, y: position.y >> shift, radius: radius >> shift, tag }
    }

    /// The group's lanes, and an area that every body they can feel must touch.
    #[inline(always)]
    fn lanes(&self, first: usize, plans: &[Plan], shift: u32) -> (Lanes, Rect) {
        let mut lanes = Lanes::default();
        let (mut min, mut max) = (Vector::new(i32::MAX, i32::MAX), Vector::new(i32::MIN, i32::MIN));
        // Rounding in the coarser of the two scales can make a body seem this much nearer.
        let slack = 2
            << shift_to_fit(
                3 * self.units.roster.grid.widest.into_iter().fold(0, i32::max),
                CONTACT_BITS,
            );
        for (lane, plan) in plans.iter().enumerate().take(LANES) {
            let (tag, position, profile) = (
                self.columns().tags[first + lane],
                self.units.position(first + lane),
                self.units.profile(first + lane),
            );
            let radius = profile.traits.radius;
            // Looking less far than it steps keeps its own target from blocking it.
            let feeler = radius + plan.pace.min(radius) * 4 / 5;
            let narrow = |part: i32| part / (1 << (Heading::BITS - HEADING_BITS));
            (lanes.x[lane], lanes.y[lane], lanes.tag[lane]) =
                (position.x >> shift, position.y >> shift, tag.0);
            (lanes.radius[lane], lanes.feeler[lane]) = (radius >> shift, feeler >> shift);
            (lanes.heading_x[lane], lanes.heading_y[lane]) =
                (narrow(plan.heading.x), narrow(plan.heading.y));
            lanes.hand[lane] = if plan.left_handed { -1 } else { 1 };
            lanes.meets[lane] = tag.bearings_met(self.units.settings.enemies_of(tag.faction()));
            lanes.brushes_aside[lane] = profile.brushes_aside;
            min = Vector::new(min.x.min(position.x - feeler), min.y.min(position.y - feeler));
            max = Vector::new(max.x.max(position.x + feeler), max.y.max(position.y + feeler));
        }
        (lanes, Rect { min: min.point(), max: max.point() }.grown(Fixed::from_bits(slack)))
    }

    /// Turns the flagged overlaps, with the rows from `start` on, into pushes.
    #[inline(always)]
    fn push_apart(&self, first: usize, start: usize, found: &mut Found, felt: &mut [Felt; LANES]) {
        let overlaps = core::mem::take(&mut found.overlaps);
        for lane in Bits(mask_of::<LANES>(|lane| overlaps[lane] != 0)) {
            if self.columns().tags[first + lane].is_buried() {
                continue;
            }
            for other in Bits(overlaps[lane % LANES]) {
                felt[lane % LANES].add_push(self.push(first + lane, start + other));
            }
        }
    }

    /// Half of an overlap is undone in a tick, shared out by mass: a quarter each between equals.
    #[inline(always)]
    fn push(&self, row: usize, other: usize) -> Vector {
        let (mine, theirs) = (self.units.profile(row), self.units.profile(other));
        let (away, contact) = (
            self.units.position(row) - self.units.position(other),
            mine.traits.radius + theirs.traits.radius,
        );
        if away.length_squared() >= square(contact - slop(mine.traits.radius, theirs.traits.radius))
            || mine.traits.is_immovable()
        {
            return Vector::ZERO;
        }
        let (heading, distance) =
            if away == Vector::ZERO { (self.parting_way(row, other), 0) } else { away.polar() };
        let half = (contact - distance) / 2;
        heading.times(if theirs.traits.is_immovable() {
            half
        } else if mine.mass == theirs.mass {
            half / 2
        } else {
            (i64::from(half) * i64::from(theirs.mass)
                / (i64::from(mine.mass) + i64::from(theirs.mass))) as i32
        })
    }

    /// Two units on one point go opposite ways, along a line that the seed picks for the pair.
    #[inline(never)]
    fn parting_way(&self, row: usize, other: usize) -> Heading {
        let (mine, theirs) = (self.columns().tags[row].slot(), self.columns().tags[other].slot());
        let line = Heading::of(
            self.parting
                .of(u64::from(mine.min(theirs)) << 32 | u64::from(mine.max(theirs)))
                .angle(),
        );
        if mine < theirs { line } else { -line }
    }
}
