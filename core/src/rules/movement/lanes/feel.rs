//! Who blocks each unit, and who may overlap it.
//!
//! A party has some thirty neighbours, but each unit is near only a few. So a cheap test gives each
//! lane a set of those in its range, and then each lane feels its own, one at a time.

use super::group::Group;
use super::leaves::NearLeaves;
use super::neighbours::{BATCH, Batch, Neighbours};
use super::parties::Parties;
use super::presses::Presses;
use super::probes::{Probes, Solids};
use crate::base::math::{Fixed, Rect};
use crate::base::simd::{Ints, Simd, apart, pair};
use crate::model::ids::FactionSet;
use crate::rules::movement::contacts::ROUNDING_STEPS;
use crate::rules::movement::marks::Marks;
use crate::rules::movement::surroundings::Surroundings;
use crate::state::units::{SearchMask, Tag, Tags};

/// With this many lanes, pushing in lanes costs less than listing the pairs.
const LANES_WORTH_PUSHING: usize = 4;

impl Surroundings<'_> {
    /// Has each party feel the small units round it.
    #[inline(always)]
    pub(super) fn feel_small<S: Simd>(
        &self,
        simd: S,
        groups: &mut [Group<S::Ints>],
        (parties, leaves): (&Parties<S::Ints>, &NearLeaves),
        neighbours: &mut Neighbours,
        presses: &mut Presses,
        marks: &mut Marks<'_>,
    ) {
        let shift = self.contact_shifts[0];
        let pyramid = self.units.pyramid();
        for party in parties {
            let group = &mut groups[party.group];
            // A leaf of buried units alone is not listed, so the group itself is tested too.
            let is_all_plain = leaves.plain_kind.is_some_and(
                #[inline(always)]
                |kind| !(!group.tags.unlike_plain(kind).equals(0)).any(),
            );
            neighbours.start(simd, group, &party.window, &pyramid, shift);
            neighbours.gather(simd, group.first_row, party, leaves, !is_all_plain);
            let probes = Probes::new(group, shift);
            let is_plain = is_all_plain || self.are_plain(simd, group, neighbours);
            let mut start = 0;
            while let Some(batch) = neighbours.batch(simd, start) {
                let chosen = batch.others.only_if(party.lanes);
                let mut overlaps = if is_plain {
                    feel_plain(&probes, &batch, chosen, group.traits.radius.lane(0) >> shift, group)
                } else {
                    let chosen = chosen & self.met_in(simd, group.tags, &batch);
                    self.feel_mixed(&probes, &batch, chosen, group)
                };
                while (!overlaps.equals(0)).any() {
                    let others = first_of(overlaps, batch.rows);
                    let mut lanes = !overlaps.equals(0);
                    if is_plain && lanes.count() >= LANES_WORTH_PUSHING {
                        lanes = apart!(simd, self.push_alike(group, lanes, others, marks));
                    }
                    presses.add(simd, (party.group, group), lanes, others);
                    overlaps = overlaps & (overlaps - 1);
                }
                start += BATCH;
            }
        }
    }

    /// Whether a group and its neighbours all have like bodies, and none is slipping or buried.
    #[inline(always)]
    fn are_plain<S: Simd>(&self, simd: S, group: &Group<S::Ints>, neighbours: &Neighbours) -> bool {
        let kind = group.tags.kinds().lane(0) as usize;
        let is_other = neighbours.has_any(
            simd,
            #[inline(always)]
            |tags| !tags.unlike_plain(kind).equals(0),
        );
        let alike = self.columns().kinds[kind].alike;
        !is_other
            || !neighbours.has_any(
                simd,
                #[inline(always)]
                |tags| tags.are_slipping() | tags.are_buried() | !tags.are_among(alike),
            )
    }

    /// Gives each lane a bit for each of a batch that it may not pass through. In a marching
    /// formation that is hardly any. Lanes of another faction than the first get every bit.
    #[inline(always)]
    fn met_in<S: Simd>(&self, simd: S, tags: Tags<S::Ints>, batch: &Batch<'_, S::Ints>) -> S::Ints {
        let mut tag = Tag(tags.0.lane(0) as u32);
        tag.set_buried(false);
        let mut met = [0; 2];
        for (met, is_slipping) in met.iter_mut().zip([false, true]) {
            tag.set_slipping(is_slipping);
            let groups = simd.splat(self.units.header.collision_masks[tag.mask_index()].into());
            *met = simd.signs_of(
                BATCH,
                #[inline(always)]
                |at| groups.shl_each(Tags(simd.load(batch.tags, at)).collision_groups() ^ 31),
            ) as i32;
        }
        let is_passing = tags.are_slipping() | tags.are_buried();
        is_passing.pick(simd.splat(met[1]), simd.splat(met[0]))
            | !tags.factions().equals(tag.faction().0.into())
    }

    /// Does what [`feel_plain`] does, for units of any kinds and in any state.
    #[inline(always)]
    fn feel_mixed<I: Ints>(
        &self,
        probes: &Probes<I>,
        batch: &Batch<'_, I>,
        chosen: I,
        group: &mut Group<I>,
    ) -> I {
        if !(!chosen.equals(0)).any() {
            return chosen;
        }
        let columns = self.columns();
        let grid = &self.units.header.grid;
        let shift = self.contact_shifts[0];
        let solids = Solids::of(self, group.tags);
        let mut left = probes.in_range(batch, grid.widest[0] >> shift) & chosen;
        let mut blocked = group.blocked;
        let mut overlaps = left.all(0);
        while (!left.equals(0)).any() {
            let has_one = !left.equals(0);
            let theirs = Tags(first_of(left, batch.tags));
            let radius = if grid.uniform {
                left.all(grid.widest[0])
            } else {
                theirs.kinds().only_if(has_one).map(
                    #[inline(always)]
                    |kind| columns.kinds[kind as u32 as usize].traits.radius,
                )
            };
            let (meets, can_block) = solids.against(theirs);
            let bodies = (first_of(left, batch.positions), radius >> shift);
            let may_overlap = probes.feel(bodies, can_block & has_one, &mut blocked);
            overlaps = overlaps | (left & -left).only_if(may_overlap & meets);
            left = left & (left - 1);
        }
        group.blocked = blocked;
        overlaps.only_if(!group.tags.are_buried())
    }

    /// Has the small units of a block feel the big ones round it. `area` holds all their probes.
    #[inline(always)]
    pub(super) fn feel_big<S: Simd>(
        &self,
        simd: S,
        groups: &mut [Group<S::Ints>],
        area: Rect,
        presses: &mut Presses,
    ) {
        let shift = self.contact_shifts[1];
        let slack = ROUNDING_STEPS << shift;
        let area = area.grown(Fixed::from_bits(slack));
        let mut big = self.units.big_rows(SearchMask::solid(FactionSet::ALL));
        while let Some(other) = big.next(|bounds| bounds.intersects(area)) {
            let place = self.units.position(other);
            let radius = self.units.traits(other).radius;
            let body =
                (simd.splat(pair(place.x >> shift, place.y >> shift)), simd.splat(radius >> shift));
            let theirs = Tags(simd.splat(self.columns().tags[other].0 as i32));
            for (index, group) in groups.iter_mut().enumerate() {
                let apart =
                    (group.positions.x - place.x).abs().max((group.positions.y - place.y).abs());
                let lanes = group.waiting & (apart - group.probe_lengths() - (radius + slack + 1));
                if lanes.any() {
                    let (meets, can_block) = Solids::of(self, group.tags).against(theirs);
                    let probes = Probes::new(group, shift);
                    let may_overlap = probes.feel(body, can_block & lanes, &mut group.blocked);
                    let pressed = may_overlap & meets & lanes & !group.tags.are_buried();
                    presses.add(simd, (index, group), pressed, simd.splat(other as i32));
                }
            }
        }
    }
}

/// Looks up, for each lane, the item of its lowest bit.
#[inline(always)]
fn first_of<I: Ints>(sets: I, items: &[i32; BATCH + 1]) -> I {
    sets.map(
        #[inline(always)]
        |set| items[set.trailing_zeros() as usize],
    )
}

/// Has each lane feel its chosen neighbours, which are all solid and of one radius. It gives those
/// that it may overlap.
#[inline(always)]
fn feel_plain<I: Ints>(
    probes: &Probes<I>,
    batch: &Batch<'_, I>,
    chosen: I,
    radius: i32,
    group: &mut Group<I>,
) -> I {
    let mut left = probes.in_range(batch, radius) & chosen;
    let mut blocked = group.blocked;
    let mut overlaps = left.all(0);
    while (!left.equals(0)).any() {
        let bodies = (first_of(left, batch.positions), left.all(radius));
        // Of a number and its negative, one is negative unless it is zero.
        let has_one = left | -left;
        let may_overlap = probes.feel(bodies, has_one, &mut blocked);
        overlaps = overlaps | (left & -left).only_if(may_overlap);
        left = left & (left - 1);
    }
    group.blocked = blocked;
    overlaps
}
