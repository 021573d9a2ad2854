//! What several phases do to the state.

mod clearing;
mod fear;
mod harm;
mod orders;
mod removal;
mod spawning;

pub(crate) use clearing::{clear_walls, clear_walls_of};
pub(crate) use fear::{breaking_point, frighten_friends};
pub(crate) use harm::{Harm, damage_tree};
pub(crate) use orders::{give_order, go_straight, move_home};
pub(crate) use removal::{leave_corpse, remove};
pub(crate) use spawning::spawn;
