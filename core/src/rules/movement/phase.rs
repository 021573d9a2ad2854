//! The passes of the act phase.

use core::ops::Range;

use super::contacts::{GroupContacts, Neighbours};
use super::marks::Marks;
use super::plan::Plan;
use super::surroundings::{MovingRows, Surroundings};
use crate::base::math::Bits;
use crate::base::simd::{Ints, MAX_LANES, Simd, vectorised};
use crate::base::spatial::pyramid::LEAF;
use crate::rules::victims::Victims;
use crate::state::block::WorldMut;
use crate::state::scratch::Scratch;
use crate::state::units::{NOBODY, UnitState};

#[inline(never)]
pub(in crate::rules) fn run<'a>(
    world: &mut WorldMut<'_>,
    scratch: &'a mut Scratch<'_>,
) -> Victims<'a> {
    let steps = core::mem::take(&mut world.units.columns.steps);
    let states = core::mem::take(&mut world.units.columns.states);
    let units = world.units.shared();
    let executor = world.units.executor;
    let terrain = world.terrain.if_any();
    let surroundings = Surroundings {
        terrain: terrain.as_ref(),
        ..Surroundings::new(units, world.forest.shared(world.progress.tick))
    };
    let mut all_victims = Victims::new(scratch);
    let (victims, marks) = all_victims.columns();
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
    all_victims
}

impl Surroundings<'_> {
    /// Has each unit of a chunk act, and says whether any presses on a unit of another chunk.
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
}
