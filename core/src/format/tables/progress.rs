//! The tables of how far a battle has come.

use crate::base::codec::{Codec, Field, record};
use crate::format::error::SaveError;
use crate::format::table::{Extent, Role, SavedBattle, Table, field_of};
use crate::model::ids::FactionSet;
use crate::model::limits;
use crate::model::victories::Victory;
use crate::rules::commands::validate_victory;
use crate::rules::game::Game;
use crate::state::block::WorldRef;
use crate::state::progress::Progress;
use crate::state::victories::VictoryProgress;
use crate::world::Builder;

/// No count gets this far, so none that is loaded can overflow.
const MOST_COUNTED: u64 = 1 << 62;
/// This bit is set in a verdict, above its winners.
const DECIDED: u32 = 0x100;

record! {
    /// The clock, the verdict and the totals.
    #[derive(Clone, Copy)]
    pub(in crate::format) struct ProgressRecord {
        pub tick: u64,
        contested: bool,
        verdict: u32,
        pub shots_fired: u64 => named("shots fired"),
        shots_refused: u64 => named("shots refused"),
        dead: [u64; limits::FACTIONS],
        fled: [u32; limits::FACTIONS],
        commanded: FactionSet => named("commanders"),
    }
}

record! {
    /// A victory, with how far each faction has come towards it.
    pub(in crate::format) struct VictoryRecord {
        progress: [u32; limits::FACTIONS],
        victory: Victory => flat(),
    }
}

/// The one row of progress.
pub(in crate::format) struct ProgressTable;

impl Table for ProgressTable {
    const NUMBER: u32 = 5;
    const NOUN: &str = "battle";
    const EXTENT: Extent = Extent::Single;
    const ROLE: Role = Role::Total;

    type Record = ProgressRecord;

    fn len(_: &WorldRef<'_>) -> usize {
        1
    }

    fn get(world: &WorldRef<'_>, _: usize) -> Option<Self::Record> {
        let header = world.header;
        // The count of victories is the length of their own table.
        let Progress { tick, contested, verdict, commanded, victories: _ } = header.progress;
        Some(ProgressRecord {
            tick,
            contested,
            verdict: verdict.map_or(0, |winners| DECIDED | u32::from(winners.0)),
            shots_fired: header.shots.counts.taken,
            shots_refused: header.shots.counts.refused,
            dead: header.units.dead,
            fled: header.units.fled,
            commanded,
        })
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        let factions = u32::from(save.settings.factions().0);
        let has_commanders = limits::HAS_COMMANDER && save.settings.version().has_commanders();
        let commandable = if has_commanders { factions } else { 0 };
        save.check_each::<Self>(|_, record| {
            let counts = [record.tick, record.shots_fired, record.shots_refused];
            counts.into_iter().chain(record.dead).all(|count| count < MOST_COUNTED)
                && (record.verdict == 0 || record.verdict & !factions == DECIDED)
                && u32::from(record.commanded.0) & !commandable == 0
        })
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        let record = save.get::<Self>(0).ok_or(SaveError::Unreadable)?;
        let world = builder.world();
        world.progress.tick = record.tick;
        world.progress.contested = record.contested;
        world.progress.commanded = record.commanded;
        world.progress.verdict = (record.verdict != 0).then_some(FactionSet(record.verdict as u8));
        world.shots.header.counts.taken = record.shots_fired;
        world.shots.header.counts.refused = record.shots_refused;
        world.units.header.dead = record.dead;
        world.units.header.fled = record.fled;
        Ok(())
    }
}

/// The memory of the game's rules, a word to a row.
pub(in crate::format) struct RulesMemoryTable;

impl Table for RulesMemoryTable {
    const NUMBER: u32 = 8;
    const NOUN: &str = "rules' word";
    const EXTENT: Extent = Extent::Sparse;
    const ROLE: Role = Role::Cause;

    type Record = u32;
    const FIELD: Field = field_of::<Self::Record>("value");

    fn len(world: &WorldRef<'_>) -> usize {
        world.other.rules_memory.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1)
    }

    fn get(world: &WorldRef<'_>, index: usize) -> Option<Self::Record> {
        Some(world.other.rules_memory[index])
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        save.check_room::<Self>(save.capacity.rules_words())
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        let memory = builder.world().rules_memory;
        for (index, word) in save.records::<Self>() {
            memory[index] = word;
        }
        Ok(())
    }
}

/// The ways to win, in the set-up's order.
pub(in crate::format) struct VictoryTable;

impl Table for VictoryTable {
    const NUMBER: u32 = 21;
    const NOUN: &str = "victory";

    type Record = VictoryRecord;

    fn len(world: &WorldRef<'_>) -> usize {
        world.victories().len()
    }

    fn get(world: &WorldRef<'_>, index: usize) -> Option<Self::Record> {
        let entry = &world.victories()[index];
        Some(VictoryRecord { progress: entry.counts, victory: entry.victory()? })
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        save.check_room::<Self>(save.capacity.victories())?;
        save.check_each::<Self>(|_, record| validate_victory(save, &record.victory).is_ok())
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        let world = builder.world();
        for (index, record) in save.records::<Self>() {
            world.victories[index] = VictoryProgress::new(record.victory, record.progress);
            world.progress.victories += 1;
        }
        Ok(())
    }
}

impl SavedBattle<'_> {
    /// How many ticks are complete. It can be read before the audit.
    pub(in crate::format) fn tick(&self) -> u64 {
        u64::from_first_words(&self.tables.row(ProgressTable::NUMBER, 0)).unwrap_or(0)
    }
}
