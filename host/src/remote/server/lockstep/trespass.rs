//! Recognises a command that no honest player's program would send.

use leveret_core::{Action, Command, FactionId, Issuer, Selection, UnitId};

use crate::base::HeapWorld;

/// Whether a player's command claims to be another's, or names another's units. The engine refuses or
/// ignores those units by itself, but in fog it does so in silence.
pub(crate) fn is_trespass(player: FactionId, command: &Command, world: &HeapWorld) -> bool {
    let is_anothers = |id: UnitId| world.units().get(id).is_some_and(|unit| unit.faction != player);
    let names_anothers = match (command.action(), command.action().selection()) {
        (Action::Enlist(roster), _) => roster.units().any(is_anothers),
        (_, Some(Selection::Unit(id))) => is_anothers(id),
        _ => false,
    };
    names_anothers || matches!(command.issuer(), Issuer::Player(claimed) if claimed != player)
}
