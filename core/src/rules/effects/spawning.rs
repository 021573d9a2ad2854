//! Bringing an army onto the map.

use super::clearing::clear_walls;
use super::stats::add_up_modifiers;
use crate::base::math::{Angle, Fixed, Rect};
use crate::base::random::{Dice, Purpose};
use crate::model::commands::{Army, Placement, Places};
use crate::model::events::Event;
use crate::model::limits::HAS_TACTICS;
use crate::model::refusal::Refusal;
use crate::state::block::WorldMut;
use crate::state::scratch::Scratch;
use crate::state::units::{
    Aim, Health, Home, NOBODY, PackedUnit, SlotEntry, Step, Tag, UnitState, UnitsMut,
};

/// Adds a valid army, if there is room. The index must be fitted again afterwards.
pub(crate) fn spawn(
    world: &mut WorldMut<'_>,
    scratch: &mut Scratch<'_>,
    army: &Army,
) -> Result<(), Refusal> {
    Refusal::NoRoom.unless(world.units.has_room_for(army))?;
    if world.units.needs_rows_for(army) {
        world.units.reindex(scratch);
    }
    let first_row = world.units.header.rows as usize;
    add_units(world, army);
    if world.units.header.uses_combat() {
        (first_row..world.units.header.rows as usize)
            .for_each(|row| fill_health(&mut world.units, row));
    }
    if HAS_TACTICS {
        clear_walls(world, first_row, world.units.settings.map());
    }
    Ok(())
}

/// Gives a newcomer its faction's upgrades, and its exact full health.
fn fill_health(units: &mut UnitsMut<'_>, row: usize) {
    if units.header.uses_modifiers() {
        add_up_modifiers(units, row);
    }
    units.set_health(row, units.shared().full_health(row));
}

/// Where an army's units start, once its block is laid out.
enum Layout {
    Rows(Places, Angle),
    Scatter(Rect),
}

fn add_units(world: &mut WorldMut<'_>, army: &Army) {
    let units = &mut world.units;
    let traits = &units.columns.kinds[army.kind.index()].traits;
    let health = Health { hp: traits.hp, hurt: 0 };
    let layout = match army.placement {
        Placement::Block(block) => {
            let diameter = Fixed::from_bits(2 * traits.radius);
            Layout::Rows(block.places(army.count, diameter), block.facing())
        }
        Placement::Scatter(area) => Layout::Scatter(area),
    };
    let scatter = Dice::keyed(units.settings.seed, world.progress.tick, Purpose::Scatter);
    let map = units.settings.map();
    for index in 0..army.count {
        let tag = Tag::new(units.claim_slot(), army.kind, army.faction);
        let id = tag.id(units.columns.generations);
        let mut dice = scatter.of(id.to_bits());
        let (position, facing) = match &layout {
            Layout::Rows(places, facing) => (map.clamp(places.get(index).point()).raw(), *facing),
            Layout::Scatter(area) => (dice.place_in(*area), dice.angle()),
        };
        let mut state = UnitState { cooldown: 0, facing: facing.facing(), flags: 0 };
        // A unit that aims at nobody thinks at once, so no newcomer is caught standing.
        state.set_aim(Aim::Strike);
        state.set_left_handed(dice.below(2) == 1);
        units.append(&PackedUnit {
            tag,
            position,
            step: Step::NONE,
            state,
            aim: NOBODY,
            health,
            entry: SlotEntry::new(army.order),
            home: Home::new(position, army.joins),
        });
        world.log.push(Event::Spawned { unit: id });
    }
}
