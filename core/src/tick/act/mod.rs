//! Acting: every unit plans a step, feels its neighbours, and settles what it does this tick.
//!
//! Nobody moves yet. A unit writes only its own step, its own state and the row of its victim.

mod contacts;
mod plan;
mod stride;

use bytemuck::cast_slice_mut;

use super::think::Schedule;
use crate::random::{Dice, Purpose};
use crate::units::{Columns, State, Step, Units};
use crate::world::Parts;
use contacts::{Felt, LANES};
use plan::Plan;

/// What all units read as they act.
struct Stage<'a> {
    /// Without the steps and states, which are being written.
    units: Units<'a>,
    tick: u64,
    schedule: Schedule,
    sidestep_key: u32,
    parting: Dice,
}

/// What a run of rows writes.
struct Actors<'a> {
    first_row: usize,
    steps: &'a mut [Step],
    states: &'a mut [State],
    victims: &'a mut [u32],
}

pub(super) fn run(world: &mut Parts<'_>) {
    let (tick, seed) = (world.progress.tick, world.units.settings.seed);
    let (steps, states) = (
        core::mem::take(&mut world.units.columns.steps),
        core::mem::take(&mut world.units.columns.states),
    );
    let units = world.units.shared();
    let stage = Stage {
        units,
        tick,
        schedule: Schedule::new(&units, tick),
        sidestep_key: Dice::keyed(seed, tick, Purpose::Sidestep).roll() as u32,
        parting: Dice::keyed(seed, tick, Purpose::Parting),
    };
    let victims = cast_slice_mut(world.private.scratch);
    let actors = Actors { first_row: 0, steps: &mut steps[..units.len()], states, victims };
    units.width.run(
        #[inline(always)]
        || stage.act(actors),
    );
    (world.units.columns.steps, world.units.columns.states) = (steps, states);
}

impl Stage<'_> {
    /// Small units go in groups of neighbours, and big ones alone.
    #[inline(always)]
    fn act(&self, actors: Actors<'_>) {
        let Actors { first_row, steps, states, victims } = actors;
        let (small, mut at) = (self.units.roster.shape.points(), 0);
        while at < steps.len() {
            let first = first_row + at;
            let count = small.saturating_sub(first).clamp(1, LANES).min(steps.len() - at);
            let (steps, states, victims) = (
                &mut steps[at..][..count],
                &mut states[at..][..count],
                &mut victims[at..][..count],
            );

            let mut plans = [Plan::STAND; LANES];
            for (lane, state) in states.iter_mut().enumerate() {
                plans[lane] = self.plan(first + lane, state);
            }
            let mut felt = [Felt::default(); LANES];
            self.feel(first, &plans[..count], &mut felt);
            for lane in 0..count {
                victims[lane] = self.stride(
                    first + lane,
                    &plans[lane],
                    &felt[lane],
                    &mut steps[lane],
                    &mut states[lane],
                );
            }
            at += count;
        }
    }

    #[inline(always)]
    fn columns(&self) -> &Columns<'_> {
        &self.units.columns
    }
}
