//! Shots in flight.

use bytemuck::{Pod, Zeroable};

use super::units::{INDEX_BITS, INDEX_MASK, Tag, Units};
use crate::base::math::{Angle, Point, Vector};
use crate::base::memory::columns;
use crate::base::pool::{Pool, PoolCounts, PoolLink};
use crate::model::events::Badge;
use crate::model::ids::{FactionSet, UnitId};
use crate::model::kinds::Weapon;
use crate::model::limits::HAS_COMBAT;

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
    pub flags: ShotFlags,
    /// The victim that it has met in this tick. This means nothing between ticks.
    pub struck: u32,
}

/// What sort of shot it is.
///
/// From the low end, its bits are the five flags below, a number (22 bits) and a generation (5). For
/// a shot that arcs, the number is the whole length of its flight. For one that homes, it is one
/// more than its target's slot, and the generation is the low bits of its target's.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct ShotFlags(pub u32);

impl ShotFlags {
    /// It passed its roll for accuracy. Otherwise it does no harm.
    pub(crate) const HARMFUL: u32 = 1;
    pub(crate) const SIDEARM: u32 = 2;
    /// It can meet flyers.
    pub(crate) const IN_THE_AIR: u32 = 4;
    /// It passes over all that is on the ground.
    pub(crate) const OFF_THE_GROUND: u32 = 8;
    pub(crate) const ARCS: u32 = 16;
    const NUMBER_SHIFT: u32 = 5;
    const GENERATION_SHIFT: u32 = Self::NUMBER_SHIFT + INDEX_BITS;
    /// The length of an arc loses this many bits, so that the longest fits.
    const DROPPED_BITS: u32 = 9;

    #[inline(always)]
    pub(crate) fn has(self, flag: u32) -> bool {
        (HAS_COMBAT || flag == Self::HARMFUL) && self.0 & flag != 0
    }

    #[inline(always)]
    pub(crate) fn with_if(self, is_set: bool, flag: u32) -> Self {
        Self(self.0 | if is_set { flag } else { 0 })
    }

    /// Whether it can meet a flyer, or with `false` a unit on the ground.
    #[inline(always)]
    pub(crate) fn meets(self, is_flying: bool) -> bool {
        if is_flying { self.has(Self::IN_THE_AIR) } else { !self.has(Self::OFF_THE_GROUND) }
    }

    pub(crate) fn arcing(self, length: i32) -> Self {
        Self(self.0 | Self::ARCS | (length as u32 >> Self::DROPPED_BITS) << Self::NUMBER_SHIFT)
    }

    pub(crate) fn homing_on(self, target: UnitId) -> Self {
        Self(
            self.0
                | (target.slot + 1) << Self::NUMBER_SHIFT
                | target.generation << Self::GENERATION_SHIFT,
        )
    }

    fn number(self) -> u32 {
        (self.0 >> Self::NUMBER_SHIFT) & INDEX_MASK
    }

    /// The slot of the unit that it homes on, if it homes.
    #[inline(always)]
    pub(crate) fn target_slot(self) -> Option<usize> {
        (self.number() as usize).checked_sub(1).filter(|_| HAS_COMBAT && !self.has(Self::ARCS))
    }

    /// Whether the unit in that slot is still the same one.
    pub(crate) fn is_homing_on(self, unit: UnitId) -> bool {
        self.0 >> Self::GENERATION_SHIFT
            == unit.generation << Self::GENERATION_SHIFT >> Self::GENERATION_SHIFT
    }
}

impl StoredShot {
    /// How high it is on its arc, from 0 at either end to 255 at the top.
    fn height(&self) -> u8 {
        if !self.flags.has(ShotFlags::ARCS) {
            return 0;
        }
        let whole = self.flags.number().max(1);
        let left = (self.range as u32 >> ShotFlags::DROPPED_BITS).min(whole) * 256 / whole;
        (left * (256 - left) / 64).min(255) as u8
    }

    #[inline(always)]
    pub(crate) fn weapon<'a>(&self, units: &Units<'a>) -> Weapon<'a> {
        units.weapon(self.shooter.kind(), self.flags.has(ShotFlags::SIDEARM))
    }

    /// The factions that it does not pass.
    #[inline(always)]
    pub(crate) fn factions_hit(&self, units: &Units<'_>) -> FactionSet {
        if units.settings.friendly_fire {
            FactionSet::ALL
        } else {
            units.settings.enemies_of(self.shooter.faction())
        }
    }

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
    /// How high it is on its [arc](crate::ShotPath::Arc), from 0 at either end to 255 at the top.
    pub height: u8,
    /// Whether it came from its shooter's sidearm.
    pub is_from_sidearm: bool,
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
            height: shot.height(),
            is_from_sidearm: shot.flags.has(ShotFlags::SIDEARM),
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
