//! Runs a battle for remote viewers.
//!
//! The caller's thread runs the ticks, and leaves a copy of the world in a mailbox. A second
//! thread, the *hub*, serves the clients from that copy with non-blocking sockets. No client can
//! therefore delay a tick. A third thread speaks HTTP.

mod access;
mod blocks;
mod client;
mod error;
mod handler;
mod hub;
mod listener;
mod lockstep;
mod mailbox;
mod options;
mod pages;
mod places;
mod players;
mod spawning;

pub use error::ServerError;
pub use options::ServerOptions;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::{Arc, Condvar, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use leveret_core::{BuiltIn, Clock, Command, FactionId, FactionSet, Game, Issuer, Refusal};
use tungstenite::Bytes;

use super::wire::{FromServer, LOCKSTEP_VERSION, Offer, Pace, Seat, Verdict};
use crate::base::HeapWorld;
use crate::files::{OutputFile, RecordingFile};
use crate::report::{BattleLog, Tally};
use crate::run::Threads;
use crate::scenario::Scenario;
use crate::session::{check_room, published_to, refusal_remark};
use access::{Rejection, Tokens};
use handler::Admission;
use hub::Hub;
use listener::Listener;
use lockstep::Relay;
use mailbox::{Audience, ClientRequest, Mailbox, Remark, Shared};
use places::Places;
use spawning::spawn;

/// The world is copied to the hub at most this often, however fast the ticks run.
const PUBLISH_INTERVAL: Duration = Duration::from_millis(12);

/// A battle behind a WebSocket.
///
/// ```
/// use std::time::Duration;
/// use leveret_host::{Scenario, Server, ServerOptions};
///
/// let mut server = Server::start(Scenario::built_in("skirmish")?, &ServerOptions::new().with_port(0))?;
/// println!("watch at ws://{}", server.address());
/// while server.world().tick() < 3 {
///     if server.wait_for_tick(Duration::from_millis(100)) {
///         server.step();
///     }
/// }
/// server.close()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Server<G = BuiltIn> {
    game: G,
    scenario: Scenario,
    world: HeapWorld,
    log: BattleLog,
    tally: Tally,
    warning: Option<String>,
    threads: Threads,
    recording: Option<RecordingFile>,
    /// These factions have had a player at some tick.
    played: FactionSet,
    relay: Option<Relay>,
    notices: Vec<String>,
    clock: Clock,
    last_wait: Instant,
    last_idle: Instant,
    last_published: Instant,
    published_tick: u64,
    address: SocketAddr,
    tokens: Tokens,
    hub: HubThread,
}

#[derive(Debug)]
struct HubThread {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

impl Drop for HubThread {
    fn drop(&mut self) {
        self.shared.mailbox().is_closing = true;
        self.shared.has_mail.notify_one();
        // If the thread panicked, it has already printed its message.
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Server {
    /// Builds the battle, and starts to listen.
    pub fn start(scenario: Scenario, options: &ServerOptions) -> Result<Self, ServerError> {
        Self::with_game(BuiltIn, scenario, options)
    }
}

impl<G: Game> Server<G> {
    /// As [`start`](Server::start), with brains and rules of your own.
    pub fn with_game(
        game: G,
        scenario: Scenario,
        options: &ServerOptions,
    ) -> Result<Self, ServerError> {
        let factions = scenario.setup().settings().factions().iter().count();
        options.check(factions)?;
        let places = Places::new(options, factions + 1)?;
        let world = scenario.playable_world(&game)?;
        let published = scenario.playable_world(&game)?;
        let copy = scenario.playable_world(&game)?;
        let listener = TcpListener::bind(options.address).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot listen on {}: {error}", options.address))
        })?;

        let address = listener.local_addr()?;
        let listener = Listener::start(listener, options, places.waiting)?;
        let tokens = Tokens::new(world.settings())?;
        let mut clock = Clock::new(world.settings().ticks_per_second());
        clock.set_paused(options.paused);
        let mailbox = Mailbox {
            world: published,
            is_fresh: false,
            pace: Pace::of(&clock),
            verdict: None,
            tally: None,
            published: published_messages(&game, &world),
            relayed: Vec::new(),
            remarks: Vec::new(),
            requests: Vec::new(),
            clients: 0,
            players: FactionSet::NONE,
            is_closing: false,
        };
        let shared = Arc::new(Shared { mailbox: Mutex::new(mailbox), has_mail: Condvar::new() });
        let rate = u64::from(world.settings().ticks_per_second());
        let offer = options.lockstep.then(|| Offer {
            version: LOCKSTEP_VERSION,
            delay_ticks: (options.delay.as_millis() as u64 * rate).div_ceil(1000),
            fingerprint: scenario.setup().fingerprint(),
            game_name: game.game_name(),
        });
        let admission = Admission { tokens: tokens.clone(), places: places.clone(), offer };
        let hub = Hub::new(listener, &scenario, copy, admission, options, Arc::clone(&shared))?;
        let hub = HubThread { shared, thread: Some(spawn("hub", || hub.run())?) };
        let now = Instant::now();
        let published_tick = world.tick();
        Ok(Self {
            log: BattleLog::new(&scenario, &world),
            tally: Tally::new(&world),
            warning: places.warning,
            game,
            scenario,
            world,
            // The thread that serves the viewers keeps a core.
            threads: Threads::new().with_one_core_spare(),
            recording: None,
            played: FactionSet::NONE,
            relay: options.lockstep.then(|| Relay::new(options.players.unwrap_or(factions.min(2)))),
            notices: Vec::new(),
            clock,
            last_wait: now,
            last_idle: now,
            last_published: now,
            published_tick,
            address,
            tokens,
            hub,
        })
    }

    /// Records the battle from now until [`close`](Self::close).
    pub fn record(&mut self, file: OutputFile) -> io::Result<()> {
        let scenario = self.log.for_saving(&self.scenario, &self.world);
        let earlier = self.recording.replace(RecordingFile::begin(file, &scenario, &self.world)?);
        earlier.map_or(Ok(()), |recording| recording.finish(&self.world))
    }

    /// Takes the clients' commands, and waits at most this long for a tick to fall due. If one has,
    /// call [`step`](Self::step).
    pub fn wait_for_tick(&mut self, longest: Duration) -> bool {
        let start = Instant::now();
        loop {
            let now = Instant::now();
            let elapsed = now - std::mem::replace(&mut self.last_wait, now);
            self.clock.pass(elapsed);
            self.exchange_mail();
            if self.waits_for_players(elapsed) {
                self.clock.drop_backlog();
            } else if self.clock.take_tick() {
                // A battle that cannot keep up slows down, and does not rush later.
                if now - self.last_idle > Clock::LONGEST_FRAME {
                    self.clock.drop_backlog();
                }
                return true;
            }
            self.last_idle = now;
            if now - start >= longest {
                return false;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// Runs one tick, and publishes it to the viewers.
    pub fn step(&mut self) {
        self.stand_down_commanders();
        self.log.step(&self.scenario, &mut self.world, &self.game, |world, game| {
            self.threads.step(world, game)
        });
        self.tally.after_tick(&self.world);
        self.relay.iter_mut().for_each(|relay| relay.after_tick(&self.world));
        self.report_refusals();
        self.recording.iter_mut().for_each(|recording| recording.after_tick(&self.world));
        self.exchange_mail();
    }

    /// Tells each seat of its commands that the last tick refused, and everyone of the scenario's.
    fn report_refusals(&self) {
        let players = self.world.settings().factions().iter().map(Issuer::Player);
        for issuer in players.chain([Issuer::Host]) {
            let own = || {
                self.log.latest_refusals().filter(move |refused| refused.command.issuer() == issuer)
            };
            let is_public = own().next().is_some_and(|first| first.line.is_some());
            if let Some(text) = refusal_remark(own()) {
                let audience = if is_public { Audience::SeatAndUnfogged } else { Audience::Seat };
                self.remark(audience(Seat::of(issuer)), text);
            }
        }
    }

    fn remark(&self, audience: Audience, text: String) {
        self.hub.shared.mailbox().remarks.push(Remark { text, audience });
    }

    fn exchange_mail(&mut self) {
        let shared = Arc::clone(&self.hub.shared);
        let requests = std::mem::take(&mut shared.mailbox().requests);
        for request in requests {
            match request {
                // The hub has tried the command on its own copy, but that may be out of date.
                ClientRequest::Command(command) => {
                    if let Err(refusal) = self.submit(command) {
                        let audience = Audience::Seat(Seat::of(command.issuer()));
                        self.remark(audience, Rejection::Refused(refusal).to_string());
                    }
                }
                ClientRequest::Pace(pace) => {
                    // A host who pauses and then runs has chosen to start without the missing players.
                    if let Some(relay) = &mut self.relay
                        && self.clock.is_paused()
                        && !pace.paused
                    {
                        relay.players_wanted = 0;
                    }
                    pace.set(&mut self.clock);
                }
                ClientRequest::Step => self.clock.step(),
                ClientRequest::Peer(news) => {
                    self.relay.iter_mut().for_each(|relay| relay.hear(news, &self.scenario))
                }
            }
        }
        self.post_for_peers();
        let mut mailbox = shared.mailbox();
        mailbox.pace = Pace::of(&self.clock);
        if self.published_tick != self.world.tick()
            && self.last_published.elapsed() >= PUBLISH_INTERVAL
        {
            mailbox.is_fresh = mailbox.world.copy_from(&self.world).is_ok();
            mailbox.published = published_messages(&self.game, &self.world);
            let verdict = self.log.verdict().map(|report| Verdict {
                ticks: report.ticks,
                hash: report.hash.clone(),
                alive: report.factions.iter().map(|faction| faction.alive).collect(),
            });
            if verdict != mailbox.verdict {
                mailbox.tally = Some(self.tally.clone());
                mailbox.verdict = verdict;
            }
            self.published_tick = self.world.tick();
            self.last_published = Instant::now();
            shared.has_mail.notify_one();
        }
    }

    /// Takes what every client has been told of the players in lockstep since the last call, such as who is
    /// waited for and who has strayed. Only the last hundred lines are kept.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Queues a command of your own, and records it. A spawn is refused now if it is sure to find
    /// no room.
    pub fn submit(&mut self, command: impl Into<Command>) -> Result<(), Refusal> {
        let command = command.into();
        check_room(&self.scenario, &self.world, &command)?;
        match &mut self.recording {
            Some(recording) => recording.submit(&mut self.world, command)?,
            None => self.world.submit(command)?,
        }
        self.relay.iter_mut().for_each(|relay| relay.add_command(&command));
        Ok(())
    }

    /// Disconnects every client, ends any recording, and returns the world.
    pub fn close(mut self) -> io::Result<HeapWorld> {
        thread::sleep(PUBLISH_INTERVAL);
        self.exchange_mail();
        self.recording
            .map_or(Ok(()), |recording| recording.finish(&self.world))
            .map(|()| self.world)
    }

    /// The address on which the server listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The random token that a client shows to take this seat. A spectator needs none, unless the
    /// battle has [fog](leveret_core::Settings::fog).
    pub fn token(&self, seat: Seat) -> Option<&str> {
        self.tokens.of(seat)
    }

    /// How many clients are connected.
    pub fn clients(&self) -> usize {
        self.hub.shared.mailbox().clients
    }

    /// The battle.
    pub fn world(&self) -> &HeapWorld {
        &self.world
    }

    /// The battle's verdict, and the commands that it has refused.
    pub fn log(&self) -> &BattleLog {
        &self.log
    }

    /// Says why it takes fewer clients than it was asked to, if it does.
    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }

    /// The battle's scenario.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The clock, to pause it or to change its speed.
    pub fn clock_mut(&mut self) -> &mut Clock {
        &mut self.clock
    }
}

/// Each faction's published words, as a message.
fn published_messages(game: &dyn Game, world: &HeapWorld) -> Vec<Bytes> {
    let message = |faction: FactionId| {
        let words = published_to(faction, game, world).iter().map(|word| word.to_le_bytes());
        FromServer::Published(&words.collect::<Vec<_>>()).to_bytes().into()
    };
    world.settings().factions().iter().map(message).collect()
}
