//! Searching for the nearest enemies of many thinkers at once, before their brains ask.
//!
//! What a scout finds is a fact about the frozen world. A brain's question is answered from it where
//! it settles that question, and otherwise by a search. So scouting changes only the speed.

use super::lookup::ResolvedBrain;
use super::senses::Senses;
use crate::base::math::square;
use crate::base::spatial::NearestSearch;
use crate::model::ids::FactionSet;
use crate::rules::tuning;
use crate::state::units::SearchMask;

impl Senses<'_> {
    /// The search that this unit's brain is likely to ask for, if any.
    #[inline(always)]
    pub(crate) fn likely_search(
        &self,
        brain: &ResolvedBrain<'_>,
        hint: Option<usize>,
    ) -> Option<NearestSearch> {
        if self.is_special() {
            return None;
        }
        let traits = self.traits;
        let within = |gap: i32| square(gap + traits.radius + self.units.header.grid.widest[0]);
        let search = |factions: FactionSet, limit: u64| NearestSearch {
            from: self.position,
            classes: SearchMask::solid(factions.intersection(self.enemies)).0,
            limit,
            is_loose: self.target.is_none(),
            ..NearestSearch::default()
        };
        let is_ranged = match brain {
            ResolvedBrain::Melee => false,
            ResolvedBrain::Ranged => true,
            // A brain of the game's own that has a target is likely to look for a nearer one.
            ResolvedBrain::Custom(_) => {
                return self.target.map(|_| search(FactionSet::ALL, self.target_distance_squared));
            }
            ResolvedBrain::Woodcutter | ResolvedBrain::Missing => return None,
        };
        let (factions, range) = self.hunting_ground()?;
        let limit = match self.target {
            Some(_) if self.is_target_in_reach => {
                is_ranged.then(|| within(tuning::retreat_range(traits.reach)))?
            }
            Some(_) => clearly_under(self.target_distance_squared),
            None => hint.map_or(u64::MAX, |hint| self.distance_squared_to(hint)),
        };
        Some(search(factions, limit.min(within(range))))
    }

    /// Whether the scout has shown that no solid unit of these factions is within `gap`.
    #[inline(always)]
    pub(super) fn is_surely_none_within(&self, factions: FactionSet, gap: i32) -> bool {
        let limit = square(gap + self.traits.radius + self.units.header.grid.widest[0]);
        self.scouted(SearchMask::solid(factions), limit) == Some(None)
            && !self.may_reach_big(factions, gap)
    }

    /// The nearest solid small unit of a mask within a squared distance, and that unit's own
    /// squared distance. The outer `None` means that the scout cannot say.
    #[inline(always)]
    pub(super) fn scouted(&self, mask: SearchMask, limit: u64) -> Option<Option<(usize, u64)>> {
        let scouted = self.foresight.scouted.as_ref()?;
        match scouted.nearest {
            _ if scouted.is_unsure || scouted.classes != mask.0 => None,
            Some(row) => Some((scouted.limit <= limit).then_some((row as usize, scouted.limit))),
            None => (limit <= scouted.limit).then_some(None),
        }
    }
}

/// A unit changes its target for one within this squared distance, given that of the present one.
#[inline(always)]
pub(super) fn clearly_under(distance_squared: u64) -> u64 {
    distance_squared - distance_squared / tuning::TARGET_GAIN_DIVISOR
}
