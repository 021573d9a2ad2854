use leveret_core::*;

use crate::support::*;

fn load(bytes: &[u8]) -> Result<World<Vec<u64>>, ExportError> {
    Export::open(bytes)?.world(vec![u64::MAX; Export::block_words(bytes).min(100_000)], &BuiltIn)
}

fn hash_after(mut world: World<impl Storage>, ticks: u32) -> u64 {
    (0..ticks).for_each(|_| world.step(&BuiltIn));
    world.hash()
}

#[test]
fn an_export_fights_the_same_battle_lean_or_not() {
    for known in leveret_tests::scenes::quick_built_ins() {
        let expected = hash_after(world(known.text()), 60);
        for scenario in [scenario(known.text()), scenario(known.text()).lean()] {
            let bytes = scenario.export();
            let world = Export::open(&bytes)
                .unwrap()
                .world(vec![0; Export::block_words(&bytes)], &BuiltIn)
                .unwrap();
            assert_eq!(*world.capacity(), scenario.setup().capacity());
            assert_eq!(hash_after(world, 60), expected, "{}", known.name());
        }
    }
}

#[test]
fn the_kept_file_of_version_1_opens_with_its_size_as_a_constant() {
    const KEPT: &[u8] = include_bytes!("../../formats/export-1.leveret");
    let world =
        Export::open(KEPT).unwrap().world([0; Export::block_words(KEPT)], &BuiltIn).unwrap();
    assert_eq!(
        hash_after(world, 400),
        hash_after(crate::support::world(include_str!("../../formats/scenario-1.toml")), 400)
    );
}

#[test]
fn the_firmwares_default_battle_is_the_built_in_skirmish() {
    let committed =
        load(include_bytes!("../../../frontend-headless/firmware/skirmish.leveret")).unwrap();
    assert_eq!(hash_after(committed, 200), hash_after(world(built_in("skirmish")), 200));
}

#[test]
fn every_cut_and_every_flipped_bit_is_refused() {
    let sound = scenario(built_in("skirmish")).export();
    for length in 0..sound.len() {
        assert_eq!(
            load(&sound[..length]).unwrap_err(),
            if length < 4 { ExportError::Foreign } else { ExportError::Cut }
        );
    }
    for bit in 0..8 * sound.len() {
        let mut damaged = sound.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        let error = load(&damaged).unwrap_err();
        assert!(bit < 96 || error == ExportError::Damaged, "bit {bit}: {error}");
    }
    assert_eq!(load(b"LVRX\x02\0\0\0").unwrap_err(), ExportError::Newer(2));
    assert_eq!(load(built_in("skirmish").as_bytes()).unwrap_err(), ExportError::Foreign);
    assert!(load(&[sound, vec![0xFF; 99]].concat()).is_ok(), "erased flash may follow it");
}

#[test]
fn any_contents_under_a_right_checksum_are_refused_or_harmless() {
    let mut dice = Dice::new(1);
    let mut loaded = 0;
    let mut refused = 0;
    for sound in [
        include_bytes!("../../formats/export-1.leveret").to_vec(),
        scenario(built_in("skirmish")).export(),
    ] {
        for _ in 0..6000 {
            let mut bytes = sound[..sound.len() - 8].to_vec();
            for _ in 0..=dice.below(3) {
                let at = 12 + 4 * dice.below(bytes.len() as u32 / 4 - 3) as usize;
                let word = [
                    0,
                    1,
                    2,
                    9,
                    33,
                    u32::MAX,
                    1 << 31,
                    i32::MAX as u32,
                    dice.roll() as u32 >> dice.below(32),
                ][dice.below(9) as usize];
                bytes[at..at + 4].copy_from_slice(&word.to_le_bytes());
            }
            bytes.extend(xxhash_rust::xxh64::xxh64(&bytes, 0).to_le_bytes());
            match load(&bytes) {
                Ok(world) => loaded += u32::from(hash_after(world, 20) != 0),
                Err(_) => refused += 1,
            }
        }
    }
    assert!(loaded > 1000 && refused > 1000, "{loaded} loaded and {refused} refused");
}
