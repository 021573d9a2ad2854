//! A kind, and the one table of its traits.
//!
//! A new trait goes at the end of the table, in a whole word, and zero there must mean what older
//! files meant. It is then read from scenarios and spreadsheets, saved, exported and shown by `diff`.

use super::brain_name::BrainName;
use super::measure::Measure;
use super::skill::StoredSkill;
use super::table::{accessor, traits};
use super::targeting::Targeting;
use crate::base::codec::codec_as;
use crate::base::math::{Fixed, ONE};
use crate::base::random::Chance;
use crate::model::limits;

/// What all units of one kind share. Start from [`Kind::HARE`] and change what differs.
///
/// Everything is counted in ticks, not seconds. Values are checked against [`limits`] when a world
/// is built.
///
/// ```
/// use leveret_core::{Kind, length};
///
/// const BADGER: Kind = Kind::HARE.with_hp(60).with_attack(5).with_radius(length(16));
/// assert_eq!(BADGER.damage_to(&Kind::HARE), 4);
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Kind(pub(crate) StoredKind);

impl Kind {
    /// The built-in hare, at 30 ticks a second.
    pub const HARE: Self = Self(StoredKind::HARE);
}

// A code that this release does not know makes the whole kind unreadable.
codec_as!(Kind as StoredKind, |kind| kind.0, |traits| {
    let is_known = usize::from(traits.targeting) < Targeting::NAMES.len() && traits.immovable < 2;
    is_known.then_some(Kind(traits))
});

/// One entry of [`TRAITS`], for the readers of files.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trait {
    pub(super) field: &'static str,
    /// Its key in a file. A dot parts a table from a key inside it.
    pub key: &'static str,
    /// What it measures, and its range.
    pub measure: Measure,
    /// The first version of the rules in which it may be set.
    pub since: u32,
    /// Gives its raw value.
    pub get: fn(&Kind) -> i64,
    /// Sets it to a raw value that its measure admits.
    pub set: fn(&mut Kind, i64),
}

traits! {
    /// The health of a fresh unit: at least 1.
    hp: u16 {
        hare: 10,
        key: "hp" is Measure::Whole(1),
        get: hp -> u16,
        set: with_hp(u16),
    }

    /// The strength of a blow; see [`damage_to`](Kind::damage_to).
    attack: u16 {
        hare: 2,
        key: "attack" is Measure::Whole(0),
        get: attack -> u16,
        set: with_attack(u16),
    }

    /// What is taken off each blow that it suffers.
    defence: u16 {
        hare: 1,
        key: "defence" is Measure::Whole(0),
        get: defence -> u16,
        set: with_defence(u16),
    }

    /// Ticks from one blow to the next: at least 1.
    attack_period_ticks: u16 {
        hare: 6,
        key: "attack_period" is Measure::Ticks,
        called: "attack period",
        get: attack_period_ticks -> u16,
        set: with_attack_period_ticks(u16),
    }

    /// The radius of its body.
    radius: i32 {
        hare: 10 * ONE,
        key: "radius" is Measure::Length(limits::RADIUS),
        get: radius -> Fixed,
        set: with_radius(Fixed),
    }

    /// Map units walked in a tick. At zero it never walks, though it can be pushed.
    speed: i32 {
        hare: 5 * ONE,
        key: "speed" is Measure::Speed(limits::SPEED_PER_TICK),
        get: speed_per_tick -> Fixed,
        set: with_speed_per_tick(Fixed),
        record: named("speed_per_tick"),
    }

    /// The widest gap, edge to edge, that it can strike across.
    reach: i32 {
        hare: 4 * ONE,
        key: "reach" is Measure::Length(limits::RANGE),
        get: reach -> Fixed,
        set: with_reach(Fixed),
    }

    /// Its sight as it was set. The rules use [`StoredKind::sight`], which is never under its reach.
    sight: i32 {
        hare: 500 * ONE,
        key: "sight" is Measure::Length(limits::RANGE),
        set: with_sight(Fixed),
    }

    /// Its mass as it was set, or zero. The rules use [`StoredKind::mass`].
    mass: i32 {
        hare: 0,
        key: "mass" is Measure::Length(limits::MASS),
    }

    /// The chance that a blow lands.
    accuracy: u32 {
        hare: Chance::ALWAYS.0,
        key: "accuracy" is Measure::Chance,
        get: accuracy -> Chance,
        set: with_accuracy(Chance),
    }

    /// How it chooses among the enemies in its reach.
    targeting: u8 {
        hare: Targeting::Nearest as u8,
        key: "targeting" is Measure::Choice(Targeting::NAMES),
        get: targeting -> Targeting,
        set: with_targeting(Targeting),
    }

    /// Whether nothing can push it. It may still walk.
    immovable: u8 {
        hare: 0,
        key: "immovable" is Measure::Flag,
        get: is_immovable -> bool,
        set: with_immovable(bool),
    }

    /// The name of its brain.
    brain: BrainName {
        hare: BrainName::new("melee"),
    }

    /// Map units that its shots fly in a tick, or zero if it does not shoot.
    shot_speed: i32 {
        hare: 0,
        key: "shot.speed" is Measure::Speed(limits::SHOT_SPEED_PER_TICK),
        called: "shot",
        record: named("shot.speed_per_tick"),
    }

    /// The radius of its shots.
    shot_radius: i32 {
        hare: 0,
        key: "shot.radius" is Measure::Length(limits::SHOT_RADIUS),
        called: "shot",
        record: named("shot.radius"),
    }

    /// The whole width of the fan in which its shots leave.
    shot_spread: u32 {
        hare: 0,
        key: "shot.spread" is Measure::Angle,
        called: "shot",
        record: named("shot.spread"),
    }

    /// The radius of its shots' blasts.
    shot_blast: i32 {
        hare: 0,
        key: "shot.blast" is Measure::Length(limits::BLAST),
        called: "shot",
        record: named("shot.blast"),
    }

    /// The morale of a fresh unit, or 0 if it is fearless.
    morale: u16 {
        hare: 0,
        key: "morale" is Measure::Whole(0),
        needs_conditions: true,
        get: morale -> u16,
        record: bits(16),
    }

    /// The ticks in which it wins all its morale back.
    rally_ticks: u16 {
        hare: 0,
        key: "rally_time" is Measure::Ticks,
        needs_conditions: true,
        get: rally_ticks -> u16,
        record: bits(16),
    }

    /// The stamina of a fresh unit.
    stamina: u16 {
        hare: 0,
        key: "charge.stamina" is Measure::Whole(1),
        needs_conditions: true,
        get: stamina -> u16,
        record: bits(16),
    }

    /// The ticks in which a point of stamina comes back.
    stamina_period_ticks: u16 {
        hare: 0,
        key: "charge.period" is Measure::Ticks,
        needs_conditions: true,
        get: stamina_period_ticks -> u16,
        record: bits(16),
    }

    /// The mana of a fresh unit.
    mana: u16 {
        hare: 0,
        key: "mana" is Measure::Whole(0),
        needs_conditions: true,
        get: mana -> u16,
        record: bits(16),
    }

    /// The ticks in which a point of mana comes back.
    mana_period_ticks: u16 {
        hare: 0,
        key: "mana_period" is Measure::Ticks,
        needs_conditions: true,
        get: mana_period_ticks -> u16,
        record: bits(16),
    }

    /// What the blow that ends a charge gains.
    charge_attack: u32 {
        hare: 0,
        key: "charge.attack" is Measure::Whole(0),
        called: "stamina",
        needs_conditions: true,
        get: charge_attack -> u16,
    }

    /// Its skills, and then vacant places.
    skills: [StoredSkill; limits::SKILLS] {
        hare: [StoredSkill::NONE; limits::SKILLS],
        needs_conditions: true,
    }
    /// Its leash as it was set, or zero. The rules use [`StoredKind::leash`].
    leash: i32 {
        hare: 0,
        key: "leash" is Measure::Length(limits::RANGE),
        since: 2,
    }
}
