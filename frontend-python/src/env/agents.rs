//! Which unit each agent is, and the units as they were last observed.

use leveret_core::{Doing, FactionId, Fixed, KindId, Order, Point, Unit, UnitId, limits};
use leveret_host::HeapWorld;

use super::kinds::Traits;

/// The little of a unit that observations and actions use.
#[derive(Clone, Copy)]
pub(super) struct Body {
    pub id: UnitId,
    pub faction: FactionId,
    pub kind: KindId,
    pub place: [f32; 2],
    /// This is a share of its kind's full health, from 0 to 1.
    pub health: f32,
    /// These are the bits of an angle.
    pub facing: u32,
    pub is_striking: bool,
    pub wants: Order,
    pub target: Option<UnitId>,
    pub agent: Option<u32>,
}

pub(super) fn place_of(point: Point) -> [f32; 2] {
    [point.x, point.y].map(|length| length.to_bits() as f32 / Fixed::ONE.to_bits() as f32)
}

pub(super) struct Agents {
    /// Each slot of the world has the unit that was in it at the last observation, if any was.
    bodies: Vec<Option<Body>>,
    /// Each living agent has its unit's slot.
    slots: Vec<Option<u32>>,
    /// Each faction has the agents that have not had a unit yet.
    waiting: [std::ops::Range<u32>; limits::FACTIONS],
    spare: Vec<Option<Body>>,
}

impl Agents {
    pub(super) fn new(teams: &[(FactionId, usize)]) -> Self {
        let mut waiting = [const { 0..0 }; limits::FACTIONS];
        let mut first = 0;
        for &(faction, count) in teams {
            waiting[faction.index()] = first..first + count as u32;
            first += count as u32;
        }
        Self { bodies: Vec::new(), slots: vec![None; first as usize], waiting, spare: Vec::new() }
    }

    /// Looks at the world again. A newcomer takes its faction's next agent, and a unit that goes over to another faction loses its own.
    pub(super) fn refresh(&mut self, kinds: &[Traits], world: &HeapWorld) {
        let mut bodies = std::mem::take(&mut self.spare);
        bodies.clear();
        self.slots.fill(None);
        for unit in world.units().iter() {
            let agent = match self.body(unit.id) {
                Some(known) => known.agent.filter(|_| known.faction == unit.faction),
                None => self.waiting[unit.faction.index()].next(),
            };
            let slot = unit.id.slot();
            if let Some(agent) = agent {
                self.slots[agent as usize] = Some(slot as u32);
            }
            bodies.resize(slot, None);
            bodies.push(Some(Body::new(kinds, &unit, agent)));
        }
        self.spare = std::mem::replace(&mut self.bodies, bodies);
    }

    pub(super) fn body(&self, id: UnitId) -> Option<&Body> {
        self.bodies.get(id.slot())?.as_ref().filter(|body| body.id == id)
    }

    pub(super) fn bodies(&self) -> impl Iterator<Item = &Body> {
        self.bodies.iter().flatten()
    }

    /// Each agent's unit, if it is alive.
    pub(super) fn each(&self) -> impl Iterator<Item = Option<&Body>> {
        self.slots.iter().map(|slot| self.bodies[(*slot)? as usize].as_ref())
    }

    /// Whether any agent is alive, or has yet to arrive.
    pub(super) fn any_left(&self) -> bool {
        self.slots.iter().any(Option::is_some)
            || self.waiting.iter().any(|agents| !agents.is_empty())
    }
}

impl Body {
    fn new(kinds: &[Traits], unit: &Unit, agent: Option<u32>) -> Self {
        Self {
            id: unit.id,
            faction: unit.faction,
            kind: unit.kind,
            place: place_of(unit.position),
            health: (unit.health.to_steps() as f32 / kinds[unit.kind.index()].health).min(1.0),
            facing: unit.facing.to_bits(),
            is_striking: unit.doing == Doing::Striking,
            wants: unit.wants,
            target: unit.target,
            agent,
        }
    }
}
