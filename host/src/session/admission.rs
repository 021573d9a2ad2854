//! The check that a frontend makes of a command, beyond those of the world.

use leveret_core::{Action, Army, Command, KindId, RULES_VERSION, Refusal};

use crate::base::HeapWorld;
use crate::scenario::Scenario;

/// Refuses a spawn for which there is no room beside the living and those who are due. The world
/// would accept it, and only find that out at its tick.
pub(crate) fn check_room(
    scenario: &Scenario,
    world: &HeapWorld,
    command: &Command,
) -> Result<(), Refusal> {
    let Some(army) = army_of(*command) else { return Ok(()) };
    let setup = scenario.setup();
    let capacity = world.capacity();
    let units = world.units();
    let has_buildings = setup.settings().rules_version() > RULES_VERSION;
    let is_building =
        |kind: KindId| has_buildings && units.kind(kind).is_some_and(|kind| kind.is_building());

    let fits = |room: u32, takes_room: &dyn Fn(KindId) -> bool| {
        let kinds: Vec<bool> =
            (0..setup.kinds().len() as u8).map(|kind| takes_room(KindId::new(kind))).collect();
        let counts = |kind: KindId| kinds.get(kind.index()) == Some(&true);
        if !counts(army.kind()) {
            return true;
        }
        let living = if kinds.contains(&false) {
            units.iter().filter(|unit| counts(unit.kind)).count()
        } else {
            units.len()
        };
        let due = world.waiting_commands().filter_map(army_of).chain([army]);
        let due: u64 =
            due.filter(|army| counts(army.kind())).map(|army| u64::from(army.count())).sum();
        living as u64 + due <= u64::from(room)
    };
    let has_room = fits(capacity.units(), &|_| true)
        && fits(capacity.big_units(), &|kind| setup.is_big(kind))
        && fits(capacity.buildings(), &is_building);
    if has_room { Ok(()) } else { Err(Refusal::NoRoom) }
}

fn army_of(command: Command) -> Option<Army> {
    let Action::Spawn(army) = command.action() else { return None };
    Some(army)
}
