//! Carrying out the commands that are due.

use bytemuck::cast_slice_mut;

use super::blows;
use crate::command::{Action, Army, Block, Command, Issuer, Order, Queue, Refusal, Selection};
use crate::event::Event;
use crate::forest::{ForestMut, Trunk};
use crate::math::{Angle, Fixed, Point, Vector};
use crate::units::{Aim, NOBODY, Post, Units, UnitsMut};
use crate::world::Parts;

#[inline(never)]
pub(super) fn apply_due(world: &mut Parts<'_>, queue: &mut Queue<'_>) {
    queue.drain_due(world.progress.tick, |command| {
        if let Err(reason) = apply(world, command) {
            world.log.push(Event::Refused {
                issuer: command.issuer(),
                sequence: command.sequence(),
                reason,
            });
        }
    });
    let roster = &world.units.roster;
    if roster.empty_rows > 0 || roster.rows > roster.sorted_rows {
        world.units.reindex(&mut world.private);
    }
}

fn apply(world: &mut Parts<'_>, command: Command) -> Result<(), Refusal> {
    let room = cast_slice_mut(world.private.scratch);
    let issuer = command.issuer();
    match command.action() {
        Action::Order(selection, order) => {
            for &row in select(&world.units.shared(), selection, issuer, room)? {
                let place =
                    (order == Order::Guard).then(|| world.units.shared().position(row as usize));
                give_order(&mut world.units, row as usize, order, place);
            }
        }
        Action::LineUp(selection, block) => {
            let rows = select(&world.units.shared(), selection, issuer, room)?;
            line_up(&mut world.units, rows, block);
        }
        Action::Spawn(army) => spawn(world, &army)?,
        Action::Remove(selection) => {
            for &row in select(&world.units.shared(), selection, issuer, room)? {
                world.log.push(Event::Removed { unit: world.units.shared().id_at(row as usize) });
                world.shots.set_trigger(world.units.columns.tags[row as usize].slot(), None);
                world.units.dismiss(row as usize);
            }
        }
        Action::Steer(selection, heading) => {
            for &row in select(&world.units.shared(), selection, issuer, room)? {
                give_order(&mut world.units, row as usize, Order::Steered, None);
                steer(&mut world.units, row as usize, heading);
            }
        }
        Action::Fire(selection, direction) => {
            let units = world.units.shared();
            for &row in select(&units, selection, issuer, room)?
                .iter()
                .filter(|&&row| units.profile(row as usize).traits.shoots())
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
        Action::Plant(sapling) => world.forest.plant(sapling, Some(world.progress.tick))?,
        Action::Fell(place) => {
            let slot = tree_at(&world.forest, place, Trunk::is_standing)?;
            blows::hew(&mut world.forest, &mut world.log, slot, u16::MAX, None);
        }
        Action::Revive(place) => {
            world.forest.revive(tree_at(&world.forest, place, |trunk| !trunk.is_standing())?)
        }
        Action::PauseGrowth(paused) => world.forest.warden.paused = paused,
        Action::SetGrowPeriod(period) => world.forest.set_grow_period(period),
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
        Selection::Faction(_) | Selection::Within(..) => 0..units.roster.slots,
    };
    let rows = units.rows_by_slot(slots).filter(|&row| match selection {
        Selection::Unit(_) => true,
        Selection::Army(army) => {
            units.columns.posts[tags[row].slot() as usize].army() == Some(army)
        }
        Selection::Faction(faction) => tags[row].faction() == faction,
        Selection::Within(faction, area) => {
            tags[row].faction() == faction && area.contains(units.position(row).point())
        }
    });
    let count = room.iter_mut().zip(rows).map(|(held, row)| *held = row as u32).count();
    Ok(&room[..count])
}

fn tree_at(
    forest: &ForestMut<'_>,
    place: Point,
    wanted: fn(Trunk) -> bool,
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
        give_order(units, row, Order::Hunt, None);
        units.columns.states[row].set_aim(Aim::Attack);
        units.columns.aims[row] = prey as u32;
        units.columns.tags[row].set_slipping(false);
    }
}

fn steer(units: &mut UnitsMut<'_>, row: usize, heading: Option<Angle>) {
    let columns = &mut units.columns;
    columns.states[row].set_aim(if heading.is_some() { Aim::Steer } else { Aim::Stand });
    columns.aims[row] = heading.map_or(NOBODY, Angle::to_bits);
    columns.tags[row].set_slipping(false);
}

/// Places that fall off the map move to its edge.
fn line_up(units: &mut UnitsMut<'_>, rows: &[u32], block: Block) {
    let widest = rows
        .iter()
        .map(|&row| units.shared().profile(row as usize).traits.radius)
        .max()
        .unwrap_or(0);
    let places = block.places(rows.len() as u32, Fixed::from_bits(2 * widest));
    for (index, &row) in (0..).zip(rows) {
        let place = units.settings.map().clamp(places.get(index).point()).raw();
        give_order(units, row as usize, Order::LineUp, Some(place));
    }
}

pub(super) fn give_order(
    units: &mut UnitsMut<'_>,
    row: usize,
    order: Order,
    place: Option<Vector>,
) {
    let columns = &mut units.columns;
    let slot = columns.tags[row].slot() as usize;
    columns.seats[slot].set_order(order);
    if let Some(place) = place {
        let old = columns.posts[slot];
        // It has not heard of the new place until its next thought.
        if columns.states[row].aim() == Aim::Return {
            columns.states[row].set_aim(Aim::WalkTo);
            columns.aims[row] = units.settings.pack(old.place().point());
        }
        columns.posts[slot] = Post::new(place, old.army());
    }
    if matches!(order, Order::Guard | Order::LineUp) {
        columns.seats[slot].set_arrived(order == Order::Guard);
    }
}

/// Adds an army that has been vetted. The index is left behind.
pub(crate) fn spawn(world: &mut Parts<'_>, army: &Army) -> Result<(), Refusal> {
    Refusal::NoRoom.unless(world.units.has_room_for(army))?;
    if world.units.needs_rows_for(army) {
        world.units.reindex(&mut world.private);
    }
    let words = world.private.brain_words;
    world.private.memories[world.units.roster.rows as usize * words..]
        [..army.count as usize * words]
        .fill(0);
    world.units.enlist(army, world.progress.tick, |unit| world.log.push(Event::Spawned { unit }));
    Ok(())
}
