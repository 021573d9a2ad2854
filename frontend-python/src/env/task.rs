//! What all the battles of one environment share.

use leveret_core::{Action, FactionId, KindId, limits};
use leveret_host::Scenario;

use super::actions::FIRST_ATTACK;
use super::grid::Grid;
use super::kinds::Traits;
use super::nearest::Nearest;
use super::raster::LAYERS;
use super::rewards::Weights;

pub(super) enum Sensor {
    Nearest(Nearest),
    Grid(Box<Grid>),
}

pub(super) struct Task {
    pub scenario: Scenario,
    pub factions: usize,
    /// Each controlled faction has this many agents, in this order.
    pub teams: Vec<(FactionId, usize)>,
    pub kinds: Vec<Traits>,
    pub sensor: Sensor,
    pub weights: Weights,
    pub ticks_per_step: u32,
    pub max_ticks: u64,
    pub records: bool,
}

impl Task {
    pub(super) fn agents(&self) -> usize {
        self.teams.iter().map(|&(_, count)| count).sum()
    }

    pub(super) fn actions(&self) -> usize {
        FIRST_ATTACK
            + match &self.sensor {
                Sensor::Nearest(nearest) => nearest.enemies,
                Sensor::Grid(_) => Grid::ATTACKS,
            }
    }

    pub(super) fn observation_shape(&self) -> Vec<usize> {
        match &self.sensor {
            Sensor::Nearest(nearest) => vec![nearest.features()],
            Sensor::Grid(grid) => vec![grid.size, grid.size, LAYERS],
        }
    }

    pub(super) fn traits(&self, kind: KindId) -> &Traits {
        &self.kinds[kind.index()]
    }
}

/// A faction has an agent for each unit that the scenario brings on for it, at the start or later.
pub(super) fn units_of(scenario: &Scenario, faction: FactionId) -> usize {
    let setup = scenario.setup();
    let later = setup.commands().iter().filter_map(|command| match command.action() {
        Action::Spawn(army) => Some(army),
        _ => None,
    });
    let own = setup.armies().iter().copied().chain(later).filter(|army| army.faction() == faction);
    own.map(|army| army.count() as usize).sum::<usize>().min(limits::UNITS as usize)
}
