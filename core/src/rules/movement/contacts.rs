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
use crate::state::units::{SearchMask, Tag};

/// Rounding can make a body seem this many scaled steps nearer than it is.
pub(super) const ROUNDING_STEPS: i32 = 2;
/// Bodies that overlap never seem this many scaled steps farther apart than touching.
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

/// How a unit feels for its neighbours. Its lengths are *scaled*: they are shifted right by `shift`.
pub(super) struct Probe {
    row: usize,
    shift: u32,
    pub centre: Vector,
    radius: i32,
    /// The radius, and how far it looks ahead.
    pub length: i32,
    /// These are zero for a unit that does not walk.
    ahead: Vector,
    aside: Vector,
    tag: Tag,
    /// How it notices its own kind, as most of its neighbours are.
    own_kind: Ranges,
}

/// The squared distances, between scaled centres, within which a probe notices a body of some kind.
#[derive(Clone, Copy)]
struct Ranges {
    /// The body may block the way ahead, or back.
    ahead: i32,
    aside: i32,
    /// The body is pressed on.
    contact: i32,
    /// The two may overlap.
    overlap: i32,
}

impl Ranges {
    #[inline(always)]
    fn new(radius: i32, length: i32, their_radius: i32) -> Self {
        let square = |length: i32| length * length;
        let contact = radius + their_radius - slop(radius, their_radius);
        Self {
            ahead: square(length + their_radius),
            aside: square(
                radius + ((length - radius) >> tuning::SIDESTEP_LOOK_SHIFT) + their_radius,
            ),
            contact: square(contact),
            overlap: square(contact + OVERLAP_MARGIN),
        }
    }
}

impl Probe {
    /// Notes the ways that a body blocks, and says whether the two may overlap. `offset` leads to
    /// its centre.
    #[inline(always)]
    fn feel(&self, offset: Vector, ranges: &Ranges, blocked: &mut Ways<bool>) -> bool {
        let distance_squared = offset.x * offset.x + offset.y * offset.y;
        if distance_squared < ranges.ahead {
            let forward = offset.x * self.ahead.x + offset.y * self.ahead.y;
            let sideways = offset.x * self.aside.x + offset.y * self.aside.y;
            // A body blocks within 60 degrees, whose tangent is about 7/4. One that is already pressed on
            // blocks from anywhere in front, or a crowd that closes in would crush its own middle.
            let lies = |along: i32, across: i32| {
                along > 0 && (distance_squared < ranges.contact || 7 * along > 4 * across.abs())
            };
            if lies(forward, sideways) {
                blocked.ahead = true;
            }
            if distance_squared < ranges.aside && lies(sideways, forward) {
                blocked.aside = true;
            }
            if sideways > 2 * forward {
                blocked.back = true;
            }
        }
        distance_squared < ranges.overlap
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
        let position = self.units.position(row);
        let radius = self.units.traits(row).radius >> shift;
        let length = self.probe_length(row, plan) >> shift;
        let step = 1 << (Heading::BITS - tuning::CONTACT_HEADING_BITS);
        let heading = if plan.pace > 0 { plan.heading } else { Heading::NONE };
        let ahead = Heading { x: heading.x / step, y: heading.y / step };
        Probe {
            row,
            shift,
            centre: Vector::new(position.x >> shift, position.y >> shift),
            radius,
            length,
            ahead: ahead.vector(),
            aside: Plan { heading: ahead, ..*plan }.side().vector(),
            tag: self.columns().tags[row],
            own_kind: Ranges::new(radius, length, radius),
        }
    }

    /// Adds what a solid unit does to a probe's own. `offset` leads to it, and is scaled and
    /// under `2^15` on each axis.
    #[inline(always)]
    pub(super) fn feel(
        &self,
        probe: &Probe,
        (other, offset): (usize, Vector),
        contacts: &mut Contacts,
        marks: &mut Marks<'_>,
    ) {
        if other == probe.row {
            return;
        }
        let theirs = self.columns().tags[other];
        let may_push = if probe.tag.is_plainly_like(theirs) {
            probe.feel(offset, &probe.own_kind, &mut contacts.blocked)
        } else {
            self.feel_any(probe, theirs, offset, &mut contacts.blocked)
        };
        if may_push {
            self.add_push(probe.row, other, &mut contacts.pushes, marks);
        }
    }

    /// Notes the ways that a solid unit of any kind blocks, and says whether it may push.
    #[inline(never)]
    fn feel_any(
        &self,
        probe: &Probe,
        theirs: Tag,
        offset: Vector,
        blocked: &mut Ways<bool>,
    ) -> bool {
        let kinds = self.columns().kinds;
        let meets = self.units.header.collision_masks[probe.tag.mask_index()];
        let flying = self.units.header.combat.flying;
        if (meets >> theirs.collision_group()) & 1 == 0
            || flying.includes(probe.tag.kind()) != flying.includes(theirs.kind())
        {
            return false;
        }
        let their_radius = kinds[theirs.kind()].traits.radius >> probe.shift;
        let mut ranges = Ranges::new(probe.radius, probe.length, their_radius);
        if (kinds[probe.tag.kind()].brushes_aside >> theirs.kind()) & 1 != 0 {
            ranges.ahead = 0;
        }
        probe.feel(offset, &ranges, blocked) && !probe.tag.is_buried()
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
                let [small_shift, big_shift] = self.contact_shifts;
                let mut probe =
                    self.probe(row, plan, if row < points { small_shift } else { big_shift });
                let reach =
                    self.probe_length(row, plan) + (ROUNDING_STEPS << small_shift.max(big_shift));
                let area = Rect::around(self.units.position(row).point(), Fixed::from_bits(reach));
                let mut contacts = Contacts::default();
                for other in
                    self.units.rows_near_with(simd, area, SearchMask::solid(FactionSet::ALL))
                {
                    // The big units come last.
                    if other >= points && probe.shift != big_shift {
                        probe = self.probe(row, plan, big_shift);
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
