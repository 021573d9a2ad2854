//! A short soak. `cargo xtask soak` runs a long one.

use leveret_tests::soak::{check_progress, soak};

use crate::support::up_to;

#[test]
fn random_battles_keep_every_invariant() {
    let ticks: u64 = (0..60).map(|seed| soak(seed).unwrap()).sum();
    assert!(ticks > 10_000);
}

/// Each of these seeds meets a case that few do. A change to what the soak draws calls for new ones.
#[test]
fn rare_cases_keep_every_invariant() {
    let cases = [
        (1515, "a flyer lands where walls leave no ground"),
        (3240, "a regiment with no weapons goes for an enemy beyond a wall"),
        (4640, "a unit is held up behind a shooter, after a regiment has broken up"),
        (5992, "a unit fights on a flank, after a fraction of health has come and gone"),
        (11860, "a giant has a shield of thousands"),
        (13982, "the least damage is 0, and a modifier has ended"),
        (17752, "a unit is no longer disarmed"),
        (25437, "a unit turns very fast towards a far goal"),
        (25900, "two shooters stand in each other's blasts, and a wall hides the nearest enemy"),
        (109_644, "the last enemy of two wide shooters is small, and stands behind a wall's end"),
        (175_137, "a world with no units is restored, and then gets giants and a wall in one tick"),
    ];
    for (seed, case) in cases {
        assert!(soak(seed).is_ok(), "{case}");
    }
}

#[test]
fn two_sides_that_charge_come_to_a_decision() {
    let ticks: u64 = (0..up_to(300)).map(check_progress).sum();
    assert!(ticks > 10_000);
}
