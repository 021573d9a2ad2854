//! Choosing a skill, and whether one can be used.

use super::intent::Intent;
use super::senses::Senses;
use crate::base::math::square;
use crate::model::commands::Order;
use crate::model::ids::FactionSet;
use crate::model::kinds::{Effect, Skill};
use crate::model::limits;
use crate::model::limits::HAS_TACTICS;
use crate::state::units::{Aim, SearchMask};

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
    #[inline(always)]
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
        let key = self.tie_breaker_key();
        let range = skill.range().to_bits();
        if skill.effect() == Effect::Revive {
            let within = range + self.traits.radius;
            let stump =
                self.forest.nearest_slot(self.position, within, |tree| !tree.is_standing())?;
            return Some(Intent::Revive(index, self.forest.id_at(stump)))
                .filter(|&intent| self.target_of_skill(intent).is_some());
        }
        let need = |row: usize| match skill.effect() {
            Effect::Heal { .. } => units.traits(row).hp - units.columns.health[row].hp,
            Effect::Stun { .. } => (units.course(row).stunned_ticks == 0).into(),
            _ => units
                .condition(row)
                .is_some_and(|condition| condition.poison.ticks_left == 0)
                .into(),
        };
        let rows = units
            .rows_near(self.area_in(range), SearchMask::solid(self.subjects(skill)))
            .filter(|&row| need(row) > 0 && self.is_within(row, range));
        let chosen = self.least_in_sight(rows, |row| {
            u64::from(!need(row)) << 32 | u64::from(self.tie_breaker(row, key))
        })?;
        Some(Intent::Cast(index, units.id_at(chosen)))
    }

    fn subjects(&self, skill: Skill) -> FactionSet {
        match skill.effect() {
            Effect::Heal { .. } => FactionSet(!self.enemies().0),
            Effect::Poison { .. } | Effect::Stun { .. } => self.enemies(),
            Effect::Revive => FactionSet::NONE,
        }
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
