//! What holds for a whole battle: the map, the clock, the seed and the alliances.

use super::ids::{FactionId, FactionSet};
use super::limits;
use crate::base::codec::{Bytes, record};
use crate::base::math::{Amount, Fixed, Point, Rect, Vector, Vectors, length, shift_to_fit};
use crate::base::simd::Ints;

record! {
    /// The map, the clock, the seed and the factions of a battle.
    ///
    /// ```
    /// use leveret_core::{FactionId, Settings};
    ///
    /// let [blue, red, green] = [0, 1, 2].map(FactionId::new);
    /// let settings = Settings::new(4000, 3000).with_factions(3).with_alliance(blue, green);
    /// assert!(settings.enemies_of(blue).iter().eq([red]));
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Settings {
        pub(crate) size: Point => parts(&["width", "height"]),
        pub(crate) seed: u64,
        pub(crate) ticks_per_second: u16,
        pub(crate) think_period_ticks: u16,
        pub(crate) factions: u8,
        allies: Bytes<{ limits::FACTIONS }>,
        /// Whether an alliance names a faction past the limit, which `allies` has no room to record.
        stray_ally: bool => named("allies"),
        pub(crate) friendly_fire: bool,
        outlasts_annihilation: bool => named("annihilation").shown_as(Form::Opposite),
        fog: bool,
        /// This is one less than the version, so that the zero of an older file means version 1.
        later_rules: u32 => named("rules_version").shown_as(Form::CountedFromOne),
        /// This is one point less than the least damage, so that the zero of an older file means 1.
        extra_damage: Amount => named("min_damage, less 1"),
    }
}

impl Settings {
    /// The index of the word in which a file keeps the version of the rules.
    pub(crate) const RULES_WORD: usize = 13;

    /// A map of this size with two hostile factions, seed 1, 30 ticks a second, a thought every
    /// 8 ticks, and version 1 of the rules.
    pub const fn new(width: i32, height: i32) -> Self {
        Self {
            size: Point::new(length(width), length(height)),
            seed: 1,
            ticks_per_second: 30,
            think_period_ticks: 8,
            factions: 2,
            allies: Bytes([0; limits::FACTIONS]),
            stray_ally: false,
            friendly_fire: false,
            outlasts_annihilation: false,
            fog: false,
            later_rules: 0,
            extra_damage: Amount::ZERO,
        }
    }

    /// Sets the map's size, for one that is not a whole number of units.
    #[must_use]
    pub const fn with_map(mut self, width: Fixed, height: Fixed) -> Self {
        self.size = Point::new(width, height);
        self
    }

    /// Sets the seed that all chance comes from.
    #[must_use]
    pub const fn with_seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// Sets the rate at which viewers play the battle. The rules count in ticks, and use this only for regeneration.
    #[must_use]
    pub const fn with_ticks_per_second(mut self, ticks: u16) -> Self {
        self.ticks_per_second = ticks;
        self
    }

    /// Sets the ticks from one of a unit's thoughts to its next: at least 1.
    #[must_use]
    pub const fn with_think_period_ticks(mut self, ticks: u16) -> Self {
        self.think_period_ticks = ticks;
        self
    }

    /// Sets how many factions there are. Each is hostile to all but its allies.
    #[must_use]
    pub const fn with_factions(mut self, count: u8) -> Self {
        self.factions = count;
        self
    }

    /// Allies two factions with each other, and not with each other's allies.
    #[must_use]
    pub const fn with_alliance(mut self, a: FactionId, b: FactionId) -> Self {
        if a.index() < limits::FACTIONS && b.index() < limits::FACTIONS {
            self.allies.0[a.index()] |= FactionSet::only(b).0;
            self.allies.0[b.index()] |= FactionSet::only(a).0;
        } else {
            self.stray_ally = true;
        }
        self
    }

    /// Sets whether shots and blasts hit friends too. A shot never hits the unit that fired it, though
    /// its blast can.
    #[must_use]
    pub const fn with_friendly_fire(mut self, friendly_fire: bool) -> Self {
        self.friendly_fire = friendly_fire;
        self
    }

    /// Sets whether the battle is decided once no two hostile factions have units. With `false`, only a
    /// [`Victory`](crate::Victory) or the game's rules decide it.
    #[must_use]
    pub const fn with_annihilation(mut self, decides: bool) -> Self {
        self.outlasts_annihilation = !decides;
        self
    }

    /// Sets whether viewers and servers should show a player only what [their faction sees](crate::World::seen_by). No rule depends on it.
    #[must_use]
    pub const fn with_fog(mut self, fog: bool) -> Self {
        self.fog = fog;
        self
    }

    /// Sets the version of the rules, from 1 to [`LATEST_RULES_VERSION`](crate::LATEST_RULES_VERSION).
    /// A battle comes out the same in every release that knows its version.
    #[must_use]
    pub const fn with_rules_version(mut self, version: u32) -> Self {
        self.later_rules = version.wrapping_sub(1);
        self
    }

    /// Sets the least that a hit takes, which is 1 by default. Any other needs version 2 of the
    /// rules, and [room for combat](crate::Capacity::with_combat).
    #[must_use]
    pub const fn with_min_damage(mut self, min_damage: Amount) -> Self {
        self.extra_damage = Amount(min_damage.0.saturating_sub(Amount::ONE.0));
        self
    }

    /// The least that a hit takes, unless the attack and its bonuses are all 0.
    #[inline]
    pub const fn min_damage(&self) -> Amount {
        Amount(self.extra_damage.0.saturating_add(Amount::ONE.0))
    }

    /// The version of the rules, which is 1 unless it is set.
    #[inline]
    pub const fn rules_version(&self) -> u32 {
        self.later_rules.wrapping_add(1)
    }

    /// Whether annihilation decides the battle, as it does by default.
    pub const fn annihilation(&self) -> bool {
        !self.outlasts_annihilation
    }

    /// Whether a player should be shown only what their faction sees.
    pub const fn fog(&self) -> bool {
        self.fog
    }

    /// Whether shots and blasts hit friends too.
    pub const fn friendly_fire(&self) -> bool {
        self.friendly_fire
    }

    /// The map. Every unit's centre stays inside it.
    pub const fn map(&self) -> Rect {
        Rect { min: Point::whole(0, 0), max: self.size }
    }

    /// The seed.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// Ticks in a simulated second.
    pub const fn ticks_per_second(&self) -> u16 {
        self.ticks_per_second
    }

    /// Ticks from one of a unit's thoughts to its next.
    pub const fn think_period_ticks(&self) -> u16 {
        self.think_period_ticks
    }

    /// The factions of this battle.
    pub const fn factions(&self) -> FactionSet {
        FactionSet(if (self.factions as usize) < limits::FACTIONS {
            (1 << self.factions) - 1
        } else {
            u8::MAX
        })
    }

    /// The factions that `faction` fights.
    #[inline]
    pub const fn enemies_of(&self, faction: FactionId) -> FactionSet {
        if !self.factions().contains(faction) {
            return FactionSet::NONE;
        }
        FactionSet(self.factions().without(faction).0 & !self.allies.0[faction.index()])
    }

    /// A faction and its allies.
    pub const fn friends_of(&self, faction: FactionId) -> FactionSet {
        if !self.factions().contains(faction) {
            return FactionSet::NONE;
        }
        FactionSet(self.allies.0[faction.index()]).with(faction)
    }

    /// Whether any two of these factions fight.
    pub(crate) fn any_hostile(&self, factions: FactionSet) -> bool {
        factions.iter().any(|faction| !self.enemies_of(faction).intersection(factions).is_empty())
    }

    /// Whether every alliance is mutual, and between factions that exist.
    pub(crate) fn alliances_are_valid(&self) -> bool {
        let allies_of = |faction: FactionId| FactionSet(self.allies.0[faction.index()]);
        !self.stray_ally
            && FactionSet::ALL.iter().all(|faction| {
                allies_of(faction)
                    .iter()
                    .all(|ally| self.factions().contains(ally) && allies_of(ally).contains(faction))
            })
    }

    /// The largest raw coordinate on the map.
    #[inline]
    pub(crate) fn extent(&self) -> i32 {
        self.size.x.max(self.size.y).to_bits()
    }

    /// Packs a place on the map into one word, to one part in 65,536 of the map's longer side once
    /// that is rounded up to a power of two.
    #[inline]
    pub(crate) fn pack(&self, place: Point) -> u32 {
        let place = self.map().clamp(place).raw();
        let shift = self.packing_shift();
        let part = |raw: i32| ((raw + (1 << shift >> 1)) >> shift).min(0xFFFF) as u32;
        part(place.y) << 16 | part(place.x)
    }

    #[inline]
    pub(crate) fn unpack(&self, packed: u32) -> Point {
        let part = |bits: u32| (bits << self.packing_shift()) as i32;
        self.map().clamp(Vector::new(part(packed & 0xFFFF), part(packed >> 16)).point())
    }

    /// Does what [`unpack`](Self::unpack) does, in every lane.
    #[inline(always)]
    pub(crate) fn unpack_each<I: Ints>(&self, packed: I) -> Vectors<I> {
        let shift = self.packing_shift();
        Vectors { x: (packed & 0xFFFF) << shift, y: packed.shr_unsigned(16) << shift }
            .clamped(self.size.raw())
    }

    #[inline]
    fn packing_shift(&self) -> u32 {
        shift_to_fit(self.extent() - 1, 16)
    }
}
