//! One battle of an environment, from its reset to its end.

use leveret_core::{Action, BuiltIn, Refusal, UnitId};
use leveret_host::{HeapWorld, InputError, Recorder, Scenario, Threads};

use super::actions::{DIRECTIONS, FIRST_ATTACK, Orders, STOP};
use super::agents::{Agents, Body};
use super::arrays::{Observations, Outputs};
use super::raster::Raster;
use super::rewards;
use super::task::{Sensor, Task};
use crate::columns;

pub(super) enum Failure {
    Scenario(InputError),
    Refused(Refusal),
    EventsDropped,
    Decided,
}

pub(super) struct Episode {
    /// This has the episode's seed.
    pub scenario: Scenario,
    pub world: HeapWorld,
    pub recorder: Option<Recorder>,
    agents: Agents,
    orders: Orders,
    /// With the nearest enemies, each agent has those that its attacks stand for.
    targets: Vec<Option<UnitId>>,
    /// With grids, each agent has the directions in which it can attack.
    directions: Vec<[bool; DIRECTIONS]>,
    /// With grids, each controlled faction has one of these. They outlive an episode, since they are slow to make.
    rasters: Vec<Raster>,
    first_tick: u64,
    pub is_over: bool,
}

impl Episode {
    /// A save starts where it was, whatever the seed.
    pub(super) fn new(task: &Task, seed: u64, earlier: Option<Self>) -> Result<Self, Failure> {
        // The old world's memory is freed first, so that the new one can take its place.
        let rasters = earlier.map(|earlier| earlier.rasters);
        let scenario = task.scenario.clone();
        let scenario = if scenario.is_saved() { scenario } else { scenario.with_seed(seed) };
        let world = scenario.playable_world(&BuiltIn).map_err(Failure::Scenario)?;
        if scenario.is_saved() && world.outcome().is_some() {
            return Err(Failure::Decided);
        }
        let rasters = rasters.unwrap_or_else(|| match &task.sensor {
            Sensor::Nearest(_) => Vec::new(),
            Sensor::Grid(grid) => {
                let raster = |&(faction, _): &(_, _)| {
                    Raster::new(faction, world.settings().map().max, grid.cell_side, grid.size / 2)
                };
                task.teams.iter().map(raster).collect()
            }
        });
        let mut episode = Self {
            recorder: task.records.then(|| Recorder::new(&scenario, &world)),
            agents: Agents::new(&task.teams),
            orders: Orders::default(),
            targets: Vec::new(),
            directions: vec![[false; DIRECTIONS]; task.agents()],
            rasters,
            first_tick: world.tick(),
            is_over: false,
            scenario,
            world,
        };
        episode.dismiss_commanders(task).map_err(Failure::Refused)?;
        Ok(episode)
    }

    fn dismiss_commanders(&mut self, task: &Task) -> Result<(), Refusal> {
        for &(faction, _) in &task.teams {
            let appointment = Action::SetCommander(faction, true);
            let is_due =
                self.world.waiting_commands().any(|command| command.action() == appointment);
            if is_due || self.world.commanded().contains(faction) {
                submit(&mut self.world, &mut self.recorder, Action::SetCommander(faction, false))?;
            }
        }
        Ok(())
    }

    pub(super) fn step(
        &mut self,
        task: &Task,
        actions: &[i64],
        threads: &Threads,
        rewards: &mut [f32],
    ) -> Result<(), Failure> {
        let Self { world, recorder, agents, orders, targets, directions, rasters, .. } = self;
        let target_of = |agent: usize, body: &Body, attack: usize| match &task.sensor {
            Sensor::Nearest(nearest) => targets[agent * nearest.enemies + attack],
            Sensor::Grid(grid) if directions[agent][attack] => grid.target(
                rasters.iter().find(|raster| raster.faction == body.faction)?,
                body,
                task.traits(body.kind),
                attack,
            ),
            Sensor::Grid(_) => None,
        };
        orders
            .give(agents, actions, target_of, |action| submit(world, recorder, action))
            .map_err(Failure::Refused)?;

        let end = self
            .first_tick
            .saturating_add(task.max_ticks)
            .min(world.tick() + u64::from(task.ticks_per_step));
        while world.tick() < end && world.outcome().is_none() {
            threads.step(world, &BuiltIn);
            recorder.iter_mut().for_each(|recorder| recorder.after_tick(world));
            if world.events().dropped() > 0 {
                return Err(Failure::EventsDropped);
            }
            rewards::add(&task.weights, &task.kinds, agents, world, rewards);
        }
        rewards::add_win(&task.weights, agents, world, rewards);
        Ok(())
    }

    /// `has_stepped` is false at a reset, which ends no episode even if its battle is decided from the start.
    pub(super) fn observe(&mut self, task: &Task, has_stepped: bool, outputs: Outputs<'_>) {
        let Outputs { observations, masks, alive, ids, winners, terminated, truncated, .. } =
            outputs;
        self.agents.refresh(&task.kinds, &self.world);
        let actions = task.actions();
        for (((body, alive), id), mask) in
            self.agents.each().zip(alive).zip(ids).zip(masks.chunks_exact_mut(actions))
        {
            *alive = body.is_some();
            *id = columns::id(body.map(|body| body.id));
            mask[..FIRST_ATTACK].fill(body.is_some_and(|body| task.traits(body.kind).can_walk));
            mask[STOP] = true;
        }
        self.sense(
            task,
            observations,
            masks.chunks_exact_mut(actions).map(|mask| &mut mask[FIRST_ATTACK..]),
        );

        let outcome = self.world.outcome().filter(|_| has_stepped);
        for (faction, has_won) in self.world.settings().factions().iter().zip(winners) {
            *has_won = outcome.is_some_and(|outcome| outcome.winners().contains(faction));
        }
        let has_ended = outcome.is_some() || has_stepped && !self.agents.any_left();
        let is_cut_short = !has_ended && self.world.tick() - self.first_tick >= task.max_ticks;
        terminated.fill(has_ended);
        truncated.fill(is_cut_short);
        self.is_over = has_ended || is_cut_short;
    }

    fn sense<'a>(
        &mut self,
        task: &Task,
        observations: Observations<&mut [f32], &mut [u8]>,
        attacks: impl Iterator<Item = &'a mut [bool]>,
    ) {
        let Self { world, agents, targets, directions, rasters, .. } = self;
        match (&task.sensor, observations) {
            (Sensor::Nearest(nearest), Observations::Features(features)) => {
                features.fill(0.0);
                targets.clear();
                targets.resize(task.agents() * nearest.enemies, None);
                let rows = features
                    .chunks_exact_mut(nearest.features())
                    .zip(targets.chunks_exact_mut(nearest.enemies));
                for ((body, (features, targets)), attacks) in agents.each().zip(rows).zip(attacks) {
                    let Some(body) = body else { continue };
                    nearest.observe(&task.kinds, agents, world, body, features, targets);
                    attacks
                        .iter_mut()
                        .zip(targets)
                        .for_each(|(allowed, target)| *allowed = target.is_some());
                }
            }
            (Sensor::Grid(grid), Observations::Grids(grids)) => {
                let grids = grids.chunks_exact_mut(grid.bytes());
                let mut rows = agents.each().zip(grids).zip(attacks.zip(directions));
                for (raster, &(_, count)) in rasters.iter_mut().zip(&task.teams) {
                    raster.draw(agents, world);
                    for ((body, cells), (attacks, directions)) in rows.by_ref().take(count) {
                        let Some(body) = body else {
                            cells.fill(0);
                            continue;
                        };
                        *directions = grid.observe(raster, body, task.traits(body.kind), cells);
                        attacks.copy_from_slice(directions);
                    }
                }
            }
            _ => unreachable!("the arrays are made for the sensor"),
        }
    }
}

fn submit(
    world: &mut HeapWorld,
    recorder: &mut Option<Recorder>,
    action: Action,
) -> Result<(), Refusal> {
    match recorder {
        Some(recorder) => recorder.submit(world, action),
        None => world.submit(action),
    }
}
