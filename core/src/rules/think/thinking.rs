//! Having a run of thinkers think, a batch at a time.

use super::decisions::{decide, decide_at_once, decide_by_scouting};
use super::thoughts::Thought;
use crate::base::simd::vectorised;
use crate::base::spatial::{ManyNearest, NearestSearch};
use crate::model::limits;
use crate::rules::brains::{EnemyCache, FrozenWorld, ResolvedBrain, Senses};
use crate::state::units::Units;

/// This many thinkers are scouted for together.
const BATCH: usize = 32;
/// The orders of about this many units stay in a processor's cache.
pub(super) const UNITS_IN_CACHE: usize = 50_000;

/// What the thinkers of a chunk share.
pub(super) struct Thinking<'a> {
    world: &'a FrozenWorld<'a>,
    brains: &'a [ResolvedBrain<'a>; limits::KINDS as usize],
    /// The brains' memories, from `first_row` on.
    memories: &'a mut [u32],
    first_row: usize,
    cache: EnemyCache,
    /// The last target that each faction chose.
    hints: [Option<u32>; limits::FACTIONS],
}

impl<'a> Thinking<'a> {
    pub(super) fn new(
        world: &'a FrozenWorld<'a>,
        brains: &'a [ResolvedBrain<'a>; limits::KINDS as usize],
        first_row: usize,
        memories: &'a mut [u32],
    ) -> Self {
        let cache = EnemyCache::default();
        Self { world, brains, memories, first_row, cache, hints: [None; limits::FACTIONS] }
    }

    #[inline(always)]
    pub(super) fn think_all(&mut self, thoughts: &mut [Thought]) {
        if !self.world.units.width.is_scalar() {
            return self.think_in_batches(thoughts);
        }
        for thought in thoughts {
            let mut senses = self.world.senses(thought.row());
            match decide_at_once(&senses, &self.brains[senses.tag.kind()], &mut self.cache) {
                Some(decision) => thought.set(decision),
                None => self.ask_brain(thought, &mut senses),
            }
        }
    }

    #[inline(never)]
    fn think_in_batches(&mut self, thoughts: &mut [Thought]) {
        let units = self.world.units;
        let mut scouts = ManyNearest::BLANK;
        let mut searches = [NearestSearch::default(); BATCH];
        let mut waiting = [(0, self.world.senses(thoughts[0].row())); BATCH];
        let mut next = 0;
        while next < thoughts.len() {
            if units.len() > UNITS_IN_CACHE {
                prefetch_orders(units, &thoughts[next..thoughts.len().min(next + BATCH)]);
            }
            let mut len = 0;
            while len < BATCH
                && let Some(thought) = thoughts.get_mut(next)
            {
                waiting[len] = (next, self.world.senses(thought.row()));
                let senses = &mut waiting[len].1;
                let brain = &self.brains[senses.tag.kind()];
                if let Some(decision) = decide_at_once(senses, brain, &mut self.cache) {
                    thought.set(decision);
                } else if let Some(search) = senses.likely_search(brain, self.hint(senses)) {
                    searches[len] = search;
                    len += 1;
                } else {
                    self.ask_brain(thought, senses);
                }
                next += 1;
            }
            let searches = &mut searches[..len];
            vectorised!(units.width, |simd| scouts.run(simd, &units.pyramid(), searches));
            for ((index, senses), search) in waiting.iter_mut().zip(searches) {
                let thought = &mut thoughts[*index];
                if let Some(decision) =
                    decide_by_scouting(senses, &self.brains[senses.tag.kind()], search)
                {
                    thought.set(decision);
                    self.hints[senses.tag.faction().index()] = Some(decision.1);
                } else {
                    senses.foresight.scouted = Some(*search);
                    self.ask_brain(thought, senses);
                }
            }
        }
    }

    #[inline(never)]
    fn ask_brain(&mut self, thought: &mut Thought, senses: &mut Senses<'_>) {
        let words = usize::from(senses.units.header.brain_words);
        senses.foresight.hint = self.hint(senses);
        let memory = &mut self.memories[(senses.row - self.first_row) * words..][..words];
        thought.set(decide(senses, &self.brains[senses.tag.kind()], memory));
        let hint = &mut self.hints[senses.tag.faction().index()];
        *hint = thought.target().or(*hint);
    }

    #[inline(always)]
    fn hint(&self, senses: &Senses<'_>) -> Option<usize> {
        self.hints[senses.tag.faction().index()].map(|row| row as usize)
    }
}

/// Orders are kept by slot, far apart in memory. With no branch between the reads, they are fetched
/// side by side.
#[inline(always)]
fn prefetch_orders(units: &Units<'_>, thoughts: &[Thought]) {
    let columns = &units.columns;
    let entries =
        thoughts.iter().map(|thought| columns.entries[columns.tags[thought.row()].slot() as usize]);
    core::hint::black_box(entries.fold(0, |all, entry| all ^ entry.taken_row()));
}
