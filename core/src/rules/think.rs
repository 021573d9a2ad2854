//! Thinking: the units whose turn it is ask their brains what to do.

use bytemuck::{Pod, Zeroable, cast_slice_mut};

use super::brains::{
    Brain, EnemyCache, Intent, Melee, ResolvedBrain, Senses, is_at_place, is_place_taken,
};
use super::game::Game;
use super::orders::give_order;
use super::{morale, skills};
use crate::base::math::Bits;
use crate::base::random::{Dice, Purpose, shuffle_lanes};
use crate::base::simd::{Ints, MAX_LANES, Simd, vectorised};
use crate::model::commands::Order;
use crate::model::events::Event;
use crate::model::ids::{KindId, UnitId};
use crate::model::limits;
use crate::model::limits::HAS_TACTICS;
use crate::state::block::WorldMut;
use crate::state::forest::Forest;
use crate::state::units::{Aim, NOBODY, Tag, UnitState, Units, UnitsMut};

/// Whose turn it is to think. The seed gives each slot one tick of every think period.
#[derive(Clone, Copy)]
struct Schedule {
    key: u32,
    period: u32,
    turn: u32,
}

impl Schedule {
    fn new(units: &Units<'_>, tick: u64) -> Self {
        let period = units.settings.think_period_ticks.into();
        let key = Dice::keyed(units.settings.seed, 0, Purpose::Schedule).roll() as u32;
        Self { key, period, turn: (tick % u64::from(period)) as u32 }
    }

    #[inline(always)]
    fn are_due<I: Ints>(self, slots: I) -> I {
        (shuffle_lanes(slots, self.key).shr_unsigned(16) * self.period as i32)
            .shr_unsigned(16)
            .equals(self.turn as i32)
    }
}

/// A thinker's row and, once it has thought, what it chose. Held back until all have thought.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Thought {
    /// The row above a byte, which is an [`Aim`] or one of the codes below.
    row_and_aim: u32,
    pub argument: u32,
}

/// The unit carries on as it was.
const CARRY_ON: u8 = 8;
/// It has thought what it thought before, so there is nothing to adopt.
const UNCHANGED: u8 = 9;
/// It does that, and uses the skill with the index that is added to this.
const CAST: u8 = 16;

impl Thought {
    #[inline(always)]
    pub(super) fn row(self) -> usize {
        (self.row_and_aim >> 8) as usize
    }
}

/// Says how many thought. Their thoughts are left at the start of the scratch.
#[inline(never)]
pub(super) fn run(world: &mut WorldMut<'_>, game: &dyn Game) -> usize {
    let tick = world.progress.tick;
    let words = world.private.brain_words;
    let mut brains = [ResolvedBrain::Missing; limits::KINDS as usize];
    for ((kind, brain), prepared) in
        (0..).map(KindId).zip(&mut brains).zip(world.units.shared().kinds())
    {
        *brain = ResolvedBrain::named(prepared.traits.brain(), |name| game.brain(name));
        if let ResolvedBrain::Missing = brain {
            world.log.push(Event::BrainMissing { kind });
        }
    }

    let thoughts: &mut [Thought] = cast_slice_mut(world.private.scratch);
    let units = world.units.shared();
    let forest = world.forest.shared(tick);
    let count = vectorised!(units.width, |simd| list_thinkers(
        simd,
        &units,
        &forest,
        Schedule::new(&units, tick),
        thoughts
    ),);
    if forest.header.max_trees > 0 {
        forget_felled_trees(&mut world.units, &forest, &thoughts[..count]);
    }
    note_arrivals(&mut world.units, &mut thoughts[..count]);
    let has_conditions = HAS_TACTICS && !world.units.columns.conditions.is_empty();
    if has_conditions {
        morale::take_stock(world, count);
        skills::stake_claims(&mut world.units, true);
    }

    let units = world.units.shared();
    let forest = world.forest.shared(tick);
    let terrain = world.terrain.if_any();
    let thoughts = cast_slice_mut::<u64, Thought>(&mut world.private.scratch[..count]);
    let mut memories = &mut *world.private.memories;
    let mut next_row = 0;
    let chunks = thoughts.chunks_mut(world.units.executor.chunk_len(count, 1)).map(|thoughts| {
        let first_row = core::mem::replace(&mut next_row, thoughts[thoughts.len() - 1].row() + 1);
        (
            thoughts,
            first_row,
            memories.split_off_mut(..(next_row - first_row) * words).unwrap_or_default(),
        )
    });
    let think = |(thoughts, first_row, memories): (&mut [Thought], usize, &mut [u32])| {
        let mut cache = EnemyCache::default();
        for thought in thoughts {
            let senses = Senses {
                units: &units,
                forest: &forest,
                terrain: terrain.as_ref(),
                row: thought.row(),
                tick,
            };
            let (code, argument) = decide(
                &senses,
                &brains,
                &mut memories[(senses.row - first_row) * words..][..words],
                &mut cache,
            );
            *thought = Thought { row_and_aim: thought.row_and_aim | u32::from(code), argument };
        }
    };
    world.units.executor.each(chunks, think, |()| {});

    for index in 0..count {
        let thought: Thought = bytemuck::cast(world.private.scratch[index]);
        if thought.row_and_aim as u8 == UNCHANGED {
            continue;
        }
        if let Some(skill) = (thought.row_and_aim as u8).checked_sub(CAST).filter(|_| HAS_TACTICS) {
            skills::cast(world, thought.row(), skill.into(), thought.argument as usize);
        }
        adopt(&mut world.units, thought);
    }
    if has_conditions {
        skills::stake_claims(&mut world.units, false);
    }
    count
}

#[inline(always)]
fn decide(
    senses: &Senses<'_>,
    brains: &[ResolvedBrain<'_>; limits::KINDS as usize],
    memory: &mut [u32],
    cache: &mut EnemyCache,
) -> (u8, u32) {
    let Senses { units, row, .. } = *senses;
    let tag = units.columns.tags[row];
    let aim = units.columns.states[row].aim();
    match (senses.order(), aim) {
        _ if units.course(row).stunned_ticks > 0 => (CARRY_ON, NOBODY),
        _ if units.condition(row).is_some_and(|condition| condition.is_routing != 0) => {
            resolve(senses, morale::flee(senses))
        }
        (Order::Steered, Aim::Steer) => (aim as u8, units.columns.aims[row]),
        (Order::Steered, _) => (Aim::Stand as u8, NOBODY),
        _ if matches!(brains[tag.kind()], ResolvedBrain::Melee)
            && Melee::would_keep_on(senses, cache) =>
        {
            (UNCHANGED, NOBODY)
        }
        _ => resolve(senses, brains[tag.kind()].think(senses, memory)),
    }
}

#[inline(always)]
fn list_thinkers(
    simd: impl Simd,
    units: &Units<'_>,
    forest: &Forest<'_>,
    schedule: Schedule,
    thoughts: &mut [Thought],
) -> usize {
    let columns = &units.columns;
    let mut count = 0;
    for first in (0..units.len()).step_by(MAX_LANES) {
        let aims = |lane: usize| UnitState::aims(simd.load(columns.states, first + lane));
        let mut thinking = simd.signs_of(
            MAX_LANES,
            #[inline(always)]
            |lane| {
                let aims_at_unit =
                    (aims(lane) - (Aim::Retreat as i32 + 1)) & !(aims(lane) - Aim::Strike as i32);
                let lost_target =
                    aims_at_unit & simd.load(columns.aims, first + lane).equals(NOBODY as i32);
                lost_target | schedule.are_due(Tag::slots(simd.load(columns.tags, first + lane)))
            },
        );
        let in_use = (1 << (units.len() - first).min(MAX_LANES)) - 1;
        if forest.header.max_trees > 0 {
            for lane in Bits(
                in_use
                    & simd.signs_of(
                        MAX_LANES,
                        #[inline(always)]
                        |lane| aims(lane).equals(Aim::Chop as i32),
                    ),
            ) {
                thinking |= u32::from(
                    !forest.columns.trees[columns.aims[first + lane] as usize].is_standing(),
                ) << lane;
            }
        }
        for row in Bits(thinking & in_use).map(|lane| first + lane) {
            thoughts[count].row_and_aim = (row as u32) << 8;
            count += 1;
        }
    }
    count
}

/// A unit that only carries on would otherwise keep aiming at a slot that another tree may take.
#[inline(never)]
fn forget_felled_trees(units: &mut UnitsMut<'_>, forest: &Forest<'_>, thoughts: &[Thought]) {
    for thought in thoughts {
        let state = &mut units.columns.states[thought.row()];
        let aim = &mut units.columns.aims[thought.row()];
        if state.aim() == Aim::Chop && !forest.columns.trees[*aim as usize].is_standing() {
            state.set_aim(Aim::Stand);
            *aim = NOBODY;
        }
    }
}

/// Ends each hunt whose prey is gone, and each walk that has come to its place.
#[inline(never)]
fn note_arrivals(units: &mut UnitsMut<'_>, thoughts: &mut [Thought]) {
    let shared = units.shared();
    let len = units.executor.chunk_len(thoughts.len(), 1);
    let mut is_any = false;
    let look = |thoughts: &mut [Thought]| {
        // These reads are far apart in memory. With no branch between them, they are fetched side by side.
        let fetched = thoughts.iter().fold(0, |sum, thought| {
            let slot = shared.columns.tags[thought.row()].slot() as usize;
            let stands = shared.columns.states[thought.row()].aim() == Aim::Stand;
            sum ^ shared.columns.entries[slot].taken_row() as u64
                ^ shared.columns.homes[slot * usize::from(stands)].0
        });
        if cfg!(vector_unit) {
            core::hint::black_box(fetched);
        }
        thoughts.iter_mut().fold(false, |any, thought| {
            thought.argument = has_come_to_an_end(&shared, thought.row()).into();
            any | (thought.argument != 0)
        })
    };
    units.executor.each(thoughts.chunks_mut(len), look, |any| is_any |= any);
    for row in thoughts
        .iter()
        .take_while(|_| is_any)
        .filter(|thought| thought.argument != 0)
        .map(|thought| thought.row())
    {
        let slot = units.columns.tags[row].slot() as usize;
        let has_target = units.shared().target_of(row).is_some();
        let entry = &mut units.columns.entries[slot];
        entry.set_arrived(true);
        if entry.order().ends_at_home() {
            entry.set_order(Order::Guard);
        } else if entry.order() == Order::Hunt && !has_target {
            give_order(units, row, Order::Guard);
        }
    }
}

/// A unit has arrived when it is at its place, or cannot walk, or is blocked with an enemy on its place.
#[inline(always)]
fn has_come_to_an_end(units: &Units<'_>, row: usize) -> bool {
    let tag = units.columns.tags[row];
    let state = units.columns.states[row];
    let entry = units.columns.entries[tag.slot() as usize];
    let is_on_its_way =
        entry.order().ends_at_home() || !entry.has_arrived() && state.aim() == Aim::Return;
    let is_barred = || {
        state.aim() == Aim::Return
            && state.is_blocked()
            && is_place_taken(units, row, units.settings.enemies_of(tag.faction()))
    };
    entry.order() == Order::Hunt && units.target_of(row).is_none()
        || is_on_its_way && (units.traits(row).speed == 0 || is_at_place(units, row) || is_barred())
}

#[inline]
fn resolve(senses: &Senses<'_>, intent: Intent) -> (u8, u32) {
    let Senses { units, forest, row, .. } = *senses;
    let against = |aim: Aim, id: UnitId| {
        let enemies = units.settings.enemies_of(units.columns.tags[row].faction());
        let target = units
            .row_of(id)
            .filter(|&target| enemies.contains(units.columns.tags[target].faction()));
        target.map_or((Aim::Stand, NOBODY), |target| (aim, target as u32))
    };
    let (aim, argument) = match intent {
        Intent::Stand => (Aim::Stand, NOBODY),
        Intent::Strike(id) => against(Aim::Strike, id),
        Intent::Attack(id) => against(Aim::Attack, id),
        Intent::Retreat(id) => against(Aim::Retreat, id),
        Intent::Chop(tree) => {
            let standing =
                forest.slot_of(tree).filter(|&slot| forest.columns.trees[slot].is_standing());
            standing.map_or((Aim::Stand, NOBODY), |slot| (Aim::Chop, slot as u32))
        }
        Intent::WalkTo(goal) => (Aim::WalkTo, units.settings.pack(goal)),
        Intent::Return => (Aim::Return, NOBODY),
        _ if !HAS_TACTICS => return (CARRY_ON, NOBODY),
        Intent::Cast(skill, _) | Intent::Revive(skill, _) => {
            return senses
                .target_of_skill(intent)
                .map_or((CARRY_ON, NOBODY), |target| (CAST + skill, target as u32));
        }
    };
    (aim as u8, argument)
}

#[inline]
fn adopt(units: &mut UnitsMut<'_>, thought: Thought) {
    let row = thought.row();
    let code = thought.row_and_aim as u8;
    let (aim, argument) = match (code, units.columns.states[row]) {
        (..CARRY_ON, _) => (Aim::from_code(code), thought.argument),
        (_, state) if state.aims_at_unit() && units.columns.aims[row] == NOBODY => {
            (Aim::Stand, NOBODY)
        }
        (_, state) => (state.aim(), units.columns.aims[row]),
    };
    let columns = &mut units.columns;
    let walks = columns.kinds[columns.tags[row].kind()].traits.speed > 0;
    columns.states[row].set_aim(aim);
    columns.aims[row] = argument;
    units.set_slipping(row, aim == Aim::Return && walks);
    if !matches!(aim, Aim::Stand | Aim::Strike) {
        units.columns.entries[units.columns.tags[row].slot() as usize].set_arrived(false);
    }
}
