//! The names by which the engine knows units, kinds, armies and factions.

use core::fmt;

use super::limits;
use crate::base::codec::{codec_as, codec_of_fields};
use crate::base::math::Bits;

/// Names one unit for good: once it is gone, its id never names another.
///
/// A battle's first units have the slots 0, 1, 2, … in army order, and generation 0. A newcomer
/// takes the lowest free slot, with the next generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UnitId {
    pub(crate) generation: u32,
    pub(crate) slot: u32,
}

impl UnitId {
    /// The id whose number is `bits`: the generation above the slot.
    pub const fn from_bits(bits: u64) -> Self {
        Self { generation: (bits >> 32) as u32, slot: bits as u32 }
    }

    /// This id as one number. Ids are ordered as their numbers are.
    pub const fn to_bits(self) -> u64 {
        (self.generation as u64) << 32 | self.slot as u64
    }

    /// An index under the world's unit capacity that no other living unit has. Use it to keep your
    /// own data about units in an array.
    pub const fn slot(self) -> usize {
        self.slot as usize
    }

    /// How many units had this slot before.
    pub const fn generation(self) -> u32 {
        self.generation
    }
}

impl fmt::Display for UnitId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_bits().fmt(f)
    }
}

const NO_UNIT: UnitId = UnitId::from_bits(u64::MAX);

// The slot is stored first, though the generation is compared first.
codec_of_fields!(UnitId { slot: u32, generation: u32 });
codec_as!(Option<UnitId> as UnitId, |id| id.unwrap_or(NO_UNIT), |id| Some((id != NO_UNIT).then_some(id)));

macro_rules! index_id {
    ($(#[$about:meta])* $name:ident($index:ty)) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(crate) $index);

        impl $name {
            /// The id of the one at `index`, counting from 0. It is checked where it is used.
            pub const fn new(index: $index) -> Self {
                Self(index)
            }

            /// Its place in the set-up, counting from 0.
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }

        codec_as!($name as $index, |id| id.0, |index| Some(Self(index)));
        codec_as!(Option<$name> as u32, |id| id.map_or(0, |id| u32::from(id.0) + 1), |word| {
            match word.checked_sub(1) {
                None => Some(None),
                Some(index) => Some(Some($name(index.try_into().ok()?))),
            }
        });
    };
}

index_id! {
    /// One side in a battle.
    FactionId(u8)
}
index_id! {
    /// One of the set-up's kinds of unit.
    KindId(u8)
}
index_id! {
    /// One of the set-up's armies.
    ArmyId(u16)
}

index_id! {
    /// One of the places for an [`Obstacle`](crate::Obstacle). Those of the set-up take the first.
    ObstacleId(u16)
}

index_id! {
    /// A tag or a damage type, under [`limits::TAGS`]. The two share their numbers, as they share
    /// the keys of a kind's armour.
    TagId(u8)
}

impl TagId {
    /// The damage type of a weapon with no shot, unless it names another.
    pub const MELEE: Self = Self(0);
    /// The damage type of a weapon with a shot, unless it names another.
    pub const SHOT: Self = Self(1);
    /// The tag of every wall and gate that can be broken.
    pub const WALL: Self = Self(2);
}

/// Any set of factions.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct FactionSet(pub(crate) u8);

impl FactionSet {
    /// No faction.
    pub const NONE: Self = Self(0);
    /// Every faction.
    pub const ALL: Self = Self(u8::MAX);

    /// The set of just this faction.
    pub const fn only(faction: FactionId) -> Self {
        Self(if faction.index() < limits::FACTIONS { 1 << faction.0 } else { 0 })
    }

    /// This set with one more faction.
    #[must_use]
    pub const fn with(self, faction: FactionId) -> Self {
        Self(self.0 | Self::only(faction).0)
    }

    /// This set without one faction.
    #[must_use]
    pub const fn without(self, faction: FactionId) -> Self {
        Self(self.0 & !Self::only(faction).0)
    }

    /// The factions that are in both sets.
    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Whether `faction` is in the set.
    pub const fn contains(self, faction: FactionId) -> bool {
        self.0 & Self::only(faction).0 != 0
    }

    /// Whether the set has no faction.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The factions, lowest first.
    pub fn iter(self) -> impl Iterator<Item = FactionId> + Clone {
        Bits(self.0.into()).map(|index| FactionId(index as u8))
    }
}

impl From<FactionId> for FactionSet {
    fn from(faction: FactionId) -> Self {
        Self::only(faction)
    }
}

impl FromIterator<FactionId> for FactionSet {
    fn from_iter<I: IntoIterator<Item = FactionId>>(factions: I) -> Self {
        factions.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Debug for FactionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(FactionId::index)).finish()
    }
}

codec_as!(FactionSet as u8, |set| set.0, |bits| Some(Self(bits)));
