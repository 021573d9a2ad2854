//! How a unit carries out its aim, where that is not straight at it and at full speed.

use bytemuck::{Pod, Zeroable};

/// Kept by row. It is all zeros for a unit in the open and in no formation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Course {
    /// Until its next thought; see the constants.
    pub flags: u16,
    pub stunned_ticks: u16,
    /// Where it walks instead, as a packed place.
    pub waypoint: u32,
    /// The most that it walks in a tick, or 0 for its own speed.
    pub pace: i32,
    /// Its formation's place in the pool, from 1; or 0.
    pub formation: u32,
}

impl Course {
    /// It walks to its waypoint.
    pub(crate) const DETOUR: u16 = 1;
    /// It has no open line to its goal, and so follows a flow field.
    pub(crate) const FOLLOWS_FIELD: u16 = 2;
    /// It stands until that field is ready.
    pub(crate) const WAITS: u16 = 4;
    /// There is no way through, so it goes as near as it can.
    pub(crate) const CUT_OFF: u16 = 8;
    /// It passes through friends.
    pub(crate) const SLIPS: u16 = 16;
    /// It is cut off, and has come as near as it can or up to others who have. So it no longer steps aside.
    pub(crate) const SETTLES: u16 = 32;

    #[inline(always)]
    pub(crate) fn has(self, flag: u16) -> bool {
        self.flags & flag != 0
    }

    /// The same unit, going straight.
    pub(crate) fn straight(self) -> Self {
        Self { flags: 0, waypoint: 0, pace: 0, ..self }
    }

    pub(crate) fn to_words(self) -> [u32; 4] {
        [
            u32::from(self.stunned_ticks) << 16 | u32::from(self.flags),
            self.waypoint,
            self.pace as u32,
            self.formation,
        ]
    }

    pub(crate) fn from_words([first, waypoint, pace, formation]: [u32; 4]) -> Self {
        Self {
            flags: first as u16,
            stunned_ticks: (first >> 16) as u16,
            waypoint,
            pace: pace as i32,
            formation,
        }
    }
}
