//! `[kinds.NAME]`, and the built-in hare.

use leveret_core::render::Art;
use leveret_core::{BUILT_IN_BRAINS, Fixed, Kind, Missile, Settings, limits};

use super::names::{HARE, check_distinct};
use super::tick_rate::TickRate;
use super::{skills, traits};
use crate::base::spelling::suggestion;
use crate::scenario::attachment::{Attachment, SpriteSource};
use crate::scenario::decimal::Decimal;
use crate::scenario::definition::KindLabel;
use crate::scenario::fault::Fault;
use crate::scenario::table::{Table, Value, distinct};

/// The keys of a kind that are not in the core's table of traits. This file reads them itself.
pub(in crate::scenario) const OTHER_KEYS: &[&str] = &["brain", "sprite", "skills"];

// These stand in for keys that a file leaves out of a mechanic that it uses. Times are in seconds.
const USUAL_MORALE: u16 = 100;
const RALLY_TIME: Decimal = Decimal::whole(10);
const CHARGE_STAMINA: u16 = 1;
const CHARGE_PERIOD: Decimal = Decimal::whole(5);
const MANA_PERIOD: Decimal = Decimal::whole(1);
const SHOT_SPEED: Decimal = Decimal::whole(600);
const SHOT_REACH: Fixed = Fixed::lit("300");

/// Every key that stands directly in a kind.
pub(in crate::scenario) fn keys() -> Vec<&'static str> {
    distinct(traits::outer_keys().chain(OTHER_KEYS.iter().copied()))
}
/// The kinds in the file's order, after the hare if the file has any use for it.
pub(super) fn read(
    root: &Table<'_>,
    armies: &[Table<'_>],
    orders: &[Table<'_>],
    settings: &Settings,
) -> Result<(Vec<Kind>, Vec<KindLabel>), Fault> {
    let tick_rate = TickRate::of(settings);
    let mut declared = root.read("kinds", Value::named)?.unwrap_or_default();
    declared.sort_by_key(|(name, _)| name.text != HARE);
    let names_hare = |kind: Value<'_>| kind.name().is_ok_and(|name| name.text == HARE);
    let is_hare = |army: &Table<'_>| army.get("kind").is_none_or(names_hare);
    let brings_hares = |order: &Table<'_>| {
        order.get("kind").is_some_and(names_hare)
            || order.get("spawn").is_some_and(|army| {
                army.table(super::armies::KEYS).is_ok_and(|army| is_hare(&army))
            })
    };
    let has_hares = armies.iter().any(is_hare) || orders.iter().any(brings_hares);

    let mut hare = traits::hare(tick_rate);
    if root.read("morale", Value::flag)? == Some(true) {
        hare = hare.with_morale(USUAL_MORALE, tick_rate.period(None, RALLY_TIME)?);
    }
    let keys = keys();
    let mut kinds = Vec::new();
    let mut labels = Vec::new();
    if declared.first().is_none_or(|(name, _)| name.text != HARE && has_hares) {
        kinds.push(hare);
        labels.push(KindLabel { name: HARE.into(), brain_span: 0..0, sprite: None });
    }
    for (name, value) in declared {
        if kinds.len() == limits::KINDS as usize {
            return Err(Fault::new(
                name.span,
                format!(
                    "a battle may have at most {} kinds, counting the hare if it is used",
                    limits::KINDS
                ),
            ));
        }
        check_distinct(&name, labels.iter().map(|label| label.name.as_str()))?;
        let table = value.table(&keys)?;
        traits::check_version(&table, settings.rules_version())?;
        kinds.push(kind(&table, hare, tick_rate)?);
        labels.push(KindLabel {
            name: name.text.into(),
            brain_span: table.get("brain").map_or(name.span, Value::span),
            sprite: table.read("sprite", sprite)?,
        });
    }
    Ok((kinds, labels))
}

fn kind(table: &Table<'_>, hare: Kind, tick_rate: TickRate) -> Result<Kind, Fault> {
    let mut kind = hare;
    if table.get("shot").is_some() {
        let shot = Missile::new(SHOT_SPEED.length_over(tick_rate.per_second()));
        kind = kind.with_shot(shot).with_reach(SHOT_REACH).with_brain("ranged");
    }
    if table.get("charge").is_some() {
        kind = kind.with_charge(0, CHARGE_STAMINA, tick_rate.period(None, CHARGE_PERIOD)?);
    }
    traits::read(table, &mut kind, tick_rate)?;
    kind = with_dependent_defaults(table, kind, tick_rate)?;
    if let Some(name) = table.read("brain", brain)? {
        kind = kind.with_brain(name);
    }
    let skills = table.read("skills", |list| skills::read(list, kind.mana(), tick_rate))?;
    Ok(kind.with_skills(&skills.unwrap_or_default()))
}

/// Fills in the traits whose defaults depend on others, and refuses those that lack what they need.
fn with_dependent_defaults(
    table: &Table<'_>,
    mut kind: Kind,
    tick_rate: TickRate,
) -> Result<Kind, Fault> {
    // A sweep may start from 0, so a key that is given as 0 is not lacking.
    let needs = |key: &str, needed: &str| match table.get(needed) {
        Some(_) => Ok(()),
        None => table.forbid(&[key], &format!("needs `{needed}`")),
    };
    if kind.morale() == 0 {
        needs("rally_time", "morale")?;
        kind = kind.with_morale(0, 0);
    } else if kind.rally_ticks() == 0 {
        kind = kind.with_morale(kind.morale(), tick_rate.period(None, RALLY_TIME)?);
    }
    if kind.mana() == 0 {
        needs("mana_period", "mana")?;
        kind = kind.with_mana(0, 0);
    } else if kind.mana_period_ticks() == 0 {
        kind = kind.with_mana(kind.mana(), tick_rate.period(None, MANA_PERIOD)?);
    }
    // Zero is a leash too, and not the lack of one.
    if let Some(leash) = table.read("leash", |leash| leash.length(limits::RANGE))? {
        kind = kind.with_leash(leash);
    }
    if kind.stamina() > 0 && traits::find(table, "charge.attack")?.is_none() {
        kind = kind.with_charge(kind.attack(), kind.stamina(), kind.stamina_period_ticks());
    }
    Ok(kind)
}

fn sprite(value: Value<'_>) -> Result<SpriteSource, Fault> {
    let name = value.text()?.trim();
    match Art::ALL.iter().find(|art| art.name().eq_ignore_ascii_case(name)) {
        Some(&art) => Ok(SpriteSource::Art(art)),
        None if name.to_ascii_lowercase().ends_with(".png") => {
            Ok(SpriteSource::File(Attachment::new(name, value.span())))
        }
        None => Err(value
            .fault("must name built-in art or a .png file")
            .hint(suggestion(name, Art::ALL.iter().map(|art| art.name())))),
    }
}

fn brain(value: Value<'_>) -> Result<&str, Fault> {
    let name = value.name()?.text;
    if name.len() > limits::BRAIN_NAME_BYTES {
        return Err(value.fault(format!("may be at most {} bytes long", limits::BRAIN_NAME_BYTES)));
    }
    Ok(BUILT_IN_BRAINS
        .iter()
        .copied()
        .find(|built_in| built_in.eq_ignore_ascii_case(name))
        .unwrap_or(name))
}
