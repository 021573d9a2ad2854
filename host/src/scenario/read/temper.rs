//! A kind's morale, charge, mana and skills.

use leveret_core::{Effect, Kind, Skill, limits};

use super::tick_rate::TickRate;
use crate::scenario::decimal::Decimal;
use crate::scenario::fault::Fault;
use crate::scenario::table::{Table, Value};

pub(super) const RALLY_TIME: Decimal = Decimal::whole(10);
const SKILL_KEYS: &[&str] =
    &["effect", "cost", "cooldown", "range", "amount", "duration", "period"];

pub(super) fn read(
    table: &Table<'_>,
    mut kind: Kind,
    usual_morale: u16,
    tick_rate: TickRate,
) -> Result<Kind, Fault> {
    let period = |table: &Table<'_>, key: &str, thousandths: i128| {
        tick_rate.period(table.get(key), Decimal::thousandths(thousandths))
    };
    match whole(table, "morale", 0, usual_morale)? {
        0 => table.forbid(&["rally_time"], "needs `morale`")?,
        morale => {
            kind = kind.with_morale(morale, tick_rate.period(table.get("rally_time"), RALLY_TIME)?)
        }
    }
    if let Some(charge) =
        table.read("charge", |value| value.table(&["attack", "stamina", "period"]))?
    {
        kind = kind.with_charge(
            whole(&charge, "attack", 0, kind.attack())?,
            whole(&charge, "stamina", 1, 1)?,
            period(&charge, "period", 5000)?,
        );
    }
    match whole(table, "mana", 0, 0)? {
        0 => table.forbid(&["mana_period"], "needs `mana`")?,
        mana => kind = kind.with_mana(mana, period(table, "mana_period", 1000)?),
    }
    let tables = table
        .read("skills", |list| list.tables(SKILL_KEYS, limits::SKILLS as u32))?
        .unwrap_or_default();
    Ok(kind.with_skills(
        &tables
            .iter()
            .map(|table| skill(table, kind.mana(), tick_rate))
            .collect::<Result<Vec<_>, _>>()?,
    ))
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
    let (effect, strangers) =
        table.require("effect", "a line such as effect = \"heal\"")?.keyword(&effects)?;
    table.forbid(strangers, "does not go with this effect")?;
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
