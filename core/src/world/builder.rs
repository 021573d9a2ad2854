//! Filling a block from a set-up, one item at a time, so that no list need be held whole.

use bytemuck::Zeroable;

use super::checks::check_kind;
use super::error::SetupError;
use crate::base::math::Period;
use crate::base::simd::{Kernels, Width};
use crate::model::commands::{Army, Command};
use crate::model::forests::{ForestSettings, Wood, is_on_map};
use crate::model::game_values::GameValue;
use crate::model::ids::{ArmyId, KindId, ObstacleId};
use crate::model::kinds::Kind;
use crate::model::limits;
use crate::model::obstacles::Obstacle;
use crate::model::refusal::Refusal;
use crate::model::settings::Settings;
use crate::model::victories::{Goal, Victory};
use crate::rules::commands::{submit, validate_army, validate_victory};
use crate::rules::effects::update_footprints;
use crate::rules::effects::{clear_walls, spawn, start_modifiers};
use crate::rules::game::Game;
use crate::rules::{forest, kinds, victory};
use crate::state::block::{WorldHeader, WorldMut};
use crate::state::capacity::Capacity;
use crate::state::commands::CommandQueue;
use crate::state::forest::ForestHeader;
use crate::state::progress::Progress;
use crate::state::scratch::Scratch;
use crate::state::units::{ArmyState, UnitGrid, UnitHeader};
use crate::state::victories::VictoryProgress;

/// A world that is being filled. It must be given all the kinds first.
pub(crate) struct Builder<'a> {
    pub(super) header: &'a mut WorldHeader,
    pub(super) block: &'a mut [u64],
}

impl WorldHeader {
    #[inline(never)]
    pub(super) fn new(capacity: &Capacity, settings: &Settings) -> Self {
        Self {
            capacity: *capacity,
            settings: *settings,
            width: Width::detect(Kernels::Widest),
            progress: Progress::default(),
            units: UnitHeader::new(capacity.unit_sizes(), settings),
            shots: Default::default(),
            forest: ForestHeader::new(
                ForestSettings::new(settings.map()).with_growth(0, Period::TICK),
                capacity.trees(),
                capacity.stumps(),
            ),
            corpse_ring: Default::default(),
            events: Default::default(),
            queue: Default::default(),
            game_values: 0,
        }
    }
}

impl Builder<'_> {
    #[inline(always)]
    pub(super) fn fill_with<E>(
        mut self,
        fill: &dyn Fn(&mut Builder<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        self.start();
        fill(&mut self)
    }

    #[inline(never)]
    fn start(&mut self) {
        let mut world = self.world();
        world.rules_memory.fill(0);
        world.shots.columns.triggers.fill(0);
        if limits::HAS_COMBAT {
            bytemuck::fill_zeroes(world.units.columns.chores);
        }
        if limits::HAS_TACTICS {
            world.formations.fill(Zeroable::zeroed());
            world.units.columns.courses.fill(Zeroable::zeroed());
            world.units.header.has_courses =
                world.terrain.sizes.obstacles > 0 || !world.units.columns.conditions.is_empty();
            if let Some(mut terrain) = world.terrain.write() {
                terrain.clear();
            }
        }
    }

    #[inline(never)]
    pub(crate) fn add_kind(&mut self, kind: &Kind, game: &dyn Game) -> Result<(), SetupError> {
        let capacity = self.header.capacity;
        let mut units = self.world().units;
        let id = KindId(units.header.kinds);
        let prepared =
            units.columns.kinds.get_mut(..=id.index()).ok_or(SetupError::TooManyKinds)?;
        check_kind(id, kind, &capacity, units.settings, game)?;
        prepared[id.index()] = kinds::prepare(kind.0);
        if limits::HAS_COMBAT && capacity.has_combat() {
            kinds::prepare_combat(&mut units, id.index(), kind);
        }
        if kind.has_auras() {
            start_modifiers(&mut units);
        }
        let prepared = &mut units.columns.kinds[..=id.index()];
        kinds::compare_all(prepared, units.header.combat.flying);
        units.header.grid = UnitGrid::new(prepared.iter().map(|kind| kind.traits.radius));
        let version = units.settings.version();
        // The new grid is fitted to all kinds. Saying so has it refitted even in a world with no units.
        units.header.fitted_kinds = version.cells_fit_the_living().then_some(u32::MAX);
        if version.has_buildings() && kind.is_building() {
            units.header.buildings.kinds |= 1 << id.index();
        }
        units.header.kinds += 1;
        Ok(())
    }

    #[inline(never)]
    pub(crate) fn add_army(&mut self, army: &Army) -> Result<(), SetupError> {
        let (mut world, _, mut scratch) = self.parts();
        let id = ArmyId(world.units.header.armies);
        let refused = |refusal| SetupError::Army(id.index(), refusal);
        validate_army(&world.units.shared(), army).map_err(refused)?;
        *world.units.columns.armies.get_mut(id.index()).ok_or(refused(Refusal::NoRoom))? =
            ArmyState::new(army.faction);
        world.units.header.armies += 1;
        spawn(&mut world, &mut scratch, &army.joining(army.joins.unwrap_or(id))).map_err(refused)
    }

    #[inline(never)]
    pub(crate) fn add_command(&mut self, command: &Command) -> Result<(), SetupError> {
        let (world, mut queue, _) = self.parts();
        let index = queue.counts.all as usize;
        submit(&world.units.shared(), &mut queue, 0, *command)
            .map(drop)
            .map_err(|refusal| SetupError::Command(index, refusal))
    }

    /// Sets how the forest grows. Without this, it holds only what commands plant.
    pub(crate) fn set_forest(&mut self, forest: &ForestSettings) -> Result<(), SetupError> {
        let header = &mut *self.header;
        if let Some(name) = forest.first_invalid(header.settings.map(), header.capacity.trees()) {
            return Err(SetupError::Setting(name));
        }
        header.forest =
            ForestHeader::new(*forest, header.capacity.trees(), header.capacity.stumps());
        Ok(())
    }

    #[inline(never)]
    pub(crate) fn add_obstacle(&mut self, obstacle: &Obstacle) -> Result<(), SetupError> {
        let mut world = self.world();
        let mut terrain = world.terrain.write().ok_or(SetupError::Obstacle(0, Refusal::NoRoom))?;
        let index = terrain.shared().slots();
        world.units.header.combat.has_breakable_walls |= obstacle.hp() > 0;
        let added = obstacle
            .validate(world.units.settings)
            .and_then(|()| terrain.set(ObstacleId(index as u16), Some(*obstacle)).map(drop));
        added.map_err(|refusal| SetupError::Obstacle(index, refusal))
    }

    #[inline(never)]
    pub(crate) fn add_victory(&mut self, victory: &Victory) -> Result<(), SetupError> {
        let world = self.world();
        let units = world.units.shared();
        let index = world.progress.victories.into();
        let refused = |refusal| SetupError::Victory(index, refusal);
        validate_victory(&units, victory).map_err(refused)?;
        let mut counts = [0; limits::FACTIONS];
        counts[0] = matches!(victory.goal(), Goal::Kill(army) if units.alive_in(army) > 0).into();
        *world.victories.get_mut(index).ok_or(refused(Refusal::NoRoom))? =
            VictoryProgress::new(*victory, counts);
        world.progress.victories += 1;
        Ok(())
    }

    #[inline(never)]
    pub(crate) fn add_game_value(&mut self, value: &GameValue) -> Result<(), SetupError> {
        let index = self.header.game_values.into();
        let refused = |refusal| SetupError::GameValue(index, refusal);
        Refusal::LeftOut.unless(limits::HAS_COMBAT).map_err(refused)?;
        Refusal::NeedsLaterRules
            .unless(self.header.settings.version().has_combat())
            .map_err(refused)?;
        Refusal::NoSuchKind
            .unless(value.is_valid(self.header.units.kinds.into()))
            .map_err(refused)?;
        self.header.add_game_value(self.block, value).ok_or(refused(Refusal::NoRoom))
    }

    /// Ends a set-up, but for its woods.
    #[inline(never)]
    pub(crate) fn finish(&mut self) -> Result<(), SetupError> {
        let (mut world, queue, mut scratch) = self.parts();
        let map = world.units.settings.map();
        if limits::HAS_TACTICS {
            clear_walls(&mut world, 0, map);
            clear_walls(&mut world, 0, map);
            update_footprints(&mut world);
            if world.units.header.empty_rows > 0 {
                return Err(SetupError::NoGround);
            }
        }
        world.units.reindex(&mut scratch);
        forest::establish(
            &mut world.forest,
            world.units.settings.seed,
            world.terrain.if_any().as_ref(),
        );
        world.log.clear();
        victory::note_contest(&mut world, &queue);
        Ok(())
    }

    /// Adds the wood at this index. Woods come after [`finish`](Self::finish), which clears the ground that they keep to.
    #[inline(never)]
    pub(crate) fn add_wood(&mut self, index: usize, wood: &Wood) -> Result<(), SetupError> {
        let mut world = self.world();
        let settings = world.units.settings;
        let room = world.forest.header.max_trees - world.forest.header.standing;
        let refused = |refusal| SetupError::Wood(index, refusal);
        Refusal::LeftOut.unless(limits::HAS_TACTICS).map_err(refused)?;
        Refusal::NeedsLaterRules.unless(settings.version().has_woods()).map_err(refused)?;
        Refusal::OffMap.unless(is_on_map(wood.area, settings.map())).map_err(refused)?;
        Refusal::NoRoom.unless(wood.trees <= room).map_err(refused)?;
        forest::plant_wood(&mut world, index, wood);
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn world(&mut self) -> WorldMut<'_> {
        self.parts().0
    }

    pub(crate) fn parts(&mut self) -> (WorldMut<'_>, CommandQueue<'_>, Scratch<'_>) {
        WorldMut::new(self.header, self.block)
    }
}
