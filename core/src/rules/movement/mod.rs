//! Acting: every unit plans a step, feels its neighbours, and settles what it does this tick.
//!
//! Nobody moves yet. A unit writes only its own step, its own state and its victim.

mod contacts;
mod ground;
#[cfg(test)]
mod oracle;
mod plan;
mod push;
mod sleep;
mod stride;

use core::ops::Range;

use bytemuck::cast_slice_mut;

use super::victim::Victim;
use crate::base::math::{Bits, Vector};
use crate::base::random::{Dice, Purpose};
use crate::base::simd::{Ints, MAX_LANES, Simd, vectorised};
use crate::base::spatial::pyramid::LEAF;
use crate::state::block::WorldMut;
use crate::state::forest::Forest;
use crate::state::terrain::Terrain;
use crate::state::units::{NOBODY, Step, UnitColumns, UnitState, Units};
use contacts::{Contacts, GroupContacts, Neighbours};
use plan::Plan;
use sleep::Marks;

/// What all units read as they act.
struct Surroundings<'a> {
    /// Without the steps and states, which are being written.
    units: Units<'a>,
    forest: Forest<'a>,
    terrain: Option<&'a Terrain<'a>>,
    tick: u64,
    sidestep_key: u32,
    parting: Dice,
}

/// What a run of rows writes. It starts at a multiple of [`LEAF`].
struct MovingRows<'a> {
    first_row: usize,
    steps: &'a mut [Step],
    states: &'a mut [UnitState],
    victims: &'a mut [u32],
    marks: &'a mut [u32],
}

#[inline(never)]
pub(super) fn run(world: &mut WorldMut<'_>) {
    let steps = core::mem::take(&mut world.units.columns.steps);
    let states = core::mem::take(&mut world.units.columns.states);
    let units = world.units.shared();
    let executor = world.units.executor;
    let terrain = world.terrain.if_any();
    let surroundings = Surroundings {
        terrain: terrain.as_ref(),
        ..Surroundings::new(units, world.forest.shared(world.progress.tick))
    };
    let (victims, marks) = cast_slice_mut(world.private.scratch).split_at_mut(states.len());
    let len = executor.chunk_len(units.len(), LEAF);
    let mut reaches_out = false;
    let chunks = steps[..units.len()]
        .chunks_mut(len)
        .zip(states.chunks_mut(len))
        .zip(victims.chunks_mut(len).zip(marks.chunks_mut(len)));
    let moving =
        (0..).step_by(len).zip(chunks).map(|(first_row, ((steps, states), (victims, marks)))| {
            MovingRows { first_row, steps, states, victims, marks }
        });
    executor.each(
        moving,
        |mut moving| vectorised!(units.width, |simd| surroundings.act(simd, &mut moving)),
        |any| reaches_out |= any,
    );
    if reaches_out && executor.chunks() > 1 {
        let mut all =
            MovingRows { first_row: 0, steps: &mut steps[..units.len()], states, victims, marks };
        vectorised!(units.width, |simd| surroundings.nudge_across_chunks(simd, &mut all));
    }
    world.units.columns.steps = steps;
    world.units.columns.states = states;
}

impl<'a> Surroundings<'a> {
    fn new(units: Units<'a>, forest: Forest<'a>) -> Self {
        let tick = forest.tick;
        let dice = |purpose| Dice::keyed(units.settings.seed, tick, purpose);
        Self {
            units,
            forest,
            terrain: None,
            tick,
            sidestep_key: dice(Purpose::Sidestep).roll() as u32,
            parting: dice(Purpose::Parting),
        }
    }

    /// Says whether any unit presses on one of another chunk.
    #[inline(always)]
    fn act<S: Simd>(&self, simd: S, moving: &mut MovingRows<'_>) -> bool {
        let mut plans = [Plan::STAND; MAX_LANES];
        let mut neighbours = Neighbours::NONE;
        let rows = moving.steps.len();
        let mut marks = Marks::new(moving.first_row, moving.marks, rows);
        let groups = moving
            .steps
            .chunks_mut(S::LANES)
            .zip(moving.states.chunks_exact_mut(S::LANES))
            .zip(moving.victims.chunks_exact_mut(S::LANES));
        let has_courses = self.units.header.uses_courses();
        for (first, ((steps, states), victims)) in
            (moving.first_row..).step_by(S::LANES).zip(groups)
        {
            let count = steps.len().min(S::LANES);
            let exposed = !simd.load(self.columns().tags, first).signs();
            let idle = if has_courses && self.has_course(first..first + count) {
                0
            } else {
                UnitState::are_idle(simd.load(states, 0)).signs() & exposed
            };
            victims.fill(NOBODY);
            let mut awake = 0;
            for lane in Bits(!idle & ((1 << count) - 1)) {
                let row = first + lane % MAX_LANES;
                let state = &mut states[lane];
                if state.is_asleep()
                    && (exposed >> lane) & 1 != 0
                    && let Some(victim) = self.stay(row, state)
                {
                    victims[lane] = victim;
                } else {
                    plans[lane % MAX_LANES] = self.plan(row, *state);
                    awake |= 1 << lane;
                }
            }
            if awake != 0 {
                let mut found = GroupContacts::default();
                self.find_contacts(
                    simd,
                    (first, awake),
                    &plans,
                    &mut neighbours,
                    &mut found,
                    &mut marks,
                );
                for lane in Bits(awake) {
                    victims[lane] = self.stride(
                        first + lane,
                        &plans[lane % MAX_LANES],
                        &found.of(lane % MAX_LANES),
                        &mut steps[lane],
                        &mut states[lane],
                    );
                }
            }
        }
        let is_any_nudged = marks.is_any_nudged;
        let reaches_out = marks.reaches_out;
        if is_any_nudged {
            self.push_the_nudged(simd, moving);
        }
        reaches_out
    }

    #[inline]
    fn has_course(&self, rows: Range<usize>) -> bool {
        self.columns().courses[rows].iter().any(|course| course.flags != 0)
    }

    /// The centre and radius of a unit or a tree, by its word as a [`Victim`].
    #[inline(always)]
    fn body_of(&self, victim: u32) -> (Vector, i32) {
        match Victim::of(victim) {
            Victim::Tree(slot) => (
                self.forest.columns.trees[slot].position(),
                self.forest.radius(self.forest.columns.trees[slot]),
            ),
            _ => (self.units.position(victim as usize), self.units.traits(victim as usize).radius),
        }
    }

    #[inline(always)]
    fn columns(&self) -> &UnitColumns<'_> {
        &self.units.columns
    }
}
