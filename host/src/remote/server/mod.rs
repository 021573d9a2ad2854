//! Runs a battle for remote viewers.
//!
//! The caller's thread runs the ticks, and leaves a copy of the world in a mailbox. A second
//! thread, the *hub*, serves the clients from that copy with non-blocking sockets. No client can
//! therefore delay a tick.

mod access;
mod client;
mod error;
mod handler;
mod hub;
mod listener;
mod mailbox;
mod options;
mod pages;

pub use error::ServerError;
pub use options::ServerOptions;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::{Arc, Condvar, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use leveret_core::{BuiltIn, Clock, Command, Game, Refusal};

use super::wire::{Pace, Seat};
use crate::base::HeapWorld;
use crate::files::{OutputFile, RecordingFile};
use crate::run::Threads;
use crate::scenario::Scenario;
use access::Tokens;
use hub::Hub;
use mailbox::{ClientRequest, Mailbox, Shared};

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
    threads: Threads,
    recording: Option<RecordingFile>,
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
        options.check()?;
        let seats = scenario.setup().settings().factions().iter().count() as u32 + 1;
        let scenario = scenario.with_room_for_commands(seats * access::COMMANDS_PER_SEAT);
        let world = scenario.world(&game)?;
        let published = scenario.world(&game)?;
        let copy = scenario.world(&game)?;
        let listener = TcpListener::bind(options.address).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot listen on {}: {error}", options.address))
        })?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;
        let tokens = Tokens::new(world.settings())?;
        let mut clock = Clock::new(world.settings().ticks_per_second());
        clock.set_paused(options.paused);
        let mailbox = Mailbox {
            world: published,
            is_fresh: false,
            pace: Pace::of(&clock),
            requests: Vec::new(),
            clients: 0,
            is_closing: false,
        };
        let shared = Arc::new(Shared { mailbox: Mutex::new(mailbox), has_mail: Condvar::new() });
        let hub = Hub::new(listener, &scenario, copy, tokens.clone(), options, Arc::clone(&shared));
        let hub = HubThread {
            shared,
            thread: Some(thread::Builder::new().name("hub".into()).spawn(|| hub.run())?),
        };
        let now = Instant::now();
        let published_tick = world.tick();
        Ok(Self {
            game,
            scenario,
            world,
            // The thread that serves the viewers keeps a core.
            threads: Threads::new().with_one_core_spare(),
            recording: None,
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
        let earlier =
            self.recording.replace(RecordingFile::begin(file, &self.scenario, &self.world)?);
        earlier.map_or(Ok(()), |recording| recording.finish(&self.world))
    }

    /// Takes the clients' commands, and waits at most this long for a tick to fall due. If one has,
    /// call [`step`](Self::step).
    pub fn wait_for_tick(&mut self, longest: Duration) -> bool {
        let start = Instant::now();
        loop {
            let now = Instant::now();
            self.clock.pass(now - std::mem::replace(&mut self.last_wait, now));
            self.exchange_mail();
            if self.clock.take_tick() {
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
        self.threads.step(&mut self.world, &self.game);
        self.recording.iter_mut().for_each(|recording| recording.after_tick(&self.world));
        self.exchange_mail();
    }

    fn exchange_mail(&mut self) {
        let shared = Arc::clone(&self.hub.shared);
        let requests = std::mem::take(&mut shared.mailbox().requests);
        for request in requests {
            match request {
                // The hub has tried the command on its own copy, and has told the client of any
                // refusal.
                ClientRequest::Command(command) => drop(self.submit(command)),
                ClientRequest::Pace(pace) => pace.set(&mut self.clock),
                ClientRequest::Step => self.clock.step(),
            }
        }
        let mut mailbox = shared.mailbox();
        mailbox.pace = Pace::of(&self.clock);
        if self.published_tick != self.world.tick()
            && self.last_published.elapsed() >= PUBLISH_INTERVAL
        {
            mailbox.is_fresh = mailbox.world.copy_from(&self.world).is_ok();
            self.published_tick = self.world.tick();
            self.last_published = Instant::now();
            shared.has_mail.notify_one();
        }
    }

    /// Queues a command of your own, and records it.
    pub fn submit(&mut self, command: impl Into<Command>) -> Result<(), Refusal> {
        match &mut self.recording {
            Some(recording) => recording.submit(&mut self.world, command),
            None => self.world.submit(command),
        }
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

    /// The battle's scenario.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The clock, to pause it or to change its speed.
    pub fn clock_mut(&mut self) -> &mut Clock {
        &mut self.clock
    }
}
