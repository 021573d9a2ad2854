//! These functions give any bytes to a reader, and use what it returns. The fuzzer and the tests share them.
//!
//! Checksums are mended first, or no change would get past them. Each function says whether the bytes were accepted.

use std::sync::LazyLock;

use leveret_core::interest::{Mirror, mirror_words};
use leveret_core::render::{PlainTheme, Rgba8888};
use leveret_core::viewer::Viewer;
use leveret_core::{BuiltIn, Capacity, Command, Export, Save};
use leveret_host::{
    Artwork, HeapWorld, Overrides, Peer, Recording, Scenario, Watcher, diff, to_rgba,
};
use xxhash_rust::xxh64::xxh64;

use crate::scenes::{RULES_2, bytes_of, run};

/// Gives an altered save or export a right checksum.
pub fn reseal(bytes: &mut [u8]) {
    if let Some((body, sum)) = bytes.split_last_chunk_mut() {
        *sum = xxh64(body, 0).to_le_bytes();
    }
}

/// Returns a copy of a save or an export with a right length and a right checksum.
pub fn mended(bytes: &[u8]) -> Vec<u8> {
    let mut mended = bytes.to_vec();
    mended
        .get_mut(8..12)
        .into_iter()
        .for_each(|length| length.copy_from_slice(&(bytes.len() as u32).to_le_bytes()));
    reseal(&mut mended);
    mended
}

/// A larger world may be sound, but would only slow the search.
fn is_small(capacity: Capacity) -> bool {
    capacity.bytes() < 1 << 19
}

/// Whatever was accepted must run, draw, and come back from its own save.
fn exercise(mut world: HeapWorld) {
    run(&mut world, 9);
    to_rgba(&Viewer::new([0; 0], &world, 64, 48).picture(&world, &PlainTheme));
    let twin = Save::open(&bytes_of(&world))
        .unwrap()
        .world(vec![0; world.capacity().words()], &BuiltIn)
        .unwrap();
    assert_eq!(twin.hash(), world.hash(), "{:?}", world.difference(&twin));
}

fn exercise_scenario(scenario: &Scenario) -> bool {
    let _ = Artwork::new(scenario);
    is_small(scenario.setup().capacity()) && scenario.world(&BuiltIn).map(exercise).is_ok()
}

/// Reads a scenario file. After a byte 1 comes a table of kinds, and after each further one a `KEY=VALUE`.
pub fn scenario(bytes: &[u8]) -> bool {
    let mut parts = bytes.split(|&byte| byte == 1);
    let read =
        Scenario::from_bytes("a.toml", parts.next().unwrap_or_default()).and_then(|scenario| {
            let Some(table) = parts.next() else { return Ok(scenario) };
            let settings = parts.filter_map(|part| str::from_utf8(part).ok()?.split_once('='));
            scenario.with_overrides(
                &settings.fold(
                    Overrides::new().with_kinds("a.csv", table)?,
                    |overrides, (key, value)| overrides.with(key, value),
                ),
            )
        });
    read.inspect_err(|error| assert!(!error.to_string().contains('\u{1b}')))
        .is_ok_and(|scenario| exercise_scenario(&scenario))
}

/// Reads an export.
pub fn export(bytes: &[u8]) -> bool {
    let bytes = mended(bytes);
    Export::open(&bytes).is_ok_and(|export| {
        is_small(export.capacity())
            && export
                .world(vec![u64::MAX; export.capacity().words()].into(), &BuiltIn)
                .map(exercise)
                .is_ok()
    })
}

/// Reads a save, with its note.
pub fn save(bytes: &[u8]) -> bool {
    Scenario::from_bytes("a.save", &mended(bytes))
        .is_ok_and(|scenario| exercise_scenario(&scenario))
}

/// Reads a recording.
pub fn recording(bytes: &[u8]) -> bool {
    let mut bytes = bytes.to_vec();
    let mut at = 8;
    while let Some(&[tag, _, _, _, a, b, c, d]) = bytes.get(at..at + 8) {
        let length = u32::from_le_bytes([a, b, c, d]) as usize;
        let Some(entry) = bytes.get_mut(at..at + 24 + length) else { break };
        if tag == 1 {
            reseal(&mut entry[20..20 + length]);
        }
        for part in [0..16, 20..20 + length] {
            let check = xxh64(&entry[part.clone()], at as u64) as u32;
            entry[part.end..][..4].copy_from_slice(&check.to_le_bytes());
        }
        at += entry.len();
    }
    let Ok(recording) = Recording::from_bytes("a.replay", bytes) else { return false };
    let (first, last) = recording.ticks().into_inner();
    if last - first > 60 || !recording.keyframes().all(|save| is_small(save.capacity())) {
        return false;
    }
    let Ok(mut world) = recording.scenario().world(&BuiltIn) else { return false };
    let sought =
        [last, first.midpoint(last)].map(|tick| recording.seek(&mut world, tick, &BuiltIn).is_ok());
    let _ = diff(&recording.clone().into(), &recording.scenario().clone().into(), &BuiltIn);
    sought == [true; 2]
}

/// Splits a stream into messages. Each has two bytes of length before it.
pub fn messages(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let length = u16::from_le_bytes(*bytes.split_off(..2)?.first_chunk()?);
        bytes.split_off(..bytes.len().min(length.into()))
    })
}

/// Reads [`messages`] from a server. Each is also tried as a client's command.
pub fn wire(bytes: &[u8]) -> bool {
    let mut watcher = Watcher::new(96, 64);
    let mut mirror = Mirror::new(vec![u64::MAX; mirror_words(60)]);
    let mut pixels = vec![[0; 4]; 96 * 64];
    for message in messages(bytes).take(12) {
        watcher.receive(message);
        watcher.pass(std::time::Duration::from_millis(20));
        watcher.paint::<Rgba8888>(&mut pixels);
        let _ = mirror.apply(message).map(|()| mirror.changes().count());
        if let Some(command) = message.first_chunk().and_then(Command::from_bytes) {
            assert_eq!(command.to_bytes(), message[..Command::BYTES]);
        }
    }
    watcher.mirror().things().next().is_some()
}

/// The battle that a peer joins, and that a client commands. Its armies have met.
pub static UNDER_WAY: LazyLock<(Scenario, HeapWorld)> = LazyLock::new(|| {
    let scenario = Scenario::parse("under way", RULES_2).expect("the scenario is sound");
    let mut world = scenario.world(&BuiltIn).expect("the world is small");
    run(&mut world, 130);
    (scenario, world)
});

/// A server sends these to a peer that joins [`UNDER_WAY`]: an offer, a seat, a save and its hash.
static JOINING: LazyLock<[Vec<u8>; 4]> = LazyLock::new(|| {
    let (scenario, world) = &*UNDER_WAY;
    let offer = [1, 3, scenario.setup().fingerprint()].map(u64::to_le_bytes);
    [
        [&[136], offer.as_flattened()].concat(),
        vec![128, 0],
        [&[137], &bytes_of(world)[..]].concat(),
        [&[138], &world.hash().to_le_bytes()[..]].concat(),
    ]
});

/// Gives [`messages`] to a peer that has joined a battle, and says whether it ran a tick.
pub fn lockstep(bytes: &[u8]) -> bool {
    let mut peer = Peer::new(96, 64).expect("the world is empty");
    peer.connected();
    JOINING.iter().for_each(|message| peer.receive(message));
    for message in messages(bytes).take(12) {
        peer.receive(message);
        peer.pass(std::time::Duration::from_millis(40), || false);
    }
    peer.paint::<Rgba8888>(&mut vec![[0; 4]; 96 * 64]);
    peer.session().world().tick() > UNDER_WAY.1.tick()
}

/// Gives a battle the commands that a client sent, runs it on, and says whether it took any.
pub fn commands(commands: impl IntoIterator<Item = Command>) -> bool {
    let mut world = UNDER_WAY.1.clone();
    let now = world.tick();
    let taken = commands.into_iter().filter(|command| world.submit(command.with_tick(now)).is_ok());
    let has_taken_any = taken.count() > 0;
    if has_taken_any {
        exercise(world);
    }
    has_taken_any
}

/// Reads the written commands among a client's [`messages`], and says whether the battle took any.
///
/// The reader of the other messages is private to the host, so only the fuzzer's own program has it.
pub fn client(bytes: &[u8]) -> bool {
    let texts =
        messages(bytes).filter_map(|message| str::from_utf8(message.strip_prefix(&[133])?).ok());
    let texts = texts.flat_map(|texts| texts.split_terminator('\0'));
    commands(texts.filter_map(|text| UNDER_WAY.0.command(text).ok()))
}
