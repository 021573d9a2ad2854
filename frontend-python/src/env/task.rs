//! What all the battles of one environment share.

use leveret_core::{Action, FactionId, KindId, limits};
use leveret_host::{Scenario, report};

use super::actions::FIRST_ATTACK;
use super::grid::Grid;
use super::nearest::Nearest;
use super::raster::LAYERS;
use super::rewards::Weights;

pub(super) enum Sensor {
    Nearest(Nearest),
    Grid(Box<Grid>),
}

/// What an agent needs to know of a kind at every step.
#[derive(Clone, Copy)]
pub(super) struct Traits {
    /// Its full health, in steps.
    pub health: f32,
    pub radius: f32,
    pub reach: f32,
    pub sight: f32,
    pub can_walk: bool,
    /// This has a bit for each kind that it can hurt.
    pub victims: u32,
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

pub(super) fn traits_of(scenario: &Scenario) -> Vec<Traits> {
    let setup = scenario.setup();
    let traits = setup.kinds().iter().map(|kind| Traits {
        health: kind.exact_hp().to_steps() as f32,
        radius: kind.radius().to_num(),
        reach: kind.reach().to_num(),
        sight: kind.sight().to_num(),
        can_walk: kind.speed_per_tick() > 0,
        victims: 0,
    });
    let mut traits: Vec<_> = traits.collect();
    for kill in report::kills(&setup).iter().filter(|kill| kill.attacks.is_some()) {
        traits[kill.attacker.index()].victims |= 1 << kill.victim.index();
    }
    traits
}
