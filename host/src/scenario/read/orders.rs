//! `[[orders]]`, and the `order` of an army.

use std::collections::BTreeMap;

use leveret_core::{Action, Army, ArmyId, Command, FactionId, Fixed, Order, Selection, limits};

use super::{Clock, factions, places};
use crate::scenario::Scenario;
use crate::scenario::table::{Fault, Table};

pub(super) const KEYS: &[&str] =
    &["time", "army", "faction", "order", "target", "at", "angle", "columns", "spacing"];

/// A table's `order` for units of `faction`, narrowed by its `target`.
pub(super) fn order(
    table: &Table<'_>,
    faction: FactionId,
    scenario: &Scenario,
) -> Result<Option<Order>, Fault> {
    let choices = [Order::Wait, Order::Hold, Order::Guard, Order::Charge, Order::LineUp]
        .map(|order| (order.name(), order));
    let order = table.read("order", |value| value.keyword(&choices))?;
    let Some(target) = table.get("target") else { return Ok(order) };
    if order != Some(Order::Charge) {
        return Err(target.fault("only goes with order = \"charge\""));
    }
    let prey = factions::named(target, scenario)?;
    if !scenario.settings.enemies_of(faction).contains(prey) {
        return Err(
            target.fault(format!("must be an enemy of `{}`", scenario.faction_name(faction)))
        );
    }
    Ok(Some(Order::ChargeAt(prey)))
}

/// The units that an order is for, as they are at the start.
#[derive(Clone, Copy, Default)]
struct Strength {
    count: u32,
    widest: Fixed,
}

impl Strength {
    fn with(self, army: &Army, scenario: &Scenario) -> Self {
        Self {
            count: self.count + army.count(),
            widest: self.widest.max(scenario.kinds[army.kind().index()].radius()),
        }
    }
}

pub(super) fn read(
    tables: &[Table<'_>],
    army_ids: &BTreeMap<&str, ArmyId>,
    clock: Clock,
    scenario: &mut Scenario,
) -> Result<(), Fault> {
    let mut by_faction = [Strength::default(); limits::FACTIONS];
    for army in &scenario.armies {
        by_faction[army.faction().index()] =
            by_faction[army.faction().index()].with(army, scenario);
    }
    for table in tables {
        let tick = clock.time(table.require("time", "a line such as time = 5.0, in seconds")?)?;
        let (selection, faction, strength) = match (table.get("army"), table.get("faction")) {
            (Some(army), None) => {
                let name = army.name()?;
                let id = *army_ids
                    .get(name.text)
                    .ok_or_else(|| name.unknown("army", army_ids.keys().copied()))?;
                let army = &scenario.armies[id.index()];
                (Selection::Army(id), army.faction(), Strength::default().with(army, scenario))
            }
            (None, Some(faction)) => {
                let faction = factions::named(faction, scenario)?;
                (Selection::Faction(faction), faction, by_faction[faction.index()])
            }
            (Some(_), Some(faction)) => {
                return Err(faction.fault("and `army` cannot both say who gets the order"));
            }
            (None, None) => {
                return Err(table.fault("needs `army` or `faction`, to say who gets it"));
            }
        };
        table.require("order", "a line such as order = \"charge\"")?;
        let action = match order(table, faction, scenario)?.unwrap_or_default() {
            Order::LineUp => {
                let at = table.require("at", "at = [x, y], the first place of the block")?;
                Action::LineUp(
                    selection,
                    places::block(
                        table,
                        at,
                        strength.count,
                        strength.widest,
                        scenario.settings.map(),
                    )?,
                )
            }
            order => {
                table.forbid(
                    &[&["at"], places::BLOCK_KEYS].concat(),
                    "only goes with order = \"line_up\"",
                )?;
                Action::Order(selection, order)
            }
        };
        if scenario.commands.len() == limits::COMMANDS as usize {
            return Err(table.fault(format!("is past the limit of {} orders", limits::COMMANDS)));
        }
        scenario.commands.push(Command::new(action).with_tick(tick));
    }
    // The queue takes them fastest in order. The sort is stable, so ties keep the file's order.
    scenario.commands.sort_by_key(Command::tick);
    Ok(())
}
