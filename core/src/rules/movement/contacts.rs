//! One unit's contacts: who blocks it, and who pushes.

use super::marks::Marks;
use super::plan::Plan;
use super::push::Pushes;
use super::surroundings::Surroundings;
use crate::base::math::{Fixed, Heading, Rect, Vector};
use crate::base::simd::Simd;
use crate::model::ids::FactionSet;
use crate::rules::tuning;
use crate::rules::tuning::slop;
use crate::state::units::SearchMask;

/// Rounding can make a body seem this many coarse steps nearer than it is.
pub(super) const ROUNDING_STEPS: i32 = 2;
/// Bodies that overlap never seem this many coarse steps farther apart than touching.
pub(super) const OVERLAP_MARGIN: i32 = 3;

/// The three ways that a walker may go, best first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Ways<T> {
    pub ahead: T,
    /// This way is a quarter turn to its own side.
    pub aside: T,
    /// This way is to that side and backwards.
    pub back: T,
}

#[derive(Debug, Default, PartialEq)]
pub(super) struct Contacts {
    pub pushes: Pushes,
    pub blocked: Ways<bool>,
}

/// How a unit feels for its neighbours. Its lengths are coarse: they are shifted right by `shift`.
pub(super) struct Probe {
    row: usize,
    shift: u32,
    pub centre: Vector,
    radius: i32,
    /// The radius, and how far it looks ahead.
    pub length: i32,
    /// This is zero for a unit that does not walk.
    ahead: Vector,
    is_left_handed: bool,
    /// A bit for each [collision group](crate::state::units::Tag::collision_group) that it cannot pass through.
    meets: u32,
    brushes_aside: u32,
    can_be_pushed: bool,
}

impl Probe {
    /// Notes the ways that a body blocks. `offset` leads to its centre.
    #[inline(always)]
    fn note_blocking(&self, offset: Vector, their_radius: i32, blocked: &mut Ways<bool>) {
        let distance_squared = offset.x * offset.x + offset.y * offset.y;
        let is_within = |length: i32| distance_squared < length * length;
        if !is_within(self.length + their_radius) {
            return;
        }
        let forward = offset.x * self.ahead.x + offset.y * self.ahead.y;
        let rightward = offset.y * self.ahead.x - offset.x * self.ahead.y;
        let sideways = if self.is_left_handed { -rightward } else { rightward };
        // A body blocks within 60 degrees, whose tangent is about 7/4. One that is already pressed on
        // blocks from anywhere in front, or a crowd that closes in would crush its own middle.
        let is_pressed = is_within(self.radius + their_radius - slop(self.radius, their_radius));
        let lies =
            |along: i32, across: i32| along > 0 && (is_pressed || 7 * along > 4 * across.abs());
        let side_length =
            self.radius + ((self.length - self.radius) >> tuning::SIDESTEP_LOOK_SHIFT);
        blocked.ahead |= lies(forward, sideways);
        blocked.aside |= is_within(side_length + their_radius) && lies(sideways, forward);
        blocked.back |= sideways > 2 * forward;
    }
}

impl Surroundings<'_> {
    /// The radius of a unit, and how far it looks ahead.
    #[inline(always)]
    pub(super) fn probe_length(&self, row: usize, plan: &Plan) -> i32 {
        let radius = self.units.traits(row).radius;
        if plan.pace > 0 { radius + plan.look.min(radius) } else { radius }
    }

    #[inline(always)]
    pub(super) fn probe(&self, row: usize, plan: &Plan, shift: u32) -> Probe {
        let tag = self.columns().tags[row];
        let prepared = &self.columns().kinds[tag.kind()];
        let position = self.units.position(row);
        let heading = if plan.pace > 0 { plan.heading } else { Heading::NONE };
        let coarsening = 1 << (Heading::BITS - tuning::CONTACT_HEADING_BITS);
        Probe {
            row,
            shift,
            centre: Vector::new(position.x >> shift, position.y >> shift),
            radius: prepared.traits.radius >> shift,
            length: self.probe_length(row, plan) >> shift,
            ahead: Vector::new(heading.x / coarsening, heading.y / coarsening),
            is_left_handed: plan.left_handed,
            meets: self.units.header.collision_masks[tag.mask_index()].into(),
            brushes_aside: prepared.brushes_aside,
            can_be_pushed: !tag.is_buried(),
        }
    }

    /// Adds what a solid unit does to a probe's own. `offset` leads to it, and is coarse and
    /// under `2^15` on each axis.
    #[inline(always)]
    pub(super) fn feel(
        &self,
        probe: &Probe,
        (other, offset): (usize, Vector),
        contacts: &mut Contacts,
        marks: &mut Marks<'_>,
    ) {
        let theirs = self.columns().tags[other];
        if other == probe.row || (probe.meets >> theirs.collision_group()) & 1 == 0 {
            return;
        }
        let their_radius = self.columns().kinds[theirs.kind()].traits.radius >> probe.shift;
        if (probe.brushes_aside >> theirs.kind()) & 1 == 0 {
            probe.note_blocking(offset, their_radius, &mut contacts.blocked);
        }
        let clear = probe.radius + their_radius - slop(probe.radius, their_radius) + OVERLAP_MARGIN;
        if offset.x * offset.x + offset.y * offset.y < clear * clear && probe.can_be_pushed {
            self.add_push(probe.row, other, &mut contacts.pushes, marks);
        }
    }

    /// Whether a big unit may be in contact with a probe that lies in this area.
    #[inline(always)]
    pub(super) fn is_any_big_near(&self, area: Rect) -> bool {
        self.units.header.big_units > 0 && {
            let area = area.grown(Fixed::from_bits(ROUNDING_STEPS << self.contact_shifts[1]));
            let mut big = self.units.big_rows(SearchMask::solid(FactionSet::ALL));
            big.next(|bounds| bounds.intersects(area)).is_some()
        }
    }

    /// Finds the contacts of any unit, with a search of its own.
    #[inline(always)]
    pub(super) fn contacts_alone<S: Simd>(
        &self,
        simd: S,
        row: usize,
        plan: &Plan,
        marks: &mut Marks<'_>,
    ) -> Contacts {
        simd.apart(
            #[inline(always)]
            || {
                let points = self.units.header.shape.points();
                let [fine, coarse] = self.contact_shifts;
                let mut probe = self.probe(row, plan, if row < points { fine } else { coarse });
                let reach = self.probe_length(row, plan) + (ROUNDING_STEPS << fine.max(coarse));
                let area = Rect::around(self.units.position(row).point(), Fixed::from_bits(reach));
                let mut contacts = Contacts::default();
                for other in
                    self.units.rows_near_with(simd, area, SearchMask::solid(FactionSet::ALL))
                {
                    // The big units come last.
                    if other >= points && probe.shift != coarse {
                        probe = self.probe(row, plan, coarse);
                    }
                    let place = self.units.position(other);
                    let offset =
                        Vector::new(place.x >> probe.shift, place.y >> probe.shift) - probe.centre;
                    if offset.x.abs().max(offset.y.abs()) < 2 << tuning::CONTACT_BITS {
                        self.feel(&probe, (other, offset), &mut contacts, marks);
                    }
                }
                contacts
            },
        )
    }
}
