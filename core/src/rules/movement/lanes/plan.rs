//! Where each unit would step if nothing were in its way.

use super::group::{Group, Plans, Traits};
use crate::base::math::{Bits, Headings, Vectors};
use crate::base::simd::{Ints, Simd, apart};
use crate::rules::movement::contacts::Ways;
use crate::rules::movement::surroundings::{MovingRows, Surroundings};
use crate::rules::tuning;
use crate::state::kinds::PreparedKind;
use crate::state::units::{Aim, Course, NOBODY, States, Tags};

/// What planning needs of each lane's kind, besides its [`Traits`].
struct Gaits<I> {
    reach: I,
    shortest_step: I,
}

/// A [`Course`] in each lane.
struct Courses<I> {
    /// The unit is stunned or thrown, or waits for its path.
    is_halted: I,
    is_on_detour: I,
    settles: I,
    waypoints: I,
    /// The most that it walks in a tick.
    most_pace: I,
}

impl Surroundings<'_> {
    /// Loads and plans the group at `at` in a chunk.
    #[inline(always)]
    pub(super) fn plan_group<S: Simd>(
        &self,
        simd: S,
        moving: &MovingRows<'_>,
        at: usize,
        group: &mut Group<S::Ints>,
    ) {
        let columns = self.columns();
        let first_row = moving.first_row + at;
        let in_use = simd.counting_from(at) - moving.len as i32;
        let states = States(simd.load(moving.states, at));
        let tags = Tags(simd.load(columns.tags, first_row));
        let courses = self.courses(simd, first_row);

        let zero = simd.splat(0);
        let origin = Vectors { x: zero, y: zero };
        group.first_row = first_row;
        group.in_use = in_use;
        group.states = states;
        group.tags = Tags(in_use.pick(tags.0, simd.splat(tags.0.lane(0))));
        group.positions =
            Vectors { x: simd.load(columns.x, first_row), y: simd.load(columns.y, first_row) }
                .only_if(in_use);
        let mut gaits;
        (group.traits, gaits) = self.traits_of(group.tags.kinds());
        let combat = &self.units.header.combat;
        if !combat.moving_differently.is_empty() {
            core::hint::cold_path();
            let reach = gaits.reach;
            gaits.reach = apart!(simd, self.apply_modifiers(group, reach));
        }
        group.plans = self.plans_of(simd, group, &gaits, &courses);

        let has_odd_aim = states.have_aim(Aim::Retreat)
            | states.have_aim(Aim::Steer)
            | states.have_aim(Aim::Chop);
        group.is_odd = in_use & (has_odd_aim | tags.are_buried());
        if !combat.with_several_ranges.is_empty() {
            core::hint::cold_path();
            let chooses = states.aim_at_units() & tags.are_among(combat.with_several_ranges.bits());
            group.is_odd = group.is_odd | in_use & chooses;
        }
        if !combat.with_momentum.is_empty() {
            core::hint::cold_path();
            let has_momentum = tags.are_among(combat.with_momentum.bits());
            group.is_odd = group.is_odd | in_use & (has_momentum | courses.is_halted);
        }
        for lane in Bits(group.is_odd.signs()) {
            group.set_plan(lane, &self.plan(first_row + lane, moving.states[at + lane]));
        }

        let searches = in_use & (!states.are_asleep() | -group.plans.pace | tags.are_buried());
        let is_small = simd.counting_from(first_row) - self.units.header.shape.points() as i32;
        group.waiting = searches & is_small;
        group.is_alone = searches & !is_small;
        group.blocked = Ways { ahead: zero, aside: zero, back: zero };
        group.pushes = origin;
        group.is_pressed = zero;
    }

    #[inline(always)]
    fn courses<S: Simd>(&self, simd: S, first_row: usize) -> Courses<S::Ints> {
        let never = simd.splat(0);
        let most_pace = simd.splat(i32::MAX);
        if !self.units.header.uses_courses() {
            return Courses {
                is_halted: never,
                is_on_detour: never,
                settles: never,
                waypoints: never,
                most_pace,
            };
        }
        let courses = &self.columns().courses[first_row..][..S::LANES];
        let flags = simd.collect(
            #[inline(always)]
            |lane| i32::from(courses[lane].flags) | i32::from(courses[lane].stunned_ticks) << 16,
        );
        let pace = simd.collect(
            #[inline(always)]
            |lane| courses[lane].pace,
        );
        let is_halted = -flags.shr_unsigned(16) | -(flags & i32::from(Course::WAITS));
        Courses {
            is_halted,
            is_on_detour: !is_halted & -(flags & i32::from(Course::DETOUR)),
            settles: -(flags & i32::from(Course::SETTLES)),
            waypoints: simd.collect(
                #[inline(always)]
                |lane| courses[lane].waypoint as i32,
            ),
            most_pace: (-pace).pick(pace, most_pace),
        }
    }

    #[inline(always)]
    fn traits_of<I: Ints>(&self, kinds: I) -> (Traits<I>, Gaits<I>) {
        let table = self.columns().kinds;
        // Most groups are of one kind, and then each trait is looked up once.
        let first = &table[kinds.lane(0) as usize];
        let is_mixed = (!kinds.equals(kinds.lane(0))).any();
        macro_rules! each {
            (|$kind:ident| $value:expr) => {{
                let of = |$kind: &PreparedKind| -> i32 { $value };
                if is_mixed {
                    kinds.map(
                        #[inline(always)]
                        |kind| of(&table[kind as usize]),
                    )
                } else {
                    kinds.all(of(first))
                }
            }};
        }
        let traits = Traits {
            radius: each!(|kind| kind.traits.radius),
            speed: each!(|kind| kind.traits.speed),
            step_limit: each!(|kind| kind.step_limit),
            attack_period: each!(|kind| kind.traits.attack_period_ticks.into()),
            shoots: each!(|kind| -i32::from(kind.traits.shoots())),
            is_swift: each!(|kind| -i32::from(kind.step_shift > 0)),
        };
        let gaits = Gaits {
            reach: each!(|kind| kind.traits.reach),
            shortest_step: each!(|kind| kind.shortest_step()),
        };
        (traits, gaits)
    }

    /// Gives each lane its own speed, where that may not be its kind's, and returns their own reaches.
    #[inline(always)]
    fn apply_modifiers<I: Ints>(&self, group: &mut Group<I>, mut reach: I) -> I {
        let units = &self.units;
        let lanes =
            group.in_use & group.tags.are_among(units.header.combat.moving_differently.bits());
        for lane in Bits(lanes.signs()) {
            let row = group.first_row + lane;
            group.traits.speed.set_lane(lane, units.speed(row));
            group.traits.step_limit.set_lane(lane, self.step_limit(row));
            reach.set_lane(lane, units.modifier(row).reach_of(units.first_weapon(row)));
        }
        reach
    }

    /// Plans for the units that stand, strike, attack, or walk to a place.
    #[inline(always)]
    fn plans_of<S: Simd>(
        &self,
        simd: S,
        group: &Group<S::Ints>,
        gaits: &Gaits<S::Ints>,
        courses: &Courses<S::Ints>,
    ) -> Plans<S::Ints> {
        let states = group.states;
        let radius = group.traits.radius;
        let speed = group.traits.speed;
        let aims = simd.load(self.columns().aims, group.first_row);
        let is_free = group.in_use & !courses.is_halted & !courses.is_on_detour;
        let attacks = is_free & states.have_aim(Aim::Attack);
        let engages = attacks | is_free & states.have_aim(Aim::Strike);
        let walks_to = group.in_use & courses.is_on_detour | is_free & states.have_aim(Aim::WalkTo);
        let returns = is_free & states.have_aim(Aim::Return);

        let mut goals = group.positions;
        let mut their_radius = radius;
        if engages.any() {
            let targets = aims.only_if(engages);
            goals = goals.replaced_if(engages, self.positions_of(targets));
            their_radius = self.radii_of(targets);
        }
        if walks_to.any() {
            let packed = courses.is_on_detour.pick(courses.waypoints, aims);
            goals = goals.replaced_if(walks_to, self.units.settings.unpack_each(packed));
        }
        if returns.any() {
            goals = goals.replaced_if(returns, self.homes_of(simd, group.tags.slots()));
        }

        let offsets = goals - group.positions;
        let farthest = radius + their_radius + gaits.reach;
        let mut in_reach = engages & !(farthest - offsets.x.abs().max(offsets.y.abs()));
        if in_reach.any() {
            in_reach = in_reach & offsets.are_within(farthest);
        }
        let pursues = attacks & !in_reach & -speed;
        let zero = simd.splat(0);
        let mut plans = Plans {
            headings: Headings(Vectors { x: zero, y: zero }),
            pace: zero,
            look: zero,
            targets: engages.pick(aims, simd.splat(NOBODY as i32)),
            offsets,
            farthest,
            in_reach,
            is_last: zero,
            settles: courses.settles,
        };
        let will_strike = in_reach & (states.cooldowns() - 2);
        if !(pursues | walks_to | returns | will_strike).any() {
            return plans;
        }

        let distance;
        (plans.headings, distance) = offsets.polar();
        let travels = (walks_to | returns) & !(distance - gaits.shortest_step);
        let moves = pursues | travels;
        let way_left = pursues.pick((distance - farthest).at_least(0), distance);
        let slop = radius.min(their_radius) >> tuning::SLOP_SHIFT;
        let margin = tuning::REACH_MARGIN
            .of_each(gaits.reach)
            .min(tuning::MOST_REACH_MARGIN.of_each(radius))
            + (slop >> 1)
            + gaits.shortest_step;
        let pace = (way_left + margin.only_if(pursues)).min(speed).only_if(moves);
        plans.pace = pace.min(courses.most_pace);
        plans.look = pursues.pick(way_left >> 1, way_left).min(speed);
        plans.is_last = moves & !(speed - way_left) & !(courses.most_pace - pace);
        plans
    }

    #[inline(always)]
    pub(super) fn positions_of<I: Ints>(&self, rows: I) -> Vectors<I> {
        let x = self.columns().x;
        let y = &self.columns().y[..x.len()];
        Vectors {
            x: rows.map(
                #[inline(always)]
                |row| x[row as u32 as usize],
            ),
            y: rows.map(
                #[inline(always)]
                |row| y[row as u32 as usize],
            ),
        }
    }

    #[inline(always)]
    fn radii_of<I: Ints>(&self, rows: I) -> I {
        let header = self.units.header;
        if header.grid.uniform && header.big_units == 0 {
            return rows.all(header.grid.widest[0]);
        }
        rows.map(
            #[inline(always)]
            |row| self.units.traits(row as u32 as usize).radius,
        )
    }

    #[inline(always)]
    fn homes_of<S: Simd>(&self, simd: S, slots: S::Ints) -> Vectors<S::Ints> {
        let homes = self.columns().homes;
        Vectors {
            x: simd.collect(
                #[inline(always)]
                |lane| homes[slots.lane(lane) as u32 as usize].place().x,
            ),
            y: simd.collect(
                #[inline(always)]
                |lane| homes[slots.lane(lane) as u32 as usize].place().y,
            ),
        }
    }
}
