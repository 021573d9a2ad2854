//! Acting: every unit plans a step, feels its neighbours, and settles what it does this tick.
//!
//! Nobody moves yet. A unit writes only its own step, its own state and its victim.

mod contacts;
mod ground;
#[cfg(test)]
mod oracle;
mod plan;
mod push;
mod stride;

use bytemuck::cast_slice_mut;

use super::Victim;
use crate::forest::Forest;
use crate::math::Vector;
use crate::random::{Dice, Purpose};
use crate::simd::{MAX_LANES, Simd, vectorised};
use crate::terrain::Terrain;
use crate::units::{Columns, State, Step, Units};
use crate::world::Parts;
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

/// What a run of rows writes. It starts at a multiple of [`MAX_LANES`].
struct Actors<'a> {
    first_row: usize,
    steps: &'a mut [Step],
    states: &'a mut [State],
    victims: &'a mut [u32],
}

#[inline(never)]
pub(super) fn run(world: &mut Parts<'_>) {
    let (steps, states) = (
        core::mem::take(&mut world.units.columns.steps),
        core::mem::take(&mut world.units.columns.states),
    );
    let units = world.units.shared();
    let terrain = world.ground.shared().if_any();
    let stage = Stage {
        terrain: terrain.as_ref(),
        ..Stage::new(units, world.forest.shared(world.progress.tick))
    };
    let victims = cast_slice_mut(world.private.scratch);
    let actors = Actors { first_row: 0, steps: &mut steps[..units.len()], states, victims };
    vectorised!(units.width, |simd| stage.act(simd, actors));
    (world.units.columns.steps, world.units.columns.states) = (steps, states);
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

    #[inline(always)]
    fn act<S: Simd>(&self, simd: S, actors: Actors<'_>) {
        let groups = actors
            .steps
            .chunks_mut(S::LANES)
            .zip(actors.states.chunks_exact_mut(S::LANES))
            .zip(actors.victims.chunks_exact_mut(S::LANES));
        let (mut plans, mut neighbours) = ([Plan::STAND; MAX_LANES], Neighbours::NONE);
        for (first, ((steps, states), victims)) in
            (actors.first_row..).step_by(S::LANES).zip(groups)
        {
            let count = steps.len().min(S::LANES);
            for lane in 0..count {
                plans[lane] = self.plan(first + lane, states[lane]);
            }
            let mut feelings = Feelings::default();
            self.feel(simd, first, &plans[..count], &mut neighbours, &mut feelings);
            for lane in 0..count {
                victims[lane] = self.stride(
                    first + lane,
                    &plans[lane],
                    &feelings.of(lane),
                    &mut steps[lane],
                    &mut states[lane],
                );
            }
        }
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
