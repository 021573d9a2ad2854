//! The two commonest thoughts, answered quickly: to go on striking, and to go on standing at one's place.

use super::homes::is_at_home;
use super::melee::Melee;
use super::senses::Senses;
use crate::base::math::{Fixed, Rect};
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
}

impl EnemyCache {
    /// A unit looks this many of its radii farther than it must, for the sake of those who come
    /// after. It bears only on speed.
    const RADII: i32 = 32;

    #[inline(always)]
    fn is_surely_empty(&mut self, senses: &Senses<'_>, area: Rect) -> bool {
        match self.known {
            Some((known, enemies, is_empty))
                if enemies == senses.enemies()
                    && known.contains(area.min)
                    && known.contains(area.max) =>
            {
                is_empty
            }
            _ => self.look(senses, area),
        }
    }

    #[inline(never)]
    fn look(&mut self, senses: &Senses<'_>, area: Rect) -> bool {
        let wider =
            area.grown(Fixed::from_bits(Self::RADII * senses.units.traits(senses.row).radius));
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
        let traits = units.traits(row);
        let entry = units.columns.entries[units.columns.tags[row].slot() as usize];
        cfg!(vector_unit)
            && !traits.has_skills()
            && match (units.columns.states[row].aim(), entry.order()) {
                (Aim::Attack, Order::Guard | Order::Charge) => {
                    let keeps_its_target = traits.targeting() == Targeting::Nearest
                        && senses.terrain.is_none()
                        && !entry.has_arrived();
                    keeps_its_target
                        && units
                            .target_of(row)
                            .is_some_and(|target| senses.is_within(target, traits.reach))
                }
                (Aim::Stand, Order::Guard | Order::Hold) => {
                    let is_content = entry.has_arrived()
                        && is_at_home(units, row)
                        && !units.columns.tags[row].is_slipping();
                    is_content && cache.is_surely_empty(senses, senses.area_in(traits.sight()))
                }
                _ => false,
            }
    }
}
