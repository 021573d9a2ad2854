//! Choosing a skill, and whether one can be used.

use super::intent::Intent;
use super::senses::Senses;
use super::sight::LeastInSight;
use crate::base::math::square;
use crate::model::commands::Order;
use crate::model::ids::FactionSet;
use crate::model::kinds::{Effect, Skill};
use crate::model::limits;
use crate::model::limits::HAS_TACTICS;
use crate::state::forest::Posture;
use crate::state::units::{Aim, Need};

/// What makes a unit worth a skill, unless the skill is for trees.
#[inline]
pub(crate) fn need_for(skill: Skill) -> Option<Need> {
    match skill.effect() {
        Effect::Heal { .. } => Some(Need::Hurt),
        Effect::Stun { .. } => Some(Need::NotStunned),
        Effect::Poison { .. } => Some(Need::NotPoisoned),
        Effect::Revive => None,
    }
}

/// The factions that a unit with these enemies can use a skill on.
#[inline]
pub(crate) fn subjects_of(skill: Skill, enemies: FactionSet) -> FactionSet {
    match skill.effect() {
        Effect::Heal { .. } => FactionSet(!enemies.0),
        Effect::Poison { .. } | Effect::Stun { .. } => enemies,
        Effect::Revive => FactionSet::NONE,
    }
}

impl Senses<'_> {
    /// The skill with this index, if the unit has the mana for it and it is not cooling down.
    pub fn ready_skill(&self, index: u8) -> Option<Skill> {
        let condition = self.units.condition(self.row)?;
        let traits = self.traits;
        traits.skill(index.into()).filter(|skill| {
            condition.cooldowns[usize::from(index)] == 0
                && traits.mana_reserve().left(condition.mana_debt) >= skill.cost()
        })
    }

    /// A use for the first skill that is ready and has one: to heal the friend who has lost most, to poison or stun an enemy
    /// who is not so already, or to revive the nearest stump. There is none under an order that forbids fighting.
    #[inline]
    pub fn pick_skill(&self) -> Option<Intent> {
        let has_skills = HAS_TACTICS && self.traits.has_skills();
        (has_skills && !matches!(self.order(), Order::Wait | Order::LineUp | Order::Move))
            .then(|| (0..limits::SKILLS as u8).find_map(|index| self.use_for(index)))?
    }

    /// A use of a skill, or else `intent`. A unit that uses a skill carries on as it was, so it
    /// only does so if `intent` is nothing new.
    #[cfg_attr(not(small_module), inline(always))]
    pub(super) fn skill_or(&self, intent: Intent) -> Intent {
        if HAS_TACTICS && self.traits.has_skills() {
            self.skill_in_place_of(intent)
        } else {
            intent
        }
    }

    #[inline(never)]
    fn skill_in_place_of(&self, intent: Intent) -> Intent {
        let units = self.units;
        let row = self.row;
        let is_nothing_new = match (
            intent,
            units.columns.states[row].aim(),
            units.target_of(row).map(|target| units.id_at(target)),
        ) {
            (Intent::Strike(id), Aim::Strike, target)
            | (Intent::Attack(id), Aim::Attack, target)
            | (Intent::Retreat(id), Aim::Retreat, target) => target == Some(id),
            (Intent::Stand, Aim::Stand | Aim::Strike, None) | (Intent::Return, Aim::Return, _) => {
                true
            }
            (Intent::Chop(tree), Aim::Chop, _) => tree.slot == units.columns.aims[row],
            _ => false,
        };
        if is_nothing_new { self.pick_skill().unwrap_or(intent) } else { intent }
    }

    #[inline(never)]
    fn use_for(&self, index: u8) -> Option<Intent> {
        let units = self.units;
        let skill = self.ready_skill(index)?;
        let range = skill.range().to_bits();
        let Some(need) = need_for(skill) else {
            let within = range + self.traits.radius;
            let stump = self.forest.nearest_slot(self.position, within, Posture::Fallen)?;
            return Some(Intent::Revive(index, self.forest.id_at(stump)))
                .filter(|&intent| self.target_of_skill(intent).is_some());
        };
        let mut neediest = LeastInSight::new(self);
        units.visit_those_in(need, self.subjects(skill), self.area_in(range), |row, amount| {
            if self.is_within(row, range) {
                neediest.offer(row, (!amount).into());
            }
        });
        Some(Intent::Cast(index, units.id_at(neediest.row()?)))
    }

    /// Whether it is sure, with no search, that none of its skills has a use.
    #[inline]
    pub(super) fn has_no_use_for_skills(&self) -> bool {
        let mut skills = (0..limits::SKILLS).filter_map(|index| self.traits.skill(index));
        !HAS_TACTICS
            || skills.all(|skill| match need_for(skill) {
                Some(need) => self.units.is_nobody_in(need, self.subjects(skill)),
                None => self.forest.stumps() + self.forest.awaiting_supervisor() == 0,
            })
    }

    fn subjects(&self, skill: Skill) -> FactionSet {
        subjects_of(skill, self.enemies)
    }

    /// The row or the tree's slot that an intent uses a skill on, if it can.
    #[inline(never)]
    pub(crate) fn target_of_skill(&self, intent: Intent) -> Option<usize> {
        let units = self.units;
        let from = self.position;
        match intent {
            Intent::Cast(index, id) => {
                let skill = self.ready_skill(index)?;
                let row = units.row_of(id)?;
                (self.subjects(skill).contains(units.columns.tags[row].faction())
                    && self.is_within(row, skill.range().to_bits())
                    && self.sees(row))
                .then_some(row)
            }
            Intent::Revive(index, id) => {
                let skill =
                    self.ready_skill(index).filter(|skill| skill.effect() == Effect::Revive)?;
                let slot = self.forest.slot_of(id)?;
                let tree = self.forest.columns.trees[slot];
                let reach = skill.range().to_bits() + self.traits.radius + self.forest.radius(tree);
                let is_near = from.distance_squared(tree.position()) <= square(reach)
                    && self.terrain.is_none_or(|terrain| terrain.sees(from, tree.position()));
                (!tree.is_standing() && is_near).then_some(slot)
            }
            _ => None,
        }
    }
}
