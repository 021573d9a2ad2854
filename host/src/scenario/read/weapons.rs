//! A kind's weapon, and its sidearm.

use leveret_core::{Kind, Targets, limits};

use super::tags::TagNames;
use super::tick_rate::TickRate;
use super::{kind_defaults, traits};
use crate::base::spelling::suggestion;
use crate::scenario::decimal::Decimal;
use crate::scenario::fault::Fault;
use crate::scenario::table::{Table, Value, folded};

/// The keys of a weapon, which are all that a sidearm has.
pub(in crate::scenario) const KEYS: &[&str] = &[
    "attack",
    "attack_period",
    "reach",
    "accuracy",
    "shot",
    "damage_type",
    "bonus",
    "multiplier",
    "hits",
    "windup",
    "min_reach",
    "targets",
];

/// A weapon can hit at these heights.
pub(super) const TARGETS: [&str; 2] = ["ground", "air"];

/// Reads a weapon into `kind`, with every other trait of the core's table that `table` has.
pub(super) fn read(
    table: &Table<'_>,
    mut kind: Kind,
    tick_rate: TickRate,
    tags: &mut TagNames,
) -> Result<Kind, Fault> {
    if table.get("shot").is_some() {
        kind = kind_defaults::with_shot(kind, tick_rate);
    }
    traits::read(table, &mut kind, tick_rate)?;
    if let Some(name) = table.read("damage_type", Value::name)? {
        kind = kind.with_damage_type(tags.number(&name)?);
    }
    if let Some(targets) = table.read("targets", targets)? {
        kind = kind.with_targets(targets);
    }
    for (tag, value) in tags.table(table, "bonus")? {
        kind = kind.with_bonus(tag, value.amount(limits::AMOUNT)?);
    }
    for (tag, value) in tags.table(table, "multiplier")? {
        kind = kind.with_multiplier(tag, value.factor(limits::MULTIPLIER)?);
    }
    if kind.windup_ticks() > kind.attack_period_ticks() {
        table.forbid(&["windup"], "is longer than `attack_period`, which it is a part of")?;
    }
    if kind.min_reach() > kind.reach() {
        table.forbid(
            &["min_reach"],
            &format!("is more than `reach`, which is {}", Decimal::shown(kind.reach())),
        )?;
    }
    Ok(kind)
}

fn targets(list: Value<'_>) -> Result<Targets, Fault> {
    let mut is_named = [false; 2];
    for name in list.names()? {
        let Some(index) = TARGETS.iter().position(|word| *word == folded(name.text)) else {
            return Err(list
                .fault(format!("cannot have `{}`", name.text))
                .hint(suggestion(name.text, TARGETS)));
        };
        is_named[index] = true;
    }
    match is_named {
        [true, true] => Ok(Targets::GroundAndAir),
        [true, false] => Ok(Targets::Ground),
        [false, true] => Ok(Targets::Air),
        [false, false] => Err(list
            .fault("must have \"ground\", \"air\" or both")
            .hint("give a kind that does not fight `attack = 0`".to_owned())),
    }
}
