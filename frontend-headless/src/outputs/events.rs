//! `--events`: a CSV of every event, however little room the battle has for them.

use std::io;

use leveret_core::{Game, Save, limits};
use leveret_host::report::EventRow;
use leveret_host::text::{csv_line, grouped};
use leveret_host::{GrowingFile, HeapWorld, OutputFile, Scenario};

pub(crate) struct EventsCsv {
    file: GrowingFile,
    /// This is the battle just before its last tick. If that tick drops events, it is fought again from here with more room.
    before: HeapWorld,
}

impl EventsCsv {
    pub(super) fn begin(file: OutputFile, world: &HeapWorld) -> io::Result<Self> {
        let file = file.begin(csv_line(&EventRow::TITLES.map(String::from)).as_bytes())?;
        Ok(Self { file, before: world.clone() })
    }

    /// Call it once the tick's commands have been submitted.
    pub(super) fn before_tick(&mut self, world: &HeapWorld) -> io::Result<()> {
        self.before.copy_from(world).map_err(io::Error::other)
    }

    pub(super) fn after_tick(
        &mut self,
        scenario: &Scenario,
        world: &HeapWorld,
        game: &dyn Game,
    ) -> io::Result<()> {
        let rows = if world.events().dropped() == 0 {
            EventRow::all_of(world)
        } else {
            self.with_more_room(world, game)?
        };
        let mut lines = Vec::new();
        EventRow::write_csv(&rows, &mut lines, scenario)?;
        if lines.is_empty() { Ok(()) } else { self.file.append(&lines) }
    }

    /// The battle itself keeps its room, so that its saves and recordings are the same with `--events` as without.
    fn with_more_room(&self, world: &HeapWorld, game: &dyn Game) -> io::Result<Vec<EventRow>> {
        let mut bytes = Vec::new();
        self.before.save(&[], |more| bytes.extend_from_slice(more));
        let needed = world.capacity().events().saturating_add(world.events().dropped());
        // Some sorts of event give way early, to leave room for others.
        let room = world.capacity().with_events(needed.saturating_mul(4).min(limits::EVENTS));
        let mut block = Vec::new();
        block.try_reserve_exact(room.words())?;
        block.resize(room.words(), 0);
        let twin = Save::open(&bytes).and_then(|save| save.with_capacity(room).world(block, game));
        let mut twin = twin.map_err(io::Error::other)?;
        twin.step(game);
        let tick = grouped(world.tick());
        if twin.events().dropped() > 0 {
            let most = grouped(limits::EVENTS.into());
            Err(io::Error::other(format!(
                "--events: tick {tick} has more events than the limit of {most}, so the file ends before it"
            )))
        } else if twin.hash() != world.hash() {
            Err(io::Error::other(format!(
                "--events: tick {tick} has more events than the game's rules could read, so the file ends before it\n hint: raise `limits.events`"
            )))
        } else {
            Ok(EventRow::all_of(&twin))
        }
    }
}
