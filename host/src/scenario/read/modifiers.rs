//! Changes to stats, in an aura or an order.

use leveret_core::{Aura, Fixed, Modifier, limits};

use super::tick_rate::TickRate;
use crate::scenario::decimal::Decimal;
use crate::scenario::fault::Fault;
use crate::scenario::schema::{Schema, keys};
use crate::scenario::table::Table;

const SIDES: [(&str, bool); 2] = [("friends", false), ("enemies", true)];

keys! {
    pub(super) STATS, pub(super) stats_schema;

    /// An addition to full health. The unit keeps the same percentage of its health.
    "hp": Schema::number(limits::SIGNED_AMOUNT).since(2),
    /// An addition to the attack of both weapons.
    "attack": Schema::number(limits::SIGNED_AMOUNT).since(2),
    /// An addition to the armour against every damage type.
    "defence": Schema::number(limits::SIGNED_AMOUNT).since(2),
    /// An addition to the health that is regained each second. A total under zero drains health.
    "regeneration": Schema::number(limits::SIGNED_AMOUNT).since(2),
    /// An addition to the speed.
    "speed": change_schema(*limits::SPEED_PER_TICK.end()),
    /// An addition to the reach of the first weapon.
    "reach": change_schema(*limits::RANGE.end()),
    /// An addition to the attack period of the first weapon, in seconds.
    "attack_period": TickRate::period_change_schema().since(2),
    /// An addition to the morale.
    "morale": Schema::whole(-i32::from(u16::MAX)..=u16::MAX.into()).since(2),
}

keys! {
    REACH_KEYS, reach_schema;

    /// How far the aura reaches, edge to edge, through walls.
    "range": Schema::number(limits::RANGE).required(),
    /// Which units the aura changes. The unit that has the aura counts as one of the friends.
    "affects": Schema::word(SIDES.map(|(word, _)| word)).by_default("friends"),
}

fn change_schema(most: Fixed) -> Schema {
    Schema::number(-most..=most).since(2)
}

/// The keys of an aura.
pub(in crate::scenario) fn aura_keys() -> Vec<&'static str> {
    [REACH_KEYS, STATS].concat()
}

pub(super) fn aura_schema() -> Schema {
    reach_schema().joined(stats_schema())
}

/// Reads the change to each stat that a table has. It must have one.
pub(super) fn modifier(table: &Table<'_>, tick_rate: TickRate) -> Result<Modifier, Fault> {
    if STATS.iter().all(|key| table.get(key).is_none()) {
        return Err(table
            .fault("changes no stat")
            .hint(format!("add any of {}", STATS.join(", "))));
    }
    let amount = |key: &str| {
        table.read(key, |value| value.amount(limits::SIGNED_AMOUNT)).map(Option::unwrap_or_default)
    };
    let length = |key: &str, most: Fixed, over: u32| {
        table
            .read(key, |value| value.length_over(-most..=most, over))
            .map(Option::unwrap_or_default)
    };
    let period = table.read("attack_period", |value| tick_rate.ticks(value, true))?;
    let morale = table.read("morale", |value| {
        let most = i128::from(u16::MAX);
        let number = value.number(Decimal::whole(-most)..=Decimal::whole(most))?;
        number.as_whole().ok_or_else(|| value.fault("must be a whole number"))
    })?;
    Ok(Modifier::NONE
        .with_hp(amount("hp")?)
        .with_attack(amount("attack")?)
        .with_defence(amount("defence")?)
        .with_regeneration(amount("regeneration")?)
        .with_speed_per_tick(length(
            "speed",
            *limits::SPEED_PER_TICK.end(),
            tick_rate.per_second(),
        )?)
        .with_reach(length("reach", *limits::RANGE.end(), 1)?)
        .with_attack_period_ticks(period.unwrap_or(0))
        .with_morale(morale.unwrap_or(0) as i32))
}

/// Reads a kind's auras.
pub(super) fn auras(kind: &Table<'_>, tick_rate: TickRate) -> Result<Vec<Aura>, Fault> {
    let aura = |table: &Table<'_>| {
        let range = table.require("range", "a line such as range = 200")?.length(limits::RANGE)?;
        let is_on_enemies = table.read("affects", |word| word.keyword(&SIDES))?.unwrap_or(false);
        let modifier = modifier(table, tick_rate)?;
        Ok(if is_on_enemies {
            Aura::on_enemies(range, modifier)
        } else {
            Aura::on_friends(range, modifier)
        })
    };
    aura_tables(kind)?.iter().map(aura).collect()
}

/// A list replaces the auras that a kind inherits. An override such as `auras.0.range` makes a table
/// by number, whose entries change those auras or follow them.
fn aura_tables<'a>(kind: &Table<'a>) -> Result<Vec<Table<'a>>, Fault> {
    let keys = aura_keys();
    let mut tables: Vec<Table<'a>> = Vec::new();
    for layer in kind.layers("auras") {
        let entries = layer.named().unwrap_or_default();
        let numbered =
            |index: usize| entries.iter().find(|(name, _)| name.text.parse() == Ok(index));
        if entries.is_empty() || (0..limits::AURAS).filter_map(numbered).count() != entries.len() {
            tables = layer.tables(&keys, limits::AURAS as u32)?;
            continue;
        }
        for index in 0..limits::AURAS {
            let Some((_, value)) = numbered(index) else { continue };
            let table = value.table(&keys)?;
            match tables.get_mut(index) {
                Some(inherited) => *inherited = table.inheriting(inherited),
                None => tables.push(table),
            }
        }
    }
    Ok(tables)
}
