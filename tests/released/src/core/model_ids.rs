// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{ArmyId, FactionId, FactionSet, KindId, ObstacleId, Selection, TagId, UnitId};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::ArmyId
const _: () = {
    fn _traits_0(
        it: ArmyId,
    ) -> impl Clone
    + Copy
    + Debug
    + Eq
    + Hash
    + Ord
    + PartialEq
    + PartialOrd
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    fn _traits_1(it: Selection) -> impl From<ArmyId> {
        it
    }
    const fn new(index: u16) -> ArmyId {
        ArmyId::new(index)
    }
    const fn index(this: ArmyId) -> usize {
        ArmyId::index(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::commands::ArmyId;
    }
};

// leveret_core::FactionId
const _: () = {
    fn _traits_0(
        it: FactionId,
    ) -> impl Clone
    + Copy
    + Debug
    + Eq
    + Hash
    + Ord
    + PartialEq
    + PartialOrd
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    fn _traits_1(it: FactionSet) -> impl From<FactionId> + FromIterator<FactionId> {
        it
    }
    fn _traits_2(it: Selection) -> impl From<FactionId> {
        it
    }
    const fn new(index: u8) -> FactionId {
        FactionId::new(index)
    }
    const fn index(this: FactionId) -> usize {
        FactionId::index(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::units::FactionId;
    }
};

// leveret_core::FactionSet
const _: () = {
    fn _traits_0(
        it: FactionSet,
    ) -> impl Clone
    + Copy
    + Debug
    + Default
    + Eq
    + From<FactionId>
    + FromIterator<FactionId>
    + Hash
    + PartialEq
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    const _: FactionSet = FactionSet::NONE;
    const _: FactionSet = FactionSet::ALL;
    const fn only(faction: FactionId) -> FactionSet {
        FactionSet::only(faction)
    }
    const fn with(this: FactionSet, faction: FactionId) -> FactionSet {
        FactionSet::with(this, faction)
    }
    const fn without(this: FactionSet, faction: FactionId) -> FactionSet {
        FactionSet::without(this, faction)
    }
    const fn intersection(this: FactionSet, other: FactionSet) -> FactionSet {
        FactionSet::intersection(this, other)
    }
    const fn contains(this: FactionSet, faction: FactionId) -> bool {
        FactionSet::contains(this, faction)
    }
    const fn is_empty(this: FactionSet) -> bool {
        FactionSet::is_empty(this)
    }
    fn iter(this: FactionSet) -> impl Iterator<Item = FactionId> + Clone {
        FactionSet::iter(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::units::FactionSet;
    }
};

// leveret_core::KindId
const _: () = {
    fn _traits_0(
        it: KindId,
    ) -> impl Clone
    + Copy
    + Debug
    + Eq
    + Hash
    + Ord
    + PartialEq
    + PartialOrd
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    const fn new(index: u8) -> KindId {
        KindId::new(index)
    }
    const fn index(this: KindId) -> usize {
        KindId::index(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::kinds::KindId;
    }
};

// leveret_core::ObstacleId
const _: () = {
    fn _traits_0(
        it: ObstacleId,
    ) -> impl Clone
    + Copy
    + Debug
    + Eq
    + Hash
    + Ord
    + PartialEq
    + PartialOrd
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    const fn new(index: u16) -> ObstacleId {
        ObstacleId::new(index)
    }
    const fn index(this: ObstacleId) -> usize {
        ObstacleId::index(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::terrain::ObstacleId;
    }
};

// leveret_core::TagId
const _: () = {
    fn _traits_0(
        it: TagId,
    ) -> impl Clone
    + Copy
    + Debug
    + Eq
    + Hash
    + Ord
    + PartialEq
    + PartialOrd
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    const fn new(index: u8) -> TagId {
        TagId::new(index)
    }
    const fn index(this: TagId) -> usize {
        TagId::index(this)
    }
    const _: TagId = TagId::MELEE;
    const _: TagId = TagId::SHOT;
    const _: TagId = TagId::WALL;
    {
        #[allow(unused_imports)]
        use leveret_core::kinds::TagId;
    }
};

// leveret_core::UnitId
const _: () = {
    fn _traits_0(it: Selection) -> impl From<UnitId> {
        it
    }
    fn _traits_1(
        it: UnitId,
    ) -> impl Clone
    + Copy
    + Debug
    + Display
    + Eq
    + Hash
    + Ord
    + PartialEq
    + PartialOrd
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    const fn from_bits(bits: u64) -> UnitId {
        UnitId::from_bits(bits)
    }
    const fn to_bits(this: UnitId) -> u64 {
        UnitId::to_bits(this)
    }
    const fn slot(this: UnitId) -> usize {
        UnitId::slot(this)
    }
    const fn generation(this: UnitId) -> u32 {
        UnitId::generation(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::units::UnitId;
    }
};
