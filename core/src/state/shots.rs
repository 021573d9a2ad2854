//! Shots in flight.

use bytemuck::{Pod, Zeroable};

use super::units::{INDEX_MASK, NOBODY, Tag};
use crate::base::math::{Angle, Point, Vector};
use crate::base::memory::columns;
use crate::base::pool::{Pool, PoolCounts, PoolLink};
use crate::model::events::Badge;
use crate::model::ids::{FactionId, KindId, UnitId};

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
    /// Zero for a shot that failed its roll for accuracy, and so does no harm.
    pub harmful: u32,
    /// Within a tick, the victim that it has met.
    pub struck: u32,
}

impl StoredShot {
    pub(crate) fn shooter_id(&self) -> UnitId {
        UnitId { slot: self.shooter.slot(), generation: self.generation }
    }

    pub(crate) fn to_words(self) -> [u32; 10] {
        let Self { position, step, range, shooter, generation, harmful, .. } = self;
        let badge = self.shooter.badge();
        let [x, y, step_x, step_y, range] =
            [position.x, position.y, step.x, step.y, range].map(|raw| raw as u32);
        [
            x,
            y,
            step_x,
            step_y,
            range,
            shooter.slot(),
            generation,
            badge.faction.0.into(),
            badge.kind.0.into(),
            harmful,
        ]
    }

    /// `None` unless it gives these very words back.
    pub(crate) fn from_words(words: [u32; 10]) -> Option<Self> {
        let [x, y, step_x, step_y, range, slot, generation, faction, kind, harmful] = words;
        let shot = Self {
            position: Vector::new(x as i32, y as i32),
            step: Vector::new(step_x as i32, step_y as i32),
            range: range as i32,
            shooter: Tag::new(
                slot & INDEX_MASK,
                KindId(kind as u8 & 31),
                FactionId(faction as u8 & 7),
            ),
            generation,
            harmful: harmful & 1,
            struck: NOBODY,
        };
        (shot.to_words() == words).then_some(shot)
    }
}

columns! {
    /// Everything about shots whose size varies, for these numbers of shots and units.
    struct ShotColumns / ShotColumnsMut (sizes: (usize, usize)) {
        shots: [StoredShot; sizes.0],
        links: [PoolLink; sizes.0],
        /// By slot, within a tick: the angle at which a command fires the unit, with its lowest bit set.
        triggers: [u32; if sizes.0 == 0 { 0 } else { sizes.1 }],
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

    /// It stays the same for the whole of a flight, as the index does not.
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
