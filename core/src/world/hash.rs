//! The digest of a world's logical state.
//!
//! Units go in by slot, as little-endian words, and refer to each other by slot. So neither the
//! order of the rows nor any capacity shows.

use xxhash_rust::xxh64::Xxh64;

use crate::forest::Forest;
use crate::memory::words_of;
use crate::shots::Shots;
use crate::state::View;
use crate::units::Condition;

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
pub(super) fn of(world: &View<'_>) -> u64 {
    let header = world.header;
    let units = &world.units;
    let mut digest = Digest(Xxh64::new(0));
    digest.wide(header.settings.seed);
    digest.wide(header.progress.tick);
    digest.words([
        header.progress.verdict.map_or(0, |winners| 0x100 | u32::from(winners.0)),
        header.roster.slots,
    ]);
    header.roster.dead.into_iter().for_each(|dead| digest.wide(dead));
    digest.memory(world.stores.rules_memory);
    for slot in 0..header.roster.slots as usize {
        let row = units.columns.seats[slot].row();
        digest.words([units.columns.generations[slot], row.is_some().into()]);
        if let Some(row) = row {
            digest.words(units.record(row).to_words());
            digest.memory(world.memory(row));
        }
    }
    add_shots(&mut digest, &world.shots());
    add_forest(&mut digest, &world.forest);
    if header.roster.uses_courses() {
        add_tactics(&mut digest, world);
    }
    world.stakes().iter().for_each(|stake| digest.words(stake.counts));
    digest.0.digest()
}

/// Shots go in as a sum, so their order in the pool does not show.
fn add_shots(digest: &mut Digest, shots: &Shots<'_>) {
    if shots.fired() + shots.refused() == 0 {
        return;
    }
    let mut sum = 0_u64;
    for flight in shots.flights() {
        let mut one = Digest(Xxh64::new(0));
        one.words(flight.to_words());
        sum = sum.wrapping_add(one.0.digest());
    }
    [shots.fired(), shots.refused(), sum].into_iter().for_each(|value| digest.wide(value));
}

/// Trees go in as the supervisor and the ring will come to them. Their ages are only for drawing.
fn add_forest(digest: &mut Digest, forest: &Forest<'_>) {
    let warden = forest.warden;
    if warden.max_trees == 0 {
        return;
    }
    [forest.grow_period().to_billionths(), warden.grow_credit, warden.check_credit]
        .into_iter()
        .for_each(|value| digest.wide(value));
    digest.words([warden.paused.into(), warden.living.len, warden.ring.len]);
    for slot in forest.slots_in_order() {
        digest.words(forest.woods.trunks[slot].logical_words());
        digest.words([slot as u32, forest.woods.health[slot].into()]);
    }
}

/// Only what is not zeros goes in, each after its number, so room that is unused does not count. The cells of flow
/// fields are left out: they follow from the rest, and are many.
#[inline(never)]
fn add_tactics(digest: &mut Digest, world: &View<'_>) {
    let units = &world.units;
    let terrain = world.ground.terrain();
    let mut add = |sort: u32, index: usize, words: &[u32]| {
        if words.iter().any(|&word| word != 0) {
            digest.words([sort, index as u32]);
            digest.memory(words);
        }
    };
    for row in units.rows_by_slot(0..units.roster.slots) {
        add(1, units.id_at(row).slot(), &units.course(row).to_words());
        add(2, units.id_at(row).slot(), units.condition(row).map_or(&[], Condition::hashed_words));
    }
    world.stores.bands.iter().enumerate().for_each(|(index, band)| add(3, index, words_of(band)));
    terrain.land.slabs[..terrain.slots()]
        .iter()
        .enumerate()
        .for_each(|(index, slab)| add(4, index, &slab.words));
    terrain
        .land
        .fields
        .iter()
        .enumerate()
        .for_each(|(index, field)| add(5, index, words_of(field)));
    terrain.land.works.iter().for_each(|works| add(6, 0, words_of(works)));
}
