//! Working out from the kinds, once, what the tick needs of them.

use crate::base::math::shift_to_fit;
use crate::model::kinds::StoredKind;
use crate::rules::tuning;
use crate::state::kinds::PreparedKind;

/// Prepares one kind, but for what [`compare_all`] adds.
pub(crate) fn prepare(traits: StoredKind) -> PreparedKind {
    let step_limit = traits.speed.max(tuning::LEAST_STEP_LIMIT.of(traits.radius));
    let step_shift = shift_to_fit(tuning::with_rounding_margin(step_limit), 15);
    PreparedKind {
        traits,
        mass: traits.mass(),
        step_limit,
        step_shift,
        brushes_aside: 0,
        alike: 0,
        alive: 0,
    }
}

/// Fills in what depends on the other kinds.
pub(crate) fn compare_all(kinds: &mut [PreparedKind]) {
    for heavy in 0..kinds.len() {
        let mass = i64::from(kinds[heavy].mass);
        let yields = |other: &PreparedKind| {
            !other.traits.is_immovable() && i64::from(other.mass) * tuning::OVERBEARING_MASS <= mass
        };
        kinds[heavy].brushes_aside =
            kinds.iter().rev().fold(0, |mask, other| mask << 1 | u32::from(yields(other)));
        let body =
            |kind: &PreparedKind| (kind.traits.radius, kind.mass, kind.traits.is_immovable());
        let is_alike = |other: &PreparedKind| body(other) == body(&kinds[heavy]);
        kinds[heavy].alike =
            kinds.iter().rev().fold(0, |mask, other| mask << 1 | u32::from(is_alike(other)));
    }
}
