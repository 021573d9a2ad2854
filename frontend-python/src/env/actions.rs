//! Turns the agents' numbers into commands, so that an episode is an ordinary battle and can be recorded.

use leveret_core::{Action, Angle, Group, Order, Refusal, UnitId};

use super::agents::{Agents, Body};

pub(super) const STOP: usize = 0;
/// The moves come after `STOP`. The first is to the right, and each is an eighth of a turn clockwise of the last.
pub(super) const DIRECTIONS: usize = 8;
pub(super) const FIRST_ATTACK: usize = 1 + DIRECTIONS;

#[derive(Default)]
pub(super) struct Orders {
    /// Each agent was last steered by this action.
    steered: Vec<u8>,
    /// The units that take each action of steering go in one group, which needs far fewer commands.
    groups: [Vec<UnitId>; FIRST_ATTACK],
}

impl Orders {
    /// `target_of` gives the enemy that an agent's attack with some number stands for. An attack on nobody is a stop.
    pub(super) fn give(
        &mut self,
        agents: &Agents,
        actions: &[i64],
        target_of: impl Fn(usize, &Body, usize) -> Option<UnitId>,
        mut submit: impl FnMut(Action) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.steered.resize(actions.len(), u8::MAX);
        for (agent, (body, &action)) in agents.each().zip(actions).enumerate() {
            let Some(body) = body else { continue };
            let action = action as usize;
            let target =
                action.checked_sub(FIRST_ATTACK).and_then(|attack| target_of(agent, body, attack));
            let steering = if action < FIRST_ATTACK { action } else { STOP };
            // An order that a unit has already is not given again, since that could interrupt its wind-up.
            match target {
                Some(_) if body.wants == Order::Hunt && body.target == target => {}
                Some(target) => submit(Action::Attack(body.id.into(), target))?,
                None if body.wants == Order::Steered
                    && usize::from(self.steered[agent]) == steering => {}
                None => {
                    self.steered[agent] = steering as u8;
                    self.groups[steering].push(body.id);
                }
            }
        }
        for (steering, units) in
            self.groups.iter_mut().enumerate().filter(|(_, units)| !units.is_empty())
        {
            let heading =
                steering.checked_sub(1).map(|eighths| Angle::degrees(45 * eighths as i32));
            Group::new(units)
                .actions(|units| Action::Steer(units, heading))
                .try_for_each(&mut submit)?;
            units.clear();
        }
        Ok(())
    }
}
