//! The units: their columns, the index over them, and the ways to read them.
//!
//! What a tick touches for every unit is kept by *row*. Rows are sorted by place, so neighbours on
//! the map are neighbours in memory. What is needed seldom is kept by *slot*, the stable half of an
//! id.

mod access;
mod arrivals;
mod burial;
mod columns;
mod condition;
mod corpses;
mod course;
mod doing;
mod fields;
mod grid;
mod header;
mod health;
mod index;
mod key_sort;
mod kind_marks;
mod lanes;
mod lifecycle;
mod moves;
mod needs;
mod query;
mod scan;
mod search;
mod sight;
mod sizes;
mod sort;
mod stats;
mod steps;
mod unit;
mod vitals;
mod weapons;

pub use access::Units;
pub(crate) use access::UnitsMut;
pub(crate) use columns::{UnitColumns, UnitColumnsMut};
pub(crate) use condition::{Condition, Poison};
pub use corpses::Corpse;
pub(crate) use corpses::{CorpseRing, StoredCorpse};
pub(crate) use course::Course;
pub use doing::Doing;
pub(crate) use fields::{
    Aim, Health, Home, INDEX_BITS, INDEX_MASK, NOBODY, SlotEntry, Step, Tag, UnitState,
};
pub(crate) use fields::{aim_at_wall, wall_in_aim};
pub(crate) use grid::UnitGrid;
pub(crate) use header::{ArmyState, KindSet, RETIRED, UnitHeader};
pub(crate) use health::Chores;
pub(crate) use key_sort::sort_keys;
pub(crate) use lanes::{Healths, StateFlags, States, Tags};
pub(crate) use lifecycle::PackedUnit;
pub(crate) use needs::Need;
pub use query::Neighbour;
pub(crate) use scan::unusual_rows;
pub(crate) use search::SearchMask;
pub(crate) use sight::Vision;
pub(crate) use sizes::UnitSizes;
pub use unit::{Undergoing, Unit};
pub(crate) use vitals::{Chore, LastingVitals, Vitals, Windup};
