//! Has `cargo test` compile the tutorial's program.

#[cfg(doctest)]
#[doc = include_str!("../docs/tutorial.md")]
struct Tutorial;
