//! What each agent earns from a tick's events.

use leveret_core::{Event, UnitId};
use leveret_host::HeapWorld;

use super::agents::Agents;
use super::kinds::Traits;

pub(super) struct Weights {
    /// These two are for each whole health that is taken: from an enemy, and from the agent.
    pub damage: f32,
    pub harm: f32,
    pub kill: f32,
    pub win: f32,
}

/// Adds the last tick's rewards. `agents` is as it was at the start of the step, so one that has just died still has its share.
pub(super) fn add(
    weights: &Weights,
    kinds: &[Traits],
    agents: &Agents,
    world: &HeapWorld,
    rewards: &mut [f32],
) {
    let mut pay = |unit: UnitId, reward: f32| {
        if let Some(agent) = agents.body(unit).and_then(|body| body.agent) {
            rewards[agent as usize] += reward;
        }
    };
    // Harm to a friend counts against the one who did it.
    let sign = |by: UnitId, victim| {
        let enemies = agents.body(by).map(|by| world.settings().enemies_of(by.faction));
        if enemies.is_some_and(|enemies| enemies.contains(victim)) { 1.0 } else { -1.0 }
    };
    for event in world.events() {
        match event {
            Event::Hit { unit, by, amount, .. } => {
                let known = agents.body(unit).map(|body| (body.faction, body.kind));
                let newcomer = || world.units().get(unit).map(|unit| (unit.faction, unit.kind));
                let Some((faction, kind)) = known.or_else(newcomer) else { continue };
                let share = amount.to_steps() as f32 / kinds[kind.index()].health;
                pay(unit, weights.harm * share);
                by.into_iter().for_each(|by| pay(by, sign(by, faction) * weights.damage * share));
            }
            Event::Died { killer: Some(killer), badge, .. } => {
                pay(killer, sign(killer, badge.faction) * weights.kill)
            }
            _ => {}
        }
    }
}

pub(super) fn add_win(weights: &Weights, agents: &Agents, world: &HeapWorld, rewards: &mut [f32]) {
    let Some(outcome) = world.outcome() else { return };
    for (reward, body) in rewards.iter_mut().zip(agents.each()) {
        if body.is_some_and(|body| outcome.winners().contains(body.faction)) {
            *reward += weights.win;
        }
    }
}
