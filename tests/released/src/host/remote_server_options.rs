// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_host::ServerOptions;
use std::fmt::Debug;
use std::net::IpAddr;
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;
use std::time::Duration;

// leveret_host::ServerOptions
const _: () = {
    fn _traits_0(
        it: ServerOptions,
    ) -> impl Clone + Debug + Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    const _: u16 = ServerOptions::PORT;
    const _: RangeInclusive<usize> = ServerOptions::CLIENTS;
    const _: RangeInclusive<usize> = ServerOptions::BUDGET_BYTES;
    const _: RangeInclusive<usize> = ServerOptions::DELAY_MILLIS;
    fn new() -> ServerOptions {
        ServerOptions::new()
    }
    fn with_ip(this: ServerOptions, ip: IpAddr) -> ServerOptions {
        ServerOptions::with_ip(this, ip)
    }
    fn with_port(this: ServerOptions, port: u16) -> ServerOptions {
        ServerOptions::with_port(this, port)
    }
    fn with_web(this: ServerOptions, folder: impl Into<PathBuf>) -> ServerOptions {
        ServerOptions::with_web(this, folder)
    }
    fn with_origin(this: ServerOptions, origin: &str) -> ServerOptions {
        ServerOptions::with_origin(this, origin)
    }
    fn with_max_clients(this: ServerOptions, clients: usize) -> ServerOptions {
        ServerOptions::with_max_clients(this, clients)
    }
    fn with_budget_bytes(this: ServerOptions, bytes: usize) -> ServerOptions {
        ServerOptions::with_budget_bytes(this, bytes)
    }
    fn with_patience(this: ServerOptions, patience: Duration) -> ServerOptions {
        ServerOptions::with_patience(this, patience)
    }
    fn with_paused(this: ServerOptions, paused: bool) -> ServerOptions {
        ServerOptions::with_paused(this, paused)
    }
    fn with_lockstep(this: ServerOptions, lockstep: bool) -> ServerOptions {
        ServerOptions::with_lockstep(this, lockstep)
    }
    fn with_delay(this: ServerOptions, delay: Duration) -> ServerOptions {
        ServerOptions::with_delay(this, delay)
    }
    fn with_players(this: ServerOptions, players: usize) -> ServerOptions {
        ServerOptions::with_players(this, players)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::remote::ServerOptions;
    }
};
