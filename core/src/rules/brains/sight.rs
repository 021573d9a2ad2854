//! Choosing among those whom no wall hides.

use super::senses::Senses;
use crate::base::math::{Heading, square};
use crate::base::simd::vectorised;
use crate::base::spatial::Seeker;
use crate::model::ids::FactionSet;
use crate::model::kinds::Targeting;
use crate::model::limits::HAS_TACTICS;
use crate::rules::tuning;
use crate::state::units::{SearchMask, Units};

impl Senses<'_> {
    #[cfg_attr(not(small_module), inline(always))]
    pub(super) fn sees(&self, other: usize) -> bool {
        !HAS_TACTICS
            || self
                .terrain
                .is_none_or(|terrain| terrain.sees(self.position, self.units.position(other)))
            || self.units.attacks_over_walls(self.row, other)
    }

    /// The enemy in reach and in sight with the least measure, of all or of a sample.
    pub(super) fn least_in_reach(
        &self,
        factions: FactionSet,
        reach: i32,
        measure: impl Fn(usize) -> u16,
    ) -> Option<usize> {
        if self.is_surely_none_within(factions, reach) {
            return None;
        }
        if !self.version().targets_are_sampled() {
            return self.least_within(factions, reach, |row| measure(row).into());
        }
        let targeting = self.traits.targeting();
        let wanted = if targeting == Targeting::Random && self.terrain.is_none() {
            1
        } else {
            tuning::SAMPLED_TARGETS
        };
        let mut least = LeastInSight::new(self);
        let mut offer = |row: usize| least.offer(row, measure(row).into());
        let has_seen_all = self.sample_within(factions, reach, wanted, &mut offer);
        if !has_seen_all && targeting == Targeting::Weakest {
            self.neighbours_targets(factions, reach).for_each(offer);
        }
        least.row()
    }

    #[cfg_attr(not(small_module), inline(always))]
    fn least_within(
        &self,
        factions: FactionSet,
        gap: i32,
        measure: impl Fn(usize) -> u32,
    ) -> Option<usize> {
        let mut least = LeastInSight::new(self);
        vectorised!(self.units.width, |simd| {
            for row in
                self.units.rows_near_with(simd, self.area_in(gap), SearchMask::solid(factions))
            {
                if self.is_within(row, gap) && self.admits(row) {
                    least.offer(row, measure(row));
                }
            }
        });
        least.row()
    }

    /// Picks another enemy when a wall hides the first choice.
    ///
    /// To try every enemy in range would cost too much. So it takes the nearest of those close by,
    /// or else its present target, or else the one nearest to a glance in a random direction.
    #[inline(never)]
    pub(super) fn pick_in_sight(
        &self,
        factions: FactionSet,
        range: i32,
        current: Option<usize>,
    ) -> Option<usize> {
        let units = self.units;
        let from = self.position;
        let traits = self.traits;
        let if_fit = |row: usize| {
            (self.is_within(row, range) && self.sees(row) && self.admits(row)).then_some(row)
        };
        let close = range.min(tuning::HIDDEN_TARGET_RADII * traits.radius);
        let nearby = || {
            let distance = |row: usize| (self.distance_squared_to(row) >> 16) as u32;
            (!self.is_surely_none_within(factions, close))
                .then(|| self.least_within(factions, close, distance))?
        };
        let glance = || {
            let distance = tuning::GLANCE_DISTANCE.of(range.min(traits.sight()));
            let way = Heading::of(self.targeting_dice().angle());
            let mut nearest = Glance { units, best: None, limit: square(distance + traits.radius) };
            let place = units.settings.map().clamp((from + way.times(distance)).point()).raw();
            units.seek_small(place, SearchMask::solid(factions), &mut nearest);
            units.seek_big(place, SearchMask::solid(factions), &mut nearest);
            if_fit(nearest.best?)
        };
        nearby().or_else(|| if_fit(current?)).or_else(glance)
    }
}

/// Keeps the unit with the least measure, of those that it is offered and that no wall hides. The
/// seed breaks ties.
pub(super) struct LeastInSight<'a> {
    senses: &'a Senses<'a>,
    /// The key for ties is drawn when the first unit is offered.
    key: Option<u32>,
    best: Option<((u32, u32), usize)>,
}

impl<'a> LeastInSight<'a> {
    #[cfg_attr(not(small_module), inline(always))]
    pub(super) fn new(senses: &'a Senses<'a>) -> Self {
        Self { senses, key: None, best: None }
    }

    #[cfg_attr(not(small_module), inline(always))]
    pub(super) fn offer(&mut self, row: usize, measure: u32) {
        if self.best.is_some_and(|((least, _), _)| measure > least) {
            return;
        }
        let key = *self.key.get_or_insert_with(|| self.senses.tie_breaker_key());
        let rank = (measure, self.senses.tie_breaker(row, key));
        // Sight costs most, so it is only tested for a unit that would be the best so far.
        if self.best.is_none_or(|(least, _)| rank < least) && self.senses.sees(row) {
            self.best = Some((rank, row));
        }
    }

    #[cfg_attr(not(small_module), inline(always))]
    pub(super) fn row(&self) -> Option<usize> {
        self.best.map(|(_, row)| row)
    }
}

/// A search that keeps the nearest unit, and of several, the one with the lowest slot.
struct Glance<'a> {
    units: &'a Units<'a>,
    best: Option<usize>,
    limit: u64,
}

impl Seeker for Glance<'_> {
    fn limit(&self) -> u64 {
        self.limit
    }

    fn offer(&mut self, row: usize, distance_squared: u64) {
        let slot = |row: usize| self.units.columns.tags[row].slot();
        if distance_squared < self.limit || self.best.is_none_or(|best| slot(row) < slot(best)) {
            self.best = Some(row);
            self.limit = distance_squared;
        }
    }
}
