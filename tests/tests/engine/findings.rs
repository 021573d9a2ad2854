//! The fuzzer's starting points, and what it has found.

use std::fs;

use leveret_core::BuiltIn;
use leveret_host::Scenario;
use leveret_tests::readers::{self, mended};
use leveret_tests::samples::TARGETS;

const FINDINGS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/findings");

/// For each of a reader's samples, says whether it accepts the first 0, 1, … 15 sixteenths.
/// It must accept the whole.
fn accepted_when_cut(reader: &str) -> Vec<[bool; 16]> {
    let target = TARGETS.iter().find(|target| target.name == reader).unwrap();
    let samples = (target.samples)();
    assert!(!samples.is_empty());
    let cut = |sample: &Vec<u8>| {
        assert!((target.read)(sample), "{reader}: {}", String::from_utf8_lossy(sample));
        std::array::from_fn(|part| (target.read)(&sample[..sample.len() * part / 16]))
    };
    samples.iter().map(cut).collect()
}

#[test]
fn an_export_or_a_save_that_is_cut_short_is_refused_even_with_a_right_checksum() {
    for reader in ["export", "save"] {
        for accepted in accepted_when_cut(reader) {
            assert_eq!(accepted, [false; 16], "{reader}");
        }
    }
}

#[test]
fn a_recording_or_a_stream_that_is_cut_short_is_accepted_once_its_first_state_is_whole() {
    for reader in ["recording", "wire"] {
        for accepted in accepted_when_cut(reader) {
            assert!(!accepted[4] && accepted[15] && accepted.is_sorted(), "{reader}: {accepted:?}");
        }
    }
}

#[test]
fn a_peer_and_a_server_take_their_samples_and_nothing_from_an_empty_stream() {
    for reader in ["lockstep", "client"] {
        assert!(accepted_when_cut(reader).iter().all(|accepted| !accepted[0]), "{reader}");
    }
}

/// A text that is cut between two keys may still be a scenario. The first sample has no such place.
#[test]
fn a_scenario_that_is_empty_or_cut_inside_a_value_is_refused() {
    let samples = accepted_when_cut("scenario");
    assert_eq!(samples[0], [false; 16]);
    assert!(samples.iter().all(|accepted| !accepted[0]));
}

/// Each file's name, with the hash of the world that it gives or the end of its error.
const RESULTS: [(&str, Result<u64, &str>); 5] = [
    ("save-leftovers-in-vacant-room", Ok(0x8dd7_61b8_b334_9c89)),
    ("save-regiment-of-no-status", Err("see formation 0")),
    ("save-regiment-that-charges-no-faction", Err("see formation 1")),
    ("save-shooter-of-negative-reach", Err("kind 3: its reach is out of range")),
    ("save-wild-radius-of-no-shot", Err("kind 5: its shot is out of range")),
];

#[test]
fn each_save_that_once_broke_the_reader_has_its_right_result() {
    for (name, expected) in RESULTS {
        let bytes = fs::read(format!("{FINDINGS}/{name}")).unwrap();
        let world = Scenario::from_bytes(name, &mended(&bytes))
            .and_then(|scenario| scenario.world(&BuiltIn));
        match (world, expected) {
            (Ok(world), Ok(hash)) => assert_eq!(world.hash(), hash, "{name}"),
            (Err(error), Err(end)) => assert!(error.to_string().ends_with(end), "{error}"),
            (world, _) => panic!("{name} gave {:?}", world.map(|world| world.hash())),
        }
        // This also runs and draws an accepted world, and checks that its own save restores it.
        assert_eq!(readers::save(&bytes), expected.is_ok(), "{name}");
    }
}

#[test]
fn every_finding_has_a_stated_result() {
    for entry in fs::read_dir(FINDINGS).unwrap() {
        let name = entry.unwrap().file_name();
        assert!(RESULTS.iter().any(|result| name == result.0), "add {name:?} to RESULTS");
    }
}
