//! `[kinds.NAME]`, and the built-in hare.

use leveret_core::render::Art;
use leveret_core::{BUILT_IN_BRAINS, Kind, KindId, limits};

use super::kind_defaults::{self, MANA_PERIOD, RALLY_TIME};
use super::names::{HARE, check_distinct};
use super::tags::TagNames;
use super::tick_rate::TickRate;
use super::{game_values, kind_keys, modifiers, skills, traits, weapons};
use crate::base::spelling::suggestion;
use crate::scenario::attachment::{Attachment, SpriteSource};
use crate::scenario::definition::{KindLabel, Scenario};
use crate::scenario::fault::Fault;
use crate::scenario::table::{Name, Table, Value};

/// With `morale = true`, a kind has this much unless it gives its own.
const USUAL_MORALE: u16 = 100;

/// Gives the scenario its kinds in the file's order, after the hare if the file has any use for it.
pub(super) fn read(
    root: &Table<'_>,
    armies: &[Table<'_>],
    orders: &[Table<'_>],
    scenario: &mut Scenario,
) -> Result<(), Fault> {
    let tick_rate = TickRate::of(&scenario.settings);
    let mut named = root.read("kinds", Value::named)?.unwrap_or_default();
    if let Some(place) = named.iter().position(|(name, _)| name.text == HARE) {
        let hare = named.remove(place);
        named.insert(0, hare);
    }
    let mut hare = traits::hare(tick_rate);
    if root.read("morale", Value::flag)? == Some(true) {
        hare = hare.with_morale(USUAL_MORALE, tick_rate.period(None, RALLY_TIME)?);
    }
    if named.first().is_none_or(|(name, _)| name.text != HARE && has_hares(armies, orders)) {
        scenario.kinds.push(hare);
        scenario.kind_labels.push(KindLabel { name: HARE.into(), brain_span: 0..0, sprite: None });
    }
    let declared = declared(named, scenario)?;

    let mut tags = TagNames::new();
    for (name, own) in &declared {
        let table = with_ancestors(own, &declared)?;
        game_values::read(&table, Some(KindId::new(scenario.kinds.len() as u8)), scenario)?;
        scenario.kinds.push(kind(&table, hare, tick_rate, &mut tags)?);
        scenario.kind_labels.push(KindLabel {
            name: name.text.into(),
            brain_span: table.get("brain").map_or(name.span.clone(), Value::span),
            sprite: table.read("sprite", sprite)?,
        });
    }
    // A kind's own name is a tag too. It only needs a number if some key names it.
    for (kind, label) in scenario.kinds.iter_mut().zip(&scenario.kind_labels) {
        if let Some(own) = tags.find_named(&label.name) {
            *kind = kind.with_tags(&kind.tags().chain([own]).collect::<Vec<_>>());
        }
    }
    scenario.tag_names = tags.names;
    Ok(())
}

fn has_hares(armies: &[Table<'_>], orders: &[Table<'_>]) -> bool {
    let names_hare = |kind: Value<'_>| kind.name().is_ok_and(|name| name.text == HARE);
    let is_hare = |army: &Table<'_>| army.get("kind").is_none_or(names_hare);
    let brings_hares = |order: &Table<'_>| {
        order.get("kind").is_some_and(names_hare)
            || order.get("spawn").is_some_and(|army| {
                army.table(super::armies::KEYS).is_ok_and(|army| is_hare(&army))
            })
    };
    armies.iter().any(is_hare) || orders.iter().any(brings_hares)
}

/// Checks the name and the keys of each kind, which follow those that the scenario has so far.
fn declared<'a>(
    named: Vec<(Name<'a>, Value<'a>)>,
    scenario: &Scenario,
) -> Result<Vec<(Name<'a>, Table<'a>)>, Fault> {
    let keys = kind_keys::all();
    let version = scenario.settings.rules_version();
    let mut declared: Vec<(Name<'a>, Table<'a>)> = Vec::new();
    for (name, value) in named {
        if scenario.kinds.len() + declared.len() == limits::KINDS as usize {
            let message = format!(
                "a battle may have at most {} kinds, counting the hare if it is used",
                limits::KINDS
            );
            return Err(Fault::new(name.span, message));
        }
        let labels = scenario.kind_labels.iter().map(|label| label.name.as_str());
        check_distinct(&name, labels.chain(declared.iter().map(|(earlier, _)| earlier.text)))?;
        let table = value.table(&keys)?;
        if let Some(value) = kind_keys::COMBAT_KEYS
            .iter()
            .chain(&["shield", "block"])
            .find_map(|key| table.get(key))
            .filter(|_| version < 2)
        {
            return Err(traits::needs_rules(value, 2));
        }
        traits::check_version(&table, version)?;
        declared.push((name, table));
    }
    Ok(declared)
}

/// A kind's table, with the values of the kind that it extends, and so on.
fn with_ancestors<'a>(
    own: &Table<'a>,
    declared: &[(Name<'a>, Table<'a>)],
) -> Result<Table<'a>, Fault> {
    let mut table = own.clone();
    let mut last = own;
    let mut ancestors = Vec::new();
    while let Some(value) = last.get("extends") {
        let name = value.name()?;
        last = match declared.iter().find(|(known, _)| known.text == name.text) {
            Some((_, parent)) => parent,
            None if name.text == HARE => break,
            None => return Err(name.unknown("kind", declared.iter().map(|(known, _)| known.text))),
        };
        if ancestors.contains(&name.text) {
            return Err(value.fault(format!(
                "goes round in a circle: {}, {}",
                ancestors.join(", "),
                name.text
            )));
        }
        ancestors.push(name.text);
        table = table.inheriting(last);
    }
    Ok(table)
}

fn kind(
    table: &Table<'_>,
    hare: Kind,
    tick_rate: TickRate,
    tags: &mut TagNames,
) -> Result<Kind, Fault> {
    let mut kind = hare;
    if table.get("charge").is_some() {
        kind = kind_defaults::with_charge(kind, tick_rate)?;
    }
    if table.get("block").is_some() {
        kind = kind_defaults::with_block(kind);
    }
    kind = weapons::read(table, kind, tick_rate, tags)?;
    kind = with_dependent_defaults(table, kind, tick_rate)?;
    kind = with_tags_and_armour(table, kind, tags)?;
    if let Some(sidearm) = table.inner("sidearm", weapons::KEYS)? {
        kind = kind.with_sidearm(&weapons::read(&sidearm, hare, tick_rate, tags)?);
    }
    if let Some(name) = table.read("brain", brain)? {
        kind = kind.with_brain(name);
    }
    let skills = table.read("skills", |list| skills::read(list, kind.mana(), tick_rate))?;
    Ok(kind
        .with_skills(&skills.unwrap_or_default())
        .with_auras(&modifiers::auras(table, tick_rate)?))
}

fn with_tags_and_armour(
    table: &Table<'_>,
    mut kind: Kind,
    tags: &mut TagNames,
) -> Result<Kind, Fault> {
    for (tag, value) in tags.table(table, "armour")? {
        kind = kind.with_armour(tag, value.amount(limits::SIGNED_AMOUNT)?);
    }
    for (tag, value) in tags.table(table, "resistance")? {
        kind = kind.with_resistance(tag, value.factor(limits::SHARE)?);
    }
    Ok(kind
        .with_tags(&tags.list(table.get("tags"))?)
        .with_prefers(&tags.list(table.get("prefers"))?)
        .with_block_types(&tags.list(traits::find(table, traits::BLOCK_TYPES)?)?))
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
    if let Some(shield) = table.get("shield")
        && traits::find(table, "shield.hp")?.is_none()
    {
        return Err(shield.fault("needs `hp`").hint("write it as shield = { hp = 50 }".to_owned()));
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
