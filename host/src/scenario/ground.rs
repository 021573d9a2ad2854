//! A scenario's obstacles, and their names.
//!
//! Ids go to those that the text lists, then to those of the mask, and then to those that orders build.

use leveret_core::{Action, Command, Obstacle, ObstacleId, limits};

use super::files::Attachment;
use super::{Scenario, mask};
use crate::InputError;

#[derive(Clone, Debug, Default)]
pub(super) struct Ground {
    pub obstacles: Vec<Obstacle>,
    pub names: Vec<(String, ObstacleId)>,
    /// With the speed on its grey. Until it is fetched, its obstacles are missing.
    pub mask: Option<(Attachment, u8)>,
    pub has_laid_mask: bool,
}

impl Scenario {
    /// The wall, gate or slow ground with this name.
    pub fn obstacle(&self, name: &str) -> Option<ObstacleId> {
        self.ground.names.iter().find(|(given, _)| given == name).map(|&(_, id)| id)
    }

    /// Adds the mask's obstacles, if that has not been done.
    pub(super) fn lay_mask(&mut self) -> Result<(), InputError> {
        let Some((file, percent)) =
            self.ground.mask.as_ref().filter(|_| !self.ground.has_laid_mask)
        else {
            return Ok(());
        };
        let (listed, room) = (self.ground.obstacles.len(), self.capacity.obstacles());
        let laid = self.decoded(file, |png| {
            mask::obstacles(png, self.settings.map(), *percent, (limits::OBSTACLES - room) as usize)
        })?;
        let moved = |id: ObstacleId| {
            if id.index() < listed {
                id
            } else {
                ObstacleId::new((id.index() + laid.len()).min(u16::MAX.into()) as u16)
            }
        };
        self.ground.names.iter_mut().for_each(|(_, id)| *id = moved(*id));
        for command in &mut self.commands {
            let action = match command.action() {
                Action::Build(id, obstacle) => Action::Build(moved(id), obstacle),
                Action::Demolish(id) => Action::Demolish(moved(id)),
                Action::SetOpen(id, open) => Action::SetOpen(moved(id), open),
                _ => continue,
            };
            *command = Command::new(action)
                .with_issuer(command.issuer())
                .with_tick(command.tick().unwrap_or(0));
        }
        self.capacity = self.capacity.with_obstacles(room + laid.len() as u32);
        self.ground.obstacles.extend(laid);
        self.ground.has_laid_mask = true;
        Ok(())
    }

    /// A battle cannot do without its mask, as it can without a sprite.
    pub(super) fn check_mask(&self) -> Result<(), InputError> {
        let unlaid =
            self.ground.mask.as_ref().filter(|_| !self.ground.has_laid_mask && !self.is_saved());
        unlaid.map_or(Ok(()), |(file, _)| self.decoded(file, |_| Ok(())))
    }
}
