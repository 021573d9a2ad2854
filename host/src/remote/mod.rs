//! Battles that run on one machine and are watched from others.

#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
mod dialler;
#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
mod nonblocking;
#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
mod server;
mod watcher;
mod wire;

#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
pub use dialler::Dialler;
#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
pub use server::{Server, ServerError, ServerOptions};
pub use watcher::{Errand, Link, Watcher};
pub use wire::{Seat, Verdict};
