//! The table of commands that wait for their tick.

use crate::base::codec::Codec;
use crate::format::error::SaveError;
use crate::format::table::{SavedBattle, Table};
use crate::model::commands::Command;
use crate::rules::commands::validate;
use crate::rules::game::Game;
use crate::state::block::WorldRef;
use crate::state::commands::turn;
use crate::world::Builder;

/// The waiting commands, in the order in which they will apply.
pub(in crate::format) struct CommandTable;

impl Table for CommandTable {
    const NUMBER: u32 = 12;
    const NOUN: &str = "waiting command";

    type Record = Command;

    fn len(world: &WorldRef<'_>) -> usize {
        world.commands().len()
    }

    fn get(world: &WorldRef<'_>, index: usize) -> Option<Self::Record> {
        Command::from_words(&world.commands()[index])
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        save.check_room::<Self>(save.capacity.commands())?;
        let now = save.tick();
        let mut last_turn = None;
        save.check_each::<Self>(|_, command| {
            let turn = Some(turn(&command.to_words()));
            let is_in_turn = core::mem::replace(&mut last_turn, turn) <= turn;
            is_in_turn
                && command.tick().is_some_and(|tick| tick >= now)
                && validate(save, &command).is_ok()
        })
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        let (_, queue, _) = builder.parts();
        for (index, command) in save.records::<Self>() {
            queue.commands[index] = command.to_words();
            *queue.len += 1;
        }
        Ok(())
    }
}
