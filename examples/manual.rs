//! Has `cargo test` compile the programs of the manual's pages that need a window.

#[cfg(doctest)]
#[doc = include_str!("../docs/guides/games.md")]
struct GamesPage;

#[cfg(doctest)]
#[doc = include_str!("../docs/reference/rust.md")]
struct RustPage;
