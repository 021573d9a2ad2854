//! Randomness has no shared state. A draw is a function of the seed, the tick, the subject and the
//! purpose, so it does not depend on earlier draws.

use core::convert::Infallible;

use super::math::{Angle, Rect, Vector};
use super::simd::scalar::Scalar;
use super::simd::{Ints, Simd};

/// A small, portable generator (SplitMix64). It implements [`rand_core::Rng`].
///
/// Brains and rules are handed one that is already keyed to the seed, the tick and the unit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(u64);

/// Each purpose has its own stream of draws. Changing a number here would change battles.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Scatter = 1,
    Schedule = 2,
    Sidestep = 3,
    Accuracy = 4,
    Targeting = 5,
    Parting = 6,
    Wander = 7,
    Brain = 8,
    Rules = 9,
    Firing = 10,
    Flight = 11,
    Growth = 12,
    Jostling = 13,
    Flanking = 14,
    Asking = 15,
    Blocking = 16,
    Hook = 17,
    Searching = 18,
}

impl Dice {
    /// The generator that starts from `seed`.
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    #[inline]
    pub(crate) fn keyed(seed: u64, tick: u64, purpose: Purpose) -> Self {
        Self(seed).of(purpose as u64).of(tick)
    }

    /// Derives an independent generator for one subject, such as a unit's slot.
    #[inline]
    pub(crate) fn of(&self, subject: u64) -> Self {
        Self(mix64(self.clone().roll() ^ subject))
    }

    /// 64 random bits.
    #[inline]
    pub fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        mix64(self.0)
    }

    /// A number under `bound`, or 0 if that is 0. Its bias is under one part in 2³².
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        let bits = self.roll();
        let bound = u64::from(bound);
        (((bits >> 32) * bound + (((bits & 0xFFFF_FFFF) * bound) >> 32)) >> 32) as u32
    }

    /// Returns true with this chance.
    #[inline]
    pub fn succeeds(&mut self, chance: Chance) -> bool {
        ((self.roll() >> 34) as u32) < chance.0
    }

    /// A uniformly random direction.
    #[inline]
    pub fn angle(&mut self) -> Angle {
        Angle::from_bits(self.roll() as u32)
    }

    /// Draws a point in a rectangle, which must lie on the map.
    pub(crate) fn place_in(&mut self, area: Rect) -> Vector {
        let min = area.min.raw();
        let size = area.max.raw() - area.min.raw();
        min + Vector::new(
            self.below(size.x as u32 + 1) as i32,
            self.below(size.y as u32 + 1) as i32,
        )
    }
}

/// A probability, in steps of 2⁻³⁰.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chance(pub(crate) u32);

impl Chance {
    /// A probability of zero.
    pub const NEVER: Self = Self(0);
    /// A probability of one.
    pub const ALWAYS: Self = Self(1 << 30);

    /// `times` in every `out_of`, to the nearest step and at most [`ALWAYS`](Self::ALWAYS).
    pub const fn ratio(times: u32, out_of: u32) -> Self {
        if times >= out_of {
            return Self::ALWAYS;
        }
        Self(((((times as u64) << 30) + out_of as u64 / 2) / out_of as u64) as u32)
    }

    /// This chance in steps of 2⁻³⁰.
    pub const fn to_bits(self) -> u32 {
        self.0
    }
}

impl rand_core::TryRng for Dice {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok((self.roll() >> 32) as u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.roll())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        rand_core::utils::fill_bytes_via_next_word(bytes, || self.try_next_u64())
    }
}

impl rand_core::SeedableRng for Dice {
    type Seed = [u8; 8];

    fn from_seed(seed: [u8; 8]) -> Self {
        Self(u64::from_le_bytes(seed))
    }
}

#[inline(always)]
const fn mix64(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

/// Applies a permutation of all 32-bit numbers, which `key` chooses.
#[inline(always)]
pub(crate) fn shuffle(number: u32, key: u32) -> u32 {
    shuffle_lanes(Scalar.splat(number as i32), key).least() as u32
}

/// Applies [`shuffle`] in every lane.
#[inline(always)]
pub(crate) fn shuffle_lanes<I: Ints>(numbers: I, key: u32) -> I {
    let mut bits = (numbers ^ key as i32) * 0x85EB_CA6B_u32 as i32;
    bits = (bits ^ bits.shr_unsigned(15)) * 0xC2B2_AE35_u32 as i32;
    bits ^ bits.shr_unsigned(16)
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand_core::Rng;

    #[test]
    fn the_stream_is_splitmix64() {
        let mut dice = Dice::new(0);
        assert_eq!(dice.next_u64(), 0xE220_A839_7B1D_CDAF);
        let mut bytes = [0; 3];
        dice.fill_bytes(&mut bytes);
        assert_eq!(bytes, 0x6E78_9E6A_A1B9_65F4_u64.to_le_bytes()[..3]);
    }

    #[test]
    fn first_draws_of_neighbouring_keys_are_even() {
        let mut counts = [0_u32; 6];
        for (tick, slot) in (0..300).flat_map(|tick| (0..200).map(move |slot| (tick, slot))) {
            counts[Dice::keyed(1, tick, Purpose::Accuracy).of(slot).below(6) as usize] += 1;
        }
        assert!(counts.iter().all(|count| count.abs_diff(10_000) < 400), "{counts:?}");
    }
}
