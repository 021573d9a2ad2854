//! The contacts of a group of units: who blocks them, and who pushes.
//!
//! The lanes of the kernel are units in consecutive rows, and each neighbour is tried against all at
//! once, in wrapping 16-bit coordinates. The kernel decides blocking outright. Overlaps are rare, so
//! it only flags them for exact arithmetic.

use super::marks::Marks;
use super::plan::Plan;
use super::surroundings::Surroundings;
use crate::base::math::{Bits, Fixed, Heading, Rect, Vector, shift_to_fit};
use crate::base::simd::{Ints, MAX_LANES, Simd, pair};
use crate::base::spatial::pyramid::{LEAF, Leaf};
use crate::model::ids::FactionSet;
use crate::rules::tuning;
use crate::state::units::{SearchMask, Tag};

/// In the kernel, lengths are shifted right until three of the widest radius fit in this many bits.
const CONTACT_BITS: u32 = 11;
/// Headings have this many fractional bits there.
const HEADING_BITS: u32 = 12;

/// The bits that a coordinate on the map can have.
const ON_MAP: i32 = (1 << 29) - 1;

/// The three ways that a walker may go, best first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Ways<T> {
    pub ahead: T,
    /// This way is a quarter turn to its own side.
    pub aside: T,
    /// This way is to that side and backwards.
    pub back: T,
}

/// One unit's contacts.
pub(super) struct Contacts {
    pub push: Vector,
    pub is_pressed: bool,
    pub blocked: Ways<bool>,
}

/// A group's contacts. The masks have a bit for each lane.
#[derive(Default)]
pub(super) struct GroupContacts {
    /// The sums are wide, because a giant may overlap any number of others.
    pushes: [[i64; 2]; MAX_LANES],
    pushed: u32,
    blocked: Ways<u32>,
}

impl GroupContacts {
    #[inline(always)]
    pub(super) fn of(&self, lane: usize) -> Contacts {
        let has = |mask: u32| (mask >> lane) & 1 != 0;
        let [x, y] = self.pushes[lane];
        let safe = |sum: i64| sum.clamp(-(1 << 28), 1 << 28) as i32;
        let push = if has(self.pushed) { Vector::new(safe(x), safe(y)) } else { Vector::ZERO };
        let Ways { ahead, aside, back } = self.blocked;
        Contacts {
            push,
            is_pressed: has(self.pushed),
            blocked: Ways { ahead: has(ahead), aside: has(aside), back: has(back) },
        }
    }
}

/// A group's units, with lengths still raw.
struct Group<S: Simd> {
    simd: S,
    first: usize,
    x: S::Ints,
    y: S::Ints,
    tags: S::Ints,
    radius: S::Ints,
    /// The radius, and how far it looks ahead.
    probe: S::Ints,
    ahead: S::Ints,
    aside: S::Ints,
    /// A bit for each [`Tag::collision_group`] of neighbour that it cannot pass through.
    meets: S::Ints,
    brushes_aside: S::Ints,
    walkers: u32,
}

/// Neighbours that are waiting to be tried, at the kernel's scale: small ones, or one big one.
pub(super) struct Neighbours {
    positions: [i32; Self::ROOM],
    tags: [i32; Self::ROOM],
    rows: [i32; Self::ROOM],
    len: usize,
}

impl Neighbours {
    /// This is room for a whole group's neighbours. One lane has fewer, and a chip has little stack.
    const ROOM: usize = if cfg!(vector_unit) { 64 } else { 24 };
    pub(super) const NONE: Self =
        Self { positions: [0; Self::ROOM], tags: [0; Self::ROOM], rows: [0; Self::ROOM], len: 0 };

    /// Adds the chosen points of a leaf that starts at `row`. There must be room for all of it.
    #[inline(always)]
    fn extend<S: Simd>(&mut self, simd: S, leaf: Leaf<'_>, row: usize, chosen: u32, shift: u32) {
        for lane in (0..LEAF).step_by(S::LANES) {
            let chosen = (chosen >> lane) & ((1 << S::LANES) - 1);
            let at = self.len.min(Self::ROOM - S::LANES);
            // With many lanes, the branch would cost more than it saves.
            if S::LANES > 1 || chosen != 0 {
                leaf.coarse(simd, lane, shift).store_chosen(chosen, &mut self.positions, at);
                simd.load(leaf.labels, lane).store_chosen(chosen, &mut self.tags, at);
                simd.counting_from(row + lane).store_chosen(chosen, &mut self.rows, at);
                self.len += chosen.count_ones() as usize;
            }
        }
    }
}

impl<S: Simd> Group<S> {
    /// The box round the probes of these lanes.
    #[inline(always)]
    fn area(&self, lanes: u32) -> Rect {
        // Lanes that are left out move far beyond the others, the way that does not count.
        let far = (self.simd.load(&[1, 2, 4, 8, 16, 32, 64, 128], 0) & lanes as i32).equals(0)
            & (1 << 30);
        let min =
            Vector::new((self.x - self.probe + far).least(), (self.y - self.probe + far).least());
        let max = Vector::new(
            (self.x + self.probe - far).greatest(),
            (self.y + self.probe - far).greatest(),
        );
        Rect { min: min.point(), max: max.point() }
    }
}

/// The squares of numbers under 2^15.
#[inline(always)]
fn squares<I: Ints>(numbers: I) -> I {
    numbers.dot(numbers)
}

impl Surroundings<'_> {
    /// Finds the contacts of some lanes of the group that starts at row `first`.
    #[cfg_attr(small_module, optimize(speed))]
    #[cfg_attr(any(small_module, not(vector_unit)), inline(never))]
    #[cfg_attr(all(vector_unit, not(small_module)), inline(always))]
    pub(super) fn find_contacts<S: Simd>(
        &self,
        simd: S,
        (first, mut waiting): (usize, u32),
        plans: &[Plan; MAX_LANES],
        room: &mut Neighbours,
        found: &mut GroupContacts,
        marks: &mut Marks<'_>,
    ) {
        let header = self.units.header;
        let group = self.group(simd, first, waiting, plans);
        let small = header.shape.points().saturating_sub(first).min(S::LANES);
        let [fine, coarse] =
            header.grid.widest.map(|widest| shift_to_fit(3 * widest, CONTACT_BITS));

        while waiting != 0 {
            // Small units go together if they are near enough for 16 bits to span them. Others go alone.
            let alone = 1 << waiting.trailing_zeros();
            let together = waiting & ((1 << small) - 1);
            let (mut lanes, shift) = if together == 0 { (alone, coarse) } else { (together, fine) };
            let mut area = group.area(lanes);
            let span = area.max.raw() - area.min.raw();
            if lanes != alone && span.x.max(span.y) >> shift > (1 << 15) - (2 << CONTACT_BITS) {
                lanes = alone;
                area = group.area(alone);
            }
            waiting &= !lanes;
            // Rounding can make a body seem two steps of the kernel nearer than it is.
            self.find_small(
                &group,
                lanes,
                (area.grown(Fixed::from_bits(header.grid.widest[0] + (2 << shift))), shift),
                room,
                found,
                marks,
            );
            if header.big_units > 0 {
                self.find_big(
                    &group,
                    lanes,
                    (area.grown(Fixed::from_bits(2 << coarse)), coarse),
                    room,
                    found,
                    marks,
                );
            }
        }
    }

    #[inline(always)]
    fn group<S: Simd>(
        &self,
        simd: S,
        first: usize,
        lanes: u32,
        plans: &[Plan; MAX_LANES],
    ) -> Group<S> {
        let columns = self.columns();
        let [mut radius, mut look, mut ahead, mut aside, mut meets, mut brushes_aside] =
            [[0; MAX_LANES]; 6];
        let mut walkers = 0;
        for lane in Bits(lanes).map(|lane| lane % S::LANES) {
            let plan = &plans[lane];
            let tag = columns.tags[first + lane];
            let prepared = &columns.kinds[tag.kind()];
            radius[lane] = prepared.traits.radius;
            meets[lane] = self.units.header.collision_masks[tag.mask_index()].into();
            if plan.pace > 0 {
                let narrow = |part: i32| part / (1 << (Heading::BITS - HEADING_BITS));
                let heading = plan.heading;
                let side = plan.side();
                ahead[lane] = pair(narrow(heading.x), narrow(heading.y));
                aside[lane] = pair(narrow(side.x), narrow(side.y));
                look[lane] = plan.look.min(prepared.traits.radius);
                brushes_aside[lane] = prepared.brushes_aside as i32;
                walkers |= 1 << lane;
            }
        }
        Group {
            simd,
            first,
            // Rows past the last hold anything, so they are brought within bounds.
            x: simd.load(columns.x, first) & ON_MAP,
            y: simd.load(columns.y, first) & ON_MAP,
            tags: simd.load(columns.tags, first),
            radius: simd.load(&radius, 0),
            probe: simd.load(&radius, 0) + simd.load(&look, 0),
            ahead: simd.load(&ahead, 0),
            aside: simd.load(&aside, 0),
            meets: simd.load(&meets, 0),
            brushes_aside: simd.load(&brushes_aside, 0),
            walkers,
        }
    }

    #[inline(always)]
    fn find_small<S: Simd>(
        &self,
        group: &Group<S>,
        lanes: u32,
        (centres, shift): (Rect, u32),
        near: &mut Neighbours,
        found: &mut GroupContacts,
        marks: &mut Marks<'_>,
    ) {
        let pyramid = self.units.pyramid();
        let mut leaves =
            pyramid.leaves_in(group.simd, centres, SearchMask::solid(FactionSet::ALL).0);
        let mut more = true;
        while more {
            near.len = 0;
            while near.len + LEAF <= Neighbours::ROOM {
                let Some((leaf, Bits(chosen))) = leaves.next() else {
                    more = false;
                    break;
                };
                near.extend(group.simd, pyramid.points.leaf(leaf), leaf * LEAF, chosen, shift);
            }
            self.try_all(group, lanes, near, shift, found, marks);
        }
    }

    #[inline(always)]
    fn find_big<S: Simd>(
        &self,
        group: &Group<S>,
        lanes: u32,
        (area, shift): (Rect, u32),
        near: &mut Neighbours,
        found: &mut GroupContacts,
        marks: &mut Marks<'_>,
    ) {
        let mut big = self.units.big_rows(SearchMask::solid(FactionSet::ALL));
        while let Some(other) = big.next(|bounds| bounds.intersects(area)) {
            let position = self.units.position(other);
            near.positions[0] = pair(position.x >> shift, position.y >> shift);
            near.tags[0] = self.columns().tags[other].0 as i32;
            near.rows[0] = other as i32;
            near.len = 1;
            self.try_all(group, lanes, near, shift, found, marks);
        }
    }

    #[inline(always)]
    fn try_all<S: Simd>(
        &self,
        group: &Group<S>,
        lanes: u32,
        near: &Neighbours,
        shift: u32,
        found: &mut GroupContacts,
        marks: &mut Marks<'_>,
    ) {
        let mut overlaps = [0; Neighbours::ROOM];
        let header = self.units.header;
        let walking = group.walkers & lanes != 0;
        let uniform = header.grid.uniform && (near.rows[0] as usize) < header.shape.points();
        // With many lanes, each case gets a loop of its own with no branch in it.
        let Ways { ahead, aside, back } = match (S::LANES > 1, walking, uniform) {
            (false, ..) => self.kernel(group, near, shift, (walking, false), &mut overlaps),
            (_, false, false) => self.kernel(group, near, shift, (false, false), &mut overlaps),
            (_, false, true) => self.kernel(group, near, shift, (false, true), &mut overlaps),
            (_, true, false) => self.kernel(group, near, shift, (true, false), &mut overlaps),
            (_, true, true) => self.kernel(group, near, shift, (true, true), &mut overlaps),
        };
        found.blocked.ahead |= ahead & lanes;
        found.blocked.aside |= aside & lanes;
        found.blocked.back |= back & lanes;

        let words = overlaps.as_chunks().0[..near.len.div_ceil(8)]
            .iter()
            .map(|&bytes| u64::from_le_bytes(bytes));
        for (first, mut flagged) in (0..).step_by(8).zip(words) {
            // There is a byte for each neighbour, with a bit for each lane.
            flagged &= u64::from_le_bytes([lanes as u8; 8]);
            while flagged != 0 {
                let other = first + flagged.trailing_zeros() as usize / 8;
                let lane = flagged.trailing_zeros() as usize % 8;
                flagged &= flagged - 1;

                let row = group.first + lane;
                let other = near.rows[other] as usize;
                let Some(push) = self.push(row, other) else { continue };
                let [x, y] = &mut found.pushes[lane % MAX_LANES];
                marks.nudge(row, other);
                *x += i64::from(push.x);
                *y += i64::from(push.y);
                found.pushed |= 1 << lane;
            }
        }
    }

    /// Gives the lanes that are blocked each way, and for each neighbour those that it may
    /// overlap. Conditions are true where negative.
    #[inline(always)]
    fn kernel<S: Simd>(
        &self,
        group: &Group<S>,
        near: &Neighbours,
        shift: u32,
        (walking, uniform): (bool, bool),
        overlaps: &mut [u8; Neighbours::ROOM],
    ) -> Ways<u32> {
        let simd = group.simd;
        let kinds = self.columns().kinds;
        let position = (group.x >> shift).paired_with(group.y >> shift);
        let radius = group.radius >> shift;
        let probe = group.probe >> shift;

        let side_probe = radius + ((probe - radius) >> tuning::SIDESTEP_LOOK_SHIFT);
        let common_radius = self.units.header.grid.widest[0];
        let [mut ahead, mut aside, mut back] = [simd.splat(0); 3];
        for (other, overlap) in overlaps.iter_mut().enumerate().take(near.len) {
            let tag = Tag(near.tags[other] as u32);
            let their_radius =
                if uniform { common_radius } else { kinds[tag.kind()].traits.radius } >> shift;
            let offset = simd.splat(near.positions[other]).pair_sub(position);
            let distance_squared = offset.dot(offset);
            // This is `tuning::slop`, in every lane.
            let contact = radius + their_radius
                - (radius.min(simd.splat(their_radius)) >> tuning::SLOP_SHIFT);
            // The neighbour is solid, so this is true for itself and for the buried: neither is pushed.
            let exempt = (group.tags ^ tag.0 as i32) - 1;
            // The margin covers all the rounding, so that no true overlap is missed.
            *overlap = ((distance_squared - squares(contact + 3)) & !exempt).signs() as u8;
            if walking {
                let forward = offset.dot(group.ahead);
                let sideways = offset.dot(group.aside);
                let solid = (group.meets << (31 - tag.collision_group()))
                    & !(group.brushes_aside << (31 - tag.kind() as u32));

                let in_range = solid & (distance_squared - squares(probe + their_radius));
                // A body blocks within 60 degrees, whose tangent is about 7/4. One that is already pressed on
                // blocks from anywhere in front, or a crowd that closes in would crush its own middle.
                let unpressed = !((distance_squared - squares(contact)) >> 31);
                ahead = ahead
                    | in_range & (((sideways.abs() << 2) & unpressed) + forward - (forward << 3));
                aside = aside
                    | solid
                        & (distance_squared - squares(side_probe + their_radius))
                        & (((forward.abs() << 2) & unpressed) + sideways - (sideways << 3));
                back = back | in_range & (forward + forward - sideways);
            }
        }
        Ways { ahead: ahead.signs(), aside: aside.signs(), back: back.signs() }
    }
}
