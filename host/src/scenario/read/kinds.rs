//! `[kinds.NAME]`, and the built-in hare.

use leveret_core::render::Art;
use leveret_core::{Angle, BUILT_IN_BRAINS, Chance, Fixed, Kind, Missile, Targeting, limits};

use super::names::{HARE, check_distinct};
use super::temper;
use super::tick_rate::TickRate;
use crate::base::spelling::suggestion;
use crate::scenario::attachment::{Attachment, SpriteSource};
use crate::scenario::decimal::Decimal;
use crate::scenario::definition::KindLabel;
use crate::scenario::fault::Fault;
use crate::scenario::table::{Table, Value};

const HARE_SPEED: i128 = 150;
const HARE_ATTACK_PERIOD: Decimal = Decimal::thousandths(200);
const USUAL_MORALE: u16 = 100;
const SHOT_SPEED: i128 = 600;
const SHOT_REACH: Fixed = Fixed::lit("300");
pub(in crate::scenario) const KEYS: &[&str] = &[
    "hp",
    "attack",
    "defence",
    "radius",
    "speed",
    "reach",
    "sight",
    "attack_period",
    "accuracy",
    "targeting",
    "brain",
    "mass",
    "immovable",
    "shot",
    "sprite",
    "morale",
    "rally_time",
    "charge",
    "mana",
    "mana_period",
    "skills",
];

/// The kinds in the file's order, after the hare if the file has any use for it.
pub(super) fn read(
    root: &Table<'_>,
    armies: &[Table<'_>],
    orders: &[Table<'_>],
    tick_rate: TickRate,
) -> Result<(Vec<Kind>, Vec<KindLabel>), Fault> {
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

    let hare = Kind::HARE
        .with_speed_per_tick(tick_rate.speed_per_tick(None, HARE_SPEED)?)
        .with_attack_period_ticks(tick_rate.period(None, HARE_ATTACK_PERIOD)?);
    let morale = if root.read("morale", Value::flag)? == Some(true) { USUAL_MORALE } else { 0 };
    let mut kinds = Vec::new();
    let mut labels = Vec::new();
    if declared.first().is_none_or(|(name, _)| name.text != HARE && has_hares) {
        kinds.push(if morale > 0 {
            hare.with_morale(morale, tick_rate.period(None, temper::RALLY_TIME)?)
        } else {
            hare
        });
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
        let table = value.table(KEYS)?;
        kinds.push(temper::read(&table, kind(&table, hare, tick_rate)?, morale, tick_rate)?);
        labels.push(KindLabel {
            name: name.text.into(),
            brain_span: table.get("brain").map_or(name.span, Value::span),
            sprite: table.read("sprite", sprite)?,
        });
    }
    Ok((kinds, labels))
}

fn kind(table: &Table<'_>, hare: Kind, tick_rate: TickRate) -> Result<Kind, Fault> {
    let hare = match table.read("shot", |shot| missile(shot, tick_rate))? {
        Some(shot) => hare.with_shot(shot).with_reach(SHOT_REACH).with_brain("ranged"),
        None => hare,
    };
    let whole = |key: &str, least: u16, default: u16| {
        table.get(key).map_or(Ok(default), |value| value.whole(least..=u16::MAX))
    };
    let length = |key: &str, range, default: Fixed| {
        table.get(key).map_or(Ok(default), |value| value.length(range))
    };
    let targetings = [
        ("nearest", Targeting::Nearest),
        ("weakest", Targeting::Weakest),
        ("random", Targeting::Random),
        ("spread", Targeting::Spread),
    ];
    Ok(hare
        .with_hp(whole("hp", 1, hare.hp())?)
        .with_attack(whole("attack", 0, hare.attack())?)
        .with_defence(whole("defence", 0, hare.defence())?)
        .with_radius(length("radius", limits::RADIUS, hare.radius())?)
        .with_reach(length("reach", limits::RANGE, hare.reach())?)
        .with_sight(length("sight", limits::RANGE, hare.sight())?)
        .with_mass(length("mass", limits::MASS, Fixed::ZERO)?)
        .with_immovable(table.read("immovable", Value::flag)?.unwrap_or(false))
        .with_speed_per_tick(tick_rate.speed_per_tick(table.get("speed"), HARE_SPEED)?)
        .with_attack_period_ticks(tick_rate.period(table.get("attack_period"), HARE_ATTACK_PERIOD)?)
        .with_accuracy(table.read("accuracy", chance)?.unwrap_or(Chance::ALWAYS))
        .with_targeting(
            table.read("targeting", |value| value.keyword(&targetings))?.unwrap_or_default(),
        )
        .with_brain(table.read("brain", brain)?.unwrap_or(hare.brain())))
}

fn missile(value: Value<'_>, tick_rate: TickRate) -> Result<Missile, Fault> {
    let table = value.table(&["speed", "radius", "spread", "blast"])?;
    let speed = tick_rate.speed_per_tick(table.get("speed"), SHOT_SPEED)?;
    if let Some(value) = table.get("speed").filter(|_| speed == 0) {
        return Err(value.fault("of a shot must be more than 0"));
    }
    let degrees =
        table.read("spread", |spread| spread.number(Decimal::whole(0)..=Decimal::whole(360)))?;
    Ok(Missile::new(speed)
        .with_radius(
            table
                .read("radius", |radius| radius.length(limits::SHOT_RADIUS))?
                .unwrap_or(Fixed::ONE),
        )
        .with_blast(
            table.read("blast", |blast| blast.length(limits::BLAST))?.unwrap_or(Fixed::ZERO),
        )
        .with_spread(Angle::from_bits(
            degrees.map_or(0, |degrees| degrees.turn_bits().min(u32::MAX.into()) as u32),
        )))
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

fn chance(value: Value<'_>) -> Result<Chance, Fault> {
    let steps = Chance::ALWAYS.to_bits();
    Ok(Chance::ratio(
        value.number(Decimal::whole(0)..=Decimal::whole(1))?.scaled(steps, 1) as u32,
        steps,
    ))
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
