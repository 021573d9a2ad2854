//! What several phases do to the state.

mod alarm;
mod clearing;
mod fear;
mod footprints;
mod harm;
mod orders;
mod removal;
mod spawning;
mod stats;

pub(crate) use alarm::{calls_for_help, raise_alarm};
pub(crate) use clearing::{clear_walls, clear_walls_of};
pub(crate) use fear::{breaking_point, frighten_all, frighten_friends, note_blow};
pub(crate) use footprints::{lay_footprints, update_footprints};
pub(crate) use harm::{Harm, damage_tree};
pub(crate) use orders::{give_order, go_straight, move_home, spare_wall};
pub(crate) use removal::{leave_corpse, leave_the_map, remove};
pub(crate) use spawning::spawn;
pub(crate) use stats::{add_up_modifiers, start_modifiers, update_stats, update_stats_of_kind};
