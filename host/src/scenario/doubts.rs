//! Finds what a scenario may say, but its author is unlikely to mean.

use leveret_core::{Action, Command, Selection};

use super::definition::Scenario;
use crate::base::spelling::composed;

impl Scenario {
    /// One warning for each sort of doubt that the scenario raises.
    pub(crate) fn doubts(&self) -> impl Iterator<Item = String> {
        self.look_alike_names().into_iter().chain(self.order_before_arrival())
    }

    /// Warns of two factions, or two kinds, whose names differ only in how an accent is stored.
    fn look_alike_names(&self) -> Option<String> {
        let factions: Vec<_> =
            self.factions.iter().map(|faction| composed(&faction.name)).collect();
        let kinds: Vec<_> = self.kind_labels.iter().map(|label| composed(&label.name)).collect();
        [("factions", factions), ("kinds", kinds)].into_iter().find_map(|(what, names)| {
            let twice = (0..names.len()).find(|&index| names[..index].contains(&names[index]))?;
            let name = &names[twice];
            Some(format!("two {what} are named `{name}`, with an accent stored in two ways; copy one name over the other"))
        })
    }

    /// Warns of the first order for an army that has yet to arrive.
    fn order_before_arrival(&self) -> Option<String> {
        let mut has_units: Vec<_> = self.armies.iter().map(|army| army.count() > 0).collect();
        let mut first_idle_orders = vec![None; self.armies.len()];
        self.commands.iter().map(Command::action).enumerate().find_map(|(index, action)| {
            if let Some(Selection::Army(army)) = action.selection()
                && !has_units[army.index()]
            {
                first_idle_orders[army.index()].get_or_insert(index);
            }
            let Action::Spawn(arrival) = action else { return None };
            let army = arrival.joins()?;
            has_units[army.index()] = true;
            let order = first_idle_orders[army.index()]?;
            let place = self
                .command_line(order)
                .map_or("an order".into(), |line| format!("the order on line {line}"));
            let name = self.army_name(army)?;
            let tick = self.commands[index].tick()?;
            Some(format!("{place} does nothing, since `{name}` arrives only at tick {tick}"))
        })
    }
}
