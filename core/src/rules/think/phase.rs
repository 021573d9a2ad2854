//! The passes of the think phase.

use core::sync::atomic::AtomicUsize;

use super::arrivals::{forget_felled_trees, note_arrivals};
use super::decisions::adopt;
use super::edges;
use super::schedule::{Schedule, list_thinkers};
use super::thinking::Thinking;
use super::thoughts::{CAST, Thought, Thoughts, UNCHANGED};
use super::traffic::{self, Traffic};
use super::{morale, skills};
use crate::base::simd::vectorised;
use crate::model::events::Event;
use crate::model::ids::KindId;
use crate::model::limits;
use crate::model::limits::HAS_TACTICS;
use crate::rules::brains::{FrozenWorld, ResolvedBrain, find_the_choosy};
use crate::rules::game::Game;
use crate::state::block::WorldMut;
use crate::state::scratch::Scratch;

#[inline(never)]
pub(in crate::rules) fn run<'a>(
    world: &mut WorldMut<'_>,
    game: &dyn Game,
    scratch: &'a mut Scratch<'_>,
) -> Thoughts<'a> {
    let mut brains = [ResolvedBrain::Missing; limits::KINDS as usize];
    find_brains(world, game, &mut brains);

    let tick = world.progress.tick;
    let units = world.units.shared();
    let forest = world.forest.shared(tick);
    let room = scratch.column::<Thought>();
    let schedule = Schedule::new(&units, tick);
    let count =
        vectorised!(units.width, |simd| list_thinkers(simd, &units, &forest, schedule, room));
    let thoughts = &mut room[..count];

    if forest.header.max_trees > 0 {
        forget_felled_trees(&mut world.units, &forest, thoughts);
    }
    note_arrivals(&mut world.units, thoughts);
    let has_conditions = world.units.has_conditions();
    if has_conditions && world.units.header.has_fear {
        morale::break_or_rally(world, thoughts);
        morale::spread_panic(&mut world.units, thoughts);
    }
    if has_conditions {
        skills::add_up_claims(&mut world.units);
        skills::map_needs(&mut world.units);
    }
    if world.units.header.uses_combat() {
        find_the_choosy(&mut world.units);
    }
    think(world, &brains, thoughts);
    if has_conditions {
        skills::clear_claims(&mut world.units);
    }
    match Traffic::new(&world.units.shared(), tick) {
        Some(traffic) => adopt_in_traffic(world, &traffic, thoughts),
        None => thoughts.iter().for_each(|&thought| carry_out(world, thought)),
    }
    if has_conditions {
        skills::raise_alarms(&mut world.units, thoughts);
    }
    if world.units.header.buildings.alive > 0 {
        // One that slips through friends needs a course round their buildings.
        let tags = &*world.units.columns.tags;
        world.units.header.has_courses |=
            thoughts.iter().any(|thought| tags[thought.row()].is_slipping());
    }
    Thoughts(thoughts)
}

#[inline(always)]
fn carry_out(world: &mut WorldMut<'_>, thought: Thought) {
    if thought.code() == UNCHANGED {
        return;
    }
    if let Some(skill) = thought.code().checked_sub(CAST).filter(|_| HAS_TACTICS) {
        skills::cast(world, thought.row(), skill.into(), thought.argument as usize);
    }
    adopt(&mut world.units, thought);
}

/// Carries out each thought, and lets its unit through any friends who give way.
#[inline(never)]
fn adopt_in_traffic(world: &mut WorldMut<'_>, traffic: &Traffic, thoughts: &[Thought]) {
    for &thought in thoughts {
        let row = thought.row();
        if !traffic.may_concern(&world.units, row) {
            carry_out(world, thought);
            continue;
        }
        let units = world.units.shared();
        let passes = traffic.lets_through(&units, row);
        let way_out = traffic.way_out(world, &units, row);
        carry_out(world, thought);
        if passes {
            traffic::pass(&mut world.units, row);
        }
        if let Some(heading) = way_out {
            edges::walk_out(&mut world.units, world.terrain.for_walkers(), row, heading);
        }
    }
}

/// Finds the brain of each kind, and reports any that the game lacks.
fn find_brains<'a>(world: &mut WorldMut<'_>, game: &'a dyn Game, brains: &mut [ResolvedBrain<'a>]) {
    let kinds = world.units.shared().kinds();
    for ((kind, brain), prepared) in (0..).map(KindId).zip(brains).zip(kinds) {
        *brain = ResolvedBrain::named(prepared.traits.brain.as_str(), |name| game.brain(name));
        if let ResolvedBrain::Missing = brain {
            world.log.push(Event::BrainMissing { kind });
        }
    }
}

/// Has every thinker think from the same frozen world. Each writes only its thought and its memory.
#[inline(always)]
fn think(
    world: &mut WorldMut<'_>,
    brains: &[ResolvedBrain<'_>; limits::KINDS as usize],
    thoughts: &mut [Thought],
) {
    let all_memories = core::mem::take(&mut world.units.columns.memories);
    let words = usize::from(world.units.header.brain_words);
    let tick = world.progress.tick;
    let units = world.units.shared();
    let forest = world.forest.shared(tick);
    let terrain = world.terrain.for_walkers();
    let executor = world.units.executor;
    let rules_memory = &*world.rules_memory;
    let game_values = world.game_values;

    let mut memories = &mut *all_memories;
    let mut next_row = 0;
    let chunks = thoughts.chunks_mut(executor.chunk_len(thoughts.len(), 1)).map(|thoughts| {
        let first_row = core::mem::replace(&mut next_row, thoughts[thoughts.len() - 1].row() + 1);
        let own_memories = memories.split_off_mut(..(next_row - first_row) * words);
        (thoughts, first_row, own_memories.unwrap_or_default())
    });
    let think = |(thoughts, first_row, memories): (&mut [Thought], usize, &mut [u32])| {
        let last_crossed = AtomicUsize::new(0);
        let terrain = terrain.map(|terrain| terrain.remembering(&last_crossed));
        let frozen = FrozenWorld::new(&units, &forest, terrain.as_ref())
            .with_game_data(rules_memory, game_values);
        Thinking::new(&frozen, brains, first_row, memories).think_all(thoughts);
    };
    executor.each(chunks, think, |()| {});
    world.units.columns.memories = all_memories;
}
