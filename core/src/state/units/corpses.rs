//! The ring of corpses. They are scenery: no rule reads them, and the hash leaves them out.

use bytemuck::{Pod, Zeroable};

use super::doing::Doing;
use super::fields::Tag;
use crate::base::codec::codec_as;
use crate::base::math::{Angle, Point};
use crate::model::ids::{FactionId, KindId};
use crate::model::settings::Settings;

/// What is left of a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Corpse {
    /// The unit's faction.
    pub faction: FactionId,
    /// Its kind.
    pub kind: KindId,
    /// Where it fell, to within 1/32,768 of the map's longer side.
    pub position: Point,
    /// The way it faced.
    pub facing: Angle,
}

impl Corpse {
    /// Always [`Doing::Dead`].
    pub const fn doing(&self) -> Doing {
        Doing::Dead
    }
}

/// A corpse, as the world's block holds it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct StoredCorpse {
    place: [u8; 4],
    facing: u8,
    kind_and_faction: u8,
}

codec_as!(
    StoredCorpse as (u32, u32),
    |corpse| {
        let rest = u32::from_le_bytes([corpse.facing, corpse.kind_and_faction, 0, 0]);
        (u32::from_le_bytes(corpse.place), rest)
    },
    |(place, rest)| {
        let [facing, kind_and_faction, ..] = rest.to_le_bytes();
        Some(StoredCorpse { place: place.to_le_bytes(), facing, kind_and_faction })
    }
);

impl StoredCorpse {
    pub(crate) fn new(tag: Tag, position: Point, facing: u8, settings: &Settings) -> Self {
        let kind_and_faction = (tag.kind() as u8) << 3 | tag.faction().0;
        Self { place: settings.pack(position).to_le_bytes(), facing, kind_and_faction }
    }

    pub(crate) fn unpack(self, settings: &Settings) -> Corpse {
        Corpse {
            faction: FactionId(self.kind_and_faction & 7),
            kind: KindId(self.kind_and_faction >> 3),
            position: settings.unpack(u32::from_le_bytes(self.place)),
            facing: Angle::from_facing(self.facing),
        }
    }
}

/// How the ring is filled. When it is full, the newest corpse replaces the oldest.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CorpseRing {
    next: u32,
    len: u32,
}

impl CorpseRing {
    pub(crate) fn push(&mut self, ring: &mut [StoredCorpse], corpse: StoredCorpse) {
        let Some(entry) = ring.get_mut(self.next as usize) else { return };
        *entry = corpse;
        self.next += 1;
        self.len = self.len.max(self.next);
        if self.next as usize == ring.len() {
            self.next = 0;
        }
    }

    pub(crate) fn len(self) -> usize {
        self.len as usize
    }

    /// The corpse at `index`, counting from the oldest.
    pub(crate) fn get(self, ring: &[StoredCorpse], index: usize) -> StoredCorpse {
        ring[(self.next as usize + index) % self.len as usize]
    }

    pub(crate) fn oldest_first(self, ring: &[StoredCorpse]) -> impl Iterator<Item = StoredCorpse> {
        let (newer, older) = ring[..self.len as usize].split_at(self.next as usize);
        older.iter().chain(newer).copied()
    }
}
