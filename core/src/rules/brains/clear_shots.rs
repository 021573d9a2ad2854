//! Choosing an enemy that a shot can reach.

use super::senses::Senses;
use crate::model::ids::FactionSet;
use crate::model::kinds::Targeting;
use crate::rules::line_of_fire::{Hindrance, LineOfFire, is_behind_tree, is_point_blank};
use crate::rules::tuning;

impl Senses<'_> {
    /// Whether it shoots, in a battle where trees or friends can make one target worse than another.
    #[inline(always)]
    pub(super) fn minds_its_line(&self) -> bool {
        self.traits.shoots()
            && self.version().shooters_seek_a_clear_shot()
            && (self.forest.standing() > 0 || LineOfFire::is_minded(self.units))
    }

    /// What would spoil a shot at an enemy where it now stands.
    pub(super) fn hindrance(&self, target: usize) -> Option<Hindrance> {
        if !self.units.weapon_against(self.row, target).basic.shoots() {
            return None;
        } else if is_behind_tree(self.units, self.forest, self.row, target)
            && !is_point_blank(self.units, self.row, target)
        {
            return Some(Hindrance::Tree);
        }
        let (heading, distance) = (self.units.position(target) - self.position).polar();
        LineOfFire::is_minded(self.units)
            .then(|| LineOfFire::new(self.units, self.row, target, heading, distance).danger())?
    }

    /// Its first choice, unless the shot at that is spoiled and it finds a clear one at another.
    #[inline(never)]
    pub(super) fn with_clear_shot(
        &self,
        first: usize,
        factions: FactionSet,
        reach: i32,
        kept: Option<usize>,
    ) -> usize {
        if !self.is_within(first, reach) || self.hindrance(first).is_none() {
            return first;
        }
        // Each test is a search, so only a few are tried. The seed picks others at each thought.
        let key = self.tie_breaker_key();
        let mut others = [(u32::MAX, first); tuning::OTHER_TARGETS];
        self.sample_within(factions, reach, tuning::OTHER_TARGETS as u32, &mut |row| {
            let mut other = (self.tie_breaker(row, key), row);
            for held in others.iter_mut().filter(|_| row != first) {
                (*held, other) = (other.min(*held), other.max(*held));
            }
        });
        let is_clear =
            |&row: &usize| row != first && self.sees(row) && self.hindrance(row).is_none();
        let measure = |&row: &usize| match self.traits.targeting() {
            Targeting::Nearest => self.distance_squared_to(row),
            Targeting::Weakest => self.units.columns.health[row].hp.into(),
            Targeting::Random | Targeting::Spread => 0,
        };
        let best = || others.iter().map(|&(_, row)| row).filter(is_clear).min_by_key(measure);
        kept.filter(is_clear).or_else(best).unwrap_or(first)
    }
}
