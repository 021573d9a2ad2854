//! The pinned hashes of version 1 of the rules. They come from release 0.1.0, and never change.
//!
//! CI builds these tests in three profiles, so they are a package with few dependencies. With no
//! optimiser, it runs only those that have `scalar` in their names.

mod built_in;
mod frozen_game;
mod random_battles;

use leveret_host::HeapWorld;

/// Compares the hashes as text, so that a failure prints them as the command does.
#[track_caller]
fn assert_hash(world: &HeapWorld, pinned: u64, battle: &str) {
    assert_eq!(
        format!("{:016x}", world.hash()),
        format!("{pinned:016x}"),
        "{battle} at tick {}, on the {} kernels",
        world.tick(),
        world.kernels_name()
    );
}
