//! The formula for what one hit takes.

use super::missile::ShotPath;
use super::tags::TagSet;
use super::targeting::Targets;
use super::traits::{BodyTraits, Kind, StoredKind, WeaponTraits};
use crate::base::math::{Amount, Factor};
use crate::model::ids::TagId;
use crate::model::limits;
use crate::model::settings::Settings;

/// One of a kind's weapons.
#[derive(Clone, Copy)]
pub(crate) struct Weapon<'a> {
    /// For a sidearm, this is the kind with the sidearm in place of its first weapon.
    pub basic: &'a StoredKind,
    pub traits: &'a WeaponTraits,
    pub is_sidearm: bool,
}

/// What a hit lands on.
#[derive(Clone, Copy)]
pub(crate) struct Body<'a> {
    pub basic: &'a StoredKind,
    pub traits: &'a BodyTraits,
}

/// What sets one hit apart from another between the same kinds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Circumstances {
    /// What modifiers and a charge add to the attack.
    pub attack: Amount,
    /// What modifiers add to the armour against the damage type.
    pub defence: Amount,
    /// The share of the damage that a blast's falloff leaves.
    pub strength: Factor,
}

impl Circumstances {
    pub(crate) const USUAL: Self =
        Self { attack: Amount::ZERO, defence: Amount::ZERO, strength: Factor::ONE };

    /// These circumstances, at the end of a kind's charge.
    pub(crate) fn with_charge(self, traits: &StoredKind) -> Self {
        Self { attack: self.attack + Amount::whole((traits.charge_attack as u16).into()), ..self }
    }
}

/// What one hit takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct Damage {
    /// What it takes from a shield, which meets it before armour and resistance do.
    pub to_shield: Amount,
    /// What it takes from health, if there is no shield.
    pub to_health: Amount,
}

impl Weapon<'_> {
    pub(crate) const fn attack(&self) -> Amount {
        Amount::before_rounding(self.basic.attack, self.traits.attack_rounding as u16)
    }

    pub(crate) const fn damage_type(&self) -> TagId {
        match self.traits.damage_type {
            0 if self.basic.shoots() => TagId::SHOT,
            0 => TagId::MELEE,
            code => TagId((code - 1) as u8),
        }
    }

    pub(crate) const fn targets(&self) -> Targets {
        match self.traits.targets {
            0 if !self.basic.shoots() => Targets::Ground,
            1 => Targets::Ground,
            2 => Targets::Air,
            _ => Targets::GroundAndAir,
        }
    }

    pub(crate) const fn hits(&self) -> u16 {
        if self.traits.hits == 0 { 1 } else { self.traits.hits as u16 }
    }

    #[inline]
    pub(crate) const fn path(&self) -> ShotPath {
        if limits::HAS_COMBAT { ShotPath::from_code(self.traits.shot_path) } else { ShotPath::Flat }
    }

    /// Whether it has an attack, a charge or a bonus.
    pub(crate) fn is_armed(&self) -> bool {
        self.basic.is_armed() || self.traits.bonus.iter().any(|(_, bonus)| bonus > 0)
    }
}

/// A weapon against a body.
#[derive(Clone, Copy)]
pub(crate) struct Matchup<'a> {
    pub weapon: Weapon<'a>,
    pub body: Body<'a>,
    pub min_damage: Amount,
}

/// This marks a whole hit, of which no shield has taken any.
const WHOLE: (Amount, Amount) = (Amount::ONE, Amount::ONE);

impl Matchup<'_> {
    /// Whether the weapon could hurt the body, given enough attack.
    pub(crate) const fn is_possible(&self) -> bool {
        self.weapon.targets().includes(self.body.traits.flying != 0)
            && self.resistance().0 < Factor::ONE.0
            && (self.weapon.basic.is_armed() || self.bonuses(WHOLE, false) > 0)
    }

    /// What a hit takes. See the manual's formula.
    pub(crate) const fn damage(&self, circumstances: Circumstances) -> Damage {
        let strength =
            larger(self.attack(circumstances).0.saturating_add(self.bonuses(WHOLE, false)), 0);
        if strength == 0 || !self.is_possible() {
            return bytemuck::zeroed();
        }
        let to_shield = Amount(strength).times(self.multiplier().times(circumstances.strength));
        let to_health = self.past_armour(circumstances, WHOLE);
        Damage {
            to_shield: Amount(larger(to_shield.0, self.min_damage.0)),
            to_health: Amount(larger(to_health.0, self.min_damage.0)),
        }
    }

    /// What a hit takes from health, when a shield has taken all but `left` of its `whole`.
    pub(crate) fn past_shield(
        &self,
        circumstances: Circumstances,
        left: Amount,
        whole: Amount,
    ) -> Amount {
        self.past_armour(circumstances, (left, whole)).max(self.min_damage.min(left))
    }

    /// What a share of a hit takes, before the least damage is applied.
    const fn past_armour(&self, circumstances: Circumstances, share: (Amount, Amount)) -> Amount {
        let armour = match self.body.traits.armour.get(self.weapon.damage_type()) {
            Some(armour) => armour,
            None => self.body.defence().0,
        };
        let armour = armour.saturating_add(circumstances.defence.0);
        let attack = self.attack(circumstances).share(share.0, share.1).0;
        let sum =
            larger(attack.saturating_sub(armour), 0).saturating_add(self.bonuses(share, true));
        let factor =
            self.multiplier().times(circumstances.strength).times(self.resistance().rest());
        Amount(sum).times(factor)
    }

    const fn attack(&self, circumstances: Circumstances) -> Amount {
        let attack = larger(self.weapon.attack().0.saturating_add(circumstances.attack.0), 0);
        if attack > limits::AMOUNT.end().0 { *limits::AMOUNT.end() } else { Amount(attack) }
    }

    /// The sum of a share of each bonus that applies, in steps.
    const fn bonuses(&self, share: (Amount, Amount), meets_armour: bool) -> i32 {
        let mut sum = 0_i32;
        let mut index = 0;
        while let Some((tag, bonus)) = self.weapon.traits.bonus.at(index) {
            if self.body.traits.tags.contains(tag) {
                let armour = match self.body.traits.armour.get(tag) {
                    Some(armour) if meets_armour => armour,
                    _ => 0,
                };
                let bonus = Amount(bonus).share(share.0, share.1).0;
                sum = sum.saturating_add(larger(bonus.saturating_sub(armour), 0));
            }
            index += 1;
        }
        sum
    }

    const fn multiplier(&self) -> Factor {
        let mut product = Factor::ONE;
        let mut index = 0;
        while let Some((tag, factor)) = self.weapon.traits.multiplier.at(index) {
            if self.body.traits.tags.contains(tag) {
                product = product.times(Factor(factor));
            }
            index += 1;
        }
        product
    }

    const fn resistance(&self) -> Factor {
        match self.body.traits.resistance.get(self.weapon.damage_type()) {
            Some(share) => Factor(share),
            None => Factor::ZERO,
        }
    }
}

impl Body<'_> {
    /// A wall has no armour, and one tag.
    pub(crate) const WALL: Body<'static> = Body {
        basic: &StoredKind { defence: 0, ..StoredKind::HARE },
        traits: &BodyTraits { tags: TagSet::of(&[TagId::WALL]), ..BodyTraits::HARE },
    };

    #[inline]
    pub(crate) const fn hp(&self) -> Amount {
        Amount::before_rounding(self.basic.hp, self.traits.hp_rounding as u16)
    }

    pub(crate) const fn defence(&self) -> Amount {
        Amount::before_rounding(self.basic.defence, self.traits.defence_rounding as u16)
    }
}

/// `Ord::max` is not a `const fn`.
const fn larger(first: i32, second: i32) -> i32 {
    if first > second { first } else { second }
}

impl Kind {
    pub(crate) const fn first_weapon(&self) -> Weapon<'_> {
        Weapon { basic: &self.0, traits: self.weapon(), is_sidearm: false }
    }

    pub(crate) const fn as_body(&self) -> Body<'_> {
        Body { basic: &self.0, traits: self.body() }
    }

    const fn against<'a>(&'a self, victim: &'a Kind, min_damage: Amount) -> Matchup<'a> {
        Matchup { weapon: self.first_weapon(), body: victim.as_body(), min_damage }
    }

    /// The health that one hit of its first weapon takes from `victim`, rounded up, if the least
    /// damage is 1. With no tags or armour that is attack less defence, and 0 if the attack is 0.
    pub const fn damage_to(&self, victim: &Kind) -> u16 {
        self.against(victim, Amount::ONE).damage(Circumstances::USUAL).to_health.rounded_up()
    }

    /// The health that one hit of its first weapon takes from `victim` in a battle, once any shield is down.
    pub const fn exact_damage_to(&self, victim: &Kind, settings: &Settings) -> Amount {
        self.against(victim, settings.min_damage()).damage(Circumstances::USUAL).to_health
    }

    /// The hits of its first weapon that kill a fresh `victim`, unless none would. It counts the
    /// shield, and leaves out misses, blocks, modifiers and all that comes back with time.
    pub fn hits_to_kill(&self, victim: &Kind, settings: &Settings) -> Option<u32> {
        let matchup = self.against(victim, settings.min_damage());
        let Damage { to_shield, to_health } = matchup.damage(Circumstances::USUAL);
        if to_health <= Amount::ZERO {
            return None;
        }
        let shield = Amount(victim.body().shield_hp.max(0));
        let mut health = victim.as_body().hp();
        let mut hits = 0;
        if shield > Amount::ZERO && to_shield > Amount::ZERO {
            hits = (shield.0 as u32).div_ceil(to_shield.0 as u32);
            let left = Amount((to_shield.0 - shield.0 % to_shield.0) % to_shield.0);
            if left > Amount::ZERO {
                health = health - matchup.past_shield(Circumstances::USUAL, left, to_shield);
            }
        }
        Some(hits + (health.0.max(0) as u32).div_ceil(to_health.0 as u32))
    }
}
