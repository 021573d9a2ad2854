//! How far guards, and those who advance, go after an enemy.
//!
//! A unit chases only what it could strike from within its leash of its *post*. A guard's post is its
//! home. The post of a unit that advances is where it began the chase.

use super::senses::Senses;

use crate::base::math::{Vector, square};
use crate::model::commands::Order;
use crate::model::limits;
use crate::rules::tuning;
use crate::state::units::NOBODY;
use crate::state::units::{Aim, Course, UnitsMut};

/// The enemy that a unit has chosen to fight.
pub(super) struct Choice {
    pub row: usize,
    /// If not, the unit must stay where it is to strike.
    pub may_follow: bool,
}

impl Senses<'_> {
    /// Only a formation has the room to keep where a chase began, so an advance needs one.
    #[inline(always)]
    pub(super) fn has_leash(&self) -> bool {
        self.version().guards_have_a_leash()
            && (self.order == Order::Guard
                || self.order == Order::Advance && self.units.course(self.row).formation != 0)
    }

    /// Whether its leash lets it fight an enemy.
    pub(super) fn is_free_to_fight(&self, enemy: usize) -> bool {
        !self.has_leash() || self.is_in_reach(enemy) || self.may_chase(self.post(), enemy)
    }

    /// The enemy to fight: the one that it has `seen`, the one that it had, or its attacker.
    #[inline(always)]
    pub(super) fn target_on_leash(&self, seen: Option<usize>) -> Option<Choice> {
        // Most thoughts find no enemy at all, or an armed one that is near the post.
        match seen {
            None if self.target.is_none() && self.units.attacker_of(self.row).is_none() => None,
            Some(row) if self.units.is_armed(row) && self.is_well_inside(self.post(), row) => {
                Some(Choice { row, may_follow: true })
            }
            _ => self.weigh_targets(seen),
        }
    }

    #[inline(never)]
    fn weigh_targets(&self, seen: Option<usize>) -> Option<Choice> {
        let attacker = self.units.attacker_of(self.row);

        let post = self.post();
        let is_enemy = |&row: &usize| self.enemies.contains(self.units.columns.tags[row].faction());
        let is_lost =
            |&row: &usize| self.units.course(self.row).has(Course::CUT_OFF) && !self.sees(row);
        let known = || {
            let may_fight = |&row: &usize| self.units.may_fight(self.row, row);
            let known = self.target.filter(|row| !is_lost(row) && may_fight(row));
            let known = known.or(attacker.filter(|row| is_enemy(row) && may_fight(row)));
            known
                .filter(|&row| self.may_chase(post, row))
                .map(|row| Choice { row, may_follow: true })
        };
        let Some(row) = seen else { return known() };
        // A harmless enemy can wait for one that is not.
        let is_armed = |row: usize| self.units.is_armed(row);
        if !is_armed(row)
            && let Some(known) = known().filter(|known| is_armed(known.row))
        {
            return Some(known);
        }
        let may_follow = self.may_chase(post, row);
        if may_follow || self.is_in_reach(row) { Some(Choice { row, may_follow }) } else { known() }
    }

    #[inline(always)]
    fn may_chase(&self, post: Vector, enemy: usize) -> bool {
        self.is_well_inside(post, enemy) || self.may_chase_far(post, enemy)
    }

    #[inline(always)]
    fn is_well_inside(&self, post: Vector, enemy: usize) -> bool {
        let leash = square(self.traits.leash());
        post.distance_squared(self.position) <= leash
            && post.distance_squared(self.units.position(enemy)) <= leash
            && !self.units.columns.entries[self.slot()].has_given_up()
            && !self.is_advance_cut_off()
    }

    /// Whether it has left an advance for an enemy that no way leads to.
    #[inline(always)]
    fn is_advance_cut_off(&self) -> bool {
        self.order == Order::Advance
            && self.target.is_some()
            && self.units.course(self.row).has(Course::CUT_OFF)
    }

    #[inline(never)]
    fn may_chase_far(&self, post: Vector, enemy: usize) -> bool {
        let units = self.units;
        let has_given_up = units.columns.entries[self.slot()].has_given_up();
        // An advance that has found a way too long, or closed, goes on unless there is an open one.
        let carries_on = self.is_advance_cut_off()
            || self.order == Order::Advance && has_given_up && self.target.is_none();
        if self.traits.leash == 0 && !carries_on && self.can_strike_post(enemy, post) {
            return true;
        }
        let leash = self.leash_against(enemy);
        let farthest =
            leash + self.traits.radius + units.traits(enemy).radius + self.reach_against(enemy);
        // A way round walls may be too long. A guard that has found so tries again only under attack.
        let is_wary =
            self.order == Order::Guard && has_given_up && units.attacker_of(self.row).is_none();
        let may_go_round =
            !is_wary && !carries_on && post.distance_squared(self.position) <= square(leash);
        post.distance_squared(units.position(enemy)) <= square(farthest)
            && (may_go_round || self.has_open_way_to(enemy))
    }

    /// Whether an enemy could strike the post, or friends close by, from where it stands and under
    /// its order. A guard that turned back from a long way round would then only die at home.
    fn can_strike_post(&self, enemy: usize, post: Vector) -> bool {
        let units = self.units;
        let their_reach = units.reach_against(enemy, self.row);
        let close_by = their_reach.min(tuning::ALARM_RADII.end() * self.traits.radius);
        let farthest = units.traits(enemy).radius + their_reach + self.traits.radius + close_by;
        let order = units.columns.entries[units.columns.tags[enemy].slot() as usize].order();
        units.is_armed(enemy)
            && !matches!(order, Order::Wait | Order::LineUp | Order::Move)
            && post.distance_squared(units.position(enemy)) <= square(farthest)
    }

    /// A leash that is not set stretches for an enemy that is attacking from afar. Otherwise any
    /// long bow could kill guards at leisure.
    fn leash_against(&self, enemy: usize) -> i32 {
        let traits = self.traits;
        if traits.leash != 0 || self.units.target_of(enemy).is_none() {
            return traits.leash();
        }
        let their_reach = self.units.reach_against(enemy, self.row);
        let can_catch = tuning::RETREAT_PACE.of(self.units.speed(enemy))
            <= tuning::CATCHABLE_PACE.of(traits.speed);
        let reaches = if can_catch { tuning::CATCHING_REACHES } else { 1 };
        let close_by = tuning::ALARM_RADII.end() * traits.radius;
        let stretched = their_reach.saturating_mul(reaches).min(limits::RANGE.end().to_bits());
        traits.leash().max(stretched + close_by)
    }

    #[inline(always)]
    fn post(&self) -> Vector {
        let columns = &self.units.columns;
        if self.order == Order::Guard {
            columns.homes[self.slot()].place()
        } else if self.target.is_none() && !columns.entries[self.slot()].has_given_up() {
            self.position
        } else {
            self.settings().unpack(columns.chase_starts[self.slot()]).raw()
        }
    }
}

/// Notes that a chase begins or is given up, just before a unit adopts a new aim.
#[inline]
pub(crate) fn note_chase(units: &mut UnitsMut<'_>, row: usize, aim: Aim) {
    let entry = units.columns.entries[units.columns.tags[row].slot() as usize];
    let had_target = units.columns.states[row].aims_at_unit() && units.columns.aims[row] != NOBODY;
    let is_nothing_new =
        had_target != matches!(aim, Aim::Stand | Aim::Return) && !entry.has_given_up();
    if !is_nothing_new && matches!(entry.order(), Order::Guard | Order::Advance) {
        note_chase_under(units, row, aim, entry.order());
    }
}

#[inline(never)]
fn note_chase_under(units: &mut UnitsMut<'_>, row: usize, aim: Aim, order: Order) {
    let shared = units.shared();
    if shared.is_in_ranks(row) {
        return;
    }
    let slot = shared.columns.tags[row].slot() as usize;
    let position = shared.position(row);
    let home = shared.columns.homes[slot].place();
    let traits = shared.traits(row);
    let had_target = shared.target_of(row).is_some();
    let turns_back = had_target && matches!(aim, Aim::Stand | Aim::Return);
    let mut has_given_up = shared.columns.entries[slot].has_given_up();

    if order == Order::Guard {
        let is_too_far = || home.distance_squared(position) > square(traits.leash());
        has_given_up = if turns_back { is_too_far() } else { has_given_up && aim != Aim::Attack };
    } else if shared.course(row).formation != 0 {
        let start = shared.settings.unpack(shared.columns.chase_starts[slot]).raw();
        let gain = || (home - start).polar().1 - (home - position).polar().1;
        has_given_up = turns_back
            || has_given_up
                && (had_target || gain() < tuning::PROGRESS_BETWEEN_CHASES.of(traits.sight()));
        if !had_target && !has_given_up && !matches!(aim, Aim::Stand | Aim::Return) {
            units.columns.chase_starts[slot] = units.settings.pack(position.point());
        }
    }
    units.columns.entries[slot].set_given_up(has_given_up);
}
