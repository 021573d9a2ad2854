//! Sharing the act phase out in chunks of rows.

use super::knockback;
use super::marks::Marks;
use super::surroundings::{MovingRows, Surroundings};
use crate::base::simd::{Simd, vectorised};
use crate::base::spatial::pyramid::LEAF;
use crate::rules::victims::Victims;
use crate::state::block::WorldMut;
use crate::state::scratch::Scratch;

#[inline(never)]
pub(in crate::rules) fn run<'a>(
    world: &mut WorldMut<'_>,
    scratch: &'a mut Scratch<'_>,
) -> Victims<'a> {
    let steps = core::mem::take(&mut world.units.columns.steps);
    let states = core::mem::take(&mut world.units.columns.states);
    let units = world.units.shared();
    let executor = world.units.executor;
    let terrain = world.terrain.for_walkers();
    let surroundings = Surroundings {
        terrain: terrain.as_ref(),
        ..Surroundings::new(units, world.forest.shared(world.progress.tick))
    };
    let mut all_victims = Victims::new(scratch);
    let (victims, marks) = all_victims.columns();
    let len = executor.chunk_len(units.len(), LEAF);
    let mut reaches_out = false;
    let chunks = steps[..units.len().next_multiple_of(LEAF)]
        .chunks_mut(len)
        .zip(states.chunks_mut(len))
        .zip(victims.chunks_mut(len).zip(marks.chunks_mut(len)));
    let moving =
        (0..).step_by(len).zip(chunks).map(|(first_row, ((steps, states), (victims, marks)))| {
            let len = len.min(units.len() - first_row);
            MovingRows { first_row, len, steps, states, victims, marks }
        });
    executor.each(
        moving,
        |mut moving| vectorised!(units.width, |simd| surroundings.act(simd, &mut moving)),
        |any| reaches_out |= any,
    );
    if reaches_out && executor.chunks() > 1 {
        let mut all = MovingRows { first_row: 0, len: units.len(), steps, states, victims, marks };
        vectorised!(units.width, |simd| surroundings.nudge_across_chunks(simd, &mut all));
    }
    world.units.columns.steps = steps;
    world.units.columns.states = states;
    if world.units.header.combat.throwing.bits() & world.units.header.living_kinds != 0 {
        knockback::throw(&mut world.units, marks);
    }
    all_victims
}

impl Surroundings<'_> {
    /// Has each unit of a chunk act, and says whether any presses on a unit of another chunk.
    #[inline(always)]
    pub(super) fn act<S: Simd>(&self, simd: S, moving: &mut MovingRows<'_>) -> bool {
        let words = core::mem::take(&mut moving.marks);
        let mut marks = Marks::new(moving.first_row, words, moving.len);
        if S::LANES == 1 {
            self.act_one_by_one(simd, moving, &mut marks);
        } else {
            self.act_in_lanes(simd, moving, &mut marks);
        }
        let is_any_nudged = marks.is_any_nudged;
        let reaches_out = marks.reaches_out;
        moving.marks = words;
        if is_any_nudged {
            self.push_the_nudged(simd, moving);
        }
        reaches_out
    }
}
