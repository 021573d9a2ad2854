//! Changing a unit's order, its home and its course.

use crate::base::math::Vector;
use crate::model::commands::Order;
use crate::model::ids::ObstacleId;
use crate::state::terrain::Terrain;
use crate::state::units::{Aim, Course, Home, NOBODY, UnitsMut};

/// Gives a unit an order, which takes it out of its formation. A guard makes its home where it stands.
pub(crate) fn give_order(units: &mut UnitsMut<'_>, row: usize, order: Order) {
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
        let course = &mut units.columns.courses[row];
        course.formation = 0;
        course.flags &= !Course::OF_RANKS;
    }
}

/// Moves a unit's home. A place that is off the map or in a wall gives way to the nearest that is not.
pub(crate) fn move_home(
    units: &mut UnitsMut<'_>,
    row: usize,
    place: Vector,
    terrain: Option<&Terrain<'_>>,
) {
    let place = units.settings.map().clamp(place.point()).raw();
    let radius = units.shared().traits(row).radius;
    let terrain = terrain.filter(|_| !units.shared().is_flying(row));
    let place = terrain.and_then(|terrain| terrain.free_place_near(place, radius)).unwrap_or(place);
    let slot = units.columns.tags[row].slot() as usize;
    let columns = &mut units.columns;
    let old = columns.homes[slot];
    // The unit keeps walking to its old home until its next thought.
    if columns.states[row].aim() == Aim::Return {
        columns.states[row].set_aim(Aim::WalkTo);
        columns.aims[row] = units.settings.pack(old.place().point());
    }
    columns.homes[slot] = Home::new(place, old.army());
    columns.entries[slot].set_arrived(false);
}

/// Drops a unit's detour, for an aim that starts at once and not at its next thought.
pub(crate) fn go_straight(units: &mut UnitsMut<'_>, row: usize) {
    units.set_slipping(row, false);
    if units.header.uses_courses() && !units.columns.courses[row].is_thrown() {
        units.columns.courses[row] = units.columns.courses[row].straight();
    }
}

/// Stops every unit from striking an obstacle that has fallen, opened or been replaced.
#[inline(never)]
pub(crate) fn spare_wall(units: &mut UnitsMut<'_>, piece: ObstacleId) {
    for row in 0..units.header.rows as usize {
        if units.shared().wall_of(row) == Some(piece) {
            units.columns.states[row].set_aim(Aim::Stand);
            units.columns.aims[row] = NOBODY;
            go_straight(units, row);
        }
    }
}
