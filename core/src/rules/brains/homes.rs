//! Whether a unit is at its home, and whether that is free. Users know a unit's home as its
//! [place](crate::Unit::place).

use crate::base::math::{Fixed, Rect, square};
use crate::model::ids::FactionSet;
use crate::rules::tuning;
use crate::rules::tuning::slop;
use crate::state::units::{SearchMask, Units};

/// Whether a unit is as near to its home as its steps can bring it.
#[inline(always)]
pub(crate) fn is_at_home(units: &Units<'_>, row: usize) -> bool {
    let place = units.columns.homes[units.columns.tags[row].slot() as usize].place();
    place.distance_squared(units.position(row))
        <= square(tuning::ARRIVAL_DISTANCE + units.prepared_kind(row).shortest_step())
}

/// Whether a unit of these factions stands where it would push this one off its home.
pub(crate) fn is_home_taken(units: &Units<'_>, row: usize, factions: FactionSet) -> bool {
    let place = units.columns.homes[units.columns.tags[row].slot() as usize].place();
    let radius = units.traits(row).radius;
    units
        .rows_near(
            Rect::around(place.point(), Fixed::from_bits(radius)),
            SearchMask::solid(factions),
        )
        .any(|other| {
            let theirs = units.traits(other).radius;
            other != row
                && units.share_a_layer(row, other)
                && place.distance_squared(units.position(other))
                    < square(radius + theirs - slop(radius, theirs))
        })
}
