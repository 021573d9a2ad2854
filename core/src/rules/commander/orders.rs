//! Turning a squad's task into the order that a player would give.

use super::squads::{Squad, Survey, order_of};
use super::tactics::Task;
use crate::model::commands::{March, Order};
use crate::rules::{formations, tuning};
use crate::state::block::WorldMut;
use crate::state::scratch::Scratch;

/// Gives the squad at `index` its task, unless it is at that already.
pub(super) fn give(
    world: &mut WorldMut<'_>,
    scratch: &mut Scratch<'_>,
    survey: &Survey,
    index: usize,
    task: Task,
) {
    let squad = &survey.own[index];
    let is_under_way = match task {
        Task::Order(order) => squad.order == Some(order),
        Task::Search(_) => {
            order_of(&world.units.shared(), squad.leader) == Order::Advance
                && squad.step.is_longer_than(squad.speed / 8)
        }
        Task::March(march) => is_on_march(world, squad, march),
    };
    if is_under_way {
        return;
    }
    let units = world.units.shared();
    let all = units.rows_by_slot(0..units.header.slots);
    let rows = scratch.list(all.filter(|&row| survey.is_member(&units, index, row)));
    // A squad that finds no formation to spare keeps its old order, and is asked again in a second.
    let _ = match task {
        Task::Order(order) => formations::order(world, rows, order, None),
        Task::March(march) | Task::Search(march) => formations::order_march(world, rows, march),
    };
}

/// Whether a squad is on a march so like this one that a new order would only disturb it.
fn is_on_march(world: &WorldMut<'_>, squad: &Squad, wanted: March) -> bool {
    let units = world.units.shared();
    let index = (units.course(squad.leader).formation as usize).wrapping_sub(1);
    let Some(present) = world.formations.get(index).and_then(|formation| formation.leg()) else {
        return false;
    };
    let distance = (wanted.to.raw() - squad.centre).polar().1;
    let slack = tuning::GOAL_SLACK_SHARE.of(distance).max(tuning::GOAL_SLACK);
    matches!(order_of(&units, squad.leader), Order::Move | Order::Advance | Order::Guard)
        && present.style.fights == wanted.style.fights
        && !(present.to.raw() - wanted.to.raw()).is_longer_than(slack)
}
