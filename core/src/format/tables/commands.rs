//! The tables of commands that wait for their tick.

use crate::base::codec::{Codec, Field};
use crate::format::error::SaveError;
use crate::format::table::{Extent, SavedBattle, Table, field_of};
use crate::model::commands::Command;
use crate::rules::commands::validate;
use crate::rules::game::Game;
use crate::state::block::WorldRef;
use crate::state::commands::{decode, is_unscheduled, mark_unscheduled, takes_rules_room, turn};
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
        decode(&world.commands()[index])
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        let rules_room = save.capacity.rules_commands();
        let mut shared_free = save.capacity.commands();
        let mut rules_free = rules_room;
        let now = save.tick();
        let mut last_turn = None;
        save.check_each::<Self>(|_, command| {
            let in_rules_room = takes_rules_room(&command, rules_room);
            let free = if in_rules_room { &mut rules_free } else { &mut shared_free };
            let Some(fewer) = free.checked_sub(1) else { return false };
            *free = fewer;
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
        let (_, mut queue, _) = builder.parts();
        for (index, command) in save.records::<Self>() {
            queue.push(command, 0).map_err(|_| SaveError::Impossible(Self::NOUN, index))?;
        }
        Ok(())
    }
}

/// Which of the waiting commands are spawns that came from outside during the battle.
pub(in crate::format) struct UnscheduledTable;

impl Table for UnscheduledTable {
    const NUMBER: u32 = 22;
    const NOUN: &str = CommandTable::NOUN;
    const EXTENT: Extent = Extent::Sparse;

    type Record = bool;
    const FIELD: Field = field_of::<Self::Record>("unscheduled");

    fn len(world: &WorldRef<'_>) -> usize {
        world.commands().iter().rposition(is_unscheduled).map_or(0, |last| last + 1)
    }

    fn get(world: &WorldRef<'_>, index: usize) -> Option<Self::Record> {
        Some(is_unscheduled(&world.commands()[index]))
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        save.check_each::<Self>(|index, _| index < save.len::<CommandTable>())
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        let (_, queue, _) = builder.parts();
        for (index, _) in save.records::<Self>().filter(|&(_, is_marked)| is_marked) {
            mark_unscheduled(&mut queue.commands[index]);
        }
        Ok(())
    }
}
