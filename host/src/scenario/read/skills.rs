//! A kind's skills.

use leveret_core::{Effect, Skill, limits};

use super::tick_rate::TickRate;
use crate::scenario::decimal::Decimal;
use crate::scenario::fault::Fault;
use crate::scenario::schema::{Schema, keys};
use crate::scenario::table::{Table, Value};

const EFFECTS: [&str; 4] = ["heal", "poison", "stun", "revive"];

keys! {
    KEYS, pub(super) schema;

    /// What the skill does.
    "effect": Schema::word(EFFECTS).required(),
    /// The mana that each use costs.
    "cost": Schema::whole(0..=u16::MAX).by_default(0),
    /// Seconds before the skill can be used again.
    "cooldown": TickRate::period_schema().by_default(1),
    /// The skill's range, edge to edge.
    "range": Schema::number(limits::RANGE).by_default(100),
    /// The health that a heal restores (5 by default), or that a poison takes each `period` (1 by default).
    "amount": Schema::whole(1..=u16::MAX),
    /// Seconds that a stun or a poison lasts.
    "duration": TickRate::period_schema().by_default(3),
    /// Seconds between one dose of a poison's damage and the next.
    "period": TickRate::period_schema().by_default(1),
}

/// Reads the list of skills of a kind that has this much `mana`.
pub(super) fn read(list: Value<'_>, mana: u16, tick_rate: TickRate) -> Result<Vec<Skill>, Fault> {
    let tables = list.tables(KEYS, limits::SKILLS as u32)?;
    tables.iter().map(|table| skill(table, mana, tick_rate)).collect()
}

fn whole(table: &Table<'_>, key: &str, least: u16, default: u16) -> Result<u16, Fault> {
    table.get(key).map_or(Ok(default), |value| value.whole(least..=u16::MAX))
}

fn skill(table: &Table<'_>, mana: u16, tick_rate: TickRate) -> Result<Skill, Fault> {
    let seconds =
        |key: &str, default: i128| tick_rate.period(table.get(key), Decimal::whole(default));
    let period_ticks = seconds("period", 1)?;
    let duration = seconds("duration", 3)?;
    let effects: [(Effect, &[&str]); EFFECTS.len()] = [
        (Effect::Heal { health: whole(table, "amount", 1, 5)? }, &["duration", "period"]),
        (
            Effect::Poison {
                damage: whole(table, "amount", 1, 1)?,
                times: duration.div_ceil(period_ticks),
                period_ticks,
            },
            &[],
        ),
        (Effect::Stun { ticks: duration }, &["amount", "period"]),
        (Effect::Revive, &["amount", "duration", "period"]),
    ];
    let word = table.require("effect", "a line such as effect = \"heal\"")?;
    let (effect, unused_keys) = effects[word.index_among(&EFFECTS)?];
    table.forbid(unused_keys, "does not go with this effect")?;
    let cost = whole(table, "cost", 0, 0)?;
    table.forbid(
        if cost > mana { &["cost"] } else { &[] },
        &format!("is more than the kind's `mana`, which is {mana}"),
    )?;
    let skill = Skill::new(effect).with_cost(cost).with_cooldown_ticks(seconds("cooldown", 1)?);
    Ok(table
        .read("range", |range: Value<'_>| range.length(limits::RANGE))?
        .map_or(skill, |range| skill.with_range(range)))
}
