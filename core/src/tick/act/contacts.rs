//! What a group of units feels of its neighbours: who blocks them, and who pushes.
//!
//! The lanes of the kernel are eight units in a row, and each neighbour is tried against all at once,
//! in wrapping 16-bit coordinates. It decides blocking outright. Overlaps, which are rare, it only
//! flags for exact arithmetic.

use super::{Plan, Stage};
use crate::ids::FactionSet;
use crate::math::{Bits, Fixed, Heading, Rect, Vector, shift_to_fit};
use crate::simd::*;
use crate::spatial::pyramid::{Half, LEAF};
use crate::units::{Among, Tag};

pub(super) const LANES: usize = 8;
/// In the kernel, lengths are shifted right until three of the widest radius fit in this many bits.
const CONTACT_BITS: u32 = 11;
/// Headings have this many fractional bits there.
const HEADING_BITS: u32 = 12;

/// The three ways that a walker may go, best first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Ways<T> {
    pub ahead: T,
    /// A quarter turn to its own side.
    pub aside: T,
    /// To that side and back.
    pub back: T,
}

/// What one unit felt.
pub(super) struct Felt {
    pub push: Vector,
    pub blocked: Ways<bool>,
}

/// What a group felt. The masks have a bit for each lane.
#[derive(Default)]
pub(super) struct Feelings {
    /// Wide, because a giant may overlap any number of others.
    pushes: [[i64; 2]; LANES],
    pushed: u32,
    blocked: Ways<u32>,
}

impl Feelings {
    #[inline(always)]
    pub(super) fn of(&self, lane: usize) -> Felt {
        let (has, [x, y]) = (|mask: u32| (mask >> lane) & 1 != 0, self.pushes[lane]);
        let safe = |sum: i64| sum.clamp(-(1 << 28), 1 << 28) as i32;
        let push = if has(self.pushed) { Vector::new(safe(x), safe(y)) } else { Vector::ZERO };
        let Ways { ahead, aside, back } = self.blocked;
Felt { push, blocked: Ways { ahead: has(ahead), aside: has(aside), back: has(back) } }
    }
}

/// A group's units, with lengths still raw.
struct Group<S: Simd> {
    first: usize,
    x: i32x8<S>,
    y: i32x8<S>,
    tags: i32x8<S>,
    radius: i32x8<S>,
    /// The radius, and how far it looks ahead.
    feeler: i32x8<S>,
    ahead: i16x16<S>,
    aside: i16x16<S>,
    /// A bit for each [`Tag::bearing`] of neighbour that it cannot pass through.
    meets: i32x8<S>,
    brushes_aside: i32x8<S>,
    walkers: u32,
}

/// Neighbours that are waiting to be tried, at the kernel's scale.
pub(super) struct Neighbours {
    positions: [i32; Self::ROOM],
    tags: [u32; Self::ROOM],
    rows: [u32; Self::ROOM],
    len: usize,
}

impl Neighbours {
    const ROOM: usize = 64;
    pub(super) const NONE: Self = Self { positions: [0; Self::ROOM], tags: [0; Self::ROOM], rows: [0; Self::ROOM], len: 0 };

    /// Adds the chosen lanes of the half leaf that starts at `row`.
    #[inline(always)]
    fn extend<S: Simd>(&mut self, half: Half<S>, row: usize, chosen: u32, shift: u32) {
        let (simd, at) = (half.x.simd, self.len.min(Self::ROOM - 8));
        let mask = mask32x8::from_bitmask(simd, chosen.into());
        let rows = load(simd, &[0, 1, 2, 3, 4, 5, 6, 7], 0) + row as i32;
        half.coarse(shift).bitcast::<i32x8<S>>().compress(mask).store_slice(&mut self.positions[at..at + 8]);
        half.labels.compress(mask).bitcast::<u32x8<S>>().store_slice(&mut self.tags[at..at + 8]);
        rows.compress(mask).bitcast::<u32x8<S>>().store_slice(&mut self.rows[at..at + 8]);
        self.len += chosen.count_ones() as usize;
    }
}

impl<S: Simd> Group<S> {
    /// The box round the feelers of these lanes.
    #[inline(always)]
    fn area(&self, lanes: u32) -> Rect {
        let simd = self.x.simd;
        let (chosen, most, least) = (mask32x8::from_bitmask(simd, lanes.into()), i32x8::splat(simd, i32::MAX), i32x8::splat(simd, i32::MIN));
        let min = Vector::new(chosen.select(self.x - self.feeler, most).reduce_min(), chosen.select(self.y - self.feeler, most).reduce_min());
        let max = Vector::new(chosen.select(self.x + self.feeler, least).reduce_max(), chosen.select(self.y + self.feeler, least).reduce_max());
        Rect { min: min.point(), max: max.point() }
    }
}

/// The squares of numbers under 2^15.
#[inline(always)]
fn squares<S: Simd>(numbers: i32x8<S>) -> i32x8<S> {
    dots(numbers.bitcast(), numbers.bitcast())
}

impl Stage<'_> {
    /// Finds what the rows from `first` on feel, one for each plan.
    #[inline(always)]
    pub(super) fn feel<S: Simd>(&self, simd: S, first: usize, plans: &[Plan], room: &mut Neighbours, feelings: &mut Feelings) {
        let roster = self.units.roster;
        let (group, small) = (self.group(simd, first, plans), roster.shape.points().saturating_sub(first).min(plans.len()));
        let [fine, coarse] = roster.grid.widest.map(|widest| shift_to_fit(3 * widest, CONTACT_BITS));
        let mut waiting = (1_u32 << plans.len()) - 1;
        while waiting != 0 {
            // Small units go together if they are near enough for 16 bits to span them. Others go alone.
            let (alone, together) = (1 << waiting.trailing_zeros(), waiting & ((1 << small) - 1));
            let (mut lanes, shift) = if together == 0 { (alone, coarse) } else { (together, fine) };
            let mut area = group.area(lanes);
            let span = area.max.raw() - area.min.raw();
            if lanes != alone && span.x.max(span.y) >> shift > (1 << 15) - (2 << CONTACT_BITS) {
                (lanes, area) = (alone, group.area(alone));
            }
            waiting &= !lanes;
            // Rounding can make a body seem two steps of the kernel nearer than it is.
            self.feel_small(&group, lanes, area.grown(Fixed::from_bits(roster.grid.widest[0] + (2 << shift))), shift, room, feelings);
            if roster.big_units > 0 {
                self.feel_big(&group, lanes, area.grown(Fixed::from_bits(2 << coarse)), coarse, room, feelings);
            }
        }
    }

    #[inline(always)]
    fn group<S: Simd>(&self, simd: S, first: usize, plans: &[Plan]) -> Group<S> {
        let columns = self.columns();
        let [mut radius, mut look, mut ahead, mut aside, mut meets, mut brushes_aside] = [[0; LANES]; 6];
        let mut walkers = 0;
        for (lane, (plan, tag)) in plans.iter().zip(&columns.tags[first..][..LANES]).enumerate() {
            let profile = &columns.kinds[tag.kind()];
            (radius[lane], meets[lane]) = (profile.traits.radius, self.units.roster.bearings_met[tag.stance()].into());
            if plan.pace > 0 {
                let narrow = |part: i32| part / (1 << (Heading::BITS - HEADING_BITS));
                let (heading, side) = (plan.heading, plan.side());
                (ahead[lane], aside[lane]) = (pair(narrow(heading.x), narrow(heading.y)), pair(narrow(side.x), narrow(side.y)));
                (look[lane], brushes_aside[lane]) = (plan.look.min(profile.traits.radius), profile.brushes_aside as i32);
                walkers |= 1 << lane;
            }
        }
        Group {
            first,
            x: load(simd, columns.x, first),
            y: load(simd, columns.y, first),
            tags: load(simd, columns.tags, first),
            radius: load(simd, &radius, 0),
            feeler: load(simd, &radius, 0) + load(simd, &look, 0),
            ahead: load(simd, &ahead, 0).bitcast(),
            aside: load(simd, &aside, 0).bitcast(),
            meets: load(simd, &meets, 0),
            brushes_aside: load(simd, &brushes_aside, 0),
            walkers,
        }
    }

    #[inline(always)]
    fn feel_small<S: Simd>(&self, group: &Group<S>, lanes: u32, centres: Rect, shift: u32, near: &mut Neighbours, feelings: &mut Feelings) {
        let pyramid = self.units.pyramid();
        let (mut leaves, mut more) = (pyramid.leaves_in(group.x.simd, centres, Among::solid(FactionSet::ALL).0), true);
        while more {
            near.len = 0;
            while near.len + LEAF <= Neighbours::ROOM {
                let Some((leaf, Bits(chosen))) = leaves.next() else {
                    more = false;
                    break;
                };
                let [low, high] = pyramid.points.halves(group.x.simd, leaf);
                near.extend(low, leaf * LEAF, chosen & 0xFF, shift);
                near.extend(high, leaf * LEAF + 8, chosen >> 8, shift);
            }
            self.try_all(group, lanes, near, shift, feelings);
        }
    }

    #[inline(always)]
    fn feel_big<S: Simd>(&self, group: &Group<S>, lanes: u32, area: Rect, shift: u32, near: &mut Neighbours, feelings: &mut Feelings) {
        let mut big = self.units.big_rows(Among::solid(FactionSet::ALL));
        while let Some(other) = big.next(|bounds| bounds.intersects(area)) {
            let position = self.units.position(other);
            (near.positions[0], near.tags[0]) = (pair(position.x >> shift, position.y >> shift), self.columns().tags[other].0);
            (near.rows[0], near.len) = (other as u32, 1);
            self.try_all(group, lanes, near, shift, feelings);
        }
    }

    #[inline(always)]
    fn try_all<S: Simd>(&self, group: &Group<S>, lanes: u32, near: &Neighbours, shift: u32, feelings: &mut Feelings) {
        let mut overlaps = [0; Neighbours::ROOM];
        // Each case gets a loop of its own, with no branch in it.
        let Ways { ahead, aside, back } = match (group.walkers & lanes != 0, self.units.roster.grid.uniform) {
            (false, false) => self.kernel::<S, false, false>(group, near, shift, &mut overlaps),
            (false, true) => self.kernel::<S, false, true>(group, near, shift, &mut overlaps),
            (true, false) => self.kernel::<S, true, false>(group, near, shift, &mut overlaps),
            (true, true) => self.kernel::<S, true, true>(group, near, shift, &mut overlaps),
        };
        feelings.blocked.ahead |= ahead & lanes;
        feelings.blocked.aside |= aside & lanes;
feelings.blocked.back |= back & lanes;

        let mut flagged = fearless_simd::u8x64::from_slice(group.x.simd, &overlaps).simd_ne(0).to_bitmask();
        while flagged != 0 {
            let other = flagged.trailing_zeros() as usize % Neighbours::ROOM;
            flagged &= flagged - 1;
            for lane in Bits(u32::from(overlaps[other]) & lanes) {
                let (push, [x, y]) = (self.push(group.first + lane, near.rows[other] as usize), &mut feelings.pushes[lane % LANES]);
                (*x, *y) = (*x + i64::from(push.x), *y + i64::from(push.y));
                feelings.pushed |= 1 << lane;
            }
        }
    }

    /// Gives the lanes that are blocked each way, and for each neighbour those that it may
    /// overlap. Conditions are true where negative.
    #[inline(always)]
    fn kernel<S: Simd, const WALKING: bool, const UNIFORM: bool>(
        &self,
        group: &Group<S>,
        near: &Neighbours,
        shift: u32,
        overlaps: &mut [u8; Neighbours::ROOM],
    ) -> Ways<u32> {
        let (simd, kinds) = (group.x.simd, self.columns().kinds);
        let (position, radius, feeler) = (pairs(group.x >> shift, group.y >> shift), group.radius >> shift, group.feeler >> shift);
        // It sidesteps slowly, and must be able to scrape along a row of bodies.
let side_feeler = radius + ((feeler - radius) >> 2);
let (common_radius, [mut ahead, mut aside, mut back]) = (self.units.roster.grid.widest[0], [i32x8::splat(simd, 0); 3]);
for other in 0..near.len.min(Neighbours::ROOM) {
            let tag = Tag(near.tags[other]);
            let their_radius = if UNIFORM { common_radius } else { kinds[tag.kind()].traits.radius } >> shift;
            let offset = splat_pair(simd, near.positions[other]) - position;
            let distance_squared = dots(offset, offset);
            // As `slop` has it.
            let contact = radius + their_radius - (radius.min(their_radius) >> 4);
            // The neighbour is solid, so this is true for itself and for the buried: neither is pushed.
            let exempt = (group.tags ^ tag.0 as i32) - 1;
            // The margin covers all the rounding, so that no true overlap is missed.
            overlaps[other] = signs((distance_squared - squares(contact + 3)) & !exempt) as u8;
            if WALKING {
                let (forward, sideways) = (dots(offset, group.ahead), dots(offset, group.aside));
                let solid = (group.meets << (31 - tag.bearing())) & !(group.brushes_aside << (31 - tag.kind() as u32));
                
let in_range = solid & (distance_squared - squares(feeler + their_radius));
// It blocks within 60 degrees, whose tangent is about 7/4. One that is already pressed on
                // blocks from anywhere in front, or a crowd that closes in would crush its own middle.
                let unpressed = !((distance_squared - squares(contact)) >> 31);
                ahead |= in_range & (((sideways.abs() << 2) & unpressed) + forward - (forward << 3));
                aside |= solid & (distance_squared - squares(side_feeler + their_radius)) & (((forward.abs() << 2) & unpressed) + sideways - (sideways << 3));
back |= in_range & (forward + forward - sideways);
            }
        }
        Ways { ahead: signs(ahead), aside: signs(aside), back: signs(back) }
    }
}
