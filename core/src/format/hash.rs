//! The digest of a world's logical state.
//!
//! Units go in by slot, as little-endian words, and refer to each other by slot. So neither the
//! order of the rows nor any capacity shows.
//!
//! The hash of a released battle may never change, while records may grow. So it is written out here,
//! and not derived from them. Each record is taken apart in full, so that a new field does not
//! compile until it is hashed or left out on purpose.

use xxhash_rust::xxh64::Xxh64;

use super::tables::UnitRecord;
use crate::base::codec::Codec;
use crate::model::limits;
use crate::model::obstacles::Obstacle;
use crate::rules::kinds;
use crate::state::block::WorldRef;
use crate::state::forest::{Forest, ForestHeader, StoredTree};
use crate::state::formations::FormationState;
use crate::state::modifiers::UnitModifiers;
use crate::state::progress::Progress;
use crate::state::shots::{Shots, StoredShot};
use crate::state::terrain::{FlowField, TerrainHeader};
use crate::state::units::{Condition, Course, LastingVitals, Poison, Units, Windup};
use crate::world::{Storage, World};

impl<S: Storage> World<S> {
    /// A digest of the logical state, the same on every platform.
    ///
    /// It covers the seed, the tick, every unit, shot, tree and obstacle, and the memories of brains and rules. It leaves out
    /// corpses, events and the capacity, and also waiting commands, which may reach two peers at
    /// different times without their being out of step.
    pub fn hash(&self) -> u64 {
        of(&self.view())
    }
}

struct Digest(Xxh64);

impl Digest {
    fn words<const N: usize>(&mut self, mut words: [u32; N]) {
        words.iter_mut().for_each(|word| *word = word.to_le());
        self.0.update(bytemuck::cast_slice(&words));
    }

    fn wide(&mut self, value: u64) {
        self.0.update(&value.to_le_bytes());
    }

    /// Adds words of memory. Zeros at the end are left out, so that unused room does not count.
    fn memory(&mut self, words: &[u32]) {
        let used = words.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1);
        self.words([used as u32]);
        words[..used].iter().for_each(|&word| self.words([word]));
    }

    /// Adds words after their sort and their index, unless they are zeros.
    fn numbered(&mut self, sort: u32, index: usize, words: &[u32]) {
        if words.iter().any(|&word| word != 0) {
            self.words([sort, index as u32]);
            self.memory(words);
        }
    }
}

#[inline(never)]
fn of(world: &WorldRef<'_>) -> u64 {
    let header = world.header;
    let units = &world.units;
    let Progress { tick, verdict, commanded, contested: _, victories: _ } = header.progress;
    let mut digest = Digest(Xxh64::new(0));
    digest.wide(header.settings.seed);
    digest.wide(tick);
    digest.words([verdict.map_or(0, |winners| 0x100 | u32::from(winners.0)), header.units.slots]);
    header.units.dead.into_iter().for_each(|dead| digest.wide(dead));
    if header.units.fled != [0; _] {
        digest.words(header.units.fled);
    }
    if limits::HAS_COMMANDER && !commanded.is_empty() {
        digest.words([commanded.0.into()]);
    }
    digest.memory(world.other.rules_memory);
    for slot in 0..header.units.slots as usize {
        let record = UnitRecord::of_slot(units, slot);
        let row = units.columns.entries[slot].row();
        digest.words([record.generation, row.is_some().into()]);
        if let Some(row) = row {
            digest.words(unit_words(&record));
            digest.memory(units.memory(row));
        }
    }
    add_shots(&mut digest, &world.shots());
    add_forest(&mut digest, &world.forest);
    if header.units.uses_courses() {
        add_tactics(&mut digest, world);
    }
    if header.units.uses_combat() {
        add_combat(&mut digest, units);
    }
    world.victories().iter().for_each(|progress| digest.words(progress.counts));
    digest.0.digest()
}

/// Shots go in as a sum, so their order in the pool does not show.
fn add_shots(digest: &mut Digest, shots: &Shots<'_>) {
    if shots.fired() + shots.refused() == 0 {
        return;
    }
    let mut sum = 0_u64;
    for shot in shots.shots() {
        let mut one = Digest(Xxh64::new(0));
        one.words(shot_words(shot));
        sum = sum.wrapping_add(one.0.digest());
    }
    [shots.fired(), shots.refused(), sum].into_iter().for_each(|value| digest.wide(value));
}

/// Trees go in as the supervisor and the ring will come to them. Their ages are only for drawing.
fn add_forest(digest: &mut Digest, forest: &Forest<'_>) {
    let ForestHeader {
        max_trees,
        paused,
        grow_credit,
        check_credit,
        living,
        ring,
        settings: _,
        max_stumps: _,
        free: _,
        slots: _,
        standing: _,
        stumps: _,
        young: _,
        ageing_slot: _,
        grid: _,
    } = *forest.header;
    if max_trees == 0 {
        return;
    }
    digest.wide(forest.grow_period().to_billionths());
    digest.wide(grow_credit);
    digest.wide(check_credit);
    digest.words([paused.into(), living.len, ring.len]);
    for slot in forest.slots_in_order() {
        digest.words(tree_words(forest.columns.trees[slot]));
        digest.words([slot as u32, forest.columns.health[slot].into()]);
    }
}

/// Only what is not zeros goes in, each after its number, so room that is unused does not count. The cells of flow
/// fields are left out: they follow from the rest, and are many.
#[inline(never)]
fn add_tactics(digest: &mut Digest, world: &WorldRef<'_>) {
    let units = &world.units;
    let terrain = world.terrain.read();
    let mut add = |sort: u32, index: usize, words: &[u32]| digest.numbered(sort, index, words);
    for row in units.rows_by_slot(0..units.header.slots) {
        let slot = units.id_at(row).slot();
        add(1, slot, &course_words(units.course(row)));
        add(7, slot, &[units.columns.chase_starts[slot]]);
        if let Some(condition) = units.condition(row) {
            add(2, slot, &condition_words(condition));
        }
    }
    for (index, formation) in world.other.formations.iter().enumerate() {
        add(3, index, &formation_words(formation));
    }
    for (index, obstacle) in terrain.columns.obstacles[..terrain.slots()].iter().enumerate() {
        let (first, strength) = obstacle.words.split_at(Obstacle::FIRST_WORDS);
        add(4, index, first);
        add(13, index, strength);
    }
    for (index, field) in terrain.columns.fields.iter().enumerate() {
        add(5, index, &field_words(field));
    }
    if let Some(header) = terrain.columns.header.first() {
        add(6, 0, &terrain_words(header));
    }
}

/// As with tactics, only what is not zeros goes in. The sum of a unit's modifiers follows from the rest.
#[inline(never)]
fn add_combat(digest: &mut Digest, units: &Units<'_>) {
    for row in units.rows_by_slot(0..units.header.slots) {
        let slot = units.id_at(row).slot();
        digest.numbered(8, slot, &vitals_words(units.columns.vitals[slot].lasting));
        if units.header.uses_modifiers() {
            let UnitModifiers { own, auras, total: _ } = units.columns.modifiers[slot];
            digest.numbered(9, slot, &own.to_words::<MODIFIER_WORDS>());
            digest.numbered(10, slot, &auras);
        }
    }
    for (index, kind) in units.kinds().iter().enumerate().filter(|_| units.header.uses_modifiers())
    {
        digest.numbered(11, index, &[kinds::top_speed(units, kind) as u32]);
        let upgrades = units.columns.combat_kinds[index].upgrades;
        digest.numbered(12, index, &upgrades.to_words::<{ limits::FACTIONS * MODIFIER_WORDS }>());
    }
}

/// Modifiers go in as they are stored. If they outgrow this, the hash does not compile.
const MODIFIER_WORDS: usize = 16;

fn vitals_words(vitals: LastingVitals) -> [u32; 5] {
    let LastingVitals { rounding, shield_wait, shield_lost, windup } = vitals;
    let Windup { ticks_left, is_sidearm, is_charge, target } = windup;
    [
        halves(rounding, shield_wait),
        shield_lost.to_steps() as u32,
        halves(ticks_left, u16::from_le_bytes([is_sidearm, is_charge])),
        target[0],
        target[1],
    ]
}

fn halves(low: u16, high: u16) -> u32 {
    u32::from(high) << 16 | u32::from(low)
}

fn unit_words(record: &UnitRecord) -> [u32; 11] {
    let UnitRecord {
        generation: _,
        faction,
        kind,
        order,
        flags,
        intent,
        doing,
        facing,
        cooldown,
        army,
        hp,
        damage,
        target,
        position,
        step,
        home,
    } = *record;
    [
        u32::from_le_bytes([faction, kind, order, flags]),
        u32::from_le_bytes([intent, doing, facing, 0]),
        halves(cooldown, army),
        halves(hp, damage),
        target,
        position.x as u32,
        position.y as u32,
        step.x as u32,
        step.y as u32,
        home.x as u32,
        home.y as u32,
    ]
}

fn shot_words(shot: &StoredShot) -> [u32; 10] {
    // What a shot has struck means nothing between ticks.
    let StoredShot { position, step, range, shooter, generation, flags, struck: _ } = *shot;
    let [x, y, step_x, step_y, range] =
        [position.x, position.y, step.x, step.y, range].map(i32::cast_unsigned);
    let faction = shooter.faction().0.into();
    [
        x,
        y,
        step_x,
        step_y,
        range,
        shooter.slot(),
        generation,
        faction,
        shooter.kind() as u32,
        flags.0,
    ]
}

fn tree_words(tree: StoredTree) -> [u32; 3] {
    // The low four bits of a tree's coordinates are zeros.
    let above_a_byte = |coordinate: i32| (coordinate as u32) << 4;
    [
        above_a_byte(tree.position().x) | u32::from(tree.size_percent()),
        above_a_byte(tree.position().y) | u32::from(tree.facing()),
        u32::from(tree.look()) << 6 | (tree.species() as u32) << 3 | tree.status() as u32,
    ]
}

fn course_words(course: Course) -> [u32; 4] {
    let Course { flags, stunned_ticks, waypoint, pace, formation } = course;
    [halves(flags, stunned_ticks), waypoint, pace as u32, formation]
}

fn condition_words(condition: &Condition) -> [u32; 12] {
    // The poisoner is only for events.
    let Condition {
        fear,
        is_routing,
        poison,
        stamina_debt,
        mana_debt,
        cooldowns,
        claimed,
        poisoner: _,
    } = *condition;
    let Poison { damage, period_ticks, ticks_left } = poison;
    let [first, second, third, fourth] = cooldowns;
    [
        fear,
        is_routing,
        damage,
        period_ticks,
        ticks_left,
        stamina_debt,
        mana_debt,
        first,
        second,
        third,
        fourth,
        claimed,
    ]
}

fn formation_words(formation: &FormationState) -> [u32; 64] {
    let FormationState { leg_count, status, heading, facing, remaining, pace, assigned, ref legs } =
        *formation;
    let head = [
        leg_count,
        status,
        heading.x as u32,
        heading.y as u32,
        facing,
        remaining as u32,
        pace as u32,
        assigned,
    ];
    let mut words = [0; 64];
    let (front, back) = words.split_at_mut(head.len());
    front.copy_from_slice(&head);
    back.copy_from_slice(legs.as_flattened());
    words
}

fn field_words(field: &FlowField) -> [u32; 8] {
    let FlowField { radius, factions, place, is_ready, is_outdated, idle_ticks, age_ticks } =
        *field;
    [
        radius as u32,
        factions,
        place.x as u32,
        place.y as u32,
        is_ready,
        is_outdated,
        idle_ticks,
        age_ticks,
    ]
}

fn terrain_words(header: &TerrainHeader) -> [u32; 9] {
    let TerrainHeader { slots, field, stage, row, last_row, is_upward, changed, linked_radius } =
        *header;
    let [top, end] = changed.map(i32::cast_unsigned);
    [slots, field, stage, row as u32, last_row as u32, is_upward, top, end, linked_radius as u32]
}
