//! A kind, and the tables of its traits.
//!
//! They share a file because [`Kind`] holds the tables' structs, and the tables declare its accessors.
//!
//! Files hold [`StoredKind`] and then [`CombatTraits`], and both may only grow at that very end. So a
//! new trait goes at the end of the last table, in a whole word, and zero there must mean what older
//! files meant. It is then read from scenarios and spreadsheets, described in the schema, saved, exported and shown by `diff`.

use super::brain_name::BrainName;
use super::measure::Measure;
use super::missile::ShotPath;
use super::modifier::Aura;
use super::skill::StoredSkill;
use super::table::{accessor, traits};
use super::tags::{TagSet, TagValues};
use super::targeting::Targeting;
use crate::base::codec::{codec_as, record};
use crate::base::math::{Amount, Angle, Fixed, ONE};
use crate::base::random::Chance;
use crate::model::limits;
use crate::model::optional::Optional;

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
pub struct Kind(pub(crate) StoredKind, pub(super) Optional<CombatTraits>);

impl Kind {
    /// The built-in hare, at 30 ticks a second.
    pub const HARE: Self = Self::from_parts(&StoredKind::HARE, &CombatTraits::NONE);

    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) const fn from_parts(traits: &StoredKind, combat: &CombatTraits) -> Self {
        Self(*traits, Optional::new(combat))
    }

    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) const fn combat(&self) -> &CombatTraits {
        if let Some(combat) = self.1.get() { combat } else { &CombatTraits::NONE }
    }

    const fn basic(&self) -> &StoredKind {
        &self.0
    }

    const fn basic_mut(&mut self) -> Option<&mut StoredKind> {
        Some(&mut self.0)
    }

    #[cfg_attr(not(small_module), inline(always))]
    pub(super) const fn weapon(&self) -> &WeaponTraits {
        &self.combat().weapon
    }

    pub(super) const fn weapon_mut(&mut self) -> Option<&mut WeaponTraits> {
        if let Some(combat) = self.1.get_mut() { Some(&mut combat.weapon) } else { None }
    }

    #[cfg_attr(not(small_module), inline(always))]
    pub(super) const fn body(&self) -> &BodyTraits {
        &self.combat().body
    }

    pub(super) const fn body_mut(&mut self) -> Option<&mut BodyTraits> {
        if let Some(combat) = self.1.get_mut() { Some(&mut combat.body) } else { None }
    }
}

record! {
    /// A kind, as files hold it.
    struct KindRecord {
        traits: StoredKind => flat(),
        combat: Optional<CombatTraits> => flat(),
    }
}

// A code that this release does not know makes the whole kind unreadable.
codec_as!(Kind as KindRecord, |kind| KindRecord { traits: kind.0, combat: kind.1 }, |record| {
    let KindRecord { traits, combat } = record;
    let is_known = usize::from(traits.targeting) < Targeting::NAMES.len() && traits.immovable < 2;
    is_known.then_some(Kind(traits, combat))
});

record! {
    /// The traits that take [room for combat](crate::Capacity::with_combat). All are zeros in the hare.
    #[derive(Clone, Copy, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
    #[repr(C)]
    pub(crate) struct CombatTraits {
        pub weapon: WeaponTraits => flat(),
        pub sidearm: StoredSidearm,
        pub auras: [Aura; limits::AURAS],
        pub body: BodyTraits => flat(),
    }
}

impl CombatTraits {
    pub(crate) const NONE: Self = bytemuck::zeroed();
}

record! {
    /// A second weapon. It has no attack period if there is none.
    #[derive(Clone, Copy, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
    #[repr(C)]
    pub(crate) struct StoredSidearm {
        pub attack: u16 => bits(16),
        pub attack_period_ticks: u16 => bits(16),
        pub reach: i32,
        pub accuracy: u32,
        pub shot_speed: i32,
        pub shot_radius: i32,
        pub shot_spread: u32,
        pub shot_blast: i32,
        pub weapon: WeaponTraits,
    }
}

/// The traits that a file sets with one number or one word.
pub fn all_traits() -> impl Iterator<Item = &'static Trait> + Clone {
    let lists: &[&[Trait]] = if limits::HAS_COMBAT {
        &[BASIC_TRAITS, WEAPON_TRAITS, BODY_TRAITS]
    } else {
        &[BASIC_TRAITS]
    };
    lists.iter().copied().flatten()
}

/// What each of [`all_traits`] means, in the same order. The lists are apart so that only a program that shows these words carries them.
pub fn all_meanings() -> impl Iterator<Item = &'static Meaning> {
    [BASIC_MEANINGS, WEAPON_MEANINGS, BODY_MEANINGS].into_iter().flatten()
}

/// What a trait's key means to someone who writes a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Meaning {
    /// A sentence or two.
    pub text: &'static str,
    /// Its default in words, where that is not one number.
    pub by_default: Option<&'static str>,
}

/// One of [`all_traits`], for the readers of files.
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
    /// The traits that every battle has room for, as the world's block holds them.
    struct StoredKind, listed in BASIC_TRAITS / BASIC_MEANINGS, at basic / basic_mut;

    /// The health of a fresh unit, rounded up: at least 1.
    hp: u16 {
        hare: 10,
        key: "hp" is Measure::Whole(1),
        means: "Hit points: the health of a fresh unit.",
        get: hp -> u16,
    }

    /// The strength of a blow, rounded up; see [`damage_to`](Kind::damage_to).
    attack: u16 {
        hare: 2,
        key: "attack" is Measure::Whole(0),
        means: "The damage of one hit, before the victim's `defence` is subtracted.",
        get: attack -> u16,
    }

    /// What is taken off each blow that it suffers, rounded up.
    defence: u16 {
        hare: 1,
        key: "defence" is Measure::Whole(0),
        means: "Armour: it is subtracted from each hit that the unit takes.",
        get: defence -> u16,
    }

    /// Ticks from one blow to the next: at least 1.
    attack_period_ticks: u16 {
        hare: 6,
        key: "attack_period" is Measure::Ticks,
        means: "The attack cooldown: seconds from one attack to the next.",
        called: "attack period",
        get: attack_period_ticks -> u16,
        set: with_attack_period_ticks(u16),
    }

    /// The radius of its body.
    radius: i32 {
        hare: 10 * ONE,
        key: "radius" is Measure::Length(limits::RADIUS),
        means: "The radius of the unit's body.",
        get: radius -> Fixed,
        set: with_radius(Fixed),
    }

    /// Map units walked in a tick. At zero it never walks, though it can be pushed.
    speed: i32 {
        hare: 5 * ONE,
        key: "speed" is Measure::Speed(limits::SPEED_PER_TICK),
        means: "Map units that the unit walks in a second. At 0 it never walks, though it can be pushed.",
        get: speed_per_tick -> Fixed,
        set: with_speed_per_tick(Fixed),
        record: named("speed_per_tick"),
    }

    /// The widest gap, edge to edge, that it can strike across.
    reach: i32 {
        hare: 4 * ONE,
        key: "reach" is Measure::Length(limits::RANGE),
        means: "The attack range, from the unit's edge to its target's edge. With a `shot`, the default is 300.",
        get: reach -> Fixed,
        set: with_reach(Fixed),
    }

    /// Its sight as it was set. The rules use [`StoredKind::sight`], which is never under its reach.
    sight: i32 {
        hare: 500 * ONE,
        key: "sight" is Measure::Length(limits::RANGE),
        means: "How far the unit sees, edge to edge. This is a guard's aggro range. A unit sees at least as far as its `reach`.",
        set: with_sight(Fixed),
    }

    /// Its mass as it was set, or zero. The rules use [`StoredKind::mass`].
    mass: i32 {
        hare: 0,
        key: "mass" is Measure::Length(limits::MASS),
        means: "When two bodies push each other, the lighter one moves farther.",
        by_default: "(`radius` / 10) squared",
    }

    /// The chance that a blow lands.
    accuracy: u32 {
        hare: Chance::ALWAYS.0,
        key: "accuracy" is Measure::Chance,
        means: "The chance that an attack does damage.",
        get: accuracy -> Chance,
        set: with_accuracy(Chance),
    }

    /// How it chooses among the enemies in its reach.
    targeting: u8 {
        hare: Targeting::Nearest as u8,
        key: "targeting" is Measure::Choice(Targeting::NAMES),
        means: "How the unit chooses among the enemies in its reach. With none in reach, it takes the nearest.",
        get: targeting -> Targeting,
        set: with_targeting(Targeting),
    }

    /// Whether nothing can push it. It may still walk.
    immovable: u8 {
        hare: 0,
        key: "immovable" is Measure::Flag,
        means: "If true, nothing can push the unit. With a `speed` of 0 as well, the unit is a building.",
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
        means: "Map units that a shot flies in a second.",
        called: "shot",
        record: named("shot.speed_per_tick"),
    }

    /// The radius of its shots.
    shot_radius: i32 {
        hare: 0,
        key: "shot.radius" is Measure::Length(limits::SHOT_RADIUS),
        means: "The radius of a shot.",
        called: "shot",
        record: named("shot.radius"),
    }

    /// The whole width of the fan in which its shots leave.
    shot_spread: u32 {
        hare: 0,
        key: "shot.spread" is Measure::Angle,
        means: "Inaccuracy: each shot leaves in a random direction within a fan this many degrees wide.",
        called: "shot",
        record: named("shot.spread"),
    }

    /// The radius of its shots' blasts.
    shot_blast: i32 {
        hare: 0,
        key: "shot.blast" is Measure::Length(limits::BLAST),
        means: "The radius of splash damage. A shot also hurts every enemy and tree whose edge is this near to where it hits.",
        called: "shot",
        record: named("shot.blast"),
    }

    /// The morale of a fresh unit, or 0 if it is fearless.
    morale: u16 {
        hare: 0,
        key: "morale" is Measure::Whole(0),
        means: "The morale that the unit can lose before it routs (flees). At 0 it never routs.",
        needs_conditions: true,
        get: morale -> u16,
        record: bits(16),
    }

    /// The ticks in which it wins all its morale back.
    rally_ticks: u16 {
        hare: 0,
        key: "rally_time" is Measure::Ticks,
        means: "Seconds that the unit takes to regain all its `morale`.",
        needs_conditions: true,
        get: rally_ticks -> u16,
        record: bits(16),
    }

    /// The stamina of a fresh unit.
    stamina: u16 {
        hare: 0,
        key: "charge.stamina" is Measure::Whole(1),
        means: "How many charges the unit can make before it must recover.",
        needs_conditions: true,
        get: stamina -> u16,
        record: bits(16),
    }

    /// The ticks in which a point of stamina comes back.
    stamina_period_ticks: u16 {
        hare: 0,
        key: "charge.period" is Measure::Ticks,
        means: "Seconds that the unit takes to recover one charge.",
        needs_conditions: true,
        get: stamina_period_ticks -> u16,
        record: bits(16),
    }

    /// The mana of a fresh unit.
    mana: u16 {
        hare: 0,
        key: "mana" is Measure::Whole(0),
        means: "The unit's full mana, which pays for its `skills`.",
        needs_conditions: true,
        get: mana -> u16,
        record: bits(16),
    }

    /// The ticks in which a point of mana comes back.
    mana_period_ticks: u16 {
        hare: 0,
        key: "mana_period" is Measure::Ticks,
        means: "Seconds that the unit takes to regain one point of `mana`.",
        needs_conditions: true,
        get: mana_period_ticks -> u16,
        record: bits(16),
    }

    /// What the blow that ends a charge gains.
    charge_attack: u32 {
        hare: 0,
        key: "charge.attack" is Measure::Whole(0),
        means: "The extra damage of the hit that ends a charge.",
        by_default: "the kind's `attack`",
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
        means: "How far from its post a guard chases an enemy.",
        by_default: "1.5 times its `sight`",
        since: 2,
    }
}

traits! {
    /// What a weapon has besides its attack, its period, its reach, its accuracy and its shot.
    struct WeaponTraits, listed in WEAPON_TRAITS / WEAPON_MEANINGS, at weapon / weapon_mut;

    /// The steps by which its attack was rounded up.
    attack_rounding: u32 {
        hare: 0,
        record: named("attack, rounded up by").shown_as(Form::Amount),
    }

    /// One more than the index of its damage type, or zero for the default.
    damage_type: u32 {
        hare: 0,
    }

    /// The code of its [`Targets`](super::Targets), or zero for the default.
    targets: u32 {
        hare: 0,
    }

    /// The hits in one attack as they were set, or zero for one.
    hits: u32 {
        hare: 0,
        key: "hits" is Measure::Count(limits::HITS),
        means: "The number of hits in one attack. Armour is subtracted from each.",
        by_default: "1",
        since: 2,
    }

    /// Ticks from the start of an attack on a unit to its blow or shot. They are at most its attack period.
    windup_ticks: u32 {
        hare: 0,
        key: "windup" is Measure::Delay,
        means: "Seconds from the start of an attack to its hit or shot. This time is part of `attack_period`.",
        since: 2,
        get: windup_ticks -> u16,
        set: with_windup_ticks(u16),
    }

    /// The narrowest gap, edge to edge, that it can strike across. It is at most its reach.
    min_reach: i32 {
        hare: 0,
        key: "min_reach" is Measure::Length(limits::RANGE),
        means: "The minimum attack range, edge to edge.",
        since: 2,
        get: min_reach -> Fixed,
        set: with_min_reach(Fixed),
    }

    /// The code of its shots' path.
    shot_path: u32 {
        hare: 0,
        key: "shot.path" is Measure::Choice(ShotPath::NAMES),
        means: "A flat shot stops at the first thing in its way. An arc flies over everything to where its target stood, so it misses a target that moves. A homing shot follows its target.",
        called: "shot",
        since: 2,
        record: named("shot.path"),
    }

    /// The share of a blast's damage that is lost at its edge.
    shot_falloff: i32 {
        hare: 0,
        key: "shot.falloff" is Measure::Factor(limits::SHARE),
        means: "The share of a blast's damage that is lost at its edge.",
        called: "shot",
        since: 2,
        record: named("shot.falloff").shown_as(Form::Factor),
    }

    /// The amounts that it adds against targets with these tags.
    bonus: TagValues {
        hare: TagValues::NONE,
        record: parts(&["tags of bonus", "bonus, in ten-thousandths"]),
    }

    /// The factors that it multiplies by against targets with these tags.
    multiplier: TagValues {
        hare: TagValues::NONE,
        record: parts(&["tags of multiplier", "multiplier, in millionths"]),
    }
}

traits! {
    /// The combat traits that belong to no weapon.
    struct BodyTraits, listed in BODY_TRAITS / BODY_MEANINGS, at body / body_mut;

    /// The steps by which its health was rounded up.
    hp_rounding: u32 {
        hare: 0,
        record: named("hp, rounded up by").shown_as(Form::Amount),
    }

    /// The steps by which its defence was rounded up.
    defence_rounding: u32 {
        hare: 0,
        record: named("defence, rounded up by").shown_as(Form::Amount),
    }

    /// Whether it flies: over walls, trees, slow ground and all units but other flyers.
    flying: u32 {
        hare: 0,
        key: "flying" is Measure::Flag,
        means: "Whether the unit flies over walls, trees, slow ground and ground units.",
        since: 2,
        get: is_flying -> bool,
        set: with_flying(bool),
    }

    /// The health that comes back in a second.
    regeneration: i32 {
        hare: 0,
        key: "regeneration" is Measure::Amount(limits::AMOUNT),
        means: "Health that the unit regains each second.",
        since: 2,
        get: regeneration -> Amount,
        set: with_regeneration(Amount),
        record: shown_as(Form::Amount),
    }

    /// What its shield can take, when it is full.
    shield_hp: i32 {
        hare: 0,
        key: "shield.hp" is Measure::Amount(limits::AMOUNT),
        means: "The hit points of a full shield.",
        by_default: "the parent's, with `extends`. Otherwise this key is required",
        called: "shield",
        since: 2,
        get: shield_hp -> Amount,
        record: named("shield.hp").shown_as(Form::Amount),
    }

    /// The ticks for which it must go unhurt before its shield recharges.
    shield_delay_ticks: u32 {
        hare: 0,
        key: "shield.delay" is Measure::Delay,
        means: "Seconds that the unit must go unhurt before the shield recharges.",
        called: "shield",
        since: 2,
        get: shield_delay_ticks -> u16,
        record: named("shield.delay_ticks"),
    }

    /// What its shield then regains in a second.
    shield_regeneration: i32 {
        hare: 0,
        key: "shield.regeneration" is Measure::Amount(limits::AMOUNT),
        means: "Hit points that the shield regains each second while it recharges.",
        called: "shield",
        since: 2,
        get: shield_regeneration -> Amount,
        record: named("shield.regeneration").shown_as(Form::Amount),
    }

    /// The whole width of the arc, about the way it faces, from which it can block a hit.
    block_arc: u32 {
        hare: 0,
        key: "block.arc" is Measure::Angle,
        means: "The width, in degrees, of the arc in front of the unit within which it can block a hit.",
        called: "block",
        since: 2,
        get: block_arc -> Angle,
        record: named("block.arc"),
    }

    /// The chance that it blocks such a hit.
    block_chance: u32 {
        hare: 0,
        key: "block.chance" is Measure::Chance,
        means: "The chance of blocking a hit that comes from within the arc.",
        called: "block",
        since: 2,
        get: block_chance -> Chance,
        record: named("block.chance"),
    }

    /// The damage types that it can block. With none, it can block all.
    block_types: TagSet {
        hare: TagSet::NONE,
        record: named("block.types"),
    }

    /// Its tags.
    tags: TagSet {
        hare: TagSet::NONE,
    }

    /// The tags of the enemies that it chooses first.
    prefers: TagSet {
        hare: TagSet::NONE,
    }

    /// Its armour against these damage types, and against the bonuses for these tags.
    armour: TagValues {
        hare: TagValues::NONE,
        record: parts(&["tags of armour", "armour, in ten-thousandths"]),
    }

    /// The shares of these damage types that it ignores.
    resistance: TagValues {
        hare: TagValues::NONE,
        record: parts(&["tags of resistance", "resistance, in millionths"]),
    }

    /// The most that it turns in a tick, or zero if it turns at once. It then strikes only what it faces.
    turn_rate: u32 {
        hare: 0,
        key: "turn_rate" is Measure::TurnRate,
        means: "The fastest that the unit can turn, in degrees a second.",
        by_default: "no limit",
        since: 2,
        get: turn_per_tick -> Angle,
        set: with_turn_per_tick(Angle),
        record: named("turn_per_tick"),
    }

    /// The most that its speed for each tick changes in a tick, or zero if it starts and stops at once.
    acceleration: i32 {
        hare: 0,
        key: "acceleration" is Measure::Acceleration,
        means: "The most that the unit's speed can change in a second.",
        by_default: "no limit",
        since: 2,
        get: acceleration_per_tick -> Fixed,
        set: with_acceleration_per_tick(Fixed),
        record: named("acceleration_per_tick"),
    }

    /// How far it throws a body that weighs nothing, when it runs into that at full speed. It needs a [charge](Kind::with_charge).
    knockback: i32 {
        hare: 0,
        key: "charge.knockback" is Measure::Length(limits::KNOCKBACK),
        means: "How far the unit throws a weightless enemy that it runs into at full speed. Heavier enemies are thrown less far.",
        called: "knockback",
        since: 2,
        get: knockback -> Fixed,
        set: with_knockback(Fixed),
        record: named("charge.knockback"),
    }
}
