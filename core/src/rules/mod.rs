//! All that decides a battle. This file is the tick, phase by phase.
//!
//! Each phase reads state that is frozen while it runs, and writes only its own unit's row. Blows are
//! recorded, and land together afterwards. So nothing depends on who is visited first.

pub(crate) mod blow;
pub(crate) mod brains;
mod combat;
mod commander;
pub(crate) mod commands;
mod contracts;
pub(crate) mod effects;
pub(crate) mod forest;
mod formations;
mod gait;
pub(crate) mod game;
pub(crate) mod kinds;
mod line_of_fire;
mod modifiers;
mod movement;
mod paths;
mod think;
pub(crate) mod tuning;
pub(crate) mod version;
mod victims;
pub(crate) mod victory;
mod walls;

use crate::base::workers::Executor;
use crate::model::limits::{HAS_COMMANDER, HAS_GAME};
use crate::state::block::{WorldHeader, WorldMut};
use combat::{blows, deaths, firing, flight, sieges, weapons};
use game::{Game, Referee};

/// The phases of a tick, in the order in which they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// The commands that are due are carried out, commanders give their orders, and auras are spread.
    Commands,
    /// The units whose turn it is choose what to do.
    Think,
    /// They find their ways round walls, flow fields grow, and formations keep step.
    Paths,
    /// The supervisor makes its round, and trees grow.
    Forest,
    /// Every unit works out its step among its neighbours, and whether it strikes.
    Act,
    /// Shots are fired, and blows land.
    Blows,
    /// Shots fly and hit, and the dead fall.
    Shots,
    /// Units take their steps, and the index follows them.
    Index,
    /// The game's rules run, and victories are judged.
    Rules,
}

impl Phase {
    /// One lower-case word for it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Commands => "commands",
            Self::Think => "think",
            Self::Paths => "paths",
            Self::Forest => "forest",
            Self::Shots => "shots",
            Self::Act => "act",
            Self::Blows => "blows",
            Self::Index => "index",
            Self::Rules => "rules",
        }
    }
}

/// Runs one tick. The phases are never inlined, so that on a chip their stack frames do not add up.
#[inline(never)]
pub(crate) fn run(
    header: &mut WorldHeader,
    block: &mut [u64],
    game: &dyn Game,
    executor: Executor<'_>,
    after: &mut dyn FnMut(Phase),
) {
    let (mut world, mut queue, mut scratch) = WorldMut::new(header, block);
    world.units.executor = executor;
    world.log.clear();

    let observe = |command: &_, outcome| game.observe_command(command, outcome);
    commands::run(&mut world, observe, &mut queue, &mut scratch);
    if HAS_COMMANDER && !world.progress.commanded.is_empty() {
        commander::run(&mut world, &mut scratch);
    }
    modifiers::spread_auras(&mut world, &mut scratch);
    victory::note_contest(&mut world, &queue);
    contracts::after_commands(&world, &queue);
    after(Phase::Commands);

    let thoughts = think::run(&mut world, game, &mut scratch);
    contracts::after_think(&world, &thoughts);
    after(Phase::Think);

    if world.units.header.uses_courses() {
        paths::run(&mut world, thoughts);
        formations::run(&mut world, &mut scratch);
    }
    contracts::after_paths(&world);
    after(Phase::Paths);

    forest::run(&mut world);
    contracts::after_forest(&world);
    after(Phase::Forest);

    let mut victims = movement::run(&mut world, &mut scratch);
    contracts::after_act(&world, &victims);
    after(Phase::Act);

    firing::pull_triggers(&mut world, &mut victims);
    weapons::ready(&mut world.units, &mut victims);
    // This lengthens the cooldowns of units on a flank, which `weapons::ready` would overwrite.
    if world.units.header.uses_regiments() {
        formations::face_front(&mut world);
    }
    firing::fire(&mut world, &mut victims);
    blows::land(&mut world, game, victims);
    contracts::after_blows(&world);
    after(Phase::Blows);

    flight::fly(&mut world, game, &mut scratch);
    if world.units.header.has_sieges() {
        sieges::let_walls_fall(&mut world);
    }
    deaths::remove_the_dead(&mut world);
    deaths::remove_the_fled(&mut world, &mut scratch);
    effects::update_footprints(&mut world);
    modifiers::pass_time(&mut world.units);
    contracts::after_shots(&world);
    after(Phase::Shots);

    world.units.advance(&mut scratch);
    world.progress.tick += 1;
    contracts::index_is_up_to_date(&world);
    after(Phase::Index);

    game.rules(&mut Referee::new(&mut world, &mut queue));
    if HAS_GAME {
        victory::judge(&mut world, queue.waiting());
    }
    after(Phase::Rules);
}
