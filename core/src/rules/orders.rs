//! Carrying out the commands that are due.

use bytemuck::cast_slice_mut;

use super::{blows, building, marching, powers};
use crate::base::math::{Angle, Fixed, Point, Vector};
use crate::model::commands::{
    Action, Army, Block, Command, CommandQueue, Issuer, Order, Selection,
};
use crate::model::events::Event;
use crate::model::limits::{HAS_GAME, HAS_TACTICS};
use crate::model::refusal::Refusal;
use crate::state::block::WorldMut;
use crate::state::forest::{ForestMut, StoredTree};
use crate::state::terrain::Terrain;
use crate::state::units::{Aim, Home, NOBODY, Units, UnitsMut};

#[inline(never)]
pub(super) fn apply_due(world: &mut WorldMut<'_>, queue: &mut CommandQueue<'_>) {
    let mut has_turncoats = false;
    queue.drain_due(world.progress.tick, |command| {
        has_turncoats |= HAS_GAME && matches!(command.action(), Action::SetFaction(..));
        if let Err(reason) = apply(world, command) {
            world.log.push(Event::Refused {
                issuer: command.issuer(),
                sequence: command.sequence(),
                reason,
            });
        }
    });
    if has_turncoats {
        powers::spare_new_friends(&mut world.units);
    }
    let header = &world.units.header;
    if header.empty_rows > 0 || header.rows > header.sorted_rows {
        world.units.reindex(&mut world.private);
    }
}

fn apply(world: &mut WorldMut<'_>, command: Command) -> Result<(), Refusal> {
    let room = cast_slice_mut(world.private.scratch);
    let issuer = command.issuer();
    match command.action() {
        Action::Order(selection, order) => {
            for &row in select(&world.units.shared(), selection, issuer, room)? {
                give_order(&mut world.units, row as usize, order);
            }
        }
        Action::LineUp(selection, block) => {
            let rows = select(&world.units.shared(), selection, issuer, room)?;
            line_up(&mut world.units, rows, block, world.terrain.if_any().as_ref());
        }
        Action::Spawn(army) => spawn(world, &army)?,
        Action::Remove(selection) => {
            for index in 0..select(&world.units.shared(), selection, issuer, room)?.len() {
                remove(world, selected(world, index));
            }
        }
        Action::Steer(selection, heading) => {
            for &row in select(&world.units.shared(), selection, issuer, room)? {
                give_order(&mut world.units, row as usize, Order::Steered);
                steer(&mut world.units, row as usize, heading);
            }
        }
        Action::Fire(selection, direction) => {
            let units = world.units.shared();
            for &row in select(&units, selection, issuer, room)?
                .iter()
                .filter(|&&row| units.traits(row as usize).shoots())
            {
                world.shots.set_trigger(units.columns.tags[row as usize].slot(), Some(direction));
            }
        }
        Action::Attack(selection, prey) => {
            let prey = world.units.shared().row_of(prey).ok_or(Refusal::NoSuchUnit)?;
            for &row in select(&world.units.shared(), selection, issuer, room)? {
                hunt(&mut world.units, row as usize, prey);
            }
        }
        Action::Plant(sapling) => {
            check_not_in_wall(world, sapling.position)?;
            world.forest.plant(sapling, Some(world.progress.tick))?;
        }
        Action::Fell(place) => {
            let slot = tree_at(&world.forest, place, StoredTree::is_standing)?;
            blows::damage_tree(&mut world.forest, &mut world.log, slot, u16::MAX, None);
        }
        Action::Revive(place) => {
            let slot = tree_at(&world.forest, place, |tree| !tree.is_standing())?;
            check_not_in_wall(world, world.forest.columns.trees[slot].position().point())?;
            world.forest.revive(slot);
        }
        Action::PauseGrowth(paused) => world.forest.header.paused = paused,
        Action::SetGrowPeriod(period) => world.forest.set_grow_period(period),
        Action::Signal(numbers) if HAS_GAME => world.log.push(Event::Signalled { issuer, numbers }),
        action @ (Action::Damage(selection, _)
        | Action::Heal(selection, _)
        | Action::Teleport(selection, _)
        | Action::SetKind(selection, _)
        | Action::SetFaction(selection, _))
            if HAS_GAME =>
        {
            let count = select(&world.units.shared(), selection, issuer, room)?.len();
            powers::apply(world, count, action)?;
        }
        Action::March(selection, march) if HAS_TACTICS => {
            let count = select(&world.units.shared(), selection, issuer, room)?.len();
            marching::order(world, count, march)?;
        }
        Action::Build(id, obstacle) if HAS_TACTICS => building::build(world, id, obstacle)?,
        Action::Demolish(id) if HAS_TACTICS => building::demolish(world, id)?,
        Action::SetOpen(id, open) if HAS_TACTICS => building::set_open(world, id, open, issuer)?,
        _ => return Err(Refusal::LeftOut),
    }
    Ok(())
}

/// The selected rows, in the order of their slots. Earlier commands may have left the index behind,
/// so this does without it.
fn select<'a>(
    units: &Units<'_>,
    selection: Selection,
    issuer: Issuer,
    room: &'a mut [u32],
) -> Result<&'a [u32], Refusal> {
    let tags = units.columns.tags;
    let slots = match selection {
        Selection::Unit(id) => {
            let faction = tags[units.row_of(id).ok_or(Refusal::NoSuchUnit)?].faction();
            Refusal::Forbidden
                .unless(!matches!(issuer, Issuer::Player(player) if player != faction))?;
            id.slot..id.slot + 1
        }
        Selection::Army(army) => units.armies()[army.index()].slots(),
        Selection::Faction(_) | Selection::Within(..) => 0..units.header.slots,
    };
    let rows = units.rows_by_slot(slots).filter(|&row| match selection {
        Selection::Unit(_) => true,
        Selection::Army(army) => {
            units.columns.homes[tags[row].slot() as usize].army() == Some(army)
        }
        Selection::Faction(faction) => tags[row].faction() == faction,
        Selection::Within(faction, area) => {
            tags[row].faction() == faction && area.contains(units.position(row).point())
        }
    });
    let count = room.iter_mut().zip(rows).map(|(held, row)| *held = row as u32).count();
    Ok(&room[..count])
}

/// One of the rows that [`select`] left in the scratch.
pub(super) fn selected(world: &WorldMut<'_>, index: usize) -> usize {
    bytemuck::cast_slice::<u64, u32>(world.private.scratch)[index] as usize
}

pub(super) fn remove(world: &mut WorldMut<'_>, row: usize) {
    let tag = world.units.columns.tags[row];
    world.log.push(Event::Removed { unit: world.units.shared().id_at(row), badge: tag.badge() });
    world.shots.set_trigger(tag.slot(), None);
    world.units.remove(row);
}

fn check_not_in_wall(world: &WorldMut<'_>, place: Point) -> Result<(), Refusal> {
    Refusal::InWall.unless(world.terrain.if_any().is_none_or(|terrain| !terrain.is_in_wall(place)))
}

fn tree_at(
    forest: &ForestMut<'_>,
    place: Point,
    wanted: fn(StoredTree) -> bool,
) -> Result<usize, Refusal> {
    let forest = forest.shared(0);
    forest.nearest_slot(place.raw(), forest.widest().to_bits(), wanted).ok_or(Refusal::NoSuchTree)
}

fn hunt(units: &mut UnitsMut<'_>, row: usize, prey: usize) {
    if units
        .settings
        .enemies_of(units.columns.tags[row].faction())
        .contains(units.columns.tags[prey].faction())
    {
        give_order(units, row, Order::Hunt);
        units.columns.states[row].set_aim(Aim::Attack);
        units.columns.aims[row] = prey as u32;
        go_straight(units, row);
    }
}

fn steer(units: &mut UnitsMut<'_>, row: usize, heading: Option<Angle>) {
    let columns = &mut units.columns;
    columns.states[row].set_aim(if heading.is_some() { Aim::Steer } else { Aim::Stand });
    columns.aims[row] = heading.map_or(NOBODY, Angle::to_bits);
    go_straight(units, row);
}

/// For an aim that starts at once, and not at the next thought.
pub(super) fn go_straight(units: &mut UnitsMut<'_>, row: usize) {
    units.set_slipping(row, false);
    if units.header.uses_courses() {
        units.columns.courses[row] = units.columns.courses[row].straight();
    }
}

fn line_up(units: &mut UnitsMut<'_>, rows: &[u32], block: Block, terrain: Option<&Terrain<'_>>) {
    let widest =
        rows.iter().map(|&row| units.shared().traits(row as usize).radius).max().unwrap_or(0);
    let places = block.places(rows.len() as u32, Fixed::from_bits(2 * widest));
    for (index, &row) in (0..).zip(rows) {
        give_order(units, row as usize, Order::LineUp);
        move_home(units, row as usize, places.get(index), terrain);
    }
}

/// A unit leaves its formation for any new order. One that is put on guard has its place where it stands.
pub(super) fn give_order(units: &mut UnitsMut<'_>, row: usize, order: Order) {
    let slot = units.columns.tags[row].slot() as usize;
    if order == Order::Guard {
        let here = units.shared().position(row);
        move_home(units, row, here, None);
    }
    units.columns.entries[slot].set_order(order);
    if order == Order::Guard || order.ends_at_home() {
        units.columns.entries[slot].set_arrived(order == Order::Guard);
    }
    if units.header.uses_courses() {
        units.columns.courses[row].formation = 0;
    }
}

/// A place that is off the map or in a wall moves to the nearest that is not.
pub(super) fn move_home(
    units: &mut UnitsMut<'_>,
    row: usize,
    place: Vector,
    terrain: Option<&Terrain<'_>>,
) {
    let place = units.settings.map().clamp(place.point()).raw();
    let radius = units.shared().traits(row).radius;
    let place = terrain.and_then(|terrain| terrain.free_place_near(place, radius)).unwrap_or(place);
    let slot = units.columns.tags[row].slot() as usize;
    let columns = &mut units.columns;
    let old = columns.homes[slot];
    // It has not heard of the new place until its next thought.
    if columns.states[row].aim() == Aim::Return {
        columns.states[row].set_aim(Aim::WalkTo);
        columns.aims[row] = units.settings.pack(old.place().point());
    }
    columns.homes[slot] = Home::new(place, old.army());
    columns.entries[slot].set_arrived(false);
}

/// Adds an army that has been vetted. The index is left behind.
pub(crate) fn spawn(world: &mut WorldMut<'_>, army: &Army) -> Result<(), Refusal> {
    Refusal::NoRoom.unless(world.units.has_room_for(army))?;
    if world.units.needs_rows_for(army) {
        world.units.reindex(&mut world.private);
    }
    let words = world.private.brain_words;
    world.private.memories[world.units.header.rows as usize * words..]
        [..army.count as usize * words]
        .fill(0);
    world.units.add_army(army, world.progress.tick, |unit| world.log.push(Event::Spawned { unit }));
    if HAS_TACTICS {
        building::clear_walls(
            world,
            (world.units.header.rows - army.count) as usize,
            world.units.settings.map(),
        );
    }
    Ok(())
}
