//! Reads `[[armies]]`.

use leveret_core::{Action, Army, ArmyId, Command, FactionId, Order, limits};

use super::names::{self, HARE};
use super::places;
use super::tick_rate::TickRate;
use crate::base::text::grouped;
use crate::scenario::definition::Scenario;
use crate::scenario::fault::Fault;
use crate::scenario::schema::{Schema, keys};
use crate::scenario::table::{Table, Value};

/// An army may start with any of these orders.
const ORDERS: [Order; 7] = [
    Order::Wait,
    Order::Hold,
    Order::Guard,
    Order::Charge,
    Order::LineUp,
    Order::Move,
    Order::Advance,
];

keys! {
    pub(super) KEYS, table_schema;

    /// The name by which orders and victories refer to the army.
    "name": Schema::name(),
    /// The side that the army fights for. Naming a faction creates it.
    "faction": Schema::name_of("Faction").required(),
    /// The kind of the army's units.
    "kind": Schema::name_of("Kind").by_default(HARE),
    /// The number of units.
    "count": Schema::whole(0..=limits::UNITS).required(),
    /// The centre of the first unit of a block. If the army has `scatter` too, this is its destination.
    "at": places::point_schema(),
    /// The direction of the front row, in degrees clockwise from +x. The units face up at 0, right at 90, down at 180
    /// and left at -90.
    "angle": places::angle_schema().by_default(0),
    /// The number of units in each row. By default the block is a square.
    "columns": Schema::whole(1..=limits::UNITS),
    /// The distance from one unit's centre to the next. The default is the units' diameter.
    "spacing": Schema::number(limits::SPACING),
    /// A rectangle in which the units start at random places, instead of in a block.
    "scatter": places::rect_schema(),
    /// The army's first order. "advance" is an attack-move.
    "order": Schema::word(ORDERS.map(Order::name)).by_default(Order::default().name()),
    /// With `charge`: attack only this faction.
    "target": Schema::name_of("Faction"),
    /// With `move` or `advance`: the destination of the army's centre.
    "to": places::point_schema(),
    /// With `move` or `advance`: the shape that the army takes.
    "formation": places::formation_schema(),
    /// Whether the army fights as a regiment, which stays in formation.
    "keep_ranks": Schema::flag(false).since(2),
    /// The time, in seconds, at which the army appears on the map as reinforcements.
    "arrives": TickRate::time_schema().by_default(0),
}

pub(super) fn schema() -> Schema {
    table_schema().needing_any(&["at", "scatter"])
}

/// Adds the armies. Returns the commands that bring or send them, each with its offset in the text.
pub(super) fn read(
    tables: &[Table<'_>],
    scenario: &mut Scenario,
) -> Result<Vec<(Command, usize)>, Fault> {
    let mut commands = Vec::new();
    let mut sorted_names = Vec::new();
    let mut total = 0;
    for (id, table) in (0..=u16::MAX).map(ArmyId::new).zip(tables) {
        let name = table.read("name", Value::name)?;
        if let Some(name) = &name {
            let Err(place) = sorted_names.binary_search(&name.text) else {
                return Err(Fault::new(
                    name.span.clone(),
                    format!("another army is already named `{}`", name.text),
                ));
            };
            sorted_names.insert(place, name.text);
        }
        let (army, departure) = army(table, id, scenario)?;
        total += army.count();
        if total > limits::UNITS {
            let total = grouped(total.into());
            let limit = grouped(limits::UNITS.into());
            return Err(table
                .require("count", "")?
                .fault(format!("brings the armies to {total} units, and the limit is {limit}")));
        }
        let tick =
            table.read("arrives", |time| TickRate::of(&scenario.settings).time(time))?.unwrap_or(0);
        let arrival = (tick > 0).then_some(Action::Spawn(army.joining(id)));
        for action in arrival.into_iter().chain(departure) {
            commands.push((Command::new(action).with_tick(tick), table.offset()));
        }
        if commands.len() > limits::COMMANDS as usize {
            return Err(table.fault(format!("is past the limit of {} orders", limits::COMMANDS)));
        }
        scenario.armies.push(if tick > 0 {
            Army::scattered(army.faction(), army.kind(), 0, scenario.settings.map())
        } else {
            army
        });
        scenario.army_names.push(name.map(|name| name.text.into()));
    }
    Ok(commands)
}

/// Reads an army. If its order sends it somewhere, the action that does so is returned too.
pub(super) fn army(
    table: &Table<'_>,
    id: ArmyId,
    scenario: &Scenario,
) -> Result<(Army, Option<Action>), Fault> {
    let count = table.require("count", "a line such as count = 100")?.whole(0..=limits::UNITS)?;
    let faction =
        names::faction(table.require("faction", "a line such as faction = \"blue\"")?, scenario)?;
    let kind = table.read("kind", |value| names::kind(value, scenario))?.or(scenario.kind(HARE));
    let kind = kind.ok_or_else(|| table.fault("needs `kind`, since this battle has no hares"))?;
    let order = order(table, Some(faction), scenario)?.unwrap_or_default();
    let map = scenario.settings.map();
    let radius = scenario.kinds[kind.index()].radius();
    let marches = matches!(order, Order::Move | Order::Advance);
    table.forbid(
        if marches { &[] } else { &["to", "formation"] },
        "only goes with order = \"move\" or \"advance\"",
    )?;
    let keeps_ranks = places::keeps_ranks(table, &scenario.settings)? == Some(true);
    if keeps_ranks && order == Order::LineUp {
        table.forbid(&["keep_ranks"], "does not go with order = \"line_up\"; use \"move\"")?;
    }
    let march = |to: Value<'_>, is_shaped: bool| {
        places::march(table, to, is_shaped, order == Order::Advance, &scenario.settings)
            .map(|march| Action::March(id.into(), march))
    };
    if let (true, Some(area), Some(to), None) =
        (marches, table.get("scatter"), table.get("at"), table.get("to"))
    {
        return Ok((
            Army::scattered(faction, kind, count, places::rect(area, map)?),
            Some(march(to, true)?),
        ));
    }
    let block = table.read("at", |at| places::block(table, at, count, radius, map))?;

    let army = match (table.read("scatter", |value| places::rect(value, map))?, block) {
        (None, None) => {
            let hint = "add at = [x, y] for a block, or scatter = [x0, y0, x1, y1]";
            return Err(table.fault("needs `at` or `scatter`").hint(hint.to_owned()));
        }
        (None, Some(block)) => Army::in_block(faction, kind, count, block),
        (Some(area), Some(block)) if order == Order::LineUp => {
            return Ok((
                Army::scattered(faction, kind, count, area).with_order(order),
                Some(Action::LineUp(id.into(), block)),
            ));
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
    let to = marches
        .then(|| table.require("to", "to = [x, y], where its centre should end"))
        .transpose()?;
    let march = to.map(|to| march(to, false)).transpose()?;
    let ranks = keeps_ranks.then_some(Action::OrderRanks(id.into(), order, true));
    Ok((army.with_order(order), march.or(ranks)))
}

/// Reads a table's `order` for units of `faction`, with its `target` if it has one.
pub(super) fn order(
    table: &Table<'_>,
    faction: Option<FactionId>,
    scenario: &Scenario,
) -> Result<Option<Order>, Fault> {
    let choices = ORDERS.map(|order| (order.name(), order));
    let order = table.read("order", |value| value.keyword(&choices))?;
    let Some(target) = table.get("target") else { return Ok(order) };
    if order != Some(Order::Charge) {
        return Err(target.fault("only goes with order = \"charge\""));
    }
    let enemy = names::faction(target, scenario)?;
    if let Some(faction) =
        faction.filter(|&faction| !scenario.settings.enemies_of(faction).contains(enemy))
    {
        return Err(
            target.fault(format!("must be an enemy of `{}`", scenario.faction_name(faction)))
        );
    }
    Ok(Some(Order::ChargeAt(enemy)))
}
