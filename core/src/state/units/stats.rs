//! A unit's stats: those of its kind, with its modifiers.

use super::access::Units;
use super::course::Course;
use crate::model::ids::{KindId, UnitId};
use crate::model::kinds::{Body, CombatTraits, Kind, Modifier, Weapon};
use crate::model::limits::HAS_COMBAT;

impl<'a> Units<'a> {
    /// One of the battle's kinds.
    pub fn kind(&self, kind: KindId) -> Option<Kind> {
        let prepared = self.kinds().get(kind.index())?;
        Some(Kind::from_parts(&prepared.traits, self.combat_traits(kind.index())))
    }

    /// A living unit's kind, with all of its [`Modifier`]s applied.
    pub fn stats(&self, id: UnitId) -> Option<Kind> {
        self.row_of(id).map(|row| self.stats_at(row))
    }

    pub(crate) fn stats_at(&self, row: usize) -> Kind {
        let combat = self.combat_traits(self.columns.tags[row].kind());
        let kind = Kind::from_parts(self.traits(row), combat);
        if self.is_modified(row) { kind.modified(self.modifier(row)) } else { kind }
    }

    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn combat_traits(&self, kind: usize) -> &'a CombatTraits {
        let prepared = self.columns.combat_kinds.get(kind).filter(|_| HAS_COMBAT);
        prepared.map_or(&CombatTraits::NONE, |prepared| &prepared.traits)
    }

    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn body(&self, kind: usize) -> Body<'a> {
        Body { basic: &self.columns.kinds[kind].traits, traits: &self.combat_traits(kind).body }
    }

    /// A kind's first weapon, or its sidearm.
    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn weapon(&self, kind: usize, is_sidearm: bool) -> Weapon<'a> {
        if HAS_COMBAT && is_sidearm {
            let prepared = &self.columns.combat_kinds[kind];
            Weapon {
                basic: &prepared.with_sidearm,
                traits: &prepared.traits.sidearm.weapon,
                is_sidearm,
            }
        } else {
            let traits = &self.combat_traits(kind).weapon;
            Weapon { basic: &self.columns.kinds[kind].traits, traits, is_sidearm: false }
        }
    }

    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn first_weapon(&self, row: usize) -> Weapon<'a> {
        self.weapon(self.columns.tags[row].kind(), false)
    }

    /// The sum of a unit's modifiers.
    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn modifier(&self, row: usize) -> &'a Modifier {
        if self.header.uses_modifiers() {
            &self.columns.modifiers[self.columns.tags[row].slot() as usize].total
        } else {
            &Modifier::NONE
        }
    }

    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn is_modified(&self, row: usize) -> bool {
        self.header.uses_modifiers() && *self.modifier(row) != Modifier::NONE
    }

    /// Whether a modifier may have changed its speed or its reach.
    #[inline]
    pub(crate) fn may_move_differently(&self, row: usize) -> bool {
        self.header.combat.moving_differently.includes(self.columns.tags[row].kind())
    }

    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn speed(&self, row: usize) -> i32 {
        let traits = self.traits(row);
        if self.may_move_differently(row) {
            self.modifier(row).speed_of(traits)
        } else {
            traits.speed
        }
    }

    /// The attack period of its first weapon.
    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn attack_period(&self, row: usize) -> u16 {
        if self.header.uses_modifiers() {
            self.modifier(row).attack_period_of(self.first_weapon(row))
        } else {
            self.traits(row).attack_period_ticks
        }
    }

    /// The morale that it can lose before it routs.
    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn full_morale(&self, row: usize) -> u16 {
        let traits = self.traits(row);
        if self.header.uses_modifiers() {
            self.modifier(row).morale_of(traits)
        } else {
            traits.morale
        }
    }

    #[inline]
    pub(crate) fn is_flying(&self, row: usize) -> bool {
        HAS_COMBAT && self.header.combat.flying.includes(self.columns.tags[row].kind())
    }

    /// Whether it takes time to turn, or to change its speed.
    #[inline]
    pub(crate) fn has_momentum(&self, row: usize) -> bool {
        self.header.combat.with_momentum.includes(self.columns.tags[row].kind())
    }

    /// Whether it stands in the ranks of a regiment.
    #[inline]
    pub(crate) fn is_in_ranks(&self, row: usize) -> bool {
        self.header.uses_regiments() && self.columns.courses[row].has(Course::IN_RANKS)
    }

    /// Whether both stand in the ranks of one regiment.
    #[inline]
    pub(crate) fn share_ranks(&self, row: usize, other: usize) -> bool {
        self.is_in_ranks(row)
            && self.is_in_ranks(other)
            && self.columns.courses[row].formation == self.columns.courses[other].formation
    }

    /// Whether both fly, or neither does. Only then can one be in the other's way.
    #[inline]
    pub(crate) fn share_a_layer(&self, row: usize, other: usize) -> bool {
        self.is_flying(row) == self.is_flying(other)
    }

    /// Whether its blows or shots can do harm.
    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn is_armed(&self, row: usize) -> bool {
        self.traits(row).is_armed()
            || self.header.combat.armed.includes(self.columns.tags[row].kind())
    }
}
