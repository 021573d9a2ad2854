//! A kind's skills.

use leveret_core::{Effect, Skill, limits};

use super::tick_rate::TickRate;
use crate::scenario::decimal::Decimal;
use crate::scenario::fault::Fault;
use crate::scenario::table::{Table, Value};

const KEYS: &[&str] = &["effect", "cost", "cooldown", "range", "amount", "duration", "period"];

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
    let effects: [(&str, (Effect, &[&str])); 4] = [
        ("heal", (Effect::Heal { health: whole(table, "amount", 1, 5)? }, &["duration", "period"])),
        (
            "poison",
            (
                Effect::Poison {
                    damage: whole(table, "amount", 1, 1)?,
                    times: duration.div_ceil(period_ticks),
                    period_ticks,
                },
                &[],
            ),
        ),
        ("stun", (Effect::Stun { ticks: duration }, &["amount", "period"])),
        ("revive", (Effect::Revive, &["amount", "duration", "period"])),
    ];
    let (effect, unused_keys) =
        table.require("effect", "a line such as effect = \"heal\"")?.keyword(&effects)?;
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
