//! Kinds of unit, as plain data.

mod missile;
mod prepared;
mod skill;
mod temper;

pub use missile::Missile;
pub(crate) use prepared::PreparedKind;
pub use skill::{Effect, Skill};
pub(crate) use temper::Temper;

use core::fmt;

use bytemuck::{Pod, Zeroable};

use super::limits;
use crate::base::codec::{Codec, Reader, Writer};
use crate::base::math::{Angle, Fixed, ONE, length};
use crate::base::random::Chance;

/// How a unit chooses among the enemies in its reach. With none in reach, it takes the nearest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Targeting {
    /// The nearest, kept while it stays in reach.
    #[default]
    Nearest,
    /// The one with the least health, chosen afresh at each thought.
    Weakest,
    /// Any, with equal chances, kept while it stays in reach.
    Random,
    /// Any that others are not about to kill already, so that fewer shots are wasted.
    Spread,
}

impl Targeting {
    const ALL: [Self; 4] = [Self::Nearest, Self::Weakest, Self::Random, Self::Spread];
}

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
pub struct Kind(pub(crate) Traits);

/// A kind as the world's block holds it. Lengths are raw.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Traits {
    pub radius: i32,
    pub speed: i32,
    pub reach: i32,
    sight: i32,
    /// Zero when it follows from the radius.
    mass: i32,
    pub accuracy: u32,
    /// Zero for a kind that does not shoot.
    pub shot_speed: i32,
    pub shot_radius: i32,
    pub shot_spread: u32,
    pub shot_blast: i32,
    pub hp: u16,
    pub attack: u16,
    pub defence: u16,
    pub attack_period_ticks: u16,
    targeting: u8,
    immovable: u8,
    brain_name_bytes: u16,
    brain_name: [u8; limits::BRAIN_NAME_BYTES],
    pub temper: Temper,
}

/// A setter and a getter for each trait, with the conversions to and from its stored form.
macro_rules! traits {
    ($($(#[$about:meta])* $get:ident / $set:ident: $type:ty = $field:ident $(via $to:path, $from:path)?;)+) => {$(
        $(#[$about])*
        #[inline]
        pub const fn $get(&self) -> $type {
            $($from)?(self.0.$field)
        }

        #[doc = concat!("Sets [`", stringify!($get), "`](Self::", stringify!($get), ").")]
        #[must_use]
        pub const fn $set(mut self, $get: $type) -> Self {
            self.0.$field = $($to)?($get);
            self
        }
    )+};
}

impl Kind {
    /// The built-in hare, at 30 ticks a second.
    pub const HARE: Self = Self(Traits {
        radius: 10 * ONE,
        speed: 5 * ONE,
        reach: 4 * ONE,
        sight: 500 * ONE,
        mass: 0,
        accuracy: Chance::ALWAYS.0,
        shot_speed: 0,
        shot_radius: 0,
        shot_spread: 0,
        shot_blast: 0,
        hp: 10,
        attack: 2,
        defence: 1,
        attack_period_ticks: 6,
        targeting: Targeting::Nearest as u8,
        immovable: 0,
        brain_name_bytes: 0,
        brain_name: [0; limits::BRAIN_NAME_BYTES],
        temper: Temper::NONE,
    })
    .with_brain("melee");

    traits! {
        /// The health of a fresh unit: at least 1.
        hp / with_hp: u16 = hp;
        /// The strength of a blow; see [`damage_to`](Self::damage_to).
        attack / with_attack: u16 = attack;
        /// What is taken off each blow that it suffers.
        defence / with_defence: u16 = defence;
        /// Ticks from one blow to the next: at least 1.
        attack_period_ticks / with_attack_period_ticks: u16 = attack_period_ticks;
        /// The chance that a blow lands.
        accuracy / with_accuracy: Chance = accuracy via Chance::to_bits, Chance;
        /// The radius of its body.
        radius / with_radius: Fixed = radius via Fixed::to_bits, Fixed::from_bits;
        /// Map units walked in a tick. At zero it never walks, though it can be pushed.
        speed_per_tick / with_speed_per_tick: Fixed = speed via Fixed::to_bits, Fixed::from_bits;
        /// The widest gap, edge to edge, that it can strike across.
        reach / with_reach: Fixed = reach via Fixed::to_bits, Fixed::from_bits;
    }

    /// The widest gap, edge to edge, across which it notices an enemy. Never less than its reach.
    #[inline]
    pub const fn sight(&self) -> Fixed {
        Fixed::from_bits(self.0.sight())
    }

    /// Sets [`sight`](Self::sight).
    #[must_use]
    pub const fn with_sight(mut self, sight: Fixed) -> Self {
        self.0.sight = sight.to_bits();
        self
    }

    /// Of two bodies that overlap, the lighter gives more ground. Unless it is set, mass goes with
    /// the body's area, and a hare's is 1.
    pub const fn mass(&self) -> Fixed {
        Fixed::from_bits(self.0.mass())
    }

    /// Sets [`mass`](Self::mass). Zero lets it follow the radius again.
    #[must_use]
    pub const fn with_mass(mut self, mass: Fixed) -> Self {
        self.0.mass = mass.to_bits();
        self
    }

    /// Whether nothing can push it. It may still walk.
    pub const fn is_immovable(&self) -> bool {
        self.0.is_immovable()
    }

    /// Sets [`is_immovable`](Self::is_immovable).
    #[must_use]
    pub const fn with_immovable(mut self, immovable: bool) -> Self {
        self.0.immovable = immovable as u8;
        self
    }

    /// How it chooses among the enemies in its reach.
    #[inline]
    pub const fn targeting(&self) -> Targeting {
        self.0.targeting()
    }

    /// Sets [`targeting`](Self::targeting).
    #[must_use]
    pub const fn with_targeting(mut self, targeting: Targeting) -> Self {
        self.0.targeting = targeting as u8;
        self
    }

    /// What it shoots, if it does not strike by hand.
    pub const fn shot(&self) -> Option<Missile> {
        if self.0.shoots() { Some(self.0.missile()) } else { None }
    }

    /// Makes it attack with shots. Its reach and its brain stay as they are, so set those too.
    #[must_use]
    pub const fn with_shot(self, shot: Missile) -> Self {
        let mut kind = self.with_stored_shot(shot);
        if kind.0.shot_speed == 0 {
            // Zero would mean no shot at all. This is refused as out of range.
            kind.0.shot_speed = -1;
        }
        kind
    }

    const fn with_stored_shot(mut self, shot: Missile) -> Self {
        self.0.shot_speed = shot.speed_per_tick.to_bits();
        self.0.shot_radius = shot.radius.to_bits();
        self.0.shot_spread = shot.spread.to_bits();
        self.0.shot_blast = shot.blast.to_bits();
        self
    }

    /// The name of its brain: a built-in one, or one that the [`Game`](crate::Game) supplies.
    pub fn brain(&self) -> &str {
        self.0.brain()
    }

    /// Sets [`brain`](Self::brain), to a name of 1 to [`limits::BRAIN_NAME_BYTES`] bytes.
    #[must_use]
    pub const fn with_brain(mut self, name: &str) -> Self {
        self.0.brain_name = [0; limits::BRAIN_NAME_BYTES];
        self.0.brain_name_bytes = 0;
        if name.len() <= limits::BRAIN_NAME_BYTES {
            self.0.brain_name.split_at_mut(name.len()).0.copy_from_slice(name.as_bytes());
            self.0.brain_name_bytes = name.len() as u16;
        }
        self
    }

    /// The health that one blow takes from `victim`: attack less defence, but at least 1 unless the
    /// attack is 0.
    pub const fn damage_to(&self, victim: &Kind) -> u16 {
        victim.0.damage_from(self.0.attack)
    }

    /// The first trait that is out of its range, if any is.
    pub(crate) fn first_invalid(&self) -> Option<&'static str> {
        let checks = [
            ("hp", self.hp() > 0),
            ("radius", limits::RADIUS.contains(&self.radius())),
            ("speed", limits::SPEED_PER_TICK.contains(&self.speed_per_tick())),
            ("reach", limits::RANGE.contains(&self.reach())),
            ("sight", limits::RANGE.contains(&Fixed::from_bits(self.0.sight))),
            ("mass", self.0.mass == 0 || limits::MASS.contains(&self.mass())),
            ("attack period", self.attack_period_ticks() > 0),
            ("accuracy", self.accuracy() <= Chance::ALWAYS),
            ("shot", self.0.missile().is_in_range() || self.0.missile() == Self::HARE.0.missile()),
            ("brain name", !self.brain().is_empty()),
        ];
        checks
            .into_iter()
            .find(|(_, is_valid)| !is_valid)
            .map(|(name, _)| name)
            .or_else(|| self.0.temper.first_invalid())
    }
}

impl Traits {
    #[inline(always)]
    pub(crate) const fn shoots(&self) -> bool {
        self.shot_speed != 0
    }

    const fn missile(&self) -> Missile {
        let flying_true = Missile::new(Fixed::from_bits(self.shot_speed))
            .with_radius(Fixed::from_bits(self.shot_radius));
        flying_true
            .with_spread(Angle::from_bits(self.shot_spread))
            .with_blast(Fixed::from_bits(self.shot_blast))
    }

    #[inline(always)]
    pub(crate) const fn sight(&self) -> i32 {
        if self.sight > self.reach { self.sight } else { self.reach }
    }

    #[inline(always)]
    pub(crate) const fn is_immovable(&self) -> bool {
        self.immovable != 0
    }

    #[inline(always)]
    pub(crate) const fn targeting(&self) -> Targeting {
        Targeting::ALL[self.targeting as usize]
    }

    pub(crate) const fn mass(&self) -> i32 {
        if self.mass != 0 {
            return self.mass;
        }
        let hares = Fixed::from_bits(self.radius).saturating_div(length(10));
        hares.saturating_mul(hares).to_bits()
    }

    pub(crate) fn brain(&self) -> &str {
        let name = self.brain_name.get(..self.brain_name_bytes.into());
        name.and_then(|name| str::from_utf8(name).ok()).unwrap_or_default()
    }

    #[inline(always)]
    pub(crate) const fn damage_from(&self, attack: u16) -> u16 {
        if attack > self.defence { attack - self.defence } else { (attack > 0) as u16 }
    }
}

impl Codec for Kind {
    fn encode(self, out: &mut Writer<'_>) {
        let traits = self.0;
        out.put(traits.hp).put(traits.attack).put(traits.defence).put(traits.attack_period_ticks);
        for raw in [traits.radius, traits.speed, traits.reach, traits.sight, traits.mass] {
            out.put(Fixed::from_bits(raw));
        }
        out.put(traits.accuracy).put(traits.targeting).put(traits.immovable);
        out.put(traits.brain_name_bytes)
            .put(traits.brain_name)
            .put(traits.missile())
            .put(traits.temper);
    }

    fn decode(from: &mut Reader<'_>) -> Option<Self> {
        let melee = Self(Traits {
            hp: from.take()?,
            attack: from.take()?,
            defence: from.take()?,
            attack_period_ticks: from.take()?,
            radius: from.take::<Fixed>()?.to_bits(),
            speed: from.take::<Fixed>()?.to_bits(),
            reach: from.take::<Fixed>()?.to_bits(),
            sight: from.take::<Fixed>()?.to_bits(),
            mass: from.take::<Fixed>()?.to_bits(),
            accuracy: from.take()?,
            targeting: from
                .take::<u8>()
                .filter(|&code| usize::from(code) < Targeting::ALL.len())?,
            immovable: from.take::<bool>()?.into(),
            brain_name_bytes: from.take()?,
            brain_name: from.take()?,
            ..Self::HARE.0
        });
        let mut kind = melee.with_stored_shot(from.take()?);
        kind.0.temper = from.take()?;
        Some(kind)
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Kind")
            .field("hp", &self.hp())
            .field("attack", &self.attack())
            .field("defence", &self.defence())
            .field("attack_period_ticks", &self.attack_period_ticks())
            .field("accuracy", &self.accuracy())
            .field("radius", &self.radius())
            .field("speed_per_tick", &self.speed_per_tick())
            .field("reach", &self.reach())
            .field("sight", &self.sight())
            .field("mass", &self.mass())
            .field("immovable", &self.is_immovable())
            .field("targeting", &self.targeting())
            .field("shot", &self.shot())
            .field("brain", &self.brain())
            .field("temper", &self.0.temper)
            .finish_non_exhaustive()
    }
}
