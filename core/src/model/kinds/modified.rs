//! What a kind's stats become under a modifier.

use super::damage::{Body, Weapon};
use super::modifier::Modifier;
use super::traits::{Kind, StoredKind};
use crate::base::math::{Amount, Fixed};
use crate::model::limits;

impl Modifier {
    /// A body's full health. It stays at least 1, so that a unit's share of it can still be told.
    #[inline]
    pub(crate) fn full_health_of(&self, body: Body<'_>) -> Amount {
        (body.hp() + self.hp()).clamp(body.hp().min(Amount::ONE), *limits::AMOUNT.end())
    }

    /// A kind's raw speed.
    #[inline]
    pub(crate) fn speed_of(&self, traits: &StoredKind) -> i32 {
        let most = if traits.speed > 0 { limits::SPEED_PER_TICK.end().to_bits() } else { 0 };
        traits.speed.saturating_add(self.speed_per_tick().to_bits()).clamp(0, most)
    }

    /// A weapon's raw reach, which is never under its minimum.
    #[inline]
    pub(crate) fn reach_of(&self, weapon: Weapon<'_>) -> i32 {
        let change = if weapon.is_sidearm { 0 } else { self.reach().to_bits() };
        let reach = weapon.basic.reach.saturating_add(change);
        reach.min(limits::RANGE.end().to_bits()).max(weapon.traits.min_reach)
    }

    /// A weapon's attack period, which is never under its wind-up.
    pub(crate) fn attack_period_of(&self, weapon: Weapon<'_>) -> u16 {
        let change = if weapon.is_sidearm { 0 } else { self.attack_period_ticks() };
        changed(weapon.basic.attack_period_ticks, change).max(weapon.traits.windup_ticks as u16)
    }

    /// A kind's morale.
    pub(crate) fn morale_of(&self, traits: &StoredKind) -> u16 {
        if traits.morale == 0 { 0 } else { changed(traits.morale, self.morale()) }
    }
}

/// Adds to a whole number, which stays at least 1.
fn changed(number: u16, change: i32) -> u16 {
    i32::from(number).saturating_add(change).clamp(1, u16::MAX.into()) as u16
}

impl Kind {
    /// This kind with a modifier's changes, for showing. A defence or a regeneration under zero shows as zero.
    pub(crate) fn modified(&self, modifier: &Modifier) -> Self {
        let within_range = |amount: Amount| amount.clamp(Amount::ZERO, *limits::AMOUNT.end());
        let sharpened = |kind: &Self| {
            let change =
                if kind.first_weapon().is_armed() { modifier.attack() } else { Amount::ZERO };
            kind.with_exact_attack(within_range(kind.exact_attack() + change))
        };
        let mut kind = sharpened(self)
            .with_exact_hp(modifier.full_health_of(self.as_body()))
            .with_exact_defence(within_range(self.exact_defence() + modifier.defence()))
            .with_regeneration(within_range(self.regeneration() + modifier.regeneration()))
            .with_speed_per_tick(Fixed::from_bits(modifier.speed_of(&self.0)))
            .with_reach(Fixed::from_bits(modifier.reach_of(self.first_weapon())))
            .with_attack_period_ticks(modifier.attack_period_of(self.first_weapon()));
        kind.0.morale = modifier.morale_of(&self.0);
        // Armour under one of its own tags is against a bonus, which modifiers leave alone.
        for (tag, armour) in self.armours().filter(|&(tag, _)| !self.has_tag(tag)) {
            kind = kind.with_armour(tag, armour + modifier.defence());
        }
        self.sidearm().map_or(kind, |sidearm| kind.with_sidearm(&sharpened(&sidearm)))
    }
}
