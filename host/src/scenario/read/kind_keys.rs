//! The keys of a kind. Those that hold one number or one word come from the core's table of traits.

use leveret_core::reflection::{Meaning, Measure, Trait, all_meanings, all_traits};
use leveret_core::render::Art;
use leveret_core::{Amount, BUILT_IN_BRAINS, Chance, Factor, Fixed, Kind, Settings, limits};
use serde_json::json;

use super::tick_rate::TickRate;
use super::traits::{self, HARE_TICKS_PER_SECOND};
use super::{kind_defaults, modifiers, skills, weapons};
use crate::scenario::schema::{Schema, keys};
use crate::scenario::table::distinct;

keys! {
    OTHER_KEYS, other_schema;

    /// What decides for it. By default that is "melee", or "ranged" with a `shot`. A game may supply others.
    "brain": Schema::name().such_as(BUILT_IN_BRAINS.iter().copied()),
    /// Built-in art, or a PNG file that faces right. By default it is the art that suits the kind.
    "sprite": sprite_schema(),
    /// What it can do with its `mana`.
    "skills": Schema::list(skills::schema()).at_most(limits::SKILLS),
}

keys! {
    pub(super) COMBAT_KEYS, combat_schema;

    /// The kind from which it takes each key that it lacks.
    "extends": Schema::name_of("Kind").since(2),
    /// Names of your choosing, for `bonus`, `multiplier` and `prefers` to refer to. The kind's own name is a tag too.
    "tags": names_schema(Schema::name()),
    /// Any name, for `armour` and `resistance` to refer to. By default it is "melee", or "shot" with a `shot`.
    "damage_type": Schema::name().such_as(["melee", "shot"]).since(2),
    /// What a hit gains against a victim with each tag.
    "bonus": by_tag(Schema::number(limits::AMOUNT)),
    /// What a hit is multiplied by against a victim with each tag.
    "multiplier": by_tag(Schema::number(limits::MULTIPLIER)),
    /// What is taken off a hit of each damage type, in place of `defence`; or off a bonus for each tag.
    "armour": by_tag(Schema::number(limits::SIGNED_AMOUNT)),
    /// The share of each damage type that it ignores.
    "resistance": by_tag(Schema::number(limits::SHARE)),
    /// What it can hit. By default that is the ground, or both with a `shot`.
    "targets": names_schema(Schema::word(weapons::TARGETS)).at_least(1),
    /// The tags of the enemies that it chooses first.
    "prefers": names_schema(Schema::name()),
    /// A second weapon, for an enemy that the first cannot hurt or that is inside its `min_reach`.
    "sidearm": Schema::table().since(2),
    /// Changes to the stats of the units round it.
    "auras": Schema::list(modifiers::aura_schema()).at_most(limits::AURAS).since(2),
    /// Values of a game's own, which the engine carries and never reads.
    "game": Schema::any_table().since(2),
}

/// Every key that stands directly in a kind.
pub(in crate::scenario) fn all() -> Vec<&'static str> {
    distinct(traits::outer_keys().chain(OTHER_KEYS.iter().chain(COMBAT_KEYS).copied()))
}

pub(super) fn schema() -> Schema {
    let without_sidearm = traits_schema().joined(other_schema()).joined(combat_schema());
    let sidearm = without_sidearm.clone().only(weapons::KEYS);
    without_sidearm.filling("sidearm", sidearm)
}

/// A list of names may also be one text with commas between them, as a spreadsheet's cell has.
fn names_schema(name: Schema) -> Schema {
    Schema::list(name).or(Schema::text()).since(2)
}

fn by_tag(value: Schema) -> Schema {
    Schema::named(value, limits::TAG_VALUES).since(2)
}

fn sprite_schema() -> Schema {
    let names = Art::ALL.iter().map(|art| art.name());
    let pattern = format!(r"^({})$|\.[pP][nN][gG]$", names.clone().collect::<Vec<_>>().join("|"));
    Schema::text().matching(&pattern).such_as(names)
}

fn traits_schema() -> Schema {
    let tables = [
        ("shot", 1, "With this table, it attacks with shots."),
        ("charge", 1, "With this table, the blow that ends a run at an enemy is harder."),
        ("shield", 2, "A shield takes a hit before armour and resistance do."),
        ("block", 2, "With this table, it can stop hits from in front."),
    ];
    let mut schema = Schema::table();
    for (key, since, meaning) in tables {
        schema = schema.with(key, Schema::table().since(since).meaning(meaning));
    }
    let tick_rate = TickRate::of(&Settings::new(1, 1));
    let equipped = kind_defaults::of_every_mechanic(tick_rate).unwrap_or(Kind::HARE);
    for (entry, meaning) in all_traits().zip(all_meanings()) {
        schema = schema.with(entry.key, trait_schema(entry, meaning, &equipped));
    }
    let types = names_schema(Schema::name());
    schema
        .with(
            traits::BLOCK_TYPES,
            types.meaning("The damage types that it can block. By default it can block all."),
        )
        .only(&all())
}

fn trait_schema(entry: &Trait, meaning: &Meaning, equipped: &Kind) -> Schema {
    let schema = values_schema(entry).since(entry.since);
    if let Some(default) = meaning.by_default {
        return schema.meaning(&format!("{} The default is {default}.", meaning.text));
    }
    // The hare has a zero for each key of a mechanic that it does not use.
    let raw = match (entry.get)(&Kind::HARE) {
        0 => (entry.get)(equipped),
        raw => raw,
    };
    with_default(schema, &entry.measure, raw).meaning(meaning.text)
}

fn values_schema(entry: &Trait) -> Schema {
    match &entry.measure {
        Measure::Whole(least) if traits::may_have_fraction(entry.key) => {
            let amount =
                Schema::number(limits::AMOUNT).under_version_1(json!({ "type": "integer" }));
            if *least > 0 { amount.over_its_minimum() } else { amount }
        }
        Measure::Whole(least) => Schema::whole(*least..=u16::MAX),
        Measure::Count(most) => Schema::whole(1..=*most),
        Measure::Amount(range) => Schema::number(range.clone()),
        Measure::Factor(range) => Schema::number(range.clone()),
        Measure::Length(range) => Schema::number(range.clone()),
        Measure::Speed(range) => {
            let speed = Schema::number(Fixed::ZERO..=*range.end());
            if *range.start() > 0 { speed.over_its_minimum() } else { speed }
        }
        Measure::Ticks | Measure::Delay => TickRate::period_schema(),
        Measure::Chance => Schema::number(0..=1),
        Measure::Angle => Schema::number(0..=360),
        Measure::TurnRate => Schema::number(traits::TURN_RATES),
        Measure::Acceleration => Schema::number(traits::ACCELERATIONS),
        Measure::Flag => Schema::flag(false),
        Measure::Choice(words) => Schema::word(words.iter().copied()),
    }
}

/// Gives the schema a raw value as its default, in the units of a file.
fn with_default(schema: Schema, measure: &Measure, raw: i64) -> Schema {
    let ticks = f64::from(HARE_TICKS_PER_SECOND);
    let map_unit = f64::from(Fixed::ONE.to_bits());
    let raw_in_one = match measure {
        Measure::Flag => return schema,
        Measure::Choice(words) => return schema.by_default(words[raw as usize]),
        Measure::Whole(_) | Measure::Count(_) => 1.0,
        Measure::Amount(_) => Amount::ONE.to_steps().into(),
        Measure::Factor(_) => Factor::ONE.to_steps().into(),
        Measure::Length(_) => map_unit,
        Measure::Speed(_) => map_unit / ticks,
        Measure::Acceleration => map_unit / ticks / ticks,
        Measure::Ticks | Measure::Delay => ticks,
        Measure::Chance => Chance::ALWAYS.to_bits().into(),
        Measure::Angle => 2f64.powi(32) / 360.0,
        Measure::TurnRate => 2f64.powi(32) / 360.0 / ticks,
    };
    schema.by_default((raw as f64 / raw_in_one * 1000.0).round() / 1000.0)
}
