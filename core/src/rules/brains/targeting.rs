//! Choosing an enemy.

use super::senses::Senses;
use crate::base::math::{Fixed, square};
use crate::base::spatial::Seeker;
use crate::model::commands::Order;
use crate::model::ids::{FactionSet, UnitId};
use crate::model::kinds::Targeting;
use crate::model::limits;
use crate::model::limits::HAS_TACTICS;
use crate::rules::tuning;
use crate::state::units::SearchMask;

impl Senses<'_> {
    /// The enemy that its order lets it fight, chosen as by [`pick_target`](Self::pick_target): in
    /// reach under `hold`, in sight under `guard` and `advance`, anywhere under `charge`, its prey on a
    /// hunt, and otherwise none.
    #[inline]
    pub fn target_under_orders(&self) -> Option<UnitId> {
        let traits = self.units.traits(self.row);
        let (factions, range) = match self.order() {
            Order::Wait | Order::LineUp | Order::Move | Order::Steered => return None,
            Order::Hunt => return self.units.target_of(self.row).map(|row| self.units.id_at(row)),
            Order::Hold => (FactionSet::ALL, Fixed::from_bits(traits.reach)),
            Order::Guard | Order::Advance => (FactionSet::ALL, Fixed::from_bits(traits.sight())),
            Order::Charge => (FactionSet::ALL, Fixed::MAX),
            Order::ChargeAt(faction) => (faction.into(), Fixed::MAX),
        };
        self.pick_target(factions, range)
    }

    /// An enemy of these factions, at most `range` away edge to edge.
    ///
    /// Among those in reach, the kind's [`Targeting`] chooses. With none in reach it is the one whose
    /// centre is nearest, though a unit keeps the target that it has unless another is nearer by one
    /// part in 128. The seed breaks ties. One behind a wall is only chosen if `range` has no limit, and no other is found.
    pub fn pick_target(&self, factions: FactionSet, range: Fixed) -> Option<UnitId> {
        let units = self.units;
        let traits = self.units.traits(self.row);
        let factions = factions.intersection(self.enemies());
        let range = range.clamp(Fixed::ZERO, *limits::RANGE.end()).to_bits();
        let reach = traits.reach.min(range);
        let current = units
            .target_of(self.row)
            .filter(|&row| factions.contains(units.columns.tags[row].faction()));
        let kept = current.filter(|&row| self.is_within(row, reach));

        let chosen = match traits.targeting() {
            Targeting::Nearest | Targeting::Random if kept.is_some() => kept,
            Targeting::Nearest => {
                let nearest = self.nearest(factions, range, current)?;
                // The edge of a wide body may be in reach though its centre is not the nearest.
                let settled = self.is_within(nearest, reach)
                    || (units.header.grid.uniform
                        && !self.may_reach_big(factions, reach)
                        && nearest < units.header.shape.points());
                if settled {
                    Some(nearest)
                } else {
                    self.nearest(factions, reach, None).or(Some(nearest))
                }
            }
            Targeting::Random => self
                .least_in_reach(factions, reach, |_| 0)
                .or_else(|| self.nearest(factions, range, current)),
            Targeting::Spread if HAS_TACTICS => self
                .least_claimed(factions, reach, kept)
                .or_else(|| self.nearest(factions, range, current)),
            _ => {
                let hp = |row: usize| units.columns.health[row].hp;
                let weakest = self.least_in_reach(factions, reach, hp);
                kept.filter(|&row| Some(hp(row)) == weakest.map(hp))
                    .or(weakest)
                    .or_else(|| self.nearest(factions, range, current))
            }
        };
        let is_hidden = |&row: &usize| !self.sees(row);
        match chosen.filter(is_hidden) {
            // Only a unit that may look anywhere goes for an enemy that it cannot see.
            Some(hidden) => self
                .pick_in_sight(factions, range, current)
                .or(Some(hidden).filter(|_| range == limits::RANGE.end().to_bits())),
            None => chosen,
        }
        .map(|row| units.id_at(row))
    }

    /// The enemy of these factions whose centre is nearest, of those at most `range` away edge to edge.
    /// Unlike [`Units::nearest`](crate::Units::nearest), it takes bounded time in any heap. If that enemy is behind a wall, there is none.
    pub fn nearest_enemy(&self, factions: FactionSet, range: Fixed) -> Option<UnitId> {
        let range = range.clamp(Fixed::ZERO, *limits::RANGE.end()).to_bits();
        self.nearest(factions.intersection(self.enemies()), range, None)
            .filter(|&row| self.sees(row))
            .map(|row| self.units.id_at(row))
    }

    fn may_reach_big(&self, factions: FactionSet, reach: i32) -> bool {
        let area = self.area_in(reach);
        self.units
            .big_rows(SearchMask::solid(factions))
            .next(|bounds| bounds.intersects(area))
            .is_some()
    }

    /// The nearest enemy within `gap`. The `current` target is kept unless another is clearly nearer.
    fn nearest(&self, factions: FactionSet, gap: i32, current: Option<usize>) -> Option<usize> {
        let units = self.units;
        let mask = SearchMask::solid(factions);
        let from = units.position(self.row);
        let from_centre = gap + units.traits(self.row).radius;
        let [widest_small, widest_big] = units.header.grid.widest;
        let mut search =
            Nearest { senses: self, gap, best: None, best_distance: u64::MAX, limit: 0 };
        let current =
            current.filter(|&row| !units.columns.tags[row].is_buried() && self.is_within(row, gap));
        if let Some(current) = current {
            let distance_squared = from.distance_squared(units.position(current));
            search.best_distance =
                distance_squared - distance_squared / tuning::TARGET_GAIN_DIVISOR;
        }
        search.limit = search.best_distance.min(square(from_centre + widest_small));
        units.seek_small(from, mask, &mut search);
        if units.header.big_units > 0 {
            search.limit = search.best_distance.min(square(from_centre + widest_big));
            units.seek_big(from, mask, &mut search);
        }
        search.best.or(current)
    }
}

struct Nearest<'a> {
    senses: &'a Senses<'a>,
    gap: i32,
    best: Option<usize>,
    best_distance: u64,
    limit: u64,
}

impl Nearest<'_> {
    #[inline(never)]
    fn wins_tie(&self, row: usize, rival: usize) -> bool {
        let key = self.senses.tie_breaker_key();
        self.senses.tie_breaker(row, key) < self.senses.tie_breaker(rival, key)
    }
}

impl Seeker for Nearest<'_> {
    #[inline(always)]
    fn limit(&self) -> u64 {
        self.limit
    }

    #[inline(always)]
    fn offer(&mut self, row: usize, distance_squared: u64) {
        let is_better = match self.best {
            Some(best) if distance_squared == self.best_distance => self.wins_tie(row, best),
            _ => true,
        };
        if is_better && self.senses.is_within(row, self.gap) {
            self.best = Some(row);
            self.best_distance = distance_squared;
            self.limit = distance_squared;
        }
    }
}
