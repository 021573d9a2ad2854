//! Finds the orders of a scenario that will be refused when their tick comes.

use std::collections::HashMap;

use leveret_core::{Action, Command, Game, Issuer, Obstacle, Refusal, Selection, UnitId, limits};
use leveret_host::report::{BattleLog, RefusedCommand};
use leveret_host::{HeapWorld, Scenario};

use crate::failure::Failure;
use crate::options::try_out;
use crate::terminal::warnings::{MAX_REFUSALS, RefusalWarnings, located, warn, warn_of_more};

/// The trial ends when its ticks have had this many units in all, which takes under a second.
const TRIAL_UNIT_TICKS: usize = 4_000_000;
/// A tick costs about as much as this many units, however few it has.
const TICK_COST: usize = 50;

/// Fights the start of the battle, and looks over the later orders. Returns how many are refused.
/// `is_known` says whether `game` is the scenario's own, and not a stand-in.
pub(super) fn warn_of_refusals(
    scenario: &Scenario,
    game: &dyn Game,
    is_known: bool,
) -> Result<u64, Failure> {
    let trial =
        try_out(scenario, game)?.map(|world| fight_the_start(scenario, world, game, is_known));
    let Trial { ticks, refusals } = trial.unwrap_or_default();
    // Players may have added units and walls to a save, so its later orders cannot be judged.
    let is_later =
        |refused: &RefusedCommand| !scenario.is_saved() && refused.command.tick() >= Some(ticks);
    let later: Vec<_> = doomed(scenario).filter(is_later).collect();
    later.iter().take(MAX_REFUSALS).for_each(|refused| warn(&located(scenario, refused)));
    warn_of_more(later.len().saturating_sub(MAX_REFUSALS) as u64);
    Ok(refusals + later.len() as u64)
}

#[derive(Default)]
struct Trial {
    ticks: u64,
    refusals: u64,
}

fn fight_the_start(
    scenario: &Scenario,
    mut world: HeapWorld,
    game: &dyn Game,
    is_known: bool,
) -> Trial {
    // Without its own brains, a battle is only known until its units first think.
    let last_tick = world
        .waiting_commands()
        .last()
        .as_ref()
        .and_then(Command::tick)
        .map(|tick| if is_known { tick } else { 0 });
    let mut log = BattleLog::new(scenario, &world);
    let mut warnings = RefusalWarnings::default();
    let mut spent = 0;
    while Some(world.tick()) <= last_tick && spent < TRIAL_UNIT_TICKS && world.outcome().is_none() {
        spent += world.units().len() + TICK_COST;
        log.step(scenario, &mut world, game, |world, game| world.step(game));
        warnings.after_tick(scenario, &log);
    }
    warnings.finish(&log);
    Trial { ticks: world.tick(), refusals: log.refusal_count() }
}

/// Lists the orders that are refused however the battle goes.
fn doomed(scenario: &Scenario) -> impl Iterator<Item = RefusedCommand> {
    let setup = scenario.setup();
    let starting: u64 = setup.armies().iter().map(|army| u64::from(army.count())).sum();
    let has_no_forest = setup.capacity().trees() == 0;
    let mut spawned = 0;
    let mut obstacles: Vec<_> = (0..setup.capacity().obstacles() as usize)
        .map(|index| setup.obstacles().get(index).copied())
        .collect();
    // Marches for the same units in the same tick cannot have been finished in between.
    let mut queued = HashMap::new();
    setup.commands().iter().enumerate().filter_map(move |(index, &command)| {
        let action = command.action();
        let never_was = |unit: UnitId| {
            unit.slot() as u64 >= starting + spawned || u64::from(unit.generation()) > spawned
        };
        let unit =
            if let Some(Selection::Unit(unit)) = action.selection() { Some(unit) } else { None };
        let reason = match action {
            _ if unit.into_iter().chain(action.target()).any(never_was) => {
                Some(Refusal::NoSuchUnit)
            }
            Action::Spawn(army) => {
                spawned += u64::from(army.count());
                None
            }
            Action::March(units, march) => {
                let legs = queued.entry((command.tick(), format!("{units:?}"))).or_insert(0);
                *legs = if march == march.queued() { *legs + 1 } else { 1 };
                (*legs > limits::WAYPOINTS).then_some(Refusal::NoRoom)
            }
            Action::Build(id, obstacle) => match obstacles.get_mut(id.index()) {
                Some(place) => {
                    *place = Some(obstacle);
                    None
                }
                None => Some(Refusal::NoRoom),
            },
            Action::Demolish(id) => {
                let stood = obstacles.get_mut(id.index()).and_then(Option::take);
                stood.is_none().then_some(Refusal::NoSuchObstacle)
            }
            Action::SetOpen(id, _) => {
                let gate = obstacles.get(id.index()).copied().flatten().filter(Obstacle::is_gate);
                match (gate, command.issuer()) {
                    (None, _) => Some(Refusal::NoSuchObstacle),
                    (Some(gate), Issuer::Player(player)) if gate.keeper() != Some(player) => {
                        Some(Refusal::Forbidden)
                    }
                    _ => None,
                }
            }
            Action::Plant(_) if has_no_forest => Some(Refusal::NoRoom),
            Action::Fell(_) | Action::Revive(_) if has_no_forest => Some(Refusal::NoSuchTree),
            _ => None,
        };
        Some(RefusedCommand::new(command, reason?, scenario.command_line(index)))
    })
}
