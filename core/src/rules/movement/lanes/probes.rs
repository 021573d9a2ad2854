//! How the units of a group feel for their neighbours, in wrapping 16-bit coordinates.
//!
//! This decides blocking outright. It only flags overlaps, for exact arithmetic.

use super::group::Group;
use super::neighbours::Batch;
use crate::base::math::{Heading, Vectors};
use crate::base::simd::Ints;
use crate::rules::movement::contacts::{OVERLAP_MARGIN, Ways};
use crate::rules::movement::surroundings::Surroundings;
use crate::rules::tuning;
use crate::state::units::Tags;

/// A [`Probe`](crate::rules::movement::contacts::Probe) in each lane. Points are
/// [`pair`](crate::base::simd::pair)s.
pub(super) struct Probes<I> {
    centres: I,
    radius: I,
    length: I,
    side_length: I,
    ahead: I,
    aside: I,
}

/// Whom the units of a group cannot pass through.
pub(super) struct Solids<I> {
    /// A bit for each collision group.
    meets: I,
    /// A bit for each kind.
    brushes_aside: I,
    /// A bit for each kind that is above it or below it, if any kind flies.
    other_layer: Option<I>,
}

impl<I: Ints> Solids<I> {
    #[inline(always)]
    pub(super) fn of(surroundings: &Surroundings<'_>, tags: Tags<I>) -> Self {
        let masks = &surroundings.units.header.collision_masks;
        let kinds = surroundings.columns().kinds;
        let flying = surroundings.units.header.combat.flying.bits();
        Self {
            other_layer: (flying != 0).then(
                #[inline(always)]
                || (tags.are_among(flying) >> 31) ^ flying as i32,
            ),
            meets: tags.mask_indices().map(
                #[inline(always)]
                |index| masks[index as usize % masks.len()].into(),
            ),
            brushes_aside: tags.kinds().map(
                #[inline(always)]
                |kind| kinds[kind as usize].brushes_aside as i32,
            ),
        }
    }

    /// Whether each lane's unit meets its neighbour, and whether that can block it.
    #[inline(always)]
    pub(super) fn against(&self, others: Tags<I>) -> (I, I) {
        let mut meets = self.meets.shl_each(others.collision_groups() ^ 31);
        if let Some(other_layer) = self.other_layer {
            meets = meets & !other_layer.shl_each(others.kinds() ^ 31);
        }
        (meets, meets & !self.brushes_aside.shl_each(others.kinds() ^ 31))
    }
}

impl<I: Ints> Probes<I> {
    #[inline(always)]
    pub(super) fn new(group: &Group<I>, shift: u32) -> Self {
        let heading = group.plans.headings.0.only_if(-group.plans.pace);
        let ahead = Vectors { x: scaled(heading.x), y: scaled(heading.y) };
        let radius = group.traits.radius >> shift;
        let length = group.probe_lengths() >> shift;
        Self {
            centres: group.positions.shifted_pairs(shift),
            radius,
            length,
            side_length: radius + ((length - radius) >> tuning::SIDESTEP_LOOK_SHIFT),
            ahead: ahead.pairs(),
            aside: ahead.sideways(group.states.are_left_handed()).pairs(),
        }
    }

    /// Gives each lane a bit for each neighbour that it could feel, if none is wider than `widest`.
    /// The bits past the end of the batch mean nothing.
    #[inline(always)]
    pub(super) fn in_range(&self, batch: &Batch<'_, I>, widest: i32) -> I {
        let range_squared = (self.length + (widest + OVERLAP_MARGIN)).small_squares();
        let mut bits = self.centres.all(0);
        for four in batch.positions.as_chunks::<4>().0[..batch.len.div_ceil(4)].iter().rev() {
            // The four are joined first, so that each turn waits little for the last.
            let mut four_bits = bits.all(0);
            for (bit, &position) in four.iter().enumerate() {
                let offsets = bits.all(position).pair_sub(self.centres);
                four_bits = four_bits | offsets.dot(offsets).less_than(range_squared) & (1 << bit);
            }
            bits = bits << 4 | four_bits;
        }
        bits
    }

    /// Has each lane feel one neighbour, and says in which lanes the two may overlap.
    #[inline(always)]
    pub(super) fn feel(
        &self,
        (positions, their_radius): (I, I),
        can_block: I,
        blocked: &mut Ways<I>,
    ) -> I {
        let offsets = positions.pair_sub(self.centres);
        let distance_squared = offsets.dot(offsets);
        let forward = offsets.dot(self.ahead);
        let sideways = offsets.dot(self.aside);
        let slop = self.radius.min(their_radius) >> tuning::SLOP_SHIFT;
        let contact = self.radius + their_radius - slop;

        let is_loose = !distance_squared.less_than(contact.small_squares());
        let is_felt = can_block & (distance_squared - (self.length + their_radius).small_squares());
        let is_felt_aside =
            can_block & (distance_squared - (self.side_length + their_radius).small_squares());
        blocked.ahead = blocked.ahead | is_felt & lies(forward, sideways, is_loose);
        blocked.aside = blocked.aside | is_felt_aside & lies(sideways, forward, is_loose);
        blocked.back = blocked.back | is_felt & (forward + forward - sideways);
        distance_squared - (contact + OVERLAP_MARGIN).small_squares()
    }
}

/// Whether a body is in the way: within 60 degrees of it, or anywhere in front unless it `is_loose`.
#[inline(always)]
fn lies<I: Ints>(along: I, across: I, is_loose: I) -> I {
    ((across.abs() << 2) & is_loose) + along - (along << 3)
}

/// Drops the lowest bits of a heading's part, rounding towards zero.
#[inline(always)]
fn scaled<I: Ints>(part: I) -> I {
    let bits = Heading::BITS - tuning::CONTACT_HEADING_BITS;
    (part + ((part >> 31) & ((1 << bits) - 1))) >> bits
}
