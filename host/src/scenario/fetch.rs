//! Fetches the files that a scenario names. The scenario then keeps their bytes.

use std::sync::Arc;

use leveret_core::{Action, Command, ObstacleId, limits};

use super::attachment::{Attachment, SpriteSource};
use super::definition::Scenario;
use super::mask;
use crate::base::InputError;

impl Scenario {
    /// The names of the other files that the scenario needs: its sprites and its mask.
    pub fn files_named(&self) -> impl Iterator<Item = &str> {
        self.attachments().map(|file| file.name.as_str())
    }

    /// Calls `fetch` for the bytes of each file that the scenario names. [`load`](Self::load) does
    /// this itself. A missing sprite is an error only when it is drawn.
    pub fn with_files(
        mut self,
        mut fetch: impl FnMut(&str) -> Result<Vec<u8>, String>,
    ) -> Result<Self, InputError> {
        for label in &mut self.kind_labels {
            if let Some(SpriteSource::File(file)) = &mut label.sprite {
                file.bytes = fetch(&file.name).map(Arc::from);
            }
        }
        if let Some((file, _)) = &mut self.terrain.mask {
            file.bytes = fetch(&file.name).map(Arc::from);
        }
        self.add_mask_obstacles()?;
        Ok(self)
    }

    /// The bytes of a file that the scenario names, or the reason that it lacks them. A save carries its own.
    #[doc(hidden)]
    pub fn file(&self, name: &str) -> Result<Vec<u8>, String> {
        self.attachments()
            .find(|file| file.name == name)
            .map_or(Err("it was not supplied".into()), |file| Ok(file.bytes.clone()?.to_vec()))
    }

    pub(crate) fn attachments(&self) -> impl Iterator<Item = &Attachment> {
        let sprites = self.kind_labels.iter().filter_map(|label| match &label.sprite {
            Some(SpriteSource::File(file)) => Some(file),
            _ => None,
        });
        sprites.chain(self.terrain.mask.iter().map(|(file, _)| file))
    }

    /// Decodes an attachment. An error points at the place where the text names the file.
    pub(crate) fn decoded<T>(
        &self,
        file: &Attachment,
        decode: impl FnOnce(&[u8]) -> Result<T, String>,
    ) -> Result<T, InputError> {
        file.bytes.clone().and_then(|bytes| decode(&bytes)).map_err(|cause| {
            self.error_at(file.span.clone(), format!("`{}` cannot be used: {cause}", file.name))
        })
    }

    /// Adds the mask's obstacles, if that has not been done.
    fn add_mask_obstacles(&mut self) -> Result<(), InputError> {
        let Some((file, percent)) =
            self.terrain.mask.as_ref().filter(|_| !self.terrain.has_mask_obstacles)
        else {
            return Ok(());
        };
        let listed = self.terrain.obstacles.len();
        let room = self.capacity.obstacles();
        let added = self.decoded(file, |png| {
            mask::obstacles(png, self.settings.map(), *percent, (limits::OBSTACLES - room) as usize)
        })?;
        let moved = |id: ObstacleId| {
            if id.index() < listed {
                id
            } else {
                ObstacleId::new((id.index() + added.len()).min(u16::MAX.into()) as u16)
            }
        };
        self.terrain.names.iter_mut().for_each(|(_, id)| *id = moved(*id));
        for command in &mut self.commands {
            let action = match command.action() {
                Action::Build(id, obstacle) => Action::Build(moved(id), obstacle),
                Action::Demolish(id) => Action::Demolish(moved(id)),
                Action::Breach(units, id) => Action::Breach(units, moved(id)),
                Action::SetOpen(id, open) => Action::SetOpen(moved(id), open),
                _ => continue,
            };
            *command = Command::new(action)
                .with_issuer(command.issuer())
                .with_tick(command.tick().unwrap_or(0));
        }
        self.capacity = self.capacity.with_obstacles(room + added.len() as u32);
        self.terrain.obstacles.extend(added);
        self.terrain.has_mask_obstacles = true;
        Ok(())
    }

    /// Fails if the mask is missing. Unlike a sprite, it affects the battle.
    pub(super) fn check_mask(&self) -> Result<(), InputError> {
        let missing = self
            .terrain
            .mask
            .as_ref()
            .filter(|_| !self.terrain.has_mask_obstacles && !self.is_saved());
        missing.map_or(Ok(()), |(file, _)| self.decoded(file, |_| Ok(())))
    }
}
