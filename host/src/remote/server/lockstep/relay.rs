//! The ticking thread's part: what the peers are told, when the battle waits, and who is named for what.

use std::time::{Duration, Instant};

use leveret_core::{Command, FactionId, FactionSet, limits};

use super::stragglers::{Progress, Standing};
use crate::base::HeapWorld;
use crate::base::text::{grouped, printable};
use crate::recording::is_hash_due;
use crate::remote::server::access::{ACCOUNTS, account_of};
use crate::remote::server::mailbox::{PeerNews, Relayed};
use crate::remote::wire::{self, FromServer, MAX_CLIENT_BYTES, Seat};
use crate::report::BattleLog;
use crate::scenario::Scenario;

/// A player may be this far behind before the battle waits. It covers a slow link, there and back.
const SLACK_MILLIS: u64 = 1500;
const LEAST_SLACK_TICKS: u64 = 6;
const SAVE_PART_BYTES: usize = 64 << 10;
/// Saves are at least this far apart, and take at most a twentieth of the thread's time, however often they are asked for.
const SAVE_INTERVAL: Duration = Duration::from_millis(250);
const TIME_PER_SAVE_TIME: u32 = 20;
/// A remark fades, so the reason for a wait is given again this often.
const REMINDER_INTERVAL: Duration = Duration::from_secs(1);
/// A seat is named for a fault at most this often, so that it cannot fill the others' screens.
const NAMING_INTERVAL: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub(crate) struct Relay {
    relayed: Vec<Relayed>,
    /// These commands have been taken since the last message.
    accepted: Vec<u8>,
    last_accepted: Option<Command>,
    is_save_wanted: bool,
    next_save: Instant,
    /// The battle starts once this many factions have a player. It is zero from then on.
    pub players_wanted: usize,
    progress: [Progress; limits::FACTIONS],
    /// Each seat was last named for a fault at this time.
    last_named: [Option<Instant>; ACCOUNTS],
    last_reminder: Option<Instant>,
    /// These are for every client, and for the server's own log.
    pub notices: Vec<String>,
    /// This is for the clients alone.
    pub reminder: Option<String>,
}

impl Relay {
    pub(crate) fn new(players_wanted: usize) -> Self {
        Self {
            relayed: Vec::new(),
            accepted: Vec::new(),
            last_accepted: None,
            is_save_wanted: false,
            next_save: Instant::now(),
            players_wanted,
            progress: [Progress::NEW; limits::FACTIONS],
            last_named: [None; ACCOUNTS],
            last_reminder: None,
            notices: Vec::new(),
            reminder: None,
        }
    }

    /// Passes on a command that the world has taken.
    pub(crate) fn add_command(&mut self, command: &Command) {
        self.accepted.extend(wire::squeezed(command, self.last_accepted.as_ref()));
        self.last_accepted = Some(*command);
        if self.accepted.len() > MAX_CLIENT_BYTES {
            self.end_batch();
        }
    }

    fn end_batch(&mut self) {
        if self.last_accepted.take().is_some() {
            let message = FromServer::Accepted(&std::mem::take(&mut self.accepted)).to_bytes();
            self.relayed.push(Relayed::Step(message.into()));
        }
    }

    pub(crate) fn after_tick(&mut self, world: &HeapWorld) {
        self.end_batch();
        let hash = is_hash_due(world).then(|| world.hash());
        self.relayed.push(Relayed::Step(FromServer::Turn(hash).to_bytes().into()));
    }

    /// Takes all that the peers have yet to be sent, with a save if one is wanted and may be made.
    pub(crate) fn take_relayed(
        &mut self,
        scenario: &Scenario,
        log: &BattleLog,
        world: &HeapWorld,
    ) -> Vec<Relayed> {
        self.end_batch();
        let start = Instant::now();
        if self.is_save_wanted && start >= self.next_save {
            let save = log.for_saving(scenario, world).save(world);
            let parts = save.chunks(SAVE_PART_BYTES).map(FromServer::SavePart);
            let messages = parts.chain([FromServer::SaveEnd(world.hash())]);
            self.relayed.push(Relayed::Save(messages.map(|part| part.to_bytes().into()).collect()));
            self.is_save_wanted = false;
            self.next_save = start + SAVE_INTERVAL.max(start.elapsed() * TIME_PER_SAVE_TIME);
        }
        std::mem::take(&mut self.relayed)
    }

    pub(crate) fn hear(&mut self, news: PeerNews, scenario: &Scenario) {
        match news {
            PeerNews::WantsSave => self.is_save_wanted = true,
            PeerNews::Progress(faction, ticks) => {
                let progress = &mut self.progress[faction.index()];
                progress.ticks = progress.ticks.max(Some(ticks));
            }
            PeerNews::Mismatch(seat, tick) => {
                if let Some(faction) = seat.faction() {
                    self.progress[faction.index()].ticks = None;
                }
                let fault = format!("had another hash at tick {}, and has stopped", grouped(tick));
                self.name(seat, &fault, scenario);
            }
            PeerNews::Trespass(faction) => self.name(
                Seat::Player(faction),
                "sent a command that it has no right to give, to no effect on others",
                scenario,
            ),
            PeerNews::Flood(seat) => {
                self.name(seat, "is sending too many commands, so some are dropped", scenario)
            }
        }
    }

    fn name(&mut self, seat: Seat, fault: &str, scenario: &Scenario) {
        let last = &mut self.last_named[account_of(seat)];
        if last.is_some_and(|last| last.elapsed() < NAMING_INTERVAL) {
            return;
        }
        *last = Some(Instant::now());
        let name = match seat {
            Seat::Player(faction) => printable(scenario.faction_name(faction)),
            Seat::Host => "The host".into(),
            Seat::Spectator => "A spectator".into(),
        };
        self.notices.push(format!("{name} {fault}"));
    }

    /// Advances time, and says whether the next tick must wait. `seated` has the factions whose player is connected.
    pub(crate) fn must_wait(
        &mut self,
        elapsed: Duration,
        seated: FactionSet,
        speed_percent: u16,
        scenario: &Scenario,
        world: &HeapWorld,
    ) -> bool {
        let missing = self.players_wanted.saturating_sub(seated.iter().count());
        if missing > 0 {
            let players = if missing == 1 { "player" } else { "players" };
            self.remind(|| format!("Waiting for {missing} more {players}"));
            return true;
        } else if std::mem::take(&mut self.players_wanted) > 0 {
            self.notices.push("The players are here, and the battle begins".into());
        }

        let rate = u64::from(world.settings().ticks_per_second()) * u64::from(speed_percent);
        let slack = (rate * SLACK_MILLIS / 100_000).max(LEAST_SLACK_TICKS);
        let name = |faction: FactionId| printable(scenario.faction_name(faction));
        let mut awaited = None;
        for faction in world.settings().factions().iter() {
            let progress = &mut self.progress[faction.index()];
            let change = progress.pass(elapsed, world.tick(), slack);
            awaited = awaited.or((progress.standing == Standing::Awaited).then_some(faction));
            self.notices.extend(change.filter(|_| progress.ticks.is_some()).map(|standing| {
                match standing {
                    Standing::InStep => format!("{} has caught up", name(faction)),
                    Standing::Awaited => format!("Waiting for {}", name(faction)),
                    Standing::LeftBehind => {
                        format!("{} is slow or silent, so the battle goes on", name(faction))
                    }
                }
            }));
        }
        if let Some(faction) = awaited {
            self.remind(|| format!("Waiting for {}", name(faction)));
        }
        awaited.is_some()
    }

    fn remind(&mut self, text: impl FnOnce() -> String) {
        if self.last_reminder.is_none_or(|last| last.elapsed() >= REMINDER_INTERVAL) {
            self.last_reminder = Some(Instant::now());
            self.reminder = Some(text());
        }
    }
}
