//! Scenes and measures that the tests and the benchmarks share.

pub mod crowd;
pub mod key_tables;
pub mod observer;
pub mod readers;
pub mod released_wire;
pub mod samples;
pub mod scenes;
pub mod soak;

#[cfg(doctest)]
#[doc = include_str!("../../docs/guides/library.md")]
struct LibraryPage;

#[cfg(doctest)]
#[doc = include_str!("../../docs/guides/multiplayer.md")]
struct MultiplayerPage;

#[cfg(doctest)]
#[doc = include_str!("../../core/README.md")]
struct CorePage;

#[cfg(doctest)]
#[doc = include_str!("../../host/README.md")]
struct HostPage;
