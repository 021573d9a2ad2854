//! Skills, as plain data.

use bytemuck::{Pod, Zeroable};

use crate::base::codec::record;
use crate::base::math::{Fixed, length};
use crate::model::limits;

/// What a [`Skill`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// Gives a friend, or its user, this much health, up to what it started with.
    Heal {
        /// The health that it gives, which is at least 1.
        health: u16,
    },
    /// Hurts an enemy at once, and again in each period, whatever its defence. Of two poisons, the one with more harm to come stays.
    Poison {
        /// The health that it takes each time, which is at least 1.
        damage: u16,
        /// How many times it hurts, which is at least 1.
        times: u16,
        /// The ticks from one time to the next, which are at least 1.
        period_ticks: u16,
    },
    /// Leaves an enemy unconscious, so that it neither thinks nor acts.
    Stun {
        /// How long the stun lasts, which is at least 1 tick.
        ticks: u16,
    },
    /// Makes a stump stand again.
    Revive,
}

/// Something that the units of a kind can do besides strike. It works at once, on what is in its range and in sight.
///
/// ```
/// use leveret_core::{Effect, Kind, Skill};
///
/// const MEND: Skill = Skill::new(Effect::Heal { health: 4 }).with_cost(10).with_cooldown_ticks(45);
/// const HEALER: Kind = Kind::HARE.with_mana(50, 6).with_skills(&[MEND]);
/// assert!(HEALER.skills().eq([MEND]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill(pub(crate) StoredSkill);

record! {
    /// A skill, as the world's block holds it.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
    #[repr(C)]
    pub(crate) struct StoredSkill {
        /// The code of its effect, or 0 if the place is vacant.
        effect: u16 => bits(16),
        /// The effect's numbers, in the order in which [`Effect`] lists them.
        first: u16 => bits(16),
        second: u16 => bits(16),
        third: u16 => bits(16),
        cost: u16 => bits(16),
        cooldown_ticks: u16 => bits(16),
        range: i32,
    }
}

impl Skill {
    /// One that is free, has a range of 100, and can be used every 30 ticks.
    pub const fn new(effect: Effect) -> Self {
        let [effect, first, second, third] = match effect {
            Effect::Heal { health } => [1, health, 0, 0],
            Effect::Poison { damage, times, period_ticks } => [2, damage, times, period_ticks],
            Effect::Stun { ticks } => [3, ticks, 0, 0],
            Effect::Revive => [4, 0, 0, 0],
        };
        let range = length(100).to_bits();
        Self(StoredSkill { effect, first, second, third, cost: 0, cooldown_ticks: 30, range })
    }

    /// Sets the mana that it takes.
    #[must_use]
    pub const fn with_cost(mut self, mana: u16) -> Self {
        self.0.cost = mana;
        self
    }

    /// Sets the ticks before it can be used again.
    #[must_use]
    pub const fn with_cooldown_ticks(mut self, ticks: u16) -> Self {
        self.0.cooldown_ticks = ticks;
        self
    }

    /// Sets the widest gap, edge to edge, that it works across.
    #[must_use]
    pub const fn with_range(mut self, range: Fixed) -> Self {
        self.0.range = range.to_bits();
        self
    }

    /// What it does.
    pub const fn effect(&self) -> Effect {
        match self.0.encoded_effect() {
            [1, health, ..] => Effect::Heal { health },
            [2, damage, times, period_ticks] => Effect::Poison { damage, times, period_ticks },
            [3, ticks, ..] => Effect::Stun { ticks },
            _ => Effect::Revive,
        }
    }

    /// The mana that it takes.
    pub const fn cost(&self) -> u16 {
        self.0.cost
    }

    /// The ticks before it can be used again.
    pub const fn cooldown_ticks(&self) -> u16 {
        self.0.cooldown_ticks
    }

    /// The widest gap, edge to edge, that it works across.
    pub const fn range(&self) -> Fixed {
        Fixed::from_bits(self.0.range)
    }
}

impl StoredSkill {
    pub(super) const NONE: Self =
        Self { effect: 0, first: 0, second: 0, third: 0, cost: 0, cooldown_ticks: 0, range: 0 };
    /// This stands for a list that is too long, so that building a world refuses it.
    pub(super) const INVALID: Self =
        Self { effect: u16::MAX, first: u16::MAX, second: u16::MAX, third: u16::MAX, ..Self::NONE };

    const fn encoded_effect(&self) -> [u16; 4] {
        [self.effect, self.first, self.second, self.third]
    }

    #[inline]
    pub(super) fn exists(&self) -> bool {
        self.effect != 0
    }

    pub(super) fn is_valid(&self, mana: u16) -> bool {
        let has_numbers = matches!(
            self.encoded_effect(),
            [1 | 3, 1..=u16::MAX, 0, 0]
                | [2, 1..=u16::MAX, 1..=u16::MAX, 1..=u16::MAX]
                | [4, 0, 0, 0]
        );
        *self == Self::NONE
            || has_numbers
                && self.cost <= mana
                && limits::RANGE.contains(&Fixed::from_bits(self.range))
    }
}
