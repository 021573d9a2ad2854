//! One battle of a batch.

use leveret_core::{Game, limits};
use leveret_host::report::{BattleLog, RefusedCommand};
use leveret_host::text::{grouped, printable};
use leveret_host::{HeapWorld, Report, Scenario};

use super::casualties::Casualties;
use crate::failure::Failure;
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
    game: &dyn Game,
    point: usize,
    tick_limit: &TickLimit,
    counts_casualties: bool,
    interrupt: &Interrupt,
) -> Result<Option<Run>, Failure> {
    let capacity = scenario.setup().capacity().with_corpses(0);
    let mut events = match counts_casualties {
        // Rules read the events, so they get the room that they have in any other frontend.
        _ if game.has_rules() => capacity.events(),
        true => 2 * capacity.units() + 64,
        false => 0,
    };
    'retry: loop {
        let mut world = scenario
            .clone()
            .with_capacity(capacity.with_events(events.min(limits::EVENTS)))
            .world(game)?;
        let mut casualties = counts_casualties.then(Casualties::default);
        let mut log = BattleLog::new(&scenario, &world);
        while !tick_limit.is_over(&world, 0) {
            if interrupt.is_requested() {
                return Ok(None);
            }
            log.step(&scenario, &mut world, game, |world, game| world.step(game));
            if casualties.is_some() && world.events().dropped() > 0 && events < limits::EVENTS {
                if game.has_rules() {
                    return Err(too_many_events(&scenario, &world));
                }
                // With no rules, the room for events does not affect the battle, so it can restart with more.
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

fn too_many_events(scenario: &Scenario, world: &HeapWorld) -> Failure {
    Failure::Input(format!(
        "{}: with seed {}, tick {} has more than its room of {} events, so the CSV would miss some\n hint: raise `limits.events`",
        printable(scenario.origin()),
        world.settings().seed(),
        grouped(world.tick()),
        grouped(world.capacity().events().into()),
    ))
}
