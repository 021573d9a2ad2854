//! Battles that several machines share: watched from afar, or run by each in lockstep.

mod connection;
#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
mod dialler;
#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
mod nonblocking;
mod peer;
#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
mod server;
mod watcher;
mod wire;

pub use connection::{Errand, Link};
#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
pub use dialler::Dialler;
pub use peer::Peer;
#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
pub use server::{Server, ServerError, ServerOptions};
pub use watcher::Watcher;
pub use wire::{Seat, Verdict};
