//! The check that a frontend makes of a command, beyond those of the world.

use leveret_core::{Action, Army, Command, KindId, Refusal};

use crate::base::HeapWorld;
use crate::scenario::Scenario;

/// Counts of all units, of big ones, and of buildings.
type Census = [u64; 3];

/// Refuses a spawn that is sure to find no room, which the world would only learn at its tick.
///
/// One for a later tick may fit by then, and is let through. Otherwise the moment at which it was
/// given would change the battle.
pub fn check_room(
    scenario: &Scenario,
    world: &HeapWorld,
    command: &Command,
) -> Result<(), Refusal> {
    let Action::Spawn(army) = command.action() else { return Ok(()) };
    let setup = scenario.setup();
    let kinds = (0..).map(KindId::new).take(setup.kinds().len());
    let one_of: Vec<Census> = kinds
        .map(|kind| [true, setup.is_big(kind), scenario.is_building(kind)].map(u64::from))
        .collect();
    let with = |census: Census, kind: KindId, count: u32| -> Census {
        let one = one_of.get(kind.index()).copied().unwrap_or_default();
        std::array::from_fn(|pool| census[pool] + one[pool] * u64::from(count))
    };
    let capacity = world.capacity();
    let room = [capacity.units(), capacity.big_units(), capacity.buildings()];
    let spawned = |census: Census, army: Army| {
        let grown = with(census, army.kind(), army.count());
        grown.iter().zip(room).all(|(&count, room)| count <= u64::from(room)).then_some(grown)
    };

    let mut census = Census::default();
    let now = world.tick();
    if command.tick().is_none_or(|tick| tick == now) {
        census = world.units().iter().fold(census, |census, unit| with(census, unit.kind, 1));
        let turn = |command: &Command| {
            (command.tick().unwrap_or(now), command.issuer(), command.sequence())
        };
        for earlier in world.waiting_commands().take_while(|earlier| turn(earlier) <= turn(command))
        {
            census = match earlier.action() {
                Action::Spawn(army) => spawned(census, army).unwrap_or(census),
                // These may make any amount of room.
                Action::Remove(_) | Action::SetKind(..) | Action::Build(..) => Census::default(),
                _ => census,
            };
        }
    }
    spawned(census, army).map(drop).ok_or(Refusal::NoRoom)
}
