//! Acting: every unit plans a step, feels its neighbours, and settles what it does this tick.
//!
//! Nobody moves yet. A unit writes only its own step, its own state and its victim.

mod calm;
mod contacts;
mod ground;
#[cfg(test)]
mod oracle;
mod plan;
mod push;
mod stride;

use core::ops::Range;

use bytemuck::cast_slice_mut;

use super::Victim;
use crate::forest::Forest;
use crate::math::{Bits, Vector};
use crate::random::{Dice, Purpose};
use crate::simd::{Ints, MAX_LANES, Simd, vectorised};
use crate::spatial::pyramid::LEAF;
use crate::state::Parts;
use crate::terrain::Terrain;
use crate::units::{Columns, NOBODY, State, Step, Units};
use calm::Marks;
use contacts::{Feelings, Felt, Neighbours};
use plan::Plan;

/// What all units read as they act.
struct Stage<'a> {
    /// Without the steps and states, which are being written.
    units: Units<'a>,
    forest: Forest<'a>,
    terrain: Option<&'a Terrain<'a>>,
    tick: u64,
    sidestep_key: u32,
    parting: Dice,
}

/// What a run of rows writes. It starts at a multiple of [`LEAF`].
struct Actors<'a> {
    first_row: usize,
    steps: &'a mut [Step],
    states: &'a mut [State],
    victims: &'a mut [u32],
    marks: &'a mut [u32],
}

#[inline(never)]
pub(super) fn run(world: &mut Parts<'_>) {
    let steps = core::mem::take(&mut world.units.columns.steps);
    let states = core::mem::take(&mut world.units.columns.states);
    let units = world.units.shared();
    let crew = world.units.crew;
    let terrain = world.ground.shared().if_any();
    let stage = Stage {
        terrain: terrain.as_ref(),
        ..Stage::new(units, world.forest.shared(world.progress.tick))
    };
    let (victims, marks) = cast_slice_mut(world.private.scratch).split_at_mut(states.len());
    let len = crew.chunk_len(units.len(), LEAF);
    let mut reaches_out = false;
    let chunks = steps[..units.len()]
        .chunks_mut(len)
        .zip(states.chunks_mut(len))
        .zip(victims.chunks_mut(len).zip(marks.chunks_mut(len)));
    let actors =
        (0..).step_by(len).zip(chunks).map(|(first_row, ((steps, states), (victims, marks)))| {
            Actors { first_row, steps, states, victims, marks }
        });
    crew.each(
        actors,
        |mut actors| vectorised!(units.width, |simd| stage.act(simd, &mut actors)),
        |any| reaches_out |= any,
    );
    if reaches_out && crew.chunks() > 1 {
        let mut all =
            Actors { first_row: 0, steps: &mut steps[..units.len()], states, victims, marks };
        vectorised!(units.width, |simd| stage.nudge_across_chunks(simd, &mut all));
    }
    world.units.columns.steps = steps;
    world.units.columns.states = states;
}

impl<'a> Stage<'a> {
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
    fn act<S: Simd>(&self, simd: S, actors: &mut Actors<'_>) -> bool {
        let mut plans = [Plan::STAND; MAX_LANES];
        let mut neighbours = Neighbours::NONE;
        let rows = actors.steps.len();
        let mut marks = Marks::new(actors.first_row, actors.marks, rows);
        let groups = actors
            .steps
            .chunks_mut(S::LANES)
            .zip(actors.states.chunks_exact_mut(S::LANES))
            .zip(actors.victims.chunks_exact_mut(S::LANES));
        let has_courses = self.units.roster.uses_courses();
        for (first, ((steps, states), victims)) in
            (actors.first_row..).step_by(S::LANES).zip(groups)
        {
            let count = steps.len().min(S::LANES);
            let exposed = !simd.load(self.columns().tags, first).signs();
            let idle = if has_courses && self.has_course(first..first + count) {
                0
            } else {
                State::are_idle(simd.load(states, 0)).signs() & exposed
            };
            victims.fill(NOBODY);
            let mut restless = 0;
            for lane in Bits(!idle & ((1 << count) - 1)) {
                let row = first + lane % MAX_LANES;
                let state = &mut states[lane];
                if state.is_calm()
                    && (exposed >> lane) & 1 != 0
                    && let Some(victim) = self.stay(row, state)
                {
                    victims[lane] = victim;
                } else {
                    plans[lane % MAX_LANES] = self.plan(row, *state);
                    restless |= 1 << lane;
                }
            }
            if restless != 0 {
                let mut feelings = Feelings::default();
                self.feel(
                    simd,
                    (first, restless),
                    &plans,
                    &mut neighbours,
                    &mut feelings,
                    &mut marks,
                );
                for lane in Bits(restless) {
                    victims[lane] = self.stride(
                        first + lane,
                        &plans[lane % MAX_LANES],
                        &feelings.of(lane % MAX_LANES),
                        &mut steps[lane],
                        &mut states[lane],
                    );
                }
            }
        }
        let is_any_nudged = marks.is_any_nudged;
        let reaches_out = marks.reaches_out;
        if is_any_nudged {
            self.push_the_nudged(simd, actors);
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
                self.forest.woods.trunks[slot].position(),
                self.forest.radius(self.forest.woods.trunks[slot]),
            ),
            _ => (
                self.units.position(victim as usize),
                self.units.profile(victim as usize).traits.radius,
            ),
        }
    }

    #[inline(always)]
    fn columns(&self) -> &Columns<'_> {
        &self.units.columns
    }
}
