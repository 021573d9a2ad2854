//! Has `cargo test` compile the tutorial's program.

#[cfg(doctest)]
#[doc = include_str!("../docs/guides/tutorial.md")]
struct Tutorial;
