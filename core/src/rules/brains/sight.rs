//! Choosing among those whom no wall hides.

use super::senses::Senses;
use crate::base::math::{Heading, square};
use crate::base::random::Purpose;
use crate::base::spatial::Seeker;
use crate::model::ids::FactionSet;
use crate::model::limits::HAS_TACTICS;
use crate::rules::tuning;
use crate::state::units::{SearchMask, Units};

impl Senses<'_> {
    #[inline(always)]
    pub(super) fn sees(&self, other: usize) -> bool {
        !HAS_TACTICS
            || self
                .terrain
                .is_none_or(|terrain| terrain.sees(self.position, self.units.position(other)))
    }

    /// The row with the least measure, of those that no wall hides. No two measures may be equal.
    /// Sight is only tested for a row that would be the best so far.
    #[inline]
    pub(super) fn least_in_sight(
        &self,
        rows: impl Iterator<Item = usize>,
        measure: impl Fn(usize) -> u64,
    ) -> Option<usize> {
        let mut best: Option<(u64, usize)> = None;
        for row in rows {
            let measured = measure(row);
            if best.is_none_or(|(least, _)| measured < least) && self.sees(row) {
                best = Some((measured, row));
            }
        }
        best.map(|(_, row)| row)
    }

    /// The enemy in reach and in sight with the least measure.
    pub(super) fn least_in_reach(
        &self,
        factions: FactionSet,
        reach: i32,
        measure: impl Fn(usize) -> u16,
    ) -> Option<usize> {
        let units = self.units;
        if self.is_surely_none_within(factions, reach) {
            return None;
        }
        let key = self.tie_breaker_key();
        let near = units.rows_near(self.area_in(reach), SearchMask::solid(factions));
        self.least_in_sight(near.filter(|&row| self.is_within(row, reach)), |row| {
            u64::from(measure(row)) << 32 | u64::from(self.tie_breaker(row, key))
        })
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
        let is_fit = |&row: &usize| self.is_within(row, range) && self.sees(row);
        let key = self.tie_breaker_key();
        let close = range.min(tuning::HIDDEN_TARGET_RADII * traits.radius);
        let nearby = || {
            let rows = units
                .rows_near(self.area_in(close), SearchMask::solid(factions))
                .filter(|&row| self.is_within(row, close));
            self.least_in_sight(rows, |row| {
                (from.distance_squared(units.position(row)) >> 16) << 32
                    | u64::from(self.tie_breaker(row, key))
            })
        };
        let glance = || {
            let distance = tuning::GLANCE_DISTANCE.of(range.min(traits.sight()));
            let way = Heading::of(self.dice_for(Purpose::Targeting).angle());
            let mut nearest = Glance { units, best: None, limit: square(distance + traits.radius) };
            let place = units.settings.map().clamp((from + way.times(distance)).point()).raw();
            units.seek_small(place, SearchMask::solid(factions), &mut nearest);
            units.seek_big(place, SearchMask::solid(factions), &mut nearest);
            nearest.best.filter(is_fit)
        };
        nearby().or(current.filter(is_fit)).or_else(glance)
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
