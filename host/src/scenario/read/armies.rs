//! `[[armies]]`.

use std::collections::BTreeMap;

use leveret_core::{Action, Army, ArmyId, Command, KindId, Order, limits};

use super::kinds::HARE;
use super::{factions, orders, places};
use crate::scenario::Scenario;
use crate::scenario::table::{Fault, Table, Value};
use crate::text::grouped;

pub(super) const KEYS: &[&str] = &[
    "name", "faction", "kind", "count", "at", "angle", "columns", "spacing", "scatter", "order",
    "target",
];

/// Adds the armies to `scenario`, and gives the ids of those with names.
pub(super) fn read<'a>(
    tables: &[Table<'a>],
    scenario: &mut Scenario,
) -> Result<BTreeMap<&'a str, ArmyId>, Fault> {
    let (mut ids, mut total) = (BTreeMap::new(), 0);
    for (id, table) in (0..=u16::MAX).map(ArmyId::new).zip(tables) {
        let name = table.read("name", Value::name)?;
        if let Some(name) = name.as_ref().filter(|name| ids.insert(name.text, id).is_some()) {
            return Err(Fault::new(
                name.span.clone(),
                format!("another army is already named `{}`", name.text),
            ));
        }
        let count_value = table.require("count", "a line such as count = 100")?;
        let count = count_value.whole(0..=limits::UNITS)?;
        total += count;
        if total > limits::UNITS {
            let (total, limit) = (grouped(total.into()), grouped(limits::UNITS.into()));
            return Err(count_value
                .fault(format!("brings the armies to {total} units, and the limit is {limit}")));
        }
        let army = army(table, id, count, scenario)?;
        scenario.armies.push(army);
        scenario.army_names.push(name.map(|name| name.text.into()));
    }
    Ok(ids)
}

fn army(table: &Table<'_>, id: ArmyId, count: u32, scenario: &mut Scenario) -> Result<Army, Fault> {
    let faction =
        factions::named(table.require("faction", "a line such as faction = \"blue\"")?, scenario)?;
    let kind = table.read("kind", |value| kind(value, scenario))?.unwrap_or(KindId::new(0));
    let order = orders::order(table, faction, scenario)?.unwrap_or_default();
    let (map, radius) = (scenario.settings.map(), scenario.kinds[kind.index()].radius());
    let block = table.read("at", |at| places::block(table, at, count, radius, map))?;

    let army = match (table.read("scatter", |value| places::rect(value, map))?, block) {
        (None, None) => {
            let hint = "add at = [x, y] for a block, or scatter = [x0, y0, x1, y1]";
            return Err(table.fault("needs `at` or `scatter`").hint(hint.to_owned()));
        }
        (None, Some(block)) => Army::in_block(faction, kind, count, block),
        (Some(area), Some(block)) if order == Order::LineUp => {
            scenario.commands.push(Command::new(Action::LineUp(id.into(), block)).with_tick(0));
            Army::scattered(faction, kind, count, area)
        }
        (Some(_), None) if order == Order::LineUp => {
            return Err(table
                .fault("is scattered, so it needs `at` to say where to line up")
                .hint("add at = [x, y]".to_owned()));
        }
        (Some(area), _) => {
            table.forbid(&["at"], "and `scatter` cannot both say where the army starts")?;
            table.forbid(places::BLOCK_KEYS, "shapes a block, and this army is scattered")?;
            Army::scattered(faction, kind, count, area)
        }
    };
    Ok(army.with_order(order))
}

fn kind(value: Value<'_>, scenario: &Scenario) -> Result<KindId, Fault> {
    let (name, known) =
        (value.name()?, scenario.kind_labels.iter().map(|label| label.name.as_str()));
    scenario
        .kind(name.text)
        .ok_or_else(|| name.unknown("kind", known.filter(|name| *name != HARE).chain([HARE])))
}
