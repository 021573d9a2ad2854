//! Taking units off the map.

use crate::model::events::Event;
use crate::state::block::WorldMut;
use crate::state::units::StoredCorpse;

/// Takes a living unit off the map, with no corpse.
pub(crate) fn remove(world: &mut WorldMut<'_>, row: usize) {
    let tag = world.units.columns.tags[row];
    world.log.push(Event::Removed { unit: world.units.shared().id_at(row), badge: tag.badge() });
    world.shots.set_trigger(tag.slot(), None);
    world.units.remove(row);
}

/// Takes a unit that has died off the map, and counts it.
#[inline]
pub(crate) fn leave_corpse(world: &mut WorldMut<'_>, row: usize) {
    let units = &mut world.units;
    let tag = units.columns.tags[row];
    let position = units.shared().position(row).point();
    world.corpse_ring.push(
        world.corpses,
        StoredCorpse::new(tag, position, units.columns.states[row].facing, units.settings),
    );
    units.header.dead[tag.faction().index()] += 1;
    units.remove(row);
}

/// Takes a unit that has fled off the map, and counts it.
pub(crate) fn leave_the_map(world: &mut WorldMut<'_>, row: usize) {
    let tag = world.units.columns.tags[row];
    world.log.push(Event::Fled { unit: world.units.shared().id_at(row), badge: tag.badge() });
    let fled = &mut world.units.header.fled[tag.faction().index()];
    *fled = fled.saturating_add(1);
    world.units.remove(row);
}
