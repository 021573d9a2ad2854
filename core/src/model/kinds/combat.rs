//! The accessors and the checks of the combat traits that are more than one number.

use super::modifier::Aura;
use super::tags::TagSet;
use super::targeting::Targets;
use super::traits::{CombatTraits, Kind, StoredKind, StoredSidearm};
use crate::base::math::{Amount, Angle, Factor};
use crate::base::random::Chance;
use crate::model::ids::TagId;
use crate::model::limits::{self, HAS_COMBAT};

/// Declares the accessors of a stat that is stored rounded up, with the rounding beside it.
macro_rules! exact_stats {
    ($($field:ident / $rounding:ident in $part:ident / $part_mut:ident: $set:ident, $exact:ident, $set_exact:ident;)+) => {$(
        #[doc = concat!("Sets [`", stringify!($field), "`](Self::", stringify!($field), ") to a whole number.")]
        #[must_use]
        #[cfg_attr(small_module, inline(never))]
        pub const fn $set(mut self, $field: u16) -> Self {
            self.0.$field = $field;
            if HAS_COMBAT && let Some(traits) = self.$part_mut() {
                traits.$rounding = 0;
            }
            self
        }

        #[doc = concat!("Its [`", stringify!($field), "`](Self::", stringify!($field), "), with any fraction.")]
        pub const fn $exact(&self) -> Amount {
            Amount::before_rounding(self.0.$field, self.$part().$rounding as u16)
        }

        #[doc = concat!("Sets [`", stringify!($exact), "`](Self::", stringify!($exact), "). A fraction is a combat trait.")]
        #[must_use]
        #[cfg_attr(small_module, inline(never))]
        pub const fn $set_exact(mut self, $field: Amount) -> Self {
            self = self.$set($field.rounded_up());
            if $field.rounding() != 0 && let Some(traits) = self.$part_mut() {
                traits.$rounding = $field.rounding() as u32;
            }
            self
        }
    )+};
}

/// Declares the accessors of a list with a number for each of some tags.
macro_rules! tag_lists {
    ($($(#[$about:meta])* $field:ident: $type:ident in $part:ident / $part_mut:ident: $set:ident, $list:ident;)+) => {$(
        $(#[$about])*
        ///
        /// A kind may have [`limits::TAG_VALUES`] of these.
        #[must_use]
        #[cfg_attr(small_module, inline(never))]
        pub const fn $set(mut self, tag: TagId, $field: $type) -> Self {
            if let Some(traits) = self.$part_mut() {
                traits.$field.set(tag, $field.0);
            }
            self
        }

        #[doc = concat!("All that [`", stringify!($set), "`](Self::", stringify!($set), ") has set.")]
        pub fn $list(&self) -> impl Iterator<Item = (TagId, $type)> + use<> {
            self.$part().$field.iter().map(|(tag, steps)| (tag, $type(steps)))
        }
    )+};
}

/// Declares the accessors of a set of tags.
macro_rules! tag_sets {
    ($($(#[$about:meta])* $field:ident: $set:ident;)+) => {$(
        $(#[$about])*
        pub fn $field(&self) -> impl Iterator<Item = TagId> + use<> {
            self.body().$field.iter()
        }

        #[doc = concat!("Sets [`", stringify!($field), "`](Self::", stringify!($field), ").")]
        #[must_use]
        #[cfg_attr(small_module, inline(never))]
        pub const fn $set(mut self, tags: &[TagId]) -> Self {
            if let Some(body) = self.body_mut() {
                body.$field = TagSet::of(tags);
            }
            self
        }
    )+};
}

impl Kind {
    exact_stats! {
        hp / hp_rounding in body / body_mut: with_hp, exact_hp, with_exact_hp;
        attack / attack_rounding in weapon / weapon_mut: with_attack, exact_attack, with_exact_attack;
        defence / defence_rounding in body / body_mut: with_defence, exact_defence, with_exact_defence;
    }

    tag_lists! {
        /// Adds to its attack against a target with this tag.
        bonus: Amount in weapon / weapon_mut: with_bonus, bonuses;
        /// Multiplies its damage against a target with this tag.
        multiplier: Factor in weapon / weapon_mut: with_multiplier, multipliers;
        /// Gives it armour against a damage type, in place of its defence; or against a bonus for a tag.
        armour: Amount in body / body_mut: with_armour, armours;
        /// Has it ignore a share of a damage type. With all of it, that type cannot hurt it.
        resistance: Factor in body / body_mut: with_resistance, resistances;
    }

    tag_sets! {
        /// Its tags, which bonuses, multipliers and preferences name.
        tags: with_tags;
        /// The tags of the enemies that it chooses first, among those that it can see.
        prefers: with_prefers;
        /// The damage types that it can block. With none, it can block all.
        block_types: with_block_types;
    }

    /// Whether it has a tag.
    pub const fn has_tag(&self, tag: TagId) -> bool {
        self.body().tags.contains(tag)
    }

    /// The type of its damage, which is [`TagId::MELEE`] or [`TagId::SHOT`] unless it is set.
    pub const fn damage_type(&self) -> TagId {
        self.first_weapon().damage_type()
    }

    /// Sets [`damage_type`](Self::damage_type).
    #[must_use]
    #[cfg_attr(small_module, inline(never))]
    pub const fn with_damage_type(mut self, damage_type: TagId) -> Self {
        if let Some(weapon) = self.weapon_mut() {
            weapon.damage_type = damage_type.0 as u32 + 1;
        }
        self
    }

    /// What its weapon can hit.
    pub const fn targets(&self) -> Targets {
        self.first_weapon().targets()
    }

    /// Sets [`targets`](Self::targets).
    #[must_use]
    #[cfg_attr(small_module, inline(never))]
    pub const fn with_targets(mut self, targets: Targets) -> Self {
        if let Some(weapon) = self.weapon_mut() {
            weapon.targets = targets as u32;
        }
        self
    }

    /// The hits in one attack. Each meets the armour.
    pub const fn hits(&self) -> u16 {
        self.first_weapon().hits()
    }

    /// Sets [`hits`](Self::hits), from 1 to [`limits::HITS`].
    #[must_use]
    #[cfg_attr(small_module, inline(never))]
    pub const fn with_hits(mut self, hits: u16) -> Self {
        if let Some(weapon) = self.weapon_mut() {
            // A stored zero would mean one hit, so it becomes a count that is refused.
            weapon.hits = if hits == 0 { u32::MAX } else { hits as u32 };
        }
        self
    }

    /// Gives it a shield, which takes hits before its armour does. Once it has gone unhurt for
    /// `delay_ticks`, the shield regains `regeneration` in each second.
    #[must_use]
    #[cfg_attr(small_module, inline(never))]
    pub const fn with_shield(mut self, hp: Amount, delay_ticks: u16, regeneration: Amount) -> Self {
        if let Some(body) = self.body_mut() {
            body.shield_hp = hp.0;
            body.shield_delay_ticks = delay_ticks as u32;
            body.shield_regeneration = regeneration.0;
        }
        self
    }

    /// Gives it a chance to block each hit that comes from within an arc about the way it faces.
    #[must_use]
    #[cfg_attr(small_module, inline(never))]
    pub const fn with_block(mut self, arc: Angle, chance: Chance) -> Self {
        if let Some(body) = self.body_mut() {
            body.block_arc = arc.to_bits();
            body.block_chance = chance.0;
        }
        self
    }

    /// Gives it the weapon of another kind, for targets that its own cannot hit.
    ///
    /// A weapon is an attack with its period, reach, accuracy, shot, damage type, bonuses, multipliers,
    /// hits, wind-up, minimum reach and targets. All else about `armed` is left out.
    ///
    /// ```
    /// use leveret_core::{Kind, Missile, length};
    ///
    /// const ARCHER: Kind = Kind::HARE
    ///     .with_shot(Missile::new(length(20)))
    ///     .with_reach(length(300))
    ///     .with_min_reach(length(40))
    ///     .with_sidearm(&Kind::HARE.with_attack(3));
    /// assert_eq!(ARCHER.sidearm().unwrap().attack(), 3);
    /// ```
    #[must_use]
    #[cfg_attr(small_module, inline(never))]
    pub const fn with_sidearm(mut self, armed: &Kind) -> Self {
        if let Some(combat) = self.1.get_mut() {
            combat.sidearm = StoredSidearm {
                attack: armed.0.attack,
                attack_period_ticks: armed.0.attack_period_ticks,
                reach: armed.0.reach,
                accuracy: armed.0.accuracy,
                shot_speed: armed.0.shot_speed,
                shot_radius: armed.0.shot_radius,
                shot_spread: armed.0.shot_spread,
                shot_blast: armed.0.shot_blast,
                weapon: *armed.weapon(),
            };
        }
        self
    }

    /// This kind with its sidearm as its only weapon, if it has a sidearm.
    pub fn sidearm(&self) -> Option<Kind> {
        let combat = self.combat();
        let swapped = || CombatTraits {
            weapon: combat.sidearm.weapon,
            sidearm: CombatTraits::NONE.sidearm,
            ..*combat
        };
        combat
            .sidearm
            .exists()
            .then(|| Self::from_parts(&combat.sidearm.held_by(&self.0), &swapped()))
    }

    /// Sets its auras, of which there may be [`limits::AURAS`]. They need [room for modifiers](crate::Capacity::with_modifiers).
    #[must_use]
    #[cfg_attr(small_module, inline(never))]
    pub const fn with_auras(mut self, auras: &[Aura]) -> Self {
        if let Some(combat) = self.1.get_mut() {
            combat.auras = [Aura::NONE; limits::AURAS];
            match combat.auras.split_at_mut_checked(auras.len()) {
                Some((room, _)) => room.copy_from_slice(auras),
                None => combat.auras[0] = Aura::INVALID,
            }
        }
        self
    }

    /// Its auras, in order.
    pub fn auras(&self) -> impl Iterator<Item = Aura> + use<> {
        self.combat().auras.into_iter().filter(Aura::exists)
    }

    pub(crate) fn has_auras(&self) -> bool {
        HAS_COMBAT && self.combat().auras.iter().any(Aura::exists)
    }

    /// Whether it has any trait that needs [`Capacity::with_combat`](crate::Capacity::with_combat), and
    /// version 2 of the rules.
    pub fn needs_combat(&self) -> bool {
        self.1.is_lost
            || HAS_COMBAT && bytemuck::bytes_of(self.combat()).iter().any(|&byte| byte != 0)
    }

    /// The name of the first combat trait that is out of its range or at odds with another, if any is.
    pub(super) fn first_invalid_in_combat(&self) -> Option<&'static str> {
        let body = self.body();
        let is_fraction = |whole: u16, rounding: u32| {
            rounding == 0 || whole > 0 && rounding < Amount::ONE.0 as u32
        };
        let weapon = self.weapon();
        let checks = [
            ("hp", is_fraction(self.0.hp, body.hp_rounding)),
            ("attack", is_fraction(self.0.attack, weapon.attack_rounding)),
            ("defence", is_fraction(self.0.defence, body.defence_rounding)),
            ("damage type", weapon.damage_type as usize <= limits::TAGS),
            ("choice of targets", weapon.targets <= Targets::GroundAndAir as u32),
            ("wind-up", weapon.windup_ticks <= u32::from(self.0.attack_period_ticks)),
            ("knockback", body.knockback == 0 || self.0.stamina > 0),
            ("minimum reach", weapon.min_reach <= self.0.reach),
            ("shot", self.0.shoots() || weapon.shot_path == 0 && weapon.shot_falloff == 0),
            ("list of bonuses", weapon.bonus.is_valid(0..=limits::AMOUNT.end().0)),
            ("list of multipliers", weapon.multiplier.is_valid(0..=limits::MULTIPLIER.end().0)),
            (
                "list of armours",
                body.armour
                    .is_valid(limits::SIGNED_AMOUNT.start().0..=limits::SIGNED_AMOUNT.end().0),
            ),
            ("list of resistances", body.resistance.is_valid(0..=Factor::ONE.0)),
            (
                "list of tags",
                [body.tags, body.prefers, body.block_types].iter().all(TagSet::is_valid),
            ),
            ("list of auras", self.combat().auras.iter().all(Aura::is_valid)),
        ];
        let at_odds = checks.into_iter().find(|(_, is_valid)| !is_valid).map(|(name, _)| name);
        weapon.first_out_of_range().or(body.first_out_of_range()).or(at_odds)
    }
}

impl StoredSidearm {
    #[inline]
    pub(crate) fn exists(&self) -> bool {
        *self != CombatTraits::NONE.sidearm
    }

    /// A kind's traits, with this in place of its first weapon.
    pub(crate) fn held_by(&self, traits: &StoredKind) -> StoredKind {
        StoredKind {
            attack: self.attack,
            attack_period_ticks: self.attack_period_ticks,
            reach: self.reach,
            accuracy: self.accuracy,
            shot_speed: self.shot_speed,
            shot_radius: self.shot_radius,
            shot_spread: self.shot_spread,
            shot_blast: self.shot_blast,
            ..*traits
        }
    }
}
