//! How a unit carries out its aim, where that is not straight at it and at full speed.

use bytemuck::{Pod, Zeroable};

use crate::base::codec::record;
use crate::model::limits::HAS_COMBAT;

record! {
    /// A unit's way of walking. It is kept by row, and is all zeros for a unit that is in the open
    /// and in no formation.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    #[repr(C)]
    pub(crate) struct Course {
        /// These hold until its next thought. The constants of this type name the bits.
        pub flags: u16 => bits(16).named("course"),
        pub stunned_ticks: u16 => bits(16),
        /// Where it walks on a detour, as a packed place.
        pub waypoint: u32,
        /// The most that it walks in a tick, or 0 for its own speed.
        pub pace: i32,
        /// Its formation's place in the pool, from 1; or 0.
        pub formation: u32,
    }
}

impl Course {
    /// The unit walks to its waypoint.
    pub(crate) const DETOUR: u16 = 1;
    /// The unit has no open line to its destination, and so follows a flow field.
    pub(crate) const FOLLOWS_FIELD: u16 = 2;
    /// The unit stands until that field is ready.
    pub(crate) const WAITS: u16 = 4;
    /// There is no way through, so the unit goes as near as it can.
    pub(crate) const CUT_OFF: u16 = 8;
    /// The unit passes through friends.
    pub(crate) const SLIPS: u16 = 16;
    /// The unit is cut off, and has come as near as it can or up to others who have. It stops
    /// stepping round them, so that the crowd comes to rest.
    pub(crate) const SETTLES: u16 = 32;
    /// The unit routs, and makes for the map's edge round a wall.
    pub(crate) const ESCAPES: u16 = 64;
    /// For as long as the unit is stunned, it flies towards its waypoint.
    pub(crate) const THROWN: u16 = 128;
    /// The unit is about to be thrown. This is never set between phases.
    pub(crate) const STRUCK: u16 = 256;
    /// The unit stands in the ranks of its regiment.
    pub(crate) const IN_RANKS: u16 = 512;
    /// It faces the way that its regiment does.
    pub(crate) const FACES_FRONT: u16 = 1024;
    /// It has turned from the front, to fight hand to hand.
    pub(crate) const OUTFLANKED: u16 = 2048;
    /// Its regiment sets these flags, and they outlast its thoughts.
    pub(crate) const OF_RANKS: u16 =
        if HAS_COMBAT { Self::IN_RANKS | Self::FACES_FRONT | Self::OUTFLANKED } else { 0 };

    #[inline(always)]
    pub(crate) fn has(self, flag: u16) -> bool {
        self.flags & flag != 0
    }

    #[inline(always)]
    pub(crate) fn is_thrown(self) -> bool {
        HAS_COMBAT && self.has(Self::THROWN) && self.stunned_ticks > 0
    }

    /// This course without its detour and its pace.
    pub(crate) fn straight(self) -> Self {
        Self { flags: self.flags & Self::OF_RANKS, waypoint: 0, pace: 0, ..self }
    }
}
