//! Changes to a unit's stats, and the auras that bring them.

use bytemuck::{Pod, Zeroable, cast, cast_mut};

use crate::base::codec::record;
use crate::base::math::{Amount, Fixed};
use crate::model::limits;

record! {
    /// What an [`Aura`] or a command adds to each of a unit's stats. Any of them may be negative.
    ///
    /// All the modifiers of a unit add up, and each sum is then kept within its stat's range. None
    /// arms a weapon with no attack and no bonus, moves a kind with no speed, or gives morale to the fearless.
    ///
    /// ```
    /// use leveret_core::{Amount, Modifier, length};
    ///
    /// const FLETCHING: Modifier = Modifier::NONE.with_attack(Amount::ONE).with_reach(length(32));
    /// assert_eq!(FLETCHING.reach(), 32);
    /// ```
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    #[repr(C)]
    pub struct Modifier {
        hp: Amount,
        attack: Amount,
        defence: Amount,
        regeneration: Amount,
        speed_per_tick: i32,
        reach: i32,
        attack_period_ticks: i32 => shown_as(Form::Number),
        morale: i32 => shown_as(Form::Number),
    }
}

/// Declares a stat's getter and setter.
macro_rules! stats {
    ($($(#[$about:meta])* $get:ident / $set:ident: $type:ty $(as $load:ident / $store:ident)?;)+) => {$(
        $(#[$about])*
        #[inline]
        pub const fn $get(&self) -> $type {
            $(<$type>::$load)?(self.$get)
        }

        #[doc = concat!("Sets [`", stringify!($get), "`](Self::", stringify!($get), ").")]
        #[must_use]
        pub const fn $set(mut self, change: $type) -> Self {
            self.$get = change$(.$store())?;
            self
        }
    )+};
}

impl Modifier {
    /// How many stats there are.
    pub(crate) const STATS: usize = 8;
    /// The modifier that changes nothing.
    pub const NONE: Self = bytemuck::zeroed();

    stats! {
        /// The change to full health. A unit keeps the same share of its health.
        hp / with_hp: Amount;
        /// The change to the attack of both weapons.
        attack / with_attack: Amount;
        /// The change to the armour against every damage type.
        defence / with_defence: Amount;
        /// The change to the health that comes back in a second. A sum under zero drains health.
        regeneration / with_regeneration: Amount;
        /// The change to the map units walked in a tick.
        speed_per_tick / with_speed_per_tick: Fixed as from_bits / to_bits;
        /// The change to the reach of the first weapon.
        reach / with_reach: Fixed as from_bits / to_bits;
        /// The change to the ticks between attacks of the first weapon.
        attack_period_ticks / with_attack_period_ticks: i32;
        /// The change to the morale that a unit can lose before it routs.
        morale / with_morale: i32;
    }

    /// The raw change to each stat.
    pub(crate) fn changes(self) -> [i32; Self::STATS] {
        cast(self)
    }

    /// Adds a raw change to the stat with this index.
    pub(crate) fn add_to(&mut self, stat: usize, change: i32) {
        let sum = &mut cast_mut::<_, [i32; Self::STATS]>(self)[stat % Self::STATS];
        *sum = sum.saturating_add(change);
    }

    pub(crate) fn add(&mut self, other: Self) {
        other
            .changes()
            .into_iter()
            .enumerate()
            .for_each(|(stat, change)| self.add_to(stat, change));
    }

    /// Whether no change is more than the whole range of its stat.
    pub(crate) fn is_in_range(&self) -> bool {
        let amount = limits::AMOUNT.end().to_steps();
        let speed = limits::SPEED_PER_TICK.end().to_bits();
        let reach = limits::RANGE.end().to_bits();
        let whole = u16::MAX.into();
        let largest = [amount, amount, amount, amount, speed, reach, whole, whole];
        self.changes().iter().zip(largest).all(|(change, most)| (-most..=most).contains(change))
    }
}

record! {
    /// A modifier that a unit gives to those round it. Walls do not stop it.
    ///
    /// Who is in it is found once in each think period. The same aura of the same kind counts once,
    /// however many units bear it.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
    #[repr(C)]
    pub struct Aura {
        /// This is 0 for a vacant place in a kind's list.
        affects: u32,
        range: i32,
        modifier: Modifier,
    }
}

impl Aura {
    const FRIENDS: u32 = 1;
    const ENEMIES: u32 = 2;
    pub(super) const NONE: Self = bytemuck::zeroed();
    /// This stands for a list that is too long, so that building a world refuses it.
    pub(super) const INVALID: Self = Self { affects: u32::MAX, ..Self::NONE };

    /// An aura on its bearer, and on the friends within `range`, edge to edge.
    pub const fn on_friends(range: Fixed, modifier: Modifier) -> Self {
        Self { affects: Self::FRIENDS, range: range.to_bits(), modifier }
    }

    /// An aura on the enemies within `range`, edge to edge.
    pub const fn on_enemies(range: Fixed, modifier: Modifier) -> Self {
        Self { affects: Self::ENEMIES, range: range.to_bits(), modifier }
    }

    /// Whether it affects enemies, and not friends.
    pub const fn affects_enemies(&self) -> bool {
        self.affects == Self::ENEMIES
    }

    /// The widest gap, edge to edge, that it works across.
    pub const fn range(&self) -> Fixed {
        Fixed::from_bits(self.range)
    }

    /// What it changes.
    pub const fn modifier(&self) -> Modifier {
        self.modifier
    }

    pub(crate) fn exists(&self) -> bool {
        self.affects != 0
    }

    pub(super) fn is_valid(&self) -> bool {
        self.affects <= Self::ENEMIES
            && limits::RANGE.contains(&self.range())
            && self.modifier.is_in_range()
    }
}
