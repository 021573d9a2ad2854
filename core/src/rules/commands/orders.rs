//! The commands that tell units what to do.

use crate::base::math::{Amount, Angle, Fixed};
use crate::model::commands::{Block, Order};
use crate::model::ids::{FactionSet, ObstacleId, UnitId};
use crate::model::refusal::Refusal;
use crate::rules::effects::{give_order, go_straight, move_home};
use crate::state::block::WorldMut;
use crate::state::scratch::RowList;
use crate::state::units::{Aim, NOBODY, UnitsMut, aim_at_wall};

pub(super) fn line_up(world: &mut WorldMut<'_>, mut rows: RowList<'_>, block: Block) {
    rows.retain(|row| !world.units.shared().is_building(row));
    let terrain = world.terrain.for_walkers();
    let units = &mut world.units;
    let widest = rows.iter().map(|row| units.shared().traits(row).radius).max().unwrap_or(0);
    let places = block.places(rows.len() as u32, Fixed::from_bits(2 * widest));
    for (index, row) in (0..).zip(rows.iter()) {
        give_order(units, row, Order::LineUp);
        move_home(units, row, places.get(index), terrain.as_ref());
    }
}

pub(super) fn steer(units: &mut UnitsMut<'_>, rows: &RowList<'_>, heading: Option<Angle>) {
    for row in rows.iter() {
        give_order(units, row, Order::Steered);
        units.columns.states[row].set_aim(if heading.is_some() { Aim::Steer } else { Aim::Stand });
        units.columns.aims[row] = heading.map_or(NOBODY, Angle::to_bits);
        go_straight(units, row);
    }
}

pub(super) fn fire(world: &mut WorldMut<'_>, rows: &RowList<'_>, direction: Angle) {
    let units = world.units.shared();
    for row in rows.iter().filter(|&row| units.traits(row).shoots()) {
        world.shots.set_trigger(units.columns.tags[row].slot(), Some(direction));
    }
}

/// Sets those of the units who are enemies of `target`, and can hurt it, on it.
pub(super) fn attack(units: &mut UnitsMut<'_>, rows: &RowList<'_>, target: UnitId) {
    let Some(target) = units.shared().row_of(target) else { return };
    let their_faction = units.columns.tags[target].faction();
    for row in rows.iter() {
        if units.settings.enemies_of(units.columns.tags[row].faction()).contains(their_faction)
            && units.shared().may_fight(row, target)
        {
            give_order(units, row, Order::Hunt);
            units.columns.states[row].set_aim(Aim::Attack);
            units.columns.aims[row] = target as u32;
            go_straight(units, row);
        }
    }
}

/// Sets those of the units who can break a piece of wall on it.
pub(super) fn breach(
    world: &mut WorldMut<'_>,
    rows: &RowList<'_>,
    piece: ObstacleId,
) -> Result<(), Refusal> {
    let terrain =
        world.terrain.if_any().filter(|it| it.health_of(piece, FactionSet::ALL).is_some());
    let terrain = terrain.ok_or(Refusal::NoSuchObstacle)?;
    let units = &mut world.units;
    for row in rows.iter() {
        let tag = units.columns.tags[row];
        if terrain.health_of(piece, units.header.enemies[tag.faction().index()]).is_some()
            && units.shared().damage_to_walls(tag.kind(), Amount::ZERO) > Amount::ZERO
        {
            give_order(units, row, Order::Hunt);
            units.columns.states[row].set_aim(Aim::Chop);
            units.columns.aims[row] = aim_at_wall(piece);
            go_straight(units, row);
        }
    }
    Ok(())
}
