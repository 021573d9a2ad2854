//! Choosing an enemy.

use super::leash::Choice;
use super::scouting::clearly_under;
use super::senses::Senses;
use crate::base::math::{Fixed, square};
use crate::base::spatial::Seeker;
use crate::model::commands::Order;
use crate::model::ids::{FactionSet, UnitId};
use crate::model::kinds::Targeting;
use crate::model::limits;
use crate::model::limits::{HAS_COMBAT, HAS_TACTICS};
use crate::state::units::SearchMask;

impl Senses<'_> {
    /// The enemy that its order lets it fight, chosen as by [`pick_target`](Self::pick_target): in
    /// reach under `hold`, in sight under `guard` and `advance`, anywhere under `charge`, its prey on a
    /// hunt, and otherwise none.
    ///
    /// From version 2 of the rules, `guard` and `advance` also let it answer an attacker and keep a
    /// target that is out of sight, and both hold it to its [leash](crate::Kind::leash).
    #[inline]
    pub fn target_under_orders(&self) -> Option<UnitId> {
        self.choice_under_orders().map(|choice| self.units.id_at(choice.row))
    }

    #[inline]
    pub(super) fn choice_under_orders(&self) -> Option<Choice> {
        let unleashed = |row: usize| Choice { row, may_follow: self.order() != Order::Hold };
        let Some((factions, range)) = self.hunting_ground() else {
            let is_prey =
                |&row: &usize| self.order() == Order::Hunt && self.units.may_fight(self.row, row);
            return self.target.filter(is_prey).map(unleashed);
        };
        let seen = self.pick_row(factions, range);
        if self.has_leash() { self.target_on_leash(seen) } else { seen.map(unleashed) }
    }

    /// The factions among which its order lets it pick a target, and how far away.
    #[inline(always)]
    pub(super) fn hunting_ground(&self) -> Option<(FactionSet, i32)> {
        let traits = self.traits;
        let anywhere = limits::RANGE.end().to_bits();
        match self.order() {
            Order::Wait | Order::LineUp | Order::Move | Order::Steered | Order::Hunt => None,
            Order::Hold => Some((FactionSet::ALL, traits.reach)),
            Order::Guard | Order::Advance => Some((FactionSet::ALL, traits.sight().min(anywhere))),
            Order::Charge => Some((FactionSet::ALL, anywhere)),
            Order::ChargeAt(faction) => Some((faction.into(), anywhere)),
        }
    }

    /// An enemy of these factions, at most `range` away edge to edge.
    ///
    /// Among those in reach, the kind's [`Targeting`] chooses. With none in reach it is the one whose
    /// centre is nearest, though a unit keeps the target that it has unless another is nearer by one
    /// part in 128. The seed breaks ties. One behind a wall is only chosen if `range` has no limit, and no other is found.
    /// From version 2 of the rules, a shooter prefers one that it can hit. It never chooses one that it
    /// cannot hurt, and it looks first for those that its kind [prefers](crate::Kind::prefers).
    pub fn pick_target(&self, factions: FactionSet, range: Fixed) -> Option<UnitId> {
        let range = range.clamp(Fixed::ZERO, *limits::RANGE.end()).to_bits();
        self.pick_row(factions, range).map(|row| self.units.id_at(row))
    }

    #[inline(always)]
    pub(super) fn pick_row(&self, factions: FactionSet, range: i32) -> Option<usize> {
        if self.is_choosy() {
            self.pick_choosily(factions, range)
        } else {
            self.pick_among_all(factions, range)
        }
    }

    /// Chooses among all the enemies that it [admits](Self::admits).
    pub(super) fn pick_among_all(&self, factions: FactionSet, range: i32) -> Option<usize> {
        let units = self.units;
        let traits = self.traits;
        let factions = factions.intersection(self.enemies());
        let reach = traits.reach.min(range);
        let current = self.target.filter(|&row| {
            factions.contains(units.columns.tags[row].faction()) && self.admits(row)
        });
        let kept = current.filter(|&row| self.is_target_in_reach && self.is_within(row, reach));

        let chosen = match traits.targeting() {
            Targeting::Nearest | Targeting::Random if kept.is_some() => kept,
            // It will think again before it can strike, so a search now would be wasted.
            Targeting::Weakest
                if kept.is_some()
                    && self.version().targets_are_sampled()
                    && units.columns.states[self.row].cooldown
                        > units.settings.think_period_ticks =>
            {
                kept
            }
            Targeting::Nearest => {
                let nearest = self.nearest(factions, range, current)?;
                // The edge of a wide body may be in reach though its centre is not the nearest.
                let settled = units.header.grid.uniform
                    && nearest < units.header.shape.points()
                    && !self.may_reach_big(factions, reach)
                    || self.is_within(nearest, reach);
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
                // A sample may miss the present target, and all that are as weak.
                let is_weakest = |&row: &usize| {
                    if self.version().targets_are_sampled() {
                        weakest.is_none_or(|weakest| hp(row) <= hp(weakest))
                    } else {
                        Some(hp(row)) == weakest.map(hp)
                    }
                };
                kept.filter(is_weakest)
                    .or(weakest)
                    .or_else(|| self.nearest(factions, range, current))
            }
        };
        let is_hidden = |&row: &usize| !self.sees(row);
        let chosen = match chosen.filter(is_hidden) {
            // Only a unit that may look anywhere goes for an enemy that it cannot see.
            Some(hidden) => self
                .pick_in_sight(factions, range, current.filter(|&row| row != hidden))
                .or(Some(hidden).filter(|_| range == limits::RANGE.end().to_bits())),
            None => chosen,
        }?;
        Some(if self.minds_its_line() {
            self.with_clear_shot(chosen, factions, reach, kept)
        } else {
            chosen
        })
    }

    /// The enemy of these factions whose centre is nearest, of those at most `range` away edge to edge.
    /// Unlike [`Units::nearest`](crate::Units::nearest), it takes bounded time in any heap. If that enemy is behind a wall, there is none.
    pub fn nearest_enemy(&self, factions: FactionSet, range: Fixed) -> Option<UnitId> {
        let range = range.clamp(Fixed::ZERO, *limits::RANGE.end()).to_bits();
        self.nearest(factions.intersection(self.enemies()), range, None)
            .filter(|&row| self.sees(row))
            .map(|row| self.units.id_at(row))
    }

    /// The nearest enemy within `gap`. The `current` target is kept unless another is clearly nearer.
    fn nearest(&self, factions: FactionSet, gap: i32, current: Option<usize>) -> Option<usize> {
        let units = self.units;
        let mask = SearchMask::solid(factions);
        let from = self.position;
        let from_centre = gap + self.traits.radius;
        let [widest_small, widest_big] = units.header.grid.widest;
        let mut search =
            Nearest { senses: self, gap, best: None, best_distance: u64::MAX, limit: 0 };
        let current =
            current.filter(|&row| !units.columns.tags[row].is_buried() && self.is_within(row, gap));
        if let Some(current) = current {
            search.best_distance = clearly_under(self.distance_squared_to(current));
        }
        search.limit = search.best_distance.min(square(from_centre + widest_small));
        match self.scouted(mask, search.limit) {
            _ if let Some(quarry) = self.quarry.filter(|_| HAS_COMBAT && self.is_choosy()) => {
                units.seek_kinds(from, factions, quarry.kinds, &mut search);
            }
            Some(None) => {}
            Some(Some((row, distance_squared))) if self.is_within(row, gap) => {
                search.best = Some(row);
                search.best_distance = distance_squared;
            }
            _ => search.seek_small(mask),
        }
        if units.has_big(mask) {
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
    fn seek_small(&mut self, mask: SearchMask) {
        let Senses { units, position: from, target, foresight, .. } = *self.senses;
        // An enemy that is already known bounds the search. It cannot change the answer.
        for known in [target, foresight.hint] {
            if let Some(known) = known
                && known < units.header.shape.points()
                && (mask.0 >> units.columns.tags[known].class()) & 1 != 0
            {
                let distance_squared = from.distance_squared(units.position(known));
                if distance_squared <= self.limit {
                    self.offer(known, distance_squared);
                }
            }
        }
        units.seek_small(from, mask, self);
    }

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
            Some(best) if distance_squared == self.best_distance => {
                row != best && self.wins_tie(row, best)
            }
            _ => true,
        };
        if is_better && self.senses.is_within(row, self.gap) && self.senses.admits(row) {
            self.best = Some(row);
            self.best_distance = distance_squared;
            self.limit = distance_squared;
        }
    }
}
