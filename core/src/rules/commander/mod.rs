//! The built-in commander, which gives a faction's orders as a player would.
//!
//! It looks the battle over once a second, and it remembers nothing: what it has ordered is in the
//! units' own orders and formations. So it is saved and rolled back with them.

mod matchups;
mod orders;
mod situation;
mod squads;
mod tactics;

use crate::state::block::WorldMut;
use crate::state::scratch::Scratch;
use situation::Situation;
use squads::Survey;

/// Lets each commander whose turn it is give its orders.
#[inline(never)]
pub(super) fn run(world: &mut WorldMut<'_>, scratch: &mut Scratch<'_>) {
    let period = u64::from(world.units.settings.ticks_per_second());
    let tick = world.progress.tick;
    let has_trees = world.forest.shared(tick).standing() > 0;
    for faction in world.progress.commanded.iter() {
        // Each faction has a tick of its own, so that no tick bears them all.
        if tick % period != faction.index() as u64 % period {
            continue;
        }
        let victories = &world.victories[..world.progress.victories.into()];
        let survey = Survey::of(&world.units.shared(), faction, has_trees);
        let situation = Situation::of(&world.units.shared(), &survey, victories, tick);
        for index in 0..survey.own.len() {
            let task = tactics::task_for(&world.units.shared(), &situation, index);
            orders::give(world, scratch, &survey, index, task);
        }
    }
}
