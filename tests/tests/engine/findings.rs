//! The fuzzer's starting points, and what it has found.

use std::fs;

use leveret_tests::samples::TARGETS;

#[test]
fn each_reader_accepts_its_samples_and_survives_them_cut_short() {
    for target in TARGETS {
        for sample in (target.samples)() {
            assert!(
                (target.read)(&sample),
                "{}: {}",
                target.name,
                String::from_utf8_lossy(&sample)
            );
            let accepted =
                (0..16).filter(|part| (target.read)(&sample[..sample.len() * part / 16])).count();
            assert!(accepted < 16, "{}", target.name);
        }
    }
}

/// Each file's name starts with its reader's.
#[test]
fn what_once_broke_a_reader_does_not() {
    for entry in
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/findings")).unwrap().map(Result::unwrap)
    {
        let (name, bytes) =
            (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap());
        let target = TARGETS.iter().find(|target| name.starts_with(target.name)).unwrap();
        assert!(std::panic::catch_unwind(|| (target.read)(&bytes)).is_ok(), "{name}");
    }
}
