//! The digest of a world's logical state.
//!
//! Units go in by slot, as little-endian words, and refer to each other by slot. So neither the
//! order of the rows nor any capacity shows.

use xxhash_rust::xxh64::Xxh64;

use crate::base::memory::words_of;
use crate::state::block::WorldRef;
use crate::state::forest::Forest;
use crate::state::shots::Shots;
use crate::state::units::Condition;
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

    /// Zeros at the end are left out, so that unused room does not count.
    fn memory(&mut self, words: &[u32]) {
        let used = words.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1);
        self.words([used as u32]);
        words[..used].iter().for_each(|&word| self.words([word]));
    }
}

#[inline(never)]
fn of(world: &WorldRef<'_>) -> u64 {
    let header = world.header;
    let units = &world.units;
    let mut digest = Digest(Xxh64::new(0));
    digest.wide(header.settings.seed);
    digest.wide(header.progress.tick);
    digest.words([
        header.progress.verdict.map_or(0, |winners| 0x100 | u32::from(winners.0)),
        header.units.slots,
    ]);
    header.units.dead.into_iter().for_each(|dead| digest.wide(dead));
    digest.memory(world.other.rules_memory);
    for slot in 0..header.units.slots as usize {
        let row = units.columns.entries[slot].row();
        digest.words([units.columns.generations[slot], row.is_some().into()]);
        if let Some(row) = row {
            digest.words(units.record(row).to_words());
            digest.memory(world.memory(row));
        }
    }
    add_shots(&mut digest, &world.shots());
    add_forest(&mut digest, &world.forest);
    if header.units.uses_courses() {
        add_tactics(&mut digest, world);
    }
    world.victories().iter().for_each(|standing| digest.words(standing.counts));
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
        one.words(shot.to_words());
        sum = sum.wrapping_add(one.0.digest());
    }
    [shots.fired(), shots.refused(), sum].into_iter().for_each(|value| digest.wide(value));
}

/// Trees go in as the supervisor and the ring will come to them. Their ages are only for drawing.
fn add_forest(digest: &mut Digest, forest: &Forest<'_>) {
    let header = forest.header;
    if header.max_trees == 0 {
        return;
    }
    [forest.grow_period().to_billionths(), header.grow_credit, header.check_credit]
        .into_iter()
        .for_each(|value| digest.wide(value));
    digest.words([header.paused.into(), header.living.len, header.ring.len]);
    for slot in forest.slots_in_order() {
        digest.words(forest.columns.trees[slot].logical_words());
        digest.words([slot as u32, forest.columns.health[slot].into()]);
    }
}

/// Only what is not zeros goes in, each after its number, so room that is unused does not count. The cells of flow
/// fields are left out: they follow from the rest, and are many.
#[inline(never)]
fn add_tactics(digest: &mut Digest, world: &WorldRef<'_>) {
    let units = &world.units;
    let terrain = world.terrain.read();
    let mut add = |sort: u32, index: usize, words: &[u32]| {
        if words.iter().any(|&word| word != 0) {
            digest.words([sort, index as u32]);
            digest.memory(words);
        }
    };
    for row in units.rows_by_slot(0..units.header.slots) {
        add(1, units.id_at(row).slot(), &units.course(row).to_words());
        add(2, units.id_at(row).slot(), units.condition(row).map_or(&[], Condition::hashed_words));
    }
    world
        .other
        .formations
        .iter()
        .enumerate()
        .for_each(|(index, formation)| add(3, index, words_of(formation)));
    terrain.columns.obstacles[..terrain.slots()]
        .iter()
        .enumerate()
        .for_each(|(index, stored)| add(4, index, &stored.words));
    terrain
        .columns
        .fields
        .iter()
        .enumerate()
        .for_each(|(index, field)| add(5, index, words_of(field)));
    terrain.columns.header.iter().for_each(|header| add(6, 0, words_of(header)));
}
