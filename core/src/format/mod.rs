//! Copies of a battle: to roll back to, to store, and to compare.

mod audit;
mod difference;
mod export;
mod fields;
mod file;
mod hash;
mod restore;
mod tables;
mod tactics;

pub use difference::{Difference, Value};
pub use export::{Export, ExportError};
pub use file::{Save, SaveError};

use crate::rules::Game;
use crate::world::{Storage, World};

impl<S: Storage> World<S> {
    /// Writes the whole state as a [`Save`], handing the bytes to `sink` a few at a time. Equal battles
    /// give equal bytes, on every platform. `note` is anything of your own to keep with it.
    pub fn save(&self, note: &[u8], mut sink: impl FnMut(&[u8])) {
        file::write(&self.view(), note, &mut sink);
    }

    /// Becomes the battle in `save`, with its capacity, for which the block must be long enough. On an
    /// error, nothing has changed.
    pub fn restore(&mut self, save: &Save<'_>, game: &dyn Game) -> Result<(), SaveError> {
        audit::check(save, game)?;
        self.rebuild(&save.capacity(), &save.settings(), &|builder| {
            restore::fill(builder, save, game)
        })
    }

    /// The first thing that differs between two battles, other than capacity and corpses.
    pub fn difference(&self, other: &World<impl Storage>) -> Option<Difference> {
        difference::first(&self.view(), &other.view())
    }

    /// The sync test: runs one tick, then rolls back and runs it again in `spare`, and compares the two.
    /// It catches a brain or a rule that depends on anything outside the world.
    ///
    /// `spare` is any world of the same capacity, such as a clone.
    pub fn step_twice(
        &mut self,
        spare: &mut World<impl Storage>,
        game: &dyn Game,
    ) -> Result<(), Difference> {
        if spare.copy_from(self).is_err() {
            return Err(difference::of_capacity(&self.view(), &spare.view()));
        }
        self.step(game);
        spare.step(game);
        self.difference(spare).map_or(Ok(()), Err)
    }
}
