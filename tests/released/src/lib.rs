// `cargo xtask keep-api` wrote this file. Do not edit it.

//! This crate uses every item of Leveret's libraries as the last release declared it.
//! If it does not compile, a change has broken users' code.

// The code is only type-checked, and it keeps the shape of what it checks.
#![allow(dead_code, deprecated, unreachable_patterns, unused_variables, clippy::all)]

mod core;
mod desktop;
mod headless;
mod host;
mod wasm;
