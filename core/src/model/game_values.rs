//! Numbers of a game's own, such as costs, which the engine carries and never reads.

use bytemuck::{Pod, Zeroable};
use xxhash_rust::xxh64::xxh64;

use super::ids::KindId;
use crate::base::codec::record;
use crate::base::math::Amount;

record! {
    /// One number under a key, for the whole battle or for a kind. It travels in saves and exports,
    /// and is part of the fingerprint. Of the key, only a hash is kept.
    ///
    /// ```
    /// use leveret_core::*;
    ///
    /// const HARE: KindId = KindId::new(0);
    /// const CAPACITY: Capacity = Capacity::new(10).with_game_values(2);
    /// let game_values = [GameValue::whole("gold", 500), GameValue::whole("cost", 60).of(HARE)];
    /// let setup = Setup::new(CAPACITY, Settings::new(800, 600).with_rules_version(2))
    ///     .with_kinds(&[Kind::HARE])
    ///     .with_game_values(&game_values);
    /// let world = World::new([0; CAPACITY.words()], &setup, &BuiltIn)?;
    /// assert_eq!(world.game_values().of(HARE).whole("cost"), Some(60));
    /// # Ok::<(), SetupError>(())
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
    #[repr(C)]
    pub struct GameValue {
        key: u64,
        steps: u64 => named("ten-thousandths"),
        /// This is one more than the index of its kind, or zero if it is the battle's.
        owner: u64 => named("kind"),
    }
}

impl GameValue {
    /// A whole number for the battle.
    pub fn whole(key: &str, number: i64) -> Self {
        Self::from_steps(key, number.saturating_mul(Amount::ONE.0 as i64))
    }

    /// This many ten-thousandths, for the battle.
    pub fn from_steps(key: &str, steps: i64) -> Self {
        Self { key: xxh64(key.as_bytes(), 0), steps: steps as u64, owner: 0 }
    }

    /// Makes it a kind's.
    #[must_use]
    pub const fn of(mut self, kind: KindId) -> Self {
        self.owner = kind.0 as u64 + 1;
        self
    }

    /// Whether it is the battle's, or that of one of so many kinds.
    pub(crate) fn is_valid(&self, kinds: usize) -> bool {
        self.owner <= kinds as u64
    }
}

/// The [`GameValue`]s of a battle, or of one of its kinds. A look-up goes through them all, so keep what a
/// loop needs.
#[derive(Clone, Copy, Debug)]
pub struct GameValues<'a> {
    all: &'a [GameValue],
    owner: u64,
}

impl<'a> GameValues<'a> {
    pub(crate) fn new(all: &'a [GameValue]) -> Self {
        Self { all, owner: 0 }
    }

    /// Those of a kind.
    #[must_use]
    pub fn of(self, kind: KindId) -> Self {
        Self { owner: u64::from(kind.0) + 1, ..self }
    }

    /// The number under a key, without any fraction. A flag is 0 or 1.
    pub fn whole(&self, key: &str) -> Option<i64> {
        Some(self.steps(key)? / i64::from(Amount::ONE.0))
    }

    /// The number under a key, if an [`Amount`] can hold it.
    pub fn amount(&self, key: &str) -> Option<Amount> {
        self.steps(key)?.try_into().ok().map(Amount)
    }

    fn steps(&self, key: &str) -> Option<i64> {
        let key = xxh64(key.as_bytes(), 0);
        let found = self.all.iter().find(|value| value.key == key && value.owner == self.owner);
        found.map(|value| value.steps as i64)
    }
}
