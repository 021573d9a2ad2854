//! Where a server listens, and its limits.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::base::InputError;
use crate::base::text::grouped;

/// The options of a [`Server`](super::Server).
#[derive(Clone, Debug)]
pub struct ServerOptions {
    pub(super) address: SocketAddr,
    pub(super) web: Option<PathBuf>,
    pub(super) origins: Vec<String>,
    pub(super) max_clients: usize,
    pub(super) budget_bytes: usize,
    pub(super) patience: Duration,
    pub(super) paused: bool,
    pub(super) lockstep: bool,
    pub(super) delay: Duration,
    pub(super) players: Option<usize>,
}

impl ServerOptions {
    /// The default port.
    pub const PORT: u16 = 7878;
    /// The range of [`with_max_clients`](Self::with_max_clients).
    pub const CLIENTS: RangeInclusive<usize> = 1..=10_000;
    /// The range of [`with_budget_bytes`](Self::with_budget_bytes).
    pub const BUDGET_BYTES: RangeInclusive<usize> = 1024..=1 << 20;

    /// The range of [`with_delay`](Self::with_delay), in milliseconds.
    pub const DELAY_MILLIS: RangeInclusive<usize> = 0..=2000;

    /// The defaults: the server listens on loopback, starts unpaused, and takes 128 clients with
    /// 128 KiB an update.
    pub fn new() -> Self {
        Self {
            address: (Ipv4Addr::LOCALHOST, Self::PORT).into(),
            web: None,
            origins: Vec::new(),
            max_clients: 128,
            budget_bytes: 128 << 10,
            patience: Duration::from_secs(15),
            paused: false,
            lockstep: false,
            delay: Duration::from_millis(100),
            players: None,
        }
    }

    /// Sets the local address on which the server listens.
    #[must_use]
    pub fn with_ip(mut self, ip: IpAddr) -> Self {
        self.address.set_ip(ip);
        self
    }

    /// Sets the port. With 0, the server takes any that is free.
    #[must_use]
    pub fn with_port(mut self, port: u16) -> Self {
        self.address.set_port(port);
        self
    }

    /// Also serves the files in this folder, where `cargo xtask web` built the page.
    #[must_use]
    pub fn with_web(mut self, folder: impl Into<PathBuf>) -> Self {
        self.web = Some(folder.into());
        self
    }

    /// Allows pages of one more origin, such as `https://example.org`, to connect. `*` allows all.
    #[must_use]
    pub fn with_origin(mut self, origin: &str) -> Self {
        let origin = origin.trim().trim_end_matches('/').to_ascii_lowercase();
        // A browser leaves out the port that goes with the scheme.
        let usual_port = if origin.starts_with("https:") { ":443" } else { ":80" };
        self.origins.push(origin.strip_suffix(usual_port).unwrap_or(&origin).into());
        self
    }

    /// Sets how many clients may be connected at once.
    #[must_use]
    pub fn with_max_clients(mut self, clients: usize) -> Self {
        self.max_clients = clients;
        self
    }

    /// Sets the most bytes in one update. A view that needs more comes as a coarse map.
    #[must_use]
    pub fn with_budget_bytes(mut self, bytes: usize) -> Self {
        self.budget_bytes = bytes;
        self
    }

    /// Sets how long a client may be silent before it is dropped: 15 seconds by default.
    #[must_use]
    pub fn with_patience(mut self, patience: Duration) -> Self {
        self.patience = patience;
        self
    }

    /// Sets whether the battle waits for the host to start it.
    #[must_use]
    pub fn with_paused(mut self, paused: bool) -> Self {
        self.paused = paused;
        self
    }

    /// Sets whether [peers](crate::Peer) may join in lockstep. Any client that has a seat can then get the
    /// whole state, fog or not. Watchers are served as ever.
    #[must_use]
    pub fn with_lockstep(mut self, lockstep: bool) -> Self {
        self.lockstep = lockstep;
        self
    }

    /// Sets lockstep's input delay, which is 100 ms by default. A player whose link is quicker than that
    /// gains nothing by it.
    #[must_use]
    pub fn with_delay(mut self, delay: Duration) -> Self {
        self.delay = delay;
        self
    }

    /// Sets how many factions must have a player before a battle in lockstep starts: two by default.
    #[must_use]
    pub fn with_players(mut self, players: usize) -> Self {
        self.players = Some(players);
        self
    }

    pub(super) fn check(&self, factions: usize) -> Result<(), InputError> {
        for (name, value, range) in [
            ("the most clients", self.max_clients, Self::CLIENTS),
            ("the budget", self.budget_bytes, Self::BUDGET_BYTES),
            ("the delay", self.delay.as_millis().min(1 << 30) as usize, Self::DELAY_MILLIS),
            ("the number of players", self.players.unwrap_or(0), 0..=factions),
        ] {
            if !range.contains(&value) {
                let value = grouped(value as u64);
                let least = grouped(*range.start() as u64);
                let most = grouped(*range.end() as u64);
                return Err(InputError::new(
                    name,
                    format!("{value} is not from {least} to {most}"),
                ));
            }
        }
        let is_origin = |origin: &str| {
            matches!(origin, "*" | "null")
                || origin
                    .split_once("://")
                    .is_some_and(|(_, host)| !host.is_empty() && !host.contains(['/', '*']))
        };
        if let Some(origin) = self.origins.iter().find(|origin| !is_origin(origin)) {
            let hint = "give a scheme and a host with no path, such as https://example.org or http://localhost:5173";
            return Err(
                InputError::new(origin, "this is not an origin").with_hint(Some(hint.into()))
            );
        }
        match &self.web {
            Some(folder) if front_page(folder).is_none() => Err(InputError::new(
                &folder.to_string_lossy(),
                "this is not a folder with a watch.html or an index.html",
            )
            .with_hint(Some("`cargo xtask web` builds one in frontend-wasm/dist, and in a game of your own `cargo web` builds one in dist".into()))),
            _ => Ok(()),
        }
    }
}

impl Default for ServerOptions {
    fn default() -> Self {
        Self::new()
    }
}

/// The page that is served for `/`, if the folder has one.
pub(super) fn front_page(folder: &Path) -> Option<PathBuf> {
    ["watch.html", "index.html"]
        .map(|name| folder.join(name))
        .into_iter()
        .find(|page| page.is_file())
}
