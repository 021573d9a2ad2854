//! One battle of a batch.

use leveret_core::{BuiltIn, limits};
use leveret_host::report::{BattleLog, RefusedCommand};
use leveret_host::{InputError, Report, Scenario};

use super::casualties::Casualties;
use crate::interrupt::Interrupt;
use crate::options::TickLimit;

/// A run is the result of one battle.
pub(super) struct Run {
    /// The battle was fought at this point of the sweep.
    pub point: usize,
    pub report: Report,
    /// This is the total health of the survivors.
    pub health: u64,
    pub casualties: Option<Casualties>,
    pub refusals: Vec<RefusedCommand>,
}

/// Fights one battle. Returns `None` if it was interrupted.
pub(super) fn fight(
    scenario: Scenario,
    point: usize,
    tick_limit: &TickLimit,
    counts_casualties: bool,
    interrupt: &Interrupt,
) -> Result<Option<Run>, InputError> {
    let capacity = scenario.setup().capacity().with_corpses(0);
    let mut events = if counts_casualties { 2 * capacity.units() + 64 } else { 0 };
    'retry: loop {
        let mut world = scenario
            .clone()
            .with_capacity(capacity.with_events(events.min(limits::EVENTS)))
            .world(&BuiltIn)?;
        let mut casualties = counts_casualties.then(Casualties::default);
        let mut log = BattleLog::new(&scenario, &world);
        while !tick_limit.is_over(&world, 0) {
            if interrupt.is_requested() {
                return Ok(None);
            }
            log.step(&scenario, &mut world, &BuiltIn, |world, game| world.step(game));
            // The capacity for events does not affect the battle, so it can restart with more.
            if casualties.is_some() && world.events().dropped() > 0 && events < limits::EVENTS {
                events = events.saturating_add(world.events().dropped()).saturating_mul(2);
                continue 'retry;
            }
            casualties.iter_mut().for_each(|casualties| casualties.count(&world));
        }
        let health = world.units().iter().map(|unit| u64::from(unit.hp)).sum();
        let report = log.report(&scenario, &world);
        let refusals = log.refusals().copied().collect();
        return Ok(Some(Run { point, report, health, casualties, refusals }));
    }
}
