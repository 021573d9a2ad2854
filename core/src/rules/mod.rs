//! One tick, phase by phase.
//!
//! Each phase reads state that is frozen while it runs, and writes only its own unit's row. Blows are
//! recorded, and land together afterwards. So nothing depends on who is visited first.

mod blows;
pub(crate) mod brains;
mod building;
mod firing;
mod flight;
mod game;
mod judging;
mod marching;
mod morale;
mod movement;
mod orders;
mod paths;
mod powers;
mod skills;
mod think;
mod validation;
pub(crate) mod version;
mod victim;

pub(crate) use building::clear_walls;
pub use game::{BuiltIn, Game, Referee};
pub(crate) use orders::spawn;
pub(crate) use validation::{
    BattleFacts, submit, validate, validate_army, validate_order, validate_victory,
};

use crate::base::workers::Executor;
use crate::model::commands::CommandQueue;
use crate::model::limits::HAS_GAME;
use crate::state::block::{WorldHeader, WorldMut};

/// The phases of a tick, in the order in which they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// The commands that are due are carried out.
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

/// The phases are never inlined, so that on a chip their stack frames do not add up.
#[inline(never)]
pub(crate) fn run(
    header: &mut WorldHeader,
    block: &mut [u64],
    game: &dyn Game,
    executor: Executor<'_>,
    after: &mut dyn FnMut(Phase),
) {
    let (mut world, mut queue) = WorldMut::new(header, block);
    world.units.executor = executor;
    world.log.clear();

    orders::apply_due(&mut world, &mut queue);
    note_contest(&mut world, &queue);
    after(Phase::Commands);

    let thinkers = think::run(&mut world, game);
    after(Phase::Think);
    if world.units.header.uses_courses() {
        paths::run(&mut world, thinkers);
        marching::run(&mut world);
    }
    after(Phase::Paths);
    // After thinking, so that no unit still aims at a tree whose slot is reused.
    world.forest.tend(
        world.units.settings.seed,
        world.progress.tick,
        world.terrain.if_any().as_ref(),
    );
    after(Phase::Forest);

    movement::run(&mut world);
    after(Phase::Act);

    firing::fire(&mut world);
    blows::land(&mut world);
    after(Phase::Blows);

    flight::fly(&mut world);
    blows::remove_the_dead(&mut world);
    after(Phase::Shots);

    world.units.advance(&mut world.private);
    world.progress.tick += 1;
    after(Phase::Index);

    game.rules(&mut Referee::new(&mut world, &mut queue));
    if HAS_GAME {
        judging::judge(&mut world, queue.waiting());
    }
    after(Phase::Rules);
}

/// A battle that has never had two hostile sides is never decided.
pub(crate) fn note_contest(world: &mut WorldMut<'_>, queue: &CommandQueue<'_>) {
    if !world.progress.contested {
        // Arrivals count at the start only: later, peers may learn of them at different times.
        let waiting = if world.progress.tick == 0 { queue.waiting() } else { &[] };
        let sides = CommandQueue::with_arrivals(waiting, world.units.header.living_factions());
        world.progress.contested = world.units.settings.any_hostile(sides);
    }
}
