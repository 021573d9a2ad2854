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

    /// The AI that decides for the unit: "melee", "ranged", "woodcutter", or a name of up to 32 bytes that a game
    /// supplies. The default is "melee", or "ranged" with a `shot`.
    "brain": Schema::name().such_as(BUILT_IN_BRAINS.iter().copied()),
    /// Built-in art, or a PNG file that faces right. The default is the built-in art that suits the kind's stats.
    "sprite": sprite_schema(),
    /// The abilities that the unit spends its `mana` on.
    "skills": Schema::list(skills::schema()).at_most(limits::SKILLS),
}

keys! {
    pub(super) COMBAT_KEYS, combat_schema;

    /// A parent kind. Any key that this kind leaves out is inherited from the parent.
    "extends": Schema::name_of("Kind").since(2),
    /// Names of your choosing, for `bonus`, `multiplier` and `prefers` to refer to. The kind's own name is a tag too.
    "tags": names_schema(Schema::name()),
    /// Any name, for `armour` and `resistance` to refer to. The default is "melee", or "shot" with a `shot`.
    "damage_type": Schema::name().such_as(["melee", "shot"]).since(2),
    /// Bonus damage, by the victim's tag.
    "bonus": by_tag(Schema::number(limits::AMOUNT)),
    /// A damage multiplier, by the victim's tag.
    "multiplier": by_tag(Schema::number(limits::MULTIPLIER)),
    /// Armour by damage type, which is used in place of `defence`. An entry that names a tag reduces bonus damage for
    /// that tag.
    "armour": by_tag(Schema::number(limits::SIGNED_AMOUNT)),
    /// The share of damage that the unit ignores, by damage type.
    "resistance": by_tag(Schema::number(limits::SHARE)),
    /// What the weapon can hit. The default is "ground", or both with a `shot`.
    "targets": names_schema(Schema::word(weapons::TARGETS)).at_least(1),
    /// Target priority: the unit attacks enemies with these tags first.
    "prefers": names_schema(Schema::name()),
    /// A second weapon. The unit uses it on an enemy that the first weapon cannot hurt, or that is nearer than the
    /// first weapon's `min_reach`.
    "sidearm": Schema::table().since(2),
    /// Changes to the stats of nearby units.
    "auras": Schema::list(modifiers::aura_schema()).at_most(limits::AURAS).since(2),
    /// Your game's own values, such as costs. The engine stores them and never reads them.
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
        ("shot", 1, "A kind with this table attacks with shots (projectiles)."),
        (
            "charge",
            1,
            "A kind with this table has a charge bonus: the hit that ends a run at an enemy does more damage.",
        ),
        ("shield", 2, "A shield takes a hit before armour and resistance do."),
        ("block", 2, "A kind with this table can block hits from in front."),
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
            types.meaning("The damage types that can be blocked. The default is all of them."),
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
