//! Reads the action of an order or a command.

use leveret_core::{Action, ArmyId, Modifier, Order, Sapling, Selection};

use super::selection::{self, Lookup, Recipients, SELECTION_KEYS};
use super::tick_rate::TickRate;
use super::{armies, modifiers, names, places, terrain, traits};
use crate::scenario::decimal::Decimal;
use crate::scenario::fault::Fault;
use crate::scenario::table::{Table, Value};

/// An order to some units is read from this context.
struct OrderContext<'a> {
    table: &'a Table<'a>,
    lookup: &'a Lookup<'a>,
    units: Selection,
    recipients: Recipients,
}

/// Each word of `order` has its own keys, and a function that reads its action.
type OrderReader = (&'static [&'static str], fn(&OrderContext<'_>) -> Result<Action, Fault>);

/// Any command may have these keys.
const COMMON_KEYS: &[&str] = &["time", "tick", "player"];
const MARCH_KEYS: &[&str] =
    &["at", "formation", "angle", "columns", "spacing", "queue", "keep_ranks"];

const ORDERS: &[(&str, OrderReader)] = &[
    ("wait", (&["keep_ranks"], plain)),
    ("hold", (&["keep_ranks"], plain)),
    ("guard", (&["keep_ranks"], plain)),
    ("charge", (&["target", "keep_ranks"], plain)),
    ("line_up", (&["at", "angle", "columns", "spacing"], line_up)),
    ("move", (MARCH_KEYS, |context| march(context, false))),
    ("advance", (MARCH_KEYS, |context| march(context, true))),
    ("attack", (&["enemy", "wall"], attack)),
    (
        "steer",
        (&["angle"], |context| {
            Ok(Action::Steer(context.units, context.table.read("angle", places::angle)?))
        }),
    ),
    (
        "fire",
        (&["angle"], |context| {
            Ok(Action::Fire(
                context.units,
                places::angle(context.table.require("angle", "a line such as angle = 90")?)?,
            ))
        }),
    ),
    ("remove", (&[], |context| Ok(Action::Remove(context.units)))),
    ("damage", (&["amount"], |context| Ok(Action::Damage(context.units, amount(context)?)))),
    ("heal", (&["amount"], |context| Ok(Action::Heal(context.units, amount(context)?)))),
    ("teleport", (&["at"], teleport)),
    ("set_kind", (&["kind"], set_kind)),
    ("set_faction", (&["to"], set_faction)),
    ("modify", (&["duration"], modify)),
    ("upgrade", (&["kind", "duration"], upgrade)),
];

/// This function reads a key that is a whole command, such as `spawn`.
type KeyReader = fn(Value<'_>, &Lookup<'_>) -> Result<Action, Fault>;

const COMMAND_KEYS: &[(&str, KeyReader)] = &[
    ("spawn", spawn),
    ("signal", signal),
    ("build", |table, lookup| terrain::build(table, lookup.scenario)),
    ("demolish", |name, lookup| terrain::named(name, lookup.scenario).map(Action::Demolish)),
    ("open", |name, lookup| terrain::set_open(name, true, lookup.scenario)),
    ("close", |name, lookup| terrain::set_open(name, false, lookup.scenario)),
    ("plant", |at, lookup| {
        Ok(Action::Plant(Sapling::at(places::point(at, lookup.scenario.settings.map())?)))
    }),
    ("fell", |at, lookup| places::point(at, lookup.scenario.settings.map()).map(Action::Fell)),
    ("revive", |at, lookup| places::point(at, lookup.scenario.settings.map()).map(Action::Revive)),
    ("growth", |growing, _| Ok(Action::PauseGrowth(!growing.flag()?))),
    ("grow_period", |period, lookup| {
        TickRate::of(&lookup.scenario.settings)
            .exact_period(Some(period), Decimal::whole(1))
            .map(Action::SetGrowPeriod)
    }),
];

/// The words of `order` that take a change to any stats too. They need version 2 of the rules.
pub(super) const MODIFYING_ORDERS: &[&str] = &["modify", "upgrade"];

pub(super) fn order_words() -> impl Iterator<Item = &'static str> {
    ORDERS.iter().map(|&(word, _)| word)
}

/// Every key that some command reads, with repeats.
#[cfg(test)]
pub(super) fn keys_read() -> impl Iterator<Item = &'static str> {
    let of_orders = ORDERS.iter().flat_map(|(_, (keys, _))| keys.iter());
    let whole_commands = COMMAND_KEYS.iter().map(|(key, _)| key);
    let shared = COMMON_KEYS.iter().chain(SELECTION_KEYS).chain(&["order"]);
    shared.chain(of_orders).chain(modifiers::STATS).chain(whole_commands).copied()
}

pub(super) fn read(table: &Table<'_>, lookup: &Lookup<'_>) -> Result<Action, Fault> {
    if let Some((key, read_key, value)) =
        COMMAND_KEYS.iter().find_map(|&(key, read_key)| Some((key, read_key, table.get(key)?)))
    {
        table.allow_only(&[COMMON_KEYS, &[key]], &format!("does not go with `{key}`"))?;
        return read_key(value, lookup);
    }
    let (units, recipients) = lookup.selection(table)?;
    let word = table.require("order", "a line such as order = \"charge\"")?;
    let (name, (keys, read_order)) =
        ORDERS[word.index_among(&order_words().collect::<Vec<_>>())?];
    let stats = if MODIFYING_ORDERS.contains(&name) { modifiers::STATS } else { &[] };
    // An army's destination is `to`, so that is often written here too.
    if keys.contains(&"at") {
        table.forbid(&["to"], "is for an army; an order's destination is `at`")?;
    }
    table.allow_only(
        &[COMMON_KEYS, SELECTION_KEYS, &["order"], keys, stats],
        &format!("does not go with order = \"{}\"", word.text()?),
    )?;
    read_order(&OrderContext { table, lookup, units, recipients })
}

fn plain(context: &OrderContext<'_>) -> Result<Action, Fault> {
    let order: Option<Order> =
        armies::order(context.table, context.recipients.faction, context.lookup.scenario)?;
    let order = order.unwrap_or_default();
    Ok(match places::keeps_ranks(context.table, &context.lookup.scenario.settings)? {
        Some(keeps_ranks) => Action::OrderRanks(context.units, order, keeps_ranks),
        None => Action::Order(context.units, order),
    })
}

fn attack(context: &OrderContext<'_>) -> Result<Action, Fault> {
    let table = context.table;
    let scenario = context.lookup.scenario;
    let Some(wall) = table.get("wall") else {
        let enemy = table.require("enemy", "the id of a unit")?;
        return Ok(Action::Attack(context.units, selection::unit(enemy)?));
    };
    table.forbid(&["enemy"], "and `wall` cannot both say what to attack")?;
    if scenario.settings.rules_version() < 2 {
        return Err(traits::needs_rules(wall, 2));
    }
    let piece = terrain::named(wall, scenario)?;
    // Only a name is checked, since a number may be the id of a piece that a later order builds.
    if wall.text().is_ok()
        && scenario.terrain.obstacles.get(piece.index()).is_some_and(|it| it.hp() == 0)
    {
        return Err(wall.fault("names a wall that has no `hp`"));
    }
    Ok(Action::Breach(context.units, piece))
}

fn line_up(context: &OrderContext<'_>) -> Result<Action, Fault> {
    let at = context.table.require("at", "at = [x, y], the first place of the block")?;
    let map = context.lookup.scenario.settings.map();
    Ok(Action::LineUp(
        context.units,
        places::block(
            context.table,
            at,
            context.recipients.count,
            context.recipients.largest_radius,
            map,
        )?,
    ))
}

fn march(context: &OrderContext<'_>, fights: bool) -> Result<Action, Fault> {
    let table = context.table;
    let march = places::march(
        table,
        table.require("at", "at = [x, y], where its centre should end")?,
        true,
        fights,
        &context.lookup.scenario.settings,
    )?;
    Ok(Action::March(
        context.units,
        if table.read("queue", Value::flag)? == Some(true) { march.queued() } else { march },
    ))
}

fn amount(context: &OrderContext<'_>) -> Result<u16, Fault> {
    context.table.require("amount", "a line such as amount = 5, in health")?.whole(0..=u16::MAX)
}

fn teleport(context: &OrderContext<'_>) -> Result<Action, Fault> {
    let at = context.table.require("at", "at = [x, y], where their centre should be")?;
    Ok(Action::Teleport(context.units, places::point(at, context.lookup.scenario.settings.map())?))
}

fn set_kind(context: &OrderContext<'_>) -> Result<Action, Fault> {
    let name = context.table.require("kind", "the kind that they become")?;
    Ok(Action::SetKind(context.units, names::kind(name, context.lookup.scenario)?))
}

fn set_faction(context: &OrderContext<'_>) -> Result<Action, Fault> {
    let name = context.table.require("to", "the faction that they go over to")?;
    Ok(Action::SetFaction(context.units, names::faction(name, context.lookup.scenario)?))
}

fn modify(context: &OrderContext<'_>) -> Result<Action, Fault> {
    let (modifier, ticks) = timed_modifier(context)?;
    Ok(Action::Modify(context.units, modifier, ticks))
}

fn upgrade(context: &OrderContext<'_>) -> Result<Action, Fault> {
    let (modifier, ticks) = timed_modifier(context)?;
    let Selection::Faction(faction) = context.units else {
        let fault =
            context.table.fault("is an upgrade, which is for a whole `faction` and a `kind`");
        return Err(fault.hint("to change some units, use order = \"modify\"".to_owned()));
    };
    let name = context.table.require("kind", "the kind that is upgraded")?;
    Ok(Action::Upgrade(faction, names::kind(name, context.lookup.scenario)?, modifier, ticks))
}

/// Reads a modifier, and its ticks unless it is for good.
fn timed_modifier(context: &OrderContext<'_>) -> Result<(Modifier, Option<u16>), Fault> {
    let table = context.table;
    let settings = &context.lookup.scenario.settings;
    if let Some(word) = table.get("order").filter(|_| settings.rules_version() < 2) {
        return Err(traits::needs_rules(word, 2));
    }
    let tick_rate = TickRate::of(settings);
    let ticks = table.read("duration", |time| tick_rate.period(Some(time), Decimal::whole(0)))?;
    Ok((modifiers::modifier(table, tick_rate)?, ticks))
}

fn signal(value: Value<'_>, _: &Lookup<'_>) -> Result<Action, Fault> {
    let mut numbers = [0; 4];
    for (index, item) in value.list()?.into_iter().enumerate() {
        *numbers.get_mut(index).ok_or_else(|| item.fault("may have at most 4 numbers"))? =
            item.whole(0..=u32::MAX)?;
    }
    Ok(Action::Signal(numbers))
}

fn spawn(value: Value<'_>, lookup: &Lookup<'_>) -> Result<Action, Fault> {
    let table = value.table(armies::KEYS)?;
    table.forbid(&["arrives"], "is for [[armies]]; an order has its own `time`")?;
    table
        .forbid(&["keep_ranks"], "is for [[armies]] and orders; give them an order of their own")?;
    let (army, None) = armies::army(&table, ArmyId::new(0), lookup.scenario)? else {
        return Err(
            table.fault("cannot be given a place to go to; send it with an order of its own")
        );
    };
    let joined = table.read("name", |name| lookup.army(name))?;
    if joined
        .is_some_and(|joined| lookup.scenario.armies[joined.index()].faction() != army.faction())
    {
        return Err(table.fault("names an army of another faction"));
    }
    Ok(Action::Spawn(joined.map_or(army, |joined| army.joining(joined))))
}
