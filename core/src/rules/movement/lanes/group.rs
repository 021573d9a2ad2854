//! What the passes hand on to each other about a group.

use crate::base::math::{Heading, Headings, Rect, Vector, Vectors};
use crate::base::simd::{Ints, MAX_LANES, Simd};
use crate::rules::movement::contacts::{Contacts, Ways};
use crate::rules::movement::plan::Plan;
use crate::rules::movement::push::Pushes;
use crate::state::units::{States, Tags};

/// A block has this many groups. They share one walk of the pyramid.
pub(super) const GROUPS: usize = 16;

/// The units of consecutive rows.
#[derive(Clone, Copy)]
pub(super) struct Group<I> {
    pub first_row: usize,
    /// The lanes that hold a unit. The others repeat the first lane's tag, and stand at the origin.
    pub in_use: I,
    pub positions: Vectors<I>,
    pub tags: Tags<I>,
    pub states: States<I>,
    pub traits: Traits<I>,
    pub plans: Plans<I>,
    /// The lanes whose plans were made one at a time. Their strides are too.
    pub is_odd: I,
    /// The lanes that must find their contacts, and have yet to join a party. One that is asleep and
    /// does not walk need not.
    pub waiting: I,
    /// The lanes that must find them with a search of their own, because they are big or a list was full.
    pub is_alone: I,
    pub blocked: Ways<I>,
    /// The sum of the pushes on each, at most `2^28` from zero.
    pub pushes: Vectors<I>,
    pub is_pressed: I,
}

/// What the later passes need of each lane's kind.
#[derive(Clone, Copy)]
pub(super) struct Traits<I> {
    pub radius: I,
    pub speed: I,
    pub step_limit: I,
    pub attack_period: I,
    pub shoots: I,
    /// Whether its steps are too long for 16 bits, and so for the lanes' arithmetic.
    pub is_swift: I,
}

/// A [`Plan`] in each lane.
#[derive(Clone, Copy)]
pub(super) struct Plans<I> {
    /// For a unit that is about to strike, this leads to its target.
    pub headings: Headings<I>,
    pub pace: I,
    pub look: I,
    pub targets: I,
    /// Where the target's centre is, from the unit's own.
    pub offsets: Vectors<I>,
    /// The distance between centres at which the target is in reach.
    pub farthest: I,
    pub in_reach: I,
    pub is_last: I,
    /// See [`Course::SETTLES`](crate::state::units::Course::SETTLES).
    pub settles: I,
}

/// A box in each lane.
#[derive(Clone, Copy)]
pub(super) struct Boxes<I> {
    min: Vectors<I>,
    max: Vectors<I>,
}

impl<I: Ints> Boxes<I> {
    #[inline(always)]
    pub(super) fn including(self, other: Self) -> Self {
        Self {
            min: Vectors { x: self.min.x.min(other.min.x), y: self.min.y.min(other.min.y) },
            max: Vectors { x: self.max.x.max(other.max.x), y: self.max.y.max(other.max.y) },
        }
    }

    /// The corners of the box round them all, as [`pair`](crate::base::simd::pair)s of 15 bits after a shift.
    #[inline(always)]
    pub(super) fn coarse_whole(self, shift: u32) -> [i32; 2] {
        let most = Vector::new(i16::MAX.into(), i16::MAX.into());
        let min = self.min.shifted_right(shift).clamped(most).pairs();
        let max = self.max.shifted_right(shift).clamped(most).pairs();
        // With its bits flipped the greatest is the least, so three rounds fold both corners at once.
        let mut corners = (min, !max);
        for _ in 0..MAX_LANES.ilog2() {
            let (even, odd) = corners.0.unzip(corners.1);
            let folded = even.pair_min(odd);
            corners = (folded, folded);
        }
        [corners.0.lane(0), !corners.0.lane(1)]
    }

    /// The box round them all.
    #[inline(always)]
    pub(super) fn whole(self) -> Rect {
        Rect {
            min: Vector::new(self.min.x.least(), self.min.y.least()).point(),
            max: Vector::new(self.max.x.greatest(), self.max.y.greatest()).point(),
        }
    }
}

impl<I: Ints> Group<I> {
    #[inline(always)]
    pub(super) fn blank(simd: impl Simd<Ints = I>) -> Self {
        let zero = simd.splat(0);
        let origin = Vectors { x: zero, y: zero };
        Self {
            first_row: 0,
            in_use: zero,
            positions: origin,
            tags: Tags(zero),
            states: States(zero),
            traits: Traits {
                radius: zero,
                speed: zero,
                step_limit: zero,
                attack_period: zero,
                shoots: zero,
                is_swift: zero,
            },
            plans: Plans {
                headings: Headings(origin),
                pace: zero,
                look: zero,
                targets: zero,
                offsets: origin,
                farthest: zero,
                in_reach: zero,
                is_last: zero,
                settles: zero,
            },
            is_odd: zero,
            waiting: zero,
            is_alone: zero,
            blocked: Ways { ahead: zero, aside: zero, back: zero },
            pushes: origin,
            is_pressed: zero,
        }
    }

    /// The boxes round the probes of some lanes, grown by a margin.
    #[inline(always)]
    pub(super) fn boxes(&self, lanes: I, margin: i32) -> Boxes<I> {
        // Lanes that are left out get a box that is inside out, and so add nothing.
        let length = lanes.pick(self.probe_lengths() + margin, lanes.all(-(1 << 30)));
        let reach = Vectors { x: length, y: length };
        Boxes { min: self.positions - reach, max: self.positions + reach }
    }

    /// Those of some lanes that are less than `reach` from the first of them, on each axis.
    #[inline(always)]
    pub(super) fn near_the_first(&self, lanes: I, reach: i32) -> I {
        let first = self.positions.lane(lanes.signs().trailing_zeros() as usize);
        let apart = (self.positions.x - first.x).abs().max((self.positions.y - first.y).abs());
        lanes & (apart - reach)
    }

    /// Each unit's radius, and how far it looks ahead.
    #[inline(always)]
    pub(super) fn probe_lengths(&self) -> I {
        let radius = self.traits.radius;
        radius + self.plans.look.min(radius).only_if(-self.plans.pace)
    }

    #[inline(always)]
    pub(super) fn plan(&self, lane: usize) -> Plan {
        let plans = &self.plans;
        let heading = plans.headings.0.lane(lane);
        Plan {
            heading: Heading { x: heading.x, y: heading.y },
            pace: plans.pace.lane(lane),
            look: plans.look.lane(lane),
            target: plans.targets.lane(lane) as u32,
            in_reach: plans.in_reach.lane(lane) < 0,
            is_last: plans.is_last.lane(lane) < 0,
            left_handed: self.states.are_left_handed().lane(lane) < 0,
        }
    }

    #[inline(always)]
    pub(super) fn set_plan(&mut self, lane: usize, plan: &Plan) {
        let plans = &mut self.plans;
        plans.headings.0.set_lane(lane, plan.heading.vector());
        plans.pace.set_lane(lane, plan.pace);
        plans.look.set_lane(lane, plan.look);
        plans.targets.set_lane(lane, plan.target as i32);
        plans.in_reach.set_lane(lane, -i32::from(plan.in_reach));
        plans.is_last.set_lane(lane, -i32::from(plan.is_last));
    }

    #[inline(always)]
    pub(super) fn contacts(&self, lane: usize) -> Contacts {
        let mut pushes = Pushes::default();
        if self.is_pressed.lane(lane) < 0 {
            pushes.add(self.pushes.lane(lane));
        }
        Contacts {
            pushes,
            blocked: Ways {
                ahead: self.blocked.ahead.lane(lane) < 0,
                aside: self.blocked.aside.lane(lane) < 0,
                back: self.blocked.back.lane(lane) < 0,
            },
        }
    }

    #[inline(always)]
    pub(super) fn set_contacts(&mut self, lane: usize, contacts: &Contacts) {
        self.blocked.ahead.set_lane(lane, -i32::from(contacts.blocked.ahead));
        self.blocked.aside.set_lane(lane, -i32::from(contacts.blocked.aside));
        self.blocked.back.set_lane(lane, -i32::from(contacts.blocked.back));
        self.pushes.set_lane(lane, contacts.pushes.sum());
        self.is_pressed.set_lane(lane, -i32::from(contacts.pushes.is_any));
    }
}
