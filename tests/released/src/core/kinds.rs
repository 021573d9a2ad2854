// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Chance, Fixed, Kind, Missile, Skill, Targeting};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Kind
const _: () = {
    fn _traits_0(
        it: Kind,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn with_morale(this: Kind, points: u16, rally_ticks: u16) -> Kind {
        Kind::with_morale(this, points, rally_ticks)
    }
    const fn morale(this: &Kind) -> u16 {
        Kind::morale(this)
    }
    const fn with_charge(this: Kind, attack: u16, stamina: u16, period_ticks: u16) -> Kind {
        Kind::with_charge(this, attack, stamina, period_ticks)
    }
    const fn stamina(this: &Kind) -> u16 {
        Kind::stamina(this)
    }
    const fn with_mana(this: Kind, points: u16, period_ticks: u16) -> Kind {
        Kind::with_mana(this, points, period_ticks)
    }
    const fn mana(this: &Kind) -> u16 {
        Kind::mana(this)
    }
    const fn rally_ticks(this: &Kind) -> u16 {
        Kind::rally_ticks(this)
    }
    const fn charge_attack(this: &Kind) -> u16 {
        Kind::charge_attack(this)
    }
    const fn stamina_period_ticks(this: &Kind) -> u16 {
        Kind::stamina_period_ticks(this)
    }
    const fn mana_period_ticks(this: &Kind) -> u16 {
        Kind::mana_period_ticks(this)
    }
    const fn with_skills(this: Kind, skills: &[Skill]) -> Kind {
        Kind::with_skills(this, skills)
    }
    fn skills(this: &Kind) -> impl Iterator<Item = Skill> + use<> {
        Kind::skills(this)
    }
    fn needs_conditions(this: &Kind) -> bool {
        Kind::needs_conditions(this)
    }
    const _: Kind = Kind::HARE;
    const fn hp(this: &Kind) -> u16 {
        Kind::hp(this)
    }
    const fn with_hp(this: Kind, hp: u16) -> Kind {
        Kind::with_hp(this, hp)
    }
    const fn attack(this: &Kind) -> u16 {
        Kind::attack(this)
    }
    const fn with_attack(this: Kind, attack: u16) -> Kind {
        Kind::with_attack(this, attack)
    }
    const fn defence(this: &Kind) -> u16 {
        Kind::defence(this)
    }
    const fn with_defence(this: Kind, defence: u16) -> Kind {
        Kind::with_defence(this, defence)
    }
    const fn attack_period_ticks(this: &Kind) -> u16 {
        Kind::attack_period_ticks(this)
    }
    const fn with_attack_period_ticks(this: Kind, attack_period_ticks: u16) -> Kind {
        Kind::with_attack_period_ticks(this, attack_period_ticks)
    }
    const fn accuracy(this: &Kind) -> Chance {
        Kind::accuracy(this)
    }
    const fn with_accuracy(this: Kind, accuracy: Chance) -> Kind {
        Kind::with_accuracy(this, accuracy)
    }
    const fn radius(this: &Kind) -> Fixed {
        Kind::radius(this)
    }
    const fn with_radius(this: Kind, radius: Fixed) -> Kind {
        Kind::with_radius(this, radius)
    }
    const fn speed_per_tick(this: &Kind) -> Fixed {
        Kind::speed_per_tick(this)
    }
    const fn with_speed_per_tick(this: Kind, speed_per_tick: Fixed) -> Kind {
        Kind::with_speed_per_tick(this, speed_per_tick)
    }
    const fn reach(this: &Kind) -> Fixed {
        Kind::reach(this)
    }
    const fn with_reach(this: Kind, reach: Fixed) -> Kind {
        Kind::with_reach(this, reach)
    }
    const fn sight(this: &Kind) -> Fixed {
        Kind::sight(this)
    }
    const fn with_sight(this: Kind, sight: Fixed) -> Kind {
        Kind::with_sight(this, sight)
    }
    const fn mass(this: &Kind) -> Fixed {
        Kind::mass(this)
    }
    const fn with_mass(this: Kind, mass: Fixed) -> Kind {
        Kind::with_mass(this, mass)
    }
    const fn is_immovable(this: &Kind) -> bool {
        Kind::is_immovable(this)
    }
    const fn with_immovable(this: Kind, immovable: bool) -> Kind {
        Kind::with_immovable(this, immovable)
    }
    const fn targeting(this: &Kind) -> Targeting {
        Kind::targeting(this)
    }
    const fn with_targeting(this: Kind, targeting: Targeting) -> Kind {
        Kind::with_targeting(this, targeting)
    }
    const fn shot(this: &Kind) -> Option<Missile> {
        Kind::shot(this)
    }
    const fn with_shot(this: Kind, shot: Missile) -> Kind {
        Kind::with_shot(this, shot)
    }
    fn brain<'this>(this: &'this Kind) -> &'this str {
        Kind::brain(this)
    }
    const fn with_brain(this: Kind, name: &str) -> Kind {
        Kind::with_brain(this, name)
    }
    const fn damage_to(this: &Kind, victim: &Kind) -> u16 {
        Kind::damage_to(this, victim)
    }
};

// leveret_core::Targeting
const _: () = {
    fn _variants(it: Targeting) {
        match it {
            Targeting::Nearest => {}
            Targeting::Weakest => {}
            Targeting::Random => {}
            Targeting::Spread => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Targeting,
    ) -> impl Clone
    + Copy
    + Debug
    + Default
    + Eq
    + PartialEq
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
};
