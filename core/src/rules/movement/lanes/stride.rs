//! From plans and contacts, to steps and perhaps blows.

use super::group::Group;
use crate::base::math::{Bits, Vectors};
use crate::base::random::shuffle_lanes;
use crate::base::simd::{Ints, Simd, apart};
use crate::rules::movement::surroundings::{MovingRows, Surroundings};
use crate::rules::tuning;
use crate::state::units::{Doing, NOBODY, StateFlags};

/// How the units of a group move in this tick.
struct Motions<I> {
    steps: Vectors<I>,
    /// Whether it moves by its own will, and is not only pushed.
    walks: I,
    /// Whether it will try its other side from now on.
    changes_hands: I,
    /// The lanes that this pass cannot handle. All else here is wrong for them.
    is_odd: I,
}

impl Surroundings<'_> {
    /// Writes the steps, the states and the victims of a group.
    #[inline(always)]
    pub(super) fn stride_group<S: Simd>(
        &self,
        simd: S,
        group: &Group<S::Ints>,
        moving: &mut MovingRows<'_>,
    ) {
        let at = group.first_row - moving.first_row;
        let plans = &group.plans;
        let last_steps = simd.load(moving.steps, at);
        let motions = self.motions_of(simd, group, Vectors::from_pairs(last_steps));

        let cooldowns = (group.states.cooldowns() - 1).at_least(0);
        let is_ready = cooldowns - 1;
        let mut charges = motions.walks & plans.is_last & is_ready & !plans.targets;
        if charges.any() {
            charges = charges & (plans.offsets - motions.steps).are_within(plans.farthest);
        }
        let strikes = charges | plans.in_reach & is_ready;

        let turns = -plans.pace | strikes & !plans.offsets.are_zero();
        let mut facings = group.states.facings();
        if turns.any() {
            facings = turns.pick(plans.headings.facings(), facings);
        }
        let mut doing = simd.splat(Doing::Walking as i32).only_if(motions.walks);
        doing = charges.pick(simd.splat(Doing::Charging as i32), doing);
        doing = (plans.in_reach | charges & group.traits.shoots)
            .pick(simd.splat(Doing::Striking as i32), doing);
        let flags = StateFlags {
            is_asleep: !motions.walks & motions.steps.are_zero() & !group.is_pressed,
            is_blocked: group.blocked.ahead,
            is_left_handed: group.states.are_left_handed() ^ motions.changes_hands,
        };
        let cooldowns = strikes.pick(group.traits.attack_period, cooldowns);
        let states = group.states.with(cooldowns, facings, doing, flags);

        let is_odd = group.in_use & (group.is_odd | motions.is_odd);
        let is_done = group.in_use & !is_odd;
        is_done.pick(states.0, group.states.0).store(moving.states, at);
        is_done.pick(motions.steps.pairs(), last_steps).store(moving.steps, at);
        strikes.pick(plans.targets, simd.splat(NOBODY as i32)).store(moving.victims, at);
        for lane in Bits(is_odd.signs()) {
            moving.victims[at + lane] = self.stride(
                group.first_row + lane,
                &group.plan(lane),
                &group.contacts(lane),
                &mut moving.steps[at + lane],
                &mut moving.states[at + lane],
            );
        }
    }

    #[inline(always)]
    fn motions_of<S: Simd>(
        &self,
        simd: S,
        group: &Group<S::Ints>,
        last_steps: Vectors<S::Ints>,
    ) -> Motions<S::Ints> {
        let plans = &group.plans;
        let traits = &group.traits;
        let stirs = -plans.pace | group.is_pressed;
        if !stirs.any() {
            let never = stirs.all(0);
            let steps = Vectors { x: never, y: never };
            return Motions { steps, walks: never, changes_hands: never, is_odd: never };
        }
        let mut is_odd = traits.is_swift;
        if let Some(terrain) = self.terrain {
            let reach = traits.radius + traits.step_limit + traits.step_limit;
            is_odd = is_odd | !terrain.are_far_from_obstacles(group.positions, reach);
        }
        let is_usual = !(is_odd | group.is_odd);

        let (mut walks, changes_hands) = self.walks_or_sidesteps(group);
        walks = walks.only_if(is_usual);
        if self.forest.standing() > 0 && self.is_any_near_the_forest(group) {
            walks = apart!(simd, self.among_trees_each(group, walks));
        }
        let mut wanted = walks + group.pushes.only_if(is_usual);
        let just_stopped = !-plans.pace & group.states.were_walking();
        let is_damped = !wanted.are_zero() & (!plans.is_last | group.blocked.ahead) & !just_stopped;
        wanted = wanted.replaced_if(is_damped, (wanted + last_steps).half());
        wanted = wanted.capped(traits.step_limit.only_if(is_usual));

        // A step longer than the radius must be swept for enemies.
        let is_long = wanted.exceed_small(traits.radius.at_most(i32::from(i16::MAX) - 1));
        let corner = self.units.settings.map().max.raw();
        Motions {
            steps: (group.positions + wanted).clamped(corner) - group.positions,
            walks: !walks.are_zero(),
            changes_hands,
            is_odd: stirs & (is_odd | is_long),
        }
    }

    /// Gives each unit's own step, and whether it is stuck and changes its side.
    #[inline(always)]
    fn walks_or_sidesteps<I: Ints>(&self, group: &Group<I>) -> (Vectors<I>, I) {
        const { assert!(tuning::STUCK_TICKS.is_power_of_two()) };
        let plans = &group.plans;
        let blocked = &group.blocked;
        let pace = blocked.ahead.pick(tuning::SIDESTEP_PACE.of_each(plans.pace), plans.pace);
        let ahead = plans.headings.times(pace);
        if !blocked.ahead.any() {
            return (ahead, blocked.ahead);
        }
        let aside = ahead.sideways(group.states.are_left_handed());
        let back = (aside - ahead).half();
        let corner = self.units.settings.map().max.raw();
        let goes_aside = !(blocked.aside | (group.positions + aside).are_outside(corner));
        let goes_back = !(blocked.back | (group.positions + back).are_outside(corner));
        let sidestep = back.only_if(goes_back).replaced_if(goes_aside, aside);

        let is_stuck = blocked.ahead & !plans.settles & !goes_aside & !goes_back;
        let lot = shuffle_lanes(group.tags.slots(), self.sidestep_key);
        (
            ahead.replaced_if(blocked.ahead, sidestep.only_if(!plans.settles)),
            is_stuck & (lot & (tuning::STUCK_TICKS - 1) as i32).equals(0),
        )
    }
}
