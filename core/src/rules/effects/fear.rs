//! What brings fear.

use crate::base::math::{Fixed, Heading, Rect, Vector, square};
use crate::base::simd::vectorised;
use crate::model::ids::FactionSet;
use crate::rules::tuning;
use crate::state::scratch::RowList;
use crate::state::units::{Condition, Course, SearchMask, UnitsMut};

/// Frightens a unit that is struck in the flank or the rear. `from` points at the attacker.
pub(crate) fn note_blow(units: &mut UnitsMut<'_>, row: usize, from: Vector) {
    let morale = units.shared().full_morale(row);
    let is_outflanked =
        units.header.uses_regiments() && units.columns.courses[row].has(Course::OUTFLANKED);
    let columns = &mut units.columns;
    let tag = columns.tags[row];
    let facing = Heading::of_facing(columns.states[row].facing);
    let cosine = facing.along(from.polar().0.vector());
    let fear = if cosine < -tuning::FLANK_COSINE {
        tuning::REAR_FEAR
    } else if cosine < tuning::FLANK_COSINE && from != Vector::ZERO || is_outflanked {
        tuning::FLANK_FEAR
    } else {
        0
    };
    units.header.has_fear = true;
    frighten(&mut columns.conditions[tag.slot() as usize], morale, fear);
}

/// Frightens the friends within so many of a unit's radii.
#[inline(never)]
pub(crate) fn frighten_friends(units: &mut UnitsMut<'_>, row: usize, radii: i32, fear: u32) {
    units.header.has_fear = true;
    let conditions = core::mem::take(&mut units.columns.conditions);
    let shared = units.shared();
    let centre = shared.position(row);
    let reach = radii * shared.traits(row).radius;
    let friends = FactionSet(!shared.settings.enemies_of(shared.columns.tags[row].faction()).0);
    let area = Rect::around(centre.point(), Fixed::from_bits(reach));
    vectorised!(shared.width, |simd| {
        for other in shared.rows_in_with(simd, area, SearchMask::solid(friends)) {
            if other != row && centre.distance_squared(shared.position(other)) <= square(reach) {
                let slot = shared.columns.tags[other].slot() as usize;
                frighten(&mut conditions[slot], shared.full_morale(other), fear);
            }
        }
    });
    units.columns.conditions = conditions;
}

/// Brings fear to each of some units, if the battle has room for that.
pub(crate) fn frighten_all(units: &mut UnitsMut<'_>, rows: &RowList<'_>, fear: u32) {
    if !units.has_conditions() {
        return;
    }
    units.header.has_fear = true;
    for row in rows.iter() {
        let morale = units.shared().full_morale(row);
        let slot = units.columns.tags[row].slot() as usize;
        frighten(&mut units.columns.conditions[slot], morale, fear);
    }
}

/// The fear at which a unit with this morale routs.
pub(crate) fn breaking_point(morale: u16) -> i32 {
    i32::from(morale) * Condition::POINT as i32
}

fn frighten(condition: &mut Condition, morale: u16, fear: u32) {
    let most = tuning::MOST_FEAR.of(breaking_point(morale)) as u32;
    condition.fear = condition.fear.saturating_add(fear).min(most);
}
