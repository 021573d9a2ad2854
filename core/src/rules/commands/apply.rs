//! Carrying out the commands that are due.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::{modifiers, obstacles, orders, powers, selection, trees};
use crate::base::codec::Codec;
use crate::base::math::Amount;
use crate::model::commands::{Action, Command};
use crate::model::events::Event;
use crate::model::limits::HAS_GAME;
use crate::model::refusal::Refusal;
use crate::rules::effects::update_footprints;
use crate::rules::effects::{remove, spawn};
use crate::rules::formations;

use crate::state::block::WorldMut;
use crate::state::commands::{CommandQueue, StoredCommand};
use crate::state::scratch::Scratch;

#[inline(never)]
pub(in crate::rules) fn run(
    world: &mut WorldMut<'_>,
    observe: impl Fn(&Command, Result<(), Refusal>),
    queue: &mut CommandQueue<'_>,
    scratch: &mut Scratch<'_>,
) {
    let mut any_changed_sides = false;
    queue.drain_due(world.progress.tick, |command, earlier| {
        any_changed_sides |= HAS_GAME && matches!(command.action(), Action::SetFaction(..));
        let outcome = apply(world, scratch, command, earlier);
        observe(&command, outcome);
        if let Err(reason) = outcome {
            let issuer = command.issuer();
            world.log.push(Event::Refused { issuer, sequence: command.sequence(), reason });
        }
    });
    if any_changed_sides {
        powers::spare_new_friends(&mut world.units);
    }
    if world.any_obstacle_moved
        && let Some(mut terrain) = world.terrain.write()
    {
        terrain.refile();
    }
    update_footprints(world);
    let header = &world.units.header;
    if header.empty_rows > 0 || header.rows > header.sorted_rows {
        world.units.reindex(scratch);
    }
}

/// Carries out one command. It may leave the index out of date.
fn apply(
    world: &mut WorldMut<'_>,
    scratch: &mut Scratch<'_>,
    command: Command,
    earlier: &[StoredCommand],
) -> Result<(), Refusal> {
    let issuer = command.issuer();
    let action = command.action();
    let rows = selection::rows_for(&world.units.shared(), &action, issuer, earlier, scratch)?;
    // This lets the compiler drop the arms of features that are left out.
    Refusal::LeftOut.unless(action.is_built())?;
    match action {
        Action::Order(_, order) => formations::order(world, rows, order, None)?,
        Action::OrderRanks(_, order, keeps) => formations::order(world, rows, order, Some(keeps))?,
        Action::LineUp(_, block) => orders::line_up(world, rows, block),
        Action::Steer(_, heading) => orders::steer(&mut world.units, &rows, heading),
        Action::Fire(_, direction) => orders::fire(world, &rows, direction),
        Action::Attack(_, enemy) => orders::attack(&mut world.units, &rows, enemy),
        Action::Breach(_, piece) => orders::breach(world, &rows, piece)?,
        Action::March(_, march) => formations::order_march(world, rows, march)?,
        Action::Enlist(_) => {}
        Action::SetCommander(faction, is_on) => {
            Refusal::NoRoom.unless(!is_on || !world.formations.is_empty())?;
            let others = world.progress.commanded.without(faction);
            world.progress.commanded = if is_on { others.with(faction) } else { others };
        }

        Action::Spawn(army) => spawn(world, scratch, &army)?,
        Action::Remove(_) => rows.iter().for_each(|row| remove(world, row)),
        Action::Damage(_, health) => rows.iter().for_each(|row| powers::damage(world, row, health)),
        Action::Heal(_, health) => {
            rows.iter().for_each(|row| world.units.heal(row, Amount::whole(health.into())))
        }
        Action::Teleport(_, place) => powers::teleport(world, &rows, place),
        Action::SetKind(_, kind) => powers::set_kind(world, &rows, kind)?,
        Action::SetFaction(_, faction) => {
            rows.iter().for_each(|row| powers::set_faction(&mut world.units, row, faction));
        }
        Action::Modify(_, modifier, ticks) => {
            modifiers::modify(&mut world.units, &rows, modifier, ticks)?
        }
        Action::Upgrade(faction, kind, modifier, ticks) => {
            modifiers::upgrade(&mut world.units, faction, kind, modifier, ticks)?
        }
        Action::Signal(numbers) => world.log.push(Event::Signalled { issuer, numbers }),

        Action::Plant(sapling) => trees::plant(world, sapling)?,
        Action::Fell(place) => trees::fell(world, place)?,
        Action::Revive(place) => trees::revive(world, place)?,
        Action::PauseGrowth(paused) => world.forest.header.paused = paused,
        Action::SetGrowPeriod(period) => world.forest.set_grow_period(period),

        Action::Build(id, obstacle) => obstacles::build(world, id, obstacle)?,
        Action::Demolish(id) => obstacles::demolish(world, id)?,
        Action::SetOpen(id, open) => obstacles::set_open(world, id, open, issuer)?,
    }
    Ok(())
}
