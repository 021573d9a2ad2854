//! A short soak. `cargo xtask soak` runs a long one.

use leveret_tests::soak::soak;

#[test]
fn random_battles_keep_every_invariant() {
    let ticks: u64 = (0..60).map(|seed| soak(seed).unwrap()).sum();
    assert!(ticks > 10_000);
}
