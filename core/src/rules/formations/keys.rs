//! Lists of members as keys, which can be sorted by where their units stand.

use crate::base::math::{Bits, Vector};
use crate::model::commands::Formation;
use crate::model::limits;
use crate::state::units::{INDEX_BITS, INDEX_MASK, Units, sort_keys};

/// For each kind, its turn in the handing out of places.
#[derive(PartialEq)]
pub(super) struct Layers([u8; limits::KINDS as usize]);

impl Layers {
    pub(super) const ONE: Self = Self([0; _]);

    /// The shortest reach goes in front, or on the outside of a ring, and the unarmed go last.
    pub(super) fn of(units: &Units<'_>, kinds: u32, formation: Formation) -> Self {
        let depth = |kind: usize| {
            let traits = &units.columns.kinds[kind].traits;
            let depth = if traits.is_armed() { traits.reach } else { i32::MAX };
            if formation == Formation::Ring { -depth } else { depth }
        };
        let mut layers = Self::ONE;
        if units.settings.version().short_reach_goes_in_front() {
            for kind in Bits(kinds) {
                layers.0[kind] =
                    Bits(kinds).filter(|&other| depth(other) < depth(kind)).count() as u8;
            }
        }
        layers
    }
}

/// What is known of some units, taken together.
pub(super) struct Summary {
    pub centre: Vector,
    pub widest: i32,
    pub slowest: i32,
    /// A bit for each of their kinds.
    pub kinds: u32,
}

impl Summary {
    pub(super) fn of(units: &Units<'_>, keys: &[u64]) -> Self {
        let mut sum = [0_i64; 2];
        let mut widest = 0;
        let mut kinds = 0;
        let mut slowest = None::<i32>;
        for row in keys.iter().map(|&key| row_of(units, key)) {
            let traits = units.traits(row);
            let position = units.position(row);
            sum = [sum[0] + i64::from(position.x), sum[1] + i64::from(position.y)];
            widest = widest.max(traits.radius);
            kinds |= 1 << units.columns.tags[row].kind();
            slowest =
                slowest.into_iter().chain(Some(units.speed(row)).filter(|&speed| speed > 0)).min();
        }
        let [x, y] = sum.map(|sum| (sum / keys.len() as i64) as i32);
        Self { centre: Vector::new(x, y), widest, slowest: slowest.unwrap_or(0), kinds }
    }
}

/// The row of a key's unit. A key is a slot, with whatever it was last sorted by in the bits above.
pub(super) fn row_of(units: &Units<'_>, key: u64) -> usize {
    units.columns.entries[(key as u32 & INDEX_MASK) as usize].taken_row()
}

/// Sorts keys by their layers, and within each by a measure of where their units stand.
pub(super) fn sort_by(
    units: &Units<'_>,
    keys: &mut [u64],
    layers: &Layers,
    measure: &dyn Fn(Vector) -> i32,
) {
    for key in keys.iter_mut() {
        let row = row_of(units, *key);
        let layer = u64::from(layers.0[units.columns.tags[row].kind()]);
        let place = u64::from(measure(units.position(row)) as u32 ^ 1 << 31);
        *key = (layer << 32 | place) << INDEX_BITS | (*key & u64::from(INDEX_MASK));
    }
    sort_keys(units.width, keys);
}
