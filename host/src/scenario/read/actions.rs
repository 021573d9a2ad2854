//! What an order or a command does.

use leveret_core::{Action, ArmyId, Order, Sapling, Selection};

use super::selection::{self, Reader, SELECTION_KEYS, Strength};
use super::tick_rate::Clock;
use super::{armies, names, places, terrain};
use crate::scenario::decimal::Decimal;
use crate::scenario::fault::Fault;
use crate::scenario::table::{Table, Value};

/// What a command to some units is read from.
struct Call<'a> {
    table: &'a Table<'a>,
    reader: &'a Reader<'a>,
    units: Selection,
    strength: Strength,
}

/// The keys that go with a word of `order`, and its meaning.
type Verb = (&'static [&'static str], fn(&Call<'_>) -> Result<Action, Fault>);

/// The keys that any command may have.
const TURN_KEYS: &[&str] = &["time", "tick", "player"];
const MARCH_KEYS: &[&str] = &["at", "formation", "angle", "columns", "spacing", "queue"];

const VERBS: &[(&str, Verb)] = &[
    ("wait", (&[], plain)),
    ("hold", (&[], plain)),
    ("guard", (&[], plain)),
    ("charge", (&["target"], plain)),
    ("line_up", (&["at", "angle", "columns", "spacing"], line_up)),
    ("move", (MARCH_KEYS, |call| march(call, false))),
    ("advance", (MARCH_KEYS, |call| march(call, true))),
    (
        "attack",
        (&["enemy"], |call| {
            Ok(Action::Attack(
                call.units,
                selection::unit(call.table.require("enemy", "the id of a unit")?)?,
            ))
        }),
    ),
    (
        "steer",
        (&["angle"], |call| {
            Ok(Action::Steer(call.units, call.table.read("angle", places::angle)?))
        }),
    ),
    (
        "fire",
        (&["angle"], |call| {
            Ok(Action::Fire(
                call.units,
                places::angle(call.table.require("angle", "a line such as angle = 90")?)?,
            ))
        }),
    ),
    ("remove", (&[], |call| Ok(Action::Remove(call.units)))),
    ("damage", (&["amount"], |call| Ok(Action::Damage(call.units, amount(call)?)))),
    ("heal", (&["amount"], |call| Ok(Action::Heal(call.units, amount(call)?)))),
    ("teleport", (&["at"], teleport)),
    ("set_kind", (&["kind"], set_kind)),
    ("set_faction", (&["to"], set_faction)),
];

/// The meaning of a key that is a whole command.
type Deed = fn(Value<'_>, &Reader<'_>) -> Result<Action, Fault>;

const DEEDS: &[(&str, Deed)] = &[
    ("spawn", spawn),
    ("signal", signal),
    ("build", |table, reader| terrain::build(table, reader.scenario)),
    ("demolish", |name, reader| terrain::named(name, reader.scenario).map(Action::Demolish)),
    ("open", |name, reader| terrain::set_open(name, true, reader.scenario)),
    ("close", |name, reader| terrain::set_open(name, false, reader.scenario)),
    ("plant", |at, reader| {
        Ok(Action::Plant(Sapling::at(places::point(at, reader.scenario.settings.map())?)))
    }),
    ("fell", |at, reader| places::point(at, reader.scenario.settings.map()).map(Action::Fell)),
    ("revive", |at, reader| places::point(at, reader.scenario.settings.map()).map(Action::Revive)),
    ("growth", |growing, _| Ok(Action::PauseGrowth(!growing.flag()?))),
    ("grow_period", |period, reader| {
        Clock::of(&reader.scenario.settings)
            .exact_period(Some(period), Decimal::whole(1))
            .map(Action::SetGrowPeriod)
    }),
];

pub(super) fn read(table: &Table<'_>, reader: &Reader<'_>) -> Result<Action, Fault> {
    if let Some((key, deed, value)) =
        DEEDS.iter().find_map(|&(key, deed)| Some((key, deed, table.get(key)?)))
    {
        table.allow_only(&[TURN_KEYS, &[key]], &format!("does not go with `{key}`"))?;
        return deed(value, reader);
    }
    let (units, strength) = reader.selection(table)?;
    let word = table.require("order", "a line such as order = \"charge\"")?;
    let (keys, verb) = word.keyword(VERBS)?;
    table.allow_only(
        &[TURN_KEYS, SELECTION_KEYS, &["order"], keys],
        &format!("does not go with order = \"{}\"", word.text()?),
    )?;
    verb(&Call { table, reader, units, strength })
}

fn plain(call: &Call<'_>) -> Result<Action, Fault> {
    let order: Option<Order> =
        armies::order(call.table, call.strength.faction, call.reader.scenario)?;
    Ok(Action::Order(call.units, order.unwrap_or_default()))
}

fn line_up(call: &Call<'_>) -> Result<Action, Fault> {
    let at = call.table.require("at", "at = [x, y], the first place of the block")?;
    let map = call.reader.scenario.settings.map();
    Ok(Action::LineUp(
        call.units,
        places::block(call.table, at, call.strength.count, call.strength.widest, map)?,
    ))
}

fn march(call: &Call<'_>, fights: bool) -> Result<Action, Fault> {
    let table = call.table;
    let map = call.reader.scenario.settings.map();
    let march = places::march(
        table,
        table.require("at", "at = [x, y], where its centre should end")?,
        true,
        fights,
        map,
    )?;
    Ok(Action::March(
        call.units,
        if table.read("queue", Value::flag)? == Some(true) { march.queued() } else { march },
    ))
}

fn amount(call: &Call<'_>) -> Result<u16, Fault> {
    call.table.require("amount", "a line such as amount = 5, in health")?.whole(0..=u16::MAX)
}

fn teleport(call: &Call<'_>) -> Result<Action, Fault> {
    let at = call.table.require("at", "at = [x, y], where their centre should be")?;
    Ok(Action::Teleport(call.units, places::point(at, call.reader.scenario.settings.map())?))
}

fn set_kind(call: &Call<'_>) -> Result<Action, Fault> {
    let name = call.table.require("kind", "the kind that they become")?;
    Ok(Action::SetKind(call.units, names::kind(name, call.reader.scenario)?))
}

fn set_faction(call: &Call<'_>) -> Result<Action, Fault> {
    let name = call.table.require("to", "the faction that they go over to")?;
    Ok(Action::SetFaction(call.units, names::faction(name, call.reader.scenario)?))
}

fn signal(value: Value<'_>, _: &Reader<'_>) -> Result<Action, Fault> {
    let mut numbers = [0; 4];
    for (index, item) in value.list()?.into_iter().enumerate() {
        *numbers.get_mut(index).ok_or_else(|| item.fault("may have at most 4 numbers"))? =
            item.whole(0..=u32::MAX)?;
    }
    Ok(Action::Signal(numbers))
}

fn spawn(value: Value<'_>, reader: &Reader<'_>) -> Result<Action, Fault> {
    let table = value.table(armies::KEYS)?;
    table.forbid(&["arrives"], "is for [[armies]]; an order has its own `time`")?;
    let (army, None) = armies::army(&table, ArmyId::new(0), reader.scenario)? else {
        return Err(
            table.fault("cannot be given a place to go to; send it with an order of its own")
        );
    };
    let joined = table.read("name", |name| reader.army(name))?;
    if joined
        .is_some_and(|joined| reader.scenario.armies[joined.index()].faction() != army.faction())
    {
        return Err(table.fault("names an army of another faction"));
    }
    Ok(Action::Spawn(joined.map_or(army, |joined| army.joining(joined))))
}
