//! Filling a block from a set-up, one item at a time, so that no list need be held whole.

use bytemuck::Zeroable;

use super::setup::SetupError;
use super::{Storage, World};
use crate::base::math::Period;
use crate::base::simd::{Kernels, Width};
use crate::model::commands::{Army, Command, CommandQueue};
use crate::model::forests::ForestSettings;
use crate::model::ids::{ArmyId, KindId, ObstacleId};
use crate::model::kinds::{Kind, PreparedKind};
use crate::model::limits;
use crate::model::obstacles::Obstacle;
use crate::model::refusal::Refusal;
use crate::model::settings::Settings;
use crate::model::victories::{Goal, Victory, VictoryProgress};
use crate::rules;
use crate::rules::Game;
use crate::rules::brains::ResolvedBrain;
use crate::state::block::{Progress, WorldHeader, WorldMut};
use crate::state::capacity::Capacity;
use crate::state::forest::ForestHeader;
use crate::state::units::{ArmyState, UnitGrid, UnitHeader};

/// Takes all the kinds first, then armies and commands.
pub(crate) struct Builder<'a> {
    header: &'a mut WorldHeader,
    block: &'a mut [u64],
}

impl<S: Storage> World<S> {
    /// An empty world, which `fill` then furnishes where it stands: a chip has no stack for copies.
    #[inline(always)]
    pub(crate) fn build<E: From<SetupError>>(
        block: S,
        capacity: &Capacity,
        settings: &Settings,
        fill: &dyn Fn(&mut Builder<'_>) -> Result<(), E>,
    ) -> Result<Self, E> {
        check_block(block.as_ref(), capacity, settings)?;
        let mut world = Self { header: WorldHeader::new(capacity, settings), block };
        Builder { header: &mut world.header, block: world.block.as_mut() }.furnish(fill)?;
        Ok(world)
    }

    /// The same, in this world's block. `fill` must not fail.
    pub(crate) fn rebuild<E: From<SetupError>>(
        &mut self,
        capacity: &Capacity,
        settings: &Settings,
        fill: &dyn Fn(&mut Builder<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        check_block(self.block.as_ref(), capacity, settings)?;
        self.header =
            WorldHeader { width: self.header.width, ..WorldHeader::new(capacity, settings) };
        Builder { header: &mut self.header, block: self.block.as_mut() }.furnish(fill)
    }
}

fn check_block(block: &[u64], capacity: &Capacity, settings: &Settings) -> Result<(), SetupError> {
    if block.len() < capacity.words() {
        return Err(SetupError::BlockTooSmall {
            needed_words: capacity.words(),
            given_words: block.len(),
        });
    }
    check_settings(capacity, settings)
}

pub(crate) fn check_settings(capacity: &Capacity, settings: &Settings) -> Result<(), SetupError> {
    if let Some(pool) = capacity.first_invalid() {
        return Err(SetupError::Capacity(pool));
    }
    let checks = [
        ("map's width", limits::MAP_SIDE.contains(&settings.size.x)),
        ("map's height", limits::MAP_SIDE.contains(&settings.size.y)),
        ("tick rate", limits::TICKS_PER_SECOND.contains(&settings.ticks_per_second)),
        ("think period", settings.think_period_ticks > 0),
        ("number of factions", usize::from(settings.factions) <= limits::FACTIONS),
        ("faction of an alliance", settings.alliances_are_valid()),
    ];
    checks
        .into_iter()
        .find(|(_, is_valid)| !is_valid)
        .map_or(Ok(()), |(name, _)| Err(SetupError::Setting(name)))
}

pub(crate) fn check_kind(
    id: KindId,
    kind: &Kind,
    has_conditions: bool,
    game: &dyn Game,
) -> Result<(), SetupError> {
    match (kind.first_invalid(), ResolvedBrain::named(kind.brain(), |name| game.brain(name))) {
        (Some(name), _) => Err(SetupError::Kind(id, name)),
        (_, ResolvedBrain::Missing) => Err(SetupError::BrainMissing(id)),
        _ if kind.needs_conditions() && !has_conditions => Err(SetupError::NeedsConditions(id)),
        _ => Ok(()),
    }
}

impl WorldHeader {
    #[inline(never)]
    fn new(capacity: &Capacity, settings: &Settings) -> Self {
        Self {
            capacity: *capacity,
            settings: *settings,
            width: Width::detect(Kernels::Widest),
            progress: Progress::default(),
            units: UnitHeader::new(capacity.big_units(), settings),
            shots: Default::default(),
            forest: ForestHeader::new(
                ForestSettings::new(settings.map()).with_growth(0, Period::TICK),
                capacity.trees(),
                capacity.stumps(),
            ),
            corpse_ring: Default::default(),
            events: Default::default(),
            waiting_commands: 0,
        }
    }
}

impl Builder<'_> {
    #[inline(always)]
    fn furnish<E>(mut self, fill: &dyn Fn(&mut Builder<'_>) -> Result<(), E>) -> Result<(), E> {
        self.start();
        fill(&mut self)
    }

    #[inline(never)]
    fn start(&mut self) {
        let mut parts = self.parts().0;
        parts.rules_memory.fill(0);
        parts.shots.columns.triggers.fill(0);
        if limits::HAS_TACTICS {
            parts.formations.fill(Zeroable::zeroed());
            parts.units.columns.courses.fill(Zeroable::zeroed());
            parts.units.header.has_courses =
                parts.terrain.write().map(|mut terrain| terrain.clear()).is_some()
                    || !parts.units.columns.conditions.is_empty();
        }
    }

    #[inline(never)]
    pub(crate) fn add_kind(&mut self, kind: &Kind, game: &dyn Game) -> Result<(), SetupError> {
        let has_conditions = self.header.capacity.has_conditions();
        let units = self.parts().0.units;
        let id = KindId(units.header.kinds);
        let kinds = units.columns.kinds.get_mut(..=id.index()).ok_or(SetupError::TooManyKinds)?;
        check_kind(id, kind, has_conditions, game)?;
        kinds[id.index()] = PreparedKind::new(kind.0);
        PreparedKind::compare_all(kinds);
        units.header.grid = UnitGrid::new(kinds.iter().map(|prepared| prepared.traits.radius));
        units.header.kinds += 1;
        Ok(())
    }

    #[inline(never)]
    pub(crate) fn add_army(&mut self, army: &Army) -> Result<(), SetupError> {
        let mut parts = self.parts().0;
        let id = ArmyId(parts.units.header.armies);
        let refused = |refusal| SetupError::Army(id.index(), refusal);
        rules::validate_army(&parts.units.shared(), army).map_err(refused)?;
        *parts.units.columns.armies.get_mut(id.index()).ok_or(refused(Refusal::NoRoom))? =
            ArmyState::new(army.faction);
        parts.units.header.armies += 1;
        rules::spawn(&mut parts, &army.joining(army.joins.unwrap_or(id))).map_err(refused)
    }

    #[inline(never)]
    pub(crate) fn add_command(&mut self, command: &Command) -> Result<(), SetupError> {
        let (parts, mut queue) = self.parts();
        let index = *queue.len as usize;
        rules::submit(&parts.units.shared(), &mut queue, 0, *command)
            .map_err(|refusal| SetupError::Command(index, refusal))
    }

    /// Without this, a forest that the capacity has room for holds only what commands plant.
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
        let mut parts = self.parts().0;
        let mut terrain = parts.terrain.write().ok_or(SetupError::Obstacle(0, Refusal::NoRoom))?;
        let index = terrain.shared().slots();
        let added = obstacle
            .validate(parts.units.settings)
            .and_then(|()| terrain.set(ObstacleId(index as u16), Some(*obstacle)));
        added.map_err(|refusal| SetupError::Obstacle(index, refusal))
    }

    #[inline(never)]
    pub(crate) fn add_victory(&mut self, victory: &Victory) -> Result<(), SetupError> {
        let parts = self.parts().0;
        let units = parts.units.shared();
        let index = parts.progress.victories.into();
        let refused = |refusal| SetupError::Victory(index, refusal);
        rules::validate_victory(&units, victory).map_err(refused)?;
        let mut counts = [0; limits::FACTIONS];
        counts[0] = matches!(victory.goal(), Goal::Kill(army) if units.alive_in(army) > 0).into();
        *parts.victories.get_mut(index).ok_or(refused(Refusal::NoRoom))? =
            VictoryProgress::new(*victory, counts);
        parts.progress.victories += 1;
        Ok(())
    }

    /// Ends a set-up.
    #[inline(never)]
    pub(crate) fn finish(&mut self) -> Result<(), SetupError> {
        let (mut parts, queue) = self.parts();
        let map = parts.units.settings.map();
        if limits::HAS_TACTICS {
            rules::clear_walls(&mut parts, 0, map);
            if parts.units.header.empty_rows > 0 {
                return Err(SetupError::NoGround);
            }
        }
        parts.units.reindex(&mut parts.private);
        parts.forest.establish(parts.units.settings.seed, parts.terrain.if_any().as_ref());
        parts.log.clear();
        rules::note_contest(&mut parts, &queue);
        Ok(())
    }

    pub(crate) fn parts(&mut self) -> (WorldMut<'_>, CommandQueue<'_>) {
        WorldMut::new(self.header, self.block)
    }
}
