//! Fights one battle of a batch, and keeps only what came of it.

use leveret_core::{Game, limits};

use super::casualties::Casualties;
use super::log::BattleLog;
use super::refusals::RefusedCommand;
use super::result::Report;
use crate::base::text::grouped;
use crate::base::{HeapWorld, InputError};
use crate::scenario::Scenario;

/// How long each battle of a batch lasts, and what is counted in it.
#[derive(Clone, Copy, Debug)]
pub struct Fight {
    /// A battle stops after this many ticks.
    pub ticks: u64,
    /// Whether it stops sooner if it is decided.
    pub until_decided: bool,
    /// Whether kills, losses and damage are counted for each kind.
    pub counts_casualties: bool,
}

/// What came of one battle.
#[derive(Debug)]
pub struct Fought {
    /// This is how it stood at the end.
    pub report: Report,
    /// This is the total health of the survivors.
    pub health: u64,
    /// There are none if they were not asked for, or if a tick had too many events to count.
    pub casualties: Option<Casualties>,
    /// These are the last commands that were refused.
    pub refusals: Vec<RefusedCommand>,
}

impl Fight {
    /// Fights one battle. It returns `None` as soon as `is_stopped` says so.
    pub fn run(
        self,
        scenario: &Scenario,
        game: &dyn Game,
        is_stopped: impl Fn() -> bool,
    ) -> Result<Option<Fought>, InputError> {
        let capacity = scenario.setup().capacity().with_corpses(0);
        let mut events = match self.counts_casualties {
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
            let mut casualties = self.counts_casualties.then(Casualties::default);
            let mut log = BattleLog::new(scenario, &world);
            while world.tick() < self.ticks && !(self.until_decided && world.outcome().is_some()) {
                if is_stopped() {
                    return Ok(None);
                }
                log.step(scenario, &mut world, game, |world, game| world.step(game));
                let dropped = world.events().dropped();
                match &mut casualties {
                    None => {}
                    Some(casualties) if dropped == 0 => casualties.count(&world),
                    Some(_) if events >= limits::EVENTS => casualties = None,
                    Some(_) if game.has_rules() => return Err(too_many_events(scenario, &world)),
                    // With no rules, the room for events does not affect the battle, so it can restart with more.
                    Some(_) => {
                        events = events.saturating_add(dropped).saturating_mul(2);
                        continue 'retry;
                    }
                }
            }
            let health = world.units().iter().map(|unit| u64::from(unit.hp)).sum();
            let report = log.report(scenario, &world);
            let refusals = log.refusals().copied().collect();
            return Ok(Some(Fought { report, health, casualties, refusals }));
        }
    }
}

fn too_many_events(scenario: &Scenario, world: &HeapWorld) -> InputError {
    let message = format!(
        "with seed {}, tick {} has more than its room of {} events, so the CSV would miss some",
        world.settings().seed(),
        grouped(world.tick()),
        grouped(world.capacity().events().into()),
    );
    InputError::new(scenario.origin(), message).with_hint(Some("raise `limits.events`".into()))
}
