//! A short soak. `cargo xtask soak` runs a long one.

use leveret_tests::soak::{check_progress, soak};

use crate::support::up_to;

#[test]
fn random_battles_keep_every_invariant() {
    let ticks: u64 = (0..60).map(|seed| soak(seed).unwrap()).sum();
    assert!(ticks > 10_000);
}

#[test]
fn two_sides_that_charge_come_to_a_decision() {
    let ticks: u64 = (0..up_to(300)).map(check_progress).sum();
    assert!(ticks > 10_000);
}
