//! Battles that run on one machine and are watched from others.

#[cfg(feature = "net")]
mod dialler;
#[cfg(feature = "net")]
mod nonblocking;
#[cfg(feature = "net")]
mod server;
mod watcher;
mod wire;

#[cfg(feature = "net")]
pub use dialler::Dialler;
#[cfg(feature = "net")]
pub use server::{Server, ServerError, ServerOptions};
pub use watcher::{Errand, Link, Watcher};
pub use wire::Seat;
