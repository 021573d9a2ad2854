//! The commonest thoughts, answered quickly: to go on striking, to go on standing at one's place, and
//! to charge the nearest enemy.

use super::homes::is_at_home;
use super::melee::Melee;
use super::senses::Senses;
use crate::base::math::{Fixed, Rect, Vector, square};
use crate::base::spatial::NearestSearch;
use crate::model::commands::Order;
use crate::model::ids::FactionSet;
use crate::model::kinds::Targeting;
use crate::state::units::{Aim, SearchMask};

/// The last area that was searched for enemies, and whether it was empty of them.
///
/// Thinkers come in the order of their places, so one search serves many.
#[derive(Default)]
pub(crate) struct EnemyCache {
    known: Option<(Rect, FactionSet, bool)>,
    /// The row of the enemy that a unit last fled from.
    pub last_threat: Option<usize>,
}

impl EnemyCache {
    /// A unit looks this many of its radii farther than it must, for the sake of those who come
    /// after. It bears only on speed.
    const RADII: i32 = 32;

    /// Whether it is sure that no enemy is within the unit's sight.
    #[inline(always)]
    fn is_surely_empty(&mut self, senses: &Senses<'_>) -> bool {
        let sight = senses.traits.sight();
        let reach = sight + senses.traits.radius;
        let Vector { x, y } = senses.position;
        let covers = |min: Vector, max: Vector| {
            min.x <= x - reach && x + reach <= max.x && min.y <= y - reach && y + reach <= max.y
        };
        match self.known {
            Some((known, enemies, is_empty))
                if enemies == senses.enemies && covers(known.min.raw(), known.max.raw()) =>
            {
                is_empty
            }
            _ => self.look(senses, senses.area_in(sight)),
        }
    }

    #[inline(never)]
    fn look(&mut self, senses: &Senses<'_>, area: Rect) -> bool {
        let wider = area.grown(Fixed::from_bits(Self::RADII * senses.traits.radius));
        let mut enemies = senses.units.rows_near(wider, SearchMask::solid(senses.enemies()));
        let is_empty = enemies.next().is_none();
        self.known = Some((wider, senses.enemies(), is_empty));
        is_empty
    }
}

impl Melee {
    /// Whether this brain is sure to think what it thought last. Builds for chips leave this
    /// shortcut out, to save flash.
    #[inline(always)]
    pub(crate) fn would_keep_on(senses: &Senses<'_>, cache: &mut EnemyCache) -> bool {
        let units = senses.units;
        let row = senses.row;
        let traits = senses.traits;
        let has_arrived = || units.columns.entries[senses.tag.slot() as usize].has_arrived();
        let is_plain =
            || !senses.is_special() && (!traits.has_skills() || senses.has_no_use_for_skills());
        cfg!(vector_unit)
            && match (units.columns.states[row].aim(), senses.order) {
                (Aim::Attack, Order::Guard | Order::Charge) => {
                    senses.is_target_in_reach
                        && traits.targeting() == Targeting::Nearest
                        && senses.terrain.is_none()
                        && Self::only_fights(senses)
                        && !senses.has_leash()
                        && !senses.tag.is_slipping()
                        && !has_arrived()
                        && is_plain()
                }
                (Aim::Stand, Order::Guard | Order::Hold) => {
                    let is_content =
                        has_arrived() && is_at_home(units, row) && !senses.tag.is_slipping();
                    is_content
                        && is_plain()
                        && units.attacker_of(row).is_none()
                        && cache.is_surely_empty(senses)
                }
                _ => false,
            }
    }

    /// Whether any enemy is as good to fight as another, and nothing is better.
    #[inline(always)]
    fn only_fights(senses: &Senses<'_>) -> bool {
        !senses.may_support() && !senses.minds_its_line()
    }

    /// Whether adopting an attack on its present target would change nothing about a unit.
    #[inline(always)]
    pub(crate) fn is_pursuing(senses: &Senses<'_>) -> bool {
        let columns = &senses.units.columns;
        columns.states[senses.row].aim() == Aim::Attack
            && !senses.tag.is_slipping()
            && !columns.entries[senses.tag.slot() as usize].has_arrived()
    }

    /// The enemy that this brain is sure to attack, if a scout's search for the brain settles that.
    #[inline(always)]
    pub(crate) fn would_attack(senses: &Senses<'_>, scouted: &NearestSearch) -> Option<usize> {
        let header = senses.units.header;
        let traits = senses.traits;
        let is_simple = matches!(senses.order, Order::Charge | Order::ChargeAt(_))
            && traits.targeting() == Targeting::Nearest
            && !traits.has_skills()
            && Self::only_fights(senses)
            && senses.terrain.is_none()
            && !senses.units.has_big(SearchMask(scouted.classes))
            && !scouted.is_unsure;
        // The edge of a wide body may be in reach though its centre is not the nearest.
        let is_settled = header.grid.uniform
            || scouted.limit > square(traits.reach + traits.radius + header.grid.widest[0]);
        let is_sought =
            |&row: &usize| (scouted.classes >> senses.units.columns.tags[row].class()) & 1 != 0;
        let kept = senses.target.filter(is_sought);
        scouted.nearest.map(|row| row as usize).or(kept).filter(|_| is_simple && is_settled)
    }
}
