//! Which weapon a unit takes to another, and what that does.

use super::access::Units;
use super::fields::Tag;
use crate::base::math::{Amount, square};
use crate::model::ids::UnitId;
use crate::model::kinds::{Body, Circumstances, Damage, Matchup, ShotPath, Weapon};

impl<'a> Units<'a> {
    pub(crate) fn matchup(&self, weapon: Weapon<'a>, victim_kind: usize) -> Matchup<'a> {
        Matchup { weapon, body: self.body(victim_kind), min_damage: self.settings.min_damage() }
    }

    /// What a hit of a kind's weapon takes from another kind. The usual hit is one look-up.
    #[inline]
    pub(crate) fn damage(
        &self,
        kind: usize,
        is_sidearm: bool,
        victim_kind: usize,
        circumstances: Circumstances,
    ) -> Damage {
        match self.columns.combat_kinds.get(kind) {
            Some(prepared) if circumstances == Circumstances::USUAL => {
                prepared.damage[usize::from(is_sidearm)][victim_kind]
            }
            _ => self.matchup(self.weapon(kind, is_sidearm), victim_kind).damage(circumstances),
        }
    }

    /// What a hit of one unit takes from another, as their modifiers now are.
    pub(crate) fn damage_between(&self, row: usize, is_sidearm: bool, other: usize) -> Damage {
        let tags = self.columns.tags;
        self.damage(
            tags[row].kind(),
            is_sidearm,
            tags[other].kind(),
            self.circumstances(row, other),
        )
    }

    fn circumstances(&self, row: usize, other: usize) -> Circumstances {
        Circumstances {
            attack: self.modifier(row).attack(),
            defence: self.modifier(other).defence(),
            ..Circumstances::USUAL
        }
    }

    /// What modifiers add to the attack of a unit that had this tag. A dead one still has its faction's upgrades.
    #[inline]
    pub(crate) fn attack_gain(&self, id: UnitId, tag: Tag) -> Amount {
        match self.row_of(id) {
            _ if !self.header.uses_modifiers() => Amount::ZERO,
            Some(row) => self.modifier(row).attack(),
            None => {
                self.columns.combat_kinds[tag.kind()].upgrades[tag.faction().index()].sum().attack()
            }
        }
    }

    /// What all the hits of one attack take from a wall.
    #[inline(never)]
    pub(crate) fn wall_damage(&self, weapon: Weapon<'_>, circumstances: Circumstances) -> Amount {
        let matchup = Matchup { weapon, body: Body::WALL, min_damage: self.settings.min_damage() };
        Amount(matchup.damage(circumstances).to_health.0.saturating_mul(weapon.hits().into()))
    }

    /// What an attack of a kind's first weapon takes from a wall, with so much more attack.
    pub(crate) fn damage_to_walls(&self, kind: usize, attack: Amount) -> Amount {
        self.wall_damage(self.weapon(kind, false), Circumstances { attack, ..Circumstances::USUAL })
    }

    /// Whether modifiers can decide if a kind's hits hurt at all. They cannot while every hit takes
    /// something. This bears on the choice of a target, so it must follow from what a save holds.
    #[inline]
    pub(crate) fn do_modifiers_decide(&self, kind: usize) -> bool {
        self.settings.min_damage() == Amount::ZERO || self.header.combat.disarmed.includes(kind)
    }

    /// The battle must use combat.
    #[inline]
    fn hurts(&self, row: usize, is_sidearm: bool, other: usize) -> bool {
        let kind = self.columns.tags[row].kind();
        let victim_kind = self.columns.tags[other].kind();
        let prepared = &self.columns.combat_kinds[kind];
        let includes_it =
            |kinds: [u32; 2]| (kinds[usize::from(is_sidearm)] >> victim_kind) & 1 != 0;
        // A modifier must not arm a sidearm that the kind does not have.
        if self.do_modifiers_decide(kind) && includes_it(prepared.could_hurt) {
            let circumstances = self.circumstances(row, other).with_charge(self.traits(row));
            self.damage(kind, is_sidearm, victim_kind, circumstances).to_health > Amount::ZERO
        } else {
            includes_it(prepared.hurts)
        }
    }

    /// Whether a unit may take another as its target. One that is armed must be able to hurt it.
    #[inline]
    pub(crate) fn may_fight(&self, row: usize, other: usize) -> bool {
        !self.header.uses_combat() || self.may_fight_by_traits(row, other)
    }

    #[inline(never)]
    fn may_fight_by_traits(&self, row: usize, other: usize) -> bool {
        self.hurts(row, false, other) || self.hurts(row, true, other) || !self.is_armed(row)
    }

    /// Whether a unit has a sidearm or a minimum reach.
    #[inline]
    pub(crate) fn has_several_ranges(&self, row: usize) -> bool {
        self.header.combat.with_several_ranges.includes(self.columns.tags[row].kind())
    }

    /// The weapon for an enemy: the sidearm if that can hurt it, and the first cannot or it is too near for that.
    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn weapon_against(&self, row: usize, other: usize) -> Weapon<'a> {
        let is_sidearm = self.has_several_ranges(row) && self.needs_sidearm(row, other);
        self.weapon(self.columns.tags[row].kind(), is_sidearm)
    }

    #[inline(never)]
    fn needs_sidearm(&self, row: usize, other: usize) -> bool {
        self.hurts(row, true, other)
            && (!self.hurts(row, false, other)
                || self.is_too_near(row, self.first_weapon(row), other))
    }

    /// Whether another unit is inside a weapon's minimum reach.
    pub(crate) fn is_too_near(&self, row: usize, weapon: Weapon<'_>, other: usize) -> bool {
        let contact = self.traits(row).radius + self.traits(other).radius;
        weapon.traits.min_reach > 0
            && self.position(row).distance_squared(self.position(other))
                < square(contact + weapon.traits.min_reach)
    }

    /// Whether an enemy is inside the minimum reach of the weapon that a unit would take to it.
    #[inline(never)]
    pub(crate) fn cannot_strike_so_near(&self, row: usize, other: usize) -> bool {
        self.is_too_near(row, self.weapon_against(row, other), other)
    }

    /// The reach of the weapon that a unit takes to an enemy.
    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn reach_against(&self, row: usize, other: usize) -> i32 {
        if self.header.uses_combat() {
            self.reach_of_chosen_weapon(row, other)
        } else {
            self.traits(row).reach
        }
    }

    #[inline(never)]
    fn reach_of_chosen_weapon(&self, row: usize, other: usize) -> i32 {
        self.modifier(row).reach_of(self.weapon_against(row, other))
    }

    /// Whether an attack passes over walls: if it arcs, or either unit flies.
    #[inline]
    pub(crate) fn attacks_over_walls(&self, row: usize, other: usize) -> bool {
        self.header.uses_combat() && self.attacks_from_above(row, other)
    }

    #[inline(never)]
    fn attacks_from_above(&self, row: usize, other: usize) -> bool {
        self.is_flying(row)
            || self.is_flying(other)
            || self.weapon_against(row, other).path() == ShotPath::Arc
    }
}
