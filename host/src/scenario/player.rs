//! Handing one faction of a scenario over to a player.

use leveret_core::{Action, Army, Command, FactionId, Order, Selection};

use super::definition::Scenario;
use crate::base::InputError;
use crate::base::spelling::suggestion;
use crate::base::text::printable;

impl Scenario {
    /// The faction that a user has asked to play. With no name, it is the first.
    pub(crate) fn faction_to_play(&self, name: &str) -> Result<FactionId, InputError> {
        let first = self.settings.factions().iter().next().filter(|_| name.is_empty());
        first.or(self.faction(name)).ok_or_else(|| {
            let names = self.factions.iter().map(|faction| faction.name.as_str());
            InputError::new(
                &self.origin,
                format!("there is no faction named `{}`", printable(name)),
            )
            .with_hint(suggestion(name, names))
        })
    }

    /// The scenario as a player of `faction` gets it: those armies stand on guard, in their ranks if they
    /// have any, and the script's orders to them are left out. Armies that arrive later keep their first order.
    pub(crate) fn left_to_player(&self, faction: FactionId) -> Self {
        let mut scenario = self.clone();
        for army in scenario.armies.iter_mut().filter(|army| army.faction() == faction) {
            if army.order() != Order::Hold {
                *army = army.with_order(Order::Guard);
            }
        }
        scenario.commands.clear();
        scenario.command_lines.clear();
        let mut arrival = None;
        for (&command, &line) in self.commands.iter().zip(&self.command_lines) {
            let kept = match ordered_units(command.action()) {
                Some(units) if self.owner_of(units) == Some(faction) => {
                    let comes_with_army = arrival == Some((command.tick(), Some(units)));
                    comes_with_army.then_some(command).or_else(|| standing_in_ranks(command, units))
                }
                _ => Some(command),
            };
            arrival = match command.action() {
                Action::Spawn(army) => Some((command.tick(), army.joins().map(Selection::Army))),
                _ => None,
            };
            scenario.commands.extend(kept);
            scenario.command_lines.extend(kept.map(|_| line));
        }
        scenario
    }

    fn owner_of(&self, units: Selection) -> Option<FactionId> {
        match units {
            Selection::Army(army) => self.armies.get(army.index()).map(Army::faction),
            Selection::Faction(faction) | Selection::Within(faction, _) => Some(faction),
            _ => None,
        }
    }
}

/// The units that an action gives an order to, if it is one that their player would give.
fn ordered_units(action: Action) -> Option<Selection> {
    match action {
        Action::Order(units, _)
        | Action::OrderRanks(units, ..)
        | Action::LineUp(units, _)
        | Action::March(units, _)
        | Action::Attack(units, _)
        | Action::Breach(units, _) => Some(units),
        _ => None,
    }
}

/// What is left of an order that raises a regiment as the battle starts.
fn standing_in_ranks(command: Command, units: Selection) -> Option<Command> {
    let raises = match command.action() {
        Action::OrderRanks(_, _, keeps_ranks) => keeps_ranks,
        Action::March(_, march) => march == march.with_keep_ranks(true),
        _ => false,
    };
    (raises && command.tick() == Some(0))
        .then(|| Command::new(Action::OrderRanks(units, Order::Guard, true)).with_tick(0))
}
