//! The hashes of the built-in scenarios.

use leveret_core::{BuiltIn, Kernels, RULES_VERSION};
use leveret_host::{BuiltInScenario, HeapWorld, Overrides, Scenario};

use crate::assert_hash;

/// A scenario's name, a tick, and the hash at that tick.
type Pin = (&'static str, u64, u64);

/// These are early enough to check on every set of kernels, and with no optimiser.
const EARLY: &[Pin] = &[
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
    ("mountain-pass", 100, 0x61ca_7d51_b1ad_7145),
    ("pincer", 100, 0xf78d_b9f0_8c6d_00aa),
    ("king-of-the-hill", 100, 0x8a96_6b5b_4214_c2b9),
];

/// These are the battles in which version 2 has begun to differ, and those that need it.
const EARLY_UNDER_VERSION_2: &[Pin] = &[
    ("skirmish", 400, 0x9404_546a_2398_7bf1),
    ("volley", 300, 0xa5f7_5c3f_0db9_50ff),
    ("giants", 200, 0x2619_6171_ed77_a2fb),
    ("siege", 420, 0xbec1_4b8e_a134_d956),
    ("square-law", 50, 0xc1da_20c5_0165_3331),
    ("mountain-pass", 300, 0x9b1f_baa9_e580_c227),
    ("pincer", 600, 0xcb7a_7345_e42d_7d54),
    ("counters", 100, 0x88a0_25cc_056b_59b2),
    ("air-raid", 100, 0x9742_689e_8f03_6d82),
    ("breach", 100, 0x1740_8a7e_e9ce_c76b),
];

const LATE: &[Pin] = &[
    ("hare-war", 1500, 0xfcdb_1c36_03c1_e593),
    ("skirmish", 1500, 0xeac0_7046_9eaf_1888),
    ("volley", 1500, 0x0e96_e2bb_9a9d_bbd9),
    ("giants", 1500, 0x4500_85b9_3102_dace),
    ("forest", 1500, 0x2855_ca24_aa6d_ec89),
    ("mountain-pass", 1500, 0xc2a6_2ce3_2e21_f08e),
    ("siege", 1500, 0x8ef4_b161_2d4b_f61d),
    ("pincer", 1500, 0x98c7_87d7_d24d_b461),
    ("four-armies", 1500, 0xcd13_3c42_8966_4eb0),
    ("king-of-the-hill", 1500, 0x542d_01ef_2148_0345),
    ("melee-10k", 1500, 0xe89b_fbcc_9915_e653),
    ("square-law", 1500, 0x752d_b5b3_31d3_89ce),
];

const LATE_UNDER_VERSION_2: &[Pin] = &[
    ("hare-war", 1500, 0xfcdb_1c36_03c1_e593),
    ("skirmish", 1500, 0xeac0_7046_9eaf_1888),
    ("volley", 1500, 0xc5e3_a0c1_f7f0_8618),
    ("giants", 1500, 0x8c82_f32e_3a57_6be2),
    ("forest", 1500, 0x0347_149f_d6a7_fe5b),
    ("mountain-pass", 1500, 0xbdac_d086_460d_fe71),
    ("siege", 1500, 0x1c06_4fef_df33_fdf7),
    ("pincer", 1500, 0x9318_9815_897d_615e),
    ("four-armies", 1500, 0x02ca_80ee_04aa_c4cf),
    ("king-of-the-hill", 1500, 0x64cb_6f1d_8466_b6e9),
    ("melee-10k", 1500, 0xe89b_fbcc_9915_e653),
    ("square-law", 1500, 0x797e_3fc7_b382_f07e),
];

/// These have the mechanics that only version 2 has.
const LATE_WITH_NEW_MECHANICS: &[Pin] = &[
    ("counters", 1500, 0xbcbc_8eb6_44d6_c67b),
    ("air-raid", 1500, 0x998d_8e8e_ee50_4b38),
    ("pitched-battle", 1500, 0x24a0_145e_5e9f_719f),
    ("breach", 1500, 0xb6f0_cb01_db4e_b902),
];

/// These run past the time at which a commander in fog begins to search.
const LATE_UNDER_COMMANDERS: &[Pin] = &[
    ("counters", 2000, 0xca7b_7bb4_0a30_8bc5),
    ("air-raid", 2000, 0xacdf_74ed_5fd2_b69f),
    ("pitched-battle", 2000, 0x6f64_957f_f381_c7af),
    ("breach", 2000, 0x888c_11ca_bffa_0bee),
    ("siege", 2000, 0xc183_7716_6fe7_dc0e),
    ("forest", 2000, 0xd29f_2bc4_46a8_b4b9),
    ("king-of-the-hill", 2000, 0x7cd5_762d_8659_4087),
];

/// These would take minutes to reach tick 1,500. The first is pinned after its armies have met. Both versions give these hashes.
const LARGEST: &[Pin] =
    &[("hare-war-100k", 500, 0x280d_8031_c15c_6798), ("hare-war-1m", 10, 0xf286_8730_2b30_cdd0)];

fn run(name: &str, version: u32, ticks: u64, kernels: Kernels) -> HeapWorld {
    let rules = Overrides::new().with("rules_version", &version.to_string());
    run_with(name, &rules, ticks, kernels)
}

fn run_with(name: &str, overrides: &Overrides, ticks: u64, kernels: Kernels) -> HeapWorld {
    let scenario = Scenario::built_in(name).unwrap().with_overrides(overrides).unwrap();
    let mut world = scenario.world(&BuiltIn).unwrap();
    world.use_kernels(kernels);
    for _ in 0..ticks {
        world.step(&BuiltIn);
    }
    world
}

fn check(pins: &[Pin], version: u32, kernels: Kernels) {
    assert_eq!(RULES_VERSION, 1);
    for &(name, ticks, hash) in pins {
        assert_hash(&run(name, version, ticks, kernels), hash, name);
    }
}

#[test]
fn early_hashes_hold_on_the_scalar_kernels() {
    check(EARLY, 1, Kernels::Scalar);
    check(EARLY_UNDER_VERSION_2, 2, Kernels::Scalar);
}

#[test]
fn early_hashes_hold_on_the_vector_kernels() {
    check(EARLY, 1, Kernels::Widest);
    check(EARLY, 1, Kernels::Baseline);
    check(EARLY_UNDER_VERSION_2, 2, Kernels::Widest);
    check(EARLY_UNDER_VERSION_2, 2, Kernels::Baseline);
}

#[test]
fn late_hashes_hold() {
    check(LATE, 1, Kernels::Widest);
    check(LATE_UNDER_VERSION_2, 2, Kernels::Widest);
}

#[test]
fn late_hashes_of_the_new_mechanics_hold() {
    check(LATE_WITH_NEW_MECHANICS, 2, Kernels::Widest);
    check(LATE_WITH_NEW_MECHANICS, 2, Kernels::Scalar);
}

#[test]
fn late_hashes_hold_when_commanders_lead_in_fog() {
    let led = Overrides::new()
        .with("factions.blue.commander", "computer")
        .with("factions.red.commander", "computer")
        .with("fog", "true");
    for &(name, ticks, hash) in LATE_UNDER_COMMANDERS {
        assert_hash(&run_with(name, &led, ticks, Kernels::Widest), hash, name);
    }
}

#[test]
fn late_hashes_of_the_largest_battles_hold() {
    check(LARGEST, 1, Kernels::Widest);
    check(LARGEST, 2, Kernels::Widest);
}

#[test]
fn hare_war_ends_on_its_pinned_hash_under_both_versions() {
    for version in [1, 2] {
        let mut world = run("hare-war", version, 5003, Kernels::Widest);
        assert_eq!(world.outcome(), None);
        world.step(&BuiltIn);
        assert!(world.outcome().is_some());
        assert_hash(&world, 0x9477_7983_11c7_f7c7, "hare-war");
    }
}

#[test]
fn every_built_in_scenario_is_pinned() {
    for name in BuiltInScenario::ALL.iter().map(BuiltInScenario::name) {
        let mut pins = LATE_UNDER_VERSION_2.iter().chain(LATE_WITH_NEW_MECHANICS).chain(LARGEST);
        let is_pinned = pins.any(|pin| pin.0 == name);
        assert!(is_pinned, "pin the hash that `leveret run {name} --ticks 1500` prints");
    }
}
