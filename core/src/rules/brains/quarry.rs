//! Choosing among enemies where some cannot be hurt, are too near, or are preferred.

use super::senses::{Distance, Quarry, Senses};
use crate::base::math::Bits;
use crate::model::commands::Order;
use crate::model::ids::FactionSet;
use crate::model::limits::HAS_COMBAT;
use crate::state::units::{KindSet, Units, UnitsMut};

/// Finds the kinds that are choosy in this tick, and if any is, where each kind of unit is.
#[inline(never)]
pub(crate) fn find_the_choosy(units: &mut UnitsMut<'_>) {
    let shared = units.shared();
    let living = shared.header.living_kinds;
    let mut choosy = KindSet::default();
    for kind in Bits(living) {
        let has_several_ranges = shared.header.combat.with_several_ranges.includes(kind);
        let is_choosy = has_several_ranges
            || shared.do_modifiers_decide(kind)
            || passes_over(&shared, kind, living);
        choosy.add_if(is_choosy, kind);
    }
    units.header.combat.choosy = choosy;
    if !choosy.is_empty() {
        units.map_kinds();
    }
}

/// Whether a unit would pass over some of its enemies, since it cannot hurt them or prefers others.
#[inline(always)]
pub(crate) fn passes_over_some(units: &Units<'_>, row: usize) -> bool {
    let tag = units.columns.tags[row];
    units.header.combat.choosy.includes(tag.kind())
        && passes_over(
            units,
            tag.kind(),
            units.kinds_among(units.header.enemies[tag.faction().index()]),
        )
}

/// Whether one kind would pass over any of some others.
fn passes_over(units: &Units<'_>, kind: usize, others: u32) -> bool {
    let prepared = &units.columns.combat_kinds[kind];
    let unhurt = others & !(prepared.hurts[0] | prepared.hurts[1]);
    prepared.prefers & others != 0 || unhurt != 0 && units.header.combat.armed.includes(kind)
}

impl Senses<'_> {
    /// Whether one enemy may not be as good to it as another.
    #[inline(always)]
    pub(super) fn is_choosy(&self) -> bool {
        self.units.header.combat.choosy.includes(self.tag.kind())
    }

    /// Whether the shortcuts for plain units would be wrong for it.
    #[inline(always)]
    pub(super) fn is_special(&self) -> bool {
        let combat = &self.units.header.combat;
        let kinds =
            combat.choosy.bits() | combat.moving_differently.bits() | combat.throwing.bits();
        (kinds >> self.tag.kind()) & 1 != 0 || self.units.is_in_ranks(self.row)
    }

    /// Whether the search that is under way may choose an enemy.
    #[inline(always)]
    pub(super) fn admits(&self, other: usize) -> bool {
        self.quarry.filter(|_| HAS_COMBAT).is_none_or(|quarry| self.is_among(quarry, other))
    }

    #[inline(never)]
    fn is_among(&self, quarry: Quarry, other: usize) -> bool {
        let units = self.units;
        if (quarry.kinds >> units.columns.tags[other].kind()) & 1 == 0
            || quarry.spares_routers && units.is_routing(other)
            || !units.may_fight(self.row, other)
        {
            return false;
        } else if quarry.distance == Distance::Any || !units.has_several_ranges(self.row) {
            return true;
        }
        let weapon = units.weapon_against(self.row, other);
        let must_reach = quarry.distance == Distance::InReach
            || weapon.is_sidearm
                && units.is_too_near(self.row, units.first_weapon(self.row), other);
        !units.is_too_near(self.row, weapon, other) && (!must_reach || self.is_in_reach(other))
    }

    /// These senses, for a search among the enemies that it can hurt, and that are not too near for that.
    pub(super) fn for_those_it_can_hurt(&self) -> Self {
        self.seeking(u32::MAX, Distance::NotTooNear)
    }

    /// Whether it has a sidearm or a minimum reach, or prefers some kind.
    pub(super) fn has_preferences(&self) -> bool {
        self.units.has_several_ranges(self.row)
            || self.units.columns.combat_kinds[self.tag.kind()].prefers != 0
    }

    /// These senses, for a search that passes over those who rout.
    pub(crate) fn sparing_routers(mut self) -> Self {
        self.quarry =
            Some(Quarry { kinds: u32::MAX, distance: Distance::Any, spares_routers: true });
        self
    }

    fn seeking(&self, kinds: u32, distance: Distance) -> Self {
        let units = self.units;
        let prepared = &units.columns.combat_kinds[self.tag.kind()];
        let [first, sidearm] = if units.do_modifiers_decide(self.tag.kind()) {
            prepared.could_hurt
        } else {
            prepared.hurts
        };
        let kinds = if units.is_armed(self.row) { kinds & (first | sidearm) } else { kinds };
        let mut senses = *self;
        let spares_routers = self.quarry.is_some_and(|quarry| quarry.spares_routers);
        senses.quarry = Some(Quarry { kinds, distance, spares_routers });
        senses
    }

    /// Chooses an enemy that it prefers, or else any that it can hurt. One that is too near comes last.
    #[inline(never)]
    pub(super) fn pick_choosily(&self, factions: FactionSet, range: i32) -> Option<usize> {
        let units = self.units;
        let present = units.kinds_among(factions.intersection(self.enemies));
        let pick = |kinds: u32, distance: Distance, range: i32| {
            let senses = self.seeking(kinds, distance);
            senses.quarry.filter(|quarry| quarry.kinds & present != 0)?;
            senses.pick_among_all(factions, range)
        };
        let must_reach = self.order == Order::Hold || self.traits.speed == 0;
        let sought = if must_reach { range.min(self.traits.reach) } else { range };
        let distance = if must_reach { Distance::InReach } else { Distance::NotTooNear };
        let prefers = units.columns.combat_kinds[self.tag.kind()].prefers;
        let preferred = pick(prefers, distance, sought.min(self.traits.sight()));
        // Each enemy calls for a weapon with its own reach, so the nearest may not be in reach.
        let by_range = || {
            pick(u32::MAX, Distance::InReach, range.min(self.traits.reach))
                .or_else(|| (!must_reach).then(|| pick(u32::MAX, Distance::NotTooNear, range))?)
        };
        preferred
            .filter(|&row| self.sees(row) && self.is_free_to_fight(row))
            .or_else(|| units.has_several_ranges(self.row).then(by_range)?)
            .or_else(|| pick(u32::MAX, Distance::Any, range))
    }
}
