//! Builds a scenario's world, or its export.

use leveret_core::{BUILT_IN_BRAINS, Export, Game, Kind, Save, World};

use super::definition::Scenario;
use crate::base::spelling::suggestion;
use crate::base::text::grouped;
use crate::base::{HeapWorld, InputError};

impl Scenario {
    /// Checks that `game` has every brain that the scenario names.
    pub fn check_brains(&self, game: &dyn Game) -> Result<(), InputError> {
        let is_missing = |kind: &Kind| {
            !BUILT_IN_BRAINS.contains(&kind.brain()) && game.brain(kind.brain()).is_none()
        };
        let Some((kind, label)) =
            self.kinds.iter().zip(&self.kind_labels).find(|(kind, _)| is_missing(kind))
        else {
            return Ok(());
        };
        let message = format!("there is no brain named `{}`", kind.brain());
        let error = if label.brain_span.is_empty() {
            InputError::new(&self.origin, message)
        } else {
            self.error_at(label.brain_span.clone(), message)
        };
        let built_in = suggestion(kind.brain(), BUILT_IN_BRAINS.iter().copied());
        Err(error.with_hint(
            built_in
                .map(|hint| format!("{hint} (any other brain comes from a game's own program)")),
        ))
    }

    /// Builds the battle on the heap. A world too big for the machine is an error.
    pub fn world(&self, game: &dyn Game) -> Result<HeapWorld, InputError> {
        self.check_brains(game)?;
        self.check_mask()?;
        let block = bytemuck::try_zeroed_slice_box(self.capacity.words()).map_err(|()| {
            let message = format!(
                "there is not enough memory for a world of {} bytes",
                grouped(self.capacity.bytes() as u64)
            );
            InputError::new(&self.origin, message)
                .with_hint(Some("use fewer units, or lower the numbers under [limits]".into()))
        })?;
        let built = match self.saved_bytes() {
            Some(bytes) => Save::open(bytes)
                .and_then(|save| save.with_capacity(self.capacity).world(block, game))
                .map_err(|error| error.to_string()),
            None => World::new(block, &self.setup(), game).map_err(|error| error.to_string()),
        };
        built.map_err(|cause| InputError::new(&self.origin, cause))
    }

    /// The compact form that [`Export`] loads without allocating. It has no names or colours.
    pub fn export(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        Export::write(&self.setup(), |more| bytes.extend_from_slice(more));
        bytes
    }
}
