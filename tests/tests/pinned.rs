//! The pinned hashes. CI builds them in three profiles, so they stand apart from the other tests.

use leveret_core::{Kernels, RULES_VERSION};
use leveret_tests::scenes::{built_in, run, world};

/// These change only with `RULES_VERSION`. CI checks them with and without the optimiser.
const PINNED: &[(&str, u64, u64)] = &[
    ("skirmish", 0, 0xb050_2a0b_41b8_cac3),
    ("skirmish", 400, 0x9404_546a_2398_7bf1),
    ("volley", 300, 0x289f_13c5_cbdb_a0fd),
    ("giants", 200, 0x0ad6_3fdc_d1b2_27f3),
    ("forest", 100, 0x5e50_56aa_2587_4257),
    ("siege", 420, 0x07a7_836a_c0ac_13a0),
    ("four-armies", 100, 0x4f32_f2f2_48c6_5f02),
    ("square-law", 50, 0x1565_1d51_240b_d1ce),
    ("melee-10k", 10, 0x4db5_33de_9e46_6604),
    ("hare-war", 10, 0xaec1_bad7_a83c_411c),
];

fn check_pinned(kernels: Kernels) {
    assert_eq!(RULES_VERSION, 1);
    for &(name, ticks, hash) in PINNED {
        let mut world = world(built_in(name));
        world.use_kernels(kernels);
        run(&mut world, ticks);
        assert_eq!(
            format!("{:016x}", world.hash()),
            format!("{hash:016x}"),
            "{name} after {ticks} ticks, {kernels:?}"
        );
    }
}

#[test]
fn pinned_hashes_hold_for_the_scalar_kernels() {
    check_pinned(Kernels::Scalar);
}

#[test]
fn pinned_hashes_hold_for_the_vector_kernels() {
    [Kernels::Widest, Kernels::Baseline].into_iter().for_each(check_pinned);
}
