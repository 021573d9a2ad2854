//! The act phase on a vector unit, with one unit in each lane.
//!
//! A *group* is the units of one vector. A *block* of groups goes through four passes: plan, feel
//! for contacts, push and stride. A lane that a pass cannot handle is *odd*, and is left to the code
//! for one unit.

mod block;
mod feel;
mod group;
mod leaves;
mod neighbours;
mod parties;
mod plan;
mod presses;
mod probes;
mod stride;
mod trees;
