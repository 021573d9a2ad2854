//! What is kept of each flow field, and of the one that is being built.

use bytemuck::{Pod, Zeroable};

use crate::base::codec::record;
use crate::base::math::{Rect, Vector};
use crate::model::ids::FactionSet;
use crate::model::limits;

/// What a field leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    Place(Vector),
    /// The unit of these factions that is nearest on foot.
    Factions(FactionSet),
    /// The edge of the map, wherever that is nearest on foot.
    Edge,
}

record! {
    /// One place in the cache of flow fields. The field's cells are in a column of their own.
    #[derive(Clone, Copy, Debug, Pod, Zeroable)]
    #[repr(C)]
    pub(crate) struct FlowField {
        /// The radius of the bodies that it is for, or zero if it is vacant.
        pub radius: i32,
        /// The factions that it leads to, or zero if it leads to `place`, or else [`Self::EDGE`].
        pub factions: u32 => named("goal"),
        pub place: Vector => named("goal"),
        /// Whether it has been built once. It can be followed while it is built again.
        pub is_ready: u32 => named("state"),
        pub is_outdated: u32 => named("state"),
        /// The ticks since a unit last followed it.
        pub idle_ticks: u32 => named("state"),
        /// The ticks since its last building began.
        pub age_ticks: u32 => named("state"),
    }
}

impl FlowField {
    const EDGE: u32 = 1 << 8;

    /// A field that has yet to be built.
    pub(crate) fn new(destination: Destination, radius: i32) -> Self {
        let (factions, place) = match destination {
            Destination::Place(place) => (0, place),
            Destination::Factions(factions) => (factions.0.into(), Vector::ZERO),
            Destination::Edge => (Self::EDGE, Vector::ZERO),
        };
        Self { radius, factions, place, is_outdated: 1, ..Self::zeroed() }
    }

    pub(crate) fn destination(&self) -> Destination {
        match self.factions {
            0 => Destination::Place(self.place),
            Self::EDGE => Destination::Edge,
            factions => Destination::Factions(FactionSet(factions as u8)),
        }
    }

    pub(crate) fn is_valid(&self, map: Rect) -> bool {
        (0..=limits::RADIUS.end().to_bits()).contains(&self.radius)
            && map.contains(self.place.point())
    }
}

record! {
    /// The terrain's state of fixed size, which is mostly how far the building of a field has come.
    #[derive(Clone, Copy, Debug, Pod, Zeroable)]
    #[repr(C)]
    pub(crate) struct TerrainHeader {
        /// How many places for obstacles have ever been used.
        pub slots: u32,
        /// The field that is being built.
        pub field: u32,
        pub stage: u32,
        /// The row of cells that comes next.
        pub row: i32 => shown_as(Form::Number),
        /// A sweep goes at least as far as this row, and then on for as long as rows change.
        pub last_row: i32 => shown_as(Form::Number),
        pub is_upward: u32,
        /// The rows that this sweep has changed, from the top one to just under the bottom one.
        pub changed: [i32; 2],
        /// The radius that the links are for, or 0 if they are out of date.
        pub linked_radius: i32,
    }
}
