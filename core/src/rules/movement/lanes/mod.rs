//! The act phase on a vector unit, with one unit in each lane.
//!
//! A *group* is the units of one vector, and a *block* is sixteen groups. Each block goes through
//! these passes in turn:
//!
//! 1. [`plan`]: where each unit would step.
//! 2. [`leaves`] and [`parties`]: which parts of the pyramid are near the block, and near each group.
//! 3. [`neighbours`] and [`feel`]: who blocks each unit, and who may overlap it.
//! 4. [`presses`]: how far each overlap pushes.
//! 5. [`stride`]: each unit's step, and whether it strikes.
//!
//! A lane that a pass cannot handle is *odd*, and is left to the code for one unit.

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
