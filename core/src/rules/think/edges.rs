//! Letting units out of a heap that is against the map's edge, or against a wall.
//!
//! A heap in the open pushes itself apart on all sides. One in a corner can give way on only one,
//! so idle units that are squeezed against the edge walk out through their friends.

use super::traffic::{Traffic, is_jostled};
use crate::base::math::{Angle, Fixed, Heading, Rect, Vector, square};
use crate::base::random::shuffle;
use crate::model::ids::FactionSet;
use crate::rules::tuning;
use crate::state::block::WorldMut;
use crate::state::terrain::Terrain;
use crate::state::units::{Aim, SearchMask, Units, UnitsMut};

impl Traffic {
    /// The way out for a unit that is squeezed against the edge, or has set out and is not yet clear.
    #[inline]
    pub(super) fn way_out(
        &self,
        world: &WorldMut<'_>,
        units: &Units<'_>,
        row: usize,
    ) -> Option<Heading> {
        let state = units.columns.states[row];
        let tag = units.columns.tags[row];
        // No other walk leaves a unit counted as at its home.
        let has_set_out = state.aim() == Aim::WalkTo
            && tag.is_slipping()
            && units.columns.entries[tag.slot() as usize].has_arrived();
        if has_set_out {
            let heading = Heading::of_facing(state.facing);
            return self.is_squeezed(units, row).then_some(heading);
        }
        let inward = away_from_edge(units, row).or_else(|| away_from_wall(world, units, row))?;
        if !units.settings.version().heaps_leave_the_edge() || !self.is_squeezed(units, row) {
            return None;
        }
        let turn = shuffle(tag.slot(), self.key) % tuning::LEAVING_FAN_DEGREES;
        let heading =
            inward.turned(Angle::degrees(turn as i32 - tuning::LEAVING_FAN_DEGREES as i32 / 2));
        leads_to_room(world, units, row, heading).then_some(heading)
    }

    #[inline(never)]
    fn is_squeezed(&self, units: &Units<'_>, row: usize) -> bool {
        let position = units.position(row);
        let traits = units.traits(row);
        let friends =
            FactionSet(!units.header.enemies[units.columns.tags[row].faction().index()].0);
        let area = Rect::around(position.point(), Fixed::from_bits(traits.radius));
        let squeezes = |other: usize| {
            let contact = traits.radius + units.traits(other).radius;
            other != row
                && units.share_a_layer(row, other)
                && self.gives_way(units, other)
                && position.distance_squared(units.position(other))
                    < square(tuning::SQUEEZED_DISTANCE.of(contact))
        };
        traits.speed > 0
            && !traits.is_immovable()
            && units.rows_near(area, SearchMask::solid(friends)).any(squeezes)
    }
}

fn away_from_edge(units: &Units<'_>, row: usize) -> Option<Heading> {
    let Vector { x, y } = units.position(row);
    let corner = units.settings.map().max.raw();
    let radius = units.traits(row).radius;
    let inward = |at: i32, side: i32| i32::from(at < radius) - i32::from(side - at < radius);
    let inward = Vector::new(inward(x, corner.x), inward(y, corner.y));
    (inward != Vector::ZERO).then(|| inward.polar().0)
}

fn away_from_wall(world: &WorldMut<'_>, units: &Units<'_>, row: usize) -> Option<Heading> {
    if !is_jostled(units.columns.states[row], units.columns.steps[row]) || units.is_flying(row) {
        return None;
    }
    let terrain = world.terrain.for_walkers()?;
    let (depth, heading) = terrain.deepest(units.position(row), 2 * units.traits(row).radius);
    (depth > 0).then_some(heading)
}

/// Whether there is empty ground that way. Without this check, units in a full yard would walk for ever.
#[inline(never)]
fn leads_to_room(world: &WorldMut<'_>, units: &Units<'_>, row: usize, heading: Heading) -> bool {
    let from = units.position(row);
    let radius = units.traits(row).radius;
    let terrain = world.terrain.for_walkers();
    let is_in_reach = |place: &Vector| {
        units.settings.map().contains(place.point())
            && terrain.is_none_or(|terrain| terrain.is_passable(from, *place, 0))
    };
    let places =
        tuning::ROOM_SEEKING_RADII.into_iter().map(|radii| from + heading.times(radii * radius));
    places.take_while(is_in_reach).any(|place| {
        let area = Rect::around(place.point(), Fixed::from_bits(2 * radius));
        let is_on_it = |other: usize| {
            place.distance_squared(units.position(other))
                < square(2 * radius + units.traits(other).radius)
        };
        !units.rows_near(area, SearchMask::solid(FactionSet::ALL)).any(is_on_it)
    })
}

/// Has a unit walk this way through its friends until its next thought, if it has nothing else to do.
#[inline(never)]
pub(super) fn walk_out(
    units: &mut UnitsMut<'_>,
    terrain: Option<Terrain<'_>>,
    row: usize,
    heading: Heading,
) {
    let shared = units.shared();
    let traits = shared.traits(row);
    let from = shared.position(row);
    let distance = shared.speed(row).saturating_mul(units.settings.think_period_ticks.into());
    let to = from + heading.times(distance.min(tuning::MOST_LEAVING_RADII * traits.radius));
    let is_idle = shared.columns.states[row].aim() == Aim::Stand && !shared.is_routing(row);
    let is_open = units.settings.map().contains(to.point())
        && terrain.is_none_or(|terrain| terrain.fits_along(from, to, traits.radius));
    if is_idle && is_open {
        units.columns.states[row].set_aim(Aim::WalkTo);
        units.columns.aims[row] = units.settings.pack(to.point());
        units.columns.entries[units.columns.tags[row].slot() as usize].set_arrived(true);
        units.set_slipping(row, true);
    }
}
