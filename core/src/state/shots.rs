//! Shots in flight.

use bytemuck::{Pod, Zeroable};

use super::units::Tag;
use crate::base::math::{Angle, Point, Vector};
use crate::base::memory::columns;
use crate::base::pool::{Pool, PoolCounts, PoolLink};
use crate::model::events::Badge;
use crate::model::ids::UnitId;

/// A shot, as the world's block holds it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct StoredShot {
    pub position: Vector,
    pub step: Vector,
    /// How much farther it may fly.
    pub range: i32,
    /// The shooter's tag, without its flags, and its generation. That unit may be dead.
    pub shooter: Tag,
    pub generation: u32,
    /// This is zero if the shot failed its roll for accuracy, and so does no harm.
    pub harmful: u32,
    /// The victim that it has met in this tick. This means nothing between ticks.
    pub struck: u32,
}

impl StoredShot {
    pub(crate) fn shooter_id(&self) -> UnitId {
        UnitId { slot: self.shooter.slot(), generation: self.generation }
    }
}

/// How many of each thing the shots' columns have room for.
#[derive(Clone, Copy)]
pub(crate) struct ShotSizes {
    pub shots: usize,
    pub units: usize,
}

columns! {
    /// Everything about shots whose size varies.
    struct ShotColumns / ShotColumnsMut (sizes: ShotSizes) {
        shots: [StoredShot; sizes.shots],
        links: [PoolLink; sizes.shots],
        /// For each unit's slot, the angle at which a command fires it in this tick, with the
        /// lowest bit set; or else zero.
        triggers: [u32; if sizes.shots == 0 { 0 } else { sizes.units }],
    }
}

/// The shots' state of fixed size.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ShotHeader {
    pub counts: PoolCounts,
    /// Whether any trigger is set.
    pub triggered: bool,
}

/// The shots, for writing.
pub(crate) struct ShotsMut<'a> {
    pub columns: ShotColumnsMut<'a>,
    pub header: &'a mut ShotHeader,
}

pub(crate) type ShotPool<'a> = Pool<StoredShot, &'a mut [StoredShot], &'a mut [PoolLink]>;

impl ShotsMut<'_> {
    pub(crate) fn shared(&self) -> Shots<'_> {
        Shots::new(self.columns.shared(), self.header)
    }

    /// Has the unit in `slot` fire this way in this tick, or with `None` not.
    pub(crate) fn set_trigger(&mut self, slot: u32, direction: Option<Angle>) {
        if let Some(trigger) = self.columns.triggers.get_mut(slot as usize) {
            *trigger = direction.map_or(0, |angle| angle.to_bits() | 1);
            self.header.triggered |= direction.is_some();
        }
    }

    #[inline(always)]
    pub(crate) fn with_pool(&mut self, work: impl FnOnce(&mut ShotPool<'_>, &[u32])) {
        let mut pool =
            Pool::reopen(&mut *self.columns.shots, &mut *self.columns.links, self.header.counts);
        work(&mut pool, self.columns.triggers);
        self.header.counts = pool.counts();
    }
}

/// A copy of what can be seen of one shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shot {
    /// How many shots were fired before it.
    pub serial: u64,
    /// Who fired it. That unit may have died since.
    pub shooter: UnitId,
    /// The shooter's faction and kind.
    pub badge: Badge,
    /// Its centre now.
    pub position: Point,
    /// Its centre a tick ago.
    pub previous_position: Point,
}

/// A world's shots in flight, for reading.
#[derive(Clone)]
pub struct Shots<'a>(Pool<StoredShot, &'a [StoredShot], &'a [PoolLink]>);

impl<'a> Shots<'a> {
    pub(crate) fn new(columns: ShotColumns<'a>, header: &ShotHeader) -> Self {
        Self(Pool::reopen(columns.shots, columns.links, header.counts))
    }

    /// How many are in flight.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether none is.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many have been fired in the whole battle.
    pub fn fired(&self) -> u64 {
        self.0.taken()
    }

    /// How many more the pool had no room for.
    pub fn refused(&self) -> u64 {
        self.0.refused()
    }

    /// Every shot in flight.
    pub fn iter(&self) -> impl Iterator<Item = Shot> + use<'a> {
        let shots = self.clone();
        (0..shots.len()).map_while(move |index| shots.at(index))
    }

    #[inline]
    pub(crate) fn at(&self, index: usize) -> Option<Shot> {
        let shot = self.0.items().get(index)?;
        Some(Shot {
            serial: self.serial_at(index),
            shooter: shot.shooter_id(),
            badge: shot.shooter.badge(),
            position: shot.position.point(),
            previous_position: (shot.position - shot.step).point(),
        })
    }

    /// A shot's slot stays the same for its whole flight, while its index changes.
    pub(crate) fn slot_at(&self, index: usize) -> u32 {
        self.0.handle_at(index).map_or(0, |handle| handle.slot)
    }

    pub(crate) fn serial_at(&self, index: usize) -> u64 {
        self.0.handle_at(index).map_or(0, |handle| handle.serial())
    }

    pub(crate) fn shots(&self) -> &[StoredShot] {
        self.0.items()
    }
}

impl core::fmt::Debug for Shots<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
