// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{
    Amount, Angle, Aura, Chance, Factor, Fixed, Kind, Missile, Settings, Skill, TagId, Targeting,
    Targets,
};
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
    const fn with_hp(this: Kind, hp: u16) -> Kind {
        Kind::with_hp(this, hp)
    }
    const fn exact_hp(this: &Kind) -> Amount {
        Kind::exact_hp(this)
    }
    const fn with_exact_hp(this: Kind, hp: Amount) -> Kind {
        Kind::with_exact_hp(this, hp)
    }
    const fn with_attack(this: Kind, attack: u16) -> Kind {
        Kind::with_attack(this, attack)
    }
    const fn exact_attack(this: &Kind) -> Amount {
        Kind::exact_attack(this)
    }
    const fn with_exact_attack(this: Kind, attack: Amount) -> Kind {
        Kind::with_exact_attack(this, attack)
    }
    const fn with_defence(this: Kind, defence: u16) -> Kind {
        Kind::with_defence(this, defence)
    }
    const fn exact_defence(this: &Kind) -> Amount {
        Kind::exact_defence(this)
    }
    const fn with_exact_defence(this: Kind, defence: Amount) -> Kind {
        Kind::with_exact_defence(this, defence)
    }
    const fn with_bonus(this: Kind, tag: TagId, bonus: Amount) -> Kind {
        Kind::with_bonus(this, tag, bonus)
    }
    fn bonuses(this: &Kind) -> impl Iterator<Item = (TagId, Amount)> + use<> {
        Kind::bonuses(this)
    }
    const fn with_multiplier(this: Kind, tag: TagId, multiplier: Factor) -> Kind {
        Kind::with_multiplier(this, tag, multiplier)
    }
    fn multipliers(this: &Kind) -> impl Iterator<Item = (TagId, Factor)> + use<> {
        Kind::multipliers(this)
    }
    const fn with_armour(this: Kind, tag: TagId, armour: Amount) -> Kind {
        Kind::with_armour(this, tag, armour)
    }
    fn armours(this: &Kind) -> impl Iterator<Item = (TagId, Amount)> + use<> {
        Kind::armours(this)
    }
    const fn with_resistance(this: Kind, tag: TagId, resistance: Factor) -> Kind {
        Kind::with_resistance(this, tag, resistance)
    }
    fn resistances(this: &Kind) -> impl Iterator<Item = (TagId, Factor)> + use<> {
        Kind::resistances(this)
    }
    fn tags(this: &Kind) -> impl Iterator<Item = TagId> + use<> {
        Kind::tags(this)
    }
    const fn with_tags(this: Kind, tags: &[TagId]) -> Kind {
        Kind::with_tags(this, tags)
    }
    fn prefers(this: &Kind) -> impl Iterator<Item = TagId> + use<> {
        Kind::prefers(this)
    }
    const fn with_prefers(this: Kind, tags: &[TagId]) -> Kind {
        Kind::with_prefers(this, tags)
    }
    fn block_types(this: &Kind) -> impl Iterator<Item = TagId> + use<> {
        Kind::block_types(this)
    }
    const fn with_block_types(this: Kind, tags: &[TagId]) -> Kind {
        Kind::with_block_types(this, tags)
    }
    const fn has_tag(this: &Kind, tag: TagId) -> bool {
        Kind::has_tag(this, tag)
    }
    const fn damage_type(this: &Kind) -> TagId {
        Kind::damage_type(this)
    }
    const fn with_damage_type(this: Kind, damage_type: TagId) -> Kind {
        Kind::with_damage_type(this, damage_type)
    }
    const fn targets(this: &Kind) -> Targets {
        Kind::targets(this)
    }
    const fn with_targets(this: Kind, targets: Targets) -> Kind {
        Kind::with_targets(this, targets)
    }
    const fn hits(this: &Kind) -> u16 {
        Kind::hits(this)
    }
    const fn with_hits(this: Kind, hits: u16) -> Kind {
        Kind::with_hits(this, hits)
    }
    const fn with_shield(this: Kind, hp: Amount, delay_ticks: u16, regeneration: Amount) -> Kind {
        Kind::with_shield(this, hp, delay_ticks, regeneration)
    }
    const fn with_block(this: Kind, arc: Angle, chance: Chance) -> Kind {
        Kind::with_block(this, arc, chance)
    }
    const fn with_sidearm(this: Kind, armed: &Kind) -> Kind {
        Kind::with_sidearm(this, armed)
    }
    fn sidearm(this: &Kind) -> Option<Kind> {
        Kind::sidearm(this)
    }
    const fn with_auras(this: Kind, auras: &[Aura]) -> Kind {
        Kind::with_auras(this, auras)
    }
    fn auras(this: &Kind) -> impl Iterator<Item = Aura> + use<> {
        Kind::auras(this)
    }
    fn needs_combat(this: &Kind) -> bool {
        Kind::needs_combat(this)
    }
    const fn damage_to(this: &Kind, victim: &Kind) -> u16 {
        Kind::damage_to(this, victim)
    }
    const fn exact_damage_to(this: &Kind, victim: &Kind, settings: &Settings) -> Amount {
        Kind::exact_damage_to(this, victim, settings)
    }
    fn hits_to_kill(this: &Kind, victim: &Kind, settings: &Settings) -> Option<u32> {
        Kind::hits_to_kill(this, victim, settings)
    }
    const fn sight(this: &Kind) -> Fixed {
        Kind::sight(this)
    }
    const fn mass(this: &Kind) -> Fixed {
        Kind::mass(this)
    }
    const fn with_mass(this: Kind, mass: Fixed) -> Kind {
        Kind::with_mass(this, mass)
    }
    const fn leash(this: &Kind) -> Fixed {
        Kind::leash(this)
    }
    const fn with_leash(this: Kind, leash: Fixed) -> Kind {
        Kind::with_leash(this, leash)
    }
    const fn is_building(this: &Kind) -> bool {
        Kind::is_building(this)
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
    const fn with_morale(this: Kind, points: u16, rally_ticks: u16) -> Kind {
        Kind::with_morale(this, points, rally_ticks)
    }
    const fn with_charge(this: Kind, attack: u16, stamina: u16, period_ticks: u16) -> Kind {
        Kind::with_charge(this, attack, stamina, period_ticks)
    }
    const fn with_mana(this: Kind, points: u16, period_ticks: u16) -> Kind {
        Kind::with_mana(this, points, period_ticks)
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
    const fn attack(this: &Kind) -> u16 {
        Kind::attack(this)
    }
    const fn defence(this: &Kind) -> u16 {
        Kind::defence(this)
    }
    const fn attack_period_ticks(this: &Kind) -> u16 {
        Kind::attack_period_ticks(this)
    }
    const fn with_attack_period_ticks(this: Kind, attack_period_ticks: u16) -> Kind {
        Kind::with_attack_period_ticks(this, attack_period_ticks)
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
    const fn with_speed_per_tick(this: Kind, speed: Fixed) -> Kind {
        Kind::with_speed_per_tick(this, speed)
    }
    const fn reach(this: &Kind) -> Fixed {
        Kind::reach(this)
    }
    const fn with_reach(this: Kind, reach: Fixed) -> Kind {
        Kind::with_reach(this, reach)
    }
    const fn with_sight(this: Kind, sight: Fixed) -> Kind {
        Kind::with_sight(this, sight)
    }
    const fn accuracy(this: &Kind) -> Chance {
        Kind::accuracy(this)
    }
    const fn with_accuracy(this: Kind, accuracy: Chance) -> Kind {
        Kind::with_accuracy(this, accuracy)
    }
    const fn targeting(this: &Kind) -> Targeting {
        Kind::targeting(this)
    }
    const fn with_targeting(this: Kind, targeting: Targeting) -> Kind {
        Kind::with_targeting(this, targeting)
    }
    const fn is_immovable(this: &Kind) -> bool {
        Kind::is_immovable(this)
    }
    const fn with_immovable(this: Kind, immovable: bool) -> Kind {
        Kind::with_immovable(this, immovable)
    }
    const fn morale(this: &Kind) -> u16 {
        Kind::morale(this)
    }
    const fn rally_ticks(this: &Kind) -> u16 {
        Kind::rally_ticks(this)
    }
    const fn stamina(this: &Kind) -> u16 {
        Kind::stamina(this)
    }
    const fn stamina_period_ticks(this: &Kind) -> u16 {
        Kind::stamina_period_ticks(this)
    }
    const fn mana(this: &Kind) -> u16 {
        Kind::mana(this)
    }
    const fn mana_period_ticks(this: &Kind) -> u16 {
        Kind::mana_period_ticks(this)
    }
    const fn charge_attack(this: &Kind) -> u16 {
        Kind::charge_attack(this)
    }
    const fn windup_ticks(this: &Kind) -> u16 {
        Kind::windup_ticks(this)
    }
    const fn with_windup_ticks(this: Kind, windup_ticks: u16) -> Kind {
        Kind::with_windup_ticks(this, windup_ticks)
    }
    const fn min_reach(this: &Kind) -> Fixed {
        Kind::min_reach(this)
    }
    const fn with_min_reach(this: Kind, min_reach: Fixed) -> Kind {
        Kind::with_min_reach(this, min_reach)
    }
    const fn is_flying(this: &Kind) -> bool {
        Kind::is_flying(this)
    }
    const fn with_flying(this: Kind, flying: bool) -> Kind {
        Kind::with_flying(this, flying)
    }
    const fn regeneration(this: &Kind) -> Amount {
        Kind::regeneration(this)
    }
    const fn with_regeneration(this: Kind, regeneration: Amount) -> Kind {
        Kind::with_regeneration(this, regeneration)
    }
    const fn shield_hp(this: &Kind) -> Amount {
        Kind::shield_hp(this)
    }
    const fn shield_delay_ticks(this: &Kind) -> u16 {
        Kind::shield_delay_ticks(this)
    }
    const fn shield_regeneration(this: &Kind) -> Amount {
        Kind::shield_regeneration(this)
    }
    const fn block_arc(this: &Kind) -> Angle {
        Kind::block_arc(this)
    }
    const fn block_chance(this: &Kind) -> Chance {
        Kind::block_chance(this)
    }
    const fn turn_per_tick(this: &Kind) -> Angle {
        Kind::turn_per_tick(this)
    }
    const fn with_turn_per_tick(this: Kind, turn_rate: Angle) -> Kind {
        Kind::with_turn_per_tick(this, turn_rate)
    }
    const fn acceleration_per_tick(this: &Kind) -> Fixed {
        Kind::acceleration_per_tick(this)
    }
    const fn with_acceleration_per_tick(this: Kind, acceleration: Fixed) -> Kind {
        Kind::with_acceleration_per_tick(this, acceleration)
    }
    const fn knockback(this: &Kind) -> Fixed {
        Kind::knockback(this)
    }
    const fn with_knockback(this: Kind, knockback: Fixed) -> Kind {
        Kind::with_knockback(this, knockback)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::kinds::Kind;
    }
};
