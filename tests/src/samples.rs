//! Small, sound inputs for each of the [readers], from which the fuzzer starts.

use leveret_core::interest::{Feed, Request, Survey, feed_words, survey_words};
use leveret_core::{Action, FactionId, Order};
use leveret_host::{Overrides, Recorder, Scenario};

use crate::scenes::{EVERY_MECHANIC, RULES_2, built_in, bytes_of, run, scenario};
use crate::{readers, released_wire};

/// A reader, with its name and its samples.
#[derive(Debug)]
pub struct Target {
    /// The fuzzer knows the reader by this name.
    pub name: &'static str,
    /// This reads the bytes, and says whether they were accepted.
    pub read: fn(&[u8]) -> bool,
    /// The reader accepts all of these.
    pub samples: fn() -> Vec<Vec<u8>>,
}

/// These are all the readers.
pub const TARGETS: [Target; 7] = [
    Target { name: "scenario", read: readers::scenario, samples: scenarios },
    Target {
        name: "export",
        read: readers::export,
        samples: || {
            [small(), scenario(TINY), scenario(RULES_2)].iter().map(Scenario::export).collect()
        },
    },
    Target { name: "save", read: readers::save, samples: saves },
    Target { name: "recording", read: readers::recording, samples: recordings },
    Target { name: "wire", read: readers::wire, samples: conversations },
    Target { name: "lockstep", read: readers::lockstep, samples: turns },
    Target { name: "client", read: readers::client, samples: requests },
];

const TINY: &str = "map = { width = 300, height = 200 }
armies = [{ faction = 'a', count = 2, at = [9, 9], order = 'charge' }, { name = 'b', faction = 'b', count = 2, scatter = [50, 0, 90, 50] }]";

fn small() -> Scenario {
    let armies = (0..6).fold(Overrides::new(), |overrides, army| {
        overrides.with(&format!("armies.{army}.count"), "3")
    });
    let rest = [
        ("forest.initial", "6"),
        ("forest.max_trees", "8"),
        ("limits.path_cells", "30"),
        ("limits.path_fields", "2"),
        ("limits.commands", "16"),
    ];
    scenario(EVERY_MECHANIC)
        .with_overrides(
            &rest.into_iter().fold(armies, |overrides, (key, value)| overrides.with(key, value)),
        )
        .unwrap()
}

fn scenarios() -> Vec<Vec<u8>> {
    let changed = format!(
        "{TINY}\x01Title\nKind;hp;shot speed;accuracy\nhare;1.200;90,5;9 %\n\x01armies.b.count=3\x01victory=[{{ kill = 'b' }}]"
    );
    [TINY, EVERY_MECHANIC, RULES_2, built_in("skirmish"), built_in("king-of-the-hill"), &changed]
        .map(Vec::from)
        .into()
}

fn saves() -> Vec<Vec<u8>> {
    let tiny = scenario(TINY);
    let mut world = small().world(&leveret_core::BuiltIn).unwrap();
    let named = tiny.save(&tiny.world(&leveret_core::BuiltIn).unwrap());
    let bare = [20, 110, 100].map(|ticks| {
        run(&mut world, ticks);
        bytes_of(&world)
    });
    bare.into_iter().chain([named, bytes_of(&readers::UNDER_WAY.1)]).collect()
}

fn recordings() -> Vec<Vec<u8>> {
    let record = |scenario: Scenario| {
        let mut world = scenario.world(&leveret_core::BuiltIn).unwrap();
        let mut recorder = Recorder::new(&scenario, &world);
        for _ in 0..4 {
            recorder
                .submit(&mut world, Action::Order(FactionId::new(0).into(), Order::Hold))
                .unwrap();
            run(&mut world, 1);
            recorder.after_tick(&world);
        }
        recorder.finish(&world)
    };
    let bare = |index: usize| Scenario::from_bytes("bare", &saves()[index]).unwrap();
    [scenario(TINY), bare(1), bare(4)].map(record).into()
}

fn conversations() -> Vec<Vec<u8>> {
    let talk = |scenario: Scenario, seen_by: Option<FactionId>| {
        let mut world = scenario.world(&leveret_core::BuiltIn).unwrap();
        let mut room = [0; 4096];
        let mut block = vec![0; survey_words(world.capacity(), 99)];
        let feed = Feed::new(vec![0; feed_words(99)]);
        let mut feed = seen_by.into_iter().fold(feed, Feed::with_fog);
        let mut survey = Survey::new(&mut block, &world).unwrap();
        let mut messages = vec![
            survey.welcome(&mut room).unwrap().to_vec(),
            vec![128, 0],
            vec![130, 0, 100, 0],
            b"\x83hello".to_vec(),
        ];
        messages.push(b"\x81\x01\0\0\0\x01\0\0\0a\x03\0\0\0\x03\0\0\0rgb".to_vec());
        messages.push(survey.minimap(seen_by, &mut room[..256]).unwrap().to_vec());
        for budget in [256, 4096, 4096] {
            run(&mut world, 40);
            feed.handle(Request::View(world.settings().map()));
            messages.push(
                feed.update(&mut Survey::new(&mut block, &world).unwrap(), &mut room[..budget])
                    .unwrap()
                    .to_vec(),
            );
        }
        stream(messages)
    };
    let blue = Some(FactionId::new(0));
    vec![talk(small(), None), talk(small(), blue), talk(scenario(RULES_2), None)]
}

/// Joins messages as [`readers::messages`] splits them.
fn stream(messages: impl IntoIterator<Item = Vec<u8>>) -> Vec<u8> {
    let framed = |message: Vec<u8>| [&(message.len() as u16).to_le_bytes(), &message[..]].concat();
    messages.into_iter().flat_map(framed).collect()
}

/// Each kept message of a server follows a turn, and is followed by one.
fn turns() -> Vec<Vec<u8>> {
    let names =
        ["accepted", "turn", "offer", "verdict", "tally", "published words", "end of a save"];
    names.map(|name| stream([vec![140], released_wire::message(name), vec![140]])).into()
}

/// Each kept message of a client comes with a written command.
fn requests() -> Vec<Vec<u8>> {
    let names =
        ["commands", "timed commands", "roll call", "progress", "mismatch", "view", "hello"];
    let written = [
        "army = 'pikes'\norder = 'advance'\nat = [900, 400]\nformation = 'line'\nkeep_ranks = true",
        "faction = 'blue'\norder = 'attack'\nwall = 'gate'",
        "faction = 'red'\norder = 'upgrade'\nkind = 'tower'\nspeed = 9\nduration = 0.1",
        "spawn = { faction = 'red', kind = 'tower', count = 2, at = [600, 400] }",
        "build = { name = 'fence', area = [500, 300, 700, 500], hp = 9, keeper = 'red' }",
        "army = 'riders'\norder = 'set_kind'\nkind = 'hawk'",
        "signal = [1, 2]",
    ];
    let request = |(name, text): (&str, &str)| {
        stream([released_wire::message(name), [&[133], text.as_bytes()].concat()])
    };
    names.into_iter().zip(written).map(request).collect()
}
