//! Scenes and measures that the tests and the benchmarks share.

pub mod crowd;
pub mod observer;
pub mod readers;
pub mod samples;
pub mod scenes;
pub mod soak;

#[cfg(doctest)]
#[doc = include_str!("../../docs/guides/library.md")]
struct LibraryPage;
