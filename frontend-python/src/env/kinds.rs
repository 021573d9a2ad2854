//! The kinds, in the numbers that observations and rewards use.

use leveret_core::KindId;
use leveret_host::{Scenario, report};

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

impl Traits {
    pub(super) fn can_hurt(&self, kind: KindId) -> bool {
        (self.victims >> kind.index()) & 1 != 0
    }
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
