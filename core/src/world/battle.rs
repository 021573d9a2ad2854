//! A battle, as its user holds it.

use core::fmt;

use super::builder::Builder;
use super::checks::check_block;
use super::error::SetupError;
use super::outcome::Outcome;
use super::setup::Setup;
use crate::base::simd::{Kernels, Width};
use crate::model::commands::{Action, Command};
use crate::model::game_values::GameValues;
use crate::model::ids::{FactionSet, UnitId};
use crate::model::refusal::Refusal;
use crate::model::settings::Settings;
use crate::model::victories::Hill;
use crate::rules;
use crate::rules::Phase;
use crate::rules::commands::submit;
use crate::rules::game::Game;
use crate::state::block::{WorldHeader, WorldMut, WorldRef};
use crate::state::capacity::{Capacity, OtherCapacity};
use crate::state::commands::{CommandQueue, mark_unscheduled};
use crate::state::events::Events;
use crate::state::forest::Forest;
use crate::state::shots::Shots;
use crate::state::terrain::Terrain;
use crate::state::units::{Corpse, Units};

/// Memory for a world: an array, a slice, a box or a vector of `u64`. It must keep its length.
pub trait Storage: AsRef<[u64]> + AsMut<[u64]> {}

impl<S: AsRef<[u64]> + AsMut<[u64]>> Storage for S {}

/// A battle. All of its state lives in one block of memory that you supply.
///
/// Change it with [`submit`](Self::submit) and [`step`](Self::step); read it through
/// [`units`](Self::units) and [`events`](Self::events). See the [crate's front page](crate) for a
/// whole program.
#[derive(Clone)]
pub struct World<S> {
    header: WorldHeader,
    block: S,
}

impl<S: Storage> World<S> {
    /// Sets a battle up in `block`, which needs [`Capacity::words`] words and may hold anything.
    ///
    /// `game` is only asked for its brains, so that a missing one is found now.
    pub fn new(block: S, setup: &Setup<'_>, game: &dyn Game) -> Result<Self, SetupError> {
        Self::build(block, &setup.capacity(), &setup.settings(), &|builder| {
            setup.fill(builder, game)
        })
    }

    /// Runs one tick.
    pub fn step(&mut self, game: &dyn Game) {
        self.step_observed(game, &mut |_| {});
    }

    /// Runs one tick, calling `after` as each phase ends, so that you can time the phases.
    pub fn step_observed(&mut self, game: &dyn Game, after: &mut dyn FnMut(Phase)) {
        rules::run(&mut self.header, self.block.as_mut(), game, Default::default(), after);
    }

    /// Runs one tick with its phases shared among `workers`, and calls `after` as each ends. The result is that of [`step`](Self::step).
    #[cfg(feature = "workers")]
    pub fn step_on(
        &mut self,
        game: &dyn Game,
        workers: &dyn crate::base::workers::Workers,
        after: &mut dyn FnMut(Phase),
    ) {
        let executor =
            crate::base::workers::Executor::new(workers, self.header.units.rows as usize);
        rules::run(&mut self.header, self.block.as_mut(), game, executor, after);
    }

    /// Queues a command for its tick.
    ///
    /// What can be checked now is. What can only be known then, such as room for a spawn, is reported
    /// by [`Event::Refused`](crate::Event::Refused).
    pub fn submit(&mut self, command: impl Into<Command>) -> Result<(), Refusal> {
        let (world, mut queue, _) = WorldMut::new(&mut self.header, self.block.as_mut());
        let command = command.into();
        let stored = submit(&world.units.shared(), &mut queue, world.progress.tick, command)?;
        if matches!(command.action(), Action::Spawn(_))
            && world.units.settings.version().verdicts_ignore_unscheduled_spawns()
        {
            mark_unscheduled(stored);
        }
        Ok(())
    }

    /// The living units.
    #[inline]
    pub fn units(&self) -> Units<'_> {
        self.view().units
    }

    /// The shots in flight.
    pub fn shots(&self) -> Shots<'_> {
        self.view().shots()
    }

    /// The trees and stumps.
    pub fn forest(&self) -> Forest<'_> {
        self.view().forest
    }

    /// The walls, gates and slow ground.
    pub fn terrain(&self) -> Terrain<'_> {
        self.view().terrain.read()
    }

    /// The areas that can be held for a [`Victory`](crate::Victory), in the set-up's order.
    pub fn hills(&self) -> impl Iterator<Item = Hill> {
        self.view().victories().iter().filter_map(|progress| progress.hill(FactionSet::ALL))
    }

    /// What happened in the last tick.
    pub fn events(&self) -> Events<'_> {
        self.view().events()
    }

    /// The corpses that are kept, oldest first.
    pub fn corpses(&self) -> impl Iterator<Item = Corpse> {
        self.header
            .corpse_ring
            .oldest_first(self.view().other.corpses)
            .map(|stored| stored.unpack(self.settings()))
    }

    /// The commands that wait for their tick, in the order in which they will apply.
    pub fn waiting_commands(&self) -> impl Iterator<Item = Command> {
        CommandQueue::read(self.view().commands())
    }

    /// How the battle ended, or `None` while it is undecided. A decided battle can still be stepped.
    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::of(&self.view())
    }

    /// A living unit's memory, as its [`Brain`](crate::Brain) left it.
    pub fn brain_memory(&self, unit: UnitId) -> Option<&[u32]> {
        let units = self.units();
        units.row_of(unit).map(|row| units.memory(row))
    }

    /// The memory of the game's [rules](Game::rules).
    pub fn rules_memory(&self) -> &[u32] {
        self.view().other.rules_memory
    }

    /// The factions that the built-in commander leads.
    pub fn commanded(&self) -> FactionSet {
        self.header.progress.commanded
    }

    /// The game's own numbers.
    pub fn game_values(&self) -> GameValues<'_> {
        GameValues::new(self.view().game_values())
    }

    /// Becomes a copy of `other`, which must have the same capacity. This is how to roll back.
    pub fn copy_from(&mut self, other: &World<impl Storage>) -> Result<(), OtherCapacity> {
        if self.capacity() != other.capacity() {
            return Err(OtherCapacity);
        }
        let words = self.capacity().words();
        self.header = WorldHeader { width: self.header.width, ..other.header.clone() };
        let from = &other.block.as_ref()[..words];
        let to = &mut self.block.as_mut()[..words];
        let mut next = 0;
        for vacant in other.view().vacant() {
            let start = (vacant.as_ptr().addr() - from.as_ptr().addr()) / size_of::<u64>();
            to[next..start].copy_from_slice(&from[next..start]);
            next = start + size_of_val(vacant) / size_of::<u64>();
        }
        to[next..].copy_from_slice(&from[next..]);
        Ok(())
    }

    /// Gives the block back, for another battle.
    pub fn into_storage(self) -> S {
        self.block
    }

    #[inline]
    pub(crate) fn view(&self) -> WorldRef<'_> {
        WorldRef::new(&self.header, self.block.as_ref())
    }
}

impl<S: Storage> World<S> {
    /// Makes an empty world and has `fill` fill it in place, since a chip has no stack for copies.
    #[inline(always)]
    pub(crate) fn build<E: From<SetupError>>(
        block: S,
        capacity: &Capacity,
        settings: &Settings,
        fill: &dyn Fn(&mut Builder<'_>) -> Result<(), E>,
    ) -> Result<Self, E> {
        check_block(block.as_ref(), capacity, settings)?;
        let mut world = Self { header: WorldHeader::new(capacity, settings), block };
        Builder { header: &mut world.header, block: world.block.as_mut() }.fill_with(fill)?;
        Ok(world)
    }

    /// Does the same in this world's block. `fill` must not fail.
    pub(crate) fn rebuild<E: From<SetupError>>(
        &mut self,
        capacity: &Capacity,
        settings: &Settings,
        fill: &dyn Fn(&mut Builder<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        check_block(self.block.as_ref(), capacity, settings)?;
        self.header =
            WorldHeader { width: self.header.width, ..WorldHeader::new(capacity, settings) };
        Builder { header: &mut self.header, block: self.block.as_mut() }.fill_with(fill)
    }
}

impl<S> World<S> {
    /// How many ticks are complete.
    pub fn tick(&self) -> u64 {
        self.header.progress.tick
    }

    /// The map, the clock, the seed and the factions.
    pub fn settings(&self) -> &Settings {
        &self.header.settings
    }

    /// What it has room for.
    pub fn capacity(&self) -> &Capacity {
        &self.header.capacity
    }

    /// Chooses which build of the kernels to run. It changes the speed and nothing else.
    pub fn use_kernels(&mut self, kernels: Kernels) {
        self.header.width = Width::detect(kernels);
    }

    /// The name of the kernels in use, `avx2`, `baseline` or `scalar`.
    pub fn kernels_name(&self) -> &'static str {
        self.header.width.name()
    }
}

impl<S> fmt::Debug for World<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("World")
            .field("tick", &self.tick())
            .field("units", &self.header.units.rows)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Action, Army, Block, BuiltIn, Event, FactionId, Kind, KindId, Point};

    #[test]
    fn a_slot_retires_rather_than_repeat_an_id() {
        const CAPACITY: Capacity = Capacity::new(2);
        let hare =
            Army::in_block(FactionId::new(0), KindId::new(0), 1, Block::at(Point::whole(5, 5)));
        let armies = [hare];
        let setup = Setup::new(CAPACITY, Settings::new(100, 100))
            .with_kinds(&[Kind::HARE])
            .with_armies(&armies);
        let mut world = World::new([0; CAPACITY.words()], &setup, &BuiltIn).unwrap();
        // Four billion spawns would take too long, so the counter starts near its end.
        let units = WorldMut::new(&mut world.header, &mut world.block).0.units;
        units.columns.generations[0] = u32::MAX - 2;
        units.header.has_reused_slots = true;

        let mut ids = std::vec::Vec::new();
        for _ in 0..4 {
            let id = world.units().iter().next().unwrap().id;
            ids.push((id.slot(), id.generation()));
            world.submit(Action::Remove(id.into())).unwrap();
            world.submit(Action::Spawn(hare)).unwrap();
            world.step(&BuiltIn);
            assert_eq!(world.units().get(id), None);
        }
        assert_eq!(ids, [(0, u32::MAX - 2), (0, u32::MAX - 1), (1, 0), (1, 1)]);

        world.submit(Action::Spawn(hare)).unwrap();
        world.step(&BuiltIn);
        assert!(matches!(
            world.events().next(),
            Some(Event::Refused { reason: Refusal::NoRoom, .. })
        ));
    }
}
